import type { Words } from "../types.ts";

export const floodStats: Words["floodStats"] = {
  table: "ボード別のゲーム",
  board: "ボード",
  columns: { games: "回数", wins: "クリア", average: "平均", best: "ベスト" },
  grade: "ランク<figure>{grade, number}</figure>/{last, number}",

  trend: "目標との手数の差",
  average:
    "平均すると、{side, select, over {目標より{moves, number}手多め} under {目標より{moves, number}手少なめ} other {目標ぴったり}}です。",
  lately:
    "最近は{side, select, over {目標より{moves, number}手多め} under {目標より{moves, number}手少なめ} other {目標ぴったり}}、その前は{sideBefore, select, over {目標より{movesBefore, number}手多め} under {目標より{movesBefore, number}手少なめ} other {目標ぴったり}}でした。",
  bar:
    "{side, select, over {目標より{moves, number}手多め} under {目標より{moves, number}手少なめ} other {目標ぴったり}}",
  legend: {
    win: "棒1本が、最近のアシストなしのクリア1回です。低いほど好成績。",
    day: "棒1本が、アシストなしでクリアした1日です。低いほど好成績。",
  },

  settings:
    "{colors, number}色、{start, select, tl {左上} tr {右上} bl {左下} br {右下} c {中央} other {マス{cell, number}}}",
  puzzles: "ランク{grade, number}のパズル",
  daily: "デイリー",
  line: "{moves, number}手、目標{target, number}手",
};
