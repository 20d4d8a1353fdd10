/** Phrases that many of Azool's messages share. A color is a masculine noun, or agrees with an unsaid "tuile". */

const COLORS = "red {rouge} blue {bleu} green {vert} yellow {jaune} other {noir}";
const ONE_TILE = "red {rouge} blue {bleue} green {verte} yellow {jaune} other {noire}";
const MANY_TILES = "red {rouges} blue {bleues} green {vertes} yellow {jaunes} other {noires}";

export const COLOR = `{color, select, ${COLORS}}`;
export const HELD_COLOR = `{held, select, ${COLORS}}`;
export const COLOR_PLURAL = `{color, select, ${MANY_TILES}}`;
/** "3 bleues". */
export const TILES = `{count, plural, one {# {color, select, ${ONE_TILE}}} other {# ${COLOR_PLURAL}}}`;
export const FROM_SOURCE = "{center, select, true {du centre} other {de la fabrique {factory, number}}}";
export const TARGET = "{floor, select, true {le plancher} other {la ligne {line, number}}}";
/** "3 bleues de la fabrique 2 pour la ligne 4". */
export const MOVE = `${TILES} ${FROM_SOURCE} pour ${TARGET}`;

export const POINTS = "{points, plural, one {# point} other {# points}}";
/** What a move does to a rival. The verb comes with it, since "te" goes before the verb. */
export const COSTS_RIVAL =
  `{who, select, you {te coûte ${POINTS}} rival {coûte ${POINTS} à ton adversaire} other {coûte ${POINTS} à {name}}}`;
export const STOPS_RIVAL =
  "{who, select, you {t’empêche} rival {empêche ton adversaire} other {empêche {name}}}";
export const BLOCKS_RIVAL =
  "{who, select, you {te bloque} rival {bloque ton adversaire} other {bloque {name}}}";
export const GOAL =
  `{goal, select, row {la rangée {place, number}} column {la colonne {place, number}} other {les cinq {goalColor, select, ${MANY_TILES}}}}`;
