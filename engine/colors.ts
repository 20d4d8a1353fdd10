/** The colors of every game, indexed by the digit that stands for each on a flood board. */
export const COLOR_NAMES = [
  "Black",
  "Red",
  "Green",
  "Blue",
  "Yellow",
  "Cyan",
  "Orange",
  "Purple",
  "Pink",
  "White",
] as const;

/** The default palette, "Calm". Its first six stay apart under all three kinds of color blindness. */
export const COLOR_FILLS = [
  "#31313f",
  "#c6473c",
  "#55ad8c",
  "#4560cf",
  "#f8da68",
  "#b5ebf7",
  "#e58d35",
  "#743178",
  "#fca3c0",
  "#fdfdf4",
] as const;

/** What a page paints `color` with: the stylesheet's value for the player's palette, or else the default. */
export function fillOf(color: number): string {
  return `var(--color-${color},${COLOR_FILLS[color]})`;
}

/** The tone of a symbol or text that stands on `color`. */
export function inkOn(color: number): string {
  return color === 0 || color === 1 || color === 3 || color === 7 ? "#fff" : "#111";
}
