/** What the games' commands share: their arguments, and how they report what they refuse. */
import { parseArgs, type ParseArgsOptionsConfig } from "node:util";
import { InputError, quote } from "../engine/errors.ts";

export function misuse(reason: string): never {
  throw new InputError("usage", reason);
}

export function parse<T extends ParseArgsOptionsConfig>(
  args: string[],
  options: T,
): ReturnType<typeof parseArgs<{ options: T; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    misuse((error as Error).message.split(/\.\s/)[0] + ".");
  }
}

export function parseCount(text: string | undefined, flag: string, most: number): number | undefined {
  if (text === undefined) return;
  if (/^\d+$/.test(text.trim()) && Number(text) >= 1 && Number(text) <= most) return Number(text);
  misuse(`--${flag} is a whole number from 1 to ${most}, not ${quote(text)}.`);
}

/** Prints the answer to a line of input. If the line is refused it is named, and the command goes on. */
export function answerLine(line: number, answer: () => string): void {
  try {
    console.log(answer());
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.error(`Line ${line}: ${error.message}`);
    Deno.exitCode = 1;
  }
}

/** Passes a line on to standard error when `ms` have gone by since the start or the last one, so quick work is silent. */
export function progressTeller(ms: number): (line: string) => void {
  let told = performance.now();
  return (line) => {
    if (performance.now() - told < ms) return;
    told = performance.now();
    console.error(line);
  };
}

/** Runs the command that the first argument names. Bad input exits with 1, and bad arguments with 2. */
export async function runCommand(
  usage: string,
  commands: Record<string, (args: string[]) => unknown>,
): Promise<void> {
  const [name, ...args] = Deno.args;
  try {
    if (name === "help" || Deno.args.some((arg) => arg === "--help" || arg === "-h")) console.log(usage);
    else if (Object.hasOwn(commands, name)) await commands[name](args);
    else misuse(name === undefined ? "Name a command." : `There is no command ${quote(name)}.`);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.error(error.code === "usage" ? `${error.message}\n\n${usage}` : error.message);
    Deno.exitCode = error.code === "usage" ? 2 : 1;
  }
}
