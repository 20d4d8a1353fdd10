import type { Words } from "../types.ts";

export const duelStart: Words["duelStart"] = {
  description: "L’Inondation à deux, sur des grilles garanties équitables. Affronte tes amis ou un bot.",
  tagline: "L’Inondation à deux, sur des grilles garanties équitables.",
  rules: "Comment jouer",
  playBot: "Affronter un bot",
  bots: { bot1: "Étourdi", bot2: "Gourmand", bot3: "Rusé", bot4: "Prévoyant", bot5: "Parfait" },
  offline: "Il faut une connexion pour les tables en ligne.",

  playHere: "Jouer sur cet appareil",
  playHereAbout: "Joue à tour de rôle avec quelqu’un près de toi. Les noms sont facultatifs.",
  nameOf: "Nom du joueur {number, number}",
  start: "Lancer la partie",

  saved: "Reprendre",
  match: "{you, select, true {Toi contre {rival}} other {{name} contre {rival}}}",
  discard: "Supprimer : {game}",
  discardQuestion: "Supprimer cette partie en cours ?",
  score: "Score {score}",
  tableEnded: "Score {score}, {ago}",
  tableInPlay: "Score {score}, dernier coup {ago}",
  tableStarted: "Commencée {ago}",
};

export const duelRules: Words["duelRules"] = {
  title: "Comment jouer à Duel",
  description: "Les règles de Duel, l’Inondation à deux.",
  steps: {
    start: {
      title: "Pars de ton coin",
      text:
        "Tu as la case en bas à gauche, et ton adversaire celle en haut à droite. Vous choisissez une couleur à tour de rôle.",
    },
    pick: {
      title: "Choisis une couleur",
      text:
        "Tes cases prennent cette couleur et capturent les cases libres voisines de la même couleur. Deux couleurs sont toujours bloquées : la tienne et celle de ton adversaire. Choisir une couleur, c’est donc aussi l’en priver pendant un tour.",
    },
    wall: {
      title: "Encercle le reste",
      text: "Les cases libres que ton adversaire ne peut plus atteindre sont aussitôt à toi.",
    },
    end: {
      title: "Qui a le plus de cases gagne",
      text:
        "La partie s’arrête quand il n’y a plus de case libre, ou après quatre coups de suite sans capture. Toutes les grilles que nous proposons sont équitables, c’est prouvé : si personne ne fait d’erreur, c’est match nul.",
    },
  },
  keys: {
    digits: { keys: "1 à 6", action: "Choisir une couleur, ou la deviner dans une analyse" },
    cursor: { keys: "Flèches, Entrée", action: "Explorer la grille, et choisir la couleur d’une case" },
    step: { keys: "← et →", action: "Parcourir une analyse" },
  },
};
