import type { Words } from "../types.ts";

export const language: Words["language"] = {
  legend: "Idioma",
  unreachable: "Para cambiar de idioma hace falta conexión. Inténtalo de nuevo cuando la tengas.",
};

export const manifest: Words["manifest"] = {
  description: "Puzles de Inundación, Duelo y Azool, el juego de elegir azulejos.",
  daily: "Tablero diario",
  freePlay: "Juego libre",
};
