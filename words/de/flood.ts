import type { Words } from "../types.ts";

export const flood: Words["flood"] = {
  aims: {
    level:
      "Mach das Brett einfarbig. Das Limit sagt, wie viele Züge du hast. Schaffst du das Ziel, gibt es drei Sterne.",
    puzzle: "Mach das Brett einfarbig. Das Limit sagt, wie viele Züge du hast – und jeder muss sitzen.",
    daily: "Mach das Brett mit möglichst wenigen Zügen einfarbig.",
    play: "Mach das Brett einfarbig. Es gibt kein Zuglimit.",
  },
  step: "Sprosse {step, number} von {steps, number} auf der Leiter",
  watchingNeedsScripts: "Zum Ansehen brauchst du JavaScript. <end>Sieh, wie es ausging.</end>",
  importBoard: "Brett importieren",
  watchInvitation: "{board}: Sieh dir ein Spiel mit {moves, plural, one {# Zug} other {# Zügen}} an",
  dare:
    "{board}: Schaffst du es {puzzle, select, true {auch in} other {in weniger als}} {moves, plural, one {# Zug} other {# Zügen}}{withHelp, select, true { (mit Hilfe erspielt)} other {}}?",
  descriptionWithPar:
    "Flute das Brett in {moves, plural, one {# Zug} other {# Zügen}} mit einer Farbe. Ganz ohne Konto.",
  description: "Flute das Brett mit einer Farbe. Ganz ohne Konto.",

  counts: {
    level: "Level",
    grade: "Stufe",
    daily: "Täglich",
    board: "Brett",
    move: "Zug",
    par: "Limit",
    target: "Ziel",
  },
  ownCell: "Reihe {row, number}, Spalte {column, number}: {color}, erobert.",
  cell:
    "Reihe {row, number}, Spalte {column, number}: {color}, holt {cells, plural, one {# Feld} other {# Felder}}.",
  board:
    "Brett, {width, number} mal {height, number}, {captured, number} von {cells, plural, one {# Feld} other {# Feldern}} erobert",
  explorable: "{description}. Mit den Pfeiltasten erkundest du es, mit Enter wählst du die Farbe eines Felds",
  colorButton: "{color}, erobert {cells, plural, one {# Feld} other {# Felder}}",
  colors: "Farben",

  captured: "{color} hat {cells, plural, one {# Feld} other {# Felder}} erobert.",
  wastedUndo: "{color} hat nichts erobert. „Zurück“ macht das rückgängig.",
  wasted: "{color} hat nichts erobert.",
  challenge:
    "Challenge: {puzzle, select, true {Schaff es in {moves, plural, one {# Zug} other {# Zügen}}} other {Unterbiete {moves, plural, one {# Zug} other {# Züge}}}}{withHelp, select, true { (mit Hilfe erspielt)} other {}}. Mach das Brett einfarbig.",
  firstGoal:
    "Das erste Level! Mach das ganze Brett in höchstens {moves, plural, one {# Zug} other {# Zügen}} einfarbig.",
  goalWithPar: "Mach das ganze Brett in höchstens {moves, plural, one {# Zug} other {# Zügen}} einfarbig.",
  linkedIsHelp: "Stellung aus einem Link. Ein Zug von hier zählt als Hilfe.",
  linked: "Stellung aus einem Link.",
  moveOfPar: "Zug {move, number} von {par, number}.",
  move: "Zug {move, number}.",
  outcomes: { won: "Du hast gewonnen.", lost: "Du hast verloren." },
  goal: "Mach das ganze Brett mit möglichst wenigen Zügen einfarbig.",
  atStart: "Der Anfang.",
  helped: "Hier hattest du Hilfe, also gibt es keine neuen Sterne.",
  dealAnother: "Anderes Brett",
  useButtons: "Wähl unten mit den Knöpfen eine Farbe.",
  backToOwn: "Zurück zu deinem Spiel",
  startOver: "Von vorn anfangen",

  hintWins: "Tipp: Wähl {color}. Das füllt das Brett.",
  hintClears: "Tipp: Wähl {color}. Das holt alle übrigen Felder dieser Farbe.",
  hintMost:
    "Tipp: Wähl {color}. Das holt {cells, plural, one {# Feld} other {# Felder}}, mehr als jede andere Farbe.",
  hintPrepares:
    "Tipp: Wähl {color}. Danach kann {next} {cells, plural, one {# Feld} other {# Felder}} holen.",
  hintShortest: "Tipp: Wähl {color}. So kannst du in {moves, plural, one {# Zug} other {# Zügen}} gewinnen.",
  deadEnd: "Von hier aus ist es im Limit nicht mehr zu schaffen.",
  likelyDeadEnd: "Von hier aus ist kein Weg im Limit bekannt.",
  backToMove: "Zurück zu Zug {move, number}",
  unwinnable:
    "Der Computer hat bewiesen: In {moves, plural, one {# Zug} other {# Zügen}} ist dieses Brett nicht zu schaffen.",
  parLesson: "Achte aufs Limit: Füll das Brett in höchstens {moves, plural, one {# Zug} other {# Zügen}}.",
  targetLesson: "Ziel: Schaff es in {moves, plural, one {# Zug} other {# Zügen}} für drei Sterne.",
  backToStart: "Zurück zum Anfang",
  solverFailed: "Die Lösungssuche wurde nicht geladen. Versuch es noch mal.",

  tools: "Werkzeuge",
  undo: "Zurück",
  redo: "Zug vor",
  hint: "Tipp",
  assisted: "Mit Hilfe",
  more: "Mehr",
  retry: "Noch mal",
  restart: "Neustart",
  newBoard: "Neues Brett",
  challengeFriend: "Freunde herausfordern",
  solution: "Lösung",
  shareBoard: "Dieses Brett teilen",
  share: "Teilen",
  readAsTable: "Brett als Tabelle lesen",
  howToPlay: "So geht’s",

  shape: { width: "Breite", height: "Höhe", colors: "Farben" },
  ownBoard: "Dein eigenes Brett",
  start: "Start",

  needsNetwork:
    "Diese Seite braucht Internet, die Spiele nicht. Ihre Ergebnisse werden gesendet, sobald du wieder online bist.",
  youAreOffline: "Du bist offline",
  freePlay: "Freies Spiel",
  offline: "Offline",
};
