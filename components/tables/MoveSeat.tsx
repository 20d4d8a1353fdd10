/** A seat is its player's, so it reaches another browser when the two are paired. */
import type { JSX } from "preact";
import { Icon, LINK } from "../site/Icon.tsx";

/** Makes a device link that leads back to the table at `path`. */
export function MoveSeat({ path }: { path: string }): JSX.Element {
  return (
    <form method="post" action="/link">
      <input type="hidden" name="next" value={path} />
      <button type="submit" class="btn w-full py-1" name="action" value="create" data-carry-seat>
        <Icon d={LINK} />Move my seat to another browser
      </button>
    </form>
  );
}

export function SeatElsewhere(): JSX.Element {
  return (
    <p class="w-full text-center text-sm text-muted" data-my-seat>
      If a seat is yours, choose “Move my seat” in the browser where you sat down.
    </p>
  );
}
