/** Cuts lines into cells, whatever separates them. */
import { isCell, type Notation, respell, splitRun } from "./palette.ts";
import type { Line } from "./text.ts";

export interface Fields {
  /** What stands between the separators, from the first that is not empty to the last. */
  fields: string[];
  /** Whether more than spaces separates them. */
  delimited: boolean;
  /** How many empty cells of a spreadsheet come first. */
  indent: number;
}

export interface Row extends Line, Fields {
  cells: string[];
}

/** Only the strongest separator counts, so that the comma of `1,0;2,0` stays a decimal comma. */
const DELIMITERS = [/[|│┃║]/, /;/, /\t/, /[,、]/];
/** As spreadsheets and NumPy write one. */
const WHOLE_NUMBER = /^(\d+)(?:[.,]0*)?(?:e\+00)?$/;
const PADDING = /[\s,;、|│┃║]/;

export function fieldsOf(text: string): Fields {
  const line = respell(text).replace(/^[ >]+|[[\](){}]/g, " ");
  let start = 0, end = line.length;
  while (start < end && PADDING.test(line[start])) start++;
  while (start < end && PADDING.test(line[end - 1])) end--;
  const core = line.slice(start, end).replace(/\s+/g, (gap) => gap.replace(/[^\t]/g, "") || " ")
    .replace(/\s?([,;])\s?/g, "$1");
  const delimiter = DELIMITERS.find((mark) => mark.test(core));
  const fields = core.split(delimiter ?? " ").map((field) => field.trim().replace(WHOLE_NUMBER, "$1"));
  const indent = line.slice(0, start).replace(/[^,;]/g, "").length;
  return { fields, delimited: delimiter !== undefined, indent };
}

/** How much of a line shows its notation. */
const SAMPLE = 48;

/** The notation that most of the lines are in. */
function notationOf(lines: Fields[]): Notation {
  const votes = (notation: Notation): number =>
    lines.reduce((sum, { fields }, i) => {
      const cells = fields.slice(0, SAMPLE).flatMap((field) => splitRun(field.slice(0, SAMPLE), notation));
      const share = cells.filter((cell) => isCell(cell, notation)).length / (cells.length || 1);
      // Titles come first and are made of letters, so later lines count for more.
      return sum + (cells.length > 1 ? share * (i + 1) ** 2 : 0);
    }, 0);
  const [digits, emoji, names, letters] = (["digits", "emoji", "names", "letters"] as const).map(votes);
  // Names are letters too, so letters win only where the others are rare.
  const best = Math.max(digits, emoji, names, letters / 2);
  return best === digits ? "digits" : best === emoji ? "emoji" : best === names ? "names" : "letters";
}

export function rowsOf(lines: Line[]): { rows: Row[]; notation: Notation } {
  const split = lines.map((line) => ({ ...line, ...fieldsOf(line.text) }));
  const notation = notationOf(split);
  const isSpaced = ({ fields }: Fields): boolean => fields.length > 1 && fields.every((f) => f.length <= 2);
  const spaced = split.filter(isSpaced).length * 2 >= split.length;
  const rows = split.map((line) => {
    // Among separate cells `10` is a number to refuse. In `0110 10` the space is a stray one.
    const separate = line.fields.length > 1 && notation !== "emoji" && (line.delimited || spaced);
    const fields = line.fields.filter((field) => field !== "");
    const cells = fields.flatMap((field) => {
      const words = field.split(" ");
      if (!separate) return words.flatMap((word) => splitRun(word, notation));
      return words.every((word) => isCell(word, notation)) ? words : [field];
    });
    return { ...line, cells };
  });
  return { rows, notation };
}

/** The number of cells that most rows have. */
export function usualWidth(rows: Row[]): number {
  const groups = [...Map.groupBy(rows, (row) => row.cells.length)];
  return groups.reduce((most, group) => group[1].length > most[1].length ? group : most)[0];
}
