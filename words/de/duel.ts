import type { Words } from "../types.ts";

export const duel: Words["duel"] = {
  description: "Spiel ein Duell auf diesem Brett: Farbflut zu zweit.",
  tableDescription:
    "Ein Tisch fürs Duell: Farbflut zu zweit. Setz dich dazu – ein Name genügt – oder schau zu.",
  needsScript: "Das Duell braucht JavaScript. So sieht das Brett aus.",
  tableNeedsScript: "Zum Spielen brauchst du JavaScript. Lade die Seite neu, um neue Züge zu sehen.",
  intro:
    "Wählt abwechselnd eine Farbe und erobert von eurer Ecke aus das Brett. Wer mehr Felder hat, gewinnt.",

  board:
    "Brett, 8 mal 7. Unten links hat {bottom, plural, one {# Feld} other {# Felder}}, oben rechts {top, number}",
  yourCorner: "Du",
  notes: { toMove: "am Zug", helped: "mit Hilfe" },

  colors: "Farben",
  lockedColor: "{color}, gesperrt",
  openColor: "{color}, erobert {cells, plural, one {# Feld} other {# Felder}}",
  capturedCell: "Reihe {row, number}, Spalte {column, number}: {color}, erobert.",
  lockedCell: "Reihe {row, number}, Spalte {column, number}: {color}, gesperrt.",
  openCell:
    "Reihe {row, number}, Spalte {column, number}: {color}, holt {cells, plural, one {# Feld} other {# Felder}}.",

  lessons: {
    capture: "Du startest unten links. Wähl die Farbe eines Nachbarfelds, um es zu erobern.",
    captureFromTop: "Du startest oben rechts. Wähl die Farbe eines Nachbarfelds, um es zu erobern.",
    locks: "Deine Farbe und die deines Gegners sind immer gesperrt. Wähl eine der vier anderen.",
    blocking: "Nimm eine Farbe, die dein Gegner will. Dann ist sie einen Zug lang gesperrt.",
    walls: "Ab zur Mitte! Was du abriegelst, gehört dir. Wer mehr Felder hat, gewinnt.",
  },
  turn: "{you, select, true {Du bist dran.} other {{name} ist dran.}}",
  took:
    "{you, select, true {Du hast} other {{name} hat}} mit {color} {cells, plural, one {# Feld} other {# Felder}} geholt.",
  tookNothing: "{you, select, true {Du hast} other {{name} hat}} mit {color} nichts geholt.",
  tookNothingAgain:
    "{you, select, true {Du hast} other {{name} hat}} nichts geholt. Noch so ein Zug, und es ist aus.",
  lockedAsOwn: "{color} ist gesperrt: Das ist schon deine Farbe.",
  lockedByRival: "{color} ist gesperrt: Das ist die Farbe deines Gegners.",

  controls: { undo: "Zurück", restart: "Neustart", share: "Teilen", new: "Neu" },
  restartQuestion: "Dieses Brett neu starten?",
  shareText: "Probier mal dieses Duell-Brett:",
  copied: "Link kopiert. Er öffnet dieses Brett von vorn.",
  shareByHand: "Um das Brett zu teilen, verschicke die Adresse dieser Seite.",
  botFailed: "Der Bot konnte nicht geladen werden. Prüf die Verbindung und versuch es erneut.",
  retry: "Erneut",
  unsaved: "Der Speicher dieses Browsers ist voll oder gesperrt. Verlässt du die Seite, ist das Spiel weg.",

  result: "Ergebnis",
  draw: "Unentschieden!",
  won: "{you, select, true {Du gewinnst!} other {{name} gewinnt}}",
  finalScore: "{most, number} zu {least, plural, one {# Feld} other {# Felder}}.",
  stalledScore: "{most, number} zu {least, number}, nachdem vier Züge in Folge nichts geholt haben.",
  rematch: "Revanche",
  review: "Analyse",
  claim: "Soll das in deine Statistik? Sag, wer du warst:",
  recorded: "Dieses Spiel steht in deiner Statistik.",
  recordedWithHelp: "Dieses Spiel steht in deiner Statistik, als Spiel mit Hilfe.",
  recordedLater: "Dieses Spiel kommt in deine Statistik, sobald der Server erreichbar ist.",

  against: "{score} gegen {name}",
  againstLeaver: "{score} gegen {name} (gegangen)",
};
