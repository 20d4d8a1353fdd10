import type { Words } from "../types.ts";

export const azoolRules: Words["azoolRules"] = {
  description: "So geht Azool, in vier Bildern.",
  heading: "So geht Azool",
  intro:
    "Sammle Fliesen in Reihen und bring sie an deine Wand. Fliesen, die sich dort berühren, geben mehr Punkte. <lesson>Lern es beim Spielen</lesson> oder lies weiter.",
  take: "1. Nimm eine Farbe",
  takeFactory:
    "Bist du dran, nimm alle Fliesen einer Farbe aus einer Manufaktur. Die übrigen rutschen in die Mitte.",
  takeCenter:
    "Oder nimm alle Fliesen einer Farbe aus der Mitte. Wer das zuerst tut, bekommt auch den Startmarker mit der Fahne und beginnt die nächste Runde. Dafür belegt der Startmarker ein Bodenfeld.",
  takePicture: "Drei blaue Fliesen werden aus einer Manufaktur genommen, die gelbe kommt in die Mitte.",
  yours: "für dich",
  center: "Mitte",
  place: "2. Leg sie in eine Reihe",
  placeLine:
    "In eine Musterreihe passt nur eine Farbe – und nie eine, die in der Wandreihe daneben schon liegt.",
  placeFloor:
    "Was nicht passt, fällt auf den Boden: hier eine der drei blauen. Du darfst auch immer alle fallen lassen. Sind die sieben Felder voll, kommt der Rest in den Deckel.",
  score: "3. Zähl die Punkte",
  scoreLines:
    "Sind alle Fliesen weg, wird von oben nach unten gewertet: Aus jeder vollen Reihe kommt eine Fliese an die Wand, der Rest in den Deckel. Unfertige Reihen bleiben liegen.",
  scoreRuns:
    "Eine einzelne Fliese gibt 1 Punkt. Berührt sie andere, zählt die Länge jeder Kette, zu der sie gehört: hier 3 waagerecht und 2 senkrecht. Dann kostet jedes belegte Bodenfeld, was darauf steht. Unter 0 geht es aber nie.",
  refill: "Die Manufakturen werden aus dem Beutel aufgefüllt, ein leerer Beutel aus dem Deckel.",
  finish: "4. Vollende eine Wandreihe",
  finishWhen:
    "Das Spiel endet nach der Runde, in der jemand eine Wandreihe vollendet – oder wenn das niemand mehr schaffen kann.",
  bonuses:
    "Dazu gibt es <b>{row, number}</b> Punkte für jede volle Wandreihe, <b>{column, number}</b> für jede Spalte und <b>{color, number}</b> für alle fünf einer Farbe. Wer die meisten Punkte hat, gewinnt. Bei Gleichstand gewinnt, wer mehr volle Wandreihen hat, sonst wird der Sieg geteilt.",
  keys: {
    move: { keys: "Tab, Pfeile", action: "Zwischen den Fliesen oder den Reihen wechseln" },
    choose: { keys: "Enter", action: "Fliesen nehmen oder ablegen" },
    place: { keys: "1 bis 5, F", action: "Gewählte Fliesen in diese Reihe oder auf den Boden legen" },
    cancel: { keys: "Esc", action: "Fliesen zurücklegen oder Wertung überspringen" },
  },
  credit:
    "Azool folgt den Regeln von Azul, dem Brettspiel von Michael Kiesling. Es nutzt weder Bilder noch Texte dieses Spiels und steht in keiner Verbindung zu ihm oder seinen Verlagen.",
};

export const azoolLesson: Words["azoolLesson"] = {
  title: "Azool lernen",
  description: "Lern Azool in einer Runde mit Anleitung.",
  needsScript: "Die Anleitung braucht JavaScript. <rules>Die Regeln</rules> gehen auch ohne.",
  steps: {
    factory: {
      pick:
        "In jedem Zug nimmst du alle Fliesen einer Farbe aus einer Manufaktur. Nimm die 2 blauen aus Manufaktur\u00a01.",
      place:
        "Leg sie in Reihe 2, dann ist sie voll. Die übrigen Fliesen der Manufaktur rutschen in die Mitte.",
    },
    floor: {
      pick:
        "Jede volle Reihe bringt eine Fliese an deine Wand und gibt Punkte. Nimm jetzt die 2 roten aus Manufaktur\u00a02.",
      place: "Leg sie in Reihe 1. Was nicht passt, fällt auf den Boden und kostet Punkte.",
    },
    center: {
      pick: "Du kannst auch eine Farbe aus der Mitte nehmen. Nimm dort die 3 grünen.",
      place:
        "Füll Reihe 3. Wer zuerst aus der Mitte nimmt, legt den Startmarker auf den Boden und beginnt die nächste Runde.",
    },
    waiting: {
      pick: "Eine Reihe muss nicht auf einmal voll werden. Nimm die 3 gelben.",
      place: "Leg sie in Reihe 4. Dort warten sie auf eine weitere gelbe.",
    },
    last: {
      pick: "Die Runde endet, wenn alle Fliesen weg sind. Nimm die letzte.",
      place:
        "Pro Reihe nur eine Farbe, also ab in Reihe 5. Dann schau zur Wand: Was sich berührt, gibt mehr Punkte.",
    },
  },
  end:
    "Jetzt du! Eine volle Wandreihe beendet das Spiel. Boni: 2 pro Wandreihe, 7 pro Spalte, 10 für alle fünf einer Farbe.",
  step: "Schritt {step, number} von {steps, number}",
  skip: "Überspringen",
};
