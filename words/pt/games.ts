import type { Words } from "../types.ts";

export const games: Words["games"] = {
  title: "Jogar",
  description: "Inundação, enigmas, Duelo e Azool. Sem cadastro.",
  ladder: "Escada",
  aboutLadder: "Deixe o tabuleiro de uma cor só. Cada nível é maior.",
  allLevels: "Todos os níveis",
  daily: "Tabuleiro do dia",
  aboutDaily: "Um tabuleiro por dia, igual para todo mundo.",
  pastDays: "Dias anteriores",
  aboutPuzzles: "Tabuleiros pequenos, sem jogada de sobra.",
  aboutFreePlay: "Escolha o tamanho e as cores. Use quantas jogadas quiser.",
  aboutDuel: "Inundação para dois. Pegue mais casas que um amigo ou um bot.",
  aboutAzool: "Pegue azulejos e monte uma parede, contra amigos ou bots.",
};
