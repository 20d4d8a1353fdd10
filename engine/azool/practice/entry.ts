/** A position as the stock keeps it: the seed of a game for two, a colon, and a byte for each move, in base 64. */
import { seededDealer } from "../deal.ts";
import { type Game, newGame, playMove } from "../game.ts";
import type { Move } from "../moves.ts";

/** The center follows the five factories, and the floor the five rows. */
const LAST = 5;

function byteOf({ from, color, to }: Move): number {
  return 36 * (from === "center" ? LAST : from) + 6 * color + (to === "floor" ? LAST : to);
}

function moveOf(byte: number): Move {
  const from = Math.floor(byte / 36), color = Math.floor(byte / 6) % 6, to = byte % 6;
  return { from: from === LAST ? "center" : from, color, to: to === LAST ? "floor" : to };
}

/** With the seed "", it gives the end of the entry. */
export function makeEntry(seed: string, moves: readonly Move[]): string {
  return `${seed}:${btoa(String.fromCharCode(...moves.map(byteOf))).replaceAll("=", "")}`;
}

export function parseEntry(entry: string): Game {
  const [seed, bytes] = entry.split(":"), dealer = seededDealer(seed);
  return [...atob(bytes)].reduce(
    (game, byte) => playMove(game, moveOf(byte.charCodeAt(0)), dealer).game,
    newGame(2, dealer),
  );
}
