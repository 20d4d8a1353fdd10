/**
 * Who really made each move. A seat's moves are its holder's, except where an absence says otherwise. A table keeps
 * this list, and its records, transcripts and review links carry it on.
 */

/** Where a bot played in a person's seat. Moves are counted over the whole game, from 0. */
export interface Absence {
  readonly seat: number;
  /** The moves that a stand-in made while they were away. */
  readonly standIn?: readonly number[];
  /** They left for good after this many moves, and the seat has been a bot's since. */
  readonly left?: number;
  /** A bot made some of the seat's moves among this many, but an earlier release did not note which. */
  readonly unsure?: number;
}

export type Mover = "person" | "stand-in" | "bot" | "unsure";

export function absenceOf(absences: readonly Absence[] | undefined, seat: number): Absence | undefined {
  return absences?.find((absence) => absence.seat === seat);
}

/** Who made `move`, given that it was this seat's. */
export function moverAt({ standIn, left = Infinity, unsure = 0 }: Absence, move: number): Mover {
  if (move >= left) return "bot";
  if (standIn?.includes(move)) return "stand-in";
  return move < unsure ? "unsure" : "person";
}

export function hasLeft(absence?: Absence): boolean {
  return absence?.left !== undefined;
}

/** Whether a bot made a move for them while the seat was still theirs. */
export function wasHelped(absence?: Absence): boolean {
  return Boolean(absence?.standIn?.length || absence?.unsure);
}

/** The seat that has won because everyone else has left, if there is one. */
export function lastToStay(absences: readonly Absence[] | undefined, players: number): number | undefined {
  const staying = [...Array(players).keys()].filter((seat) => !hasLeft(absenceOf(absences, seat)));
  return staying.length === 1 ? staying[0] : undefined;
}

export function withAbsence(absences: readonly Absence[], change: Absence): Absence[] {
  const others = absences.filter(({ seat }) => seat !== change.seat);
  return [...others, { ...absenceOf(absences, change.seat), ...change }].sort((a, b) => a.seat - b.seat);
}
