import { botName, STAND_IN } from "../../engine/azool/bots/names.ts";
import { type SeatKind, seatNames } from "../../engine/azool/setup.ts";
import { type Absence, absenceOf } from "../../engine/tables/absences.ts";
import { type Occupant, seatBegunBy } from "../site/occupants.ts";

/**
 * The occupants of a game that is not at a table, though it may have come from one.
 * Only the seat `you` can be called "You" for want of a name.
 */
export function occupants(
  seats: readonly SeatKind[],
  names: readonly string[] = [],
  you?: number,
  absences?: readonly Absence[],
): Occupant[] {
  return seatNames(seats, names).map((name, seat) => {
    const bot = seats[seat] !== "human", stranger = !bot && !names[seat] && seat !== you;
    const first = { name: stranger ? `Player ${seat + 1}` : name, bot, you: seat === you };
    return seatBegunBy(first, absenceOf(absences, seat), botName(STAND_IN));
  });
}
