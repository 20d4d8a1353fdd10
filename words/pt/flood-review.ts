import type { Words } from "../types.ts";

export const floodReview: Words["floodReview"] = {
  title: "Análise",
  shortest: "O caminho mais curto leva {moves, plural, one {# jogada} other {# jogadas}}.",
  shortestFound: "O caminho mais curto que achamos leva {moves, plural, one {# jogada} other {# jogadas}}.",
  lost: "{moves, plural, =0 {# jogadas perdidas} one {# jogada perdida} other {# jogadas perdidas}}.",
  lookedHarder:
    "Procuramos melhor e achamos um caminho de {moves, plural, one {# jogada} other {# jogadas}}.",
  betterLine:
    "Seguindo assim desde a jogada {move, number}, a partida leva {moves, plural, one {# jogada} other {# jogadas}}.",
  endedShort: "A partida acabou aqui, faltando {moves, plural, one {# jogada} other {# jogadas}}.",
  stillLooking: "Ainda procurando, {share, number, ::percent}.",
  fine: "A jogada {move, number}, {color}, foi boa.",
  missedShortcut: "A jogada {move, number}, {color}, perdeu um atalho.",
  costMove: "A jogada {move, number}, {color}, custou uma a mais.",
  beatTarget: "Você superou a meta.",
  noneLost: "Nenhuma jogada perdida.",
  onTarget: "Bem na meta.",
  studying: "Estudando a partida…",
  end: "Fim.",
  back: "Voltar à análise",
  showMe: "Ver resposta",
  watchRest: "Ver o resto",
  playFromHere: "Jogar daqui",
  nextShortcut: "Outro atalho",
  nextMistake: "Próximo erro",
  chart:
    "Gráfico: {lost, plural, =0 {# jogadas perdidas} one {# jogada perdida} other {# jogadas perdidas}} em {moves, plural, one {# jogada} other {# jogadas}}",

  question: "Qual cor era melhor?",
  guesses: "Uma jogada melhor",
  wasPlayed: "{color} foi a jogada feita.",
  capturesNothing: "{color} não captura nada.",
  checking: "Conferindo {color}…",
  seemsNoBetter: "{color} não parece melhor.",
  noBetter: "{color} não é melhor.",
  better: "{found, select, true {Isso! {color} era melhor.} other {{color} era melhor.}}",
  takes: "pega {cells, number}",
  reaches: "alcança mais {cells, number}",
  boardAfter: "O tabuleiro após {moves, plural, =0 {# jogadas} one {# jogada} other {# jogadas}}",
  withColor: "Com {color}",

  clears: "Pega as últimas casas dessa cor, e você não precisa mais dela.",
  waits:
    "{color} podia esperar: depois de {first}, pega {later, plural, one {# casa} other {# casas}} de uma vez, e não {now, number}.",
  takesCorner: "Pega o canto mais distante.",
  nearsCorner:
    "Vai rumo ao canto mais distante, que fica a {moves, plural, one {# jogada} other {# jogadas}}, e não a {otherwise, number}.",
  opens:
    "Põe {cells, plural, one {# casa nova} other {# casas novas}} ao alcance, e {color}, {fewer, plural, =0 {nenhuma} one {só #} other {só #}}.",
  leaves:
    "Completa o tabuleiro em mais {moves, plural, one {# jogada} other {# jogadas}}. Com {color}, o caminho mais curto que achamos ainda deixa {cells, plural, one {# casa} other {# casas}}.",
};
