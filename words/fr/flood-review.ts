import type { Words } from "../types.ts";

export const floodReview: Words["floodReview"] = {
  title: "Analyse",
  shortest: "Le plus court chemin fait {moves, plural, one {# coup} other {# coups}}.",
  shortestFound: "Le plus court chemin trouvé fait {moves, plural, one {# coup} other {# coups}}.",
  lost: "{moves, plural, one {# coup perdu} other {# coups perdus}}.",
  lookedHarder:
    "En cherchant mieux, nous avons trouvé un chemin en {moves, plural, one {# coup} other {# coups}}.",
  betterLine:
    "Jouée ainsi à partir du coup {move, number}, la partie se gagne en {moves, plural, one {# coup} other {# coups}}.",
  endedShort: "La partie s’est arrêtée ici, à {moves, plural, one {# coup} other {# coups}} du but.",
  stillLooking: "Recherche en cours, {share, number, ::percent}.",
  fine: "Le coup {move, number}, {color}, était bon.",
  missedShortcut: "Le coup {move, number}, {color}, a raté un raccourci.",
  costMove: "Le coup {move, number}, {color}, t’a fait perdre un coup.",
  beatTarget: "Tu as battu la cible.",
  noneLost: "Aucun coup perdu.",
  onTarget: "En plein dans la cible.",
  studying: "Analyse de la partie…",
  end: "Fin.",
  back: "Retour à l’analyse",
  showMe: "Montre-moi",
  watchRest: "Voir la suite",
  playFromHere: "Jouer d’ici",
  nextShortcut: "Raccourci suiv.",
  nextMistake: "Erreur suiv.",
  chart: "Graphique : {lost, plural, one {# coup perdu} other {# coups perdus}} sur {moves, number}",

  question: "Quelle couleur faisait mieux ?",
  guesses: "Un meilleur coup",
  wasPlayed: "{color}, c’est le coup qui a été joué.",
  capturesNothing: "{color} ne capture rien.",
  checking: "{color} : vérification…",
  seemsNoBetter: "{color} ne semble pas faire mieux.",
  noBetter: "{color} ne fait pas mieux.",
  better: "{found, select, true {Oui ! {color} faisait mieux.} other {{color} faisait mieux.}}",
  takes: "prend {cells, number}",
  reaches: "en touche {cells, number} de plus",
  boardAfter: "La grille après {moves, plural, one {# coup} other {# coups}}",
  withColor: "Avec {color}",

  clears: "Ce coup prend les dernières cases de sa couleur : tu n’en auras plus besoin.",
  waits:
    "{color} pouvait attendre : après {first}, cette couleur prend {later, plural, one {# case} other {# cases}} d’un coup, au lieu de {now, number}.",
  takesCorner: "Ce coup prend le coin le plus éloigné.",
  nearsCorner:
    "Ce coup file vers le coin le plus éloigné, qui est alors à {moves, plural, one {# coup} other {# coups}}, au lieu de {otherwise, number}.",
  opens:
    "Ce coup met {cells, plural, one {# nouvelle case} other {# nouvelles cases}} à ta portée, et {color} {fewer, plural, =0 {aucune} one {une seule} other {seulement #}}.",
  leaves:
    "Après ce coup, la grille se remplit en {moves, plural, one {# coup} other {# coups}}. Avec {color}, le plus court chemin trouvé laisse encore {cells, plural, one {# case} other {# cases}}.",
};
