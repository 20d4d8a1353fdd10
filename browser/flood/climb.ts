/** The browser's side of the climb, which is kept in cookies so that the server can read it too. */
import { type Climb, makeLadder, parseClimb, slotsAfterMove } from "../../engine/flood/climb.ts";
import { LEVELS } from "../../engine/flood/ladder.ts";
import { waitingLetters } from "../record/outbox.ts";
import { answerTo } from "../site/request.ts";
import { getCookie, load, setCookie } from "../site/storage.ts";

/** Storage format 1 kept only the player's level, which stands in until the server has been heard. */
function ladderOfStoredLevel(): string {
  const own = load<number>("level") ?? 0;
  return makeLadder(LEVELS.map((level) => ({ won: level < own, stars: 0 })));
}

export function knownClimb(): Climb {
  const [ladder, unsent, current, aside] = ["ladder", "unsent", "current", "aside"].map(getCookie);
  return parseClimb({ ladder: ladder ?? ladderOfStoredLevel(), unsent, current, aside });
}

/** `address` leads back to the game, and is undefined if the game is over or back at its start. */
export function noteMove(board: { level: number; path: string }, address: string | undefined): void {
  for (const [name, value] of slotsAfterMove(knownClimb(), board, address)) setCookie(name, value);
}

/** Keeps the climb going until the server has the win. */
export function noteWin(level: number, stars: number): void {
  const unsent = new Set(getCookie("unsent")?.split(".")).add(`${level}-${stars}`);
  // A level's best win comes first, which is the one that is read.
  setCookie("unsent", [...unsent].sort().reverse().join("."));
}

/** Call it after the outbox was sent. It asks the server only if the `ladder` cookie is missing. */
export async function refreshClimb(): Promise<void> {
  if (waitingLetters().length > 0) return;
  if (getCookie("unsent")) setCookie("unsent", "");
  if (getCookie("ladder")) return;
  const progress = await answerTo<{ levels: { won: boolean; stars: number }[] }>("/api/progress");
  // A win may have been answered meanwhile.
  if (progress && !getCookie("ladder")) setCookie("ladder", makeLadder(progress.levels));
}
