import type { Words } from "../types.ts";

export const names: Words["names"] = {
  games: { azool: "Azool", duel: "Duelo" },
  bot: "Bot {number, number}",
  olderBots: { Easy: "Bot fácil", Medium: "Bot medio", Hard: "Bot difícil" },
  player: "Jugador {number, number, ::group-off}",
  someone: "Alguien",
  emptySeat: "Asiento libre",
};
