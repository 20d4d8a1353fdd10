/** What a player can do about their own seat, both before the game and during it. */
import type { JSX } from "preact";
import type { TableRef } from "../../browser/tables/api.ts";
import { tablePath } from "../../engine/tables/turn.ts";
import type { TableClient } from "../../browser/tables/client.ts";
import { AlertSwitch } from "../player/AlertSwitch.tsx";
import { SignInLink } from "../player/SignInLink.tsx";
import type { TableView } from "../../engine/tables/view.ts";
import { say } from "../../words/say.ts";
import { Icon, LINK } from "../site/Icon.tsx";

export function AlertMe(): JSX.Element {
  return <AlertSwitch label={say.alerts.onTurn} />;
}

/** A seat is its player's, so it reaches another browser by a device link, which leads back to the table. */
export function MoveSeat({ table }: { table: TableRef }): JSX.Element {
  return (
    <form method="post" action="/link">
      <input type="hidden" name="next" value={tablePath(table)} />
      <button type="submit" class="btn w-full py-1" name="action" value="create" data-carry-seat>
        <Icon d={LINK} />
        {say.tables.moveSeat}
      </button>
    </form>
  );
}

export function SeatElsewhere({ table }: { table: TableRef }): JSX.Element {
  return (
    <div class="w-full" data-my-seat>
      <SignInLink next={tablePath(table)} />
      <p class="text-center text-sm text-muted">
        {say.tables.seatElsewhere}
      </p>
    </div>
  );
}

function leavingQuestion({ seat, seats, status, winner }: TableView): string {
  const alone = !seats.some(({ kind, invited }, index) => kind === "human" && !invited && index !== seat);
  if (winner === seat) return say.tables.leaveWon;
  if (status === "waiting") {
    return alone ? say.tables.leaveEmpty : say.tables.leaveSeat;
  }
  return alone ? say.tables.resignAlone : say.tables.resign;
}

/** Leaves the table, once the player has heard what that will do. */
export function confirmLeaving(client: TableClient): void {
  if (confirm(leavingQuestion(client.view.value))) client.leave();
}
