import type { Words } from "../types.ts";

export const boards: Words["boards"] = {
  level: "Nivel {level, number}",
  puzzle: "Puzle de grado {grade, number}",
  daily: "Tablero del {date}",
  play: "Juego libre {size}",
  custom: "Tablero propio {size}",
  starts: {
    tl: "Arriba a la izquierda",
    tr: "Arriba a la derecha",
    bl: "Abajo a la izquierda",
    br: "Abajo a la derecha",
    c: "Centro",
  },
};
