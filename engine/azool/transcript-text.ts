/** Finding the transcripts in a text: one a line, pretty-printed, or in a JSON list. */
import { type Facts, InputError, printable, quote } from "../errors.ts";
import { type Game, loadGame } from "./game.ts";
import { parseTranscript } from "./transcript.ts";

/**
 * For one transcript, without its indentation. The longest game takes under half of this. Parsed, any JSON of this
 * length fits in a heap of 256 MB.
 */
const MAX_CHARACTERS = 4_000_000;
/** So many bad transcripts in a row show that the text is something else. */
const MAX_ERRORS = 100;
/** A line is read in pieces of about this length, so that it may be of any length. */
const PIECE = 65_536;

/** A transcript of a file, checked against the rules, with the line where it starts. */
export type Entry = { readonly line: number } & ({ readonly game: Game } | { readonly error: InputError });

function refusal(line: number, message: string, facts: Facts): Entry {
  return { line, error: new InputError("bad_record", message, facts) };
}

function entryOf(json: string, line: number): Entry {
  try {
    return { line, game: loadGame(parseTranscript(JSON.parse(json))) };
  } catch (error) {
    if (error instanceof InputError) return { line, error };
    if (!(error instanceof SyntaxError)) throw error;
    // The parser counts lines from the opening brace.
    const message = error.message.replace(
      / at position \d+ \(line (\d+).*/,
      (_, n) => ` on line ${line + +n - 1}`,
    );
    return refusal(line, `The transcript is not valid JSON: ${printable(message.replace(/\s+/g, " "))}`, {
      reason: "badJson",
    });
  }
}

/** Takes a text in chunks, and gives each transcript at the end of the line or piece in which its braces close. */
export class TranscriptReader {
  private line = 1;
  /** What has arrived of this line, and is not read yet. */
  private rest = "";
  private afterReturn = false;
  /** Where the last piece of this line ended, if it had one. */
  private within?: "json" | "string" | "escape" | "skipped";
  /** The transcript whose closing brace has not come yet. */
  private open?: { line: number; parts: string[]; length: number; depth: number };
  private errors = 0;

  /** Whether it has given up, and takes no more. */
  get stopped(): boolean {
    return this.errors >= MAX_ERRORS;
  }

  read(chunk: string): Generator<Entry> {
    return this.counted(this.readChunk(chunk));
  }

  *end(): Generator<Entry> {
    yield* this.read("\n");
    yield* this.counted(this.cutShort());
  }

  private *counted(entries: Iterable<Entry>): Generator<Entry> {
    for (const entry of this.stopped ? [] : entries) {
      yield entry;
      this.errors = "error" in entry ? this.errors + 1 : 0;
      if (!this.stopped) continue;
      const error = new InputError("too_many_errors", `Stopped after ${MAX_ERRORS} errors in a row.`, {
        reason: "tooManyErrors",
        most: MAX_ERRORS,
      });
      return yield { line: entry.line, error };
    }
  }

  private *readChunk(chunk: string): Generator<Entry> {
    const lines = (this.afterReturn ? chunk.replace(/^\n/, "") : chunk).split(/\r\n?|\n/);
    if (chunk !== "") this.afterReturn = chunk.endsWith("\r");
    for (const [i, text] of lines.entries()) {
      const ends = i < lines.length - 1, piece = this.rest + text;
      this.rest = ends || piece.length >= PIECE ? "" : piece;
      if (ends || piece.length >= PIECE) yield* this.readPiece(ends ? `${piece.trimEnd()}\n` : piece);
      if (ends) [this.line, this.within] = [this.line + 1, undefined];
    }
  }

  private *readPiece(piece: string): Generator<Entry> {
    // Trimming also removes byte order marks, and the no-break spaces that indent text copied from a page.
    const text = this.within ? piece : piece.replace(/^[^\S\n]+/, "");
    if (!this.within && /^(#|\/\/|```)/.test(text)) {
      this.within = "skipped";
      return this.keep("\n");
    }
    // In a file of one transcript a line, each line stands alone.
    if (!this.within && /^\{.*"players"/i.test(text)) yield* this.cutShort();
    this.within ??= "json";
    let start = 0;
    for (let at = 0; at < text.length && this.within !== "skipped"; at++) {
      const character = text[at];
      if (this.within === "escape") this.within = "string";
      else if (this.within === "string") {
        this.within = character === "\\" ? "escape" : character === '"' ? "json" : "string";
      } else if (this.open) {
        if (character === '"') this.within = "string";
        else if (character === "{") this.open.depth++;
        else if (character === "}" && --this.open.depth === 0) {
          this.keep(text.slice(start, at + 1));
          const { parts, line } = this.open;
          this.open = undefined;
          yield entryOf(parts.join(""), line);
        }
      } else if (character === "{") {
        this.open = { line: this.line, parts: [], length: 0, depth: 1 };
        start = at;
      } else if (!/[\s[\],]/.test(character)) {
        // The brackets and commas of a list of transcripts mean nothing here, but anything else is a fault.
        this.within = "skipped";
        yield refusal(this.line, `A transcript starts with "{", not with ${quote(text.slice(at).trim())}.`, {
          reason: "noBrace",
          text: quote(text.slice(at).trim()),
        });
      }
    }
    if (this.within !== "skipped") this.keep(text.slice(start));
  }

  private keep(part: string): void {
    if (!this.open) return;
    this.open.parts.push(part);
    if ((this.open.length += part.length) <= MAX_CHARACTERS) return;
    const cause = `The transcript that starts on line ${this.open.line} has more than 4 million characters.`;
    throw new InputError("too_long", cause, { reason: "longTranscript", line: this.open.line });
  }

  private *cutShort(): Generator<Entry> {
    const { open } = this;
    this.open = undefined;
    if (open) {
      yield refusal(open.line, "The transcript is cut short: it has no closing brace.", {
        reason: "cutTranscript",
      });
    }
  }
}

/** Every transcript of a text. A bad one is an entry with an `error`. */
export function readTranscripts(text: string): Entry[] {
  const reader = new TranscriptReader();
  return [...reader.read(text), ...reader.end()];
}
