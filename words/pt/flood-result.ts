import type { Words } from "../types.ts";

export const floodResult: Words["floodResult"] = {
  levelWon: "Nível {level, number} vencido!",
  moves: "{moves, plural, one {# jogada} other {# jogadas}}.",
  underTarget: "{moves, plural, one {# jogada} other {# jogadas}}: você superou a meta de {target, number}!",
  onTarget: "{moves, plural, one {# jogada} other {# jogadas}}, bem na meta.",
  overTarget:
    "{moves, plural, one {# jogada} other {# jogadas}}, {over, number} acima da meta de {target, number}.",
  tiedChallenge:
    "Você igualou o desafio de {beat, plural, one {# jogada} other {# jogadas}}{withHelp, select, true { (feito com ajuda)} other {}}.",
  beatChallenge:
    "Você superou o desafio de {beat, plural, one {# jogada} other {# jogadas}}{withHelp, select, true { (feito com ajuda)} other {}}.",
  missedChallenge:
    "Você não alcançou o desafio de {beat, plural, one {# jogada} other {# jogadas}}{withHelp, select, true { (feito com ajuda)} other {}}.",
  starsStand:
    "Teve ajuda, então não há estrelas novas. {stars, plural, one {Sua estrela de antes continua valendo.} other {Suas # estrelas de antes continuam valendo.}}",
  cellsLeft:
    "{cells, plural, one {Faltou # casa} other {Faltaram # casas}} após {moves, plural, one {# jogada} other {# jogadas}}.",
  fewest: "{moves, plural, one {# jogada} other {# jogadas}}, o mínimo possível.",
  whereToSave: "Onde dava para poupar {moves, plural, one {# jogada} other {# jogadas}}?",
  refused: "Não deu para guardar esta partida. {reason}",
  best:
    "Seu recorde {kind, select, level {neste nível} daily {no tabuleiro do dia} other {em tabuleiros assim}} é de {moves, plural, one {# jogada} other {# jogadas}}.",
  bestAndAverage:
    "Seu recorde {kind, select, level {neste nível} daily {no tabuleiro do dia} other {em tabuleiros assim}} é de {moves, plural, one {# jogada} other {# jogadas}}, e sua média é {average, number}.",
  lost: "Acabaram as jogadas",
  ladderComplete: "Escada completa!",
  solved: "Resolvido!",
  won: "Você venceu!",
  noStreak: "Teve ajuda, então não dá estrelas nem conta para a sequência.",
  noGrade: "Teve ajuda, então não conta para o próximo grau.",
  noStars: "Teve ajuda, então não dá estrelas.",
  whereWrong: "Onde foi o erro?",
  lookBack: "Reveja sua partida.",
  unsent:
    "Ainda não foi salvo: sem conexão com o servidor. Pode continuar. O resultado fica guardado aqui e será reenviado.",
  unkept:
    "Não foi salvo: sem conexão com o servidor, e este navegador não consegue guardar o resultado. Deixe a página aberta para tentar de novo.",

  filled: "Completo em {moves, plural, one {# jogada} other {# jogadas}}",
  result: "Resultado",
  unrecorded: "Estas jogadas vieram de um link, então a partida não foi guardada.",
  playBoard: "Jogar este tabuleiro",
  review: "Análise",
  playLevel: "Jogar nível {level, number}",
  nextPuzzle: "Próximo enigma",
};
