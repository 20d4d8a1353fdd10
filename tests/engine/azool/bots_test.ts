import { assert, assertEquals, assertThrows } from "@std/assert";
import { chooseMove } from "../../../engine/azool/bots/choose.ts";
import { alphaBeta } from "../../../engine/azool/bots/alpha-beta.ts";
import { POINT } from "../../../engine/azool/bots/judge.ts";
import { LINEUP, lineupName, NAMED_BOTS } from "../../../engine/azool/bots/names.ts";
import { DUEL_WEIGHTS } from "../../../engine/azool/bots/weights-duel.ts";
import { replay } from "../../../engine/azool/game.ts";
import { applyMove, legalMoves, previewMove } from "../../../engine/azool/moves.ts";
import { parseTranscript } from "../../../engine/azool/transcript.ts";
import { endingSeats, scoreRound, standings } from "../../../engine/azool/scoring.ts";
import type { State } from "../../../engine/azool/state.ts";
import { InputError } from "../../../engine/errors.ts";
import { playMatch } from "../../../tasks/azool/match.ts";
import { BLUE, board, fixtureLines, GREEN, playOut, position, RED } from "./support.ts";

Deno.test("every bot has a legal move in the rare positions, on any budget", () => {
  const states = fixtureLines("edge-cases").flatMap((line) => replay(parseTranscript(JSON.parse(line))))
    .map(({ state }) => state).filter(({ phase }) => phase === "draft");
  states.forEach((state, i) => {
    for (const bot of [...LINEUP.slice(0, 5), "hard"] as const) {
      const move = chooseMove(state, bot, i % 2 ? { ms: 0 } : { nodes: 500 });
      assertEquals(applyMove(state, move).turn, (state.turn + 1) % state.boards.length);
    }
  });
});

Deno.test("bots finish their games, the same way each time on a node budget", () => {
  for (const bot of [...NAMED_BOTS, "bot5"] as const) {
    for (const players of [2, 3, 4]) {
      const play = (): State =>
        playOut(players, bot, (state) => chooseMove(state, bot, { nodes: 500 })).game.state;
      const end = play();
      assertEquals(play(), end);
      assertThrows(() => chooseMove(end, bot), InputError, "The game is over");
    }
  }
});

/** The mover's lead after the round with best play, by the rules engine and no pruning, as the search counts it. */
function minimax(state: State): number {
  if (state.phase === "draft") {
    return Math.max(...legalMoves(state).map((move) => -minimax(applyMove(state, move))));
  }
  const worth = standings(scoreRound(state).state).map(({ total, rows }) => POINT * total + rows.length);
  const lead = worth[state.turn] - worth[1 - state.turn];
  return lead + (endingSeats(state).length > 0 ? 20 * POINT * Math.sign(lead) : 0);
}

Deno.test("the packed search agrees with a plain minimax over the rules engine", () => {
  const none = DUEL_WEIGHTS.map((weights) => weights.map(() => 0));
  const states = ["a", "b", "c", "d", "e", "f"].flatMap((seed) => playOut(2, seed).steps).map(({ state }) =>
    state
  )
    .filter(({ phase, factories, center }) =>
      phase === "draft" && [...factories, center].flatMap((tiles) => [...new Set(tiles)]).length <= 5
    );
  assert(states.length > 100);
  for (const state of states) {
    const { move, value, solved } = alphaBeta(state, { ms: Infinity, nodes: 100_000 }, none);
    assert(solved && value === minimax(state) && value === -minimax(applyMove(state, move)));
  }
});

Deno.test("hard ends the game when that wins, and not when it loses", () => {
  for (const others of [[], [board({ score: 30 })]]) {
    const lastRed = (score: number): State =>
      position([board({ wall: ".xxxx", score: 30 }), board({ score }), ...others], {
        center: [RED],
        marker: 1,
      });
    assertEquals(chooseMove(lastRed(36), "hard", { nodes: 1000 }).to, 0);
    assert(chooseMove(lastRed(39), "hard", { nodes: 1000 }).to !== 0);
  }
});

Deno.test("hard leaves the other seat a pile that it can't place, where medium takes its points", () => {
  const blocked = board({
    lines: { 0: [GREEN, 1], 1: [GREEN, 2], 2: [GREEN, 3], 3: [GREEN, 1], 4: [GREEN, 1] },
  });
  const center = [RED, RED, RED, RED, RED, BLUE];
  const state = position([board({ score: 20 }), { ...blocked, score: 20 }], { center, marker: 0 });
  assertEquals(chooseMove(state, "hard", { nodes: 1000 }).color, BLUE);
  assertEquals(chooseMove(state, "medium").color, RED);
});

Deno.test("hard beats medium even on a small budget", () => {
  assert(playMatch(["hard", "medium"], 10, { nodes: 2000 }).wins[0] >= 9);
  assert(playMatch(["hard", "medium", "medium", "medium"], 16, { nodes: 10_000 }).wins[0] >= 10);
});

Deno.test("easy, medium and hard play as their rungs do", () => {
  const states = playOut(2, "twins").steps.map(({ state }) => state).filter(({ phase }) => phase === "draft");
  for (const state of states.slice(0, 20)) {
    for (const bot of NAMED_BOTS) {
      assertEquals(
        chooseMove(state, bot, { nodes: 500 }),
        chooseMove(state, lineupName(bot), { nodes: 500 }),
      );
    }
  }
});

Deno.test("a bot under the top one ignores the clock", () => {
  const { state } = playOut(2, "clock").steps[3];
  for (const bot of LINEUP.slice(0, -1)) {
    assertEquals(chooseMove(state, bot, { ms: 0 }), chooseMove(state, bot));
  }
});

Deno.test("the top bot counts positions by default, however slow the machine", () => {
  for (const [players, nodes] of [[2, 400_000], [3, 800_000]]) {
    const { state } = playOut(players, "clock").steps[0], expected = chooseMove(state, "bot10", { nodes });
    const real = performance.now;
    let now = 0;
    performance.now = () => now += 60_000;
    try {
      assertEquals(chooseMove(state, "bot10"), expected);
    } finally {
      performance.now = real;
    }
  }
});

Deno.test("the two weakest bots never throw away tiles that would fill a line", () => {
  for (const bot of ["bot1", "bot2"] as const) {
    playOut(2, bot, (state) => {
      const move = chooseMove(state, bot);
      const fills = legalMoves(state).filter(({ from, color }) => from === move.from && color === move.color)
        .some((other) => previewMove(state, other).fillsLine);
      assert(move.to !== "floor" || !fills);
      return move;
    });
  }
});

Deno.test("each of the lower bots outscores the one below", () => {
  for (let i = 1; i < 5; i++) {
    const { meanScores } = playMatch([LINEUP[i], LINEUP[i - 1]], 20, {});
    assert(meanScores[0] > meanScores[1], LINEUP[i]);
  }
});
