import type { Words } from "../types.ts";

export const privacy: Words["privacy"] = {
  description: "O que o Color Match guarda, por quanto tempo e como apagar.",
  summary: "Sem conta, sem anúncios, sem rastreadores e sem nada carregado de outros sites.",
  onServer: "No servidor",
  games:
    "Suas partidas terminadas e o último nome que você informou, sob um ID aleatório, até você apagá-los.",
  practice: "Seu grau no treino de Azool, o que você tentou lá e seus erros a resolver, pelo mesmo tempo.",
  tables:
    "O nome que você digita em uma mesa online e as jogadas feitas nela, até a mesa ficar 30 dias parada. Quem tiver o link pode vê-los. Uma partida terminada fica, com os nomes, no histórico de cada pessoa que a jogou.",
  groups:
    "O nome que você digita em um grupo, até você sair ou o grupo ficar 60 dias parado. Quem tiver o link vê esse nome, com seus resultados no grupo.",
  devices:
    "Se você criar uma chave, conectar um aparelho ou escolher uma paleta: o nome do navegador e do sistema de cada aparelho, os dias em que ele foi adicionado e usado para jogar pela última vez, e sua paleta.",
  keys:
    "O necessário para conferir suas chaves de acesso e sua chave de recuperação, até você <player>removê-las</player>. Ninguém conseguiria entrar com esses dados. Seu rosto, sua digital e seu PIN nunca saem do seu aparelho.",
  alerts:
    "Se você ativar os avisos: onde seu navegador os recebe, e a hora e o fuso horário do seu lembrete, até você desativá-los ou sair do perfil. Eles passam, criptografados, pelo serviço de notificações do seu navegador.",
  address:
    "Seu endereço de rede é contado na memória, para limitar os pedidos. Ele não é salvo nem registrado.",
  inBrowser: "No seu navegador",
  cookies:
    "Um cookie que diz ao servidor qual histórico é o seu, e alguns para seu idioma, seu fuso horário, seus ajustes do jogo livre e as partidas jogadas sem JavaScript. Eles duram até 400 dias.",
  storage:
    "Partidas em andamento e resultados ainda não enviados. O Safari pode apagá-los após uma semana sem visitas.",
  deleting: "Como apagar",
  howToDelete:
    "Na <stats>página Estatísticas</stats>, você pode baixar ou apagar seu histórico. Apagar também cancela suas chaves, desconecta seus aparelhos, tira você das suas mesas e grupos e limpa as partidas deste navegador. Ficam as contagens anônimas do tabuleiro do dia, as partidas nos históricos de outros jogadores e as cópias de segurança que o responsável pelo site mantiver.",
};
