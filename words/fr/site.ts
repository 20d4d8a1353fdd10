import type { Words } from "../types.ts";

export const site: Words["site"] = {
  menu: "Site",
  entries: { today: "Accueil", play: "Jouer", groups: "Groupes", you: "Toi" },
  settings: "Réglages",
  floodRules: "Règles de l’Inondation",
  duelRules: "Règles de Duel",
  azoolRules: "Règles d’Azool",
  privacy: "Vie privée",
  partFailed: "Cet élément ne s’est pas chargé. Essaie de recharger la page.",
  yourBrowser: "Ton navigateur",
  oldBrowser:
    "Ce navigateur est trop ancien pour Azool, les indices et le jeu hors ligne, qui demandent Chrome 111, Safari 16.4 ou Firefox 121. Les grilles d’Inondation restent jouables avec les boutons de couleur, et les victoires sont enregistrées.",

  about: "Des grilles d’Inondation et le jeu de tuiles Azool. Pas besoin de compte.",
  aboutAzool: "Azool, un jeu de tuiles pour deux à quatre joueurs. Pas besoin de compte.",
  aboutDuel: "Duel, c’est l’Inondation à deux. Pas besoin de compte.",

  colors: {
    black: "Noir",
    red: "Rouge",
    green: "Vert",
    blue: "Bleu",
    yellow: "Jaune",
    cyan: "Cyan",
    orange: "Orange",
    purple: "Violet",
    pink: "Rose",
    white: "Blanc",
  },
  stars: "{stars, plural, one {# étoile} other {# étoiles}} sur 3",
  close: "Fermer",
  keys: "Touches",
  rules: "Règles",
  backToGame: "Retour à la partie",
  playGame: "Jouer à {game}",
  yourName: "Ton nom",
  earlier: { week: "Semaine précédente", month: "Mois précédent" },
  later: { week: "Semaine suivante", month: "Mois suivant" },

  stepper: { previous: "Coup précédent", move: "Coup", next: "Coup suivant" },
  playback: { play: "Lecture", pause: "Pause" },

  invitation: {
    send: "Envoie ce lien à tes amis",
    share: "Partager",
    copy: "Copier",
    copied: "Copié. Colle-le dans un message.",
    selected: "Le lien est sélectionné : tu peux le copier.",
  },

  seat: {
    you: "Toi",
    left: "{you, select, true {tu as abandonné} other {{name} a abandonné}}",
    standIn: "{you, select, true {Ton remplaçant} other {Bot remplaçant {name}}}",
    personOrBot: "{you, select, true {Toi ou un bot} other {{name} ou un bot}}",
    numbered: "{name} (place {seat, number})",
  },

  notFound: "Il n’y a rien ici",
  tooFast: "Un peu trop vite",
  fault: "Il y a eu un problème",
  refused: "Ça n’a pas marché",
  noPage: "Il n’y a pas de page à cette adresse.",
  serverFault: "Le serveur a eu un problème. Tes parties enregistrées sont à l’abri.",
  playLadder: "Gravir l’échelle",
  chooseLevel: "Choisir un niveau",
};
