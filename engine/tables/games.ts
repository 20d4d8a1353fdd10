/** The games that can be played at a table. This brings in their rules and bots, so no page may load it. */
import { azool } from "../azool/online.ts";
import { duel } from "../duel/online.ts";
import type { Rules } from "./rules.ts";

/** By the name in their URLs, as in `/azool/tables/ID`. */
export const GAMES = { azool, duel };

export type GameKind = keyof typeof GAMES;
type Outcome = ReturnType<typeof GAMES[GameKind]["outcome"]>;

/** The game of a stored table that names none. */
export const FIRST_GAME: GameKind = "azool";

export function isGameKind(name: string): name is GameKind {
  return Object.hasOwn(GAMES, name);
}

export function rulesOf({ kind }: { kind: GameKind }): Rules<unknown, Outcome> {
  return GAMES[kind];
}
