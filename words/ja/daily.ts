import type { Words } from "../types.ts";

export const daily: Words["daily"] = {
  todaysBoard: "今日のボード",
  todaysPuzzle: "今日のパズル",
  puzzleOf: "{date}のパズル",
  boardOf: "{date}のボード",
  nextInMinutes: "次の更新（夜0時）まで、あと{minutes, number}分。",
  nextInHours: "次の更新（夜0時）まで、あと{hours, number}時間{minutes, number}分。",
  finishYesterday: "昨日の続きをクリアすれば、連続記録に入ります",
  yesterday: "昨日",
  playToday: "今日のボードで遊ぶ",
  calendar: "カレンダー",
  backToToday: "「今日」に戻る",
  newPuzzle: "新しいパズルが届きました",
  newBoard: "新しいボードが届きました",

  everyone: "みんなの結果",
  firstGame: {
    in: "あなたの1回目は{moves, number}手でした。金色の棒に入っています。",
    out:
      "あなたの1回目は{moves, number}手でした。アシスト、「戻す」、「最初から」を使ったゲームはグラフに入りません。",
    restored:
      "あなたの1回目は{moves, number}手でした。ファイルから復元したゲームなので、もう一度は数えていません。",
  },
  streak: "連続記録：{days, number}日",
  fewestPossible: "最短：{moves, number}手",
  fewestFound: "見つかった最短：{moves, number}手",
  bar: "{moves}手が{players, number}人",
  onChart: "今のところ、グラフには{players, number}人います。",
  chart: "みんなの手数",

  strip: "いい手が{good, number}回、損した手が{lost, number}回",
  shareFirst: "初クリア（{moves, number}手）を共有",
  share: "結果を共有",
  copied: "結果をコピーしました",
  sharedPuzzle: "Color Match パズル {date}（ランク{grade, number}）",
  sharedBoard: "Color Match デイリー {date}",
  scoreWithTarget:
    "{moves, number}手{assisted, select, true {、アシストあり} other {}}（目標{target, number}手）",
  laterScore: "再挑戦で{moves, number}手{assisted, select, true {、アシストあり} other {}}",
  score: "{moves, number}手{assisted, select, true {、アシストあり} other {}}",
  solvedAssisted: "{moves, number}手でクリア（アシストあり）",
  solvedLater: "{moves, number}手でクリア（再挑戦）",
  solvedFirst: "{moves, number}手で一発クリア 🎯",
  moreSquares: "ほか{moves, number}手",
  sharedStreak: "🔥 {days, number}日連続",

  aboutCalendar: "これまでのデイリーボードと、あなたの結果です。",
  compare: "グループで友だちと比べる",
  longest: "最長{days, number}日",
  calendarRules:
    "日付ごとに、初クリアの結果が出ます。その日のうちか、日付が変わって{hours, number}時間以内に始めて、アシストなしでクリアすると、緑になって連続記録に入ります。オフラインで遊んだゲームは、さらに{days, number}日以内に届けば大丈夫。日付を開くと、遊んだり、みんなの結果を見たりできます。",
  dayWon:
    "{date}、{moves, number}手{assisted, select, true {、アシストあり} other {}}{streak, select, true {、連続記録の対象} other {}}",
};
