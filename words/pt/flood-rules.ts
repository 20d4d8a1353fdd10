import type { Words } from "../types.ts";

export const floodRules: Words["floodRules"] = {
  description: "Inunde o tabuleiro com uma cor só, com o mínimo de jogadas.",
  aim: "Deixe o tabuleiro todo de uma cor só. Toque em uma casa ou em um botão para escolher a cor.",
  steps: {
    start: "Você começa no canto com o anel.",
    yellow: "Escolha Amarelo: as casas amarelas vizinhas viram suas.",
    green: "Escolha Verde, e você cresce de novo.",
    end: "Azul, depois Ciano. Uma cor só: vitória!",
  },
  step: "Passo {step, number}",
  play: "Jogar",
  par: "Limite",
  aboutPar:
    "O limite é o máximo de jogadas que você pode usar. Toda escolha é uma jogada, mesmo que não pegue nada. Todo nível que sorteamos pode ser vencido com duas jogadas de sobra. Em um <puzzles>enigma</puzzles>, não sobra nenhuma.",
  target: "Meta e estrelas",
  aboutTarget:
    "A meta é o número de jogadas de que nosso computador precisa. Alcance a meta para ganhar três estrelas, ou chegue perto para ganhar duas. Qualquer outra vitória dá uma. Depois de uma dica, da solução, da análise ou de um replay, a vitória naquele tabuleiro ainda conta, mas não dá estrelas.",
  colors: "Cores e símbolos",
  aboutColors:
    "Em <settings>Ajustes</settings>, você pode trocar as cores ou mostrar o símbolo de cada cor no tabuleiro.",
  keyNames: {
    digits: "1 a 9, 0",
    undo: "Z ou U",
    arrows: "Setas",
    enter: "Enter",
    step: "← → ou K J",
    ends: "↑ ↓ ou Home End",
  },
  keyUses: {
    pick: "Escolher uma cor, na ordem dos botões",
    explore: "Ir ao tabuleiro com Tab e andar de casa em casa",
    pickCell: "Escolher a cor dessa casa",
    step: "No replay ou na análise, voltar ou avançar uma jogada",
    ends: "Ir para o início ou o fim",
  },
};
