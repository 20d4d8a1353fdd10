import type { Words } from "../types.ts";

const FROM_TARGET =
  "{side, select, over {{moves, plural, one {# coup} other {# coups}} de plus que la cible} under {{moves, plural, one {# coup} other {# coups}} de moins que la cible} other {pile sur la cible}}";

export const floodStats: Words["floodStats"] = {
  table: "Parties par grille",
  board: "Grille",
  columns: { games: "Parties", wins: "Vict.", average: "Moy.", best: "Record" },
  grade: "Palier <figure>{grade, number}</figure> sur {last, number}",

  trend: "Coups au-delà de la cible",
  average: `En moyenne, ${FROM_TARGET}.`,
  lately:
    `Ces derniers temps, ${FROM_TARGET} ; avant, {sideBefore, select, over {{movesBefore, plural, one {# coup} other {# coups}} de plus que la cible} under {{movesBefore, plural, one {# coup} other {# coups}} de moins que la cible} other {pile sur la cible}}.`,
  bar: FROM_TARGET,
  legend: {
    win: "Une barre par victoire récente sans aide. Plus c’est bas, mieux c’est.",
    day: "Une barre par jour où tu as gagné sans aide. Plus c’est bas, mieux c’est.",
  },

  settings:
    "{colors, plural, one {# couleur} other {# couleurs}}, {start, select, tl {en haut à gauche} tr {en haut à droite} bl {en bas à gauche} br {en bas à droite} c {au centre} other {case {cell, number}}}",
  puzzles: "Casse-têtes, palier {grade, number}",
  daily: "Grilles du jour",
  line: "{moves, plural, one {# coup} other {# coups}}, cible {target, number}",
};
