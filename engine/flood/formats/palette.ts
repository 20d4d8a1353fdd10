/** The ways of writing a cell, and which of our colors each stands for. */
import { COLOR_NAMES } from "../../colors.ts";

/** Names are letters too, so they come first. */
export const NOTATIONS = ["digits", "emoji", "names", "letters"] as const;
export type Notation = typeof NOTATIONS[number];

/** Other names that take one of our colors, if the board has not used its own name. */
const NEAR_NAMES: Record<string, string> = {
  aqua: "cyan",
  teal: "cyan",
  turquoise: "cyan",
  lightblue: "cyan",
  skyblue: "cyan",
  darkblue: "blue",
  navy: "blue",
  lime: "green",
  lightgreen: "green",
  darkgreen: "green",
  gold: "yellow",
  violet: "purple",
  indigo: "purple",
  magenta: "pink",
  fuchsia: "pink",
  maroon: "red",
  brown: "orange",
  gray: "black",
  silver: "white",
};

/** B is blue and K is black, as in printing. */
const INITIALS: Record<string, string> = {
  k: "black",
  r: "red",
  g: "green",
  b: "blue",
  y: "yellow",
  c: "cyan",
  o: "orange",
  p: "purple",
  v: "purple",
  m: "pink",
  w: "white",
};

const EMOJI: Record<string, string> = Object.fromEntries(
  Object.entries({
    black: "⬛⚫🖤◼◾■",
    red: "🟥🔴❤",
    green: "🟩🟢💚",
    blue: "🟦🔵💙",
    yellow: "🟨🟡💛",
    cyan: "🩵",
    orange: "🟧🟠🧡",
    purple: "🟪🟣💜",
    pink: "🩷",
    white: "⬜⚪🤍◻◽□",
    brown: "🟫🟤🤎",
  }).flatMap(([name, symbols]) => [...symbols].map((symbol) => [symbol, name])),
);

const OUR_NAMES: string[] = COLOR_NAMES.map((name) => name.toLowerCase());
const NAMES = [...OUR_NAMES, ...Object.keys(NEAR_NAMES)];
const ANY_NAME = new RegExp(`(${NAMES.join("|")})`);

/** Lower case, with each color name as one word in one spelling. */
export function respell(text: string): string {
  return text.toLowerCase()
    .replace(/(light|dark|sky)[ _-](?=blue|green)/g, "$1")
    .replaceAll("grey", "gray");
}

export function isCell(text: string, notation: Notation): boolean {
  switch (notation) {
    case "digits":
      return /^(\d|10)$/.test(text);
    case "letters":
      return /^\p{L}$/u.test(text);
    case "names":
      return NAMES.includes(text);
    case "emoji":
      return Object.hasOwn(EMOJI, text);
  }
}

/** Splits cells that were written with nothing between them. */
export function splitRun(run: string, notation: Notation): string[] {
  if (notation !== "names") return [...run];
  const pieces = run.split(ANY_NAME).filter((piece) => piece !== "");
  // One name inside a longer word, as in "colored", is chance.
  return pieces.filter((piece) => NAMES.includes(piece)).length > 1 ? pieces : [run];
}

/** Whether letters look chosen to stand for colors: initials, the first ten, or a stretch of the alphabet. */
export function isAlphabet(letters: Iterable<string>): boolean {
  const sorted = [...new Set(letters)].sort();
  return sorted.every((letter) => Object.hasOwn(INITIALS, letter)) ||
    sorted.every((letter) => letter <= "j") ||
    sorted.every((letter, i) => letter.charCodeAt(0) === sorted[0].charCodeAt(0) + i);
}

/**
 * The symbol that stands for each of our colors, given at most ten different ones. No two share a color, so
 * a wrong guess at what a letter means changes the board's look but never the puzzle.
 */
export function assignColors(symbols: Iterable<string>, notation: Notation): (string | undefined)[] {
  const sorted = [...symbols].sort();
  const initials = sorted.every((symbol) => Object.hasOwn(INITIALS, symbol));
  if (notation === "letters" && !initials) return sorted;
  const nameOf = (symbol: string): string => INITIALS[symbol] ?? EMOJI[symbol] ?? symbol;
  const key: (string | undefined)[] = [];
  const choices = [
    (symbol: string) => notation === "digits" ? Number(symbol) % 10 : OUR_NAMES.indexOf(nameOf(symbol)),
    (symbol: string) => OUR_NAMES.indexOf(NEAR_NAMES[nameOf(symbol)]),
    () => OUR_NAMES.findIndex((_, color) => key[color] === undefined),
  ];
  for (const choose of choices) {
    for (const symbol of sorted) {
      const color = choose(symbol);
      if (color >= 0 && key[color] === undefined && !key.includes(symbol)) key[color] = symbol;
    }
  }
  return Array.from(key);
}

/** A few words can make a square or a rectangle too, but they use too many letters for their length. */
export function isProse(cells: string[], notation: Notation): boolean {
  const kinds = new Set(cells).size;
  return notation === "letters" && !isAlphabet(cells) && kinds > 2 && cells.length < 2.5 * kinds;
}
