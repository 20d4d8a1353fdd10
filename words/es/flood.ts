import type { Words } from "../types.ts";

export const flood: Words["flood"] = {
  aims: {
    level:
      "Deja el tablero de un solo color sin pasarte del límite de jugadas. Iguala la meta y gana tres estrellas.",
    puzzle: "Deja el tablero de un solo color sin pasarte del límite de jugadas. No sobra ninguna.",
    daily: "Deja el tablero de un solo color en el menor número de jugadas.",
    play: "Deja el tablero de un solo color. No hay límite de jugadas.",
  },
  step: "Escalón {step, number} de {steps, number}",
  watchingNeedsScripts: "Para verla hace falta JavaScript. <end>Mira cómo terminó.</end>",
  importBoard: "Importar un tablero",
  watchInvitation: "{board}: mira una partida de {moves, plural, one {# jugada} other {# jugadas}}",
  dare:
    "{board}: ¿puedes {puzzle, select, true {igualar} other {bajar de}} {moves, plural, one {# jugada} other {# jugadas}}{withHelp, select, true { (marca hecha con ayuda)} other {}}?",
  descriptionWithPar:
    "Inunda el tablero de un solo color en {moves, plural, one {# jugada} other {# jugadas}}. No necesitas cuenta.",
  description: "Inunda el tablero de un solo color. No necesitas cuenta.",

  counts: {
    level: "Nivel",
    grade: "Grado",
    daily: "Diario",
    board: "Tablero",
    move: "Jugada",
    par: "Límite",
    target: "Meta",
  },
  ownCell: "Fila {row, number}, columna {column, number}: {color}, casilla capturada.",
  cell:
    "Fila {row, number}, columna {column, number}: {color}, captura {cells, plural, one {# casilla} other {# casillas}}.",
  board:
    "Tablero de {width, number} por {height, number}, {captured, number} de {cells, plural, one {# casilla capturada} other {# casillas capturadas}}",
  explorable: "{description}. Explóralo con las flechas y elige el color de una casilla con Enter",
  colorButton: "{color}, captura {cells, plural, one {# casilla} other {# casillas}}",
  colors: "Colores",

  captured: "{color} capturó {cells, plural, one {# casilla} other {# casillas}}.",
  wastedUndo: "{color} no capturó nada. Puedes deshacer la jugada.",
  wasted: "{color} no capturó nada.",
  challenge:
    "Reto: {puzzle, select, true {iguala} other {baja de}} {moves, plural, one {# jugada} other {# jugadas}}{withHelp, select, true { (hecho con ayuda)} other {}}. Deja el tablero de un color.",
  firstGoal:
    "¡El primer nivel! Deja todo el tablero de un color en {moves, plural, one {# jugada} other {# jugadas}} o menos.",
  goalWithPar:
    "Deja todo el tablero de un color en {moves, plural, one {# jugada} other {# jugadas}} o menos.",
  linkedIsHelp: "Posición de un enlace. Jugar desde aquí cuenta como ayuda.",
  linked: "Posición de un enlace.",
  moveOfPar: "Jugada {move, number} de {par, number}.",
  move: "Jugada {move, number}.",
  outcomes: { won: "Ganaste.", lost: "Perdiste." },
  goal: "Deja todo el tablero de un color en el menor número de jugadas.",
  atStart: "Posición inicial.",
  helped: "Ya usaste ayuda en este tablero, así que no da estrellas nuevas.",
  dealAnother: "Jugar otro",
  useButtons: "Elige un color con los botones de abajo.",
  backToOwn: "Volver a tu partida",
  startOver: "Empezar desde el principio",

  hintWins: "Pista: elige {color}. Completa el tablero.",
  hintClears: "Pista: elige {color}. Captura todas las casillas que quedan de ese color.",
  hintMost:
    "Pista: elige {color}. Captura {cells, plural, one {# casilla} other {# casillas}}, más que ningún otro color.",
  hintPrepares:
    "Pista: elige {color}. Después, {next} puede capturar {cells, plural, one {# casilla} other {# casillas}}.",
  hintShortest:
    "Pista: elige {color}. Abre un camino para ganar en {moves, plural, one {# jugada} other {# jugadas}}.",
  deadEnd: "Desde aquí no se puede ganar dentro del límite.",
  likelyDeadEnd: "Desde aquí no se conoce forma de ganar dentro del límite.",
  backToMove: "Volver a la jugada {move, number}",
  unwinnable:
    "El solucionador demostró que este tablero no se puede ganar en {moves, plural, one {# jugada} other {# jugadas}}.",
  parLesson:
    "No te pases del límite: completa el tablero en {moves, plural, one {# jugada} other {# jugadas}} o menos.",
  targetLesson: "Meta: termina en {moves, number} y gana tres estrellas.",
  backToStart: "Volver al principio",
  solverFailed: "El solucionador no se cargó. Inténtalo de nuevo.",

  tools: "Herramientas",
  undo: "Deshacer",
  redo: "Rehacer",
  hint: "Pista",
  assisted: "Con ayuda",
  more: "Más",
  retry: "Reintentar",
  restart: "Reiniciar",
  newBoard: "Nuevo tablero",
  challengeFriend: "Retar a un amigo",
  solution: "Solución",
  shareBoard: "Compartir este tablero",
  share: "Compartir",
  readAsTable: "Leer el tablero como tabla",
  howToPlay: "Cómo jugar",

  shape: { width: "Ancho", height: "Alto", colors: "Colores" },
  ownBoard: "Tu propio tablero",
  start: "Inicio",

  needsNetwork:
    "Esta página necesita conexión. Los juegos no, y sus resultados se envían cuando la recuperes.",
  youAreOffline: "No tienes conexión",
  freePlay: "Juego libre",
  offline: "Sin conexión",
};
