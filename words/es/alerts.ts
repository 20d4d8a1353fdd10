import type { Words } from "../types.ts";

export const alerts: Words["alerts"] = {
  heading: "Avisos",
  onDevice: "Avisos en este dispositivo",
  onTurn: "Avísame cuando me toque",
  promise: "Te avisamos de tu turno, de una invitación o de un reto terminado, incluso con el sitio cerrado.",
  turningOn: "Activando los avisos…",
  obstacles: {
    unsupported: "Este navegador no puede recibir avisos de este sitio.",
    blocked:
      "Tu navegador bloquea las notificaciones de este sitio. Permítelas en sus ajustes e inténtalo de nuevo.",
    "no-push-service":
      "Tu navegador no pudo activar los avisos. Quizá esté sin conexión o en una ventana privada.",
    unreachable: "No hay conexión con el servidor. Inténtalo de nuevo.",
  },
  homeScreen: "En un iPhone o iPad, los avisos necesitan que Color Match esté en tu pantalla de inicio.",
  homeScreenKey: "<keys>Crea una llave de acceso o una clave de recuperación</keys>, si no tienes ninguna.",
  homeScreenAdd: "En Safari, toca «Compartir» y luego «Añadir a pantalla de inicio» (o «Agregar a Inicio»).",
  homeScreenOpen: "Abre Color Match desde ahí, inicia sesión y activa los avisos.",
  remind: "Recuérdame el tablero diario",
  never: "Nunca",
  remindNote: "Solo llega si a esa hora aún no has jugado.",
  turn: "Te toca en {game}",
  playingWith: "Estás jugando con {names}.",
  rematch: "{name} quiere la revancha en {game}",
  challenge: "{name} terminó tu reto",
  keepStreak: "Gánalo para mantener tu racha de {days, plural, one {# día} other {# días}}.",
  tapToAnswer: "Toca para aceptar o rechazar.",
  tapToSee: "Toca para ver cómo le fue.",
  reminder: "El tablero de hoy te espera",
  tapToPlay: "Toca para jugarlo.",
};
