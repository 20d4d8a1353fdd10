/** Who sits in the seats, and what a game's board view calls them. */
import type { ComponentChildren } from "preact";
import { type Absence, moverAt } from "../../engine/tables/absences.ts";
import { shownName } from "../../words/names.ts";
import { say } from "../../words/say.ts";

export interface Occupant {
  readonly name: string;
  readonly bot?: boolean;
  /** The person looking at the page, who is told "Your turn" and "You win!". */
  readonly you?: boolean;
  /** A word or two beside the name, such as "away". */
  readonly note?: string;
  /** Drawn on the seat's card, which it may position itself in. */
  readonly badge?: ComponentChildren;
  /** The moves that a bot made for the person who had this seat. */
  readonly absence?: Absence;
  /** That person, if they have left. */
  readonly before?: Pick<Occupant, "name" | "you">;
}

/** In characters, each with its accents. */
const SHOWN_LENGTH = 24;
const SHOWN_ENDING = 7;

/** The occupant of a seat that `person` began in. If they have left, it is the bot called `heir`. */
export function seatBegunBy(person: Occupant, absence: Absence | undefined, heir: string): Occupant {
  if (absence?.left === undefined) return { ...person, absence };
  const { name, you } = person;
  return {
    name: heir,
    bot: true,
    note: say.site.seat.left({ you: !!you, name: shownName(name) }),
    absence,
    before: { name, you },
  };
}

/** Whose seat it was at the game's move number `move`, counted from 0. */
export function holderAt(player: Occupant, move: number): Occupant {
  const { before, absence } = player;
  return before && absence && move < absence.left! ? { ...before, absence } : player;
}

/** Who made that move, given that it was this seat's. */
export function moverOf(player: Occupant, move: number): Occupant {
  const holder = holderAt(player, move), { name, you, absence } = holder;
  const mover = absence && moverAt(absence, move);
  if (mover === "stand-in") return { name: say.site.seat.standIn({ you: !!you, name }), bot: true };
  return mover === "unsure" ? { name: say.site.seat.personOrBot({ you: !!you, name }), bot: true } : holder;
}

/** Cuts from the middle, since names that start alike often end differently. */
function shortened(name: string): string {
  if (name.length <= SHOWN_LENGTH) return name;
  const characters = name.match(/\P{M}\p{M}*/gu) ?? [];
  if (characters.length <= SHOWN_LENGTH) return name;
  characters.splice(SHOWN_LENGTH - SHOWN_ENDING - 1, characters.length - SHOWN_LENGTH + 1, "…");
  return characters.join("");
}

function clearName(players: readonly Occupant[], seat: number): string {
  const names = players.map(({ name }) => shortened(shownName(name)));
  const readings = names.map((name) => name.normalize("NFKC").toLowerCase()), reading = readings[seat];
  const shared = readings.indexOf(reading) !== readings.lastIndexOf(reading);
  const unclear = reading === say.site.seat.you.toLowerCase() ? !players[seat].you : shared;
  return unclear ? say.site.seat.numbered({ name: names[seat], seat: seat + 1 }) : names[seat];
}

/** Names fit for a sentence: in the reader's language, short, and with the seat added to one that is unclear. */
export function toldApart(players: readonly Occupant[]): Occupant[] {
  return players.map(({ before, ...player }, seat) => ({
    ...player,
    name: clearName(players, seat),
    ...(before && { before: { ...before, name: clearName(players.with(seat, before), seat) } }),
  }));
}
