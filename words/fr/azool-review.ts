import type { Words } from "../types.ts";
import { BLOCKS_RIVAL, COLOR, COSTS_RIVAL, GOAL, MOVE, POINTS, STOPS_RIVAL, TILES } from "./azool-phrases.ts";

export const azoolReview: Words["azoolReview"] = {
  title: "Analyse d’Azool",
  description: "Une partie d’Azool, avec ce que chaque coup a coûté.",
  needsScript: "L’analyse a besoin de JavaScript.",
  exit: "Aller à Azool",

  opening: "Recherche du coup le plus coûteux…",
  question: `Prendre ${MOVE} a coûté ${POINTS}. Trouveras-tu mieux ?`,
  makeMove: "Joue ton coup sur le plateau.",
  showAnswer: "Voir la réponse",
  trying: "Calcul de ce coup…",
  tryFailed: "Impossible d’évaluer ce coup. Vérifie la connexion, puis rejoue-le.",
  triedBest: `Oui ! C’est le meilleur coup trouvé : ${MOVE}.`,
  triedClose: `Oui ! Ça vaut le meilleur coup, à un point près : ${MOVE}.`,
  tryAnother: `Prendre ${MOVE} coûte ${POINTS}. Essaie autre chose.`,
  triedWorse: `Ce coup coûte ${POINTS}. Mieux : ${MOVE}.`,
  best: `Meilleur coup : ${MOVE}.`,
  playedBest: `Le coup joué est le meilleur trouvé : ${MOVE}.`,
  playedClose: `Le coup joué vaut le meilleur, à un point près : ${MOVE}.`,
  playedWorse: `Le coup joué coûte ${POINTS}. Mieux : ${MOVE}.`,
  why: "Pourquoi est-ce mieux ?",
  againstNext: "Face au deuxième choix :",
  nextSlip: "Erreur suivante",

  thisMove: "Ce coup",
  moveOf: "Coup {move, number} sur {moves, number}",
  afterAll: "{moves, plural, one {Après # coup} other {Après les # coups}}",
  unstudied: "Ce coup n’est pas encore analysé.",
  noMove: "Il ne reste aucun coup.",
  whatIf: "Et si…",
  parts: { wall: "Mur", floor: "Plancher", bonus: "Bonus", rival: "Adverse", later: "Ensuite" },
  lines: { better: "Bonne suite", worse: "Moins bonne" },
  back: "Voir la partie",
  move: MOVE,
  played: "Joué",
  exact: "exact",
  aboutExact:
    "Exact : le calcul a vu la fin de la partie. C’est l’écart final si tout le monde joue au mieux.",
  aboutValues:
    "Une valeur est l’avance finale attendue pour qui joue le coup, estimée sans voir la prochaine donne.",
  playFrom: "Jouer d’ici",
  whichSeat: "Place à prendre",
  ownSeat: "À ta place",
  asPlayer: "Pour {name}",
  against: "Contre {name}",
  whichBot: "Bot à affronter",

  wholeGame: "Toute la partie",
  heading: "Analyse",
  statuses: {
    working: "Analyse en cours.",
    stopped: "L’analyse est arrêtée.",
    failed: "Impossible de charger l’analyse. Vérifie la connexion.",
    done: "L’analyse est terminée.",
  },
  actions: { working: "Arrêter", stopped: "Continuer", failed: "Réessayer" },
  leadOf: "{you, select, true {Ton avance} other {Avance pour {name}}}",
  chart: "Graphique : qui mène, et ce que chaque coup a coûté.",
  chartAt: "Graphique : qui mène, et ce que chaque coup a coûté. À ce coup : {leads}.",
  lead: "{lead} pour {you, select, true {toi} other {{name}}}",
  costliest: "Coups les plus coûteux",
  meanLoss: "Perte par coup : {points}",
  moveNumber: "Coup {move, number}",
  noSlip: "Aucun coup n’a coûté un point.",
  noSlipYet: "Aucun coup n’a coûté un point jusqu’ici.",
  link: "Lien vers ce coup",
  linkCopied: "Lien copié. Il ouvre la partie à ce coup.",
  save: "Enregistrer",
};

export const azoolReasons: Words["azoolReasons"] = {
  unbeaten: "Aucun autre coup ne fait mieux.",
  margin: `Ce coup bat le deuxième choix de ${POINTS} au total.`,
  floor: `Ce coup perd ${POINTS} de moins au plancher.`,
  own: {
    floor: `Ce coup perd ${POINTS} de moins au plancher : il évite de prendre ${TILES} à −{worth, number}.`,
    bonus: `Ce coup rapporte ${POINTS} de plus en bonus : prendre ${TILES} complète ${GOAL}.`,
    wall:
      `Ce coup marque ${POINTS} de plus au mur : prendre ${TILES} remplit la ligne {line, number}, qui rapporte {worth, number}.`,
  },
  harm: `Ce coup ${COSTS_RIVAL} dans cette manche.`,
  rival: {
    floor: `Ce coup ${COSTS_RIVAL} : il laisse ${TILES} à prendre, soit −{worth, number} au plancher.`,
    bonus:
      `Ce coup ${COSTS_RIVAL} : il empêche ${TILES} de compléter ${GOAL}, pour un bonus de {worth, number}.`,
    wall:
      `Ce coup ${COSTS_RIVAL} : il empêche ${TILES} de remplir la ligne {line, number}, qui rapporterait {worth, number}.`,
  },
  later: {
    ends: `Ce coup termine la partie à cette manche, ce qui vaut environ ${POINTS}.`,
    "goes-on": `Ce coup prolonge la partie, ce qui vaut environ ${POINTS}.`,
    marker: `Ce coup gagne environ ${POINTS} plus tard : il permet de commencer la prochaine manche.`,
    unseen:
      `Ce coup gagne environ ${POINTS} sur l’ensemble des suites possibles, ce qu’aucune ne montre à elle seule.`,
  },
  laterOwn: {
    tile:
      `Ce coup gagne environ ${POINTS} plus tard : il pose du ${COLOR} sur la rangée {line, number} du mur, pour construire autour.`,
    started:
      `Ce coup gagne environ ${POINTS} plus tard : il garde ${TILES} sur la ligne {line, number} pour la prochaine manche.`,
    stuck:
      `Ce coup gagne environ ${POINTS} plus tard : à la prochaine manche, la ligne {line, number} sera libre, et non bloquée par ${TILES}.`,
  },
  laterRival: {
    tile:
      `Ce coup gagne environ ${POINTS} plus tard : il ${STOPS_RIVAL} de poser du ${COLOR} sur la rangée {line, number} du mur.`,
    started:
      `Ce coup gagne environ ${POINTS} plus tard : il ${STOPS_RIVAL} de garder ${TILES} sur la ligne {line, number} pour la prochaine manche.`,
    stuck:
      `Ce coup gagne environ ${POINTS} plus tard : il ${BLOCKS_RIVAL} avec ${TILES} sur la ligne {line, number}.`,
  },
};
