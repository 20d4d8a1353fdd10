import type { JSX } from "preact";
import type { Pace } from "../../engine/tables/limits.ts";
import { shownName } from "../../words/names.ts";
import { say } from "../../words/say.ts";
import type { TableGame } from "./game.ts";
import { NameField } from "../site/NameField.tsx";
import { PaceField } from "./PaceField.tsx";

interface Props {
  game: TableGame;
  name: string;
  /** The choices for the second seat onward. */
  seats?: string[];
  pace?: Pace;
  nameError?: string;
}

function SeatChoice(
  { game, number, chosen }: { game: TableGame; number: number; chosen?: string },
): JSX.Element {
  return (
    <label class="grid grid-cols-[auto_minmax(0,1fr)] items-center gap-x-3 gap-y-1 text-sm font-bold sm:grid-cols-1">
      <span class="tabular-nums">{say.lobby.seat({ number })}</span>
      <select class="field w-full font-normal" name="seats">
        {number > 2 && <option value="">{say.lobby.nobody}</option>}
        <option value="human" selected={chosen === "human"}>{say.lobby.friend}</option>
        {Object.entries(game.bots).map(([bot, name]) => (
          <option key={bot} value={bot} selected={chosen === bot}>{shownName(name)}</option>
        ))}
      </select>
    </label>
  );
}

export function NewTableForm({ game, name, seats = [], pace, nameError }: Props): JSX.Element {
  return (
    <form class="flex flex-col gap-3" method="post" action={`/${game.kind}/tables`}>
      <p class="text-muted">{say.lobby.about}</p>
      <NameField value={name} error={nameError} />
      <div class="grid gap-2 sm:grid-cols-3">
        {game.seatColors.slice(1).map((_, i) => (
          <SeatChoice key={i} game={game} number={i + 2} chosen={seats[i]} />
        ))}
      </div>
      <PaceField chosen={pace} />
      <button class="btn-main" type="submit" data-open-online>{say.lobby.open}</button>
    </form>
  );
}
