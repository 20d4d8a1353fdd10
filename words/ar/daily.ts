import type { Words } from "../types.ts";
import { MOVES, MOVES_NOM, nDays, nHours, nMinutes, nPlayers } from "./phrases.ts";

const ASSISTED = "{assisted, select, true {، بمساعدة} other {}}";

export const daily: Words["daily"] = {
  todaysBoard: "لوحة اليوم",
  todaysPuzzle: "لغز اليوم",
  puzzleOf: "لغز يوم {date}",
  boardOf: "لوحة يوم {date}",
  nextInMinutes: `موعدنا التالي بعد ${nMinutes("minutes")}، عند منتصف الليل.`,
  nextInHours: "موعدنا التالي بعد {hours, number} س و{minutes, number} د، عند منتصف الليل.",
  finishYesterday: "يمكنك إكمال مباراة الأمس لتُحسب في سلسلتك",
  yesterday: "أمس",
  playToday: "إلى لوحة اليوم",
  calendar: "التقويم",
  backToToday: "العودة إلى «اليوم»",
  newPuzzle: "وصل لغز جديد",
  newBoard: "وصلت لوحة جديدة",
  everyone: "نتائج الجميع",
  firstGame: {
    in: `استغرقت مباراتك الأولى ${MOVES}. وهي في العمود الذهبي.`,
    out: `استغرقت مباراتك الأولى ${MOVES}. لا تُحسب هنا المباريات التي فيها مساعدة أو تراجع أو بدء من جديد.`,
    restored: `استغرقت مباراتك الأولى ${MOVES}. جاءت من ملف، فلم تُضف مرة أخرى.`,
  },
  streak: `السلسلة: ${nDays("days", "nom")}`,
  fewestPossible: "أقل عدد ممكن: {moves, number}",
  fewestFound: "أقل عدد وجدناه: {moves, number}",
  bar: `عدد الحركات {moves}: ${nPlayers("players", "nom")}`,
  onChart: `في الرسم ${nPlayers("players", "nom")} حتى الآن.`,
  chart: "أعداد حركات الجميع",
  strip: "الحركات الجيدة: {good, number}، والضائعة: {lost, number}",
  shareFirst: `مشاركة فوزك الأول، في ${MOVES}`,
  share: "مشاركة نتيجتك",
  copied: "نُسخت النتيجة",
  sharedPuzzle: "لغز Color Match ليوم {date} (الدرجة {grade, number})",
  sharedBoard: "لوحة Color Match ليوم {date}",
  scoreWithTarget: `${MOVES_NOM}${ASSISTED} (الهدف {target, number})`,
  laterScore: `${MOVES_NOM}${ASSISTED}، في محاولة لاحقة`,
  score: `${MOVES_NOM}${ASSISTED}`,
  solvedAssisted: `حللته في ${MOVES}، بمساعدة`,
  solvedLater: `حللته في ${MOVES}، في محاولة لاحقة`,
  solvedFirst: `حللته في ${MOVES}، من أول محاولة 🎯`,
  moreSquares: "و{moves, number} غيرها",
  sharedStreak: `🔥 سلسلة من ${nDays("days")}`,
  aboutCalendar: "كل اللوحات اليومية، ونتيجتك في كل منها.",
  compare: "المقارنة مع الأصدقاء في مجموعة",
  longest: "الأطول: {days, number}",
  calendarRules:
    `يعرض كل يوم فوزك الأول. اليوم الأخضر يُحسب في السلسلة: فزت بلوحته دون مساعدة، وبدأتها في موعد أقصاه ${
      nHours("hours", "nom")
    } بعد نهايته. وللمباراة التي تُلعب دون اتصال مهلة إضافية من ${
      nDays("days")
    } لتصلنا. يمكنك فتح أي يوم للعبه أو لرؤية نتائج الجميع.`,
  dayWon: `{date}، ${MOVES_NOM}${ASSISTED}{streak, select, true {، ضمن سلسلة} other {}}`,
};
