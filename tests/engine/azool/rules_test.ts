import { assert, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { applyDeal, drawDeal, seededDealer } from "../../../engine/azool/deal.ts";
import { newGame } from "../../../engine/azool/game.ts";
import { applyMove, legalMoves, type Move, previewMove } from "../../../engine/azool/moves.ts";
import { endingSeats, scoreBoard, scoreRound, standings, winners } from "../../../engine/azool/scoring.ts";
import { type Board, initialState, type State } from "../../../engine/azool/state.ts";
import {
  COLORS,
  countOf,
  ROWS,
  sum,
  TILE_NAMES,
  TILE_PALETTE,
  wallColumn,
} from "../../../engine/azool/tiles.ts";
import { COLOR_NAMES } from "../../../engine/colors.ts";
import { InputError } from "../../../engine/errors.ts";
import { seededRandom } from "../../../engine/random.ts";
import { BLACK, BLUE, board, GREEN, playOut, position, RED, YELLOW } from "./support.ts";

const games = fc.tuple(fc.integer({ min: 2, max: 4 }), fc.nat().map(String));

Deno.test("each color totals 20 at every step of a game", async () => {
  await fc.assert(
    fc.property(games, ([players, seed]) => {
      for (const { state } of playOut(players, seed).steps) {
        const loose = [...state.factories.flat(), ...state.center, ...state.boards.flatMap((b) => b.floor)];
        const totals = COLORS.map((color) =>
          state.bag[color] + state.lid[color] + countOf(loose, color) +
          sum(state.boards.flatMap(({ lines, wall }) =>
            ROWS.map((row) =>
              (lines[row].color === color ? lines[row].count : 0) + Number(wall[row][wallColumn(row, color)])
            )
          ))
        );
        assertEquals(totals, [20, 20, 20, 20, 20]);
        assert([...state.bag, ...state.lid, ...state.boards.map((b) => b.score)].every((n) => n >= 0));
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});

Deno.test("the listed moves are exactly the legal ones, and no move changes the old position", async () => {
  await fc.assert(
    fc.property(games, fc.nat(), ([players, seed], pick) => {
      const { steps } = playOut(players, seed), { state } = steps[pick % steps.length];
      const before = JSON.stringify(state), accepted: Move[] = [];
      for (const from of [...state.factories.keys(), "center" as const]) {
        for (const color of COLORS) {
          for (const to of [...ROWS, "floor" as const]) {
            try {
              applyMove(state, { from, color, to });
              accepted.push({ from, color, to });
            } catch (error) {
              assert(error instanceof InputError);
            }
          }
        }
      }
      assertEquals(legalMoves(state), accepted);
      assertEquals(JSON.parse(before), state);
    }),
    { seed: 2, numRuns: 40 },
  );
});

Deno.test("an illegal move is refused with its reason", () => {
  const own = board({ wall: "x....", lines: { 1: [RED, 2], 2: [BLUE, 1] } });
  const state = position([own, board()], { factories: [[RED, RED, BLUE, GREEN], [], [], [], []] });
  const cases: [Move, string][] = [
    [{ from: 5, color: RED, to: 3 }, "no factory 5: they run from 0 to 4"],
    [{ from: 0, color: 5, to: 3 }, "no color 5"],
    [{ from: 0, color: RED, to: -1 }, "no row -1"],
    [{ from: 1, color: RED, to: 3 }, "Factory 1 has no tiles"],
    [{ from: 0, color: BLACK, to: 3 }, "Factory 0 has no black tiles"],
    [{ from: "center", color: RED, to: 3 }, "The center has no tiles"],
    [{ from: 0, color: RED, to: 0 }, "wall already has red"],
    [{ from: 0, color: RED, to: 1 }, "line of 2 is full"],
    [{ from: 0, color: RED, to: 2 }, "holds blue"],
  ];
  for (const [move, reason] of cases) assertThrows(() => applyMove(state, move), InputError, reason);
  assertThrows(
    () => applyMove({ ...state, phase: "over" }, legalMoves(state)[0]),
    InputError,
    "game is over",
  );
});

Deno.test("the marker takes the first free space, and tiles past the seventh go to the lid", () => {
  const state = position([board({ floor: [BLUE, BLUE, BLUE, BLUE] }), board()], {
    center: Array(6).fill(RED),
  });
  const move: Move = { from: "center", color: RED, to: 1 };
  assertEquals(previewMove(state, move), {
    taken: 6,
    placed: 2,
    spilled: 4,
    discarded: 2,
    takesMarker: true,
    fillsLine: true,
    floor: [BLUE, BLUE, BLUE, BLUE, "marker", RED, RED],
    cost: 8,
  });
  assertEquals(applyMove(state, move).lid, [2, 0, 0, 0, 0]);
});

Deno.test("the marker is free on a full floor, and its taker still starts", () => {
  const full = board({ floor: Array(7).fill(BLUE), score: 20 });
  const state = position([board(), full], { center: [RED], turn: 1 });
  const scored = scoreRound(applyMove(state, { from: "center", color: RED, to: 4 })).state;
  assertEquals([scored.boards[1].score, scored.first, scored.turn, scored.marker], [6, 1, 1, null]);
});

Deno.test("a tile scores its runs, from the top line down, and the floor stops at 0", () => {
  const cases: [Board, number[], number][] = [
    [board({ lines: { 0: [RED, 1], 2: [RED, 2] } }), [1], 1],
    [board({ wall: ".xx.x", lines: { 0: [RED, 1] } }), [3], 3],
    [board({ wall: ".x... x.... x....", lines: { 0: [RED, 1] } }), [5], 5],
    [board({ lines: { 0: [RED, 1], 1: [BLUE, 2] } }), [1, 2], 3],
    [board({ lines: { 0: [RED, 1] }, floor: [RED, "marker", RED] }), [1, -1, -1, -2], 0],
  ];
  for (const [before, points, score] of cases) {
    const steps = scoreBoard(before, 0);
    assertEquals([steps.map((step) => step.points), steps.at(-1)!.board.score], [points, score]);
  }
  const [step] = scoreBoard(board({ wall: "..x.. .x.xx", lines: { 1: [BLACK, 2] } }), 0);
  assert(step.kind === "wall");
  assertEquals([step.column, step.across, step.down], [2, { start: 1, length: 4 }, { start: 0, length: 2 }]);
});

Deno.test("bonuses, and a tie broken only among those tied", () => {
  const over = (...boards: Board[]): State => position(boards, { phase: "over" });
  const [all] = standings(over(board({ wall: "xxxxx xx... x.x.. x..x. x...x", score: 30 }), board()));
  assertEquals(all, { score: 30, rows: [0], columns: [0], colors: [RED], bonus: 19, total: 49 });
  const one = board({ wall: "xxxxx", score: 38 }), two = board({ wall: "xxxxx xxxxx", score: 10 });
  assertEquals(winners(over(board({ score: 40 }), one, two)), [1]);
  assertEquals(winners(over(one, two, one)), [0, 2]);
  assertEquals(winners(position([one, two])), []);
});

Deno.test("the last round is known once a line will complete a row", () => {
  const near = (count: number): Board => board({ wall: "..... .xxxx", lines: { 1: [BLUE, count] } });
  assertEquals(endingSeats(position([near(1), near(2)])), [1]);
  assertEquals(scoreRound(position([near(1), near(2)], { phase: "score" })).state.phase, "over");
  assertEquals(scoreRound(position([near(1), near(1)], { phase: "score" })).state.phase, "deal");
});

Deno.test("the lid is poured in within a factory, and then factories stay short", () => {
  const state = { ...initialState(2, 0), bag: [5, 0, 0, 0, 0], lid: [0, 0, 0, 4, 0] };
  const deal = drawDeal(state, seededRandom("short"));
  assertEquals(deal, [[RED, RED, RED, RED], [RED, YELLOW, YELLOW, YELLOW], [YELLOW], [], []]);
  const { bag, lid } = applyDeal(state, deal);
  assertEquals(sum([...bag, ...lid]), 0);
  const early = deal.with(1, [YELLOW, YELLOW, YELLOW, YELLOW]).with(2, [RED]);
  assertThrows(() => applyDeal(state, early), InputError, "Factory 1 must get the bag's last 1 red");
  assertThrows(() => applyDeal(state, deal.with(0, [RED, RED, RED, YELLOW])), InputError, "the bag has 0");
  assertThrows(() => applyDeal(state, deal.with(2, [])), InputError, "must be dealt 1");
});

Deno.test("a seed's deals are frozen, and don't depend on the moves while the first bag lasts", () => {
  const deals = (choose?: (state: State) => Move): string[] =>
    playOut(2, "otter", choose).steps.filter(({ kind }) => kind === "deal").slice(0, 5)
      .map(({ state }) => state.factories.map((tiles) => tiles.join("")).join(" "));
  assertEquals(deals(), [
    "0234 0024 2444 0134 1124",
    "0013 0123 0234 2233 0123",
    "0144 0111 0113 1224 0344",
    "1123 0234 1234 0012 1233",
    "0012 1244 0334 0234 2334",
  ]);
  assertEquals(deals((state) => legalMoves(state)[0]), deals());
  const firsts = ["otter", "a", "b", "c", "d", "e"].map((seed) => newGame(4, seededDealer(seed)).state.first);
  assertEquals(firsts, [2, 1, 1, 1, 3, 1]);
});

Deno.test("tiles have the shared palette's colors", () => {
  assertEquals(TILE_PALETTE.map((color) => COLOR_NAMES[color].toLowerCase()), [...TILE_NAMES]);
});
