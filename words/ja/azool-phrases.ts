/** Phrases that many of Azool's messages share. */

const COLORS = "red {赤} blue {青} green {緑} yellow {黄} other {黒}";

export const COLOR = `{color, select, ${COLORS}}`;
export const HELD_COLOR = `{held, select, ${COLORS}}`;
/** 赤3枚 */
export const TILES = `${COLOR}{count, number}枚`;
export const SOURCE = "{center, select, true {中央} other {工房{factory, number}}}";
export const TARGET = "{floor, select, true {床} other {ライン{line, number}}}";
/** 工房2の赤3枚 */
export const TAKEN = `${SOURCE}の${TILES}`;
/** 工房2の赤3枚をライン4へ */
export const MOVE = `${TAKEN}を${TARGET}へ`;

export const POINTS = "{points, number}点";
export const RIVAL = "{who, select, you {あなた} rival {相手} other {{name}}}";
export const GOAL =
  `{goal, select, row {{place, number}段目の横列} column {{place, number}列目の縦列} other {{goalColor, select, ${COLORS}}5枚}}`;
