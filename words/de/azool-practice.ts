import type { Words } from "../types.ts";
import { MOVE, POINTS } from "./azool-phrases.ts";

export const azoolPractice: Words["azoolPractice"] = {
  title: "Azool-Training",
  description: "Findest du in dieser Partie Azool den besten Zug?",
  needsScript: "Um einen Zug zu probieren, brauchst du JavaScript.",
  rival: "Gegner",
  headlines: { wrong: "Versuch’s noch mal", solved: "Gelöst!", told: "Die Lösung" },
  question: "Findest du den besten Zug?",
  gradedQuestion: "Stufe {grade, number}: Ein Zug ist klar der beste. Findest du ihn?",
  ownQuestion: "Hier hast du in einem deiner Spiele danebengegriffen. Finde den besten Zug.",
  thinking: "Mal überlegen\u00a0…",
  failed: "Das ließ sich nicht bewerten. Prüf deine Verbindung und versuch es noch mal.",
  wrong: `Der beste Zug ist ${POINTS} besser.`,
  close: `Das liegt höchstens einen Punkt hinter dem besten Zug: ${MOVE}.`,
  answer: `Leg ${MOVE}.`,
  next: "Weiter",

  standing: "Dein Training",
  grade: "Deine Stufe: {grade, number} von {grades, number}",
  steps: "Du bist auf Stufe {grade, number}, bei Schritt {step, number} von {steps, number}",
  goal:
    "Löse noch {left, plural, one {# Stellung} other {# Stellungen}} der Stufe {grade, number} auf Anhieb, dann steigst du auf. Bei einem Fehler geht es einen Schritt zurück.",
  topGrade: "Das ist die höchste Stufe. Bei einem Fehler geht es einen Schritt zurück.",
  mistakes:
    "Du hast noch {mistakes, plural, one {# Fehler} other {# Fehler}} aus deinen eigenen Spielen zu verbessern.",
  noMistakes: "Analysiere eins deiner Spiele, dann kannst du deine Fehler hier üben.",
  noStanding: "Wir können deine Stufe gerade nicht abrufen.",
  link: "Link zu dieser Stellung",
  linkCopied: "Link kopiert.",
};
