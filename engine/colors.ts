/** The colors of both games, indexed by the digit that stands for each on a flood board. */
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

/** Chosen to stay apart under the common kinds of color blindness. */
export const COLOR_FILLS = [
  "#111111",
  "#c81e0a",
  "#2aa876",
  "#1a35e0",
  "#ffe119",
  "#8cecff",
  "#ff8a1f",
  "#6b2077",
  "#f078d2",
  "#ffffff",
] as const;

/** What a page paints `color` with: the stylesheet's value for the player's palette, or else the default. */
export function fillOf(color: number): string {
  return `var(--color-${color},${COLOR_FILLS[color]})`;
}

/** The tone of a symbol or text that stands on `color`. */
export function inkOn(color: number): string {
  return color === 0 || color === 1 || color === 3 || color === 7 ? "#fff" : "#111";
}
