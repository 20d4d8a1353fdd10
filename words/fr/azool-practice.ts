import type { Words } from "../types.ts";
import { MOVE, POINTS } from "./azool-phrases.ts";

export const azoolPractice: Words["azoolPractice"] = {
  title: "Entraînement Azool",
  description: "Trouveras-tu le meilleur coup dans cette partie d’Azool ?",
  needsScript: "Il faut JavaScript pour essayer un coup.",
  rival: "Adversaire",
  headlines: { wrong: "Réessaie", solved: "Trouvé !", told: "La réponse" },
  question: "Trouveras-tu le meilleur coup ?",
  gradedQuestion: "Palier {grade, number} : un coup est nettement meilleur. Lequel ?",
  ownQuestion: "Tu as fait une erreur ici, dans une de tes parties. Trouve le meilleur coup.",
  thinking: "Réflexion…",
  failed: "Impossible d’évaluer ce coup. Vérifie ta connexion, puis réessaie.",
  wrong: `Le meilleur coup vaut ${POINTS} de plus.`,
  close: `C’est, à un point près, aussi bien que le meilleur coup : ${MOVE}.`,
  answer: `Prends ${MOVE}.`,
  next: "Suivante",

  standing: "Ton entraînement",
  grade: "Ton palier : {grade, number} sur {grades, number}",
  steps: "Tu es au palier {grade, number}, étape {step, number} sur {steps, number}",
  goal:
    "Pour monter, résous encore {left, plural, one {# position} other {# positions}} du palier {grade, number} au premier essai. Une erreur te fait reculer d’une étape.",
  topGrade: "C’est le dernier palier. Une erreur t’y fait reculer d’une étape.",
  mistakes:
    "Tu as {mistakes, plural, one {# erreur à corriger, tirée} other {# erreurs à corriger, tirées}} de tes parties.",
  noMistakes: "Analyse une de tes parties, et tu retrouveras tes erreurs ici.",
  noStanding: "Impossible de lire ton palier pour l’instant.",
  link: "Lien vers cette position",
  linkCopied: "Lien copié.",
};
