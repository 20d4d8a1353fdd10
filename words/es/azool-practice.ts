import type { Words } from "../types.ts";
import { MOVE, POINTS } from "./azool-phrases.ts";

export const azoolPractice: Words["azoolPractice"] = {
  title: "Práctica de Azool",
  description: "¿Puedes encontrar la mejor jugada en esta partida de Azool?",
  needsScript: "Para probar una jugada hace falta JavaScript.",
  rival: "Rival",
  headlines: { wrong: "Prueba otra vez", solved: "¡Resuelto!", told: "La respuesta" },
  question: "¿Encuentras la mejor jugada?",
  gradedQuestion: "Grado {grade, number}: una jugada es claramente la mejor. ¿La encuentras?",
  ownQuestion: "Aquí te equivocaste en una de tus partidas. Encuentra la mejor jugada.",
  thinking: "Pensando…",
  failed: "No se pudo evaluar. Revisa tu conexión e inténtalo de nuevo.",
  wrong: `La mejor jugada supera a esa por ${POINTS}.`,
  close: `Está a un punto o menos de la mejor: ${MOVE}.`,
  answer: `Lleva ${MOVE}.`,
  next: "Siguiente",

  standing: "Tu práctica",
  grade: "Tu grado: {grade, number} de {grades, number}",
  steps: "Tu grado es el {grade, number}, en el paso {step, number} de {steps, number}",
  goal:
    "Para subir, resuelve {left, number} más de grado {grade, number} al primer intento. Cada fallo es un paso atrás.",
  topGrade: "Este es el grado más alto. Si fallas, das un paso atrás.",
  mistakes:
    "Tienes {mistakes, plural, one {# error} other {# errores}} de tus propias partidas por resolver.",
  noMistakes: "Analiza una de tus partidas y tus errores aparecerán aquí.",
  noStanding: "Ahora no podemos cargar tu grado.",
  link: "Enlace a esta posición",
  linkCopied: "Enlace copiado.",
};
