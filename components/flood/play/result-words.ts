/** What the result of a game says. */
import type { Session } from "../../../browser/flood/session.ts";
import type { BoardLink } from "../../../engine/flood/link.ts";
import type { TallyView } from "../../../engine/flood/result.ts";
import { say } from "../../../words/say.ts";

export function headline({ link, game, result }: Session): string {
  if (game.outcome.value === "lost") return say.floodResult.lost;
  if (result.toppedLadder.value) return say.floodResult.ladderComplete;
  if (link.grade) return say.floodResult.solved;
  return link.level ? say.floodResult.levelWon({ level: link.level }) : say.floodResult.won;
}

function againstTarget(moves: number, target: number | undefined): string {
  if (target === undefined) return say.floodResult.moves({ moves });
  if (moves < target) return say.floodResult.underTarget({ moves, target });
  return moves === target
    ? say.floodResult.onTarget({ moves })
    : say.floodResult.overTarget({ moves, over: moves - target, target });
}

function againstChallenge(moves: number, beat: number, withHelp = false): string {
  if (moves === beat) return say.floodResult.tiedChallenge({ beat, withHelp });
  return moves < beat
    ? say.floodResult.beatChallenge({ beat, withHelp })
    : say.floodResult.missedChallenge({ beat, withHelp });
}

function priceOfHelp({ link: { kind }, result }: Session): string {
  const earlier = result.record.value?.attempt.best?.stars;
  if (earlier) return say.floodResult.starsStand({ stars: earlier });
  if (kind === "daily") return say.floodResult.noStreak;
  return kind === "puzzle" ? say.floodResult.noGrade : say.floodResult.noStars;
}

export function verdict(session: Session): string {
  const { link, game, result } = session;
  const moves = game.played.value.length, { beat, withHelp } = game.challenge.value;
  const left = link.board.cells.length - game.positionAt(game.played.value).size;
  if (left > 0) return say.floodResult.cellsLeft({ cells: left, moves });
  return [
    link.grade ? say.floodResult.fewest({ moves }) : againstTarget(moves, result.target.value),
    beat && againstChallenge(moves, beat, withHelp),
    result.assisted.value && priceOfHelp(session),
  ].filter(Boolean).join(" ");
}

export function reviewInvitation({ game, result }: Session): string {
  if (game.outcome.value === "lost") return say.floodResult.whereWrong;
  const over = game.played.value.length - (result.target.value ?? Infinity);
  return over > 0 ? say.floodResult.whereToSave({ moves: over }) : say.floodResult.lookBack;
}

/** Undefined unless the server lacks the game. */
export function unsentNotice({ result }: Session): string | undefined {
  const delivery = result.delivery.value;
  if (delivery?.state === "refused") return say.floodResult.refused({ reason: delivery.message });
  if (delivery?.state !== "waiting") return undefined;
  return result.kept.value ? say.floodResult.unsent : say.floodResult.unkept;
}

export function tallyLine({ kind }: BoardLink, { wins, average, best }: TallyView): string {
  const values = { kind, moves: best, average };
  return wins === 1 ? say.floodResult.best(values) : say.floodResult.bestAndAverage(values);
}
