/** Makes the stock of practice positions from games between bots. It saves after each game, so it can be stopped. */
import { chooseMove } from "../engine/azool/bots/choose.ts";
import { seededDealer } from "../engine/azool/deal.ts";
import { newGame, playMove } from "../engine/azool/game.ts";
import type { Move } from "../engine/azool/moves.ts";
import { makeEntry } from "../engine/azool/practice/entry.ts";
import { GRADES } from "../engine/azool/practice/progress.ts";
import { gradeOf, isProven, likelyAnswer } from "../engine/azool/practice/sifting.ts";

const FILE = new URL("../engine/azool/practice/positions.ts", import.meta.url);
const PER_GRADE = 80;

/** Adds a game's positions to the grades that have room: one of a round at most, since the next would be much alike. */
function sift(seed: string, stock: string[][]): void {
  const dealer = seededDealer(seed), moves: Move[] = [];
  let game = newGame(2, dealer), roundTaken = 0;
  while (game.state.phase === "draft") {
    const { state } = game, answer = state.round > roundTaken ? likelyAnswer(state) : undefined;
    const entries = answer && stock[gradeOf(state, answer) - 1];
    if (entries && entries.length < PER_GRADE && isProven(state, answer)) {
      entries.push(makeEntry(seed, moves));
      roundTaken = state.round;
    }
    moves.push(chooseMove(state, "bot5"));
    game = playMove(game, moves.at(-1)!, dealer).game;
  }
}

const stock: string[][] = Array.from({ length: GRADES }, () => []);
for (let games = 1; stock.some((entries) => entries.length < PER_GRADE); games++) {
  sift(String(games), stock);
  const lists = JSON.stringify(stock, null, 2).replace(/(["\]])\n/g, "$1,\n");
  await Deno.writeTextFile(
    FILE,
    `/** By grade. Written by \`deno task azool:stock\`, from ${games} games. */\n` +
      `export const POSITIONS: readonly (readonly string[])[] = ${lists};\n`,
  );
  console.log(`Game ${games}: ${stock.map((entries) => entries.length).join(", ")} positions by grade`);
}
