/** A programmer's own bot: a module whose default export takes a state and returns a move. */
import { Console } from "node:console";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { type Move, previewMove } from "../../engine/azool/moves.ts";
import { fromWrittenMove, parseMove } from "../../engine/azool/transcript.ts";
import type { State } from "../../engine/azool/state.ts";
import { TILE_NAMES } from "../../engine/azool/tiles.ts";
import { InputError, printable } from "../../engine/errors.ts";
import { findFile } from "../input.ts";

export function isModulePath(text: string): boolean {
  return /[/\\]|\.[cm]?[jt]sx?$/i.test(text);
}

/** The color may be an index, as in the engine, or a name, as in a transcript. */
function readMove(answer: unknown): Move {
  if (answer instanceof Promise) throw new Error("It returned a promise, not a move.");
  const color = (answer as Partial<Move> | undefined)?.color;
  const named = typeof color === "number" ? { ...answer as Move, color: TILE_NAMES[color] ?? color } : answer;
  return fromWrittenMove(parseMove(named));
}

/** Sends all that is printed from now on to standard error. Returns the only way left to print a result. */
export function divertPrinting(): (line: string) => void {
  const { log } = console;
  globalThis.console = new Console(process.stderr);
  process.stdout.write = process.stderr.write.bind(process.stderr);
  return log;
}

/** Whatever the module does wrong becomes an `InputError` that names it. */
export async function loadBot(path: string): Promise<(state: State) => Move> {
  const refuse = (place: string, error: unknown): never => {
    const reason = error instanceof Error ? error.message : String(error);
    throw new InputError("bad_bot", printable(`${path}${place}: ${reason.split("\n")[0]}`));
  };
  const url = pathToFileURL(await findFile(path));
  const { default: choose } = await import(url.href).catch((error) => refuse(" can't be loaded", error));
  if (typeof choose !== "function") {
    refuse("", "Its default export must be a function from a state to a move.");
  }
  return (state) => {
    try {
      // A copy, so that a bot that changes the state it is given does not change the game.
      const move = readMove(choose(structuredClone(state)));
      previewMove(state, move);
      return move;
    } catch (error) {
      return refuse(`, in round ${state.round}`, error);
    }
  };
}
