import type { Words } from "../types.ts";

export const duel: Words["duel"] = {
  description: "Juega este tablero de Duelo, que es Inundación para dos.",
  tableDescription:
    "Una mesa de Duelo, que es Inundación para dos. Solo necesitas un nombre para sentarte. También puedes mirar.",
  needsScript: "Duelo necesita JavaScript. Este es el tablero.",
  tableNeedsScript: "Para jugar hace falta JavaScript. Recarga la página para ver las nuevas jugadas.",
  intro: "En tu turno, elige un color y crece desde tu esquina. Gana quien tiene más casillas.",

  board:
    "Tablero de 8 por 7. El lado de abajo a la izquierda tiene {bottom, plural, one {# casilla} other {# casillas}}, y el de arriba a la derecha, {top, number}",
  yourCorner: "Tú",
  notes: { toMove: "en turno", helped: "con ayuda" },

  colors: "Colores",
  lockedColor: "{color}, color bloqueado",
  openColor: "{color}, captura {cells, plural, one {# casilla} other {# casillas}}",
  capturedCell: "Fila {row, number}, columna {column, number}: {color}, casilla capturada.",
  lockedCell: "Fila {row, number}, columna {column, number}: {color}, color bloqueado.",
  openCell:
    "Fila {row, number}, columna {column, number}: {color}, captura {cells, plural, one {# casilla} other {# casillas}}.",

  lessons: {
    capture: "Empiezas abajo a la izquierda. Elige el color de una casilla vecina y captúrala.",
    captureFromTop: "Empiezas arriba a la derecha. Elige el color de una casilla vecina y captúrala.",
    locks: "Tu color y el de tu rival siempre están bloqueados. Elige uno de los otros cuatro.",
    blocking: "Toma un color que quiera tu rival y quedará bloqueado en su turno.",
    walls: "Ve al centro. Las casillas que encierres son tuyas, y gana quien tenga más.",
  },
  turn: "{you, select, true {Tu turno.} other {Turno de {name}.}}",
  took:
    "{you, select, true {Capturaste} other {{name} capturó}} {cells, plural, one {# casilla} other {# casillas}} con {color}.",
  tookNothing: "{you, select, true {No capturaste} other {{name} no capturó}} nada con {color}.",
  tookNothingAgain:
    "{you, select, true {No capturaste} other {{name} no capturó}} nada. Otra jugada así y se acaba.",
  lockedAsOwn: "No puedes elegir {color}: ya es tu color.",
  lockedByRival: "No puedes elegir {color}: es el color de tu rival.",

  controls: { undo: "Deshacer", restart: "Reiniciar", share: "Compartir", new: "Nueva" },
  restartQuestion: "¿Empezar este tablero de nuevo?",
  shareText: "Prueba este tablero de Duelo:",
  copied: "Enlace copiado. Abre este tablero desde el principio.",
  shareByHand: "Para compartir este tablero, envía la dirección de esta página.",
  botFailed: "No se pudo cargar el bot. Revisa la conexión e inténtalo de nuevo.",
  retry: "Reintentar",
  unsaved:
    "El almacenamiento de este navegador está lleno o bloqueado, así que la partida se perderá al salir de esta página.",

  result: "Resultado",
  draw: "¡Empate!",
  won: "{you, select, true {¡Ganaste!} other {Gana {name}}}",
  finalScore: "{most, plural, one {# casilla} other {# casillas}} a {least, number}.",
  stalledScore: "{most, number} a {least, number}, tras cuatro jugadas seguidas sin capturas.",
  rematch: "Revancha",
  review: "Análisis",
  claim: "¿Añadirla a tus estadísticas? Dinos quién eras:",
  recorded: "Esta partida está en tus estadísticas.",
  recordedWithHelp: "Esta partida está en tus estadísticas, marcada «con ayuda».",
  recordedLater: "Esta partida entrará en tus estadísticas cuando haya conexión con el servidor.",

  against: "{score} contra {name}",
  againstLeaver: "{score} contra {name}, que se fue",
};
