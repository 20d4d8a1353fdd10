/** Runs Duel's bots and review away from the page. One solver serves them all, and remembers what it has proven. */
import { expose } from "comlink";
import type { Bot } from "../../engine/duel/bot-names.ts";
import { chooseMove } from "../../engine/duel/bots.ts";
import type { Position } from "../../engine/duel/game.ts";
import { cellsMissed, playOut, reviewGame, type ReviewStep } from "../../engine/duel/review.ts";
import { Solver } from "../../engine/duel/solver/solver.ts";

const solver = new Solver();

const thinker = {
  chooseMove: (position: Position, bot: Bot): number => chooseMove(position, bot, { solver }),
  review: ({ cells, moves }: Position): ReviewStep[] => reviewGame(cells, moves, solver),
  playOut: (position: Position): Position => playOut(position, solver),
  cellsMissed: (position: Position, played: number, better: number): number[] =>
    cellsMissed(position, played, better, solver),
};
export type Thinker = typeof thinker;

expose(thinker);
