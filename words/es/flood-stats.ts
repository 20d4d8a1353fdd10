import type { Words } from "../types.ts";

const MOVES = "{moves, plural, one {# jugada} other {# jugadas}}";
const MOVES_BEFORE = "{movesBefore, plural, one {# jugada} other {# jugadas}}";
const AGAINST_TARGET =
  `{side, select, over {${MOVES} más que la meta} under {${MOVES} menos que la meta} other {justo en la meta}}`;

export const floodStats: Words["floodStats"] = {
  table: "Partidas por tablero",
  board: "Tablero",
  columns: { games: "Partidas", wins: "Vict.", average: "Media", best: "Récord" },
  grade: "Grado <figure>{grade, number}</figure> de {last, number}",

  trend: "Jugadas por encima de la meta",
  average: `De media, ${AGAINST_TARGET}.`,
  lately:
    `Últimamente, ${AGAINST_TARGET}; antes, {sideBefore, select, over {${MOVES_BEFORE} más que la meta} under {${MOVES_BEFORE} menos que la meta} other {justo en la meta}}.`,
  bar: AGAINST_TARGET,
  legend: {
    win: "Una barra por cada victoria reciente sin ayuda. Cuanto más baja, mejor.",
    day: "Una barra por cada día que ganaste sin ayuda. Cuanto más baja, mejor.",
  },

  settings:
    "{colors, plural, one {# color} other {# colores}}, {start, select, tl {arriba a la izquierda} tr {arriba a la derecha} bl {abajo a la izquierda} br {abajo a la derecha} c {centro} other {casilla {cell, number}}}",
  puzzles: "Puzles de grado {grade, number}",
  daily: "Diario",
  line: `${MOVES}, meta {target, number}`,
};
