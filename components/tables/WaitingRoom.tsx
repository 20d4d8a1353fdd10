import type { JSX } from "preact";
import type { TableClient } from "../../browser/tables/client.ts";
import { BOT, PERSON } from "../azool/icons.ts";
import { Icon } from "../site/Icon.tsx";
import { NameField } from "./NameField.tsx";
import { type Bot, botName, LADDER, NAMED_BOTS } from "../../engine/azool/bots/names.ts";
import { TILE_PALETTE } from "../../engine/azool/tiles.ts";
import { awayMs, describeWait } from "../../engine/azool/table/limits.ts";
import { COLOR_FILLS, inkOn } from "../../engine/colors.ts";
import { Invitation } from "./Invitation.tsx";

interface Props {
  client: TableClient;
  url: string;
  /** What the name field starts with. */
  name: string;
  /** Word of the connection, or of something that failed. */
  notice?: string;
}

function SeatRow({ client, index }: { client: TableClient; index: number }): JSX.Element {
  const { seats, seat } = client.view.value;
  const { kind, name } = seats[index];
  const color = TILE_PALETTE[index];
  const botButton = (bot: Bot, label: string): JSX.Element => (
    <button
      key={bot}
      type="button"
      class="btn !min-w-0 grow !px-1 text-sm capitalize"
      aria-label={botName(bot)}
      onClick={() => client.act("bots", { bot, seat: index })}
    >
      {label}
    </button>
  );
  return (
    <li class="flex min-h-[2.75rem] items-center gap-3" data-table-seat={kind}>
      {kind === "empty"
        ? <span class="h-10 w-10 flex-none rounded-lg border-2 border-dashed border-muted" />
        : (
          <span
            class="grid h-10 w-10 flex-none place-items-center rounded-lg border-2 border-ink"
            style={{ background: COLOR_FILLS[color], color: inkOn(color) }}
          >
            <Icon d={kind === "bot" ? BOT : PERSON} />
          </span>
        )}
      <span class={kind === "empty" ? "min-w-0 flex-1 text-muted" : "flex min-w-0 flex-1 font-bold"}>
        <bdi class="truncate">{name}</bdi>
        {index === seat && <span class="flex-none font-normal text-muted">&nbsp;· you</span>}
      </span>
      {kind === "empty" && seat !== null && (
        <details class="relative flex-none" name="bot">
          <summary class="btn !px-3 text-sm">
            <Icon d={BOT} />Add a bot<span class="sr-only">{` to seat ${index + 1}`}</span>
          </summary>
          <div class="absolute right-0 z-10 mt-2 grid w-[min(17rem,78vw)] gap-2 rounded-2xl border-2 border-ink bg-card p-2 pb-3">
            <div class="flex flex-wrap gap-2">{NAMED_BOTS.map((bot) => botButton(bot, bot))}</div>
            <div class="grid grid-cols-5 gap-x-1 gap-y-2">
              {LADDER.map((bot, i) => botButton(bot, `${i + 1}`))}
            </div>
          </div>
        </details>
      )}
    </li>
  );
}

/** A table with an empty seat: its players send the link, and a visitor sits down. */
export function WaitingRoom({ client, url, name, notice }: Props): JSX.Element {
  const { id, seat, seats, relaxed } = client.view.value;
  const empty = seats.filter(({ kind }) => kind === "empty").length;
  return (
    <div class="mx-auto flex max-w-md flex-col gap-4 px-1 pt-3" data-waiting>
      <div>
        <h1 class="title">{seat === null ? "Join a game of Azool" : "Your table is open"}</h1>
        <p class={notice ? "font-bold text-bad" : "text-muted"} role="status">
          {notice ?? `It starts when ${empty} more ${empty === 1 ? "player sits" : "players sit"} down.`}
        </p>
      </div>
      {seat === null
        ? (
          <form class="card flex flex-col gap-3" method="post" action={`/azool/tables/${id}`}>
            <NameField value={name} />
            <button type="submit" class="btn-main">Take a seat</button>
          </form>
        )
        : <Invitation url={url} />}
      <ol class="card flex flex-col gap-2" aria-label="Seats">
        {seats.map((_, index) => <SeatRow key={index} client={client} index={index} />)}
      </ol>
      <p class="text-sm text-muted">
        If a turn takes over {describeWait(awayMs(relaxed))}, the others can let a bot stand in. New to Azool?
        {" "}
        <a class="link" href="/azool/rules">Read the rules</a>.
      </p>
      {seat !== null && (
        <button type="button" class="btn self-center" onClick={() => client.leave()}>Leave the table</button>
      )}
    </div>
  );
}
