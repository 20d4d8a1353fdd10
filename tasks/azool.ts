/** `deno task azool`: replays and reviews transcripts, asks a bot for moves, and plays bots against each other. */
import { parseArgs, type ParseArgsOptionsConfig } from "node:util";
import { chooseMove } from "../engine/azool/bots/choose.ts";
import { type Bot, BOT_LIST, isBot } from "../engine/azool/bots/names.ts";
import type { Game } from "../engine/azool/game.ts";
import { toWrittenMove } from "../engine/azool/transcript.ts";
import { reviewGame } from "../engine/azool/review/analysis.ts";
import { resultOf } from "../engine/azool/scoring.ts";
import { MAX_PLAYERS, MIN_PLAYERS } from "../engine/azool/state.ts";
import { InputError, quote } from "../engine/errors.ts";
import { entriesOf } from "./azool/input.ts";
import { describeShare, playMatch } from "./azool/match.ts";
import { isModulePath, loadBot } from "./azool/module.ts";

const MATCH_GAMES = 100, MAX_GAMES = 1_000_000, MAX_MS = 60_000, MAX_NODES = 1e9;

const USAGE = `Usage: deno task azool COMMAND

  replay FILE                 a line for each transcript: its result ("-" is standard input)
  review FILE                 a line for each transcript: each move, the best found, and the points lost
  move --bot NAME [--ms N]    a line for each unfinished transcript on standard input: the bot's move
  match BOT BOT... [--games N] [--ms N | --nodes N] [--json]
                              ${MATCH_GAMES} games by default, with the seats rotated on each seed

A bot is ${BOT_LIST}. In a match it may also be the path of a module
whose default export takes a state and returns a move.
hard searches a fixed number of positions for a move. --nodes changes it, and --ms limits its time instead.`;

function misuse(reason: string): never {
  throw new InputError("usage", reason);
}

function parse<T extends ParseArgsOptionsConfig>(
  args: string[],
  options: T,
): ReturnType<typeof parseArgs<{ options: T; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    misuse((error as Error).message.split(/\.\s/)[0] + ".");
  }
}

function parseBot(name: string): Bot {
  const bot = name.trim().toLowerCase();
  return isBot(bot) ? bot : misuse(`There is no bot named ${quote(name)}.`);
}

function parseCount(text: string | undefined, flag: string, most: number): number | undefined {
  if (text === undefined) return;
  if (/^\d+$/.test(text.trim()) && Number(text) >= 1 && Number(text) <= most) return Number(text);
  misuse(`--${flag} is a whole number from 1 to ${most}, not ${quote(text)}.`);
}

/** Prints a line for each transcript. One that is refused is reported, and the rest are still answered. */
async function answerEach(path: string, answer: (game: Game) => unknown): Promise<number> {
  let count = 0;
  for await (const entry of entriesOf(path)) {
    count++;
    try {
      if ("error" in entry) throw entry.error;
      console.log(JSON.stringify(answer(entry.game)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      console.error(`Line ${entry.line}: ${error.message}`);
      Deno.exitCode = 1;
    }
  }
  return count;
}

async function answerFile(command: string, args: string[], answer: (game: Game) => unknown): Promise<void> {
  const { positionals } = parse(args, {});
  if (positionals.length !== 1) misuse(`${command} takes one file, not ${positionals.length}.`);
  if (await answerEach(positionals[0], answer) === 0) {
    throw new InputError("bad_file", "The input has no transcript.");
  }
}

async function move(args: string[]): Promise<void> {
  const { values, positionals } = parse(args, { bot: { type: "string" }, ms: { type: "string" } });
  if (positionals.length > 0) {
    misuse(`move reads standard input, and has no use for ${quote(positionals[0])}.`);
  }
  const bot = parseBot(values.bot ?? misuse("move needs --bot."));
  const ms = parseCount(values.ms, "ms", MAX_MS);
  await answerEach("-", ({ state }) => toWrittenMove(chooseMove(state, bot, { ms }), state.turn));
}

async function match(args: string[]): Promise<void> {
  const { values, positionals } = parse(args, {
    games: { type: "string" },
    ms: { type: "string" },
    nodes: { type: "string" },
    json: { type: "boolean" },
  });
  const bots = await Promise.all(
    positionals.map((name) => isModulePath(name) ? loadBot(name) : parseBot(name)),
  );
  if (bots.length < MIN_PLAYERS || bots.length > MAX_PLAYERS) {
    misuse(`A match has ${MIN_PLAYERS} to ${MAX_PLAYERS} bots, not ${bots.length}.`);
  }
  const games = parseCount(values.games, "games", MAX_GAMES) ?? MATCH_GAMES;
  const nodes = parseCount(values.nodes, "nodes", MAX_NODES);
  const ms = parseCount(values.ms, "ms", MAX_MS);
  let reported = performance.now();
  const tally = playMatch(bots, games, { ms, nodes }, (played) => {
    if (performance.now() - reported < 10_000) return;
    reported = performance.now();
    console.error(`${played} of ${games} games`);
  });
  if (values.json) return console.log(JSON.stringify(tally));
  const names = bots.map((bot, i) => typeof bot === "string" ? bot : positionals[i]);
  const width = Math.max(6, ...names.map((name) => name.length));
  names.forEach((name, i) => {
    const wins = `${tally.wins[i]} of ${games} won, ${describeShare(tally.wins[i], games)}`;
    console.log(`${name.padEnd(width)}  ${wins}, mean score ${tally.meanScores[i].toFixed(1)}`);
  });
}

const [command, ...args] = Deno.args;
try {
  if (command === "help" || Deno.args.some((arg) => arg === "--help" || arg === "-h")) console.log(USAGE);
  else if (command === "replay") await answerFile(command, args, ({ state }) => resultOf(state));
  else if (command === "review") await answerFile(command, args, (game) => reviewGame(game.record));
  else if (command === "move") await move(args);
  else if (command === "match") await match(args);
  else misuse(command === undefined ? "Name a command." : `There is no command ${quote(command)}.`);
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.code === "usage" ? `${error.message}\n\n${USAGE}` : error.message);
  Deno.exitCode = error.code === "usage" ? 2 : 1;
}
