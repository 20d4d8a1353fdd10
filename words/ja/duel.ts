import type { Words } from "../types.ts";

export const duel: Words["duel"] = {
  description: "2人で遊ぶぬりつぶし、デュエル。このボードで遊ぼう。",
  tableDescription: "2人で遊ぶぬりつぶし、デュエルのテーブルです。名前だけで参加でき、観戦もできます。",
  needsScript: "デュエルにはJavaScriptが必要です。これがボードです。",
  tableNeedsScript: "遊ぶにはJavaScriptが必要です。新しい手を見るには、ページを再読みこみしてください。",
  intro: "交代で色を選び、自分の角から広げよう。マスが多いほうの勝ちです。",

  board: "ボード、横8マス、縦7マス。左下は{bottom, number}マス、右上は{top, number}マス",
  yourCorner: "自分",
  notes: { toMove: "手番", helped: "アシストあり" },

  colors: "色",
  lockedColor: "{color}、ロック中",
  openColor: "{color}、{cells, number}マス取れます",
  capturedCell: "{row, number}段目、{column, number}列目：{color}、取られたマス。",
  lockedCell: "{row, number}段目、{column, number}列目：{color}、ロック中。",
  openCell: "{row, number}段目、{column, number}列目：{color}、{cells, number}マス取れます。",

  lessons: {
    capture: "あなたは左下からスタート。となりのマスの色を選ぶと取れます。",
    captureFromTop: "あなたは右上からスタート。となりのマスの色を選ぶと取れます。",
    locks: "自分の色と相手の色はロック中。残りの4色から選ぼう。",
    blocking: "相手がほしい色を先に選べば、相手の番ではロックされます。",
    walls: "真ん中をめざそう。囲ったマスは自分のもの。多く取れば勝ち！",
  },
  turn: "{you, select, true {あなた} other {{name}}}の番です。",
  took: "{you, select, true {あなた} other {{name}}}が{color}で{cells, number}マス取りました。",
  tookNothing: "{you, select, true {あなた} other {{name}}}は{color}で何も取れませんでした。",
  tookNothingAgain: "{you, select, true {あなた} other {{name}}}は0マス。次も0マスなら終了です。",
  lockedAsOwn: "{color}は今のあなたの色なので、選べません。",
  lockedByRival: "{color}は相手の色なので、選べません。",

  controls: { undo: "戻す", restart: "最初から", share: "共有", new: "新規" },
  restartQuestion: "このボードを最初からやり直しますか？",
  shareText: "デュエルのこのボードで遊んでみて！",
  copied: "リンクをコピーしました。このボードが最初から開きます。",
  shareByHand: "このボードを共有するには、このページのアドレスを送ってください。",
  botFailed: "ボットを読みこめませんでした。接続を確認して、再試行してください。",
  retry: "再試行",
  unsaved: "ブラウザの保存領域がいっぱいか、ブロックされています。ページを閉じるとゲームが消えます。",

  result: "結果",
  draw: "引き分け！",
  won: "{you, select, true {あなたの勝ち！} other {{name}の勝ち}}",
  finalScore: "{most, number}マス対{least, number}マス。",
  stalledScore: "4手続けて何も取れず、{most, number}対{least, number}で終了。",
  rematch: "再戦",
  review: "ふり返り",
  claim: "成績に入れますか？あなたはどちらでしたか？",
  recorded: "このゲームを成績に入れました。",
  recordedWithHelp: "このゲームを、アシストありとして成績に入れました。",
  recordedLater: "サーバーにつながったら、このゲームを成績に入れます。",

  against: "{score}、相手は{name}",
  againstLeaver: "{score}、相手は{name}（退出）",
};
