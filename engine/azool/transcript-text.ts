/** Finding game records in a file as people save it: one a line, pretty-printed, or in a JSON list. */
import { InputError, printable, quote } from "../errors.ts";
import { type Game, loadGame } from "./game.ts";
import { parseTranscript } from "./transcript.ts";

/** For one line or one record. The longest game, pretty-printed, takes about a tenth of this. */
const MAX_CHARACTERS = 16_000_000;

/** A record of a file, checked against the rules, with the line where it starts. */
export type Entry = { readonly line: number } & ({ readonly game: Game } | { readonly error: InputError });

/** A record whose closing brace has not come yet. */
interface Open {
  readonly line: number;
  readonly indent: number;
  /** Whether its opening brace ends a line. */
  readonly hanging: boolean;
  /** Only added to until the record closes: reading it would copy it for every line. */
  text: string;
  depth: number;
  /** Whether any of its lines stood further in than its first. */
  indented: boolean;
}

function refusal(line: number, reason: string): Entry {
  return { line, error: new InputError("bad_record", reason) };
}

function cutShort({ line }: Open): Entry {
  return refusal(line, "The record is cut short: it has no closing brace.");
}

/** Adds `line` from `start` up to the record's closing brace, if it has it, and returns where it stopped. */
function extend(open: Open, line: string, start: number): number {
  let at = start, quoted = false;
  do {
    const character = line[at++];
    if (character === '"') quoted = !quoted;
    else if (quoted) at += character === "\\" ? 1 : 0;
    else if (character === "{") open.depth++;
    else if (character === "}") open.depth--;
  } while (open.depth > 0 && at < line.length);
  open.text += line.slice(start, at);
  return at;
}

/** Whether a line can't be part of the open record, which must then have been cut short. */
function startsAnother(open: Open, line: string, indent: number): boolean {
  if (!line.startsWith("{")) return false;
  if (/"players"\s*:/i.test(line)) return true;
  return indent <= open.indent && (open.indented || (line === "{" && !open.hanging));
}

function syntaxRefusal({ line, text }: Open, error: SyntaxError): Entry {
  // Only some engines and some faults give a position.
  const position = Number(/position (\d+)/.exec(error.message)?.[1] ?? NaN);
  if (Number.isNaN(position)) {
    const detail = error.message.replace(/ is not valid JSON$/, "").replace(/\s+/g, " ");
    return refusal(line, `The record is not valid JSON: ${printable(detail)}`);
  }
  const faultLine = line + text.slice(0, position).split("\n").length - 1;
  const found = quote(text.slice(position).split("\n")[0]);
  return refusal(line, `The record is not valid JSON at ${found} on line ${faultLine}.`);
}

function check(value: unknown, line: number): Entry {
  try {
    return { line, game: loadGame(parseTranscript(value)) };
  } catch (error) {
    if (error instanceof InputError) return { line, error };
    throw error;
  }
}

/** Takes text in pieces of any size, and gives each record as soon as its last line ends. */
export class TranscriptReader {
  private rest = "";
  private afterReturn = false;
  private line = 0;
  private open: Open | null = null;
  /** A record with a stray closing brace ends early. What is left of it is passed over, by its indent. */
  private broken: Open | null = null;

  push(text: string): Entry[] {
    if (text === "") return [];
    const lines = (this.afterReturn ? text.replace(/^\n/, "") : text).split(/\r\n?|\n/);
    this.afterReturn = text.endsWith("\r");
    lines[0] = this.rest + lines[0];
    this.rest = lines.pop()!;
    if (this.rest.length + (this.open?.text.length ?? 0) > MAX_CHARACTERS) {
      throw new InputError("too_long", "A line or a record has more than 16 million characters.");
    }
    return lines.flatMap((line) => this.readLine(line));
  }

  end(): Entry[] {
    const entries = this.readLine(this.rest);
    return this.open ? [...entries, cutShort(this.open)] : entries;
  }

  private readLine(raw: string): Entry[] {
    this.line++;
    // Trimming also removes byte order marks, and the no-break spaces that indent text copied from a page.
    const text = raw.trim(), indent = raw.replace(/^\ufeff/, "").search(/\S/);
    if (text === "" || /^(#|\/\/|```)/.test(text)) {
      if (this.open) this.open.text += "\n";
      return [];
    }
    if (this.broken?.indented && (indent > this.broken.indent || text.startsWith("}"))) return [];
    this.broken = null;
    const entries: Entry[] = [];
    if (this.open) {
      if (startsAnother(this.open, text, indent)) {
        entries.push(cutShort(this.open));
        this.open = null;
      } else this.open.indented ||= indent > this.open.indent;
    }
    for (let at = 0; at < text.length;) {
      if (!this.open) {
        // The brackets and commas of a list of records mean nothing here.
        while (at < text.length && /[\s[\],]/.test(text[at])) at++;
        if (at === text.length) break;
        if (text[at] !== "{") {
          entries.push(refusal(this.line, `A record starts with "{", not with ${quote(text.slice(at))}.`));
          break;
        }
        const hanging = at === text.length - 1;
        this.open = { line: this.line, indent, hanging, text: "", depth: 0, indented: false };
      }
      const open = this.open;
      at = extend(open, text, at);
      if (open.depth > 0) break;
      this.open = null;
      try {
        entries.push(check(JSON.parse(open.text), open.line));
      } catch (error) {
        if (!(error instanceof SyntaxError)) throw error;
        entries.push(syntaxRefusal(open, error));
        this.broken = open;
        break;
      }
    }
    if (this.open) this.open.text += "\n";
    return entries;
  }
}

/** Every record of a file. A bad one is an entry with an `error`, and the others are still read. */
export function readTranscripts(text: string): Entry[] {
  const reader = new TranscriptReader();
  return [...reader.push(text), ...reader.end()];
}
