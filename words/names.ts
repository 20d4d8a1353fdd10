import { say } from "./say.ts";

/** A name that the engine makes up, and the number that tells two of them apart, as in "Bot 4 (2)". */
const MADE_UP = /^(?:(Bot|Player) ([1-9]\d?)|(Easy|Medium|Hard) bot|(You|Someone|Empty seat))( \d| \(\d\))?$/;

/**
 * A seat's name for the reader. Stored games, links and the API have English ones, such as "Bot 4", "Easy bot" and
 * "Player 2", which this translates. Any other name is somebody's own, and stays as it is.
 */
export function shownName(name: string): string {
  const [, role, number, strength, word, nth = ""] = MADE_UP.exec(name) ?? [];
  if (role) return (role === "Bot" ? say.names.bot : say.names.player)({ number: Number(number) }) + nth;
  if (strength) return say.names.olderBots[strength as keyof typeof say.names.olderBots] + nth;
  if (!word) return name;
  return (word === "You" ? say.site.seat.you : word === "Someone" ? say.names.someone : say.names.emptySeat) +
    nth;
}
