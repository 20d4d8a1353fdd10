/** `deno task duel`: solves Duel positions, and plays bots against each other. */
import { type Bot, isBot } from "../engine/duel/bot-names.ts";
import { replay } from "../engine/duel/game.ts";
import { Solver } from "../engine/duel/solver/solver.ts";
import { InputError, quote } from "../engine/errors.ts";
import { answerLine, misuse, parse, parseCount, runCommand } from "./command.ts";
import { playMatch } from "./duel/match.ts";
import { openInput, readLines } from "./input.ts";
import { describeTally, MATCH_GAMES, MAX_GAMES, showProgress } from "./match.ts";

/** Far more than a board and the longest game. */
const LONGEST_LINE = 1000;

const USAGE = `Usage: deno task duel COMMAND

  solve [FILE]    for each line of "cells" or "cells moves", in FILE or on standard input: the margin
                  for seat 0 with perfect play, a tab, and a best color for the seat to move
  match BOT BOT [--games N] [--json]
                  ${MATCH_GAMES} games by default, on fair boards, each played from both seats

The bots are bot1 to bot5.`;

function answer(line: string, solver: Solver): string {
  if (line.length > LONGEST_LINE) {
    throw new InputError("bad_line", `A line has at most ${LONGEST_LINE} characters.`);
  }
  const [cells, moves = "", extra] = line.trim().split(/\s+/);
  if (extra !== undefined) {
    throw new InputError(
      "bad_line",
      `A line has cells and moves, but this one goes on with ${quote(extra)}.`,
    );
  }
  const { margin, best } = solver.solve(replay(cells, moves));
  return `${margin}\t${best ?? "-"}`;
}

async function solve(args: string[]): Promise<void> {
  const { positionals } = parse(args, {});
  if (positionals.length > 1) misuse(`solve takes one file, not ${positionals.length}.`);
  const solver = new Solver();
  let number = 0;
  for await (const lines of readLines(await openInput(positionals[0] ?? "-"), /\r\n?|\n/, LONGEST_LINE)) {
    for (const line of lines) {
      number++;
      if (line.trim() !== "") answerLine(number, () => answer(line, solver));
    }
  }
}

function parseBot(name: string): Bot {
  const bot = name.trim().toLowerCase();
  return isBot(bot) ? bot : misuse(`There is no bot named ${quote(name)}.`);
}

function match(args: string[]): void {
  const { values, positionals } = parse(args, { games: { type: "string" }, json: { type: "boolean" } });
  const bots = positionals.map(parseBot);
  if (bots.length !== 2) misuse(`A match has 2 bots, not ${bots.length}.`);
  const games = parseCount(values.games, "games", MAX_GAMES) ?? MATCH_GAMES;
  const tally = playMatch(bots, games, showProgress(games));
  if (values.json) console.log(JSON.stringify(tally));
  else {console.log(
      `${describeTally(tally, bots)}\nDraws: ${tally.draws}, each counted as half a win for both.`,
    );}
}

await runCommand(USAGE, { solve, match });
