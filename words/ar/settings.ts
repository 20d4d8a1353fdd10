import type { Words } from "../types.ts";

export const settings: Words["settings"] = {
  description: "المظهر والألوان والرموز والأصوات والمفاتيح.",
  needScripts: "تحتاج بقية الإعدادات إلى JavaScript.",
  theme: "المظهر",
  themes: { system: "تلقائي", light: "فاتح", dark: "داكن" },
  palette: "طقم الألوان",
  palettes: { calm: "هادئ", bold: "زاهٍ", soft: "ناعم", redGreen: "عمى الألوان" },
  symbols: "الرموز على لوحات الفيضان",
  symbolsWhen: { many: "مع 7 ألوان أو أكثر", always: "دائمًا", never: "أبدًا" },
  sounds: "الأصوات",
  vibration: "الاهتزاز",
  shortcuts: "مفاتيح الاختصار",
};
