import type { Words } from "../types.ts";

export const errors: Words["errors"] = {
  general: "No se pudo hacer ({code}). Recarga la página e inténtalo de nuevo.",
  quoted: "«{text}»",
  server: {
    internal: "El servidor tuvo un problema. Tus partidas guardadas están a salvo.",
    storeDown:
      "Ahora no hay acceso a las partidas guardadas, pero puedes jugar. Inténtalo de nuevo en unos segundos.",
    busy: "El servidor está ocupado. Inténtalo de nuevo en unos segundos.",
    rateLimited:
      "Tu dirección de red agotó su parte del servidor: el límite es de {limit, number} por minuto para los envíos normales, y menos para las solicitudes grandes o costosas. Inténtalo de nuevo en {seconds, number} s.",
    tooMuchOpen:
      "Hay demasiadas cosas en curso desde tu dirección de red. Cierra una pestaña o inténtalo de nuevo en unos segundos.",
    tooLarge: "La solicitud es demasiado grande: el límite es de {kilobytes, number} KB.",
    tooSlow: "La solicitud no llegó en {seconds, number} s.",
    cutShort: "La solicitud llegó incompleta.",
    foreignOrigin: "Se rechazó una solicitud de otro sitio, {origin}.",
    notAPage: "Esta dirección no se puede abrir así. Vuelve atrás y usa el botón de la página.",
    notFound: "No hay ninguna página en esta dirección.",
    badNext: "Este enlace lleva a una dirección que no es una página de este sitio.",
  },
  player: {
    longName:
      "Ese {what, select, title {título} other {nombre}} es demasiado largo: el límite es de {most, number} caracteres.",
    blankName: "Escribe un {what, select, title {título} other {nombre}} de 1 a {most, number} caracteres.",
    signedOut: "Se acaba de cerrar la sesión en este dispositivo. Recarga la página.",
    keyLength:
      "Una clave de recuperación tiene {length, number} letras y números. Esta tiene {given, number}.",
    wrongKey: "Esa clave no funciona. Revisa cada letra. Si creaste una más reciente, usa esa.",
    wrongPasskey: "La respuesta de la llave de acceso fue incorrecta o llegó tarde. Inténtalo de nuevo.",
    removedPasskey: "Se quitó esa llave de acceso o se borró su jugador. Prueba de otra forma.",
    linkGone:
      "Este enlace ya se usó o tiene más de {minutes, number} minutos. Crea otro en tu otro dispositivo, desde tu mesa o desde la página de estadísticas.",
    tooManyCodes:
      "Fueron demasiados códigos incorrectos y el enlace ya no funciona. Crea otro en tu otro dispositivo, desde tu mesa o desde la página de estadísticas.",
    tooManyDevices:
      "Un jugador puede tener hasta {most, number} dispositivos. Primero cierra la sesión de alguno desde tu otro dispositivo.",
    tooManyKeys: "Un jugador puede tener hasta {most, number} claves. Primero quita una llave de acceso.",
    stillMerging: "Aún se están uniendo historiales anteriores. Primero abre la página de estadísticas.",
    noAlerts: "Este dispositivo no recibe avisos. Actívalos primero.",
    badSubscription: "Este sitio no puede enviar avisos con el servicio de notificaciones de este navegador.",
  },
  groups: {
    nameTaken: "Aquí ya hay alguien que se llama {name}. Prueba con otro nombre.",
    groupFull: "Este grupo está lleno. Caben {most, number} personas.",
    notFounder: "Solo quien dirige el grupo puede hacer eso.",
    noGroup:
      "No encontramos este grupo. Quizá falte parte del enlace, o nadie jugó en {days, number} días y caducó.",
    groupClosed: "Este grupo se cerró.",
    removed: "Te expulsaron de este grupo, que ahora tiene otro enlace. Tus partidas están a salvo.",
    oldLink: "El grupo cambió de enlace. Pídele el nuevo a un miembro.",
    tooManyGroups: "Estás en {most, number} grupos y retos, y no puedes estar en más. Primero sal de uno.",
    notMember: "Primero únete al grupo. Luego podrás invitar a sus miembros.",
    nobodyInvited: "Elige con quién jugar.",
    strangerInvited: "Solo puedes invitar a otras personas de este grupo.",
  },
  tables: {
    noTable:
      "Esa mesa no existe. Revisa el enlace. Una mesa también se cierra cuando se van sus jugadores, o tras 30 días sin actividad.",
    tooManyTables:
      "Estás en {most, number} mesas sin terminar, que es el máximo. Primero termina o deja una.",
    tooManyInvitations: "{name} tiene demasiadas invitaciones sin responder. Inténtalo más tarde.",
    earlyRematch: "La revancha puede empezar cuando termine esta partida.",
    tableFull: "Todos los asientos de esta mesa están ocupados. Puedes mirar.",
    seatTaken: "Ese asiento está ocupado.",
    alreadySeated: "Ya tienes asiento, y cada jugador ocupa solo uno.",
    notOpener: "Solo quien abrió la mesa puede liberar un asiento.",
    alreadyStarted: "La partida ya empezó.",
    notTheirTurn: "Un bot solo puede sustituir a otra persona, y durante su turno.",
    notAway: "Aún no puede entrar un suplente: {name} todavía tiene tiempo para jugar.",
    notSeated: "No tienes asiento en esta mesa: estás mirando.",
    notStarted: "La partida empieza cuando se ocupen todos los asientos.",
    tableOver: "La partida terminó.",
    movedOn: "La partida ya avanzó.",
    notYourTurn: "No es tu turno.",
    stoodIn: "Un bot te está sustituyendo. Primero recupera tu asiento.",
    tooManyReactions:
      "Puedes reaccionar una vez {seconds, plural, one {por segundo} other {cada # segundos}}.",
  },
  record: {
    badPage: "{text} no es un punto del historial.",
    badMonth: "Un mes se escribe como 2026-12, no {text}.",
    noGame: "Esa partida no está en tu historial. Solo quien la jugó puede abrirla.",
    unfinished: "La partida no ha terminado.",
    damagedGame: "Parte de esta partida falta o está dañada.",
  },
  largeGame: "Ocupa más de {kilobytes, number} KB.",
  backup: {
    notARecord:
      "Este archivo no es una descarga de la página de estadísticas. Busca uno con un nombre como color-match-2026-12-25.json.",
    recordVersion:
      "El campo «version» del archivo no es {version, number}, la única versión que este sitio puede leer.",
    damagedRecord: "Este archivo está dañado o incompleto. Descarga tu historial de nuevo.",
  },
  files: {
    onLine: "Línea {line, number}: {cause}",
    notText: "Este archivo no es de texto. Guárdalo como texto sin formato o CSV, en UTF-8.",
  },
};
