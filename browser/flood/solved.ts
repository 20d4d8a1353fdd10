/** What this device knows of the player's way through the grades, so that it goes on offline. */
import type { Solved } from "../../engine/flood/puzzles.ts";
import { load, save } from "../storage.ts";

/** The wins as last heard from the server, with any since. */
export function knownSolved(): Solved {
  return load("solved") ?? {};
}

export function setKnownSolved(solved: Solved): void {
  save("solved", solved);
}
