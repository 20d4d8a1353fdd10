import type { Words } from "../types.ts";

export const privacy: Words["privacy"] = {
  description: "Ce que Color Match conserve, pendant combien de temps, et comment le supprimer.",
  summary: "Pas de compte, pas de publicité, pas de traceurs, et rien n’est chargé depuis d’autres sites.",
  onServer: "Sur le serveur",
  games:
    "Tes parties terminées et le dernier nom que tu as donné, sous un identifiant aléatoire, jusqu’à ce que tu les supprimes.",
  practice:
    "Ton palier à l’entraînement d’Azool, ce que tu y as essayé et tes erreurs à corriger, pendant la même durée.",
  tables:
    "Le nom que tu tapes à une table en ligne, et les coups qui y sont joués, jusqu’à ce que la table soit restée inactive 30 jours. Toute personne qui a son lien peut les voir. Une partie terminée reste, avec ses noms, dans l’historique de chacun de ses joueurs.",
  groups:
    "Le nom que tu tapes dans un groupe, jusqu’à ce que tu le quittes ou qu’il soit resté inactif 60 jours. Toute personne qui a son lien voit ce nom, avec tes résultats dans le groupe.",
  devices:
    "Si tu crées une clé, associes un appareil ou choisis une palette : le nom du navigateur et du système de chaque appareil, le jour de son ajout et celui où il a servi à jouer pour la dernière fois, et ta palette.",
  keys:
    "Ce qu’il nous faut pour vérifier tes clés d’accès et ta clé de secours, jusqu’à ce que tu <player>les retires</player>. Personne ne pourrait se connecter avec ces données. Ton visage, ton empreinte et ton code ne quittent jamais ton appareil.",
  alerts:
    "Si tu actives les alertes : l’adresse où ton navigateur les reçoit, ainsi que l’heure et le fuseau horaire de ton rappel, jusqu’à ce que tu les désactives ou te déconnectes. Elles passent, chiffrées, par le service de notifications de ton navigateur.",
  address:
    "Ton adresse réseau fait l’objet d’un comptage en mémoire, pour limiter les requêtes. Elle n’est ni enregistrée ni inscrite dans un journal.",
  inBrowser: "Dans ton navigateur",
  cookies:
    "Un cookie qui indique au serveur quel historique est le tien, et quelques autres pour ta langue, ton fuseau horaire, tes réglages du jeu libre et les parties jouées sans JavaScript. Ils durent jusqu’à 400 jours.",
  storage:
    "Les parties en cours, et les résultats pas encore envoyés. Safari peut les effacer après une semaine sans visite.",
  deleting: "Tout supprimer",
  howToDelete:
    "Sur la <stats>page Stats</stats>, tu peux télécharger ton historique ou le supprimer. La suppression désactive aussi tes clés, déconnecte tes appareils, te retire de tes tables et de tes groupes, et efface les parties de ce navigateur. Il reste les décomptes anonymes de la grille du jour, les parties dans l’historique des autres joueurs, et les éventuelles sauvegardes gardées par le responsable du site.",
};
