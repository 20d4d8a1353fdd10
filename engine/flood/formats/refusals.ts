/** Why a text gives no board: for each reason, the error's code and its message, made of its facts. */
import { InputError } from "../../errors.ts";
import { count } from "../../words.ts";

type Values = Record<string, string | number>;

const EXPECTED: Values = {
  digits: "a digit from 0 to 9. A grid of digits has at most 10 colors",
  letters: "a single letter like the other cells",
  names: "the name of a color, such as red, green or blue",
  emoji: "a colored square like the other cells",
};

const row = (f: Values): string => `Row ${f.row}${f.line === "none" ? "" : ` (line ${f.line})`}`;
const cells = (f: Values): string => count(Number(f.cells), "cell");

// deno-fmt-ignore
const REFUSALS = {
  longText: ["too_long", (f) => `A board's text has at most ${f.most.toLocaleString("en")} characters.`],
  noCells: ["empty", () => "There is no board here: the text has no cells."],
  notABoard: ["not_a_board", (f) =>
    `${f.text} is not a board: expected a game ID, a board's link, or rows of cells.`],
  lostEmoji: ["lost_emoji", () => 'The cells are all "?". If they were emoji, save the file as UTF-8.'],
  badEncoding: ["bad_encoding", (f) => `${f.text} has an unreadable character. Save the file as UTF-8.`],
  wrongSize: ["wrong_size", (f) => `${f.text} looks like a size, but the lines below do not fit it.`],
  futureBoard: ["future_board", () => "That day's board is not out yet."],

  rowBadCell: ["bad_cells", (f) => `${row(f)} has ${f.text}, which is not ${EXPECTED[f.notation]}.`],
  rowGap: ["empty_cell", (f) => `${row(f)} has an empty cell in column ${f.column}.`],
  rowTooWide: ["too_wide", (f) =>
    `${row(f)} has ${cells(f)}, but a board is ${f.least} to ${f.most} cells wide.`],
  rowUneven: ["bad_row", (f) => `${row(f)} has ${cells(f)}, but row ${f.otherRow} has ${f.usual}.`],
  rowTooMany: ["too_tall", (f) => `${row(f)} is one too many: a board has at most ${f.most} rows.`],
  rowExtraColor: ["bad_colors", (f) =>
    `${row(f)} has ${f.text}, one color too many: a board has at most ${f.most} colors.`],
  twoStarts: ["two_starts", (f) => `Line ${f.line} has a second cell in brackets. Mark only the start.`],

  tooManyCells: ["bad_size", (f) => `There are ${cells(f)}, but the limit is ${f.size}.`],
  notSquare: ["not_square", (f) =>
    `One line of ${cells(f)} is not a square board: ${f.small} takes ${f.fewer}, and ${f.large} takes ` +
    `${f.more}. For a rectangle, put each row on its own line.`],
  roundedCells: ["rounded_cells", (f) =>
    `A spreadsheet has rounded the cells to ${f.text}. Format their column as text and enter them again.`],

  tathamSeed: ["tatham_seed", () =>
    "This is a random seed, which only Tatham's own program can turn into a board. Open it there, " +
    'choose "Game > Specific" (on the web, "Link to this puzzle by game ID") and copy that ID.'],
  badLimit: ["bad_move_limit", (f) => `The move limit after the comma is a whole number, not ${f.text}.`],
  otherGame: ["other_game", () => "This saved game of Tatham's holds no Flood board."],
  badIdField: ["bad_id", (f) =>
    `The ${f.field} of a ColorFill ID (;ColorFill;W;H;colors;start;cells;step;steps;) is a whole number, ` +
    `not ${f.text}.`],
  badIdStart: ["bad_id_start", (f) => `A ColorFill start is -1 to -5 or a cell's index, not ${f.place}.`],
  badIdCell: ["bad_id_cell", (f) => `Row ${f.row} has ${f.text}, but this ID's colors are 1 to ${f.last}.`],
} satisfies Record<string, [code: string, message: (facts: Values) => string]>;

export function refusal(reason: keyof typeof REFUSALS, facts: Values = {}): InputError {
  const [code, message] = REFUSALS[reason];
  return new InputError(code, message(facts), { reason, ...facts });
}
