/** The guided first round: a deal made to teach the rules one move at a time. The learner has seat 0. */
import type { Dealer } from "../../engine/azool/deal.ts";
import { type Game, loadGame, playMove } from "../../engine/azool/game.ts";
import type { Move } from "../../engine/azool/moves.ts";
import { fromWrittenMove, TRANSCRIPT_VERSION } from "../../engine/azool/transcript.ts";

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

/** The learner's turns, each with the bot's reply. */
export const LESSON: readonly (Guide & { readonly reply?: Move })[] = [
  {
    move: fromWrittenMove({ from: 0, color: "blue", to: 1 }),
    pick: "On your turn, take every tile of one color from a factory. Pick the 2 blue in factory\u00a01.",
    place: "Put them on line 2, which they fill. The factory’s other tiles slide to the center.",
    reply: fromWrittenMove({ from: 3, color: "black", to: 2 }),
  },
  {
    move: fromWrittenMove({ from: 1, color: "red", to: 0 }),
    pick: "Each full line will move one tile to your wall, and score. Now pick the 2 red in factory\u00a02.",
    place: "Put them on line 1. What doesn’t fit drops to the floor, and costs points.",
    reply: fromWrittenMove({ from: 4, color: "yellow", to: 4 }),
  },
  {
    move: fromWrittenMove({ from: "center", color: "green", to: 2 }),
    pick: "You can also take a color from the center. Pick the 3 green there.",
    place:
      "Fill line 3. The first to take from the center gets the marker: it costs a floor space, but you start the next round.",
    reply: fromWrittenMove({ from: 2, color: "red", to: 0 }),
  },
  {
    move: fromWrittenMove({ from: "center", color: "yellow", to: 3 }),
    pick: "A line need not be filled at once. Pick the 3 yellow.",
    place: "Put them on line 4. They will wait there for one more yellow.",
    reply: fromWrittenMove({ from: "center", color: "black", to: 3 }),
  },
  {
    move: fromWrittenMove({ from: "center", color: "blue", to: 4 }),
    pick: "The round ends when no tile is left. Pick the last one.",
    place: "A line holds one color, so it goes on line 5. Then watch your wall: tiles that touch score more.",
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

export const LESSON_END =
  "Now you choose. A full wall row ends the game. Final bonuses: 2 a row, 7 a column, 10 for all five of a color.";
