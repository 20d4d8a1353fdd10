/** What the result of a game says. */
import type { Session } from "../../../browser/flood/session.ts";
import type { BoardLink } from "../../../engine/flood/link.ts";
import type { TallyView } from "../../../engine/flood/result.ts";
import { count } from "../../../engine/words.ts";

export function headline({ link, game, result }: Session): string {
  if (game.outcome.value === "lost") return "Out of moves";
  if (result.toppedLadder.value) return "Ladder complete!";
  if (link.grade) return "Solved!";
  return link.level ? `Level ${link.level} won!` : "You won!";
}

function againstTarget(moves: number, target: number | undefined): string {
  const taken = count(moves, "move");
  if (target === undefined) return `${taken}.`;
  if (moves < target) return `${taken}: you beat the target of ${target}!`;
  return moves === target
    ? `${taken}, right on target.`
    : `${taken}, ${moves - target} over the target of ${target}.`;
}

function againstChallenge(moves: number, beat: number, withHelp = false): string {
  const mark = withHelp ? " (made with help)" : "";
  if (moves === beat) return `You tied the challenge of ${beat}${mark}.`;
  return `You ${moves < beat ? "beat" : "missed"} the challenge of ${beat}${mark}.`;
}

function priceOfHelp({ link: { kind }, result }: Session): string {
  const earlier = result.record.value?.attempt.best?.stars;
  if (earlier === 1) return "Assisted, so no new stars. Your earlier star stands.";
  if (earlier) return `Assisted, so no new stars. Your earlier ${earlier} stars stand.`;
  if (kind === "daily") return "Assisted, so no stars and no streak day.";
  return kind === "puzzle"
    ? "Assisted, so it doesn't count toward the next grade."
    : "Assisted, so no stars.";
}

export function verdict(session: Session): string {
  const { link, game, result } = session;
  const moves = game.played.value.length, { beat, withHelp } = game.challenge.value;
  const left = link.board.cells.length - game.positionAt(game.played.value).size;
  if (left > 0) return `${count(left, "cell")} left after ${count(moves, "move")}.`;
  return [
    link.grade ? `${count(moves, "move")}, the fewest possible.` : againstTarget(moves, result.target.value),
    beat && againstChallenge(moves, beat, withHelp),
    result.assisted.value && priceOfHelp(session),
  ].filter(Boolean).join(" ");
}

export function reviewInvitation({ game, result }: Session): string {
  if (game.outcome.value === "lost") return "Where did it go wrong?";
  const over = game.played.value.length - (result.target.value ?? Infinity);
  return over > 0 ? `Where could you save ${count(over, "move")}?` : "Look back at your game.";
}

/** Undefined unless the server lacks the game. */
export function unsentNotice({ result }: Session): string | undefined {
  const delivery = result.delivery.value;
  if (delivery?.state === "refused") return `This game could not be recorded. ${delivery.message}`;
  if (delivery?.state !== "waiting") return undefined;
  return result.kept.value
    ? "Not saved yet: the server can't be reached. Play on. This result is kept here and will be sent again."
    : "Not saved: the server can't be reached, and this browser can't store the result. Keep this page open to try again.";
}

export function tallyLine({ kind, level }: BoardLink, { wins, average, best }: TallyView): string {
  const where = level ? "on this level" : kind === "daily" ? "on a daily board" : "on a board like this";
  return wins === 1
    ? `Your best ${where} is ${count(best, "move")}.`
    : `Your best ${where} is ${count(best, "move")}, and your average is ${average}.`;
}
