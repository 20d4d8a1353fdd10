/** Runs Duel's bots and review away from the page. One solver serves them all, and remembers what it has proven. */
import { expose } from "comlink";
import type { Bot } from "../../engine/duel/bot-names.ts";
import { chooseMove } from "../../engine/duel/bots.ts";
import { isOver, play, type Position } from "../../engine/duel/game.ts";
import { reviewGame, type ReviewStep } from "../../engine/duel/review.ts";
import { Solver } from "../../engine/duel/solver/solver.ts";

const solver = new Solver();

const thinker = {
  chooseMove: (position: Position, bot: Bot): number => chooseMove(position, bot, { solver }),
  review: ({ cells, moves }: Position): ReviewStep[] => reviewGame(cells, moves, solver),
  /** The moves of the whole game, if both seats play perfectly from `position` on. */
  playOut(position: Position): string {
    while (!isOver(position)) position = play(position, solver.solve(position).best!);
    return position.moves;
  },
};
export type Thinker = typeof thinker;

expose(thinker);
