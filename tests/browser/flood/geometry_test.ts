import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { assertEquals } from "@std/assert";
import { colorsOf, PATCH_SCALE, patchPath, swell } from "../../../components/flood/board/geometry.ts";
import { type Board, seededBoard } from "../../../engine/flood/board.ts";
import { replay } from "../../../engine/flood/game.ts";
import { seededRandom } from "../../../engine/random.ts";

await initWasm(Deno.readFile(new URL(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))));

/** Enough pixels to a cell for the gap between two patches to hold a whole one. */
const PIXELS = 20;

/** Draws one color's patches, and tells whether they cover a point that is given in cells. */
function draw({ width, height, cells }: Board, color: number): (x: number, y: number) => boolean {
  const { pixels } = new Resvg(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width * PIXELS}" height="${height * PIXELS}"
      viewBox="0 0 ${width} ${height}">
      <path transform="${PATCH_SCALE}" d="${patchPath(colorsOf(cells), width, color)}"/></svg>`,
  ).render();
  return (x, y) => pixels[4 * (y * width * PIXELS + x) * PIXELS + 3] > 127;
}

Deno.test("patches cover their cells, join neighbors of one color, and leave a gap to all others", () => {
  const random = seededRandom("patches");
  const boards = Array.from({ length: 40 }, (_, i) => {
    const shape = { width: 2 + random(12), height: 2 + random(12), colors: 2 + random(3), start: 0 };
    return seededBoard(shape, `${i}`, null);
  });
  const checkered = ("01".repeat(20) + "10".repeat(20)).repeat(20), rings = "0000001110010100111000000";
  for (const [side, cells] of [[40, checkered], [5, rings]] as const) {
    boards.push({ width: side, height: side, colors: 2, start: 0, cells, par: null });
  }
  for (const board of boards) {
    const { width, cells } = board;
    for (let color = 0; color < board.colors; color++) {
      const covers = draw(board, color), has = (cell: number) => cells[cell] === `${color}`;
      for (let cell = 0; cell < cells.length; cell++) {
        const x = cell % width, y = Math.floor(cell / width);
        assertEquals(
          [covers(x + .5, y + .5), covers(x, y + .5), covers(x + .5, y)],
          [has(cell), has(cell) && x > 0 && has(cell - 1), has(cell) && has(cell - width)],
          `Cell ${cell} of ${cells}`,
        );
      }
    }
  }
});

Deno.test("a color flows along the captured area, and does not jump across a gap in it", () => {
  const board = { width: 3, height: 3, colors: 2, start: 0, cells: "010010000", par: null };
  const parts = swell(board, replay(board, "").captured, 7).map((part) => part.join(""));
  assertEquals(parts, ["100000000", "100100000", "100100100", "100100110", "100100111", "100101111"]);
});
