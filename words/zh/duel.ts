import type { Words } from "../types.ts";

export const duel: Words["duel"] = {
  description: "来玩这局对决，两个人的染色游戏。",
  tableDescription: "这是双人染色游戏“对决”的房间。填个名字就能入座，也可以观战。",
  needsScript: "对决需要 JavaScript。这是本局的棋盘。",
  tableNeedsScript: "需要 JavaScript 才能玩。刷新页面可以看到最新进展。",
  intro: "轮流选颜色，从自己的角落向外扩张。格子多的获胜。",

  board: "棋盘，8 列 7 行。左下方占 {bottom, number} 格，右上方占 {top, number} 格",
  yourCorner: "你",
  notes: { toMove: "当前回合", helped: "用了辅助" },

  colors: "颜色",
  lockedColor: "{color}，已锁定",
  openColor: "{color}，能占领 {cells, number} 格",
  capturedCell: "第 {row, number} 行第 {column, number} 列：{color}，已占领。",
  lockedCell: "第 {row, number} 行第 {column, number} 列：{color}，已锁定。",
  openCell: "第 {row, number} 行第 {column, number} 列：{color}，能占领 {cells, number} 格。",

  lessons: {
    capture: "你在左下角。选邻格的颜色就能占领它。",
    captureFromTop: "你在右上角。选邻格的颜色就能占领它。",
    locks: "你和对手的颜色总是锁定的。从另外四种里选一种吧。",
    blocking: "抢下对手想要的颜色，对手下一回合就选不了它。",
    walls: "向中间进发吧。围住的格子都归你，格子多的获胜。",
  },
  turn: "{you, select, true {轮到你了。} other {轮到 {name}。}}",
  took: "{you, select, true {你} other {{name} }}用{color}占领了 {cells, number} 格。",
  tookNothing: "{you, select, true {你} other {{name} }}选了{color}，没占到格子。",
  tookNothingAgain: "{you, select, true {你} other {{name} }}没占到格子。下一步还占不到，对局就结束。",
  lockedAsOwn: "{color}已锁定：这已经是你的颜色了。",
  lockedByRival: "{color}已锁定：这是对手的颜色。",

  controls: { undo: "撤销", restart: "重来", share: "分享", new: "新局" },
  restartQuestion: "要从头再玩这个棋盘吗？",
  shareText: "来试试这局对决：",
  copied: "链接已复制。打开后会从头玩这个棋盘。",
  shareByHand: "想分享这个棋盘，把本页网址发出去就行。",
  botFailed: "机器人没能加载。请检查网络后重试。",
  retry: "重试",
  unsaved: "浏览器的存储已满或被禁用，离开本页这局就会丢失。",

  result: "结果",
  draw: "平局！",
  won: "{you, select, true {你赢了！} other {{name} 获胜}}",
  finalScore: "{most, number} 格比 {least, number} 格。",
  stalledScore: "连续四步没占到格子，以 {most, number} 比 {least, number} 结束。",
  rematch: "再战一局",
  review: "复盘",
  claim: "要计入战绩吗？你是：",
  recorded: "本局已计入你的战绩。",
  recordedWithHelp: "本局已计入你的战绩，记为用了辅助。",
  recordedLater: "连上服务器后，本局就会计入你的战绩。",

  against: "{score}，对手：{name}",
  againstLeaver: "{score}，对手：{name}（已离开）",
};
