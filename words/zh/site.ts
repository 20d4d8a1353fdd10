import type { Words } from "../types.ts";
import { GAME } from "./game-phrases.ts";

export const site: Words["site"] = {
  menu: "网站导航",
  entries: { today: "今天", play: "游戏", groups: "小组", you: "我的" },
  settings: "设置",
  floodRules: "染色规则",
  duelRules: "对决规则",
  azoolRules: "Azool 规则",
  privacy: "隐私",
  partFailed: "这部分没能加载，刷新页面试试。",
  yourBrowser: "你的浏览器",
  oldBrowser:
    "这个浏览器太旧，用不了 Azool、提示和离线游玩，它们需要 Chrome 111、Safari 16.4 或 Firefox 121。染色棋盘仍然可以用颜色按钮来玩，胜局也会保存。",

  about: "染色谜题和花砖游戏 Azool，无需账号。",
  aboutAzool: "Azool，两到四人的花砖游戏，无需账号。",
  aboutDuel: "对决是两个人的染色游戏，无需账号。",

  colors: {
    black: "黑色",
    red: "红色",
    green: "绿色",
    blue: "蓝色",
    yellow: "黄色",
    cyan: "青色",
    orange: "橙色",
    purple: "紫色",
    pink: "粉色",
    white: "白色",
  },
  stars: "{stars, number} 颗星，满星 3 颗",
  close: "关闭",
  keys: "按键",
  rules: "规则",
  backToGame: "回到游戏",
  playGame: `玩${GAME}`,
  yourName: "你的名字",
  earlier: { week: "前一周", month: "前一个月" },
  later: { week: "后一周", month: "后一个月" },

  stepper: { previous: "上一步", move: "步数", next: "下一步" },
  playback: { play: "播放", pause: "暂停" },

  invitation: {
    send: "把这个链接发给朋友",
    share: "分享",
    copy: "复制",
    copied: "已复制，粘贴到消息里就行。",
    selected: "链接已选中，请手动复制。",
  },

  seat: {
    you: "你",
    left: "{you, select, true {你} other {{name} }}已离开",
    standIn: "{you, select, true {你} other {{name} }}的托管机器人",
    personOrBot: "{you, select, true {你} other {{name} }}或机器人",
    numbered: "{name}（{seat, number} 号）",
  },

  notFound: "这里什么也没有",
  tooFast: "有点太快啦",
  fault: "出了点问题",
  refused: "没能成功",
  noPage: "这个网址没有对应的页面。",
  serverFault: "服务器出了故障。你保存的对局都还在。",
  playLadder: "去闯关",
  chooseLevel: "选择关卡",
};
