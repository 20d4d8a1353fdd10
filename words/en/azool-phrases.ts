/**
 * Phrases that many of Azool's messages share, written once. Each language has its own: add as many forms as your
 * grammar needs, with a plural wherever English has a bare number. A message must keep all of its arguments.
 */

const COLORS = "red {red} blue {blue} green {green} yellow {yellow} other {black}";

/** A color of tile. */
export const COLOR = `{color, select, ${COLORS}}` as const;
/** The color that a pattern line holds, where `color` is another. */
export const HELD_COLOR = `{held, select, ${COLORS}}` as const;
/** "3 red": some tiles of one color. */
export const TILES = `{count, number} ${COLOR}` as const;
export const SOURCE = "{center, select, true {the center} other {factory {factory, number}}}";
export const TARGET = "{floor, select, true {the floor} other {line {line, number}}}";
/** "3 red from factory 2 to line 4". */
export const MOVE = `${TILES} from ${SOURCE} to ${TARGET}` as const;

export const POINTS = "{points, plural, one {# point} other {# points}}";
/** The player whom a move harms: the reader, their only opponent, or someone with a name. */
export const RIVAL = "{who, select, you {you} rival {your rival} other {{name}}}";
/** What earns a bonus: a whole row or column of the wall, or all five tiles of a color. */
export const GOAL =
  `{goal, select, row {row {place, number}} column {column {place, number}} other {all five {goalColor, select, ${COLORS}}}}` as const;
