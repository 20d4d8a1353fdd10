import type { Words } from "../types.ts";

export const games: Words["games"] = {
  title: "Jugar",
  description: "Tableros de Inundación, puzles, Duelo y Azool. No necesitas cuenta.",
  ladder: "Escalera",
  aboutLadder: "Llena el tablero de un solo color. Cada nivel es más grande.",
  allLevels: "Todos los niveles",
  daily: "Tablero diario",
  aboutDaily: "Un tablero al día, el mismo para todos.",
  pastDays: "Días anteriores",
  aboutPuzzles: "Tableros pequeños, sin jugadas de sobra.",
  aboutFreePlay: "Elige el tamaño y los colores. Usa todas las jugadas que quieras.",
  aboutDuel: "Inundación para dos. Captura más casillas que un amigo o un bot.",
  aboutAzool: "Toma azulejos y construye una pared, contra amigos o bots.",
};
