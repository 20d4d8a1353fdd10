import type { Words } from "../types.ts";

export const language: Words["language"] = {
  legend: "Sprache",
  unreachable: "Für eine andere Sprache brauchst du Internet. Versuch es noch mal, wenn du online bist.",
};

export const manifest: Words["manifest"] = {
  description: "Farbflut-Rätsel, Duell und das Fliesenspiel Azool.",
  daily: "Tagesbrett",
  freePlay: "Freies Spiel",
};
