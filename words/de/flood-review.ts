import type { Words } from "../types.ts";

export const floodReview: Words["floodReview"] = {
  title: "Analyse",
  shortest: "Der kürzeste Weg hat {moves, plural, one {# Zug} other {# Züge}}.",
  shortestFound: "Unser kürzester Weg hat {moves, plural, one {# Zug} other {# Züge}}.",
  lost: "{moves, plural, one {# Zug} other {# Züge}} verschenkt.",
  lookedHarder: "Wir haben genauer gesucht: Es geht in {moves, plural, one {# Zug} other {# Zügen}}.",
  betterLine:
    "Spielst du ab Zug {move, number} so, dauert das Spiel {moves, plural, one {# Zug} other {# Züge}}.",
  endedShort: "Hier war Schluss. Es {moves, plural, one {fehlte # Zug} other {fehlten # Züge}}.",
  stillLooking: "Die Suche läuft noch: {share, number, ::percent}.",
  fine: "Zug {move, number} ({color}) war gut.",
  missedShortcut: "Zug {move, number} ({color}) hat eine Abkürzung verpasst.",
  costMove: "Zug {move, number} ({color}) hat einen Zug gekostet.",
  beatTarget: "Du hast das Ziel unterboten.",
  noneLost: "Kein Zug verschenkt.",
  onTarget: "Ziel genau erreicht.",
  studying: "Das Spiel wird analysiert\u00a0…",
  end: "Ende.",
  back: "Zur Analyse",
  showMe: "Zeig’s mir",
  watchRest: "Rest ansehen",
  playFromHere: "Ab hier spielen",
  nextShortcut: "Zur Abkürzung",
  nextMistake: "Nächster Fehler",
  chart: "Diagramm: {lost, number} von {moves, plural, one {# Zug} other {# Zügen}} verschenkt",

  question: "Welche Farbe war besser?",
  guesses: "Ein besserer Zug",
  wasPlayed: "{color} ist der gespielte Zug.",
  capturesNothing: "{color} erobert nichts.",
  checking: "{color} wird geprüft\u00a0…",
  seemsNoBetter: "{color} scheint nicht besser zu sein.",
  noBetter: "{color} ist nicht besser.",
  better: "{found, select, true {Ja! {color} war besser.} other {{color} war besser.}}",
  takes: "holt {cells, number}",
  reaches: "erreicht {cells, number} mehr",
  boardAfter: "Das Brett nach {moves, plural, one {# Zug} other {# Zügen}}",
  withColor: "Mit {color}",

  clears: "Der Zug holt die letzten Felder dieser Farbe, du brauchst sie also nie wieder.",
  waits:
    "{color} hatte noch Zeit: Nach {first} holt es {later, plural, one {# Feld} other {# Felder}} auf einmal statt {now, number}.",
  takesCorner: "Der Zug holt die fernste Ecke.",
  nearsCorner:
    "Der Zug führt zur fernsten Ecke. Sie ist dann {moves, plural, one {# Zug} other {# Züge}} entfernt statt {otherwise, number}.",
  opens:
    "Der Zug bringt {cells, plural, one {# neues Feld} other {# neue Felder}} in Reichweite, {color} {fewer, plural, =0 {keins} one {nur #} other {nur #}}.",
  leaves:
    "So ist das Brett nach {moves, plural, one {# weiteren Zug} other {# weiteren Zügen}} voll. Mit {color} lässt unser kürzester Weg dann noch {cells, plural, one {# Feld} other {# Felder}} übrig.",
};
