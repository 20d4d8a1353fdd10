import type { Words } from "../types.ts";

export const names: Words["names"] = {
  games: { azool: "Azool", duel: "デュエル" },
  bot: "ボット{number, number}",
  olderBots: { Easy: "よわいボット", Medium: "ふつうのボット", Hard: "つよいボット" },
  player: "プレイヤー{number, number, ::group-off}",
  someone: "だれか",
  emptySeat: "空席",
};
