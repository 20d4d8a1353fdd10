import type { Words } from "../types.ts";

export const alerts: Words["alerts"] = {
  heading: "Alertes",
  onDevice: "Alertes sur cet appareil",
  onTurn: "Me prévenir quand c’est mon tour",
  promise: "Ton tour, une invitation, un défi terminé : on te prévient, même si le site est fermé.",
  turningOn: "Activation des alertes…",
  obstacles: {
    unsupported: "Ce navigateur ne peut pas recevoir les alertes de ce site.",
    blocked:
      "Ton navigateur bloque les notifications de ce site. Autorise-les dans ses réglages, puis réessaie.",
    "no-push-service":
      "Ton navigateur n’a pas pu activer les alertes. Il est peut-être hors ligne, ou en navigation privée.",
    unreachable: "Le serveur est injoignable. Réessaie.",
  },
  homeScreen: "Sur iPhone ou iPad, Color Match doit être sur ton écran d’accueil pour t’envoyer des alertes.",
  homeScreenKey: "<keys>Crée une clé d’accès ou une clé de secours</keys>, si tu n’en as pas.",
  homeScreenAdd: "Dans Safari, touche « Partager », puis « Sur l’écran d’accueil ».",
  homeScreenOpen: "Ouvre Color Match depuis cet écran, connecte-toi et active les alertes.",
  remind: "Me rappeler la grille du jour",
  never: "Jamais",
  remindNote: "Le rappel n’arrive que si tu n’as pas encore joué.",
  turn: "{game} : à toi de jouer",
  playingWith: "Tu joues avec {names}.",
  rematch: "{name} te propose une revanche à {game}",
  challenge: "{name} a terminé ton défi",
  keepStreak: "Gagne-la pour garder ta série de {days, plural, one {# jour} other {# jours}}.",
  tapToAnswer: "Touche pour accepter ou refuser.",
  tapToSee: "Touche pour voir son résultat.",
  reminder: "La grille du jour t’attend",
  tapToPlay: "Touche pour y jouer.",
};
