import type { Words } from "../types.ts";

export const floodRules: Words["floodRules"] = {
  description: "Flute das Brett mit einer Farbe, in möglichst wenigen Zügen.",
  aim: "Mach das ganze Brett einfarbig. Tippe auf ein Feld oder einen Knopf, um seine Farbe zu wählen.",
  steps: {
    start: "Du startest in der Ecke mit dem Ring.",
    yellow: "Wähl Gelb: Die gelben Felder neben dir gehören jetzt dir.",
    green: "Wähl Grün, und dein Gebiet wächst.",
    end: "Blau, dann Türkis. Eine Farbe – gewonnen!",
  },
  step: "Schritt {step, number}",
  play: "Spielen",
  par: "Limit",
  aboutPar:
    "Das Limit sagt, wie viele Züge du höchstens hast. Jede Wahl ist ein Zug, auch wenn sie nichts holt. Jedes unserer Level lässt sich mit zwei Zügen Reserve gewinnen. Bei einem <puzzles>Rätsel</puzzles> muss jeder Zug sitzen.",
  target: "Ziel und Sterne",
  aboutTarget:
    "Das Ziel ist die Zahl der Züge, die unser Computer braucht. Schaffst du das auch, gibt es drei Sterne, bist du nah dran, zwei. Jeder andere Sieg bringt einen. Nach einem Tipp, der Lösung, der Analyse oder einem Replay zählt ein Sieg auf diesem Brett zwar noch, bringt aber keine Sterne.",
  colors: "Farben und Symbole",
  aboutColors:
    "In den <settings>Einstellungen</settings> kannst du die Farben ändern oder zu jeder Farbe ihr Symbol auf dem Brett zeigen.",
  keyNames: {
    digits: "1 bis 9, 0",
    undo: "Z oder U",
    arrows: "Pfeile",
    enter: "Enter",
    step: "← → oder K J",
    ends: "↑ ↓ oder Pos1 Ende",
  },
  keyUses: {
    pick: "Eine Farbe wählen, in der Reihenfolge der Knöpfe",
    explore: "Mit Tab zum Brett, dann von Feld zu Feld gehen",
    pickCell: "Die Farbe dieses Felds wählen",
    step: "In Replay oder Analyse einen Zug zurück oder vor",
    ends: "Zum Anfang oder Ende springen",
  },
};
