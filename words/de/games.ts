import type { Words } from "../types.ts";

export const games: Words["games"] = {
  title: "Spielen",
  description: "Farbflut, Rätsel, Duell und Azool. Ganz ohne Konto.",
  ladder: "Leiter",
  aboutLadder: "Füll das Brett mit einer Farbe. Mit jedem Level wird es größer.",
  allLevels: "Alle Level",
  daily: "Tagesbrett",
  aboutDaily: "Jeden Tag ein Brett, für alle dasselbe.",
  pastDays: "Frühere Tage",
  aboutPuzzles: "Kleine Bretter, auf denen jeder Zug sitzen muss.",
  aboutFreePlay: "Wähl Größe und Farben. Es gibt kein Zuglimit.",
  aboutDuel: "Farbflut zu zweit. Hol mehr Felder als deine Freunde oder ein Bot.",
  aboutAzool: "Nimm Fliesen und bau eine Wand, gegen Freunde oder Bots.",
};
