import type { Words } from "../types.ts";

export const duelStart: Words["duelStart"] = {
  description: "Inundação para dois, em tabuleiros comprovadamente justos. Jogue com amigos ou bots.",
  tagline: "Inundação para dois, em tabuleiros comprovadamente justos.",
  rules: "Como jogar",
  playBot: "Enfrente um bot",
  bots: { bot1: "Distraído", bot2: "Guloso", bot3: "Esperto", bot4: "Estrategista", bot5: "Perfeito" },
  offline: "As mesas online precisam de conexão.",

  playHere: "Jogue neste aparelho",
  playHereAbout: "Reveze com alguém ao seu lado. Os nomes são opcionais.",
  nameOf: "Nome do jogador {number, number}",
  start: "Começar a partida",

  saved: "Continuar",
  match: "{you, select, true {Você} other {{name}}} contra {rival}",
  discard: "Descartar: {game}",
  discardQuestion: "Descartar esta partida em andamento?",
  score: "Placar {score}",
  tableEnded: "Placar {score}, {ago}",
  tableInPlay: "Placar {score}, última jogada {ago}",
  tableStarted: "Começou {ago}",
};

export const duelRules: Words["duelRules"] = {
  title: "Como jogar Duelo",
  description: "As regras do Duelo, a Inundação para dois.",
  steps: {
    start: {
      title: "Comece no seu canto",
      text:
        "Sua casa é a de baixo, à esquerda, e a do rival é a de cima, à direita. Vocês se revezam escolhendo uma cor.",
    },
    pick: {
      title: "Escolha uma cor",
      text:
        "Suas casas ficam dessa cor e capturam as vizinhas livres da mesma cor. Duas cores estão sempre travadas: a sua e a do rival. Assim, a cor que você escolhe fica fora do alcance do rival por uma jogada.",
    },
    wall: {
      title: "Cerque o resto",
      text: "As casas livres que seu rival não pode mais alcançar viram suas na hora.",
    },
    end: {
      title: "Vence quem tem mais casas",
      text:
        "A partida acaba quando não há casas livres, ou após quatro jogadas seguidas sem captura. Todo tabuleiro que sorteamos é comprovadamente justo: se ninguém errar, dá empate.",
    },
  },
  keys: {
    digits: { keys: "1 a 6", action: "Escolher uma cor, ou dar um palpite na análise" },
    cursor: { keys: "Setas, Enter", action: "Explorar o tabuleiro e escolher a cor de uma casa" },
    step: { keys: "← e →", action: "Voltar e avançar na análise" },
  },
};
