/** The picture that chat apps show for a link to Azool: a wall in mid-game, beside two factories. */
import { type Color, COLORS, ROWS, TILE_PALETTE, wallColor } from "../../engine/azool/tiles.ts";
import { COLOR_FILLS, inkOn } from "../../engine/colors.ts";
import type { Canvas } from "../flood/pictures/canvas.ts";
import { HEIGHT, INK, MARGIN_CENTER, newPicture, WIDTH } from "../flood/pictures/frame.ts";
import { disc, roundedBox, symbol, word } from "../flood/pictures/shapes.ts";
import { defineJob } from "./job.ts";

const WALL = ["xxxx.", ".xxxx", "xx.x.", "..xx.", ".x..."];
const FACTORIES: Color[][] = [[0, 0, 3, 1], [2, 4, 3, 2]];
/** An empty place on the wall, by tile color. */
const PRINTS = ["#f4d0c8", "#d1d5f3", "#d4ecde", "#fff4bd", "#cfcdca"];
const PLATE = "#fffdf8";
const TILE = 78, PITCH = 86;

function drawTile(canvas: Canvas, tile: Color, x: number, y: number, size: number): void {
  const color = TILE_PALETTE[tile];
  canvas.fill([roundedBox(x, y, size, size, size * 0.18)], INK);
  canvas.fill([roundedBox(x + 3, y + 3, size - 6, size - 8, size * 0.15)], COLOR_FILLS[color]);
  canvas.fill(symbol(color, x + size / 2, y + size / 2 - 1, size * 0.7), inkOn(color));
}

function drawWall(canvas: Canvas): void {
  const side = 4 * PITCH + TILE, left = (WIDTH - side) / 2, top = 158;
  canvas.fill([roundedBox(left - 22, top - 22, side + 44, side + 52, 30)], INK);
  canvas.fill([roundedBox(left - 16, top - 16, side + 32, side + 32, 24)], PLATE);
  for (const row of ROWS) {
    for (const column of COLORS) {
      const tile = wallColor(row, column), x = left + column * PITCH, y = top + row * PITCH;
      if (WALL[row][column] === "x") drawTile(canvas, tile, x, y, TILE);
      else canvas.fill([roundedBox(x, y, TILE, TILE, TILE * 0.18)], PRINTS[tile]);
    }
  }
}

function drawFactory(canvas: Canvas, tiles: Color[], x: number, y: number): void {
  canvas.fill([disc(x, y, 112)], INK);
  canvas.fill([disc(x, y - 2, 105)], PLATE);
  tiles.forEach((tile, i) => drawTile(canvas, tile, x - 67 + i % 2 * 70, y - 69 + (i >> 1) * 70, 64));
}

export default defineJob(import.meta.url, () => {
  const canvas = newPicture();
  canvas.fill(word("AZOOL", WIDTH / 2, 40, 62), INK);
  drawWall(canvas);
  FACTORIES.forEach((tiles, i) =>
    drawFactory(canvas, tiles, WIDTH - MARGIN_CENTER - 16, HEIGHT / 2 - 124 + i * 248)
  );
  return canvas.png();
});
