import type { Words } from "../types.ts";
import { CELLS_NOM, MOVES, MOVES_NOM, nStars, WITH_HELP } from "./phrases.ts";

const BEST =
  `أفضل نتيجة لك {kind, select, level {في هذا المستوى} daily {في لوحة يومية} other {في لوحة كهذه}} ${MOVES_NOM}`;

export const floodResult: Words["floodResult"] = {
  levelWon: "المستوى {level, number}: فزت!",
  moves: `${MOVES_NOM}.`,
  underTarget: `${MOVES_NOM}، والهدف {target, number}: تفوقت عليه!`,
  onTarget: `${MOVES_NOM}، على الهدف تمامًا.`,
  overTarget: `${MOVES_NOM}، بزيادة {over, number} على الهدف، وهو {target, number}.`,
  tiedChallenge: `عادلت رقم التحدي، وهو {beat, number}${WITH_HELP}.`,
  beatChallenge: `تفوقت على رقم التحدي، وهو {beat, number}${WITH_HELP}.`,
  missedChallenge: `لم تصل نتيجتك إلى رقم التحدي، وهو {beat, number}${WITH_HELP}.`,
  starsStand: `بمساعدة، فلا نجوم جديدة. تبقى لك ${nStars("stars", "nom")} من قبل.`,
  cellsLeft: `بقيت ${CELLS_NOM} بعد ${MOVES}.`,
  fewest: `${MOVES_NOM}، وهذا أقل عدد ممكن.`,
  whereToSave: `أين كان يمكنك توفير ${MOVES}؟`,
  refused: "تعذّر تسجيل هذه المباراة. {reason}",
  best: `${BEST}.`,
  bestAndAverage: `${BEST}، ومتوسطك {average, number}.`,
  lost: "نفدت الحركات",
  ladderComplete: "أكملت السلّم!",
  solved: "حللت اللغز!",
  won: "فزت!",
  noStreak: "بمساعدة، فلا نجوم ولا يوم في السلسلة.",
  noGrade: "بمساعدة، فلا يُحسب للدرجة التالية.",
  noStars: "بمساعدة، فلا نجوم.",
  whereWrong: "أين كان الخطأ؟",
  lookBack: "لنلقِ نظرة على مباراتك.",
  unsent: "لم تُحفظ بعد: تعذّر الوصول إلى الخادم. يمكنك متابعة اللعب، فالنتيجة باقية هنا وسنرسلها مجددًا.",
  unkept:
    "لم تُحفظ: تعذّر الوصول إلى الخادم، ولا يستطيع المتصفح تخزين النتيجة. يُرجى إبقاء الصفحة مفتوحة للمحاولة مجددًا.",
  filled: `امتلأت في ${MOVES}`,
  result: "النتيجة",
  unrecorded: "جاءت هذه الحركات من رابط، فلم تُسجّل المباراة.",
  playBoard: "لعب هذه اللوحة",
  review: "المراجعة",
  playLevel: "إلى المستوى {level, number}",
  nextPuzzle: "اللغز التالي",
};
