import type { Words } from "../types.ts";

export const names: Words["names"] = {
  games: { azool: "Azool", duel: "对决" },
  bot: "机器人 {number, number}",
  olderBots: { Easy: "简单机器人", Medium: "中等机器人", Hard: "困难机器人" },
  player: "玩家 {number, number, ::group-off}",
  someone: "某位玩家",
  emptySeat: "空座位",
};
