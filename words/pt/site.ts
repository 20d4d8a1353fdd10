import type { Words } from "../types.ts";

export const site: Words["site"] = {
  menu: "Site",
  entries: { today: "Hoje", play: "Jogar", groups: "Grupos", you: "Você" },
  settings: "Ajustes",
  floodRules: "Regras da Inundação",
  duelRules: "Regras do Duelo",
  azoolRules: "Regras do Azool",
  privacy: "Privacidade",
  partFailed: "Esta parte não carregou. Tente recarregar a página.",
  yourBrowser: "Seu navegador",
  oldBrowser:
    "Este navegador é antigo demais para o Azool, as dicas e o jogo sem internet, que precisam do Chrome 111, Safari 16.4 ou Firefox 121. Ainda dá para jogar Inundação com os botões de cor, e as vitórias são salvas.",

  about: "Enigmas de Inundação e Azool, o jogo de escolher azulejos. Sem cadastro.",
  aboutAzool: "Azool, um jogo de escolher azulejos para duas a quatro pessoas. Sem cadastro.",
  aboutDuel: "Duelo é Inundação para dois. Sem cadastro.",

  colors: {
    black: "Preto",
    red: "Vermelho",
    green: "Verde",
    blue: "Azul",
    yellow: "Amarelo",
    cyan: "Ciano",
    orange: "Laranja",
    purple: "Roxo",
    pink: "Rosa",
    white: "Branco",
  },
  stars: "{stars, number} de 3 estrelas",
  close: "Fechar",
  keys: "Teclas",
  rules: "Regras",
  backToGame: "Voltar ao jogo",
  playGame: "Jogar {game}",
  yourName: "Seu nome",
  earlier: { week: "Semana anterior", month: "Mês anterior" },
  later: { week: "Semana seguinte", month: "Mês seguinte" },

  stepper: { previous: "Jogada anterior", move: "Jogada", next: "Próxima jogada" },
  playback: { play: "Reproduzir", pause: "Pausar" },

  invitation: {
    send: "Envie este link aos seus amigos",
    share: "Compartilhar",
    copy: "Copiar",
    copied: "Copiado. Cole em uma mensagem.",
    selected: "O link está selecionado: é só copiar.",
  },

  seat: {
    you: "Você",
    left: "{you, select, true {você saiu} other {{name} saiu}}",
    standIn: "{you, select, true {Seu substituto} other {Substituto de {name}}}",
    personOrBot: "{you, select, true {Você ou um bot} other {{name} ou um bot}}",
    numbered: "{name} (lugar {seat, number})",
  },

  notFound: "Nada por aqui",
  tooFast: "Um pouco rápido demais",
  fault: "Algo deu errado",
  refused: "Não deu certo",
  noPage: "Não há nenhuma página neste endereço.",
  serverFault: "O servidor teve um problema. Suas partidas salvas estão seguras.",
  playLadder: "Subir a escada",
  chooseLevel: "Escolher um nível",
};
