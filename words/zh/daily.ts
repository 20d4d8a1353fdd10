import type { Words } from "../types.ts";

export const daily: Words["daily"] = {
  todaysBoard: "今日棋盘",
  todaysPuzzle: "今日谜题",
  puzzleOf: "{date}的谜题",
  boardOf: "{date}的棋盘",
  nextInMinutes: "零点更新，还有 {minutes, number} 分钟。",
  nextInHours: "零点更新，还有 {hours, number} 小时 {minutes, number} 分钟。",
  finishYesterday: "玩完昨天那局，还能算进连胜",
  yesterday: "昨天",
  playToday: "玩今日棋盘",
  calendar: "日历",
  backToToday: "返回“今天”",
  newPuzzle: "新谜题来了",
  newBoard: "新棋盘来了",

  everyone: "大家的成绩",
  firstGame: {
    in: "你的第一局用了 {moves, number} 步，就在金色的那根柱子里。",
    out: "你的第一局用了 {moves, number} 步。用过辅助、撤销或重来的对局不计入图表。",
    restored: "你的第一局用了 {moves, number} 步。它来自文件，所以没有重复计入。",
  },
  streak: "连胜：{days, number} 天",
  fewestPossible: "最少步数：{moves, number}",
  fewestFound: "已知最少步数：{moves, number}",
  bar: "{players, number} 人用了 {moves} 步",
  onChart: "图表上目前有 {players, number} 人。",
  chart: "大家的步数",

  strip: "{good, number} 步走得好，{lost, number} 步绕了路",
  shareFirst: "分享首胜：{moves, number} 步",
  share: "分享成绩",
  copied: "成绩已复制",
  sharedPuzzle: "Color Match 谜题 {date}（难度 {grade, number}）",
  sharedBoard: "Color Match 每日棋盘 {date}",
  scoreWithTarget:
    "{moves, number} 步{assisted, select, true {，用了辅助} other {}}（目标 {target, number} 步）",
  laterScore: "{moves, number} 步{assisted, select, true {，用了辅助} other {}}，非首次尝试",
  score: "{moves, number} 步{assisted, select, true {，用了辅助} other {}}",
  solvedAssisted: "{moves, number} 步解开，用了辅助",
  solvedLater: "{moves, number} 步解开，非首次尝试",
  solvedFirst: "{moves, number} 步解开，一次成功 🎯",
  moreSquares: "还有 {moves, number} 步",
  sharedStreak: "🔥 连胜 {days, number} 天",

  aboutCalendar: "所有的每日棋盘，以及你每天的成绩。",
  compare: "在小组里和朋友比一比",
  longest: "最长 {days, number} 天",
  calendarRules:
    "每天显示的是你的首胜成绩。绿色的日子算进连胜：要不用辅助赢下当天的棋盘，而且最晚在那天结束后 {hours, number} 小时内开局。离线玩的对局另有 {days, number} 天时间上传。点开任意一天，就能玩那天的棋盘，或看看大家的成绩。",
  dayWon:
    "{date}，{moves, number} 步{assisted, select, true {，用了辅助} other {}}{streak, select, true {，算进连胜} other {}}",
};
