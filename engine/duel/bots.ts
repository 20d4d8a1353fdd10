/** Duel's five bots. None reads a clock, so each plays the same on every machine. */
import { InputError, quote } from "../errors.ts";
import { type Random, seededRandom } from "../random.ts";
import { type Bot, isBot } from "./bot-names.ts";
import { captures, checkNotOver, legalMoves, play, type Position, rivalOf } from "./game.ts";
import { lookAhead } from "./solver/look-ahead.ts";
import { Solver } from "./solver/solver.ts";

export interface BotOptions {
  /** The bots' chance. By default it follows from the position. */
  readonly random?: Random;
  /** Given the same solver through a game, `bot5` answers sooner. Its moves are the same. */
  readonly solver?: Solver;
}

/** The color of the highest value, drawn evenly among equals. */
function pickBest(colors: number[], random: Random, valueOf: (color: number) => number): number {
  const values = colors.map(valueOf), top = Math.max(...values);
  const best = colors.filter((_, i) => values[i] === top);
  return best[random(best.length)];
}

/** Takes something whenever it can, and cares little how much. */
function carelessMove(position: Position, random: Random): number {
  return pickBest(legalMoves(position), random, (color) => {
    const won = captures(position, color).length;
    return won === 0 ? 0 : won + random(3);
  });
}

/** Takes the most cells, and counts those that it keeps from its rival for half. */
function greedyMove(position: Position, random: Random): number {
  const asRival = { ...position, turn: rivalOf(position.turn) };
  return pickBest(legalMoves(position), random, (color) => {
    return captures(position, color).length + captures(asRival, color).length / 2;
  });
}

/** Of the perfect moves, the one that leaves the rival the most replies that are not perfect. */
function perfectMove(position: Position, random: Random, solver: Solver): number {
  const margin = solver.margin(position);
  const perfect = legalMoves(position).filter((color) => solver.keeps(position, color, margin));
  if (perfect.length === 1) return perfect[0];
  return pickBest(perfect, random, (color) => {
    const next = play(position, color);
    return legalMoves(next).filter((reply) => !solver.keeps(next, reply, margin)).length;
  });
}

/** How many positions a bot may search for a move. With one, it only rates its own four moves. */
const BUDGETS = { bot3: 1, bot4: 500 };

/** A legal color for the seat to move. It blocks while it thinks, and throws an `InputError` if the game is over. */
export function chooseMove(position: Position, bot: Bot, { random, solver }: BotOptions = {}): number {
  if (!isBot(bot)) throw new InputError("bad_bot", `The bots are bot1 to bot5, not ${quote(String(bot))}.`);
  checkNotOver(position);
  random ??= seededRandom(`${position.cells} ${position.moves}`);
  switch (bot) {
    case "bot1":
      return carelessMove(position, random);
    case "bot2":
      return greedyMove(position, random);
    case "bot3":
    case "bot4":
      return lookAhead(position, BUDGETS[bot]);
    case "bot5":
      return perfectMove(position, random, solver ?? new Solver());
  }
}
