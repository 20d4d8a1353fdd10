import type { Words } from "../types.ts";

export const floodRules: Words["floodRules"] = {
  description: "Inunda el tablero de un solo color en el menor número de jugadas.",
  aim: "Deja todo el tablero de un solo color. Toca una casilla o un botón para elegir su color.",
  steps: {
    start: "Empiezas en la esquina del anillo.",
    yellow: "Elige Amarillo: se te unen las casillas amarillas vecinas.",
    green: "Elige Verde y vuelves a crecer.",
    end: "Azul y luego Cian. ¡Con un solo color, ganas!",
  },
  step: "Paso {step, number}",
  play: "Jugar",
  par: "Límite",
  aboutPar:
    "El límite es el máximo de jugadas que puedes usar. Cada color que eliges es una jugada, aunque no capture nada. Todos los niveles que repartimos se pueden ganar con dos jugadas de sobra. En un <puzzles>puzle</puzzles> no sobra ninguna.",
  target: "Meta y estrellas",
  aboutTarget:
    "La meta es el número de jugadas que necesita nuestro programa. Iguálala para ganar tres estrellas, o acércate para ganar dos. Cualquier otra victoria da una. Después de ver una pista, la solución, el análisis o una repetición, ganar ese tablero sigue contando, pero no da estrellas.",
  colors: "Colores y símbolos",
  aboutColors:
    "En <settings>Ajustes</settings> puedes cambiar los colores o mostrar el símbolo de cada color en el tablero.",
  keyNames: {
    digits: "1 a 9, 0",
    undo: "Z o U",
    arrows: "Flechas",
    enter: "Enter",
    step: "← → o K J",
    ends: "↑ ↓ o Inicio Fin",
  },
  keyUses: {
    pick: "Elegir un color, en el orden de los botones",
    explore: "Ir de casilla en casilla, tras llegar al tablero con Tab",
    pickCell: "Elegir el color de esa casilla",
    step: "En una repetición o un análisis, retroceder o avanzar una jugada",
    ends: "Ir al principio o al final",
  },
};
