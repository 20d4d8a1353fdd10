import type { Words } from "../types.ts";

export const daily: Words["daily"] = {
  todaysBoard: "Tablero de hoy",
  todaysPuzzle: "Puzle de hoy",
  puzzleOf: "El puzle del {date}",
  boardOf: "El tablero del {date}",
  nextInMinutes: "El próximo llega en {minutes, number} min, a medianoche.",
  nextInHours: "El próximo llega en {hours, number} h {minutes, number} min, a medianoche.",
  finishYesterday: "Termina la partida de ayer y contará para tu racha",
  yesterday: "Ayer",
  playToday: "Jugar el tablero de hoy",
  calendar: "Calendario",
  backToToday: "Volver a Hoy",
  newPuzzle: "Ya hay un puzle nuevo",
  newBoard: "Ya hay un tablero nuevo",

  everyone: "Cómo les fue a todos",
  firstGame: {
    in: "Tu primera partida duró {moves, plural, one {# jugada} other {# jugadas}}. Está en la barra dorada.",
    out:
      "Tu primera partida duró {moves, plural, one {# jugada} other {# jugadas}}. No se incluyen las partidas con ayuda, jugadas deshechas o reinicios.",
    restored:
      "Tu primera partida duró {moves, plural, one {# jugada} other {# jugadas}}. Vino de un archivo, así que no se añadió de nuevo.",
  },
  streak: "Racha: {days, plural, one {# día} other {# días}}",
  fewestPossible: "Mínimo posible: {moves, number}",
  fewestFound: "Mínimo encontrado: {moves, number}",
  bar: "{players, plural, one {# jugador necesitó} other {# jugadores necesitaron}} {moves}",
  onChart: "Por ahora hay {players, plural, one {# jugador} other {# jugadores}} en el gráfico.",
  chart: "Las jugadas de todos",

  strip:
    "{good, plural, one {# buena jugada} other {# buenas jugadas}} y {lost, plural, one {# que hizo} other {# que hicieron}} perder terreno",
  shareFirst: "Compartir tu primera victoria, en {moves, number}",
  share: "Compartir resultado",
  copied: "Resultado copiado",
  sharedPuzzle: "Color Match, puzle del {date} (grado {grade, number})",
  sharedBoard: "Color Match, tablero del {date}",
  scoreWithTarget:
    "{moves, plural, one {# jugada} other {# jugadas}}{assisted, select, true {, con ayuda} other {}} (meta: {target, number})",
  laterScore:
    "{moves, plural, one {# jugada} other {# jugadas}}{assisted, select, true {, con ayuda} other {}}, tras más de un intento",
  score: "{moves, plural, one {# jugada} other {# jugadas}}{assisted, select, true {, con ayuda} other {}}",
  solvedAssisted: "Resuelto en {moves, plural, one {# jugada} other {# jugadas}}, con ayuda",
  solvedLater: "Resuelto en {moves, plural, one {# jugada} other {# jugadas}}, tras más de un intento",
  solvedFirst: "Resuelto en {moves, plural, one {# jugada} other {# jugadas}}, al primer intento 🎯",
  moreSquares: "y {moves, number} más",
  sharedStreak: "🔥 Racha de {days, plural, one {# día} other {# días}}",

  aboutCalendar: "Todos los tableros diarios y tu resultado en cada uno.",
  compare: "Compárate con amigos en un grupo",
  longest: "récord: {days, number}",
  calendarRules:
    "Cada día muestra tu primera victoria. Un día verde cuenta para la racha: ganaste su tablero sin ayuda y lo empezaste, como muy tarde, {hours, plural, one {# hora} other {# horas}} después de acabar ese día. Una partida jugada sin conexión tiene {days, plural, one {# día más} other {# días más}} para enviarse. Abre cualquier día para jugarlo o ver cómo les fue a todos.",
  dayWon:
    "{date}, {moves, plural, one {# jugada} other {# jugadas}}{assisted, select, true {, con ayuda} other {}}{streak, select, true {, en racha} other {}}",
};
