import type { Words } from "../types.ts";

export const floodReview: Words["floodReview"] = {
  title: "ふり返り",
  shortest: "最短は{moves, number}手です。",
  shortestFound: "見つかった最短は{moves, number}手です。",
  lost: "{moves, number}手の損でした。",
  lookedHarder: "さらに調べると、{moves, number}手の手順が見つかりました。",
  betterLine: "{move, number}手目からこう進めると、全部で{moves, number}手になります。",
  endedShort: "ゲームはここまで。あと{moves, number}手でした。",
  stillLooking: "まだ調べています（{share, number, ::percent}）。",
  fine: "{move, number}手目の{color}は、問題なしです。",
  missedShortcut: "{move, number}手目の{color}で、近道をのがしました。",
  costMove: "{move, number}手目の{color}で、1手損しました。",
  beatTarget: "目標より少ない手数でした。",
  noneLost: "損した手はありません。",
  onTarget: "目標ぴったりです。",
  studying: "ゲームを調べています…",
  end: "ここで終了。",
  back: "ふり返りに戻る",
  showMe: "答えを見る",
  watchRest: "続きを見る",
  playFromHere: "ここから遊ぶ",
  nextShortcut: "次の近道",
  nextMistake: "次のミス",
  chart: "グラフ：{moves, number}手のうち{lost, number}手の損",

  question: "もっといい色はどれ？",
  guesses: "もっといい手",
  wasPlayed: "{color}は実際に選んだ色です。",
  capturesNothing: "{color}では何も取れません。",
  checking: "{color}を調べています…",
  seemsNoBetter: "{color}でも、よくはならないようです。",
  noBetter: "{color}でも、よくはなりません。",
  better: "{found, select, true {正解！} other {}}{color}のほうがいい手でした。",
  takes: "{cells, number}マス取れる",
  reaches: "さらに{cells, number}マスに届く",
  boardAfter: "{moves, number}手後のボード",
  withColor: "{color}の場合",

  clears: "その色の残りを全部取れるので、もうその色を選ばずにすみます。",
  waits:
    "{color}はあと回しにできました。{first}のあとなら、{now, number}マスではなく{later, number}マスを一度に取れます。",
  takesCorner: "いちばん遠い角を取れます。",
  nearsCorner:
    "いちばん遠い角に近づけます。角まで{otherwise, number}手のところが、{moves, number}手ですみます。",
  opens:
    "新しく{cells, number}マスに届きます。{color}では{fewer, plural, =0 {1マスも増えません} other {#マスだけです}}。",
  leaves:
    "あと{moves, number}手でぬりつぶせます。{color}だと、見つかった最短の手順でも{cells, number}マス残ります。",
};
