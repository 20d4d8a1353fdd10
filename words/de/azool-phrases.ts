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
/** Accusative. */
export const RIVAL = "{who, select, you {dich} rival {deinen Gegner} other {{name}}}";
/** Dative. */
export const TO_RIVAL = "{who, select, you {dir} rival {deinem Gegner} other {{name}}}";
/** Accusative. */
export const GOAL =
  `{goal, select, row {Wandreihe {place, number}} column {Spalte {place, number}} other {die Farbe {goalColor, select, ${COLORS}}}}`;
