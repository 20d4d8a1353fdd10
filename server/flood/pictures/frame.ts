/** What the pictures of both games share: their size, their paper, and the site's name in the left margin. */
import { COLOR_FILLS } from "../../../engine/colors.ts";
import { Canvas } from "./canvas.ts";
import { roundedBox, word } from "./shapes.ts";

export const WIDTH = 1200, HEIGHT = 630;
/** Some apps crop to the central square, so the margins are only decoration. */
export const MARGIN_CENTER = (WIDTH - HEIGHT) / 4 + 8;
export const INK = "#1d1b26";
const PAPER = "#f7f2e7";

/** Column, row, width, height and color. */
const LOGO = [
  [0, 0, 2, 1, 4],
  [0, 0, 1, 2, 4],
  [2, 0, 1, 1, 1],
  [1, 1, 2, 1, 2],
  [0, 2, 2, 1, 3],
  [2, 2, 1, 1, 5],
];

function drawName(canvas: Canvas): void {
  const x = MARGIN_CENTER - 54, y = 186;
  canvas.fill([roundedBox(x, y, 108, 108, 16)], INK);
  for (const [column, row, across, down, color] of LOGO) {
    const tile = roundedBox(x + 8 + column * 32, y + 8 + row * 32, across * 32 - 4, down * 32 - 4, 7);
    canvas.fill([tile], COLOR_FILLS[color]);
  }
  canvas.fill(word("COLOR", MARGIN_CENTER, 328, 38), INK);
  canvas.fill(word("MATCH", MARGIN_CENTER, 394, 38), INK);
}

export function newPicture(): Canvas {
  const canvas = new Canvas(WIDTH, HEIGHT, PAPER);
  drawName(canvas);
  return canvas;
}
