import type { Words } from "../types.ts";

export const flood: Words["flood"] = {
  aims: {
    level:
      "Remplis la grille d’une seule couleur sans dépasser la limite de coups. Égale la cible pour trois étoiles.",
    puzzle: "Remplis la grille d’une seule couleur sans dépasser la limite de coups. Tu n’as aucune marge.",
    daily: "Remplis la grille d’une seule couleur en un minimum de coups.",
    play: "Remplis la grille d’une seule couleur, sans limite de coups.",
  },
  step: "Échelon {step, number} sur {steps, number}",
  watchingNeedsScripts: "Il faut JavaScript pour regarder. <end>Voir la fin.</end>",
  importBoard: "Importer une grille",
  watchInvitation: "{board} : regarde une partie en {moves, plural, one {# coup} other {# coups}}",
  dare:
    "{board} : peux-tu {puzzle, select, true {égaler} other {battre}} le score de {moves, plural, one {# coup} other {# coups}}{withHelp, select, true { (réalisé avec aide)} other {}} ?",
  descriptionWithPar:
    "Inonde la grille d’une seule couleur en {moves, plural, one {# coup} other {# coups}}. Pas besoin de compte.",
  description: "Inonde la grille d’une seule couleur. Pas besoin de compte.",

  counts: {
    level: "Niveau",
    grade: "Palier",
    daily: "Grille",
    board: "Grille",
    move: "Coup",
    par: "Limite",
    target: "Cible",
  },
  ownCell: "Rangée {row, number}, colonne {column, number} : {color}, case capturée.",
  cell:
    "Rangée {row, number}, colonne {column, number} : {color}, prend {cells, plural, one {# case} other {# cases}}.",
  board:
    "Grille de {width, number} sur {height, number}, {captured, plural, one {# case capturée} other {# cases capturées}} sur {cells, number}",
  explorable: "{description}. Les flèches permettent de l’explorer, et Entrée choisit la couleur d’une case",
  colorButton: "{color}, capture {cells, plural, one {# case} other {# cases}}",
  colors: "Couleurs",

  captured: "{color} a capturé {cells, plural, one {# case} other {# cases}}.",
  wastedUndo: "{color} n’a rien capturé. Tu peux annuler ce coup.",
  wasted: "{color} n’a rien capturé.",
  challenge:
    "Défi : {moves, plural, one {# coup} other {# coups}} à {puzzle, select, true {égaler} other {battre}}{withHelp, select, true { (réalisé avec aide)} other {}}. Remplis tout d’une seule couleur.",
  firstGoal:
    "Premier niveau ! Remplis la grille d’une seule couleur, en {moves, plural, one {# coup} other {# coups}} maximum.",
  goalWithPar:
    "Remplis la grille d’une seule couleur, en {moves, plural, one {# coup} other {# coups}} maximum.",
  linkedIsHelp: "Position venue d’un lien. Jouer d’ici compte comme une aide.",
  linked: "Position venue d’un lien.",
  moveOfPar: "Coup {move, number} sur {par, number}.",
  move: "Coup {move, number}.",
  outcomes: { won: "Tu as gagné.", lost: "Tu as perdu." },
  goal: "Remplis la grille d’une seule couleur, en un minimum de coups.",
  atStart: "Position de départ.",
  helped: "Tu as eu de l’aide sur cette grille : pas de nouvelle étoile à gagner.",
  dealAnother: "Autre grille",
  useButtons: "Choisis une couleur avec les boutons ci-dessous.",
  backToOwn: "Retour à ta partie",
  startOver: "Reprendre du début",

  hintWins: "Indice : choisis {color}. Ça remplit la grille.",
  hintClears: "Indice : choisis {color}. Ça prend toutes les cases qui restent de cette couleur.",
  hintMost:
    "Indice : choisis {color}. Ça prend {cells, plural, one {# case} other {# cases}}, plus que toute autre couleur.",
  hintPrepares:
    "Indice : choisis {color}. Ensuite, {next} pourra prendre {cells, plural, one {# case} other {# cases}}.",
  hintShortest:
    "Indice : choisis {color}. C’est le début d’une victoire en {moves, plural, one {# coup} other {# coups}}.",
  deadEnd: "D’ici, impossible de gagner dans la limite.",
  likelyDeadEnd: "D’ici, aucun moyen connu de gagner dans la limite.",
  backToMove: "Revenir au coup {move, number}",
  unwinnable:
    "Impossible de gagner cette grille en {moves, plural, one {# coup} other {# coups}} : le solveur l’a prouvé.",
  parLesson:
    "Attention à la limite : remplis la grille en {moves, plural, one {# coup} other {# coups}} maximum.",
  targetLesson: "Cible : finis en {moves, plural, one {# coup} other {# coups}} pour avoir trois étoiles.",
  backToStart: "Revenir au début",
  solverFailed: "Le solveur ne s’est pas chargé. Réessaie.",

  tools: "Outils",
  undo: "Annuler",
  redo: "Refaire",
  hint: "Indice",
  assisted: "Avec aide",
  more: "Plus",
  retry: "Rejouer",
  restart: "Recommencer",
  newBoard: "Nouvelle grille",
  challengeFriend: "Lancer un défi",
  solution: "Solution",
  shareBoard: "Partager cette grille",
  share: "Partager",
  readAsTable: "Lire la grille en tableau",
  howToPlay: "Comment jouer",

  shape: { width: "Largeur", height: "Hauteur", colors: "Couleurs" },
  ownBoard: "Ta grille sur mesure",
  start: "Départ",

  needsNetwork:
    "Cette page a besoin du réseau. Les jeux s’en passent, et leurs résultats seront envoyés au retour de la connexion.",
  youAreOffline: "Tu es hors ligne",
  freePlay: "Jeu libre",
  offline: "Hors ligne",
};
