import type { Words } from "../types.ts";

export const duelStart: Words["duelStart"] = {
  description: "Farbflut zu zweit, auf garantiert fairen Brettern. Spiel gegen Freunde oder einen Bot.",
  tagline: "Farbflut zu zweit, auf garantiert fairen Brettern.",
  rules: "So geht’s",
  playBot: "Gegen einen Bot",
  bots: { bot1: "Schusselig", bot2: "Gierig", bot3: "Listig", bot4: "Plant voraus", bot5: "Perfekt" },
  offline: "Für Online-Tische brauchst du Internet.",

  playHere: "Zu zweit an diesem Gerät",
  playHereAbout: "Wechsle dich mit jemandem neben dir ab. Es geht auch ohne Namen.",
  nameOf: "Name von Spieler {number, number}",
  start: "Spiel starten",

  saved: "Weiterspielen",
  match: "{you, select, true {Du} other {{name}}} gegen {rival}",
  discard: "Verwerfen: {game}",
  discardQuestion: "Dieses angefangene Spiel verwerfen?",
  score: "Stand {score}",
  tableEnded: "Endstand {score}, {ago}",
  tableInPlay: "Stand {score}, letzter Zug {ago}",
  tableStarted: "Begonnen: {ago}",
};

export const duelRules: Words["duelRules"] = {
  title: "So geht das Duell",
  description: "Die Regeln fürs Duell: Farbflut zu zweit.",
  steps: {
    start: {
      title: "Starte in deiner Ecke",
      text:
        "Dir gehört das Feld unten links, deinem Gegner das oben rechts. Ihr wählt abwechselnd eine Farbe.",
    },
    pick: {
      title: "Wähl eine Farbe",
      text:
        "Deine Felder nehmen diese Farbe an und erobern die freien Nachbarfelder derselben Farbe. Zwei Farben sind immer gesperrt: deine und die deines Gegners. Was du wählst, kann dein Gegner also einen Zug lang nicht nehmen.",
    },
    wall: {
      title: "Riegle den Rest ab",
      text: "Freie Felder, die dein Gegner nicht mehr erreichen kann, gehören sofort dir.",
    },
    end: {
      title: "Wer mehr Felder hat, gewinnt",
      text:
        "Das Spiel endet, wenn kein Feld mehr frei ist oder vier Züge in Folge nichts erobern. Jedes unserer Bretter ist nachweislich fair: Macht niemand einen Fehler, endet es unentschieden.",
    },
  },
  keys: {
    digits: { keys: "1 bis 6", action: "Eine Farbe wählen oder in der Analyse raten" },
    cursor: { keys: "Pfeile, Enter", action: "Das Brett erkunden und die Farbe eines Felds wählen" },
    step: { keys: "← und →", action: "Zug für Zug durch die Analyse gehen" },
  },
};
