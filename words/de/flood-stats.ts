import type { Words } from "../types.ts";

export const floodStats: Words["floodStats"] = {
  table: "Spiele nach Brett",
  board: "Brett",
  columns: { games: "Spiele", wins: "Siege", average: "Ø", best: "Rekord" },
  grade: "Stufe <figure>{grade, number}</figure> von {last, number}",

  trend: "Züge über dem Ziel",
  average:
    "Im Schnitt {side, select, over {{moves, plural, one {# Zug} other {# Züge}} über dem Ziel} under {{moves, plural, one {# Zug} other {# Züge}} unter dem Ziel} other {genau das Ziel}}.",
  lately:
    "Zuletzt {side, select, over {{moves, plural, one {# Zug} other {# Züge}} über dem Ziel} under {{moves, plural, one {# Zug} other {# Züge}} unter dem Ziel} other {genau das Ziel}}, davor {sideBefore, select, over {{movesBefore, plural, one {# Zug} other {# Züge}} über dem Ziel} under {{movesBefore, plural, one {# Zug} other {# Züge}} unter dem Ziel} other {genau das Ziel}}.",
  bar:
    "{side, select, over {{moves, plural, one {# Zug} other {# Züge}} über dem Ziel} under {{moves, plural, one {# Zug} other {# Züge}} unter dem Ziel} other {genau das Ziel}}",
  legend: {
    win: "Ein Balken für jeden deiner letzten Siege ohne Hilfe. Je niedriger, desto besser.",
    day: "Ein Balken für jeden Tag, an dem du ohne Hilfe gewonnen hast. Je niedriger, desto besser.",
  },

  settings:
    "{colors, plural, one {# Farbe} other {# Farben}}, {start, select, tl {oben links} tr {oben rechts} bl {unten links} br {unten rechts} c {Mitte} other {Feld {cell, number}}}",
  puzzles: "Rätsel Stufe {grade, number}",
  daily: "Tagesbrett",
  line: "{moves, plural, one {# Zug} other {# Züge}}, Ziel {target, number}",
};
