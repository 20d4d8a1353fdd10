import type { Words } from "../types.ts";
import { COLOR, POINTS } from "./azool-phrases.ts";

export const azoolPlay: Words["azoolPlay"] = {
  description: "タイルを取り合うゲームAzoolを、この配り方で遊ぼう。",
  needsScript: "AzoolにはJavaScriptが必要です。これは最初に配られたタイルです。",
  undo: "戻す",
  redo: "進める",
  hint: "ヒント",
  retry: "再試行",
  share: "共有",
  new: "新規",
  study: "この局面を調べる",
  save: "棋譜を保存",
  assisted: "アシストあり",
  fromReview: "ふり返りから",
  notSaved: "未保存",
  unsaved:
    "ブラウザの保存領域がいっぱいか、ブロックされています。ページを閉じるとゲームが消えるので、残したいときは棋譜を保存してください。",
  stalled: "ボットを読みこめませんでした。接続を確認して、再試行してください。",
  linkCopied: "リンクをコピーしました。友だちも同じタイル順で遊べます。",
  sendLink: "同じタイル順で遊ぶには、友だちに {url} を送ろう",
  undone: "手を戻しました。",
  redone: "戻した手をもう一度進めました。",
  seeking: "いちばんいい手を探しています…",
  noHint: "ボットを読みこめず、ヒントを出せません。接続を確認してください。",

  recorded: "このゲームを成績に入れました。",
  recordedLater: "サーバーにつながったら、このゲームを成績に入れます。",
  recordedAssisted: "このゲームを成績に入れました。アシストありなので、レートは変わりません。",
  recordedLoaded:
    "このゲームを成績に入れました。1手目から自由に遊んだゲームではないので、レートは変わりません。",
  notRecorded: "ふり返りから続けたゲームは、成績に入りません。",
  claim: "成績に入れるなら、自分の名前を選んでください。",
  nobody: "入れない",
  again: "もう一度",
  sameBag: "同じタイル順",
  review: "ふり返り",

  record:
    `${POINTS}、相手は{rivals}{helped, select, true {。ボットがあなたの代打をしました} other {}}{loaded, select, true {。棋譜の続きから} other {}}`,
  friend: "友だち",
  leaver: "{name}（退出）",
  helped: "{name}（代打あり）",
};

export const azoolTable: Words["azoolTable"] = {
  description: "タイルを取り合うゲームAzoolのテーブルです。名前だけで参加でき、観戦もできます。",
  needsScript: "遊ぶにはJavaScriptが必要です。新しい手を見るには、ページを再読みこみしてください。",
  stopped: "勝負がつかないまま中止になりました。ゲームは最大{most, number}ラウンドです。",
  ended: "スコア{score}、{ago}",
  inPlay: "ラウンド{round, number}、スコア{score}",
  lastMove: `{you, select, true {あなた} other {{name}}}が${COLOR}を取りました（{ago}）`,
  started: "開始：{ago}",
};
