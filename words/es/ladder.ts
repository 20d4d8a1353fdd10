import type { Words } from "../types.ts";

export const ladder: Words["ladder"] = {
  title: "La escalera",
  description: "Sube desde un tablero de 4×4 hasta uno de 24×24.",
  tally:
    "{won, number} de {levels, plural, one {# nivel} other {# niveles}} · {stars, number} de {allStars, plural, one {# estrella} other {# estrellas}}",
  wonWithBest: "Superado, <unbroken>récord {moves, number}</unbroken>",
  won: "Superado",
  sizeAndPar: "{size}, límite\u00a0{par, number}",
  upNext: "Siguiente",
  inProgress: "En curso",
  seeFinale: "Ver el gran final",
  keepClimbing: "Seguir subiendo",
  startClimbing: "Empezar a subir",
  sizes:
    "El número de un nivel es su tamaño: el nivel 4 tiene 4 casillas de ancho. Puedes jugarlos en cualquier orden.",
  yourLadder: "Tu escalera",
  yourGrades: "Tus grados",
  levelWon: "Nivel {level, number}, superado",
  stars: "{stars, plural, one {# estrella} other {# estrellas}}",
  starsLeft: "Estrellas por ganar",
  howToGetStars: "Iguala la meta en un tablero nuevo para ganar las tres.",

  complete: "Escalera completada",
  cup: "Una copa hecha de casillas de colores",
  climbed: "¡Subiste toda la escalera!",
  tryAzool: "Probar Azool",
  allLevels: "{levels, plural, one {# nivel} other {Los # niveles}}, de 4×4 a 24×24.",
  starsWon: "<figure>{share}</figure> estrellas",
  movesInAll:
    "{moves, plural, one {<figure>#</figure> jugada en total} other {<figure>#</figure> jugadas en total}}",
  underPar: "<figure>{moves, number}</figure> bajo el límite",

  puzzles: "Puzles",
  aboutPuzzles: "Partidas cortas de Inundación en las que cada jugada cuenta.",
  grade: "Grado {grade, number}",
  sizeAndColors: "{size}, {colors, plural, one {# color} other {# colores}}",
  playGrade: "Jugar grado {grade, number}",
  notOpen: "Bloqueado",
  noSpareMove: "No sobra ninguna jugada, así que piensa antes de elegir.",
  howToRise:
    "Gana tres puzles sin ayuda para desbloquear el siguiente grado. Puedes deshacer todo lo que quieras.",
  wins: "{wins, number} de {needed, plural, one {# victoria} other {# victorias}}",
  winsToGrade:
    "{wins, plural, one {Falta # victoria} other {Faltan # victorias}} para el grado {grade, number}.",
  gradeOpen: "¡Desbloqueaste el grado {grade, number}!",
  topGrade: "Este es el grado más alto.",
  beatTopGrade: "¡Superaste el grado más alto!",
  allGrades: "Todos los grados",
};
