import type { Words } from "../types.ts";
import { COLOR, POINTS } from "./azool-phrases.ts";

export const azoolPlay: Words["azoolPlay"] = {
  description: "Juega este reparto de Azool, un juego de elegir azulejos.",
  needsScript: "Azool necesita JavaScript. Este es el reparto inicial.",
  undo: "Deshacer",
  redo: "Rehacer",
  hint: "Pista",
  retry: "Reintentar",
  share: "Compartir",
  new: "Nueva",
  study: "Estudiar esta posición",
  save: "Guardar el registro",
  assisted: "Con ayuda",
  fromReview: "De un análisis",
  notSaved: "Sin guardar",
  unsaved:
    "El almacenamiento de este navegador está lleno o bloqueado, así que la partida se perderá al salir de esta página. Guarda su registro para conservarla.",
  stalled: "No se pudieron cargar los bots. Revisa la conexión e inténtalo de nuevo.",
  linkCopied: "Enlace copiado. Quien lo abra jugará con la misma bolsa.",
  sendLink: "Para que un amigo juegue con la misma bolsa, envíale {url}",
  undone: "Se deshizo la jugada.",
  redone: "Se rehízo la jugada.",
  seeking: "Buscando la mejor jugada…",
  noHint: "No hay pista: no se pudieron cargar los bots. Revisa la conexión.",

  recorded: "Esta partida está en tus estadísticas.",
  recordedLater: "Esta partida entrará en tus estadísticas cuando haya conexión con el servidor.",
  recordedAssisted: "Esta partida está en tus estadísticas. Fue con ayuda, así que no cuenta para tu fuerza.",
  recordedLoaded:
    "Esta partida está en tus estadísticas. No se jugó libremente desde la primera jugada, así que no cuenta para tu fuerza.",
  notRecorded: "Una partida que sigues desde un análisis no entra en tus estadísticas.",
  claim: "¿Añadir esta partida a tus estadísticas? Dinos quién eras.",
  nobody: "Nadie",
  again: "Otra partida",
  sameBag: "Misma bolsa",
  review: "Análisis",

  record:
    `${POINTS}, contra {rivals}{helped, select, true {. Un bot te sustituyó} other {}}{loaded, select, true {. Continuada desde un registro} other {}}`,
  friend: "un amigo",
  leaver: "{name} (se fue)",
  helped: "{name} (con suplente)",
};

export const azoolTable: Words["azoolTable"] = {
  description:
    "Una mesa de Azool, el juego de elegir azulejos. Solo necesitas un nombre para sentarte. También puedes mirar.",
  needsScript: "Para jugar hace falta JavaScript. Recarga la página para ver las nuevas jugadas.",
  stopped:
    "Detenida sin resultado: una partida tiene como máximo {most, plural, one {# ronda} other {# rondas}}.",
  ended: "Marcador: {score}, {ago}",
  inPlay: "Ronda {round, number}, marcador: {score}",
  lastMove: `{you, select, true {Tomaste ${COLOR}} other {{name} tomó ${COLOR}}}, {ago}`,
  started: "Empezó {ago}",
};
