import type { Words } from "../types.ts";

export const language: Words["language"] = {
  legend: "言語",
  unreachable: "言語を変えるにはネット接続が必要です。オンラインのときに、もう一度ためしてください。",
};

export const manifest: Words["manifest"] = {
  description: "ぬりつぶしパズル、デュエル、そしてタイルを取り合うゲームAzool。",
  daily: "デイリーボード",
  freePlay: "フリープレイ",
};
