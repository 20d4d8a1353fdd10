import type { Words } from "../types.ts";

export const floodPanels: Words["floodPanels"] = {
  questions: { hint: "¿Quieres una pista?", solution: "¿Ver la solución?", review: "¿Ver el análisis?" },
  answers: { hint: "Ver una pista", solution: "Ver la solución", review: "Ver el análisis" },
  givesAway: "Revela cómo resolver el tablero.",
  costsStreak: "Con ayuda, ganar este tablero no da estrellas ni suma un día a tu racha.",
  costsGrade: "Con ayuda, ganar este puzle no da estrellas ni cuenta para el siguiente grado.",
  costsStars: "Con ayuda, ganar este tablero no da estrellas.",
  keepPlaying: "Seguir jugando",
  playFirst: "Jugarlo primero",

  replayTitle: "Repetición: {moves, plural, one {# jugada} other {# jugadas}}",
  tableTitle: "El tablero como tabla",
  row: "Fila {row, number}",
  capturedCell: "{color}, capturada",
  cells: "Casillas",
  tableCaption: "El tablero, fila por fila",
  watchingIsHelp: "Ver la repetición cuenta como ayuda.",
  shortest: "{moves, plural, one {# jugada} other {# jugadas}}. No hay camino más corto.",
  shortestFound:
    "{moves, plural, one {# jugada} other {# jugadas}}, el camino más corto que encontró el solucionador.",
  searching: "Buscando…",

  board: "Tablero",
  aboutBoard: "Un enlace a este tablero, desde el principio",
  challenge: "Reto",
  aboutChallenge:
    "Un reto para {puzzle, select, true {igualar} other {bajar de}} {moves, plural, one {# jugada} other {# jugadas}}{withHelp, select, true { (con ayuda)} other {}}, sin mostrar cuáles",
  winFirst: "Gana primero, para tener una marca que batir",
  replay: "Repetición",
  aboutReplay: "Tu partida, jugada a jugada",
  finishFirst: "Termina primero, para mostrar tu partida",
  tatham: "ID de Tatham",
  aboutTathamMirrored: "Para Flood, de Simon Tatham, reflejado para empezar arriba a la izquierda",
  aboutTatham: "Para Flood, de Simon Tatham",
  scoreboard: "Nueva clasificación",
  aboutScoreboard: "Reta a tus amigos y mira cómo les va",
  copied: "Copiado al portapapeles.",
  copyFromHere: "Cópialo de aquí:",
  textToShare: "Texto para compartir",
};
