import type { Words } from "../types.ts";
import { COLOR, POINTS } from "./azool-phrases.ts";

export const azoolPlay: Words["azoolPlay"] = {
  description: "Spiel diese Partie des Fliesenspiels Azool.",
  needsScript: "Azool braucht JavaScript. So liegen die Fliesen am Anfang.",
  undo: "Zurück",
  redo: "Vor",
  hint: "Tipp",
  retry: "Erneut",
  share: "Teilen",
  new: "Neu",
  study: "Stellung analysieren",
  save: "Protokoll speichern",
  assisted: "Mit Hilfe",
  fromReview: "Aus Analyse",
  notSaved: "Ungespeichert",
  unsaved:
    "Der Speicher dieses Browsers ist voll oder gesperrt. Verlässt du die Seite, ist das Spiel weg. Speichere das Protokoll, um es zu behalten.",
  stalled: "Die Bots konnten nicht geladen werden. Prüf die Verbindung und versuch es erneut.",
  linkCopied: "Link kopiert. Wer ihn öffnet, spielt mit demselben Beutel.",
  sendLink: "Für ein Spiel mit demselben Beutel verschicke {url}",
  undone: "Der Zug wurde zurückgenommen.",
  redone: "Der Zug wurde wiederhergestellt.",
  seeking: "Der beste Zug wird gesucht\u00a0…",
  noHint: "Kein Tipp: Die Bots konnten nicht geladen werden. Prüf die Verbindung.",

  recorded: "Dieses Spiel steht in deiner Statistik.",
  recordedLater: "Dieses Spiel kommt in deine Statistik, sobald der Server erreichbar ist.",
  recordedAssisted:
    "Dieses Spiel steht in deiner Statistik. Du hattest Hilfe, also zählt es nicht für die Wertungszahl.",
  recordedLoaded:
    "Dieses Spiel steht in deiner Statistik. Es wurde nicht vom ersten Zug an frei gespielt, also zählt es nicht für die Wertungszahl.",
  notRecorded: "Ein Spiel, das du aus einer Analyse weiterspielst, kommt nicht in deine Statistik.",
  claim: "Soll das Spiel in deine Statistik? Sag, wer du warst.",
  nobody: "Niemand",
  again: "Neues Spiel",
  sameBag: "Gleicher Beutel",
  review: "Analyse",

  record:
    `${POINTS}, gegen {rivals}{helped, select, true {. Ein Bot ist für dich eingesprungen} other {}}{loaded, select, true {. Aus einem Protokoll weitergespielt} other {}}`,
  friend: "einen Gast",
  leaver: "{name} (gegangen)",
  helped: "{name} (mit Ersatz-Bot)",
};

export const azoolTable: Words["azoolTable"] = {
  description: "Ein Tisch für das Fliesenspiel Azool. Setz dich dazu – ein Name genügt – oder schau zu.",
  needsScript: "Zum Spielen brauchst du JavaScript. Lade die Seite neu, um neue Züge zu sehen.",
  stopped: "Ohne Ergebnis beendet: Ein Spiel hat höchstens {most, plural, one {# Runde} other {# Runden}}.",
  ended: "Endstand {score}, {ago}",
  inPlay: "Runde {round, number}, Stand {score}",
  lastMove: `{you, select, true {Du hast ${COLOR} genommen} other {{name} hat ${COLOR} genommen}}, {ago}`,
  started: "Begonnen: {ago}",
};
