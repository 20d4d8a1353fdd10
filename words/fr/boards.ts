import type { Words } from "../types.ts";

export const boards: Words["boards"] = {
  level: "Niveau {level, number}",
  puzzle: "Casse-tête, palier {grade, number}",
  daily: "Grille du {date}",
  play: "Jeu libre {size}",
  custom: "Grille perso {size}",
  starts: {
    tl: "En haut à gauche",
    tr: "En haut à droite",
    bl: "En bas à gauche",
    br: "En bas à droite",
    c: "Au centre",
  },
};
