import type { Words } from "../types.ts";

export const language: Words["language"] = {
  legend: "Idioma",
  unreachable: "Para trocar de idioma, é preciso conexão. Tente de novo quando a internet voltar.",
};

export const manifest: Words["manifest"] = {
  description: "Inundação, Duelo e Azool, o jogo de escolher azulejos.",
  daily: "Tabuleiro do dia",
  freePlay: "Jogo livre",
};
