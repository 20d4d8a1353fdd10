import type { Words } from "../types.ts";

export const duel: Words["duel"] = {
  description: "Jogue este tabuleiro de Duelo, a Inundação para dois.",
  tableDescription: "Uma mesa de Duelo, a Inundação para dois. Digite seu nome para jogar, ou só assista.",
  needsScript: "O Duelo precisa de JavaScript. Este é o tabuleiro.",
  tableNeedsScript: "Para jogar, é preciso JavaScript. Recarregue a página para ver as novas jogadas.",
  intro: "Na sua vez, escolha uma cor e cresça a partir do seu canto. Vence quem tem mais casas.",

  board:
    "Tabuleiro, 8 por 7. O canto inferior esquerdo tem {bottom, plural, one {# casa} other {# casas}}, e o superior direito, {top, number}",
  yourCorner: "Você",
  notes: { toMove: "joga agora", helped: "com ajuda" },

  colors: "Cores",
  lockedColor: "{color}, cor travada",
  openColor: "{color}, captura {cells, plural, =0 {# casas} one {# casa} other {# casas}}",
  capturedCell: "Fileira {row, number}, coluna {column, number}: {color}, casa capturada.",
  lockedCell: "Fileira {row, number}, coluna {column, number}: {color}, cor travada.",
  openCell:
    "Fileira {row, number}, coluna {column, number}: {color}, pega {cells, plural, =0 {# casas} one {# casa} other {# casas}}.",

  lessons: {
    capture: "Seu canto é o de baixo, à esquerda. Escolha uma cor vizinha e capture.",
    captureFromTop: "Seu canto é o de cima, à direita. Escolha uma cor vizinha e capture.",
    locks: "Sua cor e a do rival ficam sempre travadas. Escolha uma das outras.",
    blocking: "Pegue a cor que seu rival quer, e ela fica travada por uma jogada.",
    walls: "Vá para o meio. O que você cercar é seu, e vence quem tem mais casas.",
  },
  turn: "{you, select, true {Sua vez.} other {Vez de {name}.}}",
  took:
    "{you, select, true {Você} other {{name}}} pegou {cells, plural, one {# casa} other {# casas}} com {color}.",
  tookNothing: "{you, select, true {Você} other {{name}}} não pegou nada com {color}.",
  tookNothingAgain:
    "{you, select, true {Você} other {{name}}} não pegou nada. Mais uma assim e o jogo acaba.",
  lockedAsOwn: "Cor travada: {color} já é a sua cor.",
  lockedByRival: "Cor travada: {color} é a cor do seu rival.",

  controls: { undo: "Desfazer", restart: "Reiniciar", share: "Compartilhar", new: "Nova" },
  restartQuestion: "Reiniciar este tabuleiro?",
  shareText: "Experimente este tabuleiro de Duelo:",
  copied: "Link copiado. Ele abre este tabuleiro do início.",
  shareByHand: "Para compartilhar este tabuleiro, envie o endereço desta página.",
  botFailed: "O bot não carregou. Confira a conexão e tente de novo.",
  retry: "Tentar de novo",
  unsaved:
    "O armazenamento deste navegador está cheio ou bloqueado, então a partida se perde ao sair da página.",

  result: "Resultado",
  draw: "Empate!",
  won: "{you, select, true {Você venceu!} other {{name} venceu}}",
  finalScore: "{most, plural, one {# casa} other {# casas}} contra {least, number}.",
  stalledScore: "{most, number} a {least, number}, após quatro jogadas seguidas sem captura.",
  rematch: "Revanche",
  review: "Análise",
  claim: "Incluir nas suas estatísticas? Diga quem era você:",
  recorded: "Esta partida está nas suas estatísticas.",
  recordedWithHelp: "Esta partida está nas suas estatísticas, marcada como “com ajuda”.",
  recordedLater: "Esta partida entra nas suas estatísticas quando houver conexão com o servidor.",

  against: "{score} contra {name}",
  againstLeaver: "{score} contra {name}, que saiu",
};
