import type { Words } from "../types.ts";

export const errors: Words["errors"] = {
  general: "うまくいきませんでした（{code}）。ページを再読みこみして、もう一度ためしてください。",
  quoted: "「{text}」",
  server: {
    internal: "サーバーで問題が起きました。保存したゲームは無事です。",
    storeDown:
      "今は保存したゲームを読みこめません。ボードはそのまま遊べます。数秒後にもう一度ためしてください。",
    busy: "サーバーが混んでいます。数秒後にもう一度ためしてください。",
    rateLimited:
      "お使いのネットワークアドレスが、サーバーの利用制限に達しました。ふつうの書きこみは1分に{limit, number}回までで、大きいリクエストや重いリクエストはもっと少なくなります。{seconds, number}秒後にもう一度ためしてください。",
    tooMuchOpen:
      "お使いのネットワークアドレスからの通信が多すぎます。タブを1つ閉じるか、数秒後にもう一度ためしてください。",
    tooLarge: "リクエストが大きすぎます。{kilobytes, number}KBまでです。",
    tooSlow: "リクエストが{seconds, number}秒以内に届きませんでした。",
    cutShort: "リクエストが途中で切れました。",
    foreignOrigin: "ほかのサイト（{origin}）からのリクエストは受け付けられません。",
    notAPage: "このアドレスは、その方法では開けません。前のページに戻って、ボタンを使ってください。",
    notFound: "このアドレスにページはありません。",
    badNext: "このリンクの行き先は、このサイトのページではありません。",
  },
  player: {
    longName: "{what, select, title {タイトル} other {名前}}が長すぎます。{most, number}文字までです。",
    blankName: "{what, select, title {タイトル} other {名前}}を1〜{most, number}文字で入れてください。",
    signedOut: "この端末は、たった今ログアウトされました。ページを再読みこみしてください。",
    keyLength: "復旧キーは英数字{length, number}文字です。入力されたのは{given, number}文字です。",
    wrongKey:
      "そのキーは使えません。1文字ずつ確認してください。新しいキーを作ったことがあれば、そちらを使ってください。",
    wrongPasskey: "パスキーの応答が正しくないか、時間切れでした。もう一度ためしてください。",
    removedPasskey: "そのパスキーか、そのプレイヤーは削除されています。ほかの方法をためしてください。",
    linkGone:
      "このリンクは使用ずみか、作ってから{minutes, number}分を過ぎています。もう1台の端末で、テーブルか成績ページから作り直してください。",
    tooManyCodes:
      "コードを何度もまちがえたため、このリンクは使えなくなりました。もう1台の端末で、テーブルか成績ページから作り直してください。",
    tooManyDevices:
      "端末は1人{most, number}台までです。先にもう1台の端末から、どれかをログアウトさせてください。",
    tooManyKeys: "キーは1人{most, number}個までです。先にパスキーを1つ削除してください。",
    stillMerging: "前の記録をまだまとめているところです。先に成績ページを開いてください。",
    noAlerts: "この端末は通知がオフです。先にオンにしてください。",
    badSubscription: "このブラウザのプッシュサービスには、このサイトから通知を送れません。",
  },
  groups: {
    nameTaken: "{name}という名前の人がもういます。ほかの名前にしてください。",
    groupFull: "このグループは満員です。定員は{most, number}人です。",
    notFounder: "それができるのは、グループのリーダーだけです。",
    noGroup:
      "グループが見つかりません。リンクの一部が欠けているか、{days, number}日間だれも遊ばず期限が切れたのかもしれません。",
    groupClosed: "このグループは解散しました。",
    removed: "あなたはこのグループから外され、リンクも新しくなりました。あなたのゲームは残っています。",
    oldLink: "グループのリンクが変わりました。メンバーに新しいリンクを聞いてください。",
    tooManyGroups:
      "グループとチャレンジは合わせて{most, number}個までで、これ以上は参加できません。先にどれかをぬけてください。",
    notMember: "先にグループに参加すると、メンバーを招待できます。",
    nobodyInvited: "いっしょに遊ぶ人を選んでください。",
    strangerInvited: "招待できるのは、このグループのほかのメンバーだけです。",
  },
  tables: {
    noTable:
      "テーブルが見つかりません。リンクを確認してください。全員が退出したときや、30日間動きがないときも、テーブルは閉じます。",
    tooManyTables:
      "途中のテーブルが{most, number}個あり、これ以上は増やせません。先にどれかを終えるか、退出してください。",
    tooManyInvitations:
      "{name}には、まだ返事をしていない招待がたくさんあります。あとでもう一度ためしてください。",
    earlyRematch: "再戦は、このゲームが終わってから始められます。",
    tableFull: "このテーブルは満席です。観戦はできます。",
    seatTaken: "その席はうまっています。",
    alreadySeated: "もう席についています。席は1人1つです。",
    notOpener: "席を空けられるのは、テーブルを作った人だけです。",
    alreadyStarted: "ゲームはもう始まっています。",
    notTheirTurn: "ボットに代打をたのめるのは、ほかの人の番に、その人の代わりとしてだけです。",
    notAway: "まだ代打は出せません。{name}の持ち時間が残っています。",
    notSeated: "このテーブルにあなたの席はありません。今は観戦中です。",
    notStarted: "席が全部うまるとゲームが始まります。",
    tableOver: "ゲームは終わりました。",
    movedOn: "ゲームはもう先に進んでいます。",
    notYourTurn: "今はあなたの番ではありません。",
    stoodIn: "ボットがあなたの代打をしています。先に席に戻ってください。",
    tooManyReactions: "リアクションは{seconds, number}秒に1回までです。",
  },
  record: {
    badPage: "履歴に{text}という位置はありません。",
    badMonth: "月は{text}ではなく、2026-12のように書きます。",
    noGame: "あなたの記録にそのゲームはありません。ゲームを開けるのは、遊んだ本人だけです。",
    unfinished: "このゲームはまだ終わっていません。",
    damagedGame: "このゲームは、一部が欠けているか、こわれています。",
  },
  largeGame: "大きさが{kilobytes, number}KBをこえています。",
  backup: {
    notARecord:
      "成績ページからダウンロードしたファイルではありません。color-match-2026-12-25.jsonのような名前のファイルを探してください。",
    recordVersion:
      "ファイルの「version」が{version, number}ではありません。このサイトで読めるのは、そのバージョンだけです。",
    damagedRecord:
      "このファイルはこわれているか、途中で切れています。記録をもう一度ダウンロードしてください。",
  },
  files: {
    onLine: "{line, number}行目：{cause}",
    notText: "テキストファイルではありません。UTF-8のテキストかCSVで保存してください。",
  },
};
