/** The picture of a board that chat apps show for its link. */
import { COLOR_FILLS, inkOn } from "../../engine/colors.ts";
import type { Board } from "../../engine/flood/board.ts";
import { colorAt } from "../../engine/flood/game.ts";
import { defineJob } from "./job.ts";
import type { Canvas } from "../flood/pictures/canvas.ts";
import { HEIGHT, INK, MARGIN_CENTER, newPicture, WIDTH } from "../flood/pictures/frame.ts";
import { disc, roundedBox, symbol } from "../flood/pictures/shapes.ts";

/** With its frame, the board fits the central square. */
const BOARD_SIDE = 560;
/** Below this size of cell, symbols turn to noise once a chat app shrinks the picture. */
const SMALLEST_WITH_SYMBOLS = 36;
const WHITE = "#ffffff";

function drawBoard(canvas: Canvas, board: Board): void {
  const size = Math.floor(BOARD_SIDE / Math.max(board.width, board.height));
  const width = size * board.width, height = size * board.height;
  const left = (WIDTH - width) >> 1, top = (HEIGHT - height) >> 1;
  canvas.fill([roundedBox(left - 8, top - 8, width + 16, height + 24, 12)], INK);
  const corner = (cell: number): number[] => [
    left + cell % board.width * size,
    top + Math.floor(cell / board.width) * size,
  ];
  for (let cell = 0; cell < board.cells.length; cell++) {
    const color = colorAt(board, cell);
    const [x, y] = corner(cell);
    canvas.rect(x, y, size, size, COLOR_FILLS[color]);
    if (size < SMALLEST_WITH_SYMBOLS || cell === board.start) continue;
    canvas.fill(symbol(color, x + size / 2, y + size / 2, size * 0.62), inkOn(color));
  }
  const [x, y] = corner(board.start).map((edge) => edge + size / 2);
  const radius = Math.min(Math.max(size * 0.38, 17), 64);
  canvas.fill([disc(x, y, radius)], INK);
  canvas.fill([disc(x, y, radius * 0.82)], WHITE);
  canvas.fill([disc(x, y, radius * 0.54)], INK);
  canvas.fill([disc(x, y, radius * 0.4)], COLOR_FILLS[colorAt(board, board.start)]);
}

/** The color keys that the board is played with. */
function drawKeys(canvas: Canvas, colors: number): void {
  const size = 84, pitch = 104;
  for (let color = 0; color < colors; color++) {
    const alone = color === colors - 1 && color % 2 === 0;
    const x = WIDTH - MARGIN_CENTER - size / 2 + (alone ? 0 : (color % 2 - 0.5) * (pitch - 4));
    const y = (HEIGHT - Math.ceil(colors / 2) * pitch) / 2 + (color >> 1) * pitch + 7;
    canvas.fill([roundedBox(x, y, size, size + 6, 20)], INK);
    canvas.fill([roundedBox(x + 4, y + 4, size - 8, size - 8, 16)], COLOR_FILLS[color]);
    canvas.fill(symbol(color, x + size / 2, y + size / 2, size * 0.75), inkOn(color));
  }
}

export default defineJob(import.meta.url, (board: Board) => {
  const canvas = newPicture();
  drawBoard(canvas, board);
  drawKeys(canvas, board.colors);
  return canvas.png();
});
