import type { Words } from "../types.ts";
import { nDays } from "./phrases.ts";

export const alerts: Words["alerts"] = {
  heading: "التنبيهات",
  onDevice: "التنبيهات على هذا الجهاز",
  onTurn: "تنبيهي عندما يحين دوري",
  promise: "يصلك تنبيه حين يأتي دورك، أو تصلك دعوة، أو يُنهي أحد تحدّيك، حتى لو كان الموقع مغلقًا.",
  turningOn: "جارٍ تفعيل التنبيهات…",
  obstacles: {
    unsupported: "لا يستطيع هذا المتصفح تلقي تنبيهات من هذا الموقع.",
    blocked: "متصفحك يحظر إشعارات هذا الموقع. يُرجى السماح بها في إعداداته، ثم المحاولة مجددًا.",
    "no-push-service": "لم يتمكن متصفحك من إعداد التنبيهات. ربما هو غير متصل، أو في نافذة خاصة.",
    unreachable: "تعذّر الوصول إلى الخادم. يُرجى المحاولة مجددًا.",
  },
  homeScreen: "على iPhone وiPad، تحتاج التنبيهات إلى وجود Color Match على شاشتك الرئيسية.",
  homeScreenKey: "<keys>إنشاء مفتاح مرور أو مفتاح استرداد</keys>، إن لم يكن لديك مفتاح.",
  homeScreenAdd: "الضغط في Safari على «مشاركة»، ثم «إضافة إلى الشاشة الرئيسية».",
  homeScreenOpen: "فتح Color Match من هناك، ثم تسجيل الدخول وتفعيل التنبيهات.",
  remind: "تذكيري باللوحة اليومية",
  never: "بلا تذكير",
  remindNote: "لن يصلك التذكير إن لعبت قبل موعده.",
  turn: "دورك في {game}",
  playingWith: "مباراتك مع {names}.",
  rematch: "دعوة من {name} إلى مباراة إعادة في {game}",
  challenge: "وصلت نتيجة {name} في تحدّيك",
  keepStreak: `فوزك بها يحفظ سلسلتك المستمرة منذ ${nDays("days")}.`,
  tapToAnswer: "ضغطة للقبول أو الرفض.",
  tapToSee: "ضغطة لرؤية النتيجة.",
  reminder: "لوحة اليوم بانتظارك",
  tapToPlay: "ضغطة ويبدأ اللعب.",
};
