/** What this device knows of the player's way through the grades, so that it goes on offline. */
import { type Solved, withSolved } from "../../engine/flood/puzzles.ts";
import { waitingLetters } from "../record/outbox.ts";
import { answerTo } from "../site/request.ts";
import { load, save } from "../site/storage.ts";

/** The wins as last heard from the server, with any since. */
export function knownSolved(): Solved {
  return load("solved") ?? {};
}

export function setKnownSolved(solved: Solved): void {
  save("solved", solved);
}

/** Counts an unassisted win on the puzzle at `path` before the server has, and returns the wins. */
export function noteSolved(grade: number, path: string): Solved {
  const solved = withSolved(knownSolved(), grade, path.slice(path.lastIndexOf("/") + 1));
  setKnownSolved(solved);
  return solved;
}

/** Takes in the puzzles won on another device, or restored from a file. Call it after the outbox was sent. */
export async function refreshSolved(): Promise<void> {
  if (waitingLetters().length > 0) return;
  const before = JSON.stringify(knownSolved());
  const solved = (await answerTo<{ solved: Solved }>("/api/puzzles"))?.solved;
  // A puzzle may have been won meanwhile.
  if (solved && JSON.stringify(knownSolved()) === before) setKnownSolved(solved);
}
