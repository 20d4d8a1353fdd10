import type { Words } from "../types.ts";

export const names: Words["names"] = {
  games: {
    azool: "Azool",
    duel: "Duelo",
  },
  bot: "Bot {number, number}",
  olderBots: {
    Easy: "Bot fácil",
    Medium: "Bot médio",
    Hard: "Bot difícil",
  },
  player: "Jogador {number, number, ::group-off}",
  someone: "Alguém",
  emptySeat: "Lugar vago",
};
