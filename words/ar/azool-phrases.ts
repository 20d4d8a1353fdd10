/** Phrases that many of Azool's messages share. Counted ones follow a verb or a preposition. */
import { nPoints } from "./phrases.ts";

const COLORS = "red {الأحمر} blue {الأزرق} green {الأخضر} yellow {الأصفر} other {الأسود}";
const FEMININE = "{color, select, red {حمراء} blue {زرقاء} green {خضراء} yellow {صفراء} other {سوداء}}";
const DUAL = "{color, select, red {حمراوين} blue {زرقاوين} green {خضراوين} yellow {صفراوين} other {سوداوين}}";

export const COLOR = `{color, select, ${COLORS}}`;
export const HELD_COLOR = `{held, select, ${COLORS}}`;
export const TILES =
  `{count, plural, zero {# بلاطة ${FEMININE}} one {بلاطة ${FEMININE}} two {بلاطتين ${DUAL}} few {# بلاطات ${FEMININE}} many {# بلاطة ${FEMININE}} other {# بلاطة ${FEMININE}}}`;
export const SOURCE = "{center, select, true {الوسط} other {المصنع {factory, number}}}";
export const TARGET = "{floor, select, true {الأرضية} other {السطر {line, number}}}";
/** It starts with a verbal noun, so it can stand anywhere in a sentence. */
export const MOVE = `نقل ${TILES} من ${SOURCE} إلى ${TARGET}`;
export const POINTS = nPoints("points");
export const GOAL =
  `{goal, select, row {الصف {place, number}} column {العمود {place, number}} other {بلاطات {goalColor, select, ${COLORS}} الخمس}}`;

/** A verb or a preposition, and the player whom a move harms. The reader is a suffix on it. */
export function onRival(word: string): string {
  return `{who, select, you {${word}ك} rival {${word} خصمك} other {${word} {name}}}`;
}
