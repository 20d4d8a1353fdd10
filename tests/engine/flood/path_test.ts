import { assert, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { createHash } from "node:crypto";
import { InputError } from "../../../engine/errors.ts";
import { seededBoard } from "../../../engine/flood/board.ts";
import { addDays } from "../../../engine/flood/daily.ts";
import { type BoardId, boardOf, makeBoardPath, parseBoardPath } from "../../../engine/flood/path.ts";

const boardAt = (path: string) => boardOf(parseBoardPath(path));

// Links that people have sent depend on these. They never change.
Deno.test("golden boards", () => {
  assertEquals(boardAt("/level/4/otter"), {
    width: 4,
    height: 4,
    colors: 6,
    start: 0,
    cells: "5320523110445052",
    par: 8,
  });
  assertEquals(boardAt("/level/7/otter").cells, "3252113303143252153100231030544202552540411041352");
  assertEquals(boardAt("/play/3x5-10-c/a"), {
    width: 3,
    height: 5,
    colors: 10,
    start: 7,
    cells: "117886704784612",
    par: null,
  });
  assertEquals(boardAt("/play/2x2-2-tl/0").cells, "1000");
  for (
    const [path, start, digest] of [
      ["/level/24/otter", 0, "fdb53fa6fb3e9277"],
      ["/daily/2026-12-25", 0, "08f6645cda052e0a"],
      ["/play/22x22-6-bl/otter", 462, "b6d317b797475514"],
      ["/play/40x40-10-br/Z-9", 1599, "e772367baf45c244"],
    ] as const
  ) {
    const board = boardAt(path);
    assertEquals([board.start, createHash("sha256").update(board.cells).digest("hex").slice(0, 16)], [
      start,
      digest,
    ]);
  }
});

Deno.test("no seed gives a board of one color, and the others are equally likely", () => {
  const seen = new Map<string, number>();
  for (let i = 0; i < 14_000; i++) {
    const { cells } = boardAt(`/play/2x2-2-tl/${i}`);
    seen.set(cells, (seen.get(cells) ?? 0) + 1);
  }
  assertEquals([seen.size, seen.has("0000"), seen.has("1111")], [14, false, false]);
  const chiSquare = [...seen.values()].reduce((sum, n) => sum + (n - 1000) ** 2 / 1000, 0);
  assert(chiSquare < 34.5, `Chi-square is ${chiSquare}, past the 0.1% point for 13 degrees of freedom`);
});

Deno.test("a path round-trips", async () => {
  const side = fc.integer({ min: 2, max: 40 }), seed = fc.stringMatching(/^[a-z0-9-]{1,64}$/);
  const shape = fc.tuple(side, side, fc.integer({ min: 2, max: 10 }), fc.nat())
    .map(([width, height, colors, start]) => ({ width, height, colors, start: start % (width * height) }));
  const ids = fc.oneof(
    fc.tuple(fc.integer({ min: 4, max: 24 }), seed).map(([level, seed]): BoardId => ({
      kind: "level",
      level,
      seed,
    })),
    fc.tuple(shape, seed).map(([shape, seed]): BoardId => ({ kind: "play", shape, seed })),
    fc.nat(9999).map((days): BoardId => ({ kind: "daily", date: addDays("2020-01-01", days) })),
    fc.tuple(shape, seed, fc.option(fc.integer({ min: 1, max: 2000 })))
      .map(([shape, seed, par]): BoardId => ({ kind: "board", board: seededBoard(shape, seed, par) })),
  );
  await fc.assert(fc.property(ids, (id) => assertEquals(parseBoardPath(makeBoardPath(id)), id)), { seed: 3 });
});

Deno.test("a link as chat apps pass it on names the same board", () => {
  for (
    const path of [
      "/LEVEL/7/OTTER",
      "/level/7/otter/",
      "/level/7/otter.",
      "/level/07/Otter).",
      "/level/7/%6Ftter%20",
    ]
  ) {
    assertEquals(makeBoardPath(parseBoardPath(path)), "/level/7/otter");
  }
});

Deno.test("a bad path names its cause", () => {
  for (
    const [path, cause] of [
      ["/level/3/otter", "4 to 24"],
      ["/level/25/otter", "4 to 24"],
      ["/level/1e1/otter", "4 to 24"],
      ["/level/7/ot_ter", "A seed"],
      ["/level/7/%E2%84%AA", "A seed"], // The Kelvin sign, whose lower case is k.
      ["/level/7/%zz", "A seed"],
      [`/level/7/${"a".repeat(65)}`, "1 to 64"],
      ["/play/41x2-6-tl/a", "2 to 40"],
      ["/play/4x4-11-tl/a", "2 to 10"],
      ["/play/4x4-6-up/a", "tl, tr"],
      ["/play/4x4-6-s16/a", "outside"],
      ["/daily/2026-02-30", "real date"],
      ["/board/2x2-2-tl/0120", "Row 2"],
      ["/board/2x2-2-tl/010", "4 cells, not 3"],
      ["/board/2x2-2-tl/1111", "one color"],
      ["/board/2x2-2-tl-p0/0110", "Par"],
      ["/level/7/otter/more", "not a board"],
    ]
  ) assertThrows(() => parseBoardPath(path), InputError, cause);
});
