import type { Words } from "../types.ts";

export const signIn: Words["signIn"] = {
  playedBefore: "¿Ya has jugado? Inicia sesión",
  title: "Iniciar sesión",
  submit: "Iniciar sesión",
  about: "Recupera tus partidas, grupos y mesas. Se les sumará lo que hayas jugado aquí.",
  aboutSwitching:
    "Aquí ya hay una sesión iniciada. Si eres otra persona, este dispositivo pasará a tu sesión. Las partidas terminadas de quien estaba seguirán a salvo y seguirán siendo suyas.",
  withPasskey: "Entrar con llave de acceso",
  typeKey: "Escribe tu clave de recuperación",
  askDevice: "O usa tu otro dispositivo",
  askDeviceAbout:
    "En ese dispositivo, toca «Tú» y luego «Jugar en otro dispositivo». Escanea su imagen con este o pega aquí su enlace.",
  deviceLink: "Enlace de dispositivo",
  openLink: "Abrir el enlace",
  notALink: "Eso no es un enlace de dispositivo. Copia el enlace entero de tu otro dispositivo.",
  goBack: "Volver",
  justPlay: "Solo jugar",
  signedOut: "Cerraste sesión.",
  noticeLabel: "Sesión cerrada",
  notice:
    "<b>Se cerró la sesión en este dispositivo.</b> Si tu historial no se borró, puedes <again>volver a iniciar sesión</again>.",
  dismiss: "Cerrar",
  pairTitle: "Vincular otro dispositivo",
  pairAbout:
    "Los dispositivos vinculados son un solo jugador, con un solo historial y los mismos asientos en las mesas. A ninguno se le borran partidas. El enlace sirve una vez y dura {minutes, plural, one {# minuto} other {# minutos}}.",
  scan: "1. Escanea esto o abre el enlace",
  qrCode: "Un código QR del enlace de abajo",
  typeCode: "2. Escribe allí este código",
  codeSecret:
    "No se lo des a nadie. Quien tenga el enlace y el código puede ver, cambiar y borrar tu historial.",
  backToStats: "Volver a mis estadísticas",
  pair: "Vincular este dispositivo",
  pairQuestion: "¿Vincular este dispositivo?",
  pairedAlready:
    "Este dispositivo ya tiene ese historial. Para vincular otro, abre en él un enlace de dispositivo.",
  goOn: "Continuar",
  merges:
    "Las partidas de ambos dispositivos formarán un solo historial, que cualquiera de los dos podrá ver, ampliar o borrar. Ambos podrán jugar en tus asientos de las mesas.",
  switches:
    "Aquí tiene la sesión iniciada otro jugador. Este dispositivo pasará a tu sesión. Sus partidas terminadas seguirán a salvo y seguirán siendo suyas.",
  unite: "Ese jugador también soy yo. Quiero unir los dos para siempre.",
  code: "El código que muestra tu otro dispositivo",
  codeLength: "El código tiene seis dígitos.",
  wrongCode: "Ese no es el código. {tries, plural, one {Te queda # intento} other {Te quedan # intentos}}.",
  warning:
    "¿Otra persona te envió este enlace o el código? Entonces no sigas: tendría acceso a tu historial.",
  cancel: "Cancelar",
};
