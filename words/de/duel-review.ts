import type { Words } from "../types.ts";

export const duelReview: Words["duelReview"] = {
  title: "Duell-Analyse",
  description: "Ein Duell – und der Zug, der es entschieden hat.",
  needsScript: "Die Analyse braucht JavaScript. So ging das Spiel aus.",
  panel: "Analyse",
  studying: "Das Spiel wird analysiert\u00a0…",
  failed: "Die Analyse konnte nicht geladen werden. Prüf die Verbindung und lade die Seite neu.",

  noMoves: "Es wurde kein Zug gespielt.",
  noMistakes: "Niemand hat einen Fehler gemacht.",
  undecided: "Kein Zug hat geändert, wer gewinnt.",
  standInDecided: "Ein Ersatz-Bot hat das Spiel in Zug {move, number} entschieden.",
  letSlip: "{you, select, true {Du hast} other {{name} hat}} in Zug {move, number} den Sieg verschenkt.",
  gaveAway:
    "{you, select, true {Du hast} other {{name} hat}} in Zug {move, number} das Spiel aus der Hand gegeben.",
  starterWins:
    "Dieses Brett ist unfair: Bei perfektem Spiel gewinnt, wer anfängt – mit {cells, plural, one {# Feld} other {# Feldern}} Vorsprung.",
  starterLoses:
    "Dieses Brett ist unfair: Bei perfektem Spiel verliert, wer anfängt – mit {cells, plural, one {# Feld} other {# Feldern}} Rückstand.",

  picked: "Zug {move, number}: {you, select, true {Du hast} other {{name} hat}} {color} gewählt.",
  standInPicked: "Zug {move, number}: Ein Ersatz-Bot hat {color} gewählt.",
  noneBetter: "Keine Farbe war besser.",
  asDealt: "So sah das Brett am Anfang aus.",
  ended: "Ende.",
  stopped: "Hier brach das Spiel ab.",

  winToLoss: "So wurde aus einem Sieg (+{before, number}) eine Niederlage (−{after, number}).",
  winToDraw: "So wurde aus einem Sieg (+{before, number}) ein Unentschieden.",
  drawToLoss: "So wurde aus einem Unentschieden eine Niederlage (−{after, number}).",
  smallerWin: "So schrumpfte der Vorsprung am Ende von {before, number} auf {after, number}.",
  greaterLoss: "So wuchs der Rückstand am Ende von {before, number} auf {after, number}.",

  question: "Welche Farbe war die beste?",
  guesses: "Ein besserer Zug",
  tryAnother: "Probier eine andere.",
  draws: "{color} führt zum Unentschieden.",
  wins: "{color} gewinnt mit {cells, plural, one {# Feld} other {# Feldern}} Vorsprung.",
  loses: "{color} verliert mit {cells, plural, one {# Feld} other {# Feldern}} Rückstand.",
  found: "Ja! {color} war besser.",
  shown: "{color} war besser.",
  dashed: "Am Ende holt {better} die gestrichelten Felder, {played} nicht.",
  takes: "{color} holt {cells, plural, one {# Feld} other {# Felder}}.",
  took: "{color} holte {cells, plural, one {# Feld} other {# Felder}}.",

  showMe: "Zeig’s mir",
  watch: "Rest ansehen",
  playOn: "Ab hier spielen",
  nextMistake: "Nächster Fehler",
  back: "Zur Analyse",

  chart: "Diagramm: Der Vorsprung bei perfektem Spiel ging von {first, number} auf {last, number}",
  lead: "{you, select, true {Dein Vorsprung} other {Vorsprung von {name}}} bei perfektem Spiel",
  lineEnds: "Mit {color} in Zug {move, number} und perfektem Spiel danach endet das Duell {score}.",
  lineStalls:
    "Mit {color} in Zug {move, number} und perfektem Spiel danach endet das Duell {score}, weil vier Züge in Folge nichts holen.",

  practice: "Training gegen den perfekten Bot",
  practiceIntro: "Spiel gegen den perfekten Bot weiter. Das ist nur Training.",
  notes: { practice: "Training", perfect: "perfekt" },
  tryAgain: "Noch mal",
};
