import type { Words } from "../types.ts";

export const floodRules: Words["floodRules"] = {
  description: "Inonde la grille d’une seule couleur, en un minimum de coups.",
  aim: "Remplis toute la grille d’une seule couleur. Touche une case ou un bouton pour choisir sa couleur.",
  steps: {
    start: "Tu pars du coin marqué d’un anneau.",
    yellow: "Choisis Jaune : les cases jaunes voisines te rejoignent.",
    green: "Choisis Vert, et tu grandis encore.",
    end: "Bleu, puis Cyan. Une seule couleur : gagné !",
  },
  step: "Étape {step, number}",
  play: "Jouer",
  par: "Limite",
  aboutPar:
    "La limite est le nombre de coups à ne pas dépasser. Chaque choix compte pour un coup, même s’il ne prend rien. Tous les niveaux que nous proposons peuvent se gagner avec deux coups de marge. Un <puzzles>casse-tête</puzzles> n’en laisse aucun.",
  target: "Cible et étoiles",
  aboutTarget:
    "La cible est le nombre de coups qu’il faut à notre ordinateur. Égale-la pour avoir trois étoiles, ou approche-t’en pour en avoir deux. Toute autre victoire en donne une. Après un indice, la solution, l’analyse ou un replay, gagner cette grille compte toujours, mais ne donne pas d’étoile.",
  colors: "Couleurs et symboles",
  aboutColors:
    "Dans les <settings>Réglages</settings>, tu peux changer les couleurs, ou afficher le symbole de chacune sur la grille.",
  keyNames: {
    digits: "1 à 9, 0",
    undo: "Z ou U",
    arrows: "Flèches",
    enter: "Entrée",
    step: "← → ou K J",
    ends: "↑ ↓ ou Début Fin",
  },
  keyUses: {
    pick: "Choisir une couleur, dans l’ordre des boutons",
    explore: "Aller à la grille avec Tab, puis passer de case en case",
    pickCell: "Choisir la couleur de cette case",
    step: "Dans un replay ou une analyse, reculer ou avancer d’un coup",
    ends: "Aller au début ou à la fin",
  },
};
