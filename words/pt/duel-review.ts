import type { Words } from "../types.ts";

export const duelReview: Words["duelReview"] = {
  title: "Análise de Duelo",
  description: "Uma partida de Duelo, com a jogada que a decidiu.",
  needsScript: "A análise precisa de JavaScript. A partida terminou assim.",
  panel: "Análise",
  studying: "Estudando a partida…",
  failed: "A análise não carregou. Confira a conexão e recarregue.",

  noMoves: "Ninguém jogou ainda.",
  noMistakes: "Ninguém errou.",
  undecided: "Nenhuma jogada mudou quem vence.",
  standInDecided: "Um substituto decidiu a partida na jogada {move, number}.",
  letSlip: "{you, select, true {Você} other {{name}}} deixou a vitória escapar na jogada {move, number}.",
  gaveAway: "{you, select, true {Você} other {{name}}} entregou o jogo na jogada {move, number}.",
  starterWins:
    "Este tabuleiro é injusto: com jogo perfeito, quem começa vence por {cells, plural, one {# casa} other {# casas}}.",
  starterLoses:
    "Este tabuleiro é injusto: com jogo perfeito, quem começa perde por {cells, plural, one {# casa} other {# casas}}.",

  picked: "Jogada {move, number}: {you, select, true {você} other {{name}}} escolheu {color}.",
  standInPicked: "Jogada {move, number}: um substituto escolheu {color}.",
  noneBetter: "Nenhuma cor era melhor.",
  asDealt: "Este é o tabuleiro no início.",
  ended: "Fim.",
  stopped: "A partida parou aqui.",

  winToLoss: "Uma vitória por {before, number} virou derrota por {after, number}.",
  winToDraw: "Uma vitória por {before, number} virou empate.",
  drawToLoss: "Um empate virou derrota por {after, number}.",
  smallerWin: "Uma vitória por {before, number} virou vitória por só {after, number}.",
  greaterLoss: "Uma derrota por {before, number} virou derrota por {after, number}.",

  question: "Qual era a melhor cor?",
  guesses: "Uma jogada melhor",
  tryAnother: "Tente outra.",
  draws: "{color} leva ao empate.",
  wins: "{color} vence por {cells, number}.",
  loses: "{color} perde por {cells, number}.",
  found: "Isso! {color} era melhor.",
  shown: "{color} era melhor.",
  dashed: "No fim, {better} ganha as casas tracejadas, e {played} não.",
  takes: "{color} pega {cells, plural, =0 {# casas} one {# casa} other {# casas}}.",
  took: "{color} pegou {cells, plural, =0 {# casas} one {# casa} other {# casas}}.",

  showMe: "Ver resposta",
  watch: "Ver o resto",
  playOn: "Jogar daqui",
  nextMistake: "Próximo erro",
  back: "Voltar à análise",

  chart: "Gráfico: a vantagem com jogo perfeito foi de {first, number} para {last, number}",
  lead: "{you, select, true {Sua vantagem} other {Vantagem de {name}}} com jogo perfeito",
  lineEnds: "Com {color} na jogada {move, number} e jogo perfeito depois, a partida termina em {score}.",
  lineStalls:
    "Com {color} na jogada {move, number} e jogo perfeito depois, a partida termina em {score}, após quatro jogadas seguidas sem captura.",

  practice: "Treino contra o jogo perfeito",
  practiceIntro: "Continue contra o bot perfeito. Esta partida é só um treino.",
  notes: { practice: "treino", perfect: "perfeito" },
  tryAgain: "Tentar de novo",
};
