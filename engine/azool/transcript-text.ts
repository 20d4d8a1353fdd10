/** Finding the transcripts in a text: one a line, pretty-printed, or in a JSON list. */
import { InputError, printable, quote } from "../errors.ts";
import { type Game, loadGame } from "./game.ts";
import { parseTranscript } from "./transcript.ts";

/** For one line or one transcript. The longest game, pretty-printed, takes about a tenth of this. */
export const MAX_CHARACTERS = 16_000_000;
export const LINE_BREAK = /\r\n?|\n/;

/** A transcript of a file, checked against the rules, with the line where it starts. */
export type Entry = { readonly line: number } & ({ readonly game: Game } | { readonly error: InputError });

function refusal(line: number, reason: string): Entry {
  return { line, error: new InputError("bad_record", reason) };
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
    return refusal(line, `The transcript is not valid JSON: ${printable(message.replace(/\s+/g, " "))}`);
  }
}

/** Takes a text line by line, and gives each transcript as soon as its braces close. */
export class TranscriptReader {
  private line = 0;
  /** The transcript whose closing brace has not come yet. */
  private open?: { line: number; json: string; depth: number };

  read(raw: string): Entry[] {
    this.line++;
    if (raw.length + (this.open?.json.length ?? 0) > MAX_CHARACTERS) {
      throw new InputError("too_long", "A line or a transcript has more than 16 million characters.");
    }
    // Trimming also removes byte order marks, and the no-break spaces that indent text copied from a page.
    const text = raw.trim().replace(/^(#|\/\/|```).*/s, "");
    // In a file of one transcript a line, each line stands alone.
    const entries = /^\{.*"players"/i.test(text) ? this.end() : [];
    let start = 0, quoted = false;
    for (let at = 0; at < text.length; at++) {
      const character = text[at];
      if (!this.open) {
        // The brackets and commas of a list of transcripts mean nothing here.
        if (/[\s[\],]/.test(character)) continue;
        if (character !== "{") {
          return [
            ...entries,
            refusal(this.line, `A transcript starts with "{", not with ${quote(text.slice(at))}.`),
          ];
        }
        this.open = { line: this.line, json: "", depth: 1 };
        start = at;
      } else if (character === '"') quoted = !quoted;
      else if (quoted) at += character === "\\" ? 1 : 0;
      else if (character === "{") this.open.depth++;
      else if (character === "}" && --this.open.depth === 0) {
        entries.push(entryOf(this.open.json + text.slice(start, at + 1), this.open.line));
        this.open = undefined;
      }
    }
    if (this.open) this.open.json += `${text.slice(start)}\n`;
    return entries;
  }

  end(): Entry[] {
    const { open } = this;
    this.open = undefined;
    return open ? [refusal(open.line, "The transcript is cut short: it has no closing brace.")] : [];
  }
}

/** Every transcript of a text. A bad one is an entry with an `error`. */
export function readTranscripts(text: string): Entry[] {
  const reader = new TranscriptReader();
  return [...text.split(LINE_BREAK).flatMap((line) => reader.read(line)), ...reader.end()];
}
