import type { Words } from "../types.ts";
import { COLOR, FROM_RIVAL, GOAL, MOVE, POINTS, RIVAL, TILES } from "./azool-phrases.ts";

export const azoolReview: Words["azoolReview"] = {
  title: "Análise de Azool",
  description: "Uma partida de Azool, com o custo de cada jogada.",
  needsScript: "A análise precisa de JavaScript.",
  exit: "Ir para o Azool",

  opening: "Procurando a pior jogada…",
  question: `Levar ${MOVE} custou ${POINTS}. Tem jogada melhor?`,
  makeMove: "Faça sua jogada no tabuleiro.",
  showAnswer: "Ver resposta",
  trying: "Calculando essa jogada…",
  tryFailed: "Não deu para avaliar a jogada. Confira a conexão e tente de novo.",
  triedBest: `Isso! É a melhor jogada encontrada: ${MOVE}.`,
  triedClose: `Isso! Essa fica a no máximo um ponto da melhor: ${MOVE}.`,
  tryAnother: `Levar ${MOVE} custa ${POINTS}. Tente outra.`,
  triedWorse: `Essa jogada custa ${POINTS}. Melhor: ${MOVE}.`,
  best: `A melhor: ${MOVE}.`,
  playedBest: `A jogada feita é a melhor encontrada: ${MOVE}.`,
  playedClose: `A jogada feita fica a no máximo um ponto da melhor: ${MOVE}.`,
  playedWorse: `A jogada feita custa ${POINTS}. Melhor: ${MOVE}.`,
  why: "Por que é melhor?",
  againstNext: "Comparada à segunda melhor:",
  nextSlip: "Próximo erro",

  thisMove: "Esta jogada",
  moveOf: "Jogada {move, number} de {moves, number}",
  afterAll: "Depois de {moves, plural, =0 {# jogadas} one {# jogada} other {# jogadas}}",
  unstudied: "Esta jogada ainda não foi estudada.",
  noMove: "Não há mais jogadas.",
  whatIf: "E se…",
  parts: {
    wall: "Parede",
    floor: "Chão",
    bonus: "Bônus",
    rival: "Rival",
    later: "Depois",
  },
  lines: {
    better: "Rumo melhor",
    worse: "Rumo pior",
  },
  back: "Ver partida",
  move: `${MOVE}`,
  played: "Feita",
  exact: "exato",
  aboutExact: "Exato: a busca viu o fim da partida. Esta é a diferença final com as melhores jogadas.",
  aboutValues: "O valor é a vantagem final esperada de quem joga, calculada sem ver a próxima distribuição.",
  playFrom: "Jogar daqui",
  whichSeat: "Em qual lugar jogar",
  ownSeat: "No seu lugar",
  asPlayer: "Como {name}",
  against: "Contra {name}",
  whichBot: "Qual bot enfrentar",

  wholeGame: "A partida inteira",
  heading: "Análise",
  statuses: {
    working: "Estudando a partida.",
    stopped: "A análise está parada.",
    failed: "A análise não carregou. Confira a conexão.",
    done: "A análise está pronta.",
  },
  actions: {
    working: "Parar",
    stopped: "Continuar",
    failed: "Tentar de novo",
  },
  leadOf: "{you, select, true {Sua vantagem} other {Vantagem de {name}}}",
  chart: "Gráfico de quem está na frente e do custo de cada jogada.",
  chartAt: "Gráfico de quem está na frente e do custo de cada jogada. Nesta jogada: {leads}.",
  lead: "{lead} para {you, select, true {você} other {{name}}}",
  costliest: "Piores jogadas",
  meanLoss: "perde {points} por jogada",
  moveNumber: "Jogada {move, number}",
  noSlip: "Nenhuma jogada perdeu ponto.",
  noSlipYet: "Até agora, nenhuma jogada perdeu ponto.",
  link: "Link desta jogada",
  linkCopied: "Link copiado. Ele abre a partida nesta jogada.",
  save: "Salvar",
};

export const azoolReasons: Words["azoolReasons"] = {
  unbeaten: "Nenhuma outra jogada rende mais.",
  margin: `No total, supera a segunda melhor por ${POINTS}.`,
  floor: `Perde ${POINTS} a menos no chão.`,
  own: {
    floor: `Perde ${POINTS} a menos no chão: evita pegar ${TILES} e levar −{worth, number}.`,
    bonus: `Ganha ${POINTS} a mais em bônus: pegar ${TILES} completa ${GOAL}.`,
    wall:
      `Faz ${POINTS} a mais na parede: pegar ${TILES} enche a linha {line, number}, valendo {worth, number}.`,
  },
  harm: `Tira ${POINTS} ${FROM_RIVAL} nesta rodada.`,
  rival: {
    floor: `Tira ${POINTS} ${FROM_RIVAL}: deixa ${TILES} para pegar, com −{worth, number} no chão.`,
    bonus:
      `Tira ${POINTS} ${FROM_RIVAL}: impede de completar ${GOAL} com ${TILES}, o que valeria {worth, number}.`,
    wall:
      `Tira ${POINTS} ${FROM_RIVAL}: impede de encher a linha {line, number} com ${TILES}, o que valeria {worth, number}.`,
  },
  later: {
    ends: `Encerra a partida nesta rodada, o que vale cerca de ${POINTS}.`,
    "goes-on": `Faz a partida continuar, o que vale cerca de ${POINTS}.`,
    marker: `Rende cerca de ${POINTS} mais tarde: permite começar a próxima rodada.`,
    unseen: `Rende cerca de ${POINTS} entre os muitos rumos possíveis, o que nenhum deles mostra sozinho.`,
  },
  laterOwn: {
    tile:
      `Rende cerca de ${POINTS} mais tarde: põe um ${COLOR} na fileira {line, number} da parede, para construir em volta.`,
    started:
      `Rende cerca de ${POINTS} mais tarde: guarda ${TILES} na linha {line, number} para a próxima rodada.`,
    stuck:
      `Rende cerca de ${POINTS} mais tarde: a linha {line, number} começa a próxima rodada livre, e não travada com ${TILES}.`,
  },
  laterRival: {
    tile:
      `Rende cerca de ${POINTS} mais tarde: impede ${RIVAL} de pôr um ${COLOR} na fileira {line, number} da parede.`,
    started:
      `Rende cerca de ${POINTS} mais tarde: impede ${RIVAL} de guardar ${TILES} na linha {line, number} para a próxima rodada.`,
    stuck:
      `Rende cerca de ${POINTS} mais tarde: deixa ${RIVAL} com ${TILES} travando a linha {line, number}.`,
  },
};
