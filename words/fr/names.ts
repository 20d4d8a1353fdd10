import type { Words } from "../types.ts";

export const names: Words["names"] = {
  games: { azool: "Azool", duel: "Duel" },
  bot: "Bot {number, number}",
  olderBots: { Easy: "Bot facile", Medium: "Bot moyen", Hard: "Bot difficile" },
  player: "Joueur {number, number, ::group-off}",
  someone: "Quelqu’un",
  emptySeat: "Place libre",
};
