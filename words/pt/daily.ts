import type { Words } from "../types.ts";

export const daily: Words["daily"] = {
  todaysBoard: "Tabuleiro de hoje",
  todaysPuzzle: "Enigma de hoje",
  puzzleOf: "O enigma de {date}",
  boardOf: "O tabuleiro de {date}",
  nextInMinutes: "O próximo chega em {minutes, number} min, à meia-noite.",
  nextInHours: "O próximo chega em {hours, number} h {minutes, number} min, à meia-noite.",
  finishYesterday: "Termine a partida de ontem, e ela conta para sua sequência",
  yesterday: "Ontem",
  playToday: "Jogar o tabuleiro de hoje",
  calendar: "Calendário",
  backToToday: "Voltar para Hoje",
  newPuzzle: "Chegou um novo enigma",
  newBoard: "Chegou um novo tabuleiro",

  everyone: "Como todo mundo se saiu",
  firstGame: {
    in:
      "Sua primeira partida levou {moves, plural, one {# jogada} other {# jogadas}}. Ela está na barra dourada.",
    out:
      "Sua primeira partida levou {moves, plural, one {# jogada} other {# jogadas}}. Partidas com ajuda, jogada desfeita ou recomeço ficam de fora.",
    restored:
      "Sua primeira partida levou {moves, plural, one {# jogada} other {# jogadas}}. Ela veio de um arquivo, então não foi contada de novo.",
  },
  streak: "Sequência: {days, plural, =0 {# dias} one {# dia} other {# dias}}",
  fewestPossible: "Mínimo possível: {moves, number}",
  fewestFound: "Mínimo encontrado: {moves, number}",
  bar:
    "{players, plural, =0 {# pessoas fizeram} one {# pessoa fez} other {# pessoas fizeram}} em {moves} jogadas",
  onChart: "{players, plural, =0 {# pessoas} one {# pessoa} other {# pessoas}} no gráfico até agora.",
  chart: "Jogadas de todo mundo",

  strip:
    "{good, plural, =0 {# jogadas boas} one {# jogada boa} other {# jogadas boas}} e {lost, plural, =0 {# que perderam} one {# que perdeu} other {# que perderam}} terreno",
  shareFirst: "Compartilhar a 1ª vitória ({moves, plural, one {# jogada} other {# jogadas}})",
  share: "Compartilhar resultado",
  copied: "Resultado copiado",
  sharedPuzzle: "Color Match, enigma de {date} (grau {grade, number})",
  sharedBoard: "Color Match do dia {date}",
  scoreWithTarget:
    "{moves, plural, one {# jogada} other {# jogadas}}{assisted, select, true {, com ajuda} other {}} (meta {target, number})",
  laterScore:
    "{moves, plural, one {# jogada} other {# jogadas}}{assisted, select, true {, com ajuda} other {}}, em outra tentativa",
  score: "{moves, plural, one {# jogada} other {# jogadas}}{assisted, select, true {, com ajuda} other {}}",
  solvedAssisted: "Resolvido em {moves, plural, one {# jogada} other {# jogadas}}, com ajuda",
  solvedLater: "Resolvido em {moves, plural, one {# jogada} other {# jogadas}}, em outra tentativa",
  solvedFirst: "Resolvido em {moves, plural, one {# jogada} other {# jogadas}}, de primeira 🎯",
  moreSquares: "e mais {moves, number}",
  sharedStreak: "🔥 Sequência de {days, plural, one {# dia} other {# dias}}",

  aboutCalendar: "Todos os tabuleiros do dia, com seu resultado em cada um.",
  compare: "Compare com amigos em um grupo",
  longest: "recorde {days, number}",
  calendarRules:
    "Cada dia mostra sua primeira vitória. Um dia verde conta para a sequência: você venceu sem ajuda e começou até {hours, plural, one {# hora} other {# horas}} depois do fim daquele dia. Uma partida jogada sem internet tem mais {days, plural, one {# dia} other {# dias}} para chegar até nós. Abra qualquer dia para jogar ou ver como todo mundo se saiu.",
  dayWon:
    "{date}, {moves, plural, one {# jogada} other {# jogadas}}{assisted, select, true {, com ajuda} other {}}{streak, select, true {, em uma sequência} other {}}",
};
