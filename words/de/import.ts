import type { Words } from "../types.ts";

export const importing: Words["importing"] = {
  title: "Brett importieren",
  refusedTitle: "Brett nicht importiert",
  description: "Spiel ein Farbflut-Rätsel aus einem anderen Spiel, einer Tabelle oder einem Chat.",
  intro:
    "Bring ein Rätsel aus einem anderen Spiel, einer Tabelle oder einem Chat mit und spiel es mit Tipps und Analyse.",
  paste: "Füg ein Brett ein",
  chooseFile: "Oder wähl eine Text- oder CSV-Datei",
  play: "Dieses Brett spielen",
  showPreview: "Vorschau",
  preview: "Vorschau",
  empty: "Das Textfeld ist leer. Füg ein Brett ein oder wähl eine Datei.",
  inFile: "{file}: {cause}",

  several: "Der Text enthält mehrere Bretter. Such dir eins aus.",
  choose: "Wähl ein Brett",
  fromLine: "Zeile {line, number}",
  allRows: "Alle Reihen",
  questions: {
    title: "Ist Zeile {line, number}, {text}, eine Reihe des Bretts oder nur Text?",
    headings: "Ist Zeile {line, number}, {text}, eine Reihe des Bretts, oder sind das Spaltentitel?",
    numbers: "Stehen ab Zeile {line, number} in der ersten Spalte Felder oder die Nummern der Reihen?",
    size: "Ist Zeile {line, number}, {text}, eine Reihe des Bretts oder seine Größe?",
    "side-by-side": "Ist das ab Zeile {line, number} ein Brett, oder sind es mehrere nebeneinander?",
  },
  answers: {
    title: { asCells: "Eine Reihe", otherwise: "Nur Text" },
    headings: { asCells: "Eine Reihe", otherwise: "Spaltentitel" },
    numbers: { asCells: "Felder", otherwise: "Nummern" },
    size: { asCells: "Eine Reihe", otherwise: "Die Größe" },
    "side-by-side": { asCells: "Ein Brett", otherwise: "Eins von mehreren" },
  },

  board: "{size}, {colors, plural, one {# Farbe} other {# Farben}}",
  boardWithPar: "{size}, {colors, plural, one {# Farbe} other {# Farben}}, Limit {par, number}",
  picture: "Das Brett. Start: {place}",
  cell: "Reihe {row, number}, Spalte {column, number}",
  start: "Start",
  aboutStart:
    "Der Ring zeigt den Start. Soll es ein anderes Feld sein, tippe darauf oder setz es im Text in [eckige Klammern].",

  notes: "Hinweise",
  leftOutLine: "Zeile {line, number} weggelassen: {text}.",
  leftOutLabel: "{text} neben den Feldern in Zeile {line, number} weggelassen.",
  leftOutNumbers: "Die erste Spalte mit den Nummern der Reihen wurde weggelassen.",
  tookSize:
    "Zeile {line, number} als Größe gelesen: {height, plural, one {# Reihe} other {# Reihen}} mit je {width, plural, one {# Feld} other {# Feldern}}.",
  joined: "Zeile {line, number} an die Reihen darüber angefügt.",
  hiddenNotes: "Nicht gezeigte Hinweise: {notes, number}.",
  firstBoards: "Nur die ersten {most, number} Bretter werden gezeigt.",

  lineLeftOut: "Zeile {line} deines Texts wurde weggelassen.",
  linesLeftOut: "Die Zeilen {lines} deines Texts wurden weggelassen.",
  manyLeftOut: "Mehr als {most, number} Zeilen deines Texts wurden weggelassen.",

  formats: "Das kannst du importieren",
  limits:
    "Bretter mit {minSide, number} bis {maxSide, number} Feldern pro Seite und {minColors, number} bis {maxColors, number} Farben. Die Flut startet oben links, außer eine ID sagt etwas anderes oder ein Feld steht in eckigen Klammern.",
  try: "Testen",
  tryExample: "Testen: {example}",
  examples: {
    digits: {
      name: "Ziffern oder Buchstaben",
      note: "Eine Reihe pro Zeile, mit oder ohne Leerzeichen, Tabs, Kommas oder Semikolons.",
    },
    squares: {
      name: "Farbige Quadrate",
      note: "Direkt aus einem Chat. Eine Titelzeile über dem Raster stört nicht.",
    },
    names: {
      name: "Englische Farbnamen",
      note:
        "Kopiere die Felder aus einer Tabelle oder speichere sie als CSV. Die Namen müssen englisch sein.",
    },
    line: { name: "Alle Felder in einer Zeile", note: "Ein quadratisches Brett, Reihe für Reihe." },
    contests: {
      name: "Wettbewerbe und Datensätze",
      note:
        "Eine Zeile mit den Maßen, dann die Reihen oder alle Felder. Bei mehreren Brettern suchst du eins aus.",
    },
    link: {
      name: "Ein Link von Color Match",
      note: "Der Link zu einem Brett, um es von einem anderen Start aus zu spielen.",
    },
    tatham: {
      name: "Simon Tathams Flood",
      note: "Die ID aus „Game > Specific“ oder ein Link dazu. Das Zuglimit wird übernommen.",
    },
    colorFill: {
      name: "ColorFill",
      note: "Die Spiel-ID. Der Start wird übernommen, die gespielten Züge nicht.",
    },
  },
};
