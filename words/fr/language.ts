import type { Words } from "../types.ts";

export const language: Words["language"] = {
  legend: "Langue",
  unreachable: "Il faut une connexion pour changer de langue. Réessaie quand tu seras en ligne.",
};

export const manifest: Words["manifest"] = {
  description: "Des grilles d’Inondation, Duel et le jeu de tuiles Azool.",
  daily: "Grille du jour",
  freePlay: "Jeu libre",
};
