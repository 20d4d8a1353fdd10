/** The browser's side of the ladder's cookies, whose rules are in engine/flood/climb.ts. */
import { type Climb, cookiesAfterMove, makeLadder, readClimb } from "../../engine/flood/climb.ts";
import { LEVELS } from "../../engine/flood/ladder.ts";
import { getCookie, keys, load, setCookie } from "../site/storage.ts";

/** Storage format 1 kept only the player's level, which stands in until the server has been heard. */
function ladderOfStoredLevel(): string {
  const own = load<number>("level") ?? 0;
  return makeLadder(LEVELS.map((level) => ({ won: level < own, stars: 0 })));
}

export function knownClimb(): Climb {
  return readClimb((name) => getCookie(name) ?? (name === "ladder" ? ladderOfStoredLevel() : undefined));
}

/** `address` leads back to the game, and is undefined if the game is over or back at its start. */
export function noteMove(board: { level: number; path: string }, address: string | undefined): void {
  for (const [name, value] of cookiesAfterMove(knownClimb(), board, address)) setCookie(name, value);
}

/** Keeps the climb going until the server has the win. */
export function noteWin(level: number, stars: number): void {
  const unsent = new Set(getCookie("unsent")?.split(".")).add(`${level}-${stars}`);
  // A level's best win comes first, which is the one that is read.
  setCookie("unsent", [...unsent].sort().reverse().join("."));
}

/** Call it after the outbox was sent. It asks the server only if the `ladder` cookie is missing. */
export async function refreshClimb(): Promise<void> {
  if (keys("outbox:").length > 0) return;
  if (getCookie("unsent")) setCookie("unsent", "");
  if (getCookie("ladder")) return;
  try {
    const { levels } = await (await fetch("/api/progress")).json();
    // A win may have been answered meanwhile.
    if (!getCookie("ladder")) setCookie("ladder", makeLadder(levels));
  } catch {
    // Offline, the next page asks again.
  }
}
