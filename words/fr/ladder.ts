import type { Words } from "../types.ts";

export const ladder: Words["ladder"] = {
  title: "L’échelle",
  description: "Grimpe d’une grille de 4×4 à une grille de 24×24.",
  tally:
    "{won, plural, one {# niveau réussi} other {# niveaux réussis}} sur {levels, number} · {stars, plural, one {# étoile} other {# étoiles}} sur {allStars, number}",
  wonWithBest: "Réussi, <unbroken>record {moves, number}</unbroken>",
  won: "Réussi",
  sizeAndPar: "{size}, limite {par, number}",
  upNext: "À suivre",
  inProgress: "En cours",
  seeFinale: "Voir le bouquet final",
  keepClimbing: "Continuer à grimper",
  startClimbing: "Commencer à grimper",
  sizes:
    "Le numéro d’un niveau est sa taille : le niveau 4 fait 4 cases de large. Joue-les dans l’ordre que tu veux.",
  yourLadder: "Ton échelle",
  yourGrades: "Tes paliers",
  levelWon: "Niveau {level, number}, réussi",
  stars: "{stars, plural, one {# étoile} other {# étoiles}}",
  starsLeft: "Étoiles encore à gagner",
  howToGetStars: "Égale la cible sur une nouvelle grille pour avoir les trois.",

  complete: "Échelle terminée",
  cup: "Une coupe faite de cases colorées",
  climbed: "Tu as gravi toute l’échelle !",
  tryAzool: "Essayer Azool",
  allLevels: "{levels, plural, one {# niveau} other {Les # niveaux}}, de 4×4 à 24×24.",
  starsWon: "<figure>{share}</figure> étoiles",
  movesInAll:
    "{moves, plural, one {<figure>#</figure> coup en tout} other {<figure>#</figure> coups en tout}}",
  underPar: "<figure>{moves, number}</figure> sous la limite",

  puzzles: "Casse-têtes",
  aboutPuzzles: "De petites grilles d’Inondation où chaque coup compte.",
  grade: "Palier {grade, number}",
  sizeAndColors: "{size}, {colors, plural, one {# couleur} other {# couleurs}}",
  playGrade: "Jouer le palier {grade, number}",
  notOpen: "Pas encore ouvert",
  noSpareMove: "Tu n’as aucun coup de marge : réfléchis avant de choisir.",
  howToRise:
    "Gagne trois casse-têtes sans aide pour ouvrir le palier suivant. Tu peux annuler autant que tu veux.",
  wins: "{wins, plural, one {# victoire} other {# victoires}} sur {needed, number}",
  winsToGrade: "Encore {wins, plural, one {# victoire} other {# victoires}} pour le palier {grade, number}.",
  gradeOpen: "Le palier {grade, number} est ouvert !",
  topGrade: "C’est le dernier palier.",
  beatTopGrade: "Tu as réussi le dernier palier !",
  allGrades: "Tous les paliers",
};
