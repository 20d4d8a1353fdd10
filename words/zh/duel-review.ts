import type { Words } from "../types.ts";

export const duelReview: Words["duelReview"] = {
  title: "对决复盘",
  description: "一局对决，看看哪一步定了胜负。",
  needsScript: "复盘需要 JavaScript。这是终局的样子。",
  panel: "复盘",
  studying: "正在分析对局…",
  failed: "求解器没能加载。请检查网络后刷新。",

  noMoves: "还一步都没走。",
  noMistakes: "双方都没有失误。",
  undecided: "没有哪一步改变了胜负。",
  standInDecided: "托管机器人在第 {move, number} 步决定了胜负。",
  letSlip: "{you, select, true {你} other {{name} }}在第 {move, number} 步错失了胜局。",
  gaveAway: "{you, select, true {你} other {{name} }}在第 {move, number} 步把胜利让给了对手。",
  starterWins: "这个棋盘不公平：双方都不失误时，先手会赢 {cells, number} 格。",
  starterLoses: "这个棋盘不公平：双方都不失误时，先手会输 {cells, number} 格。",

  picked: "第 {move, number} 步：{you, select, true {你} other {{name} }}选了{color}。",
  standInPicked: "第 {move, number} 步：托管机器人选了{color}。",
  noneBetter: "没有更好的颜色了。",
  asDealt: "这是开局时的棋盘。",
  ended: "对局结束。",
  stopped: "对局停在了这里。",

  winToLoss: "本来能赢 {before, number} 格，这下要输 {after, number} 格。",
  winToDraw: "本来能赢 {before, number} 格，这下只能打平。",
  drawToLoss: "本来能打平，这下要输 {after, number} 格。",
  smallerWin: "本来能赢 {before, number} 格，这下只能赢 {after, number} 格。",
  greaterLoss: "本来只输 {before, number} 格，这下要输 {after, number} 格。",

  question: "选哪种颜色最好？",
  guesses: "更好的一步",
  tryAnother: "换一种试试。",
  draws: "选{color}会打平。",
  wins: "选{color}会赢 {cells, number} 格。",
  loses: "选{color}会输 {cells, number} 格。",
  found: "对了！{color}更好。",
  shown: "{color}更好。",
  dashed: "选{better}最终能拿下虚线里的格子，选{played}则不能。",
  takes: "{color}能占领 {cells, number} 格。",
  took: "{color}占领了 {cells, number} 格。",

  showMe: "看答案",
  watch: "看后续",
  playOn: "从这里接着玩",
  nextMistake: "下一处失误",
  back: "回到复盘",

  chart: "图表：按完美走法，领先格数从 {first, number} 变为 {last, number}",
  lead: "按完美走法，{you, select, true {你} other {{name} }}领先的格数",
  lineEnds: "第 {move, number} 步选{color}，之后双方都不失误，最终比分是 {score}。",
  lineStalls:
    "第 {move, number} 步选{color}，之后双方都不失误，对局会因连续四步没占到格子而结束，比分是 {score}。",

  practice: "和完美对手练一练",
  practiceIntro: "接着和从不失误的机器人玩。这局只是练习。",
  notes: { practice: "练习", perfect: "从不失误" },
  tryAgain: "再试一次",
};
