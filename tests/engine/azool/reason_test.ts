/** Each sentence is read back, and what it claims is checked by playing on. */
import { assert, assertEquals } from "@std/assert";
import { chooseMove } from "../../../engine/azool/bots/choose.ts";
import { applyMove, legalMoves, type Move } from "../../../engine/azool/moves.ts";
import { faultsOf, meritsOf, reasonFor } from "../../../engine/azool/review/reason.ts";
import { turnsOf } from "../../../engine/azool/game.ts";
import { scoreRound, standings } from "../../../engine/azool/scoring.ts";
import type { State } from "../../../engine/azool/state.ts";
import { floorCost, sum, TILE_NAMES, wallColor, wallColumn } from "../../../engine/azool/tiles.ts";
import { seededRandom } from "../../../engine/random.ts";
import { BLUE, board, GREEN, playOut, position, RED } from "./support.ts";

const NAMES = ["Ann", "Bo", "Cy", "Di"];

interface Scene {
  before: State;
  move: Move;
  after: State;
  seat: number;
  /** The position after the better move. */
  instead: State;
}

const colorOf = (name: string) => TILE_NAMES.findIndex((color) => color === name);
const scored = (state: State) => scoreRound({ ...state, phase: "score" });
const ends = (state: State) => standings(scored(state).state).some(({ rows }) => rows.length > 0);
const points = (state: State, seat: number) =>
  sum(
    scored(state).steps.filter((step) => step.seat === seat && step.kind === "wall").map((step) =>
      step.points
    ),
  );
const floor = (state: State, seat: number) => floorCost(state.boards[seat].floor.length);
const costs = (state: State) =>
  legalMoves(state).map((move) => floor(applyMove(state, move), state.turn) - floor(state, state.turn));
const left = (state: State, name: string) =>
  [...state.factories.flat(), ...state.center].filter((tile) => TILE_NAMES[tile] === name).length;
const onlyFloor = (state: State, turn: number, name: string) => {
  const moves = legalMoves({ ...state, turn }).filter(({ color }) => color === colorOf(name));
  return moves.length > 0 && moves.every(({ to }) => to === "floor");
};
const line = (state: State, seat: number, size: string) => state.boards[seat].lines[+size - 1];
const onLines = (state: State, seat: number) => sum(state.boards[seat].lines.map(({ count }) => count));
/** The tiles that the wall will have in "column 3" or of "red". */
function tilesOf(state: State, seat: number, what: string): number {
  const { wall } = scored(state).state.boards[seat];
  return wall.filter((cells, row) =>
    cells[what.startsWith("column") ? +what[7] - 1 : wallColumn(row, colorOf(what))]
  ).length;
}

const CLAIMS: [RegExp, (scene: Scene, ...words: string[]) => boolean][] = [
  [
    /^It brings line (\d) to (\d) of \1 (\w+)(, with enough \3 left to fill it)?\.$/,
    ({ before, after, seat }, size, held, name, enough) =>
      line(before, seat, size).count < +held && line(after, seat, size).count === +held &&
      line(after, seat, size).color === colorOf(name) && +held < +size &&
      !!enough === +held + left(after, name) >= +size,
  ],
  [
    /^It fills line (\d), for (\d+) points? on the wall\.$/,
    ({ before, after, seat }, size, gain) =>
      line(before, seat, size).count < +size && line(after, seat, size).count === +size &&
      points(after, seat) - points(before, seat) === +gain,
  ],
  [
    /^It completes row (\d) of the wall, so the game ends with this round\.$/,
    ({ before, after, seat }, row) =>
      !ends(before) && standings(scored(after).state)[seat].rows.includes(+row - 1),
  ],
  [
    /^It earns the bonus for (column \d|\w+): (\d+) points\.$/,
    ({ before, after, seat }, what, bonus) =>
      tilesOf(before, seat, what) === 4 && tilesOf(after, seat, what) === 5 &&
      +bonus === (/\d/.test(what) ? 7 : 10),
  ],
  [
    /^It builds toward the bonus for (column \d|\w+): that makes (\d) of 5 tiles\.$/,
    ({ before, after, seat }, what, has) =>
      !ends(after) && tilesOf(before, seat, what) === +has - 1 && tilesOf(after, seat, what) === +has,
  ],
  [/^It is the only move\.$/, ({ before }) => legalMoves(before).length === 1],
  [
    /^It takes the marker, to start the next round\.$/,
    ({ before, after, seat }) => before.marker === null && scored(after).state.first === seat && !ends(after),
  ],
  [
    /^Every move costs points on the floor, and none less than this one’s (\d+)\.$/,
    ({ before, after, seat }, cost) =>
      +cost > 0 && Math.min(...costs(before)) === +cost && floor(after, seat) - floor(before, seat) === +cost,
  ],
  [
    /^It avoids the floor, where any (\w+) would have to go\.$/,
    ({ before, after, seat }, name) =>
      onlyFloor(before, seat, name) && after.boards[seat].floor.length === before.boards[seat].floor.length &&
      sum(after.lid) === sum(before.lid),
  ],
  [
    /^It keeps line (\d) free for another color\.$/,
    ({ before, move, after, seat }, size) =>
      line(after, seat, size).count === 0 &&
      line(applyMove(before, { ...move, to: +size - 1 }), seat, size).count > 0 &&
      TILE_NAMES.some((name, color) =>
        color !== move.color && !after.boards[seat].wall[+size - 1][wallColumn(+size - 1, color)] &&
        (!ends(after) || left(after, name) > 0)
      ),
  ],
  [
    /^It avoids filling line (\d), which would end the game\.$/,
    ({ before, move, after }, size) => !ends(after) && ends(applyMove(before, { ...move, to: +size - 1 })),
  ],
  [
    /^It costs (\d+) points? on the floor, and leaves the lines as they are\.$/,
    ({ before, after, seat }, cost) =>
      floor(after, seat) - floor(before, seat) === +cost &&
      after.boards[seat].lines === before.boards[seat].lines,
  ],
  [
    /^It denies (\w+) line (\d): too few (\w+) are left to fill it\.$/,
    ({ before, after, seat }, rival, size, name) => {
      const { color, count } = line(after, NAMES.indexOf(rival), size);
      return rival !== NAMES[seat] && color === colorOf(name) && count + left(before, name) >= +size &&
        count + left(after, name) < +size;
    },
  ],
  [
    /^It leaves (\w+) no move that costs less than (\d+) points on the floor\.$/,
    ({ after }, rival, cost) => rival === NAMES[after.turn] && Math.min(...costs(after)) === +cost,
  ],
  [
    /^It leaves (\w+) (\d+) (\w+) in the center, and no line for them\.$/,
    ({ after }, rival, pile, name) =>
      onlyFloor(after, NAMES.indexOf(rival), name) && left({ ...after, factories: [] }, name) === +pile,
  ],
  [
    /^The move played costs (\d+) points? more on the floor\.$/,
    ({ after, instead, seat }, more) => floor(after, seat) - floor(instead, seat) === +more,
  ],
  [
    /^The move played adds (\d+) points? less on the wall\.$/,
    ({ after, instead, seat }, less) => points(instead, seat) - points(after, seat) === +less,
  ],
  [
    /^The move played puts (\d) tiles? fewer on the lines\.$/,
    ({ after, instead, seat }, fewer) => onLines(instead, seat) - onLines(after, seat) === +fewer,
  ],
  [
    /^The move played leaves enough (\w+) for (\w+) to fill line (\d)\.$/,
    ({ after, instead, seat }, name, rival, size) => {
      const { color, count } = line(after, NAMES.indexOf(rival), size);
      return rival !== NAMES[seat] && color === colorOf(name) && count + left(after, name) >= +size &&
        count + left(instead, name) < +size;
    },
  ],
  [/^The move played makes this round the last\.$/, ({ after, instead }) => ends(after) && !ends(instead)],
  [
    /^The move played starts line (\d) with too few (\w+) left to fill it this round\.$/,
    ({ before, after, seat }, size, name) =>
      line(before, seat, size).count === 0 && line(after, seat, size).color === colorOf(name) &&
      line(after, seat, size).count + left(after, name) < +size,
  ],
  [
    /^The move played leaves no line for the (\d+) (\w+) still to be taken\.$/,
    ({ after, seat }, count, name) => left(after, name) === +count && onlyFloor(after, seat, name),
  ],
  [
    /^The move played leaves (\w+) a pick worth (\d+) points on the wall\.$/,
    ({ after }, rival, gain) =>
      rival === NAMES[after.turn] &&
      legalMoves(after).some((move) =>
        points(applyMove(after, move), after.turn) - points(after, after.turn) === +gain
      ),
  ],
];

Deno.test("every reason is true of its position, and every move has one", () => {
  const seen = new Set<RegExp>(), random = seededRandom("reasons");
  const games = [2, 3, 4].flatMap((players) => [
    playOut(players, "careless"),
    ...["a", "b"].map((seed) => playOut(players, seed, (state) => chooseMove(state, "bot4"))),
  ]);
  for (const { state: before, played } of games.flatMap(({ game }) => turnsOf(game.record))) {
    const moves = legalMoves(before), other = moves[random(moves.length)];
    for (const [move, better] of [[played!, other], [other, played!]]) {
      const scene = {
        before,
        move,
        after: applyMove(before, move),
        seat: before.turn,
        instead: applyMove(before, better),
      };
      const merits = meritsOf(before, move, NAMES);
      assert(merits.length > 0);
      for (const { text } of [...merits, ...faultsOf(before, move, better, NAMES)]) {
        const [pattern, holds] = CLAIMS.find(([pattern]) => pattern.test(text))!;
        assert(holds(scene, ...pattern.exec(text)!.slice(1)), `${text} ${JSON.stringify([before, move])}`);
        seen.add(pattern);
      }
    }
  }
  assertEquals(CLAIMS.filter(([pattern]) => !seen.has(pattern)), []);
});

Deno.test("the weightiest reason is told", () => {
  const rival = board({ lines: { 4: [RED, 4] } }), center = [RED, BLUE, GREEN];
  const reason = (own: ReturnType<typeof board>) =>
    reasonFor(position([own, rival], { center, marker: 1 }), { from: "center", color: RED, to: 0 }, NAMES);
  assertEquals(reason(board()), "It denies Bo line 5: too few red are left to fill it.");
  assertEquals(
    reason(board({ wall: "..... x.... x.... x.... x...." })),
    "It earns the bonus for column 1: 7 points.",
  );
});

Deno.test("a line that takes no other color is not said to be kept for one", () => {
  const own = board({ wall: "x.xxx ..x.. ...x. ....x x...." });
  const state = position([own, board()], { center: [wallColor(0, 1), wallColor(0, 0)], marker: 1 });
  const move: Move = { from: "center", color: wallColor(0, 1), to: "floor" };
  assertEquals(reasonFor(state, move, NAMES), "It avoids filling line 1, which would end the game.");
  assert(meritsOf(state, move, NAMES).every(({ text }) => !text.includes("keeps line 1")));
});
