/** Phrases that many of Azool's messages share. */

const HUES = "red {红} blue {蓝} green {绿} yellow {黄} other {黑}";

/** "红砖". */
export const COLOR = `{color, select, ${HUES}}砖`;
export const HELD_COLOR = `{held, select, ${HUES}}砖`;
/** "3 块红砖". */
export const TILES = `{count, number} 块${COLOR}`;
/** Chinese must follow it, since a factory's number brings its own space. */
export const SOURCE = "{center, select, true {中央} other {工厂 {factory, number} }}";
export const TARGET = "{floor, select, true {地板} other {第 {line, number} 行}}";
/** "从工厂 2 拿 3 块红砖放到第 4 行". */
export const MOVE = `从${SOURCE}拿 ${TILES}放到${TARGET}`;

export const POINTS = "{points, number} 分";
/** It stands between Chinese words, since a name brings its own spaces. */
export const RIVAL = "{who, select, you {你} rival {对手} other { {name} }}";
export const GOAL =
  `{goal, select, row {第 {place, number} 行} column {第 {place, number} 列} other {五块{goalColor, select, ${HUES}}砖}}`;
