import type { Words } from "../types.ts";

export const site: Words["site"] = {
  menu: "サイト",
  entries: { today: "今日", play: "遊ぶ", groups: "グループ", you: "マイページ" },
  settings: "設定",
  floodRules: "ぬりつぶしのルール",
  duelRules: "デュエルのルール",
  azoolRules: "Azoolのルール",
  privacy: "プライバシー",
  partFailed: "この部分を読みこめませんでした。ページを再読みこみしてください。",
  yourBrowser: "お使いのブラウザ",
  oldBrowser:
    "このブラウザは古いため、Azool、ヒント、オフラインでのプレイは使えません。Chrome 111、Safari 16.4、Firefox 121以降が必要です。ぬりつぶしは色のボタンで遊べて、クリアも保存されます。",

  about: "ぬりつぶしパズルと、タイルを取り合うゲームAzool。登録なしで遊べます。",
  aboutAzool: "Azoolは、タイルを取り合う2〜4人用のゲーム。登録なしで遊べます。",
  aboutDuel: "デュエルは、2人で遊ぶぬりつぶし。登録なしで遊べます。",

  colors: {
    black: "黒",
    red: "赤",
    green: "緑",
    blue: "青",
    yellow: "黄色",
    cyan: "水色",
    orange: "オレンジ",
    purple: "紫",
    pink: "ピンク",
    white: "白",
  },
  stars: "星3個中{stars, number}個",
  close: "閉じる",
  keys: "キー操作",
  rules: "ルール",
  backToGame: "ゲームに戻る",
  playGame: "{game}で遊ぶ",
  yourName: "あなたの名前",
  earlier: { week: "前の週", month: "前の月" },
  later: { week: "次の週", month: "次の月" },

  stepper: { previous: "前の手", move: "手数", next: "次の手" },
  playback: { play: "再生", pause: "一時停止" },

  invitation: {
    send: "このリンクを友だちに送ろう",
    share: "共有",
    copy: "コピー",
    copied: "コピーしました。メッセージにはりつけて送ろう。",
    selected: "リンクを選択しました。そのままコピーしてください。",
  },

  seat: {
    you: "あなた",
    left: "{you, select, true {あなた} other {{name}}}は退出",
    standIn: "{you, select, true {あなた} other {{name}}}の代打",
    personOrBot: "{you, select, true {あなた} other {{name}}}またはボット",
    numbered: "{name}（席{seat, number}）",
  },

  notFound: "見つかりません",
  tooFast: "ちょっと速すぎます",
  fault: "問題が起きました",
  refused: "うまくいきませんでした",
  noPage: "このアドレスにページはありません。",
  serverFault: "サーバーで問題が起きました。保存したゲームは無事です。",
  playLadder: "タワーで遊ぶ",
  chooseLevel: "レベルを選ぶ",
};
