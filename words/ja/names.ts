import type { Words } from "../types.ts";

export const names: Words["names"] = {
  games: { azool: "Azool", duel: "デュエル" },
  bot: "ボット{number, number}",
  olderBots: { Easy: "よわいボット", Medium: "ふつうのボット", Hard: "つよいボット" },
  player: "{number, plural, =1 {1P} =2 {2P} =3 {3P} =4 {4P} other {プレイヤー{number, number, ::group-off}}}",
  someone: "だれか",
  emptySeat: "空席",
};
