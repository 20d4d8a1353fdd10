import type { TableClient } from "../../browser/tables/client.ts";

/** Leaves the table, once the player has heard what that will do. */
export function confirmLeaving(client: TableClient): void {
  const { seat, seats, status } = client.view.value;
  const alone = !seats.some(({ kind, invited }, index) => kind === "human" && !invited && index !== seat);
  const question = status === "waiting"
    ? `Leave this table? ${
      alone ? "It will close, and its link will stop working." : "Your seat will be free again."
    }`
    : `Resign and leave this game for good? ${
      alone ? "The table will close." : "A bot will take your seat."
    }`;
  if (confirm(question)) client.leave();
}
