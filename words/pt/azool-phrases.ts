/** Phrases that many of Azool’s messages share. */

const COLORS = "red {vermelho} blue {azul} green {verde} yellow {amarelo} other {preto}";
const PLURAL_COLORS = "red {vermelhos} blue {azuis} green {verdes} yellow {amarelos} other {pretos}";

export const COLOR = `{color, select, ${COLORS}}`;
export const PLURAL_COLOR = `{color, select, ${PLURAL_COLORS}}`;
export const HELD_COLOR = `{held, select, ${COLORS}}`;
/** "3 vermelhos". */
export const TILES = `{count, number} {count, plural, one {${COLOR}} other {${PLURAL_COLOR}}}`;
export const FROM_SOURCE = "{center, select, true {do centro} other {da fábrica {factory, number}}}";
export const TARGET = "{floor, select, true {o chão} other {a linha {line, number}}}";
/** "3 vermelhos da fábrica 2 para a linha 4". */
export const MOVE = `${TILES} ${FROM_SOURCE} para ${TARGET}`;

export const POINTS = "{points, plural, =0 {# pontos} one {# ponto} other {# pontos}}";
export const RIVAL = "{who, select, you {você} rival {seu rival} other {{name}}}";
export const FROM_RIVAL = "{who, select, you {de você} rival {do seu rival} other {de {name}}}";
export const GOAL =
  `{goal, select, row {a fileira {place, number}} column {a coluna {place, number}} other {os cinco {goalColor, select, ${PLURAL_COLORS}}}}`;
