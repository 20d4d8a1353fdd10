/** The ways of writing a cell, and which of our colors each stands for. */

/** Names are letters too, so they come first. */
export const NOTATIONS = ["digits", "emoji", "names", "letters"] as const;
export type Notation = typeof NOTATIONS[number];

/** Our colors, in order. A `near` symbol takes a color only if the board has none of that color's `own`. */
const COLORS = [
  { own: "0 10 k black ⬛ ⚫ 🖤 ◼ ◾ ■", near: "gray" },
  { own: "1 r red 🟥 🔴 ❤", near: "maroon" },
  { own: "2 g green 🟩 🟢 💚", near: "lime lightgreen darkgreen" },
  { own: "3 b blue 🟦 🔵 💙", near: "darkblue navy" },
  { own: "4 y yellow 🟨 🟡 💛", near: "gold" },
  { own: "5 c cyan 🩵", near: "aqua teal turquoise lightblue skyblue" },
  { own: "6 o orange 🟧 🟠 🧡", near: "brown 🟫 🟤 🤎" },
  { own: "7 p v purple 🟪 🟣 💜", near: "violet indigo" },
  { own: "8 m pink 🩷", near: "magenta fuchsia" },
  { own: "9 w white ⬜ ⚪ 🤍 ◻ ◽ □", near: "silver" },
].map(({ own, near }) => ({ own: own.split(" "), near: near.split(" ") }));

const SYMBOLS = COLORS.flatMap(({ own, near }) => [...own, ...near]);
const NAMES = SYMBOLS.filter((symbol) => /[a-z]{2}/.test(symbol));
const ANY_NAME = RegExp(`(${NAMES.join("|")})`);

const CELL: Record<Notation, RegExp> = {
  digits: /^(\d|10)$/,
  emoji: RegExp(`^(${SYMBOLS.filter((symbol) => /\W/.test(symbol)).join("|")})$`),
  names: RegExp(`^${ANY_NAME.source}$`),
  letters: /^\p{L}$/u,
};

export function isCell(text: string, notation: Notation): boolean {
  return CELL[notation].test(text);
}

/** Lower case, with each color name as one word in one spelling. */
export function respell(text: string): string {
  return text.toLowerCase().replace(/(light|dark|sky)[ _-](?=blue|green)/g, "$1").replaceAll("grey", "gray");
}

/** Splits cells that were written with nothing between them. */
export function splitRun(run: string, notation: Notation): string[] {
  if (notation !== "names") return [...run];
  const pieces = run.split(ANY_NAME).filter((piece) => piece !== "");
  // One name inside a longer word, as in "colored", is chance.
  return pieces.filter((piece) => NAMES.includes(piece)).length > 1 ? pieces : [run];
}

const areInitials = (letters: string[]): boolean => letters.every((letter) => SYMBOLS.includes(letter));

/** Whether letters look chosen to stand for colors: initials, the first ten, or a stretch of the alphabet. */
export function isAlphabet(letters: string[]): boolean {
  const sorted = [...new Set(letters)].sort();
  return areInitials(sorted) || sorted.every((letter) => letter <= "j") ||
    sorted.every((letter, i) => letter.charCodeAt(0) === sorted[0].charCodeAt(0) + i);
}

/** A few words can make a square or a rectangle too, but they use too many letters for their length. */
export function isProse(cells: string[], notation: Notation): boolean {
  const kinds = new Set(cells).size;
  return notation === "letters" && !isAlphabet(cells) && kinds > 2 && cells.length < 2.5 * kinds;
}

/**
 * The symbol that stands for each of our colors, given at most ten different ones. No two share a color, so
 * a wrong guess at what a letter means changes the board's look but never the puzzle.
 */
export function assignColors(symbols: Iterable<string>, notation: Notation): (string | undefined)[] {
  const sorted = [...symbols].sort(), key: (string | undefined)[] = [];
  if (notation === "letters" && !areInitials(sorted)) return sorted;
  for (const claim of ["own", "near", "any"] as const) {
    for (const symbol of sorted.filter((symbol) => !key.includes(symbol))) {
      const free = COLORS.findIndex((color, i) =>
        !key[i] && (claim === "any" || color[claim].includes(symbol))
      );
      if (free >= 0) key[free] = symbol;
    }
  }
  return Array.from(key);
}
