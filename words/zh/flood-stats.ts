import type { Words } from "../types.ts";

export const floodStats: Words["floodStats"] = {
  table: "各棋盘的对局",
  board: "棋盘",
  columns: { games: "局数", wins: "胜局", average: "平均", best: "最佳" },
  grade: "难度 <figure>{grade, number}</figure> 级，共 {last, number} 级",

  trend: "超出目标的步数",
  average:
    "平均{side, select, over {比目标多 {moves, number} 步} under {比目标少 {moves, number} 步} other {与目标持平}}。",
  lately:
    "最近{side, select, over {比目标多 {moves, number} 步} under {比目标少 {moves, number} 步} other {与目标持平}}；之前{sideBefore, select, over {比目标多 {movesBefore, number} 步} under {比目标少 {movesBefore, number} 步} other {与目标持平}}。",
  bar:
    "{side, select, over {比目标多 {moves, number} 步} under {比目标少 {moves, number} 步} other {与目标持平}}",
  legend: {
    win: "每根柱子是最近没用辅助赢下的一局。越低越好。",
    day: "每根柱子是没用辅助获胜的一天。越低越好。",
  },

  settings:
    "{colors, number} 色，{start, select, tl {左上} tr {右上} bl {左下} br {右下} c {中央} other {{cell, number} 号格}}",
  puzzles: "难度 {grade, number} 谜题",
  daily: "每日棋盘",
  line: "{moves, number} 步，目标 {target, number} 步",
};
