import type { Words } from "../types.ts";

export const alerts: Words["alerts"] = {
  heading: "Avisos",
  onDevice: "Avisos neste aparelho",
  onTurn: "Avisar quando for minha vez",
  promise:
    "Você fica sabendo da sua vez, de um convite ou de um desafio concluído, mesmo com o site fechado.",
  turningOn: "Ativando os avisos…",
  obstacles: {
    unsupported: "Este navegador não pode receber avisos deste site.",
    blocked:
      "Seu navegador bloqueia as notificações deste site. Libere nas configurações dele e tente de novo.",
    "no-push-service":
      "Seu navegador não conseguiu ativar os avisos. Talvez esteja sem internet ou em uma janela anônima.",
    unreachable: "Sem conexão com o servidor. Tente de novo.",
  },
  homeScreen: "No iPhone ou iPad, os avisos só funcionam com o Color Match na Tela de Início.",
  homeScreenKey: "<keys>Crie uma chave de acesso ou de recuperação</keys>, se ainda não tiver.",
  homeScreenAdd: "No Safari, toque em Compartilhar e depois em Adicionar à Tela de Início.",
  homeScreenOpen: "Abra o Color Match por lá, entre e ative os avisos.",
  remind: "Lembrar do tabuleiro do dia",
  never: "Nunca",
  remindNote: "O lembrete só chega se você ainda não tiver jogado.",
  turn: "Sua vez no {game}",
  playingWith: "Você está jogando com {names}.",
  rematch: "{name} quer revanche no {game}",
  challenge: "{name} terminou seu desafio",
  keepStreak: "Vença para manter sua sequência de {days, plural, one {# dia} other {# dias}}.",
  tapToAnswer: "Toque para aceitar ou recusar.",
  tapToSee: "Toque para ver como foi.",
  reminder: "O tabuleiro de hoje espera por você",
  tapToPlay: "Toque para jogar.",
};
