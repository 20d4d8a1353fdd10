import type { Words } from "../types.ts";
import { COLOR, POINTS } from "./azool-phrases.ts";

export const azoolPlay: Words["azoolPlay"] = {
  description: "Jogue esta partida de Azool, um jogo de escolher azulejos.",
  needsScript: "O Azool precisa de JavaScript. Esta é a distribuição inicial.",
  undo: "Desfazer",
  redo: "Refazer",
  hint: "Dica",
  retry: "Repetir",
  share: "Compartilhar",
  new: "Nova",
  study: "Estudar esta posição",
  save: "Salvar o registro",
  assisted: "Com ajuda",
  fromReview: "Da análise",
  notSaved: "Não salva",
  unsaved:
    "O armazenamento deste navegador está cheio ou bloqueado, então a partida se perde ao sair da página. Salve o registro para guardá-la.",
  stalled: "Os bots não carregaram. Confira a conexão e tente de novo.",
  linkCopied: "Link copiado. Quem abrir joga com o mesmo sorteio.",
  sendLink: "Para alguém jogar com o mesmo sorteio, envie {url}",
  undone: "A jogada foi desfeita.",
  redone: "A jogada foi refeita.",
  seeking: "Procurando a melhor jogada…",
  noHint: "Sem dica: os bots não carregaram. Confira a conexão.",

  recorded: "Esta partida está nas suas estatísticas.",
  recordedLater: "Esta partida entra nas suas estatísticas quando houver conexão com o servidor.",
  recordedAssisted: "Esta partida está nas suas estatísticas. Teve ajuda, então não conta para sua força.",
  recordedLoaded:
    "Esta partida está nas suas estatísticas. Não foi jogada livremente desde o início, então não conta para sua força.",
  notRecorded: "Uma partida continuada de uma análise fica fora das suas estatísticas.",
  claim: "Quer esta partida nas suas estatísticas? Diga quem era você.",
  nobody: "Ninguém",
  again: "Jogar de novo",
  sameBag: "Mesmo sorteio",
  review: "Análise",

  record:
    `${POINTS}, contra {rivals}{helped, select, true {. Um bot substituiu você} other {}}{loaded, select, true {. Continuada de um registro} other {}}`,
  friend: "outra pessoa",
  leaver: "{name} (saiu)",
  helped: "{name} (com substituto)",
};

export const azoolTable: Words["azoolTable"] = {
  description: "Uma mesa de Azool, o jogo de escolher azulejos. Digite seu nome para jogar, ou só assista.",
  needsScript: "Para jogar, é preciso JavaScript. Recarregue a página para ver as novas jogadas.",
  stopped:
    "Encerrada sem resultado: uma partida tem no máximo {most, plural, one {# rodada} other {# rodadas}}.",
  ended: "Placar {score}, {ago}",
  inPlay: "Rodada {round, number}, placar {score}",
  lastMove: `{you, select, true {Você} other {{name}}} pegou ${COLOR}, {ago}`,
  started: "Começou {ago}",
};
