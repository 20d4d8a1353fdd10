import type { Words } from "../types.ts";

export const errors: Words["errors"] = {
  general: "Não deu para fazer isso ({code}). Recarregue a página e tente de novo.",
  quoted: "“{text}”",
  server: {
    internal: "O servidor teve um problema. Suas partidas salvas estão seguras.",
    storeDown:
      "Não dá para acessar as partidas salvas agora. Os tabuleiros ainda funcionam. Tente de novo em alguns segundos.",
    busy: "O servidor está ocupado. Tente de novo em alguns segundos.",
    rateLimited:
      "Seu endereço de rede já usou sua cota do servidor: o limite é de {limit, number} por minuto para gravações comuns, e menos para pedidos grandes ou pesados. Tente de novo em {seconds, number} s.",
    tooMuchOpen:
      "Há coisas demais em andamento no seu endereço de rede. Feche uma aba ou tente de novo em alguns segundos.",
    tooLarge: "O pedido é grande demais: o limite é de {kilobytes, number} KB.",
    tooSlow: "O pedido não chegou em {seconds, number} s.",
    cutShort: "O pedido chegou incompleto.",
    foreignOrigin: "Um pedido de outro site, {origin}, foi recusado.",
    notAPage: "Este endereço não pode ser aberto assim. Volte e use o botão da página.",
    notFound: "Não há nenhuma página neste endereço.",
    badNext: "Este link leva a um endereço que não é uma página deste site.",
  },
  player: {
    longName:
      "Esse {what, select, title {título} other {nome}} é longo demais: o limite é de {most, number} caracteres.",
    blankName: "Escreva um {what, select, title {título} other {nome}} de 1 a {most, number} caracteres.",
    signedOut: "Este aparelho acabou de ser desconectado. Recarregue a página.",
    keyLength: "Uma chave de recuperação tem {length, number} letras e números. Esta tem {given, number}.",
    wrongKey: "Essa chave não funciona. Confira cada letra. Se você criou uma chave mais nova, use a nova.",
    wrongPasskey: "A resposta da chave de acesso veio errada ou tarde demais. Tente de novo.",
    removedPasskey: "Essa chave de acesso foi removida, ou o perfil dela foi apagado. Tente de outro jeito.",
    linkGone:
      "Este link já foi usado ou tem mais de {minutes, number} minutos. Crie um novo no seu outro aparelho, na sua mesa ou na página Estatísticas.",
    tooManyCodes:
      "Foram códigos errados demais, e o link parou de funcionar. Crie um novo no seu outro aparelho, na sua mesa ou na página Estatísticas.",
    tooManyDevices:
      "Um perfil tem no máximo {most, number} aparelhos. Desconecte alguns antes, no seu outro aparelho.",
    tooManyKeys: "Um perfil tem no máximo {most, number} chaves. Remova uma chave de acesso antes.",
    stillMerging: "Ainda estamos juntando os históricos anteriores. Abra a página Estatísticas antes.",
    noAlerts: "Este aparelho não recebe avisos. Ative-os antes.",
    badSubscription: "Este site não pode enviar avisos pelo serviço de notificações deste navegador.",
  },
  groups: {
    nameTaken: "Alguém aqui já se chama {name}. Tente outro nome.",
    groupFull: "Este grupo está cheio. Nele cabem {most, number} pessoas.",
    notFounder: "Só quem cuida do grupo pode fazer isso.",
    noGroup:
      "Não achamos este grupo. Talvez falte um pedaço do link, ou ele expirou após {days, number} dias sem ninguém jogar.",
    groupClosed: "Este grupo foi encerrado.",
    removed: "Removeram você deste grupo, e ele tem um novo link. Suas partidas estão seguras.",
    oldLink: "O grupo mudou de link. Peça o novo a alguém do grupo.",
    tooManyGroups: "Você está em {most, number} grupos e desafios, que é o máximo. Saia de um antes.",
    notMember: "Entre no grupo primeiro. Aí você pode convidar os membros.",
    nobodyInvited: "Escolha com quem jogar.",
    strangerInvited: "Você só pode convidar outras pessoas deste grupo.",
  },
  tables: {
    noTable:
      "Essa mesa não existe. Confira o link. Uma mesa também fecha quando os jogadores saem, ou após 30 dias parada.",
    tooManyTables:
      "Você está em {most, number} mesas em andamento, que é o máximo. Termine ou deixe uma antes.",
    tooManyInvitations: "{name} tem convites demais para responder. Tente mais tarde.",
    earlyRematch: "A revanche só pode começar quando esta partida acabar.",
    tableFull: "Todos os lugares desta mesa estão ocupados. Você pode assistir.",
    seatTaken: "Esse lugar está ocupado.",
    alreadySeated: "Você já tem um lugar, e é só um por pessoa.",
    notOpener: "Só quem abriu a mesa pode liberar um lugar.",
    alreadyStarted: "A partida já começou.",
    notTheirTurn: "Um bot só pode substituir outra pessoa, e na vez dela.",
    notAway: "Ainda não dá para chamar um substituto: {name} tem tempo para jogar.",
    notSeated: "Você não tem lugar nesta mesa: está assistindo.",
    notStarted: "A partida começa quando todos os lugares estiverem ocupados.",
    tableOver: "A partida acabou.",
    movedOn: "A partida já avançou.",
    notYourTurn: "Não é a sua vez.",
    stoodIn: "Um bot está substituindo você. Retome seu lugar antes.",
    tooManyReactions:
      "Você pode reagir uma vez a cada {seconds, plural, one {# segundo} other {# segundos}}.",
  },
  record: {
    badPage: "{text} não é um ponto do histórico.",
    badMonth: "Um mês se escreve como 2026-12, e não {text}.",
    noGame: "Essa partida não está no seu histórico. Uma partida só abre para quem a jogou.",
    unfinished: "A partida não terminou.",
    damagedGame: "Parte desta partida está faltando ou danificada.",
  },
  largeGame: "Ela tem mais de {kilobytes, number} KB.",
  backup: {
    notARecord:
      "Este arquivo não foi baixado da página Estatísticas. Procure um com nome parecido com color-match-2026-12-25.json.",
    recordVersion: "O campo “version” do arquivo não é {version, number}, a única versão que este site lê.",
    damagedRecord: "Este arquivo está danificado ou incompleto. Baixe seu histórico de novo.",
  },
  files: {
    onLine: "Linha {line, number}: {cause}",
    notText: "Este arquivo não é de texto. Salve como texto simples ou CSV, em UTF-8.",
  },
};
