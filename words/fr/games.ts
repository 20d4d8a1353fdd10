import type { Words } from "../types.ts";

export const games: Words["games"] = {
  title: "Jouer",
  description: "Grilles d’Inondation, casse-têtes, Duel et Azool. Pas besoin de compte.",
  ladder: "Échelle",
  aboutLadder: "Remplis la grille d’une seule couleur. Elle grandit à chaque niveau.",
  allLevels: "Tous les niveaux",
  daily: "Grille du jour",
  aboutDaily: "Une grille par jour, la même pour tout le monde.",
  pastDays: "Jours passés",
  aboutPuzzles: "De petites grilles, sans un coup de marge.",
  aboutFreePlay: "Choisis la taille et les couleurs. Joue autant de coups que tu veux.",
  aboutDuel: "L’Inondation à deux. Prends plus de cases que tes amis ou qu’un bot.",
  aboutAzool: "Prends des tuiles et bâtis un mur, contre des amis ou des bots.",
};
