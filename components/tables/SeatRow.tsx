import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { TableClient } from "../../browser/tables/client.ts";
import { fillOf, inkOn } from "../../engine/colors.ts";
import { sayNumber } from "../../words/intl.ts";
import { shownName } from "../../words/names.ts";
import { say } from "../../words/say.ts";
import { BOT, CLOSE, Icon, PERSON } from "../site/Icon.tsx";
import { Presence } from "./company.tsx";
import type { TableGame } from "./game.ts";
import { namesIn } from "./words.ts";

interface Props {
  game: TableGame;
  client: TableClient;
  index: number;
}

/** A seat in the waiting room. */
export function SeatRow({ game, client, index }: Props): JSX.Element {
  const view = client.view.value, { seats, seat, opener } = view;
  const { kind, present, invited } = seats[index],
    name = kind === "empty" ? say.names.emptySeat : namesIn(view)[index];
  const color = game.seatColors[index];
  const row = useRef<HTMLLIElement>(null);

  async function addBot(bot: string): Promise<void> {
    await client.act("bots", { bot, seat: index });
    // The button goes with the empty seat, and the focus would be lost with it.
    if (client.view.value.seats[index].kind !== "empty") row.current?.focus();
  }

  async function free(): Promise<void> {
    if (kind === "human" && !confirm(say.lobby.freeQuestion({ name }))) return;
    if (await client.act("free", { seat: index })) row.current?.focus();
  }

  return (
    <li
      ref={row}
      tabIndex={-1}
      class="flex min-h-[2.75rem] flex-wrap items-center gap-x-3 gap-y-1 rounded-lg"
      data-table-seat={kind}
    >
      {kind === "empty"
        ? <span class="h-10 w-10 flex-none rounded-lg border-2 border-dashed border-muted" />
        : (
          <span
            class="grid h-10 w-10 flex-none place-items-center rounded-lg border-2 border-ink"
            style={{ background: fillOf(color), color: inkOn(color) }}
          >
            <Icon d={kind === "bot" ? BOT : PERSON} />
          </span>
        )}
      <span class={kind === "empty" ? "flex-1 text-muted" : "flex min-w-0 flex-1 font-bold"}>
        <bdi class="truncate">{name}</bdi>
        {index === seat && <span class="flex-none font-normal text-muted">&nbsp;· {say.tables.you}</span>}
        {invited && index !== seat && (
          <span class="flex-none font-normal text-muted">&nbsp;· {say.tables.invited}</span>
        )}
      </span>
      {kind === "human" && index !== seat && <Presence present={present} />}
      {kind !== "empty" && seat === opener && index !== seat && (
        <button
          type="button"
          class="btn flex-none !px-2"
          aria-label={say.lobby.free({ name })}
          onClick={free}
          data-free
        >
          <Icon d={CLOSE} />
        </button>
      )}
      {kind === "empty" && seat !== null && !seats[seat].invited && (
        <details class="relative ms-auto" name="bot">
          <summary class="btn !px-3 text-sm">
            <Icon d={BOT} />
            {say.lobby.addBot({ seat: index + 1, unseen: (text) => <span class="sr-only">{text}</span> })}
          </summary>
          <div class="absolute end-0 z-10 mt-2 grid w-[min(17rem,78vw)] grid-cols-5 gap-x-1 gap-y-2 rounded-2xl border-2 border-ink bg-card p-2 pb-3">
            <p class="col-span-5 text-center text-sm text-muted">{say.lobby.botOrder}</p>
            {Object.entries(game.bots).map(([bot, name], i) => (
              <button
                key={bot}
                type="button"
                class="btn !min-w-0 !px-1 text-sm"
                aria-label={shownName(name)}
                onClick={() => addBot(bot)}
              >
                {sayNumber(i + 1)}
              </button>
            ))}
          </div>
        </details>
      )}
    </li>
  );
}
