import type { Words } from "../types.ts";

export const floodResult: Words["floodResult"] = {
  levelWon: "Niveau {level, number} réussi !",
  moves: "{moves, plural, one {# coup} other {# coups}}.",
  underTarget: "{moves, plural, one {# coup} other {# coups}} : tu as battu la cible de {target, number} !",
  onTarget: "{moves, plural, one {# coup} other {# coups}}, en plein dans la cible.",
  overTarget:
    "{moves, plural, one {# coup} other {# coups}}, {over, number} de plus que la cible de {target, number}.",
  tiedChallenge:
    "Tu as égalé le défi de {beat, plural, one {# coup} other {# coups}}{withHelp, select, true { (réalisé avec aide)} other {}}.",
  beatChallenge:
    "Tu as battu le défi de {beat, plural, one {# coup} other {# coups}}{withHelp, select, true { (réalisé avec aide)} other {}}.",
  missedChallenge:
    "Tu as raté le défi de {beat, plural, one {# coup} other {# coups}}{withHelp, select, true { (réalisé avec aide)} other {}}.",
  starsStand:
    "Avec aide, donc pas de nouvelle étoile. {stars, plural, one {Tu gardes ton étoile.} other {Tu gardes tes # étoiles.}}",
  cellsLeft:
    "Il reste {cells, plural, one {# case} other {# cases}} après {moves, plural, one {# coup} other {# coups}}.",
  fewest: "{moves, plural, one {# coup} other {# coups}}, le minimum possible.",
  whereToSave: "Où pouvais-tu économiser {moves, plural, one {# coup} other {# coups}} ?",
  refused: "Cette partie n’a pas pu être enregistrée. {reason}",
  best:
    "Ton record {kind, select, level {à ce niveau} daily {sur une grille du jour} other {sur ce type de grille}} est de {moves, plural, one {# coup} other {# coups}}.",
  bestAndAverage:
    "Ton record {kind, select, level {à ce niveau} daily {sur une grille du jour} other {sur ce type de grille}} est de {moves, plural, one {# coup} other {# coups}}, et ta moyenne de {average, number}.",
  lost: "Coups épuisés",
  ladderComplete: "Échelle terminée !",
  solved: "Résolu !",
  won: "Gagné !",
  noStreak: "Avec aide, donc ni étoile ni jour de série.",
  noGrade: "Avec aide, ça ne compte pas pour le palier suivant.",
  noStars: "Avec aide, donc pas d’étoile.",
  whereWrong: "Où est-ce que ça a coincé ?",
  lookBack: "Reviens sur ta partie.",
  unsent:
    "Pas encore enregistré : le serveur est injoignable. Continue à jouer. Ce résultat est gardé ici et sera renvoyé.",
  unkept:
    "Non enregistré : le serveur est injoignable, et ce navigateur ne peut pas garder le résultat. Laisse cette page ouverte pour réessayer.",

  filled: "Remplie en {moves, plural, one {# coup} other {# coups}}",
  result: "Résultat",
  unrecorded: "Ces coups viennent d’un lien, donc la partie n’a pas été enregistrée.",
  playBoard: "Jouer cette grille",
  review: "Analyse",
  playLevel: "Niveau {level, number}",
  nextPuzzle: "Au suivant",
};
