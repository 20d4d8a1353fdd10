import type { Words } from "../types.ts";

export const duelStart: Words["duelStart"] = {
  description: "公平だと証明されたボードで、2人でぬりつぶし対決。友だちやボットと遊ぼう。",
  tagline: "公平だと証明されたボードで、2人でぬりつぶし対決。",
  rules: "遊び方",
  playBot: "ボットと対戦",
  bots: { bot1: "うっかり", bot2: "よくばり", bot3: "くせもの", bot4: "先読み", bot5: "完ぺき" },
  offline: "オンライン対戦にはネット接続が必要です。",

  playHere: "この端末で対戦",
  playHereAbout: "となりの人と交代で遊びます。名前は入れなくてもOK。",
  nameOf: "{number, number}Pの名前",
  start: "ゲームスタート",

  saved: "続きから",
  match: "{you, select, true {あなた} other {{name}}} 対 {rival}",
  discard: "削除：{game}",
  discardQuestion: "途中のこのゲームを削除しますか？",
  score: "スコア{score}",
  tableEnded: "スコア{score}、{ago}",
  tableInPlay: "スコア{score}、最後の手は{ago}",
  tableStarted: "開始：{ago}",
};

export const duelRules: Words["duelRules"] = {
  title: "デュエルの遊び方",
  description: "2人で遊ぶぬりつぶし、デュエルのルール。",
  steps: {
    start: {
      title: "自分の角から",
      text: "あなたは左下、相手は右上のマスから始めます。交代で色を選びます。",
    },
    pick: {
      title: "色を選ぶ",
      text:
        "自分のマスがその色になり、接している同じ色の空きマスを取れます。自分と相手の色は、いつもロック中。選んだ色は、相手も次の番に使えません。",
    },
    wall: { title: "囲いこむ", text: "相手がもう届かない空きマスは、すぐにあなたのものになります。" },
    end: {
      title: "マスが多いほうの勝ち",
      text:
        "空きマスがなくなるか、4手続けて何も取れなかったら終了です。このサイトが配るボードは、どれも公平だと証明ずみ。どちらもミスをしなければ、引き分けになります。",
    },
  },
  keys: {
    digits: { keys: "1〜6", action: "色を選ぶ、またはふり返りで色を答える" },
    cursor: { keys: "矢印キー、Enter", action: "ボードの上を移動して、マスの色を選ぶ" },
    step: { keys: "←、→", action: "ふり返りを1手ずつ動かす" },
  },
};
