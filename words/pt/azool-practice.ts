import type { Words } from "../types.ts";
import { MOVE, POINTS } from "./azool-phrases.ts";

export const azoolPractice: Words["azoolPractice"] = {
  title: "Treino de Azool",
  description: "Você consegue achar a melhor jogada nesta partida de Azool?",
  needsScript: "Para tentar uma jogada, é preciso JavaScript.",
  rival: "Rival",
  headlines: {
    wrong: "Tente de novo",
    solved: "Acertou!",
    told: "A resposta",
  },
  question: "Consegue achar a melhor jogada?",
  gradedQuestion: "Grau {grade, number}: uma jogada é claramente a melhor. Qual é?",
  ownQuestion: "Você errou aqui em uma partida sua. Ache a melhor jogada.",
  thinking: "Pensando…",
  failed: "Não deu para avaliar. Confira a conexão e tente de novo.",
  wrong: `A melhor jogada rende ${POINTS} a mais.`,
  close: `Essa fica a no máximo um ponto da melhor: ${MOVE}.`,
  answer: `Leve ${MOVE}.`,
  next: "Próxima",

  standing: "Seu treino",
  grade: "Seu grau: {grade, number} de {grades, number}",
  steps: "Seu grau é {grade, number}, no passo {step, number} de {steps, number}",
  goal:
    "Acerte de primeira mais {left, plural, one {# posição} other {# posições}} de grau {grade, number} para subir. Quem erra volta um passo.",
  topGrade: "Este é o grau máximo. Se errar aqui, você volta um passo.",
  mistakes: "Você tem {mistakes, plural, one {# erro} other {# erros}} das suas partidas para resolver.",
  noMistakes: "Analise uma partida sua, e seus erros aparecem aqui.",
  noStanding: "Não conseguimos ver seu grau agora.",
  link: "Link desta posição",
  linkCopied: "Link copiado.",
};
