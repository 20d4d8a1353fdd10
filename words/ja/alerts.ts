import type { Words } from "../types.ts";

export const alerts: Words["alerts"] = {
  heading: "通知",
  onDevice: "この端末で通知を受け取る",
  onTurn: "自分の番になったら通知する",
  promise: "自分の番や招待、チャレンジの結果を、サイトを閉じていてもお知らせします。",
  turningOn: "通知をオンにしています…",
  obstacles: {
    unsupported: "このブラウザでは、このサイトの通知を受け取れません。",
    blocked:
      "ブラウザがこのサイトの通知をブロックしています。ブラウザの設定で許可してから、もう一度ためしてください。",
    "no-push-service":
      "ブラウザで通知を設定できませんでした。オフラインか、プライベートウィンドウかもしれません。",
    unreachable: "サーバーにつながりません。もう一度ためしてください。",
  },
  homeScreen: "iPhoneやiPadで通知を受け取るには、Color Matchをホーム画面に追加してください。",
  homeScreenKey: "まだなければ、<keys>パスキーか復旧キーを作ります</keys>。",
  homeScreenAdd: "Safariで「共有」をタップし、「ホーム画面に追加」を選びます。",
  homeScreenOpen: "ホーム画面からColor Matchを開き、ログインして通知をオンにします。",
  remind: "デイリーボードのリマインダー",
  never: "なし",
  remindNote: "その時間までに遊んでいないときだけ届きます。",
  turn: "{game}であなたの番です",
  playingWith: "{names}と対戦中です。",
  rematch: "{name}から{game}の再戦のおさそいです",
  challenge: "{name}があなたのチャレンジを終えました",
  keepStreak: "クリアして、{days, number}日の連続記録をのばそう。",
  tapToAnswer: "タップして返事をしよう。",
  tapToSee: "タップして結果を見よう。",
  reminder: "今日のボードが待っています",
  tapToPlay: "タップして遊ぼう。",
};
