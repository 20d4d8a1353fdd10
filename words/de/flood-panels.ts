import type { Words } from "../types.ts";

export const floodPanels: Words["floodPanels"] = {
  questions: { hint: "Einen Tipp nehmen?", solution: "Lösung zeigen?", review: "Analyse zeigen?" },
  answers: { hint: "Tipp zeigen", solution: "Lösung zeigen", review: "Analyse zeigen" },
  givesAway: "Das verrät, wie man das Brett löst.",
  costsStreak: "Mit Hilfe bringt ein Sieg auf diesem Brett keine Sterne und keinen Tag für deine Serie.",
  costsGrade: "Mit Hilfe bringt dieses Rätsel keine Sterne und zählt nicht für die nächste Stufe.",
  costsStars: "Mit Hilfe bringt ein Sieg auf diesem Brett keine Sterne.",
  keepPlaying: "Weiterspielen",
  playFirst: "Erst selbst spielen",

  replayTitle: "Replay: {moves, plural, one {# Zug} other {# Züge}}",
  tableTitle: "Das Brett als Tabelle",
  row: "Reihe {row, number}",
  capturedCell: "{color}, erobert",
  cells: "Felder",
  tableCaption: "Das Brett, Reihe für Reihe",
  watchingIsHelp: "Ansehen zählt als Hilfe.",
  shortest: "{moves, plural, one {# Zug} other {# Züge}}. Kürzer geht es nicht.",
  shortestFound:
    "{moves, plural, one {# Zug} other {# Züge}}: der kürzeste Weg, den der Computer gefunden hat.",
  searching: "Suche läuft\u00a0…",

  board: "Brett",
  aboutBoard: "Ein Link zu diesem Brett, von vorn",
  challenge: "Challenge",
  aboutChallenge:
    "Wer schafft es {puzzle, select, true {auch in} other {in weniger als}} {moves, plural, one {# Zug} other {# Zügen}}{withHelp, select, true { (mit Hilfe erspielt)} other {}}? Deine Züge bleiben geheim",
  winFirst: "Gewinne erst, dann kannst du andere herausfordern",
  replay: "Replay",
  aboutReplay: "Dein Spiel, Zug für Zug",
  finishFirst: "Beende erst dein Spiel, dann kannst du es zeigen",
  tatham: "Tatham-ID",
  aboutTathamMirrored: "Für Simon Tathams Flood, gespiegelt für den Start oben links",
  aboutTatham: "Für Simon Tathams Flood",
  scoreboard: "Neue Rangliste",
  aboutScoreboard: "Fordere Freunde heraus und sieh ihre Ergebnisse",
  copied: "In die Zwischenablage kopiert.",
  copyFromHere: "Kopiere es von hier:",
  textToShare: "Text zum Teilen",
};
