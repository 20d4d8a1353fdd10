import type { Words } from "../types.ts";
import {
  CELLS,
  CELLS_NOM,
  ltr,
  nCells,
  nCharacters,
  nColors,
  nFactories,
  nLines,
  nMoves,
  nPlayers,
  nRounds,
  nRows,
  nTiles,
} from "./phrases.ts";

const ROW = "الصف {row, number}{line, select, none {} other { (السطر {line})}}";

export const gameErrors: Words["gameErrors"] = {
  links: {
    badSeed: "البذرة من 1 إلى 64 من الحروف اللاتينية (a-z) أو الأرقام أو الشرطات، وليست {text}.",
    longNameInLink: `أقصى طول للاسم ${nCharacters("most", "nom")}، وليس {given, number}.`,
    badMove: "الحركة {move, number} هي {text}، لكن الألوان من 0 إلى {last, number}.",
  },
  boards: {
    badStart: "البداية هي tl أو tr أو bl أو br أو c أو خانة من 0 إلى {last, number}، وليست {text}.",
    badSize: `طول الضلع من {least, number} إلى ${nCells("most")}، فلا يصح {size}.`,
    badColors: `للوحة من {least, number} إلى ${nColors("most")}، وليس {colors, number}.`,
    startOutside: "البداية، وهي الخانة {start, number}، تقع خارج لوحة بحجم {size}.",
    badCell: "الصف {row, number} فيه {text}، لكن الألوان من 0 إلى {last, number}.",
    cellCount: `في لوحة بحجم {size} توجد ${CELLS_NOM}، وليس {given, number}.`,
    oneColor: "اللوحة كلها بلون واحد، فليس فيها ما يُلعب.",
    badPar: `الحد من 1 إلى ${nMoves("most")}، وليس {par, number}.`,
  },
  flood: {
    badLevel: "المستويات من {first, number} إلى {last, number}، وليس منها {text}.",
    badGrade: "الدرجات من {first, number} إلى {last, number}، وليس منها {text}.",
    badShape: `تُحدد اللوحة بالحجم والألوان والبداية (tl أو tr أو bl أو br أو c)، مثل ${
      ltr("22x22-6-bl")
    }، وليس {text}.`,
    badDate: `اليوم تاريخ صحيح يُكتب مثل ${ltr("2026-12-25")}، وليس {text}.`,
    badPath: `{text} ليس مسار لوحة، مثل ${ltr("/level/7/otter")}.`,
    futureDay: "لم تصدر لوحة {date} بعد: لم يبدأ ذلك اليوم في أي مكان.",
    notWhole:
      "يجب أن يكون {name, select, width {العرض} height {الارتفاع} other {عدد الألوان}} عددًا صحيحًا، وليس {text}.",
    badCorner: "البداية هي tl أو tr أو bl أو br أو c، وليست {text}.",
    badChallenge: `رقم التحدي من 1 إلى ${nMoves("most")}، وليس {text}.`,
    tooManyMoves: `للمباراة ${nMoves("most", "nom")} على الأكثر، وليس {given, number}.`,
    movesAfterEnd:
      "انتهت المباراة {outcome, select, won {بالفوز} other {بالخسارة}} عند الحركة {move, number}، لكن عدد الحركات {given, number}.",
  },
  duel: {
    duelEnded: "انتهت المباراة عند الحركة {move, number}.",
    heldColor: "الحركة {move, number} هي اللون {color, number}، وهو لون المقعد {seat, number}.",
    duelSide: "المقعد 0 أو 1، وليس {text}.",
    duelPlayers: "المبارزة للاعبين اثنين، وليس {players, number}.",
    duelSeat: "المقعد هو human أو من bot1 إلى bot5، وليس {text}.",
  },
  azool: {
    azoolSeat: "المقعد هو human أو easy أو medium أو hard، أو من bot1 إلى bot10، وليس {text}.",
    playersNotANumber: "عدد اللاعبين من 2 إلى {most, number}، وليس {text}.",
    azoolPlayers: "عدد لاعبي Azool من {least, number} إلى {most, number}، وليس {players, number}.",
    noStorage: "تعذّر فتح المباراة: مساحة تخزين المتصفح ممتلئة أو محظورة.",
  },
  azoolMoves: {
    wrongPhase:
      "{phase, select, deal {لم تُوزّع الجولة التالية بعد.} draft {لم تنتهِ الجولة: ما زالت هناك بلاطات.} score {انتهت الجولة: لم تبقَ أي بلاطة.} other {انتهت المباراة.}}",
    tooManyRounds: `لا تزيد المباراة على ${nRounds("most")}.`,
    noFactory: "لا يوجد مصنع رقمه {from, number}: المصانع من 0 إلى {last, number}.",
    noRow: "لا يوجد صف رقمه {to, number}: الصفوف من 0 إلى 4.",
    notInCenter: "ليس في الوسط بلاطات بهذا اللون.",
    notInFactory: "ليس في المصنع {from, number} بلاطات بهذا اللون.",
    lineRefuses: `السطر الذي يسع ${nTiles("size")} لا يقبل هذا اللون.`,
  },
  transcripts: {
    inRound: "الجولة {round, number}: {cause}",
    inMove: "الجولة {round, number}، الحركة {move, number}: {cause}",
    missingField: "الحقل {field} مفقود.",
    badField: "لا يصح أن تكون قيمة الحقل {field} هي {text}.",
    misplaced: "في ملف المباراة {text} في غير موضعه.",
    absentTwice: "يذكر الحقل «absences» مقعدًا مرتين.",
    transcriptVersion:
      "ملف المباراة هذا من الإصدار {version, number}، ولا يمكن قراءة غير الإصدار {known, number}.",
    damagedLink: "المباراة في هذا الرابط تالفة أو ناقصة.",
    noGameInLink: "ليس في هذا الرابط مباراة.",
    badFirst: "المقعد الأول من 0 إلى {last, number}، وليس {first, number}.",
    earlyDeal: "وُزّعت قبل أن تنفد بلاطات الجولة {round, number}.",
    wrongFirst: "يبدأ هذه الجولة المقعد {seat, number}، وليس المقعد {given, number}.",
    noTileLeft: "لم تبقَ أي بلاطة في هذه الجولة.",
    wrongSeat: "الدور للمقعد {seat, number}، وليس للمقعد {given, number}.",
    factoryCount: `في مباراة بين ${nPlayers("players")} توجد ${
      nFactories("factories", "nom")
    }، وليس {given, number}.`,
    dealSize: `يجب أن يأخذ المصنع {factory, number} عند التوزيع ${nTiles("size")}، وليس {given, number}.`,
    bagSkipped: "يجب أن يأخذ المصنع {factory, number} آخر بلاطات الكيس قبل صبّ الغطاء فيه.",
    bagShort: "أخذ المصنع {factory, number} من أحد الألوان بلاطات أكثر مما في الكيس.",
  },
  transcriptFiles: {
    largeFile: "الملف أكبر من {megabytes, number} ميغابايت. تشغل المباراة الواحدة نحو 5 كيلوبايت.",
    badJson: "ملف المباراة ليس بصيغة JSON صحيحة.",
    tooManyErrors: "توقفنا بعد {most, number} من الأخطاء المتتالية.",
    noBrace: "يبدأ ملف المباراة بقوس معقوف، وليس بهذا: {text}.",
    longTranscript: "المباراة التي تبدأ في السطر {line, number} أطول من 4 ملايين حرف.",
    cutTranscript: "ملف المباراة ناقص: ليس فيه قوس الإغلاق.",
    noTranscript: "ليس في الملف أي مباراة.",
  },
  practice: {
    longPosition: `هذه الوضعية طويلة جدًا: الحد ${nCharacters("most", "nom")}.`,
    noPosition: "ليس في هذا الرابط وضعية.",
    cutPosition: "الوضعية في هذا الرابط ناقصة. يُرجى نسخ الرابط كاملًا.",
  },
  formats: {
    rowBadCell: `${ROW} فيه {text}، وهذا ليس {notation, select, digits {رقمًا من 0 إلى 9. لشبكة الأرقام ${
      nColors("most", "nom")
    } على الأكثر} letters {حرفًا واحدًا كبقية الخانات} names {اسم لون بالإنجليزية، مثل red أو green أو blue} other {مربعًا ملونًا كبقية الخانات}}.`,
    rowGap: `${ROW} فيه خانة فارغة في العمود {column, number}.`,
    rowTooWide: `${ROW} فيه ${CELLS_NOM}، لكن عرض اللوحة من {least, number} إلى ${nCells("most")}.`,
    rowUneven: `${ROW} فيه ${CELLS_NOM}، لكن الصف {otherRow, number} فيه {usual, number}.`,
    rowTooMany: `${ROW} زائد: للوحة ${nRows("most", "nom")} على الأكثر.`,
    rowExtraColor: `${ROW} فيه {text}، وهو لون زائد: للوحة ${nColors("most", "nom")} على الأكثر.`,
    twoStarts: "في السطر {line, number} خانة ثانية بين قوسين. القوسان لخانة البداية فقط.",
    tooManyCells: `هناك ${CELLS_NOM}، لكن الحد {size}.`,
    notSquare:
      `سطر واحد من ${CELLS} لا يصنع لوحة مربعة: الحجم {small} يحتاج إلى {fewer, number}، والحجم {large} إلى {more, number}. للوحة مستطيلة، يُرجى وضع كل صف في سطر.`,
    tathamSeed:
      "هذه بذرة عشوائية، لا يحوّلها إلى لوحة إلا برنامج Tatham نفسه. يمكنك فتحها هناك، واختيار «Game > Specific» (على الويب: «Link to this puzzle by game ID»)، ثم نسخ المعرّف.",
    badLimit: "حد الحركات بعد الفاصلة عدد صحيح، وليس {text}.",
    otherGame: "ليس في ملف Tatham المحفوظ هذا لوحة Flood.",
    badIdField:
      `{field, select, width {العرض} height {الارتفاع} start {موضع البداية} other {عدد الألوان}} في معرّف ${
        ltr("ColorFill (;ColorFill;W;H;colors;start;cells;step;steps;)")
      } عدد صحيح، وليس {text}.`,
    badIdStart: `البداية في ColorFill من ${ltr("-1")} إلى ${ltr("-5")} أو رقم خانة، وليست {place, number}.`,
    badIdCell: "الصف {row, number} فيه {text}، لكن ألوان هذا المعرّف من 1 إلى {last}.",
    roundedCells: "قرّب برنامج الجداول الخانات إلى {text}. يُرجى تنسيق عمودها نصًا وإدخالها من جديد.",
    noCells: "لا توجد لوحة هنا: ليس في النص خانات.",
    gaveUp: `توقفنا بعد ${nLines("lines")} بلا لوحة، بدءًا من السطر {line, number}. {cause}`,
    lostEmoji: "كل الخانات «?». إن كانت رموزًا تعبيرية، فيُرجى حفظ الملف بترميز UTF-8.",
    badEncoding: "في {text} حرف غير مقروء. يُرجى حفظ الملف بترميز UTF-8.",
    notABoard: "{text} ليس لوحة: المطلوب معرّف لعبة، أو رابط لوحة، أو صفوف من الخانات.",
    wrongSize: "يبدو {text} حجمًا، لكن السطور تحته لا تطابقه.",
    longText: `لا يزيد نص اللوحة على ${nCharacters("most")}.`,
    futureBoard: "لم تصدر لوحة ذلك اليوم بعد.",
  },
};
