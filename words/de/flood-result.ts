import type { Words } from "../types.ts";

export const floodResult: Words["floodResult"] = {
  levelWon: "Level {level, number} geschafft!",
  moves: "{moves, plural, one {# Zug} other {# Züge}}.",
  underTarget:
    "{moves, plural, one {# Zug} other {# Züge}}: Du hast das Ziel von {target, number} unterboten!",
  onTarget: "{moves, plural, one {# Zug} other {# Züge}}: Ziel genau erreicht.",
  overTarget:
    "{moves, plural, one {# Zug} other {# Züge}}, {over, number} über dem Ziel von {target, number}.",
  tiedChallenge:
    "Gleichstand in der Challenge: Vorgelegt {beat, plural, one {war # Zug} other {waren # Züge}}{withHelp, select, true { (mit Hilfe erspielt)} other {}}.",
  beatChallenge:
    "Challenge gewonnen: Vorgelegt {beat, plural, one {war # Zug} other {waren # Züge}}{withHelp, select, true { (mit Hilfe erspielt)} other {}}.",
  missedChallenge:
    "Challenge verpasst: Vorgelegt {beat, plural, one {war # Zug} other {waren # Züge}}{withHelp, select, true { (mit Hilfe erspielt)} other {}}.",
  starsStand:
    "Mit Hilfe, also keine neuen Sterne. {stars, plural, one {Deinen Stern behältst du.} other {Deine # Sterne behältst du.}}",
  cellsLeft:
    "{cells, plural, one {# Feld} other {# Felder}} übrig nach {moves, plural, one {# Zug} other {# Zügen}}.",
  fewest: "{moves, plural, one {# Zug} other {# Züge}}, kürzer geht es nicht.",
  whereToSave: "Wo könntest du {moves, plural, one {# Zug} other {# Züge}} sparen?",
  refused: "Dieses Spiel konnte nicht gespeichert werden. {reason}",
  best:
    "Dein Rekord {kind, select, level {in diesem Level} daily {auf einem Tagesbrett} other {auf so einem Brett}}: {moves, plural, one {# Zug} other {# Züge}}.",
  bestAndAverage:
    "Dein Rekord {kind, select, level {in diesem Level} daily {auf einem Tagesbrett} other {auf so einem Brett}}: {moves, plural, one {# Zug} other {# Züge}}. Dein Schnitt: {average, number}.",
  lost: "Keine Züge mehr",
  ladderComplete: "Leiter geschafft!",
  solved: "Gelöst!",
  won: "Gewonnen!",
  noStreak: "Mit Hilfe, also keine Sterne und kein Tag für die Serie.",
  noGrade: "Mit Hilfe, also zählt es nicht für die nächste Stufe.",
  noStars: "Mit Hilfe, also keine Sterne.",
  whereWrong: "Wo ging es schief?",
  lookBack: "Schau dir dein Spiel noch mal an.",
  unsent:
    "Noch nicht gespeichert: Der Server ist nicht erreichbar. Spiel ruhig weiter. Das Ergebnis bleibt hier und wird später gesendet.",
  unkept:
    "Nicht gespeichert: Der Server ist nicht erreichbar, und dieser Browser kann das Ergebnis nicht aufbewahren. Lass die Seite für einen neuen Versuch offen.",

  filled: "Gefüllt in {moves, plural, one {# Zug} other {# Zügen}}",
  result: "Ergebnis",
  unrecorded: "Diese Züge kamen aus einem Link, deshalb wurde das Spiel nicht gespeichert.",
  playBoard: "Dieses Brett spielen",
  review: "Analyse",
  playLevel: "Zu Level {level, number}",
  nextPuzzle: "Neues Rätsel",
};
