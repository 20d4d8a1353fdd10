import type { Words } from "../types.ts";
import {
  COLOR,
  GOAL,
  LEAVES_RIVAL,
  MOVE,
  POINTS,
  STOPS_RIVAL,
  TAKES_FROM_RIVAL,
  TILES,
} from "./azool-phrases.ts";

export const azoolReview: Words["azoolReview"] = {
  title: "Análisis de Azool",
  description: "Una partida de Azool, con lo que costó cada jugada.",
  needsScript: "El análisis necesita JavaScript.",
  exit: "Ir a Azool",

  opening: "Buscando la jugada más costosa…",
  question: `Llevar ${MOVE} costó ${POINTS}. ¿Encuentras una jugada mejor?`,
  makeMove: "Haz tu jugada en el tablero.",
  showAnswer: "Ver respuesta",
  trying: "Calculando esa jugada…",
  tryFailed: "No se pudo evaluar la jugada. Revisa la conexión y pruébala de nuevo.",
  triedBest: `¡Sí! Es la mejor jugada encontrada: ${MOVE}.`,
  triedClose: `¡Sí! Está a un punto o menos de la mejor: ${MOVE}.`,
  tryAnother: `Llevar ${MOVE} cuesta ${POINTS}. Prueba otra.`,
  triedWorse: `Esa jugada cuesta ${POINTS}. Mejor: ${MOVE}.`,
  best: `La mejor: ${MOVE}.`,
  playedBest: `La jugada que se hizo es la mejor encontrada: ${MOVE}.`,
  playedClose: `La jugada que se hizo está a un punto o menos de la mejor: ${MOVE}.`,
  playedWorse: `La jugada que se hizo cuesta ${POINTS}. Mejor: ${MOVE}.`,
  why: "¿Por qué es mejor?",
  againstNext: "Frente a la segunda mejor:",
  nextSlip: "Siguiente error",

  thisMove: "Esta jugada",
  moveOf: "Jugada {move, number} de {moves, number}",
  afterAll: "Tras {moves, plural, one {# jugada} other {las # jugadas}}",
  unstudied: "Aún falta estudiar esta jugada.",
  noMove: "No quedan jugadas.",
  whatIf: "¿Y si…?",
  parts: { wall: "Pared", floor: "Suelo", bonus: "Bonos", rival: "Rival", later: "Después" },
  lines: { better: "Mejor camino", worse: "Peor camino" },
  back: "Volver",
  move: MOVE,
  played: "Elegida",
  exact: "exacto",
  aboutExact: "Exacto: la búsqueda llegó al final de la partida. Es la diferencia final con el mejor juego.",
  aboutValues:
    "Cada valor es la ventaja final que puede esperar quien juega, calculada sin ver el siguiente reparto.",
  playFrom: "Jugar desde aquí",
  whichSeat: "Elige asiento",
  ownSeat: "En tu asiento",
  asPlayer: "Como {name}",
  against: "Contra {name}",
  whichBot: "Bot rival",

  wholeGame: "Toda la partida",
  heading: "Análisis",
  statuses: {
    working: "Estudiando la partida.",
    stopped: "El análisis está detenido.",
    failed: "No se pudo cargar el análisis. Revisa la conexión.",
    done: "El análisis está listo.",
  },
  actions: { working: "Detener", stopped: "Seguir", failed: "Reintentar" },
  leadOf: "{you, select, true {Tu ventaja} other {Ventaja de {name}}}",
  chart: "Gráfico de quién va delante y de lo que costó cada jugada.",
  chartAt: "Gráfico de quién va delante y de lo que costó cada jugada. En esta jugada: {leads}.",
  lead: "{lead} para {you, select, true {ti} other {{name}}}",
  costliest: "Jugadas más costosas",
  meanLoss: "Pérdida por jugada: {points}",
  moveNumber: "Jugada {move, number}",
  noSlip: "Ninguna jugada llegó a costar un punto.",
  noSlipYet: "Por ahora, ninguna jugada llegó a costar un punto.",
  link: "Enlace a esta jugada",
  linkCopied: "Enlace copiado. Abre la partida en esta jugada.",
  save: "Guardar",
};

const GAINS_LATER = `A la larga gana cerca de ${POINTS}`;

export const azoolReasons: Words["azoolReasons"] = {
  unbeaten: "Ninguna otra jugada es mejor.",
  margin: `En total, supera a la segunda mejor por ${POINTS}.`,
  floor: `Pierde ${POINTS} menos en el suelo.`,
  own: {
    floor: `Pierde ${POINTS} menos en el suelo: evita tomar ${TILES}, por −{worth, number}.`,
    bonus: `Gana ${POINTS} más en bonos: tomar ${TILES} completa ${GOAL}.`,
    wall:
      `Suma ${POINTS} más en la pared: tomar ${TILES} llena la línea {line, number}, que da {worth, number}.`,
  },
  harm: `${TAKES_FROM_RIVAL} en esta ronda.`,
  rival: {
    floor: `${TAKES_FROM_RIVAL}: deja ${TILES} por tomar, con −{worth, number} en el suelo.`,
    bonus: `${TAKES_FROM_RIVAL}: impide completar ${GOAL} con ${TILES}, lo que daría {worth, number}.`,
    wall:
      `${TAKES_FROM_RIVAL}: impide llenar la línea {line, number} con ${TILES}, lo que daría {worth, number}.`,
  },
  later: {
    ends: `Termina la partida en esta ronda, y eso vale cerca de ${POINTS}.`,
    "goes-on": `Hace que la partida siga, y eso vale cerca de ${POINTS}.`,
    marker: `${GAINS_LATER}: permite empezar la siguiente ronda.`,
    unseen: `Gana cerca de ${POINTS} entre las muchas formas de seguir, aunque no se vea en un solo camino.`,
  },
  laterOwn: {
    tile: `${GAINS_LATER}: pone un ${COLOR} en la fila {line, number} de la pared, para seguir construyendo.`,
    started: `${GAINS_LATER}: guarda ${TILES} en la línea {line, number} para la siguiente ronda.`,
    stuck:
      `${GAINS_LATER}: la línea {line, number} empieza libre la siguiente ronda, y no atascada con ${TILES}.`,
  },
  laterRival: {
    tile: `${GAINS_LATER}: ${STOPS_RIVAL} poner un ${COLOR} en la fila {line, number} de la pared.`,
    started:
      `${GAINS_LATER}: ${STOPS_RIVAL} guardar ${TILES} en la línea {line, number} para la siguiente ronda.`,
    stuck: `${GAINS_LATER}: ${LEAVES_RIVAL} la línea {line, number} atascada con ${TILES}.`,
  },
};
