import type { Words } from "../types.ts";

export const games: Words["games"] = {
  title: "الألعاب",
  description: "لوحات الفيضان والألغاز والمبارزة وAzool. لا حاجة إلى حساب.",
  ladder: "السلّم",
  aboutLadder: "نملأ اللوحة بلون واحد. كل مستوى أكبر مما قبله.",
  allLevels: "كل المستويات",
  daily: "اللوحة اليومية",
  aboutDaily: "لوحة واحدة كل يوم، هي نفسها للجميع.",
  pastDays: "الأيام السابقة",
  aboutPuzzles: "لوحات صغيرة، بلا حركة زائدة.",
  aboutFreePlay: "الحجم والألوان على ذوقك، والحركات بلا حد.",
  aboutDuel: "فيضان لاثنين. من يضمّ خانات أكثر: أنت أم صديقك أم الروبوت؟",
  aboutAzool: "نجمع البلاط ونبني جدارًا، ضد الأصدقاء أو الروبوتات.",
};
