/**
 * Reads the formats that state their own size. Each reader gives undefined for text that is not in its
 * format, and throws an `InputError` for text that is, but is wrong.
 */
import { quote } from "../../errors.ts";
import { checkBoard, checkShape, START_NAMES, startCell } from "../board.ts";
import { MAX_MOVES, MAX_SIDE } from "../limits.ts";
import { parseBoardPath } from "../path.ts";
import { playableBoardOf } from "../solver/par.ts";
import type { Reading } from "./reading.ts";
import { refusal } from "./refusals.ts";
import { fieldsOf } from "./row.ts";

/** The fewest colors that hold these digits. */
function colorsIn(cells: string): number {
  return Math.max(2, [..."0123456789"].findLastIndex((digit) => cells.includes(digit)) + 1);
}

function squareOf(side: number, cells: string): Reading {
  const shape = { width: side, height: side, colors: colorsIn(cells), start: 0 };
  return { board: checkBoard({ ...shape, cells, par: null }) };
}

const TATHAM_HEAD =
  /(?<![a-z\d])(\d{1,9})(?: ?[x×] ?(\d{1,9}))?((?:[cm]\d{1,9}){0,2})(?: ?: ?(?=\d)|(#)\w)/gi;
const TATHAM_BODY = /^([^\s,;&|)\]>]*)(?:(?:\s*[,;]| *\t)\s*([^\s,;&|)\]>]+))?/;

function parseTathamId(text: string): Reading | undefined {
  const heads = [...text.matchAll(TATHAM_HEAD)];
  for (const [i, { 0: head, 1: across, 2: down, 3: options, 4: seed, index }] of heads.entries()) {
    const sized = down !== undefined || options !== "",
      width = Number(across),
      height = Number(down ?? across);
    if (seed && sized) throw refusal("tathamSeed");
    // An ID ends before the next one's cells, so the text is scanned once however many candidates it has.
    const next = heads.at(i + 1), rest = text.slice(index + head.length, next && next.index + next[0].length);
    const [, cells, limit] = TATHAM_BODY.exec(rest)!.map((part) => part?.replace(/[.!?]$/, ""));
    // A time of day is not an ID, and nor is a title such as "4x4: 3 colors".
    const isId = sized
      ? cells.length >= 4 || limit || !/\p{L}/u.test(rest)
      : cells.length === width ** 2 && limit;
    if (seed || !isId) continue;
    if (limit && !/^\d+$/.test(limit)) throw refusal("badLimit", { text: quote(limit) });
    const colors = Number(/c(\d+)/i.exec(options)?.[1] ?? colorsIn(cells));
    const par = limit && Number(limit) < MAX_MOVES ? Number(limit) : null;
    return { board: checkBoard({ width, height, colors, start: 0, cells, par }) };
  }
}

/** The first position of a game that Tatham's Flood saved to a file. */
export function parseTathamSave(text: string): Reading {
  const field = (name: string): string | undefined => RegExp(`^${name} ?:\\d+:(.*)`, "m").exec(text)?.[1];
  const reading = field("GAME")?.trim() === "Flood" && parseTathamId(`${field("CPARAMS")}:${field("DESC")}`);
  if (!reading) throw refusal("otherGame");
  return reading;
}

/** The steps that an ID has already taken are left out: the board starts afresh. */
function parseColorFillId(text: string): Reading | undefined {
  const match = /colorfill;(\d.*)/.exec(text.toLowerCase().replace(/\s/g, ""));
  if (!match) return undefined;
  const fields = match[1].split(";");
  const [width, height, colors, place] = ["width", "height", "count of colors", "start"].map((field, i) => {
    if (/^-?\d{1,9}$/.test(fields[i] ?? "")) return Number(fields[i]);
    throw refusal("badIdField", { field, text: quote(fields[i] ?? "") });
  });
  if (place < -START_NAMES.length) throw refusal("badIdStart", { place });
  const start = place < 0 ? startCell(START_NAMES[-place - 1], width, height) : place;
  const shape = checkShape({ width, height, colors, start });
  const key = [..."123456789a".slice(0, colors)];
  const cells = [...fields[4] ?? ""].map((cell, i) => {
    if (key.includes(cell)) return key.indexOf(cell);
    throw refusal("badIdCell", { row: Math.floor(i / width) + 1, text: quote(cell), last: key.at(-1)! });
  });
  return { board: checkBoard({ ...shape, cells: cells.join(""), par: null }), key };
}

/** One of our own links or paths. */
function parseLink(text: string): Reading | undefined {
  const path = /\/(?:(?:level|puzzle|play|board)\/\d[^\s/]{0,40}\/|daily\/(?=\d))[^\s?#,;|)\]>]+/i.exec(text)
    ?.[0];
  if (!path) return undefined;
  const id = parseBoardPath(path.replace(/\.png$/i, ""));
  return { board: playableBoardOf(id), link: id };
}

/** A square of digits that is too long to be a row. Long lists are made of these, so they skip the grid's reader. */
export function parseDigits(cells: string): Reading | undefined {
  const side = Math.sqrt(cells.length), fits = cells.length > MAX_SIDE && side <= MAX_SIDE;
  return fits && Number.isInteger(side) && !/\D/.test(cells) ? squareOf(side, cells) : undefined;
}

/** A game ID or a link, with any words around it. */
export function parseId(text: string): Reading | undefined {
  return parseColorFillId(text) ?? parseLink(text) ?? parseTathamId(text);
}

/** A benchmark's `side<TAB>cells<TAB>moves`. The count of moves is a result, so it does not become par. */
export function parseTableLine(text: string): Reading | undefined {
  const { fields, delimited } = fieldsOf(text);
  const numbers = fields.filter((field) => /^\d{1,3}$/.test(field)).map(Number);
  const runs = fields.filter((field) => field.length >= 4 && /^\d\S*$/.test(field) && !/[-/:]/.test(field));
  if (numbers.length === 0 || runs.length !== 1) return undefined;
  const [cells] = runs;
  if (/^\d[.,]\d+e\+?\d+$/.test(cells)) throw refusal("roundedCells", { text: quote(cells) });
  const side = numbers.find((number) => number ** 2 === cells.length);
  // Anything less sure could be a row of a grid with a stray space in it.
  const sure = delimited
    ? side || cells.length > MAX_SIDE || /^\d+$/.test(fields[0])
    : fields[1] === cells && (side || (cells.length > MAX_SIDE && fields.length === 3));
  if (!sure) return undefined;
  // With no number before the cells, the side may be missing and the number a count of moves.
  const root = Math.sqrt(cells.length);
  return squareOf(side ?? (/^\d{1,3}$/.test(fields[0]) || root % 1 > 0 ? numbers[0] : root), cells);
}
