import type { Words } from "../types.ts";

export const boards: Words["boards"] = {
  level: "المستوى {level, number}",
  puzzle: "لغز من الدرجة {grade, number}",
  daily: "لوحة يوم {date}",
  play: "لعب حر {size}",
  custom: "لوحة خاصة {size}",
  starts: { tl: "أعلى اليسار", tr: "أعلى اليمين", bl: "أسفل اليسار", br: "أسفل اليمين", c: "الوسط" },
};
