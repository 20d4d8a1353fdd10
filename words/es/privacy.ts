import type { Words } from "../types.ts";

export const privacy: Words["privacy"] = {
  description: "Qué guarda Color Match, por cuánto tiempo y cómo borrarlo.",
  summary: "Sin cuenta, sin anuncios, sin rastreadores y sin cargar nada de otros sitios.",
  onServer: "En el servidor",
  games: "Tus partidas terminadas y el último nombre que diste, con un ID aleatorio, hasta que los borres.",
  practice:
    "Tu grado en la práctica de Azool, lo que intentaste allí y tus errores por resolver, durante el mismo tiempo.",
  tables:
    "El nombre que escribes en una mesa en línea y las jugadas hechas en ella, hasta que la mesa lleve 30 días sin actividad. Cualquiera que tenga su enlace puede verlos. Una partida terminada se queda, con sus nombres, en el historial de cada uno de sus jugadores.",
  groups:
    "El nombre que escribes en un grupo, hasta que salgas o el grupo lleve 60 días sin actividad. Cualquiera que tenga su enlace lo ve, junto con tus resultados en él.",
  devices:
    "Si creas una clave, vinculas un dispositivo o eliges una paleta: el nombre del navegador y del sistema de cada dispositivo, el día en que se añadió y el último en que se jugó en él, y tu paleta.",
  keys:
    "Lo que necesitamos para comprobar tus llaves de acceso y tu clave de recuperación, hasta que <player>las quites</player>. Nadie podría iniciar sesión con eso. Tu cara, tu huella y tu PIN nunca salen de tu dispositivo.",
  alerts:
    "Si activas los avisos: dónde los recibe tu navegador, y la hora y la zona horaria de tu recordatorio, hasta que los desactives o cierres sesión. Pasan, cifrados, por el servicio de notificaciones de tu navegador.",
  address:
    "Tu dirección de red se contabiliza en memoria para limitar las solicitudes. No se guarda ni se registra.",
  inBrowser: "En tu navegador",
  cookies:
    "Una cookie que le dice al servidor cuál es tu historial, y algunas más para tu idioma, tu zona horaria, tus ajustes de juego libre y las partidas jugadas sin JavaScript. Duran hasta 400 días.",
  storage:
    "Las partidas sin terminar y los resultados que aún no se han enviado. Safari puede borrarlos tras una semana sin visitas.",
  deleting: "Cómo borrarlo",
  howToDelete:
    "En la <stats>página de estadísticas</stats> puedes descargar tu historial o borrarlo. Al borrarlo también se anulan tus claves, se cierra la sesión en tus dispositivos, sales de tus mesas y grupos, y se eliminan las partidas de este navegador. Lo que queda son los recuentos anónimos del tablero diario, las partidas en los historiales de otros jugadores y las copias de seguridad que conserve quien administra el sitio.",
};
