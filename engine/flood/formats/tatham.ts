/** Writes a board as a game ID for Flood, in Simon Tatham's Portable Puzzle Collection. */
import { type Board, startName } from "../board.ts";
import { MAX_MOVES } from "../limits.ts";

/**
 * His flood always starts top left, so a board that starts in another corner is written as its mirror image,
 * which the same moves solve. Null for any other start.
 */
export function makeTathamId(board: Board): string | null {
  const { width, height, colors, cells, par } = board;
  const corner = startName(board);
  if (corner === undefined || corner === "c") return null;
  const rows = Array.from({ length: height }, (_, y) => [...cells.slice(y * width, (y + 1) * width)]);
  if (corner[0] === "b") rows.reverse();
  if (corner[1] === "r") rows.forEach((row) => row.reverse());
  // His own IDs leave the count of colors out, so it is written only where the cells do not show it.
  const count = cells.includes(String(colors - 1)) ? "" : `c${colors}`;
  // He has no game without a limit. Ours ends at MAX_MOVES, so that limit gives the same game.
  return `${width}x${height}${count}:${rows.flat().join("")},${par ?? MAX_MOVES}`;
}
