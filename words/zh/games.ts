import type { Words } from "../types.ts";

export const games: Words["games"] = {
  title: "游戏",
  description: "染色棋盘、谜题、对决和 Azool，无需账号。",
  ladder: "闯关",
  aboutLadder: "把棋盘染成一种颜色。一关比一关大。",
  allLevels: "全部关卡",
  daily: "每日棋盘",
  aboutDaily: "每天一盘，人人同题。",
  pastDays: "往日棋盘",
  aboutPuzzles: "棋盘虽小，步步关键。",
  aboutFreePlay: "大小和颜色自己定，想走几步都行。",
  aboutDuel: "双人染色。和朋友或机器人比谁占的格子多。",
  aboutAzool: "挑花砖，铺墙面，和朋友或机器人比高低。",
};
