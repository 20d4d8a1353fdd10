import type { Words } from "../types.ts";

export const settings: Words["settings"] = {
  description: "テーマ、色、マーク、サウンド、キー操作。",
  needScripts: "ほかの設定にはJavaScriptが必要です。",
  theme: "テーマ",
  themes: { system: "自動", light: "ライト", dark: "ダーク" },
  palette: "パレット",
  palettes: { calm: "おだやか", bold: "あざやか", soft: "パステル", redGreen: "色覚対応" },
  symbols: "ぬりつぶしボードのマーク",
  symbolsWhen: { many: "7色以上", always: "いつも", never: "なし" },
  sounds: "サウンド",
  vibration: "振動",
  shortcuts: "ショートカットキー",
};
