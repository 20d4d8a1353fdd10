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

export class Output {
  readonly #onTerminal = Deno.stderr.isTerminal();
  #progressShown = false;
  #progressTime = performance.now();

  /** One line on a terminal, rewritten at most ten times a second. */
  showProgress(text: string): void {
    if (performance.now() - this.#progressTime < 100 || !this.#onTerminal) return;
    this.#progressTime = performance.now();
    this.#progressShown = true;
    write(Deno.stderr, `\r${text}\x1b[K`);
  }

  clearProgress(): void {
    if (this.#progressShown) write(Deno.stderr, "\r\x1b[K");
    this.#progressShown = false;
  }

  print(line: string, stream: typeof Deno.stdout = Deno.stdout): void {
    this.clearProgress();
    write(stream, `${line}\n`);
  }

  warn(message: string): void {
    // Messages quote the input, whose control characters a terminal would obey.
    this.print(message.replace(/\p{Cc}/gu, (mark) => mark === "\t" ? " " : "\ufffd"), Deno.stderr);
  }
}
