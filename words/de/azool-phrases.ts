/** Phrases that many of Azool's messages share. The colors are nouns, so that no case changes them. */

const COLORS = "red {Rot} blue {Blau} green {Grün} yellow {Gelb} other {Schwarz}";

export const COLOR = `{color, select, ${COLORS}}`;
export const HELD_COLOR = `{held, select, ${COLORS}}`;
/** "3× Rot". */
export const TILES = `{count, number}×\u00a0${COLOR}`;
export const SOURCE = "{center, select, true {aus der Mitte} other {aus Manufaktur {factory, number}}}";
export const TARGET = "{floor, select, true {auf den Boden} other {in Reihe {line, number}}}";
/** "3× Rot aus Manufaktur 2 in Reihe 4", which goes with "legen". */
export const MOVE = `${TILES} ${SOURCE} ${TARGET}`;

/** Nominative or accusative. */
export const POINTS = "{points, plural, one {# Punkt} other {# Punkte}}";
/** The rival opens the clause, since a name such as "Dein Ersatz-Bot" is always nominative. */
export const RIVAL_LOSES =
  "{who, select, you {Du verlierst} rival {Dein Gegner verliert} other {{name} verliert}}";
export const RIVAL_CAN = "{who, select, you {Du kannst} rival {Dein Gegner kann} other {{name} kann}}";
export const RIVAL_STAYS = "{who, select, you {Du bleibst} rival {Dein Gegner bleibt} other {{name} bleibt}}";
/** Accusative. */
export const GOAL =
  `{goal, select, row {Wandreihe {place, number}} column {Spalte {place, number}} other {die Farbe {goalColor, select, ${COLORS}}}}`;
