import type { JSX } from "preact";
import { botName, LINEUP } from "../../../engine/azool/bots/names.ts";
import { MAX_NAME_LENGTH } from "../../../engine/name.ts";
import type { Setup } from "../../../engine/azool/setup.ts";

/** Who plays each seat, as the form fields that `parseSetup` reads. The stylesheet hides a bot's name field. */
export function SeatFields({ seats, names }: Omit<Setup, "seed">): JSX.Element {
  return (
    <div class="grid grid-cols-1 gap-2">
      {seats.map((chosen, seat) => (
        <div key={seat} class="az-seat-fields">
          <b aria-hidden="true">{seat + 1}</b>
          <select class="field" name={`seat${seat + 1}`} aria-label={`Seat ${seat + 1}`}>
            <option value="human" selected={chosen === "human"}>Person</option>
            {LINEUP.map((bot) => (
              <option key={bot} value={bot} selected={bot === chosen}>{botName(bot)}</option>
            ))}
          </select>
          <input
            class="field"
            name={`name${seat + 1}`}
            aria-label={`Name in seat ${seat + 1}`}
            placeholder="Name"
            maxLength={MAX_NAME_LENGTH}
            autocomplete="off"
            defaultValue={names[seat]}
          />
        </div>
      ))}
    </div>
  );
}
