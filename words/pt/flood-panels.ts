import type { Words } from "../types.ts";

export const floodPanels: Words["floodPanels"] = {
  questions: { hint: "Quer uma dica?", solution: "Ver a solução?", review: "Ver a análise?" },
  answers: { hint: "Ver uma dica", solution: "Ver a solução", review: "Ver a análise" },
  givesAway: "Isso entrega a resposta.",
  costsStreak: "Com ajuda, vencer este tabuleiro não dá estrelas nem conta para sua sequência.",
  costsGrade: "Com ajuda, vencer este enigma não dá estrelas nem conta para o próximo grau.",
  costsStars: "Com ajuda, vencer este tabuleiro não dá estrelas.",
  keepPlaying: "Continuar jogando",
  playFirst: "Jogar primeiro",

  replayTitle: "Replay: {moves, plural, =0 {# jogadas} one {# jogada} other {# jogadas}}",
  tableTitle: "Tabuleiro como tabela",
  row: "Fileira {row, number}",
  capturedCell: "{color}, casa capturada",
  cells: "Casas",
  tableCaption: "O tabuleiro, fileira por fileira",
  watchingIsHelp: "Assistir conta como ajuda.",
  shortest: "{moves, plural, one {# jogada} other {# jogadas}}. Não há caminho mais curto.",
  shortestFound:
    "{moves, plural, one {# jogada} other {# jogadas}}, o caminho mais curto que o computador achou.",
  searching: "Procurando…",

  board: "Tabuleiro",
  aboutBoard: "Um link para este tabuleiro, do início",
  challenge: "Desafio",
  aboutChallenge:
    "Um convite para {puzzle, select, true {igualar} other {bater}} a marca de {moves, plural, one {# jogada} other {# jogadas}}{withHelp, select, true { (com ajuda)} other {}}, sem mostrar quais",
  winFirst: "Vença primeiro, para ter uma marca a bater",
  replay: "Replay",
  aboutReplay: "Sua partida, jogada por jogada",
  finishFirst: "Termine primeiro, para mostrar sua partida",
  tatham: "ID do Tatham",
  aboutTathamMirrored: "Para o Flood de Simon Tatham, espelhado para começar em cima, à esquerda",
  aboutTatham: "Para o Flood de Simon Tatham",
  scoreboard: "Novo placar",
  aboutScoreboard: "Desafie amigos e veja como cada um se saiu",
  copied: "Copiado.",
  copyFromHere: "Copie daqui:",
  textToShare: "Texto para compartilhar",
};
