import type { Words } from "../types.ts";

export const boards: Words["boards"] = {
  level: "第 {level, number} 关",
  puzzle: "难度 {grade, number} 谜题",
  daily: "每日棋盘 {date}",
  play: "自由模式 {size}",
  custom: "自定义棋盘 {size}",
  starts: { tl: "左上", tr: "右上", bl: "左下", br: "右下", c: "中央" },
};
