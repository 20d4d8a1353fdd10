import { assert, assertEquals } from "@std/assert";
import { seededCells } from "../../../engine/duel/board.ts";
import { startPosition } from "../../../engine/duel/game.ts";
import { Solver } from "../../../engine/duel/solver/solver.ts";
import { dealSeed, fairSeed, STOCK_SIZE } from "../../../engine/duel/stock.ts";

Deno.test("the stock has 2,000 different seeds, and a sample of them are fair", () => {
  assert(STOCK_SIZE >= 2000);
  assertEquals(new Set(Array.from({ length: STOCK_SIZE }, (_, i) => fairSeed(i))).size, STOCK_SIZE);
  const solver = new Solver();
  for (const share of [0, 0.2, 0.4, 0.6, 0.8, 1]) {
    const seed = dealSeed((bound) => Math.round(share * (bound - 1)));
    assertEquals(solver.margin(startPosition(seededCells(seed)), 0), 0, seed);
  }
});
