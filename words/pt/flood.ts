import type { Words } from "../types.ts";

export const flood: Words["flood"] = {
  aims: {
    level:
      "Deixe tudo de uma cor só, sem passar do limite de jogadas. Alcance a meta para ganhar três estrelas.",
    puzzle: "Deixe tudo de uma cor só, sem passar do limite de jogadas. Não sobra nenhuma.",
    daily: "Deixe tudo de uma cor só com o mínimo de jogadas.",
    play: "Deixe tudo de uma cor só. Não há limite de jogadas.",
  },
  step: "Degrau {step, number} de {steps, number} da escada",
  watchingNeedsScripts: "Para assistir, é preciso JavaScript. <end>Veja como terminou.</end>",
  importBoard: "Importar um tabuleiro",
  watchInvitation: "{board}: assista a uma partida de {moves, plural, one {# jogada} other {# jogadas}}",
  dare:
    "{board}: você consegue {puzzle, select, true {igualar} other {bater}} a marca de {moves, plural, one {# jogada} other {# jogadas}}{withHelp, select, true { (com ajuda)} other {}}?",
  descriptionWithPar:
    "Inunde o tabuleiro com uma cor só em {moves, plural, one {# jogada} other {# jogadas}}. Sem cadastro.",
  description: "Inunde o tabuleiro com uma cor só. Sem cadastro.",

  counts: {
    level: "Nível",
    grade: "Grau",
    daily: "Do dia",
    board: "Tamanho",
    move: "Jogada",
    par: "Limite",
    target: "Meta",
  },
  ownCell: "Fileira {row, number}, coluna {column, number}: {color}, casa capturada.",
  cell:
    "Fileira {row, number}, coluna {column, number}: {color}, pega {cells, plural, =0 {# casas} one {# casa} other {# casas}}.",
  board:
    "Tabuleiro, {width, number} por {height, number}, {captured, number} de {cells, plural, one {# casa capturada} other {# casas capturadas}}",
  explorable: "{description}. Explore com as setas, e escolha a cor de uma casa com Enter",
  colorButton: "{color}, captura {cells, plural, =0 {# casas} one {# casa} other {# casas}}",
  colors: "Cores",

  captured: "{color} capturou {cells, plural, one {# casa} other {# casas}}.",
  wastedUndo: "{color} não capturou nada. Você pode desfazer.",
  wasted: "{color} não capturou nada.",
  challenge:
    "Desafio: {puzzle, select, true {iguale} other {bata}} a marca de {moves, plural, one {# jogada} other {# jogadas}}{withHelp, select, true { (com ajuda)} other {}}. Deixe tudo de uma cor só.",
  firstGoal:
    "O primeiro nível! Deixe o tabuleiro todo de uma cor só em até {moves, plural, one {# jogada} other {# jogadas}}.",
  goalWithPar:
    "Deixe o tabuleiro todo de uma cor só em até {moves, plural, one {# jogada} other {# jogadas}}.",
  linkedIsHelp: "Posição de um link. Jogar daqui conta como ajuda.",
  linked: "Posição de um link.",
  moveOfPar: "Jogada {move, number} de {par, number}.",
  move: "Jogada {move, number}.",
  outcomes: { won: "Você venceu.", lost: "Você perdeu." },
  goal: "Deixe o tabuleiro todo de uma cor só com o mínimo de jogadas.",
  atStart: "O início.",
  helped: "Você teve ajuda neste tabuleiro, então ele não dá novas estrelas.",
  dealAnother: "Sortear outro",
  useButtons: "Escolha uma cor nos botões abaixo.",
  backToOwn: "Voltar à sua partida",
  startOver: "Começar do início",

  hintWins: "Dica: escolha {color}. Isso completa o tabuleiro.",
  hintClears: "Dica: escolha {color}. Isso pega todas as casas que restam dessa cor.",
  hintMost:
    "Dica: escolha {color}. Pega {cells, plural, one {# casa} other {# casas}}, mais que qualquer outra cor.",
  hintPrepares:
    "Dica: escolha {color}. Depois, {next} pode pegar {cells, plural, one {# casa} other {# casas}}.",
  hintShortest:
    "Dica: escolha {color}. Isso abre um caminho para vencer em {moves, plural, one {# jogada} other {# jogadas}}.",
  deadEnd: "Daqui não dá para vencer dentro do limite.",
  likelyDeadEnd: "Daqui não conhecemos um jeito de vencer dentro do limite.",
  backToMove: "Voltar à jogada {move, number}",
  unwinnable:
    "O computador provou que não dá para vencer este tabuleiro em {moves, plural, one {# jogada} other {# jogadas}}.",
  parLesson: "Olho no limite: complete o tabuleiro em até {moves, plural, one {# jogada} other {# jogadas}}.",
  targetLesson:
    "Meta: termine em {moves, plural, one {# jogada} other {# jogadas}} para ganhar três estrelas.",
  backToStart: "Voltar ao início",
  solverFailed: "A ajuda do computador não carregou. Tente de novo.",

  tools: "Ferramentas",
  undo: "Desfazer",
  redo: "Refazer",
  hint: "Dica",
  assisted: "Com ajuda",
  more: "Mais",
  retry: "Tentar de novo",
  restart: "Reiniciar",
  newBoard: "Novo tabuleiro",
  challengeFriend: "Desafiar alguém",
  solution: "Solução",
  shareBoard: "Compartilhar tabuleiro",
  share: "Compartilhar",
  readAsTable: "Ler como tabela",
  howToPlay: "Como jogar",

  shape: { width: "Largura", height: "Altura", colors: "Cores" },
  ownBoard: "Seu próprio tabuleiro",
  start: "Início",

  needsNetwork:
    "Esta página precisa de internet. Os jogos, não: os resultados são enviados quando ela voltar.",
  youAreOffline: "Você está sem internet",
  freePlay: "Jogo livre",
  offline: "Sem internet",
};
