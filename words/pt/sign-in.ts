import type { Words } from "../types.ts";

export const signIn: Words["signIn"] = {
  playedBefore: "Já jogou antes? Entre",
  title: "Entrar",
  submit: "Entrar",
  about: "Recupere suas partidas, grupos e mesas. O que você jogou aqui vai se juntar a eles.",
  aboutSwitching:
    "Alguém já entrou aqui. Se você é outra pessoa, este aparelho passa para o seu perfil. As partidas que ela terminou continuam a salvo, e continuam dela.",
  withPasskey: "Entrar com chave de acesso",
  typeKey: "Digite sua chave de recuperação",
  askDevice: "Ou use seu outro aparelho",
  askDeviceAbout:
    "No outro aparelho, toque em “Você” e depois em “Jogar em outro aparelho”. Escaneie o QR code com este, ou cole o link aqui.",
  deviceLink: "Link do aparelho",
  openLink: "Abrir o link",
  notALink: "Esse não é um link de aparelho. Copie o link inteiro do seu outro aparelho.",
  goBack: "Voltar",
  justPlay: "Só jogar",
  signedOut: "Você saiu.",
  noticeLabel: "Aparelho desconectado",
  notice:
    "<b>Este aparelho foi desconectado.</b> Se o seu histórico não foi apagado, você pode <again>entrar de novo</again>.",
  dismiss: "Fechar",
  pairTitle: "Conectar outro aparelho",
  pairAbout:
    "Aparelhos conectados são um perfil só, com o mesmo histórico e os mesmos lugares nas mesas. Nenhum perde partidas. O link funciona uma vez e vale por {minutes, plural, one {# minuto} other {# minutos}}.",
  scan: "1. Escaneie o QR code ou abra o link",
  qrCode: "Um QR code do link abaixo",
  typeCode: "2. Digite este código lá",
  codeSecret: "Não mostre a ninguém. Quem tiver o link e o código pode ver, mudar e apagar seu histórico.",
  backToStats: "Voltar às estatísticas",
  pair: "Conectar este aparelho",
  pairQuestion: "Conectar este aparelho?",
  pairedAlready: "Este aparelho já tem esse histórico. Para conectar outro, abra nele um link de aparelho.",
  goOn: "Continuar",
  merges:
    "As partidas dos dois aparelhos viram um histórico só, que ambos podem ver, aumentar ou apagar. Os dois podem jogar nos seus lugares nas mesas.",
  switches:
    "Outra pessoa já entrou aqui. Este aparelho vai passar para o seu perfil. As partidas que ela terminou continuam a salvo, e continuam dela.",
  unite: "Esse perfil também é meu. Juntar os dois para sempre.",
  code: "O código que aparece no seu outro aparelho",
  codeLength: "O código tem seis dígitos.",
  wrongCode: "Esse não é o código. Você pode tentar mais {tries, plural, one {# vez} other {# vezes}}.",
  warning: "Foi outra pessoa que mandou este link ou o código? Então pare: ela ficaria com seu histórico.",
  cancel: "Cancelar",
};
