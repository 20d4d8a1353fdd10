/** Writes to a terminal or a pipe, with a line of progress that the other lines push aside. */

export function causeOf(error: unknown): string {
  return (error as Error).message.replace(/ \(os error.*/s, "");
}

function write(stream: typeof Deno.stdout, text: string): void {
  for (let bytes = new TextEncoder().encode(text); bytes.length > 0;) {
    try {
      bytes = bytes.subarray(stream.writeSync(bytes));
    } catch (error) {
      // The reader has seen enough, as with `| head`.
      if (error instanceof Deno.errors.BrokenPipe) Deno.exit();
      console.error(`Cannot write: ${causeOf(error)}.`);
      Deno.exit(1);
    }
  }
}

const ON_TERMINAL = Deno.stderr.isTerminal();
let progressShown = false;
let progressTime = performance.now();

/** One line on a terminal, rewritten at most ten times a second. */
export function showProgress(text: string): void {
  if (performance.now() - progressTime < 100 || !ON_TERMINAL) return;
  progressTime = performance.now();
  progressShown = true;
  write(Deno.stderr, `\r${text}\x1b[K`);
}

export function clearProgress(): void {
  if (progressShown) write(Deno.stderr, "\r\x1b[K");
  progressShown = false;
}

export function print(stream: typeof Deno.stdout, line: string): void {
  clearProgress();
  write(stream, `${line}\n`);
}

export function warn(message: string): void {
  // Messages quote the input, whose control characters a terminal would obey.
  print(Deno.stderr, message.replace(/\p{Cc}/gu, (mark) => mark === "\t" ? " " : "\ufffd"));
}
