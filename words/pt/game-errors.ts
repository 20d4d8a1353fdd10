import type { Words } from "../types.ts";

export const gameErrors: Words["gameErrors"] = {
  links: {
    badSeed: "Uma semente tem de 1 a 64 letras (a-z), algarismos ou hifens, e não pode ser {text}.",
    longNameInLink: "Um nome tem no máximo {most, number} caracteres, e não {given, number}.",
    badMove: "A jogada {move, number} é {text}, mas as cores vão de 0 a {last, number}.",
  },
  boards: {
    badStart: "O início é tl, tr, bl, br, c ou uma casa de 0 a {last, number}, e não {text}.",
    badSize: "Os lados têm de {least, number} a {most, number} casas, e não {size}.",
    badColors: "Um tabuleiro tem de {least, number} a {most, number} cores, e não {colors, number}.",
    startOutside: "O início, na casa {start, number}, fica fora de um tabuleiro {size}.",
    badCell: "A fileira {row, number} tem {text}, mas as cores vão de 0 a {last, number}.",
    cellCount:
      "Um tabuleiro {size} tem {cells, plural, one {# casa} other {# casas}}, e não {given, number}.",
    oneColor: "O tabuleiro já é de uma cor só, então não há o que jogar.",
    badPar: "O limite vai de 1 a {most, number} jogadas, e não pode ser {par, number}.",
  },
  flood: {
    badLevel: "Os níveis vão de {first, number} a {last, number}, e {text} não é um deles.",
    badGrade: "Os graus vão de {first, number} a {last, number}, e {text} não é um deles.",
    badShape:
      "Um tabuleiro é dado por tamanho, cores e início (tl, tr, bl, br ou c), como 22x22-6-bl, e não {text}.",
    badDate: "O dia deve ser uma data real, escrita como 2026-12-25, e não {text}.",
    badPath: "{text} não é o caminho de um tabuleiro, como /level/7/otter.",
    futureDay: "O tabuleiro de {date} ainda não saiu: esse dia não começou em lugar nenhum.",
    notWhole:
      "{name, select, width {A largura} height {A altura} other {A quantidade de cores}} deve ser um número inteiro, e não {text}.",
    badCorner: "O início é tl, tr, bl, br ou c, e não {text}.",
    badChallenge: "A marca a bater vai de 1 a {most, number} jogadas, e não pode ser {text}.",
    tooManyMoves: "Uma partida tem no máximo {most, number} jogadas, e não {given, number}.",
    movesAfterEnd:
      "A partida foi {outcome, select, won {vencida} other {perdida}} na jogada {move, number}, mas há {given, number} jogadas.",
  },
  duel: {
    duelEnded: "A partida terminou na jogada {move, number}.",
    heldColor: "A jogada {move, number} é a cor {color, number}, que está com o lugar {seat, number}.",
    duelSide: "O lugar é 0 ou 1, e não {text}.",
    duelPlayers: "O Duelo é para 2 jogadores, e não {players, number}.",
    duelSeat: "O lugar é human ou de bot1 a bot5, e não {text}.",
  },
  azool: {
    azoolSeat: "O lugar é human, easy, medium, hard ou de bot1 a bot10, e não {text}.",
    playersNotANumber: "O número de jogadores vai de 2 a {most, number}, e não pode ser {text}.",
    azoolPlayers: "O Azool é para {least, number} a {most, number} jogadores, e não {players, number}.",
    noStorage: "Não dá para abrir a partida: o armazenamento deste navegador está cheio ou bloqueado.",
  },
  azoolMoves: {
    wrongPhase:
      "{phase, select, deal {A próxima rodada ainda não foi distribuída.} draft {A rodada não acabou: ainda há azulejos para pegar.} score {A rodada acabou: não há mais azulejos para pegar.} other {A partida acabou.}}",
    tooManyRounds: "Uma partida tem no máximo {most, number} rodadas.",
    noFactory: "Não existe a fábrica {from, number}: elas vão de 0 a {last, number}.",
    noRow: "Não existe a linha {to, number}: elas vão de 0 a 4.",
    notInCenter: "O centro não tem azulejos dessa cor.",
    notInFactory: "A fábrica {from, number} não tem azulejos dessa cor.",
    lineRefuses: "A linha de {size, plural, one {# espaço} other {# espaços}} não aceita essa cor.",
  },
  transcripts: {
    inRound: "Rodada {round, number}: {cause}",
    inMove: "Rodada {round, number}, jogada {move, number}: {cause}",
    missingField: "Falta o campo {field}.",
    badField: "O campo {field} não pode ser {text}.",
    misplaced: "O registro tem {text} onde não devia.",
    absentTwice: "“absences” cita o mesmo lugar duas vezes.",
    transcriptVersion: "Este registro é da versão {version, number}; só dá para ler a {known, number}.",
    damagedLink: "A partida deste link está danificada ou incompleta.",
    noGameInLink: "Este link não tem nenhuma partida.",
    badFirst: "O primeiro lugar a jogar vai de 0 a {last, number}, e não pode ser {first, number}.",
    earlyDeal: "Ela é distribuída quando a rodada {round, number} ainda tem azulejos para pegar.",
    wrongFirst: "Quem começa esta rodada é o lugar {seat, number}, e não o {given, number}.",
    noTileLeft: "Não há mais azulejos para pegar nesta rodada.",
    wrongSeat: "É a vez do lugar {seat, number}, e não do {given, number}.",
    factoryCount:
      "Uma partida para {players, number} tem {factories, number} fábricas, e não {given, number}.",
    dealSize:
      "A fábrica {factory, number} deve receber {size, plural, =0 {# azulejos} one {# azulejo} other {# azulejos}}, e não {given, number}.",
    bagSkipped:
      "A fábrica {factory, number} deve receber os últimos azulejos do saco antes que os da tampa entrem nele.",
    bagShort: "A fábrica {factory, number} recebe mais azulejos de uma cor do que há no saco.",
  },
  transcriptFiles: {
    largeFile: "O arquivo tem mais de {megabytes, number} MB. Uma partida ocupa cerca de 5 KB.",
    badJson: "O registro não é um JSON válido.",
    tooManyErrors: "A leitura parou após {most, number} erros seguidos.",
    noBrace: "Um registro começa abrindo chaves, e não com {text}.",
    longTranscript: "O registro que começa na linha {line, number} tem mais de 4 milhões de caracteres.",
    cutTranscript: "O registro está incompleto: falta fechar as chaves.",
    noTranscript: "O arquivo não tem nenhum registro.",
  },
  practice: {
    longPosition: "Esta posição é longa demais: o limite é de {most, number} caracteres.",
    noPosition: "Este link não tem nenhuma posição.",
    cutPosition: "A posição deste link está incompleta. Copie o link inteiro.",
  },
  formats: {
    rowBadCell:
      "A fileira {row, number}{line, select, none {} other { (linha {line})}} tem {text}, que não é {notation, select, digits {um algarismo de 0 a 9. Uma grade de algarismos tem no máximo {most, number} cores} letters {uma única letra, como as outras casas} names {o nome de uma cor em inglês, como red, green ou blue} other {um quadrado colorido, como as outras casas}}.",
    rowGap:
      "A fileira {row, number}{line, select, none {} other { (linha {line})}} tem uma casa vazia na coluna {column, number}.",
    rowTooWide:
      "A fileira {row, number}{line, select, none {} other { (linha {line})}} tem {cells, plural, one {# casa} other {# casas}}, mas um tabuleiro tem de {least, number} a {most, number} casas de largura.",
    rowUneven:
      "A fileira {row, number}{line, select, none {} other { (linha {line})}} tem {cells, plural, one {# casa} other {# casas}}, mas a fileira {otherRow, number} tem {usual, number}.",
    rowTooMany:
      "A fileira {row, number}{line, select, none {} other { (linha {line})}} está sobrando: um tabuleiro tem no máximo {most, number} fileiras.",
    rowExtraColor:
      "A fileira {row, number}{line, select, none {} other { (linha {line})}} tem {text}, uma cor a mais: um tabuleiro tem no máximo {most, number} cores.",
    twoStarts: "A linha {line, number} tem uma segunda casa entre colchetes. Marque só o início.",
    tooManyCells: "Há {cells, plural, one {# casa} other {# casas}}, mas o limite é {size}.",
    notSquare:
      "Uma linha de {cells, plural, one {# casa} other {# casas}} não forma um tabuleiro quadrado: {small} precisa de {fewer, number}, e {large}, de {more, number}. Para um retângulo, ponha cada fileira em uma linha.",
    tathamSeed:
      "Esta é uma semente aleatória, que só o programa de Tatham transforma em tabuleiro. Abra-a lá, escolha “Game > Specific” (na web, “Link to this puzzle by game ID”) e copie esse ID.",
    badLimit: "O limite de jogadas depois da vírgula é um número inteiro, e não {text}.",
    otherGame: "Este jogo salvo de Tatham não tem um tabuleiro de Flood.",
    badIdField:
      "{field, select, width {A largura} height {A altura} start {O início} other {A quantidade de cores}} de um ID do ColorFill (;ColorFill;W;H;colors;start;cells;step;steps;) é um número inteiro, e não {text}.",
    badIdStart: "No ColorFill, o início vai de -1 a -5 ou é o índice de uma casa, e não {place, number}.",
    badIdCell: "A fileira {row, number} tem {text}, mas as cores deste ID vão de 1 a {last}.",
    roundedCells:
      "Uma planilha arredondou as casas para {text}. Formate a coluna como texto e digite de novo.",
    noCells: "Não há tabuleiro aqui: o texto não tem casas.",
    gaveUp:
      "A leitura parou após {lines, plural, one {# linha} other {# linhas}} sem tabuleiro, a partir da linha {line, number}. {cause}",
    lostEmoji: "Todas as casas são “?”. Se eram emojis, salve o arquivo em UTF-8.",
    badEncoding: "{text} tem um caractere ilegível. Salve o arquivo em UTF-8.",
    notABoard: "{text} não é um tabuleiro: use um ID de jogo, o link de um tabuleiro ou fileiras de casas.",
    wrongSize: "{text} parece um tamanho, mas não bate com as linhas abaixo.",
    longText: "O texto de um tabuleiro tem no máximo {most, number} caracteres.",
    futureBoard: "O tabuleiro desse dia ainda não saiu.",
  },
};
