import type { Words } from "../types.ts";

export const gameErrors: Words["gameErrors"] = {
  links: {
    badSeed: "Ein Seed besteht aus 1 bis 64 Buchstaben (a–z), Ziffern oder Bindestrichen. {text} geht nicht.",
    longNameInLink: "Ein Name hat höchstens {most, number} Zeichen, nicht {given, number}.",
    badMove: "Zug {move, number} ist {text}, aber die Farben gehen von 0 bis {last, number}.",
  },
  boards: {
    badStart: "Der Start ist tl, tr, bl, br, c oder ein Feld von 0 bis {last, number}, nicht {text}.",
    badSize: "Eine Seite hat {least, number} bis {most, number} Felder. {size} geht nicht.",
    badColors: "Ein Brett hat {least, number} bis {most, number} Farben, nicht {colors, number}.",
    startOutside: "Der Start, Feld {start, number}, liegt außerhalb eines {size}-Bretts.",
    badCell: "In Reihe {row, number} steht {text}, aber die Farben gehen von 0 bis {last, number}.",
    cellCount: "Ein {size}-Brett hat {cells, plural, one {# Feld} other {# Felder}}, nicht {given, number}.",
    oneColor: "Das Brett ist schon einfarbig, da gibt es nichts zu spielen.",
    badPar: "Das Limit liegt bei 1 bis {most, number} Zügen, nicht bei {par, number}.",
  },
  flood: {
    badLevel: "Die Level gehen von {first, number} bis {last, number}. {text} gibt es nicht.",
    badGrade: "Die Stufen gehen von {first, number} bis {last, number}. {text} gibt es nicht.",
    badShape:
      "Ein Brett gibt man mit Größe, Farben und Start (tl, tr, bl, br oder c) an, etwa 22x22-6-bl, nicht {text}.",
    badDate: "Ein Tag ist ein echtes Datum, geschrieben wie 2026-12-25, nicht {text}.",
    badPath: "{text} ist kein Pfad zu einem Brett wie /level/7/otter.",
    futureDay: "Das Brett für den Tag {date} gibt es noch nicht: Er hat noch nirgends begonnen.",
    notWhole:
      "{name, select, width {Die Breite} height {Die Höhe} other {Die Anzahl der Farben}} muss eine ganze Zahl sein, nicht {text}.",
    badCorner: "Der Start ist tl, tr, bl, br oder c, nicht {text}.",
    badChallenge: "Vorlegen kann man 1 bis {most, number} Züge, nicht {text}.",
    tooManyMoves: "Ein Spiel hat höchstens {most, number} Züge, nicht {given, number}.",
    movesAfterEnd:
      "Das Spiel war mit Zug {move, number} {outcome, select, won {gewonnen} other {verloren}}, aber es sind {given, number} Züge angegeben.",
  },
  duel: {
    duelEnded: "Das Spiel endete mit Zug {move, number}.",
    heldColor: "Zug {move, number} ist Farbe {color, number}, aber die hat gerade Platz {seat, number}.",
    duelSide: "Ein Platz ist 0 oder 1, nicht {text}.",
    duelPlayers: "Das Duell ist für 2 Spieler, nicht für {players, number}.",
    duelSeat: "Ein Platz ist human oder bot1 bis bot5, nicht {text}.",
  },
  azool: {
    azoolSeat: "Ein Platz ist human, easy, medium, hard oder bot1 bis bot10, nicht {text}.",
    playersNotANumber: "Die Spielerzahl ist 2 bis {most, number}, nicht {text}.",
    azoolPlayers: "Azool ist für {least, number} bis {most, number} Spieler, nicht für {players, number}.",
    noStorage: "Das Spiel lässt sich nicht öffnen: Der Speicher dieses Browsers ist voll oder gesperrt.",
  },
  azoolMoves: {
    wrongPhase:
      "{phase, select, deal {Die nächste Runde ist noch nicht ausgeteilt.} draft {Die Runde ist nicht vorbei: Es sind noch Fliesen da.} score {Die Runde ist vorbei: Alle Fliesen sind weg.} other {Das Spiel ist vorbei.}}",
    tooManyRounds: "Ein Spiel hat höchstens {most, number} Runden.",
    noFactory: "Manufaktur {from, number} gibt es nicht: Sie gehen von 0 bis {last, number}.",
    noRow: "Reihe {to, number} gibt es nicht: Sie gehen von 0 bis 4.",
    notInCenter: "In der Mitte liegen keine Fliesen dieser Farbe.",
    notInFactory: "In Manufaktur {from, number} liegen keine Fliesen dieser Farbe.",
    lineRefuses: "In die {size, number}er-Reihe passt diese Farbe nicht.",
  },
  transcripts: {
    inRound: "Runde {round, number}: {cause}",
    inMove: "Runde {round, number}, Zug {move, number}: {cause}",
    missingField: "Das Feld {field} fehlt.",
    badField: "Das Feld {field} darf nicht {text} sein.",
    misplaced: "Im Protokoll steht {text} an der falschen Stelle.",
    absentTwice: "„absences“ nennt einen Platz doppelt.",
    transcriptVersion: "Dieses Protokoll hat Version {version, number}. Lesbar ist nur {known, number}.",
    damagedLink: "Das Spiel in diesem Link ist beschädigt oder unvollständig.",
    noGameInLink: "Dieser Link enthält kein Spiel.",
    badFirst: "Der Startplatz ist 0 bis {last, number}, nicht {first, number}.",
    earlyDeal: "Sie wird ausgeteilt, obwohl in Runde {round, number} noch Fliesen da sind.",
    wrongFirst: "Platz {seat, number} beginnt diese Runde, nicht Platz {given, number}.",
    noTileLeft: "In dieser Runde ist keine Fliese mehr da.",
    wrongSeat: "Platz {seat, number} ist dran, nicht Platz {given, number}.",
    factoryCount:
      "Ein Spiel für {players, number} hat {factories, number} Manufakturen, nicht {given, number}.",
    dealSize:
      "Manufaktur {factory, number} muss {size, plural, one {# Fliese} other {# Fliesen}} bekommen, nicht {given, number}.",
    bagSkipped:
      "Manufaktur {factory, number} muss die letzten Fliesen aus dem Beutel bekommen, bevor er aus dem Deckel aufgefüllt wird.",
    bagShort: "Manufaktur {factory, number} bekommt mehr Fliesen einer Farbe, als im Beutel sind.",
  },
  transcriptFiles: {
    largeFile: "Die Datei ist größer als {megabytes, number} MB. Ein Spiel braucht etwa 5 KB.",
    badJson: "Das Protokoll ist kein gültiges JSON.",
    tooManyErrors: "Nach {most, number} Fehlern in Folge abgebrochen.",
    noBrace: "Ein Protokoll beginnt mit einer öffnenden geschweiften Klammer, nicht mit {text}.",
    longTranscript: "Das Protokoll ab Zeile {line, number} hat mehr als 4 Millionen Zeichen.",
    cutTranscript: "Das Protokoll ist unvollständig: Die schließende geschweifte Klammer fehlt.",
    noTranscript: "Die Datei enthält kein Protokoll.",
  },
  practice: {
    longPosition: "Diese Stellung ist zu lang: Erlaubt sind {most, number} Zeichen.",
    noPosition: "Dieser Link enthält keine Stellung.",
    cutPosition: "Die Stellung in diesem Link ist unvollständig. Kopiere den ganzen Link.",
  },
  formats: {
    rowBadCell:
      "In Reihe {row, number}{line, select, none {} other { (Zeile {line})}} steht {text}. Das ist {notation, select, digits {keine Ziffer von 0 bis 9. Ein Raster aus Ziffern hat höchstens {most, number} Farben} letters {kein einzelner Buchstabe wie die anderen Felder} names {kein englischer Farbname wie red, green oder blue} other {kein farbiges Quadrat wie die anderen Felder}}.",
    rowGap:
      "Reihe {row, number}{line, select, none {} other { (Zeile {line})}} hat ein leeres Feld in Spalte {column, number}.",
    rowTooWide:
      "Reihe {row, number}{line, select, none {} other { (Zeile {line})}} hat {cells, plural, one {# Feld} other {# Felder}}, aber ein Brett ist {least, number} bis {most, number} Felder breit.",
    rowUneven:
      "Reihe {row, number}{line, select, none {} other { (Zeile {line})}} hat {cells, plural, one {# Feld} other {# Felder}}, aber Reihe {otherRow, number} hat {usual, number}.",
    rowTooMany:
      "Reihe {row, number}{line, select, none {} other { (Zeile {line})}} ist eine zu viel: Ein Brett hat höchstens {most, number} Reihen.",
    rowExtraColor:
      "In Reihe {row, number}{line, select, none {} other { (Zeile {line})}} steht {text}, eine Farbe zu viel: Ein Brett hat höchstens {most, number} Farben.",
    twoStarts: "In Zeile {line, number} steht ein zweites Feld in Klammern. Markiere nur den Start.",
    tooManyCells:
      "Der Text hat {cells, plural, one {# Feld} other {# Felder}}, erlaubt sind aber höchstens {size}.",
    notSquare:
      "Eine Zeile mit {cells, plural, one {# Feld} other {# Feldern}} ergibt kein quadratisches Brett: {small} braucht {fewer, number} und {large} braucht {more, number}. Für ein Rechteck schreib jede Reihe in eine eigene Zeile.",
    tathamSeed:
      "Das ist ein Zufalls-Seed, aus dem nur Tathams eigenes Programm ein Brett machen kann. Öffne ihn dort, wähl „Game > Specific“ (im Web „Link to this puzzle by game ID“) und kopiere diese ID.",
    badLimit: "Das Zuglimit nach dem Komma muss eine ganze Zahl sein, nicht {text}.",
    otherGame: "Dieses gespeicherte Tatham-Spiel enthält kein Flood-Brett.",
    badIdField:
      "{field, select, width {Die Breite} height {Die Höhe} start {Der Start} other {Die Anzahl der Farben}} einer ColorFill-ID (;ColorFill;W;H;colors;start;cells;step;steps;) muss eine ganze Zahl sein, nicht {text}.",
    badIdStart: "Ein ColorFill-Start ist -1 bis -5 oder die Nummer eines Felds, nicht {place, number}.",
    badIdCell: "In Reihe {row, number} steht {text}, aber die Farben dieser ID gehen von 1 bis {last}.",
    roundedCells:
      "Ein Tabellenprogramm hat die Felder zu {text} gerundet. Formatiere die Spalte als Text und gib sie neu ein.",
    noCells: "Hier ist kein Brett: Der Text enthält keine Felder.",
    gaveUp:
      "Abgebrochen nach {lines, plural, one {# Zeile} other {# Zeilen}} ohne Brett, ab Zeile {line, number}. {cause}",
    lostEmoji: "In allen Feldern steht „?“. Falls es Emojis waren, speichere die Datei als UTF-8.",
    badEncoding: "{text} enthält ein unlesbares Zeichen. Speichere die Datei als UTF-8.",
    notABoard:
      "{text} ist kein Brett. Erwartet werden eine Spiel-ID, ein Link zu einem Brett oder Reihen von Feldern.",
    wrongSize: "{text} sieht nach einer Größe aus, aber die Zeilen darunter passen nicht dazu.",
    longText: "Der Text eines Bretts hat höchstens {most, number} Zeichen.",
    futureBoard: "Das Brett dieses Tages gibt es noch nicht.",
  },
};
