import type { Words } from "../types.ts";
import { COLOR, GOAL, MOVE, POINTS, RIVAL_CAN, RIVAL_LOSES, RIVAL_STAYS, TILES } from "./azool-phrases.ts";

export const azoolReview: Words["azoolReview"] = {
  title: "Azool-Analyse",
  description: "Eine Partie Azool – und was jeder Zug gekostet hat.",
  needsScript: "Die Analyse braucht JavaScript.",
  exit: "Zu Azool",

  opening: "Der teuerste Zug wird gesucht\u00a0…",
  question: `${MOVE}: Das hat ${POINTS} gekostet. Findest du einen besseren Zug?`,
  makeMove: "Mach deinen Zug auf dem Brett.",
  showAnswer: "Lösung zeigen",
  trying: "Der Zug wird berechnet\u00a0…",
  tryFailed: "Der Zug ließ sich nicht bewerten. Prüf die Verbindung und versuch es noch mal.",
  triedBest: `Ja! Das ist der beste gefundene Zug: ${MOVE}.`,
  triedClose: `Ja! Das liegt höchstens einen Punkt hinter dem besten Zug: ${MOVE}.`,
  tryAnother: `${MOVE}: Das kostet ${POINTS}. Probier einen anderen Zug.`,
  triedWorse: `Dieser Zug kostet ${POINTS}. Besser: ${MOVE}.`,
  best: `Am besten: ${MOVE}.`,
  playedBest: `Der gespielte Zug ist der beste gefundene: ${MOVE}.`,
  playedClose: `Der gespielte Zug liegt höchstens einen Punkt hinter dem besten: ${MOVE}.`,
  playedWorse: `Der gespielte Zug kostet ${POINTS}. Besser: ${MOVE}.`,
  why: "Warum ist das besser?",
  againstNext: "Verglichen mit dem zweitbesten:",
  nextSlip: "Nächster teurer Zug",

  thisMove: "Dieser Zug",
  moveOf: "Zug {move, number} von {moves, number}",
  afterAll: "{moves, plural, one {Nach # Zug} other {Nach allen # Zügen}}",
  unstudied: "Dieser Zug ist noch nicht analysiert.",
  noMove: "Es gibt keinen Zug mehr.",
  whatIf: "Gedankenspiel",
  parts: { wall: "Wand", floor: "Boden", bonus: "Boni", rival: "Gegner", later: "Später" },
  lines: { better: "Besser", worse: "Schlechter" },
  back: "Zum Spiel",
  move: MOVE,
  played: "Gespielt",
  exact: "exakt",
  aboutExact:
    "Exakt: Die Suche reichte bis zum Spielende. Das ist der Abstand am Schluss, wenn alle optimal spielen.",
  aboutValues:
    "Ein Wert ist der erwartete Vorsprung am Spielende für die Seite am Zug – ohne Blick auf die nächsten Fliesen.",
  playFrom: "Ab hier spielen",
  whichSeat: "Dein Platz",
  ownSeat: "Auf deinem Platz",
  asPlayer: "Als {name}",
  against: "Gegen {name}",
  whichBot: "Bot als Gegner",

  wholeGame: "Das ganze Spiel",
  heading: "Analyse",
  statuses: {
    working: "Das Spiel wird analysiert.",
    stopped: "Die Analyse ist angehalten.",
    failed: "Die Analyse konnte nicht geladen werden. Prüf die Verbindung.",
    done: "Die Analyse ist fertig.",
  },
  actions: { working: "Stopp", stopped: "Weiter", failed: "Erneut" },
  leadOf: "{you, select, true {Dein Vorsprung} other {Vorsprung von {name}}}",
  chart: "Diagramm: wer vorn liegt und was jeder Zug gekostet hat.",
  chartAt: "Diagramm: wer vorn liegt und was jeder Zug gekostet hat. Bei diesem Zug: {leads}.",
  lead: "{lead} für {you, select, true {dich} other {{name}}}",
  costliest: "Teuerste Züge",
  meanLoss: "Verlust pro Zug: {points}",
  moveNumber: "Zug {move, number}",
  noSlip: "Kein Zug hat einen Punkt gekostet.",
  noSlipYet: "Bisher hat kein Zug einen Punkt gekostet.",
  link: "Link zu diesem Zug",
  linkCopied: "Link kopiert. Er öffnet das Spiel bei diesem Zug.",
  save: "Speichern",
};

export const azoolReasons: Words["azoolReasons"] = {
  unbeaten: "Kein anderer Zug ist besser.",
  margin: `Der Zug ist insgesamt ${POINTS} besser als der zweitbeste.`,
  floor: `Der Zug spart ${POINTS} Abzug am Boden.`,
  own: {
    floor: `Der Zug spart ${POINTS} Abzug am Boden: Er vermeidet ${TILES} für −{worth, number}.`,
    bonus: `Der Zug bringt ${POINTS} mehr an Boni: ${TILES} macht ${GOAL} komplett.`,
    wall:
      `Der Zug bringt ${POINTS} mehr an der Wand: ${TILES} füllt Reihe {line, number}, das gibt {worth, number}.`,
  },
  harm: `${RIVAL_LOSES} dadurch in dieser Runde ${POINTS}.`,
  rival: {
    floor: `${RIVAL_LOSES} dadurch ${POINTS}: Übrig bleibt ${TILES}, das macht −{worth, number} am Boden.`,
    bonus:
      `${RIVAL_LOSES} dadurch ${POINTS}: Der Zug verhindert, dass ${TILES} ${GOAL} komplett macht und {worth, number} bringt.`,
    wall:
      `${RIVAL_LOSES} dadurch ${POINTS}: Der Zug verhindert, dass ${TILES} Reihe {line, number} füllt und {worth, number} bringt.`,
  },
  later: {
    ends: `Der Zug beendet das Spiel mit dieser Runde. Das ist etwa ${POINTS} wert.`,
    "goes-on": `Der Zug lässt das Spiel weitergehen. Das ist etwa ${POINTS} wert.`,
    marker: `Der Zug bringt später etwa ${POINTS}: Er sichert den Start in der nächsten Runde.`,
    unseen:
      `Der Zug bringt über die vielen möglichen Fortsetzungen etwa ${POINTS}. Eine einzelne Variante zeigt das nicht.`,
  },
  laterOwn: {
    tile:
      `Der Zug bringt später etwa ${POINTS}: ${COLOR} kommt in Wandreihe {line, number}, und daran lässt sich anbauen.`,
    started:
      `Der Zug bringt später etwa ${POINTS}: In Reihe {line, number} liegt für die nächste Runde schon ${TILES}.`,
    stuck:
      `Der Zug bringt später etwa ${POINTS}: Reihe {line, number} ist in der nächsten Runde frei und nicht mit ${TILES} blockiert.`,
  },
  laterRival: {
    tile:
      `Der Zug bringt später etwa ${POINTS}: ${RIVAL_CAN} ${COLOR} nicht in Wandreihe {line, number} legen.`,
    started:
      `Der Zug bringt später etwa ${POINTS}: ${RIVAL_CAN} ${TILES} in Reihe {line, number} nicht in die nächste Runde mitnehmen.`,
    stuck:
      `Der Zug bringt später etwa ${POINTS}: ${RIVAL_STAYS} in Reihe {line, number} auf ${TILES} sitzen.`,
  },
};
