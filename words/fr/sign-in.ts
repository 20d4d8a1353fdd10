import type { Words } from "../types.ts";

export const signIn: Words["signIn"] = {
  playedBefore: "Déjà joué ? Connecte-toi",
  title: "Se connecter",
  submit: "Se connecter",
  about: "Retrouve tes parties, tes groupes et tes tables. Ce que tu as joué ici s’y ajoutera.",
  aboutSwitching:
    "Quelqu’un est déjà connecté ici. Si ce n’est pas toi, cet appareil passera à ton profil. Cette personne garde ses parties terminées, qui restent à l’abri.",
  withPasskey: "Se connecter avec une clé d’accès",
  typeKey: "Tape ta clé de secours",
  askDevice: "Ou passe par ton autre appareil",
  askDeviceAbout:
    "Sur l’autre appareil, touche « Toi », puis « Jouer sur un autre appareil ». Scanne son QR code avec celui-ci, ou colle son lien ici.",
  deviceLink: "Lien d’appareil",
  openLink: "Ouvrir le lien",
  notALink: "Ce n’est pas un lien d’appareil. Copie le lien en entier depuis ton autre appareil.",
  goBack: "Retour",
  justPlay: "Jouer directement",
  signedOut: "Déconnexion réussie.",
  noticeLabel: "Déconnexion",
  notice:
    "<b>Cet appareil a été déconnecté.</b> Sauf si ton historique a été supprimé, tu peux <again>te reconnecter</again>.",
  dismiss: "Fermer",
  pairTitle: "Associer un autre appareil",
  pairAbout:
    "Des appareils associés forment un seul profil, avec le même historique et les mêmes places aux tables. Aucune partie n’est perdue. Le lien marche une seule fois, pendant {minutes, plural, one {# minute} other {# minutes}}.",
  scan: "1. Scanne ceci, ou ouvre le lien",
  qrCode: "Un QR code du lien ci-dessous",
  typeCode: "2. Tape ce code sur l’autre appareil",
  codeSecret:
    "Garde-le pour toi. Avec le lien et le code, n’importe qui peut voir, modifier et supprimer ton historique.",
  backToStats: "Retour à mes stats",
  pair: "Associer cet appareil",
  pairQuestion: "Associer cet appareil ?",
  pairedAlready:
    "Cet appareil a déjà cet historique. Pour en associer un autre, ouvre un lien d’appareil sur celui-là.",
  goOn: "Continuer",
  merges:
    "Les parties des deux appareils formeront un seul historique, que chacun pourra voir, compléter ou supprimer. Chacun pourra jouer à ta place à tes tables.",
  switches:
    "Une autre personne est connectée ici. Cet appareil passera à ton profil. Cette personne garde ses parties terminées, qui restent à l’abri.",
  unite: "C’est moi aussi. Fusionner les deux profils, pour de bon.",
  code: "Le code affiché sur ton autre appareil",
  codeLength: "Le code a six chiffres.",
  wrongCode: "Ce n’est pas le bon code. Il te reste {tries, plural, one {# essai} other {# essais}}.",
  warning:
    "Quelqu’un d’autre t’a envoyé ce lien ou ce code ? Alors arrête : cette personne aurait accès à ton historique.",
  cancel: "Annuler",
};
