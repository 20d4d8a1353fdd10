import { waitingLetters } from "../record/outbox.ts";
import { knownSolved, setKnownSolved } from "./solved.ts";

/** Takes in the puzzles won on another device, or restored from a file. Call it after the outbox was sent. */
export async function refreshSolved(): Promise<void> {
  if (waitingLetters().length > 0) return;
  const before = JSON.stringify(knownSolved());
  const { solved } = await (await fetch("/api/puzzles")).json();
  // A puzzle may have been won meanwhile.
  if (solved && JSON.stringify(knownSolved()) === before) setKnownSolved(solved);
}
