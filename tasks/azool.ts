/** `deno task azool`: replays and reviews transcripts, asks a bot for moves, and plays bots against each other. */
import { basename } from "node:path";
import { chooseMove } from "../engine/azool/bots/choose.ts";
import { type Bot, BOT_LIST, isBot } from "../engine/azool/bots/names.ts";
import { type Game, writeTranscript } from "../engine/azool/game.ts";
import { toWrittenMove } from "../engine/azool/transcript.ts";
import { type ReviewedMove, reviewGame } from "../engine/azool/review/analysis.ts";
import { resultOf } from "../engine/azool/scoring.ts";
import { MAX_PLAYERS, MIN_PLAYERS } from "../engine/azool/state.ts";
import { InputError, quote } from "../engine/errors.ts";
import { entriesOf } from "./azool/input.ts";
import { botAtSeat, playMatch } from "./azool/match.ts";
import { divertPrinting, isModulePath, loadBot } from "./azool/module.ts";
import { answerLine, misuse, parse, parseCount, progressTeller, runCommand } from "./command.ts";
import { typedPath } from "./input.ts";
import { describeTally, MATCH_GAMES, MAX_GAMES, showProgress } from "./match.ts";

const MAX_MS = 60_000, MAX_NODES = 1e9;

const USAGE = `Usage: deno task azool COMMAND

  replay FILE                 a line for each transcript: its result ("-" is standard input)
  review FILE                 a line for each transcript: each move, the best found, the points lost and where
  move --bot NAME [--ms N]    a line for each unfinished transcript on standard input: the bot's move
  match BOT BOT... [--games N] [--ms N | --nodes N] [--json] [--save FILE]
                              ${MATCH_GAMES} games by default, with the seats rotated on each seed

A bot is ${BOT_LIST}. In a match it may also be the path of a module
whose default export takes a state and returns a move.
hard searches a fixed number of positions for a move. --nodes changes it, and --ms limits its time instead.`;

function parseBot(name: string): Bot {
  const bot = name.trim().toLowerCase();
  return isBot(bot) ? bot : misuse(`There is no bot named ${quote(name)}.`);
}

/** Prints a line for each transcript. One that is refused is reported, and the rest are still answered. */
async function answerEach(path: string, answer: (game: Game) => unknown): Promise<number> {
  let count = 0;
  for await (const entry of entriesOf(path)) {
    count++;
    answerLine(entry.line, () => {
      if ("error" in entry) throw entry.error;
      return JSON.stringify(answer(entry.game));
    });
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

function review({ record }: Game): { moves: ReviewedMove[] } {
  const tell = progressTeller(1000);
  return reviewGame(record, undefined, (done, total) => tell(`${done} of ${total} moves`));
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

/** Opens the file for `--save`, and then gives up the right to write, which a bot's module must not have. */
function openToSave(path: string | undefined): Deno.FsFile | undefined {
  try {
    return path === undefined ? path : Deno.openSync(typedPath(path), { append: true, create: true });
  } catch (error) {
    throw new InputError("bad_file", `${quote(path!)} cannot be written: ${(error as Error).message}`);
  } finally {
    Deno.permissions.revokeSync({ name: "write" });
  }
}

async function match(args: string[]): Promise<void> {
  const { values, positionals } = parse(args, {
    games: { type: "string" },
    ms: { type: "string" },
    nodes: { type: "string" },
    json: { type: "boolean" },
    save: { type: "string" },
  });
  if (positionals.length < MIN_PLAYERS || positionals.length > MAX_PLAYERS) {
    misuse(`A match has ${MIN_PLAYERS} to ${MAX_PLAYERS} bots, not ${positionals.length}.`);
  }
  const names = positionals.map((name) => isModulePath(name) ? name : parseBot(name));
  const games = parseCount(values.games, "games", MAX_GAMES) ?? MATCH_GAMES;
  const budget = {
    ms: parseCount(values.ms, "ms", MAX_MS),
    nodes: parseCount(values.nodes, "nodes", MAX_NODES),
  };
  using file = openToSave(values.save);
  const print = divertPrinting(), progress = showProgress(games);
  const bots = await Promise.all(names.map((name) => isBot(name) ? name : loadBot(name)));
  const tally = playMatch(bots, games, budget, (played, game) => {
    const seated = names.map((_, seat) => basename(names[botAtSeat(seat, played - 1, names.length)]));
    file?.writeSync(
      new TextEncoder().encode(JSON.stringify({ ...writeTranscript(game), names: seated }) + "\n"),
    );
    progress(played);
  });
  print(values.json ? JSON.stringify(tally) : describeTally(tally, names));
}

await runCommand(USAGE, {
  replay: (args) => answerFile("replay", args, ({ state }) => resultOf(state)),
  review: (args) => answerFile("review", args, review),
  move,
  match,
});
