import type { Words } from "../types.ts";

export const floodReview: Words["floodReview"] = {
  title: "Análisis",
  shortest: "El camino más corto es de {moves, plural, one {# jugada} other {# jugadas}}.",
  shortestFound:
    "El camino más corto que encontramos es de {moves, plural, one {# jugada} other {# jugadas}}.",
  lost: "{moves, plural, one {# jugada perdida} other {# jugadas perdidas}}.",
  lookedHarder:
    "Buscamos más a fondo y encontramos un camino de {moves, plural, one {# jugada} other {# jugadas}}.",
  betterLine:
    "Siguiendo este camino desde la jugada {move, number}, la partida dura {moves, plural, one {# jugada} other {# jugadas}}.",
  endedShort: "La partida terminó aquí, a {moves, plural, one {# jugada} other {# jugadas}} del final.",
  stillLooking: "Seguimos buscando: {share, number, ::percent}.",
  fine: "La jugada {move, number}, {color}, estuvo bien.",
  missedShortcut: "La jugada {move, number}, {color}, dejó pasar un atajo.",
  costMove: "La jugada {move, number}, {color}, costó una de más.",
  beatTarget: "Superaste la meta.",
  noneLost: "Ninguna jugada perdida.",
  onTarget: "Justo en la meta.",
  studying: "Estudiando la partida…",
  end: "Fin.",
  back: "Volver al análisis",
  showMe: "Mostrar",
  watchRest: "Ver el resto",
  playFromHere: "Jugar desde aquí",
  nextShortcut: "Siguiente atajo",
  nextMistake: "Siguiente error",
  chart:
    "Gráfico: {lost, plural, one {# jugada perdida} other {# jugadas perdidas}} de un total de {moves, number}",

  question: "¿Qué color era mejor?",
  guesses: "Una jugada mejor",
  wasPlayed: "{color} es la jugada que se hizo.",
  capturesNothing: "{color} no captura nada.",
  checking: "Comprobando {color}…",
  seemsNoBetter: "{color} no parece mejor.",
  noBetter: "{color} no es mejor.",
  better: "{found, select, true {¡Sí! {color} era mejor.} other {{color} era mejor.}}",
  takes: "captura {cells, number}",
  reaches: "alcanza {cells, number} más",
  boardAfter: "El tablero tras {moves, plural, one {# jugada} other {# jugadas}}",
  withColor: "Con {color}",

  clears: "Captura las últimas casillas de su color, así que ya no lo necesitarás más.",
  waits:
    "{color} podía esperar: después de {first}, captura {later, plural, one {# casilla} other {# casillas}} de una vez, y no {now, number}.",
  takesCorner: "Captura la esquina más lejana.",
  nearsCorner:
    "Va hacia la esquina más lejana, que queda a {moves, plural, one {# jugada} other {# jugadas}}, y no a {otherwise, number}.",
  opens:
    "Pone a tu alcance {cells, plural, one {# casilla nueva} other {# casillas nuevas}}, y {color}, {fewer, plural, =0 {ninguna} one {solo #} other {solo #}}.",
  leaves:
    "Completa el tablero en {moves, plural, one {# jugada más} other {# jugadas más}}. Con {color}, el camino más corto que encontramos aún deja {cells, plural, one {# casilla} other {# casillas}}.",
};
