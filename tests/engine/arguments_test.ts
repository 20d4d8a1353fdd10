import { assertEquals, assertThrows } from "@std/assert";
import * as engine from "../../engine/mod.ts";

const { duel, InputError } = engine;

Deno.test("the package names an argument of the wrong kind", () => {
  const reading = engine.parseBoard("0120\n1201\n2012"),
    game = engine.newGame(2, engine.seededDealer("otter"));
  const slips = [
    [engine.solve, [reading], /"board" must be a board, such as parseBoard\(text\)\.board, not \{board/],
    [engine.solve, [reading.board, "exact"], /"options" must be an object, .* not "exact"/],
    [engine.replay, [reading.board, [1, 2]], /"moves" must be a string of digits, not a list/],
    [engine.legalMoves, [game], /"state" must be a state, such as game.state, not \{record, state\}/],
    [engine.chooseMove, [game.state, "best"], /"bot" must be one of easy, /],
    [
      engine.playMove,
      [game, engine.legalMoves(game.state)[0]],
      /"dealer" must be a dealer, .* not undefined/,
    ],
    [
      (cells: never) => new duel.Solver().solve(cells),
      [duel.seededCells("17")],
      /"position" must be a position/,
    ],
  ] as const;
  for (const [run, args, message] of slips) {
    const error = assertThrows(() => Reflect.apply(run, null, args), InputError);
    assertEquals([error.code, message.test(error.message)], ["bad_argument", true], error.message);
  }
});

Deno.test("no function of the package meets a missing argument with a TypeError", () => {
  const needNone = ["InputError", "Solver", "dealSeed"];
  for (const [name, run] of [...Object.entries(engine), ...Object.entries(duel)]) {
    if (typeof run !== "function" || needNone.includes(name)) continue;
    for (const args of [[], [null]]) assertThrows(() => Reflect.apply(run, null, args), InputError);
  }
});
