import type { Words } from "../types.ts";

export const boards: Words["boards"] = {
  level: "Level {level, number}",
  puzzle: "Rätsel Stufe {grade, number}",
  daily: "Tagesbrett {date}",
  play: "Freies Spiel {size}",
  custom: "Eigenes Brett {size}",
  starts: { tl: "Oben links", tr: "Oben rechts", bl: "Unten links", br: "Unten rechts", c: "Mitte" },
};
