import type { Words } from "../types.ts";

export const importing: Words["importing"] = {
  title: "Importer une grille",
  refusedTitle: "Grille non importée",
  description: "Joue une grille d’Inondation venue d’un autre jeu, d’un tableur ou d’une discussion.",
  intro:
    "Apporte une grille d’un autre jeu, d’un tableur ou d’une discussion, et joue-la avec des indices et une analyse.",
  paste: "Colle une grille",
  chooseFile: "Ou choisis un fichier texte ou CSV",
  play: "Jouer cette grille",
  showPreview: "Aperçu",
  preview: "Aperçu",
  empty: "Le champ est vide. Colles-y une grille, ou choisis un fichier.",
  inFile: "{file} : {cause}",

  several: "Le texte contient plusieurs grilles. Choisis-en une.",
  choose: "Choisis une grille",
  fromLine: "Ligne {line, number}",
  allRows: "Toutes les rangées",
  questions: {
    title: "La ligne {line, number}, {text}, est-elle une rangée de la grille ou juste du texte ?",
    headings:
      "La ligne {line, number}, {text}, est-elle une rangée de la grille ou les en-têtes des colonnes ?",
    numbers:
      "À partir de la ligne {line, number}, la première colonne contient-elle des cases ou des numéros de rangée ?",
    size: "La ligne {line, number}, {text}, est-elle une rangée de la grille ou sa taille ?",
    "side-by-side":
      "À partir de la ligne {line, number}, y a-t-il une seule grille ou plusieurs côte à côte ?",
  },
  answers: {
    title: { asCells: "Une rangée", otherwise: "Du texte" },
    headings: { asCells: "Une rangée", otherwise: "Des en-têtes" },
    numbers: { asCells: "Des cases", otherwise: "Des numéros" },
    size: { asCells: "Une rangée", otherwise: "La taille" },
    "side-by-side": { asCells: "Une seule", otherwise: "Plusieurs" },
  },

  board: "{size}, {colors, plural, one {# couleur} other {# couleurs}}",
  boardWithPar: "{size}, {colors, plural, one {# couleur} other {# couleurs}}, limite {par, number}",
  picture: "La grille. Départ : {place}",
  cell: "Rangée {row, number}, colonne {column, number}",
  start: "Départ",
  aboutStart:
    "L’anneau marque le départ. Pour partir d’une autre case, touche-la, ou mets-la entre [crochets] dans le texte.",

  notes: "Remarques",
  leftOutLine: "Ligne {line, number} ignorée : {text}.",
  leftOutLabel: "Texte ignoré à côté des cases de la ligne {line, number} : {text}.",
  leftOutNumbers: "La première colonne, qui numérote les rangées, a été ignorée.",
  tookSize:
    "La ligne {line, number} a été lue comme la taille : {height, plural, one {# rangée} other {# rangées}} de {width, number}.",
  joined: "La ligne {line, number} a été rattachée aux rangées du dessus.",
  hiddenNotes: "Remarques non affichées : {notes, number}.",
  firstBoards: "Seules les {most, number} premières grilles sont affichées.",

  lineLeftOut: "La ligne {line} de ton texte a été ignorée.",
  linesLeftOut: "Les lignes {lines} de ton texte ont été ignorées.",
  manyLeftOut: "Plus de {most, number} lignes de ton texte ont été ignorées.",

  formats: "Ce que tu peux importer",
  limits:
    "Des grilles de {minSide, number} à {maxSide, number} cases de côté, avec {minColors, number} à {maxColors, number} couleurs. Le départ est en haut à gauche, sauf si un ID en indique un autre ou si une case est entre crochets.",
  try: "Essayer",
  tryExample: "Essayer : {example}",
  examples: {
    digits: {
      name: "Chiffres ou lettres",
      note: "Une rangée par ligne, avec ou sans espaces, tabulations, virgules ou points-virgules.",
    },
    squares: {
      name: "Carrés de couleur",
      note: "Copiés d’une discussion, même avec un titre au-dessus de la grille.",
    },
    names: {
      name: "Noms de couleurs",
      note: "En anglais seulement. Copie les cases d’un tableur, ou enregistre-les en CSV.",
    },
    line: { name: "Une seule ligne de cases", note: "Une grille carrée, rangée après rangée." },
    contests: {
      name: "Concours et jeux de données",
      note:
        "Une ligne de tailles, puis les rangées ou toutes les cases. S’il y a plusieurs grilles, tu en choisis une.",
    },
    link: {
      name: "Un lien Color Match",
      note: "Le lien de n’importe quelle grille, pour la rejouer d’un autre départ.",
    },
    tatham: {
      name: "Flood de Simon Tatham",
      note: "L’ID donné par Game > Specific, ou son lien. Sa limite de coups est conservée.",
    },
    colorFill: {
      name: "ColorFill",
      note: "Son ID de partie. Le départ est conservé, mais pas les coups joués.",
    },
  },
};
