import type { Words } from "../types.ts";

const ROW = "La fila {row, number}{line, select, none {} other { (línea {line})}}";

export const gameErrors: Words["gameErrors"] = {
  links: {
    badSeed: "Una semilla tiene de 1 a 64 letras (a-z, sin ñ ni tildes), dígitos o guiones; {text} no sirve.",
    longNameInLink: "Un nombre tiene como máximo {most, number} caracteres, no {given, number}.",
    badMove: "La jugada {move, number} es {text}, pero los colores van de 0 a {last, number}.",
  },
  boards: {
    badStart: "El inicio es tl, tr, bl, br, c o una casilla de 0 a {last, number}, no {text}.",
    badSize: "Los lados miden de {least, number} a {most, number} casillas, no {size}.",
    badColors: "Un tablero tiene de {least, number} a {most, number} colores, no {colors, number}.",
    startOutside: "El inicio, la casilla {start, number}, queda fuera de un tablero de {size}.",
    badCell: "La fila {row, number} tiene {text}, pero los colores van de 0 a {last, number}.",
    cellCount:
      "Un tablero de {size} tiene {cells, plural, one {# casilla} other {# casillas}}, no {given, number}.",
    oneColor: "El tablero ya es de un solo color, así que no hay nada que jugar.",
    badPar: "El límite va de 1 a {most, number} jugadas; no puede ser {par, number}.",
  },
  flood: {
    badLevel: "Los niveles van del {first, number} al {last, number}; {text} no existe.",
    badGrade: "Los grados van del {first, number} al {last, number}; {text} no existe.",
    badShape:
      "Un tablero se indica con tamaño, colores e inicio (tl, tr, bl, br o c), como 22x22-6-bl, no {text}.",
    badDate: "Un día es una fecha real escrita como 2026-12-25, no {text}.",
    badPath: "{text} no es la ruta de un tablero, como /level/7/otter.",
    futureDay: "El tablero del {date} aún no está disponible: ese día no ha empezado en ningún lugar.",
    notWhole:
      "{name, select, width {El ancho} height {El alto} other {La cantidad de colores}} debe ser un número entero, no {text}.",
    badCorner: "El inicio es tl, tr, bl, br o c, no {text}.",
    badChallenge: "La marca que batir va de 1 a {most, number} jugadas; no puede ser {text}.",
    tooManyMoves: "Una partida tiene como máximo {most, number} jugadas, no {given, number}.",
    movesAfterEnd:
      "La partida se {outcome, select, won {ganó} other {perdió}} en la jugada {move, number}, pero hay {given, number} jugadas.",
  },
  duel: {
    duelEnded: "La partida terminó en la jugada {move, number}.",
    heldColor:
      "La jugada {move, number} es el color {color, number}, que ya tiene el asiento {seat, number}.",
    duelSide: "Un asiento es 0 o 1, no {text}.",
    duelPlayers: "Duelo es para 2 jugadores, no para {players, number}.",
    duelSeat: "Un asiento es human, o de bot1 a bot5, no {text}.",
  },
  azool: {
    azoolSeat: "Un asiento es human, easy, medium, hard, o de bot1 a bot10, no {text}.",
    playersNotANumber: "El número de jugadores va de 2 a {most, number}; no puede ser {text}.",
    azoolPlayers: "Azool admite de {least, number} a {most, number} jugadores, no {players, number}.",
    noStorage: "No se puede abrir la partida: el almacenamiento de este navegador está lleno o bloqueado.",
  },
  azoolMoves: {
    wrongPhase:
      "{phase, select, deal {Aún no se ha repartido la siguiente ronda.} draft {La ronda no ha terminado: aún quedan azulejos por tomar.} score {La ronda terminó: no quedan azulejos por tomar.} other {La partida terminó.}}",
    tooManyRounds: "Una partida tiene como máximo {most, number} rondas.",
    noFactory: "No existe la fábrica {from, number}: van de 0 a {last, number}.",
    noRow: "No existe la fila {to, number}: van de 0 a 4.",
    notInCenter: "En el centro no hay azulejos de ese color.",
    notInFactory: "En la fábrica {from, number} no hay azulejos de ese color.",
    lineRefuses: "La línea de {size, plural, one {# espacio} other {# espacios}} no admite ese color.",
  },
  transcripts: {
    inRound: "Ronda {round, number}: {cause}",
    inMove: "Ronda {round, number}, jugada {move, number}: {cause}",
    missingField: "Falta el campo {field}.",
    badField: "El campo {field} no puede ser {text}.",
    misplaced: "El registro tiene {text} donde no corresponde.",
    absentTwice: "«absences» nombra dos veces el mismo asiento.",
    transcriptVersion:
      "Este registro es de la versión {version, number}; solo se puede leer la {known, number}.",
    damagedLink: "La partida de este enlace está dañada o incompleta.",
    noGameInLink: "Este enlace no contiene ninguna partida.",
    badFirst: "El primer asiento va de 0 a {last, number}; no puede ser {first, number}.",
    earlyDeal: "Se reparte cuando aún quedan azulejos por tomar en la ronda {round, number}.",
    wrongFirst: "Esta ronda la empieza el asiento {seat, number}, no el {given, number}.",
    noTileLeft: "No quedan azulejos por tomar en esta ronda.",
    wrongSeat: "Es el turno del asiento {seat, number}, no del {given, number}.",
    factoryCount:
      "Una partida para {players, number} tiene {factories, number} fábricas, no {given, number}.",
    dealSize:
      "La fábrica {factory, number} debe recibir {size, plural, one {# azulejo} other {# azulejos}}, no {given, number}.",
    bagSkipped:
      "La fábrica {factory, number} debe recibir los últimos azulejos de la bolsa antes de rellenarla con la tapa.",
    bagShort: "La fábrica {factory, number} recibe más azulejos de un color de los que hay en la bolsa.",
  },
  transcriptFiles: {
    largeFile: "El archivo ocupa más de {megabytes, number} MB. Una partida ocupa unos 5 KB.",
    badJson: "El registro no es un JSON válido.",
    tooManyErrors: "La lectura se detuvo tras {most, number} errores seguidos.",
    noBrace: "Un registro empieza con una llave de apertura, no con {text}.",
    longTranscript:
      "El registro que empieza en la línea {line, number} tiene más de 4 millones de caracteres.",
    cutTranscript: "El registro está incompleto: le falta la llave de cierre.",
    noTranscript: "El archivo no contiene ningún registro.",
  },
  practice: {
    longPosition: "Esta posición es demasiado larga: el límite es de {most, number} caracteres.",
    noPosition: "Este enlace no contiene ninguna posición.",
    cutPosition: "La posición de este enlace está incompleta. Copia el enlace entero.",
  },
  formats: {
    rowBadCell:
      `${ROW} tiene {text}, que no es {notation, select, digits {un dígito del 0 al 9. Una cuadrícula de dígitos tiene como máximo {most, number} colores} letters {una sola letra, como las demás casillas} names {el nombre de un color en inglés, como red, green o blue} other {un cuadrado de color, como las demás casillas}}.`,
    rowGap: `${ROW} tiene una casilla vacía en la columna {column, number}.`,
    rowTooWide:
      `${ROW} tiene {cells, plural, one {# casilla} other {# casillas}}, pero un tablero mide de {least, number} a {most, number} casillas de ancho.`,
    rowUneven:
      `${ROW} tiene {cells, plural, one {# casilla} other {# casillas}}, pero la fila {otherRow, number} tiene {usual, number}.`,
    rowTooMany: `${ROW} sobra: un tablero tiene como máximo {most, number} filas.`,
    rowExtraColor:
      `${ROW} tiene {text}, un color de más: un tablero tiene como máximo {most, number} colores.`,
    twoStarts: "La línea {line, number} tiene una segunda casilla entre corchetes. Marca solo el inicio.",
    tooManyCells: "Hay {cells, plural, one {# casilla} other {# casillas}}, pero el máximo es {size}.",
    notSquare:
      "Una línea de {cells, plural, one {# casilla} other {# casillas}} no forma un tablero cuadrado: {small} necesita {fewer, number}, y {large}, {more, number}. Para un rectángulo, pon cada fila en su propia línea.",
    tathamSeed:
      "Esta es una semilla aleatoria, y solo el programa de Tatham puede convertirla en un tablero. Ábrela allí, elige «Game > Specific» (en la web, «Link to this puzzle by game ID») y copia ese ID.",
    badLimit: "El límite de jugadas que sigue a la coma es un número entero, no {text}.",
    otherGame: "Esta partida guardada de Tatham no contiene ningún tablero de Flood.",
    badIdField:
      "{field, select, width {El ancho} height {El alto} start {El inicio} other {La cantidad de colores}} de un ID de ColorFill (;ColorFill;W;H;colors;start;cells;step;steps;) es un número entero, no {text}.",
    badIdStart:
      "En ColorFill, el inicio va de -1 a -5 o es el índice de una casilla; no puede ser {place, number}.",
    badIdCell: "La fila {row, number} tiene {text}, pero los colores de este ID van de 1 a {last}.",
    roundedCells:
      "Una hoja de cálculo redondeó las casillas a {text}. Dale formato de texto a su columna y escríbelas de nuevo.",
    noCells: "Aquí no hay ningún tablero: el texto no tiene casillas.",
    gaveUp:
      "La lectura se detuvo tras {lines, plural, one {# línea} other {# líneas}} sin un tablero, a partir de la línea {line, number}. {cause}",
    lostEmoji: "Todas las casillas son «?». Si eran emojis, guarda el archivo en UTF-8.",
    badEncoding: "{text} tiene un carácter ilegible. Guarda el archivo en UTF-8.",
    notABoard:
      "{text} no es un tablero: se esperaba un ID de partida, el enlace de un tablero o filas de casillas.",
    wrongSize: "{text} parece un tamaño, pero las líneas de abajo no coinciden con él.",
    longText: "El texto de un tablero tiene como máximo {most, number} caracteres.",
    futureBoard: "El tablero de ese día aún no está disponible.",
  },
};
