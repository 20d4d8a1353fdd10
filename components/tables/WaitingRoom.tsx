import type { JSX } from "preact";
import { GAME_NAMES } from "../../browser/tables/api.ts";
import { tablePath } from "../../engine/tables/turn.ts";
import type { TableClient } from "../../browser/tables/client.ts";
import { awayMs, describeWait } from "../../engine/tables/limits.ts";
import { QrCode } from "../site/QrCode.tsx";
import { Invitation } from "../site/Invitation.tsx";
import type { TableGame } from "./game.ts";
import { NameField } from "../site/NameField.tsx";
import { confirmLeaving, MoveSeat, NotifyMe, SeatElsewhere } from "./own-seat.tsx";
import { SeatRow } from "./SeatRow.tsx";

interface Props {
  game: TableGame;
  client: TableClient;
  url: string;
  /** What the name field starts with, and why that was refused. */
  name: string;
  nameError?: string;
  /** Word of the connection, or of something that failed. */
  notice?: string;
}

/** A table with an empty seat: its players send the link, and a visitor sits down. */
export function WaitingRoom({ game, client, url, name, nameError, notice }: Props): JSX.Element {
  const view = client.view.value, { kind, seat, seats, relaxed } = view;
  const gameName = GAME_NAMES[kind], path = tablePath(view);
  const empty = seats.filter(({ kind }) => kind === "empty").length;
  const seatList = (
    <ol class="card flex flex-col gap-2" aria-label="Seats">
      {seats.map((_, index) => <SeatRow key={index} game={game} client={client} index={index} />)}
    </ol>
  );
  return (
    <div class="mx-auto flex max-w-md flex-col gap-4 px-1 pt-3" data-waiting>
      <div>
        <h1 class="title">{seat === null ? `Join a game of ${gameName}` : "Your table is open"}</h1>
        <p class={notice ? "font-bold text-bad" : "text-muted"} role="status">
          {notice ??
            `It starts when ${empty} more ${empty === 1 ? "player sits" : "players sit"} down.`}
        </p>
      </div>
      {seat === null
        ? (
          <>
            <form class="card flex flex-col gap-3" method="post" action={path}>
              <NameField value={name} error={nameError} />
              <button type="submit" class="btn-main">Take a seat</button>
            </form>
            <SeatElsewhere table={view} />
            {seatList}
          </>
        )
        : (
          <>
            <Invitation
              url={url}
              text={`Play ${gameName} with me:`}
              note="Anyone who has it can join or watch."
            />
            {seatList}
            <div class="card flex flex-col items-center gap-3" data-table-qr>
              <h2 class="font-bold">Or let a friend scan this</h2>
              <QrCode text={url} label="The table’s link, as a QR code" />
            </div>
            <div class="card flex flex-col gap-3">
              <NotifyMe />
              <MoveSeat table={view} />
              <button type="button" class="btn py-1" onClick={() => confirmLeaving(client)}>
                Leave the table
              </button>
            </div>
          </>
        )}
      <p class="text-sm text-muted">
        If a turn takes over {describeWait(awayMs(relaxed))}, the others can let a bot stand in. New to{" "}
        {gameName}? <a class="link" href={`/${kind}/rules?game=${path}`}>Read the rules</a>.
      </p>
    </div>
  );
}
