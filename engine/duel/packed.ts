/** A game as one text, in which a table keeps it: the seed, a slash and the moves. */
import { seededCells } from "./board.ts";
import { type Position, replay } from "./game.ts";

export function packGame(seed: string, moves: string): string {
  return `${seed}/${moves}`;
}

export function unpackGame(game: string): { seed: string; moves: string } {
  const [seed, moves] = game.split("/");
  return { seed, moves };
}

export function positionOf(game: string): Position {
  const { seed, moves } = unpackGame(game);
  return replay(seededCells(seed), moves);
}
