import type { Words } from "../types.ts";

export const duelStart: Words["duelStart"] = {
  description: "双人染色，棋盘经过验证，保证公平。和朋友或机器人来一局吧。",
  tagline: "双人染色，棋盘经过验证，保证公平。",
  rules: "怎么玩",
  playBot: "对战机器人",
  bots: { bot1: "粗心", bot2: "贪心", bot3: "狡猾", bot4: "有远见", bot5: "从不失误" },
  offline: "联机房间需要联网。",

  playHere: "同屏对战",
  playHereAbout: "和身边的人轮流走。名字可以不填。",
  nameOf: "玩家 {number, number} 的名字",
  start: "开始游戏",

  saved: "继续",
  match: "{you, select, true {你} other {{name} }}对战 {rival}",
  discard: "删除：{game}",
  discardQuestion: "要删除这局没玩完的对局吗？",
  score: "比分 {score}",
  tableEnded: "比分 {score}，{ago}",
  tableInPlay: "比分 {score}，上一步：{ago}",
  tableStarted: "{ago}开始",
};

export const duelRules: Words["duelRules"] = {
  title: "对决怎么玩",
  description: "双人染色游戏“对决”的规则。",
  steps: {
    start: { title: "从你的角落出发", text: "左下角的格子是你的，右上角是对手的。你们轮流选颜色。" },
    pick: {
      title: "选一种颜色",
      text:
        "你的格子会变成这种颜色，并占领旁边同色的无主格子。总有两种颜色被锁定：你的和对手的。所以你选了一种颜色，对手下一回合就不能选它。",
    },
    wall: { title: "把地盘围起来", text: "对手再也到不了的无主格子，立刻归你。" },
    end: {
      title: "格子多的获胜",
      text:
        "所有格子都被占领，或连续四步都没占到格子，游戏就结束。本站生成的每个棋盘都经过验证，保证公平：双方都不失误，结果就是平局。",
    },
  },
  keys: {
    digits: { keys: "1 到 6", action: "选颜色，或在复盘时猜颜色" },
    cursor: { keys: "方向键、Enter", action: "浏览棋盘，选中格子的颜色" },
    step: { keys: "← 和 →", action: "一步步查看复盘" },
  },
};
