import type { Words } from "../types.ts";
import { MOVE, POINTS } from "./azool-phrases.ts";

export const azoolPractice: Words["azoolPractice"] = {
  title: "تدريب Azool",
  description: "هل يمكنك إيجاد أفضل حركة في هذه المباراة من Azool؟",
  needsScript: "تحتاج تجربة الحركات إلى JavaScript.",
  rival: "الخصم",
  headlines: { wrong: "محاولة أخرى؟", solved: "أصبت!", told: "الجواب" },
  question: "هل يمكنك إيجاد أفضل حركة؟",
  gradedQuestion: "الدرجة {grade, number}: حركة واحدة هي الأفضل بوضوح. هل يمكنك إيجادها؟",
  ownQuestion: "هذه وضعية أخطأت فيها في إحدى مبارياتك. ما أفضل حركة؟",
  thinking: "نفكّر…",
  failed: "تعذّر تقييم الحركة. يُرجى التحقق من الاتصال والمحاولة مجددًا.",
  wrong: `أفضل حركة تتفوق على حركتك بفارق ${POINTS}.`,
  close: `لا يفصلها أكثر من نقطة عن الأفضل: ${MOVE}.`,
  answer: `الأفضل ${MOVE}.`,
  next: "التالية",
  standing: "تدريبك",
  grade: "درجتك: {grade, number} من {grades, number}",
  steps: "درجتك {grade, number}، عند الخطوة {step, number} من {steps, number}",
  goal:
    "للصعود، بقي عليك حل {left, number} من وضعيات الدرجة {grade, number} من أول محاولة. كل خطأ يعيدك خطوة.",
  topGrade: "هذه أعلى درجة. الخطأ فيها يعيدك خطوة.",
  mistakes:
    "لديك {mistakes, plural, zero {# خطأ} one {خطأ واحد} two {خطآن} few {# أخطاء} many {# خطأً} other {# خطأ}} من مبارياتك بانتظار الحل.",
  noMistakes: "بعد مراجعة إحدى مبارياتك، تظهر أخطاؤك هنا.",
  noStanding: "لا نستطيع معرفة درجتك الآن.",
  link: "رابط هذه الوضعية",
  linkCopied: "نُسخ الرابط.",
};
