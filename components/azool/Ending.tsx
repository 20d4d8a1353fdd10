import type { JSX } from "preact";
import type { Session } from "../../browser/azool/session.ts";
import type { Occupant } from "./occupants.ts";

/** After a game that several people played at this device, whose stats can hold only one of them. */
export function ClaimQuestion(
  { session, players }: { session: Session; players: readonly Occupant[] },
): JSX.Element {
  return (
    <div class="az-claim" role="group" aria-labelledby="az-claim" data-claim>
      <p id="az-claim" class="w-full font-bold">Add this game to your stats? Say who you were.</p>
      {session.people.map((seat) => (
        <button
          key={seat}
          type="button"
          class="btn"
          onClick={() => session.claimFor(seat)}
        >
          <bdi>{players[seat].name}</bdi>
        </button>
      ))}
      <button type="button" class="btn" onClick={() => session.claimFor("nobody")}>Nobody</button>
    </div>
  );
}
