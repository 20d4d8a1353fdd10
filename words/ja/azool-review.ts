import type { Words } from "../types.ts";
import { COLOR, GOAL, MOVE, POINTS, RIVAL, TILES } from "./azool-phrases.ts";

export const azoolReview: Words["azoolReview"] = {
  title: "Azoolのふり返り",
  description: "Azoolのゲームを、1手ごとの損といっしょに見られます。",
  needsScript: "ふり返りにはJavaScriptが必要です。",
  exit: "Azoolへ",

  opening: "いちばん損した手を探しています…",
  question: `「${MOVE}」は${POINTS}の損でした。もっといい手はあるかな？`,
  makeMove: "ボードで手をためしてみよう。",
  showAnswer: "答えを見る",
  trying: "その手を調べています…",
  tryFailed: "その手を評価できませんでした。接続を確認して、もう一度ためしてください。",
  triedBest: `正解！「${MOVE}」は、見つかった中でいちばんいい手です。`,
  triedClose: `正解！いちばんいい手「${MOVE}」との差は1点以内です。`,
  tryAnother: `「${MOVE}」は${POINTS}の損です。ほかの手をためそう。`,
  triedWorse: `その手は${POINTS}の損です。もっといい手は「${MOVE}」。`,
  best: `いちばんいい手は「${MOVE}」。`,
  playedBest: `実際の手「${MOVE}」は、見つかった中でいちばんいい手です。`,
  playedClose: `実際の手と、いちばんいい手「${MOVE}」との差は1点以内です。`,
  playedWorse: `実際の手は${POINTS}の損です。もっといい手は「${MOVE}」。`,
  why: "どうしていいの？",
  againstNext: "2番目にいい手と比べると：",
  nextSlip: "次の損した手",

  thisMove: "この手",
  moveOf: "{moves, number}手中{move, number}手目",
  afterAll: "全{moves, number}手のあと",
  unstudied: "この手はまだ調べていません。",
  noMove: "もう手はありません。",
  whatIf: "もしも",
  parts: { wall: "壁", floor: "床", bonus: "ボーナス", rival: "相手", later: "その後" },
  lines: { better: "いい手順", worse: "悪い手順" },
  back: "ゲームに戻る",
  move: `${MOVE}`,
  played: "実際の手",
  exact: "確定",
  aboutExact: "確定：ゲームの最後まで読み切りました。全員が最善をつくしたときの、最後の点差です。",
  aboutValues:
    "数字は、その手を選んだ人が最後に何点リードしそうかの予想です。次に配られるタイルは見ていません。",
  playFrom: "ここから遊ぶ",
  whichSeat: "すわる席",
  ownSeat: "自分の席で",
  asPlayer: "{name}の席で",
  against: "{name}と対戦",
  whichBot: "対戦するボット",

  wholeGame: "ゲーム全体",
  heading: "ふり返り",
  statuses: {
    working: "ゲームを調べています。",
    stopped: "ふり返りを止めています。",
    failed: "ふり返りを読みこめませんでした。接続を確認してください。",
    done: "調べ終わりました。",
  },
  actions: { working: "止める", stopped: "続ける", failed: "再試行" },
  leadOf: "{you, select, true {あなた} other {{name}}}のリード",
  chart: "だれがリードしているかと、1手ごとの損のグラフ。",
  chartAt: "だれがリードしているかと、1手ごとの損のグラフ。この手では、{leads}。",
  lead: "{you, select, true {あなた} other {{name}}}が{lead}",
  costliest: "損が大きかった手",
  meanLoss: "1手あたり{points}点の損",
  moveNumber: "{move, number}手目",
  noSlip: "1点以上損した手はありません。",
  noSlipYet: "今のところ、1点以上損した手はありません。",
  link: "この手へのリンク",
  linkCopied: "リンクをコピーしました。この手の場面が開きます。",
  save: "保存",
};

export const azoolReasons: Words["azoolReasons"] = {
  unbeaten: "これよりいい手はありません。",
  margin: `2番目にいい手より、全体で${POINTS}得です。`,
  floor: `床の減点が${POINTS}少なくなります。`,
  own: {
    floor: `床の減点が${POINTS}少なくなります。${TILES}を取って−{worth, number}点になるのをさけられます。`,
    bonus: `ボーナスが${POINTS}増えます。${TILES}を取ると、${GOAL}がそろいます。`,
    wall:
      `壁の得点が${POINTS}増えます。${TILES}を取るとライン{line, number}がうまり、{worth, number}点入ります。`,
  },
  harm: `このラウンドで、${RIVAL}の点を${POINTS}減らせます。`,
  rival: {
    floor: `${RIVAL}の点を${POINTS}減らせます。残った${TILES}を取らせて、床で−{worth, number}点にします。`,
    bonus:
      `${RIVAL}の点を${POINTS}減らせます。${TILES}で${GOAL}がそろって{worth, number}点入るのを防ぎます。`,
    wall:
      `${RIVAL}の点を${POINTS}減らせます。${TILES}でライン{line, number}がうまって{worth, number}点入るのを防ぎます。`,
  },
  later: {
    ends: `このラウンドでゲームが終わるので、約${POINTS}得をします。`,
    "goes-on": `ゲームがまだ続くので、約${POINTS}得をします。`,
    marker: `あとで約${POINTS}得をします。次のラウンドで先手になれます。`,
    unseen: `1つの手順だけでは見えませんが、この先のいろいろな展開を合わせると約${POINTS}得をします。`,
  },
  laterOwn: {
    tile: `あとで約${POINTS}得をします。壁の{line, number}段目に${COLOR}が入り、そこからつなげていけます。`,
    started: `あとで約${POINTS}得をします。ライン{line, number}の${TILES}を、次のラウンドに持ちこせます。`,
    stuck:
      `あとで約${POINTS}得をします。ライン{line, number}が${TILES}でふさがらず、空いたまま次のラウンドに入れます。`,
  },
  laterRival: {
    tile: `あとで約${POINTS}得をします。${RIVAL}が壁の{line, number}段目に${COLOR}を入れるのを防ぎます。`,
    started:
      `あとで約${POINTS}得をします。${RIVAL}がライン{line, number}の${TILES}を次のラウンドに持ちこすのを防ぎます。`,
    stuck:
      `あとで約${POINTS}得をします。${RIVAL}のライン{line, number}が、${TILES}でふさがったままになります。`,
  },
};
