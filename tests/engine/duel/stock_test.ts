import { assertEquals } from "@std/assert";
import { seededCells } from "../../../engine/duel/board.ts";
import { startPosition } from "../../../engine/duel/game.ts";
import { Solver } from "../../../engine/duel/solver/solver.ts";
import { dealSeed, fairSeed, STOCK_SIZE } from "../../../engine/duel/stock.ts";

Deno.test("the stock has no seed twice, and a sample of them are fair", () => {
  assertEquals(new Set(Array.from({ length: STOCK_SIZE }, (_, i) => fairSeed(i))).size, STOCK_SIZE);
  const solver = new Solver();
  for (const share of [0, 0.2, 0.4, 0.6, 0.8, 1]) {
    const seed = dealSeed((bound) => Math.round(share * (bound - 1)));
    assertEquals(solver.margin(startPosition(seededCells(seed)), 0), 0, seed);
  }
});
