import type { Words } from "../types.ts";
import { MOVES_NOM, nColors, nMoves } from "./phrases.ts";

function againstTarget(side: string, moves: string): string {
  const count = nMoves(moves, "nom");
  return `{${side}, select, over {${count} فوق الهدف} under {${count} دون الهدف} other {على الهدف}}`;
}

export const floodStats: Words["floodStats"] = {
  table: "المباريات حسب اللوحة",
  board: "اللوحة",
  columns: { games: "مباريات", wins: "فوز", average: "متوسط", best: "الأفضل" },
  grade: "الدرجة <figure>{grade, number}</figure> من {last, number}",
  trend: "الحركات فوق الهدف",
  average: `في المتوسط: ${againstTarget("side", "moves")}.`,
  lately: `مؤخرًا: ${againstTarget("side", "moves")}، وقبل ذلك: ${
    againstTarget("sideBefore", "movesBefore")
  }.`,
  bar: againstTarget("side", "moves"),
  legend: {
    win: "عمود لكل فوز حديث دون مساعدة. الأقل أفضل.",
    day: "عمود لكل يوم فزت فيه دون مساعدة. الأقل أفضل.",
  },
  settings: `${
    nColors("colors", "nom")
  }، {start, select, tl {أعلى اليسار} tr {أعلى اليمين} bl {أسفل اليسار} br {أسفل اليمين} c {الوسط} other {الخانة {cell, number}}}`,
  puzzles: "ألغاز الدرجة {grade, number}",
  daily: "اليومية",
  line: `${MOVES_NOM}، الهدف {target, number}`,
};
