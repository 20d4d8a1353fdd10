import type { Words } from "../types.ts";

export const floodPanels: Words["floodPanels"] = {
  questions: { hint: "Prendre un indice ?", solution: "Voir la solution ?", review: "Voir l’analyse ?" },
  answers: { hint: "Voir un indice", solution: "Voir la solution", review: "Voir l’analyse" },
  givesAway: "Cela dévoile comment gagner.",
  costsStreak: "Avec aide, gagner cette grille ne donne pas d’étoile et ne compte pas pour ta série.",
  costsGrade:
    "Avec aide, gagner ce casse-tête ne donne pas d’étoile et ne compte pas pour le palier suivant.",
  costsStars: "Avec aide, gagner cette grille ne donne pas d’étoile.",
  keepPlaying: "Continuer à jouer",
  playFirst: "Jouer d’abord",

  replayTitle: "Replay : {moves, plural, one {# coup} other {# coups}}",
  tableTitle: "La grille en tableau",
  row: "Rangée {row, number}",
  capturedCell: "{color}, capturée",
  cells: "Cases",
  tableCaption: "La grille, rangée par rangée",
  watchingIsHelp: "Regarder compte comme une aide.",
  shortest: "{moves, plural, one {# coup} other {# coups}}. Impossible de faire plus court.",
  shortestFound: "{moves, plural, one {# coup} other {# coups}}, le plus court chemin trouvé par le solveur.",
  searching: "Recherche…",

  board: "Grille",
  aboutBoard: "Un lien vers cette grille, depuis le début",
  challenge: "Défi",
  aboutChallenge:
    "À {puzzle, select, true {égaler} other {battre}} : {moves, plural, one {# coup} other {# coups}}{withHelp, select, true { (avec aide)} other {}}, sans dévoiler ta partie",
  winFirst: "Gagne d’abord, pour fixer un score à battre",
  replay: "Replay",
  aboutReplay: "Ta partie, coup par coup",
  finishFirst: "Termine d’abord ta partie pour la montrer",
  tatham: "ID Tatham",
  aboutTathamMirrored: "Pour Flood de Simon Tatham, en miroir pour partir en haut à gauche",
  aboutTatham: "Pour Flood de Simon Tatham",
  scoreboard: "Nouveau classement",
  aboutScoreboard: "Défie tes amis, et vois leurs résultats",
  copied: "Copié dans le presse-papiers.",
  copyFromHere: "À copier ici :",
  textToShare: "Texte à partager",
};
