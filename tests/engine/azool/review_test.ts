import { assert, assertEquals } from "@std/assert";
import { chooseMove } from "../../../engine/azool/bots/choose.ts";
import type { Bot } from "../../../engine/azool/bots/names.ts";
import { loadGame, transcriptUpTo, turnsOf } from "../../../engine/azool/game.ts";
import { applyMove, legalMoves } from "../../../engine/azool/moves.ts";
import { moveCount } from "../../../engine/azool/transcript.ts";
import { analyze, reviewGame } from "../../../engine/azool/review/analysis.ts";
import { scoreRound, standings } from "../../../engine/azool/scoring.ts";
import type { State } from "../../../engine/azool/state.ts";
import { sum } from "../../../engine/azool/tiles.ts";
import { BLUE, board, playOut, position, RED } from "./support.ts";

const picks = ({ factories, center }: State) =>
  sum([...factories, center].map((tiles) => new Set(tiles).size));

/** Each seat's final margin, by the rules engine and no pruning. Complete rows are the fraction that breaks a tie. */
function bruteForce(state: State): number[] {
  if (state.phase === "draft") {
    const seats = state.boards.map((_, i) => (state.turn + i) % state.boards.length);
    const outcomes = legalMoves(state).map((move) => bruteForce(applyMove(state, move)));
    const order = (a: number[], b: number[]) =>
      seats.map((seat, i) => i === 0 ? b[seat] - a[seat] : a[seat] - b[seat]).find((gap) => gap !== 0) ?? 0;
    return outcomes.toSorted(order)[0];
  }
  const end = scoreRound(state).state;
  assertEquals(end.phase, "over", "An exact value needs the game to end on every line");
  const totals = standings(end).map(({ total, rows }) => total + rows.length / 128);
  return totals.map((total, seat) => total - Math.max(...totals.toSpliced(seat, 1)));
}

Deno.test("a value called exact is the final margin that brute force gives, and no move is better", () => {
  for (const players of [2, 3, 4]) {
    let checked = 0;
    for (const seed of "abcdefgh") {
      const { record } = playOut(players, seed, (state) => chooseMove(state, "bot2")).game;
      for (const { state, played } of turnsOf(record)) {
        if (state.round < record.rounds.length - 1 || picks(state) > (players === 2 ? 6 : 5)) continue;
        const { choices, played: own } = analyze(state, played);
        for (const { move, value, exact } of [...choices, own!]) {
          if (!exact) continue;
          assertEquals(value, Math.round(bruteForce(applyMove(state, move))[state.turn]) + 0);
          checked++;
        }
        const forced = state.boards.some(({ lines, wall }) =>
          lines.some(({ count }, row) => count > row && wall[row].filter(Boolean).length === 4)
        );
        if (forced) assertEquals(choices[0].value, Math.round(bruteForce(state)[state.turn]) + 0);
      }
    }
    assert(checked > 50, `${checked} values for ${players} players`);
  }
});

Deno.test("a move that ends the game is exact, and one that lets it go on is not", () => {
  const state = position([board({ wall: ".xxxx", score: 30 }), board({ score: 20 })], {
    center: [RED],
    marker: 1,
  });
  assertEquals(analyze(state, { from: "center", color: RED, to: 0 }).played!.value, 30 + 5 + 2 - 20);
  for (const move of legalMoves(state)) assertEquals(analyze(state, move).played!.exact, move.to === 0);
});

Deno.test("of two equal factories, either is the best", () => {
  const tiles = [RED, RED, RED, BLUE];
  const state = position([board(), board()], { factories: [tiles, tiles.toReversed(), [], [], []] });
  const [best] = analyze(state).choices, twin = { ...best.move, from: 1 };
  assertEquals(best.move.from, 0);
  const { choices, loss } = analyze(state, twin);
  assertEquals([choices[0], loss], [{ ...best, move: twin }, 0]);
});

Deno.test("a review is the same each time, and owes nothing to the moves and deals that followed", () => {
  for (const players of [2, 4]) {
    const record = transcriptUpTo(playOut(players, "fair").game.record, 24),
      { moves } = reviewGame(record, 2000);
    assertEquals(moves.length, moveCount(record));
    assertEquals(reviewGame(transcriptUpTo(record, 9), 2000).moves, moves.slice(0, 9));
    for (const { move, best, loss } of moves) {
      assert(JSON.stringify(move) === JSON.stringify(best) ? loss === 0 : loss >= 0);
    }
  }
});

Deno.test("a game's review gives each move's parts and a line in turn order, and tells its progress", () => {
  const record = transcriptUpTo(playOut(3, "parts").game.record, 20), progress: number[][] = [];
  const { moves } = reviewGame(record, 2000, (...counts) => progress.push(counts));
  assertEquals(progress, moves.map((_, i) => [i + 1, 20]));
  moves.forEach(({ round, best, loss, parts, line }, step) => {
    assertEquals(Object.keys(parts), ["wall", "floor", "bonus", "rival", "later"]);
    assertEquals([sum(Object.values(parts)).toFixed(1), line[0]], [loss.toFixed(1), best]);
    const before = transcriptUpTo(record, step), last = before.rounds.at(-1)!;
    const rounds = before.rounds.with(-1, { ...last, moves: [...last.moves, ...line] });
    assertEquals([rounds.length, loadGame({ ...before, rounds }).state.phase], [round, "deal"]);
  });
});

Deno.test("a stronger bot loses fewer points a move", () => {
  const meanLoss = (bot: Bot) => {
    const { record } = playOut(2, "loss", (state) => chooseMove(state, bot, { nodes: 20_000 })).game;
    const { moves } = reviewGame(record, 20_000);
    return sum(moves.map(({ loss }) => loss)) / moves.length;
  };
  const [easy, planner, hard] = (["easy", "bot4", "hard"] as const).map(meanLoss);
  assert(easy > planner && planner > hard && hard < 0.5, `${easy} ${planner} ${hard}`);
});
