import type { Words } from "../types.ts";

const ROW = "{row, number}段目{line, select, none {} other {（{line}行目）}}";

export const gameErrors: Words["gameErrors"] = {
  links: {
    badSeed: "シードは、英字（a-z）、数字、ハイフンで1〜64文字です。{text}は使えません。",
    longNameInLink: "名前は{most, number}文字までですが、{given, number}文字あります。",
    badMove: "{move, number}手目が{text}ですが、色は0〜{last, number}です。",
  },
  boards: {
    badStart: "スタート位置は、tl、tr、bl、br、cか、0〜{last, number}のマス番号です。{text}は使えません。",
    badSize: "1辺は{least, number}〜{most, number}マスです。{size}にはできません。",
    badColors: "ボードの色は{least, number}〜{most, number}色です。{colors, number}色にはできません。",
    startOutside: "スタート位置のマス{start, number}が、{size}のボードの外にあります。",
    badCell: "{row, number}段目に{text}がありますが、色は0〜{last, number}です。",
    cellCount: "{size}のボードは{cells, number}マスのはずですが、{given, number}マスになっています。",
    oneColor: "ボードが最初から1色なので、遊べません。",
    badPar: "上限は1〜{most, number}手です。{par, number}手にはできません。",
  },
  flood: {
    badLevel: "レベルは{first, number}〜{last, number}です。{text}はありません。",
    badGrade: "ランクは{first, number}〜{last, number}です。{text}はありません。",
    badShape:
      "ボードは22x22-6-blのように、大きさ、色の数、スタート位置（tl、tr、bl、br、c）で指定します。{text}は使えません。",
    badDate: "日付は、実際にある日を2026-12-25のように書きます。{text}は使えません。",
    badPath: "{text}はボードのパスではありません。/level/7/otterのように書きます。",
    futureDay: "{date}のボードはまだ出ていません。世界のどこでも、まだその日になっていません。",
    notWhole:
      "{name, select, width {横のマス数} height {縦のマス数} other {色の数}}は整数にしてください。{text}は使えません。",
    badCorner: "スタート位置は、tl、tr、bl、br、cのどれかです。{text}は使えません。",
    badChallenge: "チャレンジの手数は1〜{most, number}手です。{text}は使えません。",
    tooManyMoves: "1ゲームは{most, number}手までですが、{given, number}手あります。",
    movesAfterEnd:
      "ゲームは{move, number}手目で{outcome, select, won {クリア} other {手数切れ}}になっていますが、手順が{given, number}手あります。",
  },
  duel: {
    duelEnded: "ゲームは{move, number}手目で終わっています。",
    heldColor: "{move, number}手目の色{color, number}は、席{seat, number}が使っています。",
    duelSide: "席は0か1です。{text}は使えません。",
    duelPlayers: "デュエルは2人用です。{players, number}人では遊べません。",
    duelSeat: "席は、humanかbot1〜bot5です。{text}は使えません。",
  },
  azool: {
    azoolSeat: "席は、human、easy、medium、hardか、bot1〜bot10です。{text}は使えません。",
    playersNotANumber: "人数は2〜{most, number}人です。{text}は使えません。",
    azoolPlayers: "Azoolは{least, number}〜{most, number}人用です。{players, number}人では遊べません。",
    noStorage: "ゲームを開けません。ブラウザの保存領域がいっぱいか、ブロックされています。",
  },
  azoolMoves: {
    wrongPhase:
      "{phase, select, deal {次のラウンドのタイルがまだ配られていません。} draft {ラウンドは終わっていません。まだ取るタイルがあります。} score {ラウンドは終わりました。もう取るタイルはありません。} other {ゲームは終わりました。}}",
    tooManyRounds: "ゲームは最大{most, number}ラウンドです。",
    noFactory: "工房{from, number}はありません。番号は0〜{last, number}です。",
    noRow: "ライン{to, number}はありません。番号は0〜4です。",
    notInCenter: "中央にその色のタイルはありません。",
    notInFactory: "工房{from, number}にその色のタイルはありません。",
    lineRefuses: "{size, number}マスのラインに、その色は置けません。",
  },
  transcripts: {
    inRound: "ラウンド{round, number}：{cause}",
    inMove: "ラウンド{round, number}の{move, number}手目：{cause}",
    missingField: "項目{field}がありません。",
    badField: "項目{field}に{text}は使えません。",
    misplaced: "棋譜の中の正しくない場所に{text}があります。",
    absentTwice: "「absences」に同じ席が2回書かれています。",
    transcriptVersion:
      "この棋譜はバージョン{version, number}です。読めるのはバージョン{known, number}だけです。",
    damagedLink: "このリンクのゲームはこわれているか、途中で切れています。",
    noGameInLink: "このリンクにゲームは入っていません。",
    badFirst: "先手の席は0〜{last, number}です。{first, number}は使えません。",
    earlyDeal: "ラウンド{round, number}のタイルがまだ残っているのに、次が配られています。",
    wrongFirst: "このラウンドの先手は、席{given, number}ではなく席{seat, number}です。",
    noTileLeft: "このラウンドには、もう取るタイルがありません。",
    wrongSeat: "席{given, number}ではなく、席{seat, number}の番です。",
    factoryCount:
      "{players, number}人のゲームでは工房は{factories, number}個のはずですが、{given, number}個になっています。",
    dealSize:
      "工房{factory, number}に配るタイルは{size, number}枚のはずですが、{given, number}枚になっています。",
    bagSkipped: "ふたのタイルを袋に戻す前に、袋の残りを工房{factory, number}に配る必要があります。",
    bagShort: "工房{factory, number}に、同じ色のタイルが袋にある数より多く配られています。",
  },
  transcriptFiles: {
    largeFile: "ファイルが{megabytes, number}MBをこえています。1ゲームは5KBほどです。",
    badJson: "棋譜が正しいJSONではありません。",
    tooManyErrors: "エラーが{most, number}件続いたので、中止しました。",
    noBrace: "棋譜は{text}ではなく、開き波かっこで始まります。",
    longTranscript: "{line, number}行目から始まる棋譜が、400万文字をこえています。",
    cutTranscript: "棋譜が途中で切れています。閉じ波かっこがありません。",
    noTranscript: "このファイルに棋譜は入っていません。",
  },
  practice: {
    longPosition: "この局面は長すぎます。{most, number}文字までです。",
    noPosition: "このリンクに局面は入っていません。",
    cutPosition: "このリンクの局面は途中で切れています。リンク全体をコピーしてください。",
  },
  formats: {
    rowBadCell:
      `${ROW}の{text}は、{notation, select, digits {0〜9の数字ではありません。数字で書くボードは{most, number}色までです} letters {ほかのマスのような1文字の英字ではありません} names {red、green、blueのような英語の色の名前ではありません} other {ほかのマスのような色つきの四角ではありません}}。`,
    rowGap: `${ROW}の{column, number}列目が空です。`,
    rowTooWide: `${ROW}は{cells, number}マスですが、ボードの横は{least, number}〜{most, number}マスです。`,
    rowUneven: `${ROW}は{cells, number}マスですが、{otherRow, number}段目は{usual, number}マスです。`,
    rowTooMany: `${ROW}は入りません。ボードは{most, number}段までです。`,
    rowExtraColor: `${ROW}の{text}で、色が多すぎになります。ボードは{most, number}色までです。`,
    twoStarts:
      "{line, number}行目に、かっこで囲んだ2つ目のマスがあります。囲むのはスタート位置だけにしてください。",
    tooManyCells: "{cells, number}マスありますが、最大は{size}です。",
    notSquare:
      "1行に{cells, number}マスでは、正方形のボードになりません。{small}なら{fewer, number}マス、{large}なら{more, number}マスです。長方形にするには、1段ごとに改行してください。",
    tathamSeed:
      "これはランダムシードで、Tathamのプログラムでしかボードにできません。そちらで開いて「Game > Specific」（ウェブ版では「Link to this puzzle by game ID」）を選び、そのIDをコピーしてください。",
    badLimit: "カンマのあとの手数の上限は整数です。{text}は使えません。",
    otherGame: "このTathamのセーブデータに、Floodのボードは入っていません。",
    badIdField:
      "ColorFillのID（;ColorFill;W;H;colors;start;cells;step;steps;）の{field, select, width {横のマス数} height {縦のマス数} start {スタート位置} other {色の数}}は整数です。{text}は使えません。",
    badIdStart: "ColorFillのスタート位置は、-1〜-5かマス番号です。{place, number}は使えません。",
    badIdCell: "{row, number}段目に{text}がありますが、このIDの色は1〜{last}です。",
    roundedCells:
      "表計算ソフトが、マスの数字を{text}に丸めています。列の書式を文字列にして、入力し直してください。",
    noCells: "ボードが見つかりません。テキストにマスがありません。",
    gaveUp: "{line, number}行目から{lines, number}行読んでもボードがないので、中止しました。{cause}",
    lostEmoji: "マスが全部「?」になっています。絵文字だった場合は、ファイルをUTF-8で保存してください。",
    badEncoding: "{text}に読めない文字があります。ファイルをUTF-8で保存してください。",
    notABoard: "{text}はボードではありません。ゲームID、ボードのリンク、マスの並びのどれかを入れてください。",
    wrongSize: "{text}は大きさの指定のようですが、その下の行と合いません。",
    longText: "ボードのテキストは{most, number}文字までです。",
    futureBoard: "その日のボードはまだ出ていません。",
  },
};
