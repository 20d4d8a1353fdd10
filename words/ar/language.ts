import type { Words } from "../types.ts";

export const language: Words["language"] = {
  legend: "اللغة",
  unreachable: "يحتاج تغيير اللغة إلى اتصال. يُرجى المحاولة عند عودة الاتصال.",
};

export const manifest: Words["manifest"] = {
  description: "ألغاز الفيضان والمبارزة ولعبة اختيار البلاط Azool.",
  daily: "اللوحة اليومية",
  freePlay: "لعب حر",
};
