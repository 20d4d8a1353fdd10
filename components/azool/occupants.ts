import { type SeatKind, seatNames } from "../../engine/azool/setup.ts";
import type { Occupant } from "../site/occupants.ts";

/** The occupants of a game at one device. Only the seat `you` can be called "You" for want of a name. */
export function occupants(
  seats: readonly SeatKind[],
  names: readonly string[] = [],
  you?: number,
): Occupant[] {
  return seatNames(seats, names).map((name, seat) => {
    const bot = seats[seat] !== "human", stranger = !bot && !names[seat] && seat !== you;
    return { name: stranger ? `Player ${seat + 1}` : name, bot, you: seat === you };
  });
}
