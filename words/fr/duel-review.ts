import type { Words } from "../types.ts";

export const duelReview: Words["duelReview"] = {
  title: "Analyse de Duel",
  description: "Une partie de Duel, avec le coup qui a tout décidé.",
  needsScript: "L’analyse a besoin de JavaScript. Voici la fin de la partie.",
  panel: "Analyse",
  studying: "Analyse de la partie…",
  failed: "Impossible de charger le solveur. Vérifie la connexion, puis recharge la page.",

  noMoves: "Aucun coup n’a été joué.",
  noMistakes: "Personne n’a fait d’erreur.",
  undecided: "Aucun coup n’a changé l’issue de la partie.",
  standInDecided: "Un remplaçant a fait basculer la partie au coup {move, number}.",
  letSlip: "{you, select, true {Tu as} other {{name} a}} laissé filer la victoire au coup {move, number}.",
  gaveAway: "{you, select, true {Tu as} other {{name} a}} offert la partie au coup {move, number}.",
  starterWins:
    "Cette grille n’est pas équitable : en jeu parfait, le camp qui commence gagne de {cells, plural, one {# case} other {# cases}}.",
  starterLoses:
    "Cette grille n’est pas équitable : en jeu parfait, le camp qui commence perd de {cells, plural, one {# case} other {# cases}}.",

  picked: "Coup {move, number} : {you, select, true {tu as} other {{name} a}} choisi {color}.",
  standInPicked: "Coup {move, number} : un remplaçant a choisi {color}.",
  noneBetter: "Aucune couleur ne faisait mieux.",
  asDealt: "Voici la grille de départ.",
  ended: "Fin.",
  stopped: "La partie s’est arrêtée ici.",

  winToLoss:
    "Une victoire de {before, plural, one {# case} other {# cases}} devient une défaite de {after, number}.",
  winToDraw: "Une victoire de {before, plural, one {# case} other {# cases}} devient un match nul.",
  drawToLoss: "Un match nul devient une défaite de {after, plural, one {# case} other {# cases}}.",
  smallerWin:
    "La victoire n’est plus de {before, plural, one {# case} other {# cases}}, mais de {after, number}.",
  greaterLoss:
    "La défaite n’est plus de {before, plural, one {# case} other {# cases}}, mais de {after, number}.",

  question: "Quelle était la meilleure couleur ?",
  guesses: "Un meilleur coup",
  tryAnother: "Essaies-en une autre.",
  draws: "{color} mène au match nul.",
  wins: "{color} gagne de {cells, plural, one {# case} other {# cases}}.",
  loses: "{color} perd de {cells, plural, one {# case} other {# cases}}.",
  found: "Oui ! {color} faisait mieux.",
  shown: "{color} faisait mieux.",
  dashed: "À la fin, {better} gagne les cases en pointillés, contrairement à {played}.",
  takes: "{color} prend {cells, plural, one {# case} other {# cases}}.",
  took: "{color} a pris {cells, plural, one {# case} other {# cases}}.",

  showMe: "Montre-moi",
  watch: "Voir la suite",
  playOn: "Jouer d’ici",
  nextMistake: "Erreur suiv.",
  back: "Voir l’analyse",

  chart: "Graphique : l’avance en jeu parfait est passée de {first, number} à {last, number}",
  lead: "{you, select, true {Ton avance en jeu parfait} other {Avance pour {name} en jeu parfait}}",
  lineEnds: "Avec {color} au coup {move, number}, puis un jeu parfait, la partie finit sur {score}.",
  lineStalls:
    "Avec {color} au coup {move, number}, puis un jeu parfait, la partie finit sur {score}, après quatre coups de suite sans capture.",

  practice: "Entraînement contre un jeu parfait",
  practiceIntro: "Continue contre le bot parfait. Ce n’est qu’un entraînement.",
  notes: { practice: "entraînement", perfect: "parfait" },
  tryAgain: "Réessayer",
};
