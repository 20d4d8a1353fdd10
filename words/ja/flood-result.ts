import type { Words } from "../types.ts";

export const floodResult: Words["floodResult"] = {
  levelWon: "レベル{level, number}クリア！",
  moves: "{moves, number}手。",
  underTarget: "{moves, number}手。目標の{target, number}手より少ない！",
  onTarget: "{moves, number}手。目標ぴったりです。",
  overTarget: "{moves, number}手。目標の{target, number}手より{over, number}手多めです。",
  tiedChallenge:
    "チャレンジの{beat, number}手{withHelp, select, true {（アシストあり）} other {}}に並びました。",
  beatChallenge:
    "チャレンジの{beat, number}手{withHelp, select, true {（アシストあり）} other {}}に勝ちました。",
  missedChallenge:
    "チャレンジの{beat, number}手{withHelp, select, true {（アシストあり）} other {}}には届きませんでした。",
  starsStand: "アシストありなので、星は増えません。前に取った星{stars, number}個はそのままです。",
  cellsLeft: "{moves, number}手で、残り{cells, number}マスでした。",
  fewest: "{moves, number}手。これが最短です。",
  whereToSave: "あと{moves, number}手、どこで減らせたかな？",
  refused: "このゲームは記録できませんでした。{reason}",
  best:
    "{kind, select, level {このレベル} daily {デイリーボード} other {同じ種類のボード}}のベストは{moves, number}手です。",
  bestAndAverage:
    "{kind, select, level {このレベル} daily {デイリーボード} other {同じ種類のボード}}のベストは{moves, number}手、平均は{average, number}手です。",
  lost: "手数切れ",
  ladderComplete: "タワー全クリア！",
  solved: "解けた！",
  won: "クリア！",
  noStreak: "アシストありなので、星はなく、連続記録にも入りません。",
  noGrade: "アシストありなので、ランクアップには数えられません。",
  noStars: "アシストありなので、星はありません。",
  whereWrong: "どこでまちがえたのかな？",
  lookBack: "ゲームをふり返ってみよう。",
  unsent:
    "サーバーにつながらず、まだ保存できていません。結果はここに残してあとで送るので、そのまま遊べます。",
  unkept:
    "保存できていません。サーバーにつながらず、このブラウザにも結果を残せません。もう一度送るので、このページを開いたままにしてください。",

  filled: "{moves, number}手でぬりつぶし",
  result: "結果",
  unrecorded: "リンクに入っていた手順なので、このゲームは記録していません。",
  playBoard: "このボードで遊ぶ",
  review: "ふり返り",
  playLevel: "レベル{level, number}へ",
  nextPuzzle: "次のパズル",
};
