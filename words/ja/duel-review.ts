import type { Words } from "../types.ts";

export const duelReview: Words["duelReview"] = {
  title: "デュエルのふり返り",
  description: "デュエルのゲームと、勝負を決めた1手を見られます。",
  needsScript: "ふり返りにはJavaScriptが必要です。これはゲームの最後の場面です。",
  panel: "ふり返り",
  studying: "ゲームを調べています…",
  failed: "コンピューターを読みこめませんでした。接続を確認して、再読みこみしてください。",

  noMoves: "まだ1手も進んでいません。",
  noMistakes: "どちらにもミスはありませんでした。",
  undecided: "勝敗を変えた手はありませんでした。",
  standInDecided: "{move, number}手目の代打の手で、勝負が決まりました。",
  letSlip: "{you, select, true {あなた} other {{name}}}は{move, number}手目で勝ちをのがしました。",
  gaveAway: "{move, number}手目の{you, select, true {あなた} other {{name}}}のミスが、負けにつながりました。",
  starterWins:
    "このボードは公平ではありません。おたがいにミスがなければ、先手が{cells, number}マス差で勝ちます。",
  starterLoses:
    "このボードは公平ではありません。おたがいにミスがなければ、先手が{cells, number}マス差で負けます。",

  picked: "{move, number}手目：{you, select, true {あなた} other {{name}}}が{color}を選びました。",
  standInPicked: "{move, number}手目：代打が{color}を選びました。",
  noneBetter: "これよりいい色はありませんでした。",
  asDealt: "最初のボードです。",
  ended: "ここで終了。",
  stopped: "ゲームはここで止まりました。",

  winToLoss: "この手で、{before, number}マス差の勝ちが{after, number}マス差の負けになりました。",
  winToDraw: "この手で、{before, number}マス差の勝ちが引き分けになりました。",
  drawToLoss: "この手で、引き分けが{after, number}マス差の負けになりました。",
  smallerWin: "この手で、{before, number}マス差の勝ちが{after, number}マス差に縮まりました。",
  greaterLoss: "この手で、{before, number}マス差の負けが{after, number}マス差に広がりました。",

  question: "いちばんいい色はどれ？",
  guesses: "もっといい手",
  tryAnother: "ほかの色をためそう。",
  draws: "{color}だと引き分けです。",
  wins: "{color}だと{cells, number}マス差で勝ちます。",
  loses: "{color}だと{cells, number}マス差で負けます。",
  found: "正解！{color}のほうがいい手でした。",
  shown: "{color}のほうがいい手でした。",
  dashed: "点線のマスは、{better}なら最後に手に入りますが、{played}では手に入りません。",
  takes: "{color}なら{cells, number}マス取れます。",
  took: "{color}で{cells, number}マス取りました。",

  showMe: "答えを見る",
  watch: "続きを見る",
  playOn: "ここから遊ぶ",
  nextMistake: "次のミス",
  back: "ふり返りに戻る",

  chart: "グラフ：ミスなしで進めたときのリードは、{first, number}から{last, number}になりました",
  lead: "ミスなしで進めたときの{you, select, true {あなた} other {{name}}}のリード",
  lineEnds: "{move, number}手目に{color}を選び、そのあとおたがいにミスがなければ、{score}で終わります。",
  lineStalls:
    "{move, number}手目に{color}を選び、そのあとおたがいにミスがなければ、4手続けて何も取れず{score}で終わります。",

  practice: "完ぺきな相手と練習",
  practiceIntro: "完ぺきなボットと続きを遊べます。このゲームは練習です。",
  notes: { practice: "練習", perfect: "完ぺき" },
  tryAgain: "もう一度",
};
