import type { Words } from "../types.ts";

export const language: Words["language"] = {
  legend: "语言",
  unreachable: "切换语言需要联网。请联网后再试。",
};

export const manifest: Words["manifest"] = {
  description: "染色谜题、对决，还有花砖游戏 Azool。",
  daily: "每日棋盘",
  freePlay: "自由模式",
};
