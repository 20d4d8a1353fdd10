/** A day's result as text to paste. It shows how well each move went, and nothing of the board or the colors. */
import { dayOfBoard } from "../../../engine/today/puzzle.ts";
import { say } from "../../../words/say.ts";

const ROW = 10;
const MOST_SQUARES = 6 * ROW;

/** The win that is shared. It has a target and stars once the record has it. */
export interface SharedWin {
  moves: number;
  assisted: boolean;
  retried: boolean;
  target?: number;
  stars?: number;
}

interface Extras {
  streak?: number;
  /** Whether each move cost one, by the review. */
  losses?: boolean[];
  /** Whether the player's palette is the one for red-green color blindness, to which green and yellow look alike. */
  redGreen?: boolean;
}

function stripOf(losses: boolean[], redGreen?: boolean): string[] {
  const [good, costly] = redGreen ? ["🟦", "🟧"] : ["🟩", "🟨"];
  const squares = losses.slice(0, MOST_SQUARES).map((lost) => lost ? costly : good);
  const rows: string[] = [];
  for (let from = 0; from < squares.length; from += ROW) rows.push(squares.slice(from, from + ROW).join(""));
  return losses.length > MOST_SQUARES
    ? [...rows, say.daily.moreSquares({ moves: losses.length - MOST_SQUARES })]
    : rows;
}

function boardScore({ moves, assisted, retried, target, stars = 0 }: SharedWin): string {
  if (target !== undefined) {
    return `${say.daily.scoreWithTarget({ moves, assisted, target })} ${"⭐".repeat(stars)}`.trimEnd();
  }
  // Without the record, this may not be the first win.
  return retried ? say.daily.laterScore({ moves, assisted }) : say.daily.score({ moves, assisted });
}

/** Everyone who solves a puzzle takes the same number of moves, so what differs is how they got there. */
function puzzleScore({ moves, assisted, retried }: SharedWin): string {
  if (assisted) return say.daily.solvedAssisted({ moves });
  return retried ? say.daily.solvedLater({ moves }) : say.daily.solvedFirst({ moves });
}

/** `path` is that of a day's board or puzzle. */
export function dailyText(path: string, win: SharedWin, { streak, losses = [], redGreen }: Extras): string {
  const date = dayOfBoard(path)!, [, kind, grade] = path.split("/");
  const head = kind === "puzzle"
    ? [say.daily.sharedPuzzle({ date, grade: Number(grade) }), puzzleScore(win)]
    : [say.daily.sharedBoard({ date }), boardScore(win)];
  return [...head, ...stripOf(losses, redGreen), ...streak ? [say.daily.sharedStreak({ days: streak })] : []]
    .join("\n");
}
