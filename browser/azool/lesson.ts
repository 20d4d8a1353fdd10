/** The guided first round: a deal made to teach the rules one move at a time. The learner has seat 0. */
import type { Dealer } from "../../engine/azool/deal.ts";
import { type Game, loadGame, playMove } from "../../engine/azool/game.ts";
import type { Move } from "../../engine/azool/moves.ts";
import { fromWrittenMove, TRANSCRIPT_VERSION } from "../../engine/azool/transcript.ts";
import type { Say } from "../../words/types.ts";

/** The one move that a learner may make, with what to say before the tiles are picked and after. */
export interface Guide {
  readonly move: Move;
  readonly pick: string;
  readonly place: string;
}

const FACTORIES = [
  ["blue", "blue", "yellow", "black"],
  ["red", "red", "green", "green"],
  ["red", "yellow", "black", "black"],
  ["yellow", "black", "black", "black"],
  ["blue", "green", "yellow", "yellow"],
] as const;

interface Turn {
  readonly move: Move;
  /** Names the words that explain it. */
  readonly topic: keyof Say["azoolLesson"]["steps"];
  readonly reply?: Move;
}

/** The learner's turns, each with the bot's reply. */
export const LESSON: readonly Turn[] = [
  {
    move: fromWrittenMove({ from: 0, color: "blue", to: 1 }),
    topic: "factory",
    reply: fromWrittenMove({ from: 3, color: "black", to: 2 }),
  },
  {
    move: fromWrittenMove({ from: 1, color: "red", to: 0 }),
    topic: "floor",
    reply: fromWrittenMove({ from: 4, color: "yellow", to: 4 }),
  },
  {
    move: fromWrittenMove({ from: "center", color: "green", to: 2 }),
    topic: "center",
    reply: fromWrittenMove({ from: 2, color: "red", to: 0 }),
  },
  {
    move: fromWrittenMove({ from: "center", color: "yellow", to: 3 }),
    topic: "waiting",
    reply: fromWrittenMove({ from: "center", color: "black", to: 3 }),
  },
  {
    move: fromWrittenMove({ from: "center", color: "blue", to: 4 }),
    topic: "last",
  },
];

/** The game after the lesson's first `moves` moves. `dealer` deals the second round. */
export function lessonGame(moves: number, dealer: Dealer): Game {
  const rounds = [{ first: 0, factories: FACTORIES, moves: [] }];
  return LESSON.flatMap(({ move, reply }) => reply ? [move, reply] : [move]).slice(0, moves).reduce(
    (game, move) => playMove(game, move, dealer).game,
    loadGame({ version: TRANSCRIPT_VERSION, players: 2, rounds }),
  );
}
