import type { Words } from "../types.ts";

export const site: Words["site"] = {
  menu: "Hauptmenü",
  entries: { today: "Heute", play: "Spielen", groups: "Gruppen", you: "Du" },
  settings: "Einstellungen",
  floodRules: "Farbflut-Regeln",
  duelRules: "Duell-Regeln",
  azoolRules: "Azool-Regeln",
  privacy: "Datenschutz",
  partFailed: "Dieser Teil wurde nicht geladen. Lade die Seite neu.",
  yourBrowser: "Dein Browser",
  oldBrowser:
    "Dieser Browser ist zu alt für Azool, Tipps und das Spielen ohne Internet. Dafür brauchst du Chrome 111, Safari 16.4 oder Firefox 121. Farbflut geht trotzdem mit den Farbknöpfen, und Siege werden gespeichert.",

  about: "Farbflut-Rätsel und das Fliesenspiel Azool. Ganz ohne Konto.",
  aboutAzool: "Azool, ein Fliesenspiel für zwei bis vier. Ganz ohne Konto.",
  aboutDuel: "Duell ist Farbflut zu zweit. Ganz ohne Konto.",

  colors: {
    black: "Schwarz",
    red: "Rot",
    green: "Grün",
    blue: "Blau",
    yellow: "Gelb",
    cyan: "Türkis",
    orange: "Orange",
    purple: "Lila",
    pink: "Pink",
    white: "Weiß",
  },
  stars: "{stars, number} von 3 Sternen",
  close: "Schließen",
  keys: "Tasten",
  rules: "Regeln",
  backToGame: "Zurück zum Spiel",
  playGame: "{game} spielen",
  yourName: "Dein Name",
  earlier: { week: "Vorige Woche", month: "Voriger Monat" },
  later: { week: "Nächste Woche", month: "Nächster Monat" },

  stepper: { previous: "Voriger Zug", move: "Zug", next: "Nächster Zug" },
  playback: { play: "Abspielen", pause: "Pause" },

  invitation: {
    send: "Schick diesen Link deinen Freunden",
    share: "Teilen",
    copy: "Kopieren",
    copied: "Kopiert. Füg ihn in eine Nachricht ein.",
    selected: "Der Link ist markiert: Jetzt kannst du ihn kopieren.",
  },

  seat: {
    you: "Du",
    left: "{you, select, true {du bist raus} other {{name} ist raus}}",
    standIn: "{you, select, true {Dein Ersatz-Bot} other {Ersatz-Bot für {name}}}",
    personOrBot: "{you, select, true {Ein Bot (oder du)} other {{name} oder ein Bot}}",
    numbered: "{name} (Platz {seat, number})",
  },

  notFound: "Hier ist nichts",
  tooFast: "Ein bisschen zu schnell",
  fault: "Etwas ist schiefgegangen",
  refused: "Das hat nicht geklappt",
  noPage: "Unter dieser Adresse gibt es keine Seite.",
  serverFault: "Auf dem Server ist etwas schiefgegangen. Deine gespeicherten Spiele sind sicher.",
  playLadder: "Ab auf die Leiter",
  chooseLevel: "Level wählen",
};
