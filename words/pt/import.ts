import type { Words } from "../types.ts";

export const importing: Words["importing"] = {
  title: "Importar um tabuleiro",
  refusedTitle: "Tabuleiro não importado",
  description: "Jogue um tabuleiro de Inundação de outro jogo, de uma planilha ou de uma conversa.",
  intro: "Traga um tabuleiro de outro jogo, de uma planilha ou de uma conversa, e jogue com dicas e análise.",
  paste: "Cole um tabuleiro",
  chooseFile: "Ou abra um arquivo (texto ou CSV)",
  play: "Jogar este tabuleiro",
  showPreview: "Ver prévia",
  preview: "Prévia",
  empty: "A caixa está vazia. Cole um tabuleiro nela ou escolha um arquivo.",
  inFile: "{file}: {cause}",

  several: "O texto tem mais de um tabuleiro. Escolha um.",
  choose: "Escolha um tabuleiro",
  fromLine: "Linha {line, number}",
  allRows: "Todas as fileiras",
  questions: {
    title: "A linha {line, number}, {text}, é uma fileira do tabuleiro ou só palavras?",
    headings: "A linha {line, number}, {text}, é uma fileira do tabuleiro ou os títulos das colunas?",
    numbers: "A partir da linha {line, number}, a primeira coluna tem casas ou os números das fileiras?",
    size: "A linha {line, number}, {text}, é uma fileira do tabuleiro ou o tamanho dele?",
    "side-by-side": "A partir da linha {line, number}, é um tabuleiro só ou são vários lado a lado?",
  },
  answers: {
    title: { asCells: "Uma fileira", otherwise: "Só palavras" },
    headings: { asCells: "Uma fileira", otherwise: "Títulos" },
    numbers: { asCells: "Casas", otherwise: "Números" },
    size: { asCells: "Uma fileira", otherwise: "O tamanho" },
    "side-by-side": { asCells: "Um só", otherwise: "Um de vários" },
  },

  board: "{size}, {colors, plural, one {# cor} other {# cores}}",
  boardWithPar: "{size}, {colors, plural, one {# cor} other {# cores}}, limite {par, number}",
  picture: "O tabuleiro. Início: {place}",
  cell: "Fileira {row, number}, coluna {column, number}",
  start: "Início",
  aboutStart:
    "O anel marca o início. Para começar em outra casa, toque nela ou coloque-a entre [colchetes] no texto.",

  notes: "Observações",
  leftOutLine: "A linha {line, number} ficou de fora: {text}.",
  leftOutLabel: "O trecho {text}, ao lado das casas da linha {line, number}, ficou de fora.",
  leftOutNumbers: "A primeira coluna, que numera as fileiras, ficou de fora.",
  tookSize:
    "A linha {line, number} foi lida como o tamanho: {height, plural, one {# fileira} other {# fileiras}} de {width, number}.",
  joined: "A linha {line, number} foi unida às fileiras acima dela.",
  hiddenNotes: "Observações não mostradas: {notes, number}.",
  firstBoards: "Só aparecem os primeiros {most, number} tabuleiros.",

  lineLeftOut: "A linha {line} do seu texto ficou de fora.",
  linesLeftOut: "As linhas {lines} do seu texto ficaram de fora.",
  manyLeftOut: "Mais de {most, number} linhas do seu texto ficaram de fora.",

  formats: "O que dá para importar",
  limits:
    "Tabuleiros de {minSide, number} a {maxSide, number} casas de lado, com {minColors, number} a {maxColors, number} cores. A inundação começa em cima, à esquerda, a não ser que um ID diga outra coisa ou uma casa esteja entre colchetes.",
  try: "Testar",
  tryExample: "Testar: {example}",
  examples: {
    digits: {
      name: "Algarismos ou letras",
      note: "Uma fileira por linha, com ou sem espaços, tabulações, vírgulas ou ponto e vírgula.",
    },
    squares: {
      name: "Quadrados coloridos",
      note: "Direto de uma conversa. Um título acima da grade não atrapalha.",
    },
    names: {
      name: "Nomes de cores",
      note: "Só em inglês. Copie as células de uma planilha ou salve como CSV.",
    },
    line: { name: "Uma linha de casas", note: "Um tabuleiro quadrado, fileira após fileira." },
    contests: {
      name: "Competições e bases de dados",
      note:
        "Uma linha com os tamanhos, depois as fileiras ou todas as casas. Se houver vários tabuleiros, você escolhe um.",
    },
    link: {
      name: "Um link do Color Match",
      note: "O link de qualquer tabuleiro, para jogar de novo com outro início.",
    },
    tatham: {
      name: "Flood de Simon Tatham",
      note: "O ID de Game > Specific, ou um link para ele. O limite de jogadas é mantido.",
    },
    colorFill: {
      name: "ColorFill",
      note: "O ID do jogo. O início é mantido, mas as jogadas feitas, não.",
    },
  },
};
