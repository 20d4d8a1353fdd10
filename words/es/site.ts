import type { Words } from "../types.ts";

export const site: Words["site"] = {
  menu: "Sitio",
  entries: { today: "Hoy", play: "Jugar", groups: "Grupos", you: "Tú" },
  settings: "Ajustes",
  floodRules: "Reglas de Inundación",
  duelRules: "Reglas de Duelo",
  azoolRules: "Reglas de Azool",
  privacy: "Privacidad",
  partFailed: "Esta parte no se cargó. Prueba a recargar la página.",
  yourBrowser: "Tu navegador",
  oldBrowser:
    "Este navegador es demasiado antiguo para Azool, las pistas y el juego sin conexión, que necesitan Chrome 111, Safari 16.4 o Firefox 121. Aún puedes jugar Inundación con los botones de colores, y las victorias se guardan.",

  about: "Puzles de Inundación y Azool, el juego de elegir azulejos. No necesitas cuenta.",
  aboutAzool: "Azool, un juego de elegir azulejos. De dos a cuatro jugadores. No necesitas cuenta.",
  aboutDuel: "Duelo es Inundación para dos. No necesitas cuenta.",

  colors: {
    black: "Negro",
    red: "Rojo",
    green: "Verde",
    blue: "Azul",
    yellow: "Amarillo",
    cyan: "Cian",
    orange: "Naranja",
    purple: "Morado",
    pink: "Rosa",
    white: "Blanco",
  },
  stars: "{stars, number} de 3 estrellas",
  close: "Cerrar",
  keys: "Teclas",
  rules: "Reglas",
  backToGame: "Volver a la partida",
  playGame: "Jugar {game}",
  yourName: "Tu nombre",
  earlier: { week: "Semana anterior", month: "Mes anterior" },
  later: { week: "Semana siguiente", month: "Mes siguiente" },

  stepper: { previous: "Jugada anterior", move: "Jugada", next: "Jugada siguiente" },
  playback: { play: "Reproducir", pause: "Pausar" },

  invitation: {
    send: "Envía este enlace a tus amigos",
    share: "Compartir",
    copy: "Copiar",
    copied: "Copiado. Pégalo en un mensaje.",
    selected: "El enlace está seleccionado: cópialo de ahí.",
  },

  seat: {
    you: "Tú",
    left: "{you, select, true {te fuiste} other {{name} se fue}}",
    standIn: "{you, select, true {Tu suplente} other {Suplente de {name}}}",
    personOrBot: "{you, select, true {Un bot (o tú)} other {{name} o un bot}}",
    numbered: "{name} (asiento {seat, number})",
  },

  notFound: "Aquí no hay nada",
  tooFast: "Un poco más despacio",
  fault: "Algo salió mal",
  refused: "Eso no funcionó",
  noPage: "No hay ninguna página en esta dirección.",
  serverFault: "El servidor tuvo un problema. Tus partidas guardadas están a salvo.",
  playLadder: "Subir la escalera",
  chooseLevel: "Elegir un nivel",
};
