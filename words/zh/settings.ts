import type { Words } from "../types.ts";

export const settings: Words["settings"] = {
  description: "主题、颜色、符号、音效和按键。",
  needScripts: "其他设置需要 JavaScript。",
  theme: "主题",
  themes: { system: "自动", light: "浅色", dark: "深色" },
  palette: "配色",
  palettes: { calm: "沉静", bold: "鲜艳", soft: "柔和", redGreen: "色盲友好" },
  symbols: "在染色棋盘上显示符号",
  symbolsWhen: { many: "至少 7 色", always: "总是", never: "从不" },
  sounds: "音效",
  vibration: "振动",
  shortcuts: "快捷键",
};
