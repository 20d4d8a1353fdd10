import type { Words } from "../types.ts";

export const signIn: Words["signIn"] = {
  playedBefore: "Schon mal gespielt? Anmelden",
  title: "Anmelden",
  submit: "Anmelden",
  about: "Hol dir deine Spiele, Gruppen und Tische zurück. Was du hier gespielt hast, kommt dazu.",
  aboutSwitching:
    "Hier ist schon jemand angemeldet. Bist du jemand anderes, wechselt das Gerät zu dir. Die beendeten Spiele der anderen Person bleiben sicher in ihrem Profil.",
  withPasskey: "Mit Passkey anmelden",
  typeKey: "Gib deinen Notfallschlüssel ein",
  askDevice: "Oder nimm dein anderes Gerät",
  askDeviceAbout:
    "Tippe dort auf „Du“ und dann auf „Auf anderem Gerät spielen“. Scanne das Bild mit diesem Gerät oder füg den Link hier ein.",
  deviceLink: "Gerätelink",
  openLink: "Link öffnen",
  notALink: "Das ist kein Gerätelink. Kopiere den ganzen Link von deinem anderen Gerät.",
  goBack: "Zurück",
  justPlay: "Einfach spielen",
  signedOut: "Du bist abgemeldet.",
  noticeLabel: "Abgemeldet",
  notice:
    "<b>Dieses Gerät wurde abgemeldet.</b> Falls dein Spielstand nicht gelöscht wurde, kannst du dich <again>wieder anmelden</again>.",
  dismiss: "Schließen",
  pairTitle: "Weiteres Gerät koppeln",
  pairAbout:
    "Gekoppelte Geräte teilen sich ein Profil, mit einem Spielstand und denselben Plätzen an Tischen. Kein Spiel geht verloren. Der Link gilt {minutes, plural, one {# Minute} other {# Minuten}} lang und nur einmal.",
  scan: "1. Scanne das oder öffne den Link",
  qrCode: "Der Link unten als QR-Code",
  typeCode: "2. Gib dort diesen Code ein",
  codeSecret:
    "Behalte ihn für dich. Wer Link und Code hat, kann deinen Spielstand sehen, ändern und löschen.",
  backToStats: "Zurück zur Statistik",
  pair: "Dieses Gerät koppeln",
  pairQuestion: "Dieses Gerät koppeln?",
  pairedAlready:
    "Dieses Gerät hat den Spielstand schon. Um ein anderes zu koppeln, öffne dort einen Gerätelink.",
  goOn: "Weiter",
  merges:
    "Die Spiele beider Geräte werden zu einem Spielstand, den beide sehen, ergänzen und löschen können. Beide können an Tischen auf deinen Plätzen spielen.",
  switches:
    "Hier ist ein anderes Profil angemeldet. Das Gerät wechselt zu dir. Die beendeten Spiele bleiben sicher im anderen Profil.",
  unite: "Das Profil ist auch meins. Beide für immer zusammenführen.",
  code: "Der Code auf deinem anderen Gerät",
  codeLength: "Der Code hat sechs Ziffern.",
  wrongCode: "Der Code stimmt nicht. Du hast noch {tries, plural, one {# Versuch} other {# Versuche}}.",
  warning:
    "Hat dir jemand anderes diesen Link oder den Code geschickt? Dann hör hier auf: Diese Person bekäme deinen Spielstand.",
  cancel: "Abbrechen",
};
