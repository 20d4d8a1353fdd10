import { COLOR_NAMES } from "../engine/colors.ts";
import { say } from "./say.ts";

type ColorKey = Lowercase<typeof COLOR_NAMES[number]>;

/** `color` is a number, or its digit in a board or a line of moves. */
export function colorName(color: number | string): string {
  return say.site.colors[COLOR_NAMES[Number(color)].toLowerCase() as ColorKey];
}
