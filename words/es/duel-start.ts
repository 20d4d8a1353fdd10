import type { Words } from "../types.ts";

export const duelStart: Words["duelStart"] = {
  description:
    "Inundación para dos, en tableros justos, sin ventaja para nadie. Juega contra un amigo o un bot.",
  tagline: "Inundación para dos, en tableros justos, sin ventaja para nadie.",
  rules: "Cómo jugar",
  playBot: "Juega contra un bot",
  bots: { bot1: "Distraído", bot2: "Glotón", bot3: "Astuto", bot4: "Previsor", bot5: "Perfecto" },
  offline: "Las mesas en línea necesitan conexión.",

  playHere: "Juega en este dispositivo",
  playHereAbout: "Túrnate con alguien que esté a tu lado. Los nombres son opcionales.",
  nameOf: "Nombre del jugador {number, number}",
  start: "Empezar la partida",

  saved: "Continuar",
  match: "{you, select, true {Tú contra {rival}} other {{name} contra {rival}}}",
  discard: "Descartar: {game}",
  discardQuestion: "¿Descartar esta partida sin terminar?",
  score: "Marcador: {score}",
  tableEnded: "Marcador: {score}, {ago}",
  tableInPlay: "Marcador: {score}, última jugada {ago}",
  tableStarted: "Empezó {ago}",
};

export const duelRules: Words["duelRules"] = {
  title: "Cómo jugar Duelo",
  description: "Las reglas de Duelo, que es Inundación para dos.",
  steps: {
    start: {
      title: "Empieza en tu esquina",
      text:
        "Tu casilla es la de abajo a la izquierda, y la de tu rival, la de arriba a la derecha. Se elige un color por turnos.",
    },
    pick: {
      title: "Elige un color",
      text:
        "Tus casillas toman ese color y capturan las casillas libres de ese color que tienen al lado. Siempre hay dos colores bloqueados: el tuyo y el de tu rival. Así que, al elegir un color, también se lo quitas a tu rival por un turno.",
    },
    wall: {
      title: "Encierra el resto",
      text: "Las casillas libres que tu rival ya no puede alcanzar son tuyas al instante.",
    },
    end: {
      title: "Gana quien tiene más casillas",
      text:
        "La partida termina cuando no quedan casillas libres, o tras cuatro jugadas seguidas sin capturas. Está demostrado que cada tablero que repartimos es justo: si nadie se equivoca, acaba en empate.",
    },
  },
  keys: {
    digits: { keys: "1 a 6", action: "Elegir un color, o adivinarlo en un análisis" },
    cursor: { keys: "Flechas, Enter", action: "Explorar el tablero y elegir el color de una casilla" },
    step: { keys: "← y →", action: "Recorrer un análisis paso a paso" },
  },
};
