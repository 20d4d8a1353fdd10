import { assert, assertEquals, assertThrows } from "@std/assert";
import { seededCells } from "../../../engine/duel/board.ts";
import { type Bot, BOTS } from "../../../engine/duel/bot-names.ts";
import { chooseMove } from "../../../engine/duel/bots.ts";
import { isOver, legalMoves, play, startPosition } from "../../../engine/duel/game.ts";
import { Solver } from "../../../engine/duel/solver/solver.ts";
import { InputError } from "../../../engine/errors.ts";
import { playMatch } from "../../../tasks/duel/match.ts";
import { latePosition, minimax } from "./support.ts";

Deno.test("a bot's move is legal, and follows from the position alone", () => {
  const solver = new Solver();
  for (let seed = 0; seed < 10; seed++) {
    const position = latePosition(seed, 24);
    for (const bot of BOTS) {
      const color = chooseMove(position, bot);
      assert(legalMoves(position).includes(color));
      assertEquals(chooseMove(position, bot, { solver }), color);
    }
  }
});

Deno.test("an unknown bot and a finished game are refused", () => {
  assertThrows(() => chooseMove(startPosition(seededCells("a")), "bot6" as Bot), InputError, '"bot6"');
  assertThrows(() => chooseMove(latePosition(0, 0), "bot1"), InputError, "ended");
});

Deno.test("bots 2 to 4 each take 60-85% of the points from the one below", () => {
  for (let i = 1; i < 4; i++) {
    const { wins } = playMatch([BOTS[i], BOTS[i - 1]], 200);
    assert(wins[0] >= 120 && wins[0] <= 170, `${BOTS[i]} took ${wins[0]} of 200`);
  }
});

Deno.test("bot5 loses no fair board, from either seat", () => {
  const { wins, draws } = playMatch(["bot5", "bot4"], 6);
  assertEquals(wins[1], draws / 2);
});

Deno.test("bot5 plays the perfect move that leaves the most ways to go wrong", () => {
  const solver = new Solver();
  let choices = 0;
  for (let seed = 100; seed < 115; seed++) {
    const position = latePosition(seed, 6), known = new Map<string, number>();
    if (isOver(position)) continue;
    const margin = minimax(position, known);
    const traps = new Map<number, number>();
    for (const color of legalMoves(position)) {
      const next = play(position, color);
      if (minimax(next, known) !== margin) continue;
      traps.set(
        color,
        legalMoves(next).filter((reply) => minimax(play(next, reply), known) !== margin).length,
      );
    }
    assertEquals(traps.get(chooseMove(position, "bot5", { solver })), Math.max(...traps.values()));
    if (new Set(traps.values()).size > 1) choices++;
  }
  assert(choices > 0, "No position had a choice to make");
});
