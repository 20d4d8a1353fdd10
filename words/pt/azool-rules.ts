import type { Words } from "../types.ts";

export const azoolRules: Words["azoolRules"] = {
  description: "Como jogar Azool, em quatro imagens.",
  heading: "Como jogar Azool",
  intro:
    "Junte azulejos nas linhas e leve-os para a parede, onde os que se tocam valem mais. <lesson>Aprenda jogando</lesson> ou continue lendo.",
  take: "1. Pegue uma cor",
  takeFactory: "Na sua vez, pegue todos os azulejos de uma cor em uma fábrica. Os outros vão para o centro.",
  takeCenter:
    "Ou pegue todos os azulejos de uma cor no centro. Quem fizer isso primeiro leva também o marcador, com a bandeira: ele ocupa um espaço do chão, mas a pessoa começa a próxima rodada.",
  takePicture: "Três azulejos azuis são tirados de uma fábrica, e o amarelo vai para o centro.",
  yours: "seus",
  center: "centro",
  place: "2. Coloque em uma linha",
  placeLine: "Cada linha aceita uma cor só, e nunca uma que já esteja na mesma fileira da parede.",
  placeFloor:
    "O que não cabe cai no chão: aqui, um dos três azuis. Você sempre pode deixar todos caírem. Depois dos sete espaços, os azulejos vão para a tampa.",
  score: "3. Conte os pontos da rodada",
  scoreLines:
    "Quando os azulejos acabam, cada linha cheia, de cima para baixo, manda um para a parede e o resto para a tampa. As linhas incompletas ficam.",
  scoreRuns:
    "Um azulejo sozinho vale 1. Se toca em outros, vale o tamanho de cada fila em que entra: aqui, 3 na horizontal e 2 na vertical. Depois, cada espaço ocupado no chão custa o que está escrito nele, mas ninguém fica abaixo de 0.",
  refill: "As fábricas recebem novos azulejos do saco. Quando ele esvazia, recebe os da tampa.",
  finish: "4. Complete uma fileira",
  finishWhen:
    "A partida acaba depois da rodada em que alguém completa uma fileira da parede, ou quando ninguém mais pode completar.",
  bonuses:
    "Ganhe <b>{row, number}</b> por fileira completa, <b>{column, number}</b> por coluna e <b>{color, number}</b> pelos cinco de uma cor. Vence quem tiver mais pontos. No empate, vence quem tiver mais fileiras completas; se ainda empatar, a vitória é dividida.",
  keys: {
    move: {
      keys: "Tab, setas",
      action: "Passar pelos azulejos ou pelas linhas",
    },
    choose: {
      keys: "Enter",
      action: "Pegar ou colocar os azulejos",
    },
    place: {
      keys: "1 a 5, F",
      action: "Colocar os azulejos nessa linha ou no chão",
    },
    cancel: {
      keys: "Escape",
      action: "Devolver os azulejos ou pular a contagem",
    },
  },
  credit:
    "O Azool segue as regras de Azul, o jogo de tabuleiro criado por Michael Kiesling. Não usa a arte nem o texto desse jogo, e não tem ligação com o autor nem com suas editoras.",
};

export const azoolLesson: Words["azoolLesson"] = {
  title: "Aprenda Azool",
  description: "Aprenda Azool jogando uma rodada guiada.",
  needsScript: "O guia precisa de JavaScript. <rules>As regras</rules>, não.",
  steps: {
    factory: {
      pick:
        "Na sua vez, pegue todos os azulejos de uma cor em uma fábrica. Pegue os 2 azuis da fábrica\u00a01.",
      place: "Coloque na linha 2, que fica cheia. Os outros azulejos da fábrica vão para o centro.",
    },
    floor: {
      pick:
        "Cada linha cheia manda um azulejo para a parede e faz pontos. Agora pegue os 2 vermelhos da fábrica\u00a02.",
      place: "Coloque na linha 1. O que não cabe cai no chão e custa pontos.",
    },
    center: {
      pick: "Você também pode pegar uma cor do centro. Pegue os 3 verdes de lá.",
      place:
        "Encha a linha 3. Quem pega primeiro do centro leva o marcador: ele vai para o chão, mas você abre a próxima rodada.",
    },
    waiting: {
      pick: "Não precisa encher a linha de uma vez. Pegue os 3 amarelos.",
      place: "Coloque na linha 4. Eles ficam lá, esperando mais um amarelo.",
    },
    last: {
      pick: "A rodada termina quando os azulejos acabam. Pegue o último.",
      place:
        "Cada linha aceita uma cor só, então ele vai na linha 5. Agora olhe a parede: azulejos que se tocam valem mais.",
    },
  },
  end:
    "Agora é com você. Uma fileira cheia na parede encerra o jogo. Bônus: 2 por fileira, 7 por coluna, 10 por cor completa.",
  step: "Passo {step, number} de {steps, number}",
  skip: "Pular o guia",
};
