import type { Words } from "../types.ts";

export const floodResult: Words["floodResult"] = {
  levelWon: "第 {level, number} 关过关！",
  moves: "用了 {moves, number} 步。",
  underTarget: "只用 {moves, number} 步，比目标的 {target, number} 步还少！",
  onTarget: "用了 {moves, number} 步，正好达到目标。",
  overTarget: "用了 {moves, number} 步，比目标的 {target, number} 步多 {over, number} 步。",
  tiedChallenge: "你追平了 {beat, number} 步的挑战成绩{withHelp, select, true {（对方用了辅助）} other {}}。",
  beatChallenge: "你打破了 {beat, number} 步的挑战成绩{withHelp, select, true {（对方用了辅助）} other {}}。",
  missedChallenge:
    "你没能追上 {beat, number} 步的挑战成绩{withHelp, select, true {（对方用了辅助）} other {}}。",
  starsStand: "用了辅助，拿不到新的星星。之前的 {stars, number} 颗星还在。",
  cellsLeft: "走了 {moves, number} 步，还剩 {cells, number} 格。",
  fewest: "用了 {moves, number} 步，不可能更少了。",
  whereToSave: "哪里能省下 {moves, number} 步？",
  refused: "这局没能记录下来。{reason}",
  best:
    "你在{kind, select, level {这一关} daily {每日棋盘} other {这类棋盘}}的最佳成绩是 {moves, number} 步。",
  bestAndAverage:
    "你在{kind, select, level {这一关} daily {每日棋盘} other {这类棋盘}}的最佳成绩是 {moves, number} 步，平均 {average, number} 步。",
  lost: "步数用完了",
  ladderComplete: "全部通关！",
  solved: "解开了！",
  won: "你赢了！",
  noStreak: "用了辅助，拿不到星星，也不算进连胜。",
  noGrade: "用了辅助，这题不能用来解锁下一难度。",
  noStars: "用了辅助，拿不到星星。",
  whereWrong: "是哪一步走错了？",
  lookBack: "回顾一下这局吧。",
  unsent: "还没保存：连不上服务器。放心接着玩，成绩先存在这里，稍后会再上传。",
  unkept: "未保存：连不上服务器，浏览器也存不了成绩。请别关闭本页，以便重试。",

  filled: "{moves, number} 步染完",
  result: "结果",
  unrecorded: "这些走法来自链接，所以这局没有记录。",
  playBoard: "玩这个棋盘",
  review: "复盘",
  playLevel: "玩第 {level, number} 关",
  nextPuzzle: "下一题",
};
