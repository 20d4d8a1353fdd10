import type { Words } from "../types.ts";

export const boards: Words["boards"] = {
  level: "Nível {level, number}",
  puzzle: "Enigma de grau {grade, number}",
  daily: "Tabuleiro do dia {date}",
  play: "Jogo livre {size}",
  custom: "Tabuleiro personalizado {size}",
  starts: {
    tl: "Superior esquerdo",
    tr: "Superior direito",
    bl: "Inferior esquerdo",
    br: "Inferior direito",
    c: "Centro",
  },
};
