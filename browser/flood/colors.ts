import type { BoardLink } from "../../engine/flood/link.ts";

/** The colors that have a button and a key, in order. An imported board may skip some, as colors 1 to 6 skip 0. */
export function offeredColors({ kind, board }: BoardLink): number[] {
  return [...Array(board.colors).keys()].filter((color) =>
    kind !== "board" || board.cells.includes(`${color}`)
  );
}
