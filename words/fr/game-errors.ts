import type { Words } from "../types.ts";

const ROW = "La rangée {row, number}{line, select, none {} other { (ligne {line})}}";

export const gameErrors: Words["gameErrors"] = {
  links: {
    badSeed: "Une graine compte 1 à 64 lettres (a-z), chiffres ou tirets, pas {text}.",
    longNameInLink: "Un nom a {most, number} caractères au maximum, pas {given, number}.",
    badMove: "Le coup {move, number} est {text}, mais les couleurs vont de 0 à {last, number}.",
  },
  boards: {
    badStart: "Le départ est tl, tr, bl, br, c ou une case de 0 à {last, number}, pas {text}.",
    badSize: "Les côtés vont de {least, number} à {most, number} cases, pas {size}.",
    badColors: "Une grille a de {least, number} à {most, number} couleurs, pas {colors, number}.",
    startOutside: "Le départ, case {start, number}, est hors d’une grille de {size}.",
    badCell: "La rangée {row, number} contient {text}, mais les couleurs vont de 0 à {last, number}.",
    cellCount: "Une grille de {size} a {cells, plural, one {# case} other {# cases}}, pas {given, number}.",
    oneColor: "La grille est déjà d’une seule couleur : il n’y a rien à jouer.",
    badPar: "La limite va de 1 à {most, number} coups, pas {par, number}.",
  },
  flood: {
    badLevel: "Les niveaux vont de {first, number} à {last, number}, pas {text}.",
    badGrade: "Les paliers vont de {first, number} à {last, number}, pas {text}.",
    badShape:
      "Une grille se décrit par sa taille, ses couleurs et son départ (tl, tr, bl, br ou c), comme 22x22-6-bl, pas {text}.",
    badDate: "Un jour est une vraie date, écrite comme 2026-12-25, pas {text}.",
    badPath: "{text} n’est pas l’adresse d’une grille, comme /level/7/otter.",
    futureDay: "La grille du {date} n’est pas encore sortie : ce jour n’a commencé nulle part.",
    notWhole:
      "{name, select, width {La largeur} height {La hauteur} other {Le nombre de couleurs}} doit être un nombre entier, pas {text}.",
    badCorner: "Le départ est tl, tr, bl, br ou c, pas {text}.",
    badChallenge: "Un score à battre va de 1 à {most, number} coups, pas {text}.",
    tooManyMoves: "Une partie a {most, number} coups au maximum, pas {given, number}.",
    movesAfterEnd:
      "La partie a été {outcome, select, won {gagnée} other {perdue}} au coup {move, number}, mais il y a {given, number} coups.",
  },
  duel: {
    duelEnded: "La partie s’est terminée au coup {move, number}.",
    heldColor:
      "Le coup {move, number} est la couleur {color, number}, déjà prise par la place {seat, number}.",
    duelSide: "Une place est 0 ou 1, pas {text}.",
    duelPlayers: "Duel se joue à 2, pas à {players, number}.",
    duelSeat: "Une place est human, ou bot1 à bot5, pas {text}.",
  },
  azool: {
    azoolSeat: "Une place est human, easy, medium, hard, ou bot1 à bot10, pas {text}.",
    playersNotANumber: "Le nombre de joueurs va de 2 à {most, number}, pas {text}.",
    azoolPlayers: "Il faut de {least, number} à {most, number} joueurs pour Azool, pas {players, number}.",
    noStorage: "Impossible d’ouvrir la partie : le stockage de ce navigateur est plein ou bloqué.",
  },
  azoolMoves: {
    wrongPhase:
      "{phase, select, deal {La prochaine manche n’est pas encore distribuée.} draft {La manche n’est pas finie : il reste des tuiles à prendre.} score {La manche est finie : il n’y a plus de tuile à prendre.} other {La partie est terminée.}}",
    tooManyRounds: "Une partie a {most, number} manches au maximum.",
    noFactory: "Il n’y a pas de fabrique {from, number} : elles vont de 0 à {last, number}.",
    noRow: "Il n’y a pas de ligne {to, number} : elles vont de 0 à 4.",
    notInCenter: "Le centre n’a pas de tuile de cette couleur.",
    notInFactory: "La fabrique {from, number} n’a pas de tuile de cette couleur.",
    lineRefuses:
      "La ligne à {size, plural, one {# case} other {# cases}} ne peut pas recevoir cette couleur.",
  },
  transcripts: {
    inRound: "Manche {round, number} : {cause}",
    inMove: "Manche {round, number}, coup {move, number} : {cause}",
    missingField: "Il manque le champ {field}.",
    badField: "Le champ {field} ne peut pas valoir {text}.",
    misplaced: "La feuille de partie contient {text} au mauvais endroit.",
    absentTwice: "« absences » cite deux fois la même place.",
    transcriptVersion:
      "Cette feuille de partie est en version {version, number} ; seule la version {known, number} peut être lue.",
    damagedLink: "La partie de ce lien est abîmée ou incomplète.",
    noGameInLink: "Ce lien ne contient aucune partie.",
    badFirst: "La première place va de 0 à {last, number}, pas {first, number}.",
    earlyDeal: "Elle est distribuée alors que la manche {round, number} a encore des tuiles à prendre.",
    wrongFirst: "C’est la place {seat, number} qui commence cette manche, pas la place {given, number}.",
    noTileLeft: "Il n’y a plus de tuile à prendre dans cette manche.",
    wrongSeat: "C’est le tour de la place {seat, number}, pas de la place {given, number}.",
    factoryCount: "Une partie à {players, number} a {factories, number} fabriques, pas {given, number}.",
    dealSize:
      "La fabrique {factory, number} doit recevoir {size, plural, one {# tuile} other {# tuiles}}, pas {given, number}.",
    bagSkipped:
      "La fabrique {factory, number} doit recevoir les dernières tuiles du sac avant qu’on y verse celles du couvercle.",
    bagShort: "La fabrique {factory, number} reçoit plus de tuiles d’une couleur que le sac n’en contient.",
  },
  transcriptFiles: {
    largeFile: "Le fichier dépasse {megabytes, number} Mo. Une partie pèse environ 5 Ko.",
    badJson: "La feuille de partie n’est pas du JSON valide.",
    tooManyErrors: "Arrêt après {most, number} erreurs de suite.",
    noBrace: "Une feuille de partie commence par une accolade ouvrante, pas par {text}.",
    longTranscript:
      "La feuille de partie qui commence à la ligne {line, number} dépasse 4 millions de caractères.",
    cutTranscript: "La feuille de partie est incomplète : il manque l’accolade fermante.",
    noTranscript: "Le fichier ne contient aucune feuille de partie.",
  },
  practice: {
    longPosition: "Cette position est trop longue : {most, number} caractères au maximum.",
    noPosition: "Ce lien ne contient aucune position.",
    cutPosition: "La position de ce lien est incomplète. Copie le lien en entier.",
  },
  formats: {
    rowBadCell:
      `${ROW} contient {text}, qui n’est pas {notation, select, digits {un chiffre de 0 à 9. Une grille de chiffres a {most, number} couleurs au maximum} letters {une lettre seule, comme les autres cases} names {un nom de couleur en anglais, comme red, green ou blue} other {un carré de couleur, comme les autres cases}}.`,
    rowGap: `${ROW} a une case vide en colonne {column, number}.`,
    rowTooWide:
      `${ROW} a {cells, plural, one {# case} other {# cases}}, mais une grille fait de {least, number} à {most, number} cases de large.`,
    rowUneven:
      `${ROW} a {cells, plural, one {# case} other {# cases}}, mais la rangée {otherRow, number} en a {usual, number}.`,
    rowTooMany: `${ROW} est de trop : une grille a {most, number} rangées au maximum.`,
    rowExtraColor:
      `${ROW} contient {text}, une couleur de trop : une grille a {most, number} couleurs au maximum.`,
    twoStarts: "La ligne {line, number} a une deuxième case entre crochets. Ne marque que le départ.",
    tooManyCells: "Il y a {cells, plural, one {# case} other {# cases}}, mais le maximum est {size}.",
    notSquare:
      "Une ligne de {cells, plural, one {# case} other {# cases}} ne fait pas une grille carrée : il en faut {fewer, number} pour {small}, et {more, number} pour {large}. Pour un rectangle, mets une rangée par ligne.",
    tathamSeed:
      "C’est une graine aléatoire, que seul le programme de Tatham sait changer en grille. Ouvre-la dans ce programme, choisis « Game > Specific » (sur le web, « Link to this puzzle by game ID ») et copie cet ID.",
    badLimit: "La limite de coups après la virgule est un nombre entier, pas {text}.",
    otherGame: "Cette sauvegarde de Tatham ne contient pas de grille de Flood.",
    badIdField:
      "{field, select, width {La largeur} height {La hauteur} start {Le départ} other {Le nombre de couleurs}} d’un ID ColorFill (;ColorFill;W;H;colors;start;cells;step;steps;) est un nombre entier, pas {text}.",
    badIdStart: "Un départ ColorFill va de -1 à -5 ou est le numéro d’une case, pas {place, number}.",
    badIdCell: "La rangée {row, number} contient {text}, mais les couleurs de cet ID vont de 1 à {last}.",
    roundedCells:
      "Un tableur a arrondi les cases en {text}. Mets leur colonne au format texte, puis ressaisis-les.",
    noCells: "Il n’y a pas de grille ici : le texte ne contient aucune case.",
    gaveUp:
      "Arrêt après {lines, plural, one {# ligne} other {# lignes}} sans grille, à partir de la ligne {line, number}. {cause}",
    lostEmoji: "Toutes les cases sont des « ? ». Si c’étaient des émojis, enregistre le fichier en UTF-8.",
    badEncoding: "{text} contient un caractère illisible. Enregistre le fichier en UTF-8.",
    notABoard:
      "{text} n’est pas une grille : il faut un ID de partie, le lien d’une grille ou des rangées de cases.",
    wrongSize: "{text} ressemble à une taille, mais les lignes suivantes n’y correspondent pas.",
    longText: "Le texte d’une grille a {most, number} caractères au maximum.",
    futureBoard: "La grille de ce jour n’est pas encore sortie.",
  },
};
