import type { Words } from "../types.ts";

export const floodResult: Words["floodResult"] = {
  levelWon: "¡Nivel {level, number} superado!",
  moves: "{moves, plural, one {# jugada} other {# jugadas}}.",
  underTarget: "{moves, plural, one {# jugada} other {# jugadas}}: ¡superaste la meta de {target, number}!",
  onTarget: "{moves, plural, one {# jugada} other {# jugadas}}, justo en la meta.",
  overTarget:
    "{moves, plural, one {# jugada} other {# jugadas}}, {over, number} más que la meta de {target, number}.",
  tiedChallenge: "Igualaste el reto de {beat, number}{withHelp, select, true { (hecho con ayuda)} other {}}.",
  beatChallenge: "Superaste el reto de {beat, number}{withHelp, select, true { (hecho con ayuda)} other {}}.",
  missedChallenge:
    "No alcanzaste el reto de {beat, number}{withHelp, select, true { (hecho con ayuda)} other {}}.",
  starsStand:
    "Con ayuda no hay estrellas nuevas. {stars, plural, one {Conservas la que tenías.} other {Conservas las # que tenías.}}",
  cellsLeft:
    "{cells, plural, one {Quedó # casilla} other {Quedaron # casillas}} tras {moves, plural, one {# jugada} other {# jugadas}}.",
  fewest: "{moves, plural, one {# jugada} other {# jugadas}}, el mínimo posible.",
  whereToSave: "¿Dónde podrías haber ahorrado {moves, plural, one {# jugada} other {# jugadas}}?",
  refused: "No se pudo guardar esta partida. {reason}",
  best:
    "Tu récord {kind, select, level {en este nivel} daily {en un tablero diario} other {en un tablero así}} es de {moves, plural, one {# jugada} other {# jugadas}}.",
  bestAndAverage:
    "Tu récord {kind, select, level {en este nivel} daily {en un tablero diario} other {en un tablero así}} es de {moves, plural, one {# jugada} other {# jugadas}}, y tu media, de {average, number}.",
  lost: "No quedan jugadas",
  ladderComplete: "¡Escalera completada!",
  solved: "¡Resuelto!",
  won: "¡Ganaste!",
  noStreak: "Con ayuda no hay estrellas ni día de racha.",
  noGrade: "Con ayuda no cuenta para el siguiente grado.",
  noStars: "Con ayuda no hay estrellas.",
  whereWrong: "¿Qué salió mal?",
  lookBack: "Repasa tu partida.",
  unsent:
    "Aún sin guardar: no hay conexión con el servidor. Sigue jugando. El resultado se queda aquí y se enviará de nuevo.",
  unkept:
    "Sin guardar: no hay conexión con el servidor y este navegador no puede almacenar el resultado. Deja esta página abierta para reintentarlo.",

  filled: "Completado en {moves, plural, one {# jugada} other {# jugadas}}",
  result: "Resultado",
  unrecorded: "Estas jugadas venían de un enlace, así que la partida no se guardó.",
  playBoard: "Jugar este tablero",
  review: "Análisis",
  playLevel: "Jugar nivel {level, number}",
  nextPuzzle: "Otro puzle",
};
