import type { Words } from "../types.ts";

export const duelReview: Words["duelReview"] = {
  title: "Análisis de Duelo",
  description: "Una partida de Duelo, con la jugada que la decidió.",
  needsScript: "El análisis necesita JavaScript. Así terminó la partida.",
  panel: "Análisis",
  studying: "Estudiando la partida…",
  failed: "No se pudo cargar el solucionador. Revisa la conexión y recarga la página.",

  noMoves: "No se hizo ninguna jugada.",
  noMistakes: "Nadie cometió errores.",
  undecided: "Ninguna jugada cambió quién gana.",
  standInDecided: "Un suplente decidió la partida en la jugada {move, number}.",
  letSlip:
    "{you, select, true {Dejaste} other {{name} dejó}} escapar la victoria en la jugada {move, number}.",
  gaveAway: "{you, select, true {Regalaste} other {{name} regaló}} la partida en la jugada {move, number}.",
  starterWins:
    "Este tablero no es justo: con juego perfecto, quien empieza gana por {cells, plural, one {# casilla} other {# casillas}}.",
  starterLoses:
    "Este tablero no es justo: con juego perfecto, quien empieza pierde por {cells, plural, one {# casilla} other {# casillas}}.",

  picked: "Jugada {move, number}: {you, select, true {elegiste} other {{name} eligió}} {color}.",
  standInPicked: "Jugada {move, number}: un suplente eligió {color}.",
  noneBetter: "Ningún color era mejor.",
  asDealt: "Así era el tablero al empezar.",
  ended: "Fin.",
  stopped: "La partida se detuvo aquí.",

  winToLoss: "Eso convirtió una victoria por {before, number} en una derrota por {after, number}.",
  winToDraw: "Eso convirtió una victoria por {before, number} en un empate.",
  drawToLoss: "Eso convirtió un empate en una derrota por {after, number}.",
  smallerWin: "Eso redujo una victoria por {before, number} a una por {after, number}.",
  greaterLoss: "Eso convirtió una derrota por {before, number} en una por {after, number}.",

  question: "¿Qué color era el mejor?",
  guesses: "Una jugada mejor",
  tryAnother: "Prueba otro.",
  draws: "{color} lleva a un empate.",
  wins: "{color} gana por {cells, number}.",
  loses: "{color} pierde por {cells, number}.",
  found: "¡Sí! {color} era mejor.",
  shown: "{color} era mejor.",
  dashed: "Al final, {better} gana las casillas de borde punteado, y {played} no.",
  takes: "{color} captura {cells, plural, one {# casilla} other {# casillas}}.",
  took: "{color} capturó {cells, plural, one {# casilla} other {# casillas}}.",

  showMe: "Mostrar",
  watch: "Ver el resto",
  playOn: "Jugar desde aquí",
  nextMistake: "Siguiente error",
  back: "Volver al análisis",

  chart: "Gráfico: la ventaja con juego perfecto pasó de {first, number} a {last, number}",
  lead: "{you, select, true {Tu ventaja} other {Ventaja de {name}}} con juego perfecto",
  lineEnds: "Con {color} en la jugada {move, number} y juego perfecto después, la partida termina {score}.",
  lineStalls:
    "Con {color} en la jugada {move, number} y juego perfecto después, la partida termina {score}, tras cuatro jugadas seguidas sin capturas.",

  practice: "Práctica contra el juego perfecto",
  practiceIntro: "Sigue jugando contra el bot perfecto. Esta partida es solo de práctica.",
  notes: { practice: "práctica", perfect: "perfecto" },
  tryAgain: "Reintentar",
};
