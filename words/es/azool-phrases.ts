/** Phrases that many of Azool's messages share. A color agrees with "azulejo", which is left unsaid. */

const ONE = "red {rojo} blue {azul} green {verde} yellow {amarillo} other {negro}";
const MANY = "red {rojos} blue {azules} green {verdes} yellow {amarillos} other {negros}";

export const COLOR = `{color, select, ${ONE}}`;
export const COLORS = `{color, select, ${MANY}}`;
export const HELD_COLOR = `{held, select, ${ONE}}`;
/** "1 rojo", "3 rojos". */
export const TILES = `{count, plural, one {# ${COLOR}} other {# ${COLORS}}}`;
/** These two hold their prepositions, which merge with "el". */
export const FROM_SOURCE = "{center, select, true {del centro} other {de la fábrica {factory, number}}}";
export const TO_TARGET = "{floor, select, true {al suelo} other {a la línea {line, number}}}";
/** "3 rojos de la fábrica 2 a la línea 4". */
export const MOVE = `${TILES} ${FROM_SOURCE} ${TO_TARGET}`;

export const POINTS = "{points, plural, one {# punto} other {# puntos}}";
/** What a move does to the player whom it harms. The pronoun comes before the verb, so each holds its verb. */
export const TAKES_FROM_RIVAL =
  `{who, select, you {Te quita ${POINTS}} rival {Le quita ${POINTS} a tu rival} other {Le quita ${POINTS} a {name}}}`;
export const STOPS_RIVAL =
  "{who, select, you {te impide} rival {le impide a tu rival} other {le impide a {name}}}";
export const LEAVES_RIVAL =
  "{who, select, you {te deja} rival {le deja a tu rival} other {le deja a {name}}}";
export const GOAL =
  `{goal, select, row {la fila {place, number}} column {la columna {place, number}} other {los cinco {goalColor, select, ${MANY}}}}`;
