import type { Words } from "../types.ts";

export const names: Words["names"] = {
  games: { azool: "Azool", duel: "Duell" },
  bot: "Bot {number, number}",
  olderBots: { Easy: "Bot Leicht", Medium: "Bot Mittel", Hard: "Bot Schwer" },
  player: "Spieler {number, number, ::group-off}",
  someone: "Jemand",
  emptySeat: "Freier Platz",
};
