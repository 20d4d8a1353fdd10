import type { Words } from "../types.ts";

export const daily: Words["daily"] = {
  todaysBoard: "Tagesbrett",
  todaysPuzzle: "Tagesrätsel",
  puzzleOf: "Das Rätsel vom {date}",
  boardOf: "Das Brett vom {date}",
  nextInMinutes: "Das nächste kommt in {minutes, number} Min., um Mitternacht.",
  nextInHours: "Das nächste kommt in {hours, number} Std. {minutes, number} Min., um Mitternacht.",
  finishYesterday: "Beende das Spiel von gestern, dann zählt es für deine Serie",
  yesterday: "Gestern",
  playToday: "Heutiges Brett spielen",
  calendar: "Kalender",
  backToToday: "Zurück zu „Heute“",
  newPuzzle: "Ein neues Rätsel ist da",
  newBoard: "Ein neues Brett ist da",

  everyone: "So lief es bei allen",
  firstGame: {
    in: "Dein erstes Spiel hatte {moves, plural, one {# Zug} other {# Züge}}. Es steckt im goldenen Balken.",
    out:
      "Dein erstes Spiel hatte {moves, plural, one {# Zug} other {# Züge}}. Spiele mit Hilfe, zurückgenommenen Zügen oder Neustart zählen hier nicht.",
    restored:
      "Dein erstes Spiel hatte {moves, plural, one {# Zug} other {# Züge}}. Es kam aus einer Datei und wurde deshalb nicht noch mal gezählt.",
  },
  streak: "Serie: {days, plural, one {# Tag} other {# Tage}}",
  fewestPossible: "Kürzester Weg: {moves, number}",
  fewestFound: "Kürzester bekannter Weg: {moves, number}",
  bar: "{players, plural, one {# Person brauchte} other {# Personen brauchten}} {moves} Züge",
  onChart: "Bisher {players, plural, one {ist # Person} other {sind # Personen}} im Diagramm.",
  chart: "Die Zugzahlen aller",

  strip:
    "{good, plural, one {# guter Zug} other {# gute Züge}} und {lost, plural, one {# Umweg} other {# Umwege}}",
  shareFirst: "Ersten Sieg teilen ({moves, plural, one {# Zug} other {# Züge}})",
  share: "Ergebnis teilen",
  copied: "Ergebnis kopiert",
  sharedPuzzle: "Color Match – Rätsel {date} (Stufe {grade, number})",
  sharedBoard: "Color Match – Tagesbrett {date}",
  scoreWithTarget:
    "{moves, plural, one {# Zug} other {# Züge}}{assisted, select, true {, mit Hilfe} other {}} (Ziel {target, number})",
  laterScore:
    "{moves, plural, one {# Zug} other {# Züge}}{assisted, select, true {, mit Hilfe} other {}}, in einem späteren Versuch",
  score: "{moves, plural, one {# Zug} other {# Züge}}{assisted, select, true {, mit Hilfe} other {}}",
  solvedAssisted: "Gelöst in {moves, plural, one {# Zug} other {# Zügen}}, mit Hilfe",
  solvedLater: "Gelöst in {moves, plural, one {# Zug} other {# Zügen}}, in einem späteren Versuch",
  solvedFirst: "Gelöst in {moves, plural, one {# Zug} other {# Zügen}}, auf Anhieb 🎯",
  moreSquares: "und noch {moves, number}",
  sharedStreak: "🔥 {days, plural, one {# Tag} other {# Tage}} in Serie",

  aboutCalendar: "Alle Tagesbretter und deine Ergebnisse.",
  compare: "Miss dich in einer Gruppe mit Freunden",
  longest: "längste: {days, number}",
  calendarRules:
    "Jeder Tag zeigt deinen ersten Sieg. Ein grüner Tag zählt für eine Serie: Du hast sein Brett ohne Hilfe gewonnen und spätestens {hours, plural, one {# Stunde} other {# Stunden}} nach Ende des Tages angefangen. Ein offline gespieltes Spiel hat {days, plural, one {# Tag} other {# Tage}} länger Zeit, bei uns anzukommen. Öffne einen Tag, um ihn zu spielen oder zu sehen, wie es bei allen lief.",
  dayWon:
    "{date}, {moves, plural, one {# Zug} other {# Züge}}{assisted, select, true {, mit Hilfe} other {}}{streak, select, true {, Teil einer Serie} other {}}",
};
