import type { Words } from "../types.ts";
import { COLOR } from "./azool-phrases.ts";
import { nPoints, nRounds } from "./phrases.ts";

export const azoolPlay: Words["azoolPlay"] = {
  description: "هيا نلعب هذه التوزيعة من Azool، لعبة اختيار البلاط.",
  needsScript: "تحتاج Azool إلى JavaScript. هذه هي التوزيعة الأولى.",
  undo: "تراجع",
  redo: "إعادة",
  hint: "تلميح",
  retry: "محاولة",
  share: "مشاركة",
  new: "جديدة",
  study: "دراسة هذه الوضعية",
  save: "حفظ ملف المباراة",
  assisted: "بمساعدة",
  fromReview: "من مراجعة",
  notSaved: "لم تُحفظ",
  unsaved: "مساحة تخزين المتصفح ممتلئة أو محظورة، وستضيع المباراة بإغلاق الصفحة. يمكنك حفظ ملفها كي لا تضيع.",
  stalled: "تعذّر تحميل الروبوتات. يُرجى التحقق من الاتصال والمحاولة مجددًا.",
  linkCopied: "نُسخ الرابط. سيحصل أصدقاؤك به على الكيس نفسه.",
  sendLink: "للعب بالكيس نفسه، يمكنك إرسال هذا إلى أصدقائك: {url}",
  undone: "أُلغيت الحركة.",
  redone: "أُعيدت الحركة.",
  seeking: "نبحث عن أفضل حركة…",
  noHint: "لا تلميح: تعذّر تحميل الروبوتات. يُرجى التحقق من الاتصال.",
  recorded: "أُضيفت المباراة إلى إحصاءاتك.",
  recordedLater: "ستُضاف المباراة إلى إحصاءاتك عند الاتصال بالخادم.",
  recordedAssisted: "أُضيفت المباراة إلى إحصاءاتك. كانت بمساعدة، فلا تُحسب في التصنيف.",
  recordedLoaded: "أُضيفت المباراة إلى إحصاءاتك. لم تُلعب بحرية من أول حركة، فلا تُحسب في التصنيف.",
  notRecorded: "المباراة التي تُستكمل من مراجعة لا تدخل إحصاءاتك.",
  claim: "هل نضيف المباراة إلى إحصاءاتك؟ من كنت فيها؟",
  nobody: "لا أحد",
  again: "اللعب مجددًا",
  sameBag: "الكيس نفسه",
  review: "المراجعة",
  record: `${
    nPoints("points", "nom")
  }، ضد {rivals}{helped, select, true {. لعب روبوت بدلًا منك} other {}}{loaded, select, true {. استُكملت من ملف مباراة} other {}}`,
  friend: "صديق",
  leaver: "{name} (انسحاب)",
  helped: "{name} (مع بديل)",
};

export const azoolTable: Words["azoolTable"] = {
  description: "طاولة Azool، لعبة اختيار البلاط. يكفي اسمك للجلوس، ويمكنك المشاهدة أيضًا.",
  needsScript: "يحتاج اللعب إلى JavaScript. تظهر الحركات الجديدة عند تحديث الصفحة.",
  stopped: `توقفت بلا نتيجة: لا تزيد المباراة على ${nRounds("most")}.`,
  ended: "النتيجة {score}، {ago}",
  inPlay: "الجولة {round, number}، النتيجة {score}",
  lastMove: `{you, select, true {أخذت ${COLOR}} other {اختيار {name}: ${COLOR}}}، {ago}`,
  started: "بدأت {ago}",
};
