import type { Words } from "../types.ts";

export const boards: Words["boards"] = {
  level: "レベル{level, number}",
  puzzle: "ランク{grade, number}のパズル",
  daily: "デイリー {date}",
  play: "フリープレイ {size}",
  custom: "カスタムボード {size}",
  starts: { tl: "左上", tr: "右上", bl: "左下", br: "右下", c: "中央" },
};
