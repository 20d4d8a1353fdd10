import type { Words } from "../types.ts";

export const floodStats: Words["floodStats"] = {
  table: "Partidas por tabuleiro",
  board: "Tabuleiro",
  columns: { games: "Jogou", wins: "Venceu", average: "Média", best: "Recorde" },
  grade: "Grau <figure>{grade, number}</figure> de {last, number}",

  trend: "Jogadas acima da meta",
  average:
    "Em média, {side, select, over {{moves, plural, one {# jogada} other {# jogadas}} acima da meta} under {{moves, plural, one {# jogada} other {# jogadas}} abaixo da meta} other {na meta}}.",
  lately:
    "Ultimamente, {side, select, over {{moves, plural, one {# jogada} other {# jogadas}} acima da meta} under {{moves, plural, one {# jogada} other {# jogadas}} abaixo da meta} other {na meta}}; antes, {sideBefore, select, over {{movesBefore, plural, one {# jogada} other {# jogadas}} acima da meta} under {{movesBefore, plural, one {# jogada} other {# jogadas}} abaixo da meta} other {na meta}}.",
  bar:
    "{side, select, over {{moves, plural, one {# jogada} other {# jogadas}} acima da meta} under {{moves, plural, one {# jogada} other {# jogadas}} abaixo da meta} other {na meta}}",
  legend: {
    win: "Uma barra para cada vitória recente sem ajuda. Quanto mais baixa, melhor.",
    day: "Uma barra para cada dia em que você venceu sem ajuda. Quanto mais baixa, melhor.",
  },

  settings:
    "{colors, plural, one {# cor} other {# cores}}, {start, select, tl {superior esquerdo} tr {superior direito} bl {inferior esquerdo} br {inferior direito} c {centro} other {casa {cell, number}}}",
  puzzles: "Enigmas de grau {grade, number}",
  daily: "Do dia",
  line: "{moves, plural, one {# jogada} other {# jogadas}}, meta {target, number}",
};
