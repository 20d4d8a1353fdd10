import type { Words } from "../types.ts";

export const names: Words["names"] = {
  games: { azool: "Azool", duel: "المبارزة" },
  bot: "روبوت {number, number}",
  olderBots: { Easy: "روبوت سهل", Medium: "روبوت متوسط", Hard: "روبوت صعب" },
  player: "اللاعب {number, number, ::group-off}",
  someone: "شخص ما",
  emptySeat: "مقعد فارغ",
};
