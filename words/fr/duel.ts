import type { Words } from "../types.ts";

export const duel: Words["duel"] = {
  description: "Joue cette grille de Duel, l’Inondation à deux.",
  tableDescription:
    "Une table de Duel, l’Inondation à deux. Un nom suffit pour prendre place. Tu peux aussi regarder.",
  needsScript: "Duel a besoin de JavaScript. Voici la grille.",
  tableNeedsScript: "Il faut JavaScript pour jouer. Recharge la page pour voir les nouveaux coups.",
  intro: "À ton tour, choisis une couleur pour t’étendre depuis ton coin. Qui a le plus de cases gagne.",

  board:
    "Grille de 8 sur 7. Le camp en bas à gauche a {bottom, plural, one {# case} other {# cases}}, et celui en haut à droite {top, number}",
  yourCorner: "Toi",
  notes: { toMove: "doit jouer", helped: "avec aide" },

  colors: "Couleurs",
  lockedColor: "{color}, couleur bloquée",
  openColor: "{color}, capture {cells, plural, one {# case} other {# cases}}",
  capturedCell: "Rangée {row, number}, colonne {column, number} : {color}, case capturée.",
  lockedCell: "Rangée {row, number}, colonne {column, number} : {color}, couleur bloquée.",
  openCell:
    "Rangée {row, number}, colonne {column, number} : {color}, prend {cells, plural, one {# case} other {# cases}}.",

  lessons: {
    capture: "Tu pars en bas à gauche. Capture une case voisine en jouant sa couleur.",
    captureFromTop: "Tu pars en haut à droite. Capture une case voisine en jouant sa couleur.",
    locks: "Ta couleur et celle d’en face sont bloquées. Choisis-en une autre.",
    blocking: "Joue la couleur que veut ton adversaire, pour l’en priver un tour.",
    walls: "Vise le milieu. Les cases encerclées sont à toi, et qui en a le plus gagne.",
  },
  turn: "{you, select, true {À toi de jouer.} other {À {name} de jouer.}}",
  took:
    "{you, select, true {Tu as} other {{name} a}} pris {cells, plural, one {# case} other {# cases}} avec {color}.",
  tookNothing: "{you, select, true {Tu n’as} other {{name} n’a}} rien pris avec {color}.",
  tookNothingAgain:
    "{you, select, true {Tu n’as} other {{name} n’a}} rien pris. Encore un coup à vide, et c’est fini.",
  lockedAsOwn: "{color} ? Impossible, c’est déjà ta couleur.",
  lockedByRival: "{color} ? Impossible, c’est la couleur de ton adversaire.",

  controls: { undo: "Annuler", restart: "Rejouer", share: "Partager", new: "Nouveau" },
  restartQuestion: "Recommencer cette grille ?",
  shareText: "Essaie cette grille de Duel :",
  copied: "Lien copié. Il ouvre cette grille depuis le début.",
  shareByHand: "Pour partager cette grille, envoie l’adresse de cette page.",
  botFailed: "Impossible de charger le bot. Vérifie la connexion, puis réessaie.",
  retry: "Réessayer",
  unsaved: "Le stockage de ce navigateur est plein ou bloqué : la partie disparaîtra avec cette page.",

  result: "Résultat",
  draw: "Match nul !",
  won: "{you, select, true {Tu gagnes !} other {{name} gagne}}",
  finalScore: "{most, plural, one {# case} other {# cases}} à {least, number}.",
  stalledScore: "{most, number} à {least, number}, après quatre coups de suite sans capture.",
  rematch: "Revanche",
  review: "Analyse",
  claim: "L’ajouter à tes stats ? Dis qui tu étais :",
  recorded: "Cette partie est dans tes stats.",
  recordedWithHelp: "Cette partie est dans tes stats, avec la mention « avec aide ».",
  recordedLater: "Cette partie ira dans tes stats dès que le serveur répondra.",

  against: "{score} contre {name}",
  againstLeaver: "{score} contre {name}, qui a quitté la partie",
};
