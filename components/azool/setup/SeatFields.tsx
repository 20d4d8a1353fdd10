import type { JSX } from "preact";
import { botName, LINEUP } from "../../../engine/azool/bots/names.ts";
import { MAX_NAME_LENGTH } from "../../../engine/name.ts";
import type { Setup } from "../../../engine/azool/setup.ts";
import { say } from "../../../words/say.ts";
import { shownName } from "../../../words/names.ts";

/** Who plays each seat, as the form fields that `parseSetup` reads. The stylesheet hides a bot's name field. */
export function SeatFields({ seats, names }: Omit<Setup, "seed">): JSX.Element {
  return (
    <div class="grid grid-cols-1 gap-2">
      {seats.map((chosen, seat) => (
        <div key={seat} class="az-seat-fields">
          <b aria-hidden="true">{seat + 1}</b>
          <select class="field" name={`seat${seat + 1}`} aria-label={say.lobby.seat({ number: seat + 1 })}>
            <option value="human" selected={chosen === "human"}>{say.azoolStart.person}</option>
            {LINEUP.map((bot) => (
              <option key={bot} value={bot} selected={bot === chosen}>{shownName(botName(bot))}</option>
            ))}
          </select>
          <input
            class="field"
            name={`name${seat + 1}`}
            aria-label={say.azoolStart.nameInSeat({ seat: seat + 1 })}
            placeholder={say.azoolStart.name}
            maxLength={MAX_NAME_LENGTH}
            dir="auto"
            autocomplete="off"
            defaultValue={names[seat]}
          />
        </div>
      ))}
    </div>
  );
}
