/** Who sits in the seats, and what a game's board view calls them. */
import type { ComponentChildren } from "preact";

export interface Occupant {
  readonly name: string;
  readonly bot?: boolean;
  /** The person looking at the page, who is told "Your turn" and "You win!". */
  readonly you?: boolean;
  /** A word or two beside the name, such as "away". */
  readonly note?: string;
  /** Drawn on the seat's card, which it may position itself in. */
  readonly badge?: ComponentChildren;
  /** Who had the seat for the game's first `moves` moves, and then left. */
  readonly before?: { readonly name: string; readonly moves: number };
}

/** In characters, each with its accents. */
const SHOWN_LENGTH = 24;
const SHOWN_ENDING = 7;

/** The occupants as they were after `moves` moves. */
export function occupantsAt(players: readonly Occupant[], moves: number): readonly Occupant[] {
  return players.map((player) => player.before && moves <= player.before.moves ? player.before : player);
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
  const names = players.map(({ name }) => shortened(name));
  const readings = names.map((name) => name.normalize("NFKC").toLowerCase()), reading = readings[seat];
  const shared = readings.indexOf(reading) !== readings.lastIndexOf(reading);
  const unclear = reading === "you" ? !players[seat].you : shared;
  return unclear ? `${names[seat]} (seat ${seat + 1})` : names[seat];
}

/** Names fit for a sentence: short, and with the seat added to one that could mean somebody else. */
export function toldApart(players: readonly Occupant[]): Occupant[] {
  return players.map(({ before, ...player }, seat) => ({
    ...player,
    name: clearName(players, seat),
    ...(before && { before: { ...before, name: clearName(players.with(seat, before), seat) } }),
  }));
}
