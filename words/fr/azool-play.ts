import type { Words } from "../types.ts";
import { COLOR, POINTS } from "./azool-phrases.ts";

export const azoolPlay: Words["azoolPlay"] = {
  description: "Joue cette donne d’Azool, un jeu de tuiles.",
  needsScript: "Azool a besoin de JavaScript. Voici la donne de départ.",
  undo: "Annuler",
  redo: "Refaire",
  hint: "Indice",
  retry: "Relancer",
  share: "Partager",
  new: "Nouveau",
  study: "Étudier cette position",
  save: "Enregistrer la feuille de partie",
  assisted: "Avec aide",
  fromReview: "Après analyse",
  notSaved: "Non enregistrée",
  unsaved:
    "Le stockage de ce navigateur est plein ou bloqué : la partie disparaîtra avec cette page. Enregistre la feuille de partie pour la garder.",
  stalled: "Impossible de charger les bots. Vérifie la connexion, puis relance.",
  linkCopied: "Lien copié. Il donne le même sac à tes amis.",
  sendLink: "Pour donner le même sac à tes amis, envoie {url}",
  undone: "Le coup est annulé.",
  redone: "Le coup est rejoué.",
  seeking: "Recherche du meilleur coup…",
  noHint: "Pas d’indice : impossible de charger les bots. Vérifie la connexion.",

  recorded: "Cette partie est dans tes stats.",
  recordedLater: "Cette partie ira dans tes stats dès que le serveur répondra.",
  recordedAssisted: "Cette partie est dans tes stats. Jouée avec aide, elle ne change pas ta cote.",
  recordedLoaded:
    "Cette partie est dans tes stats. Comme elle n’a pas été jouée librement dès le premier coup, elle ne change pas ta cote.",
  notRecorded: "Une partie reprise depuis une analyse ne va pas dans tes stats.",
  claim: "Ajouter cette partie à tes stats ? Dis qui tu étais.",
  nobody: "Personne",
  again: "Rejouer",
  sameBag: "Même sac",
  review: "Analyse",

  record:
    `${POINTS}, contre {rivals}{helped, select, true {. Un bot a joué pour toi} other {}}{loaded, select, true {. Reprise d’une feuille de partie} other {}}`,
  friend: "un proche",
  leaver: "{name} (abandon)",
  helped: "{name} (avec un remplaçant)",
};

export const azoolTable: Words["azoolTable"] = {
  description:
    "Une table d’Azool, le jeu de tuiles. Un nom suffit pour prendre place. Tu peux aussi regarder.",
  needsScript: "Il faut JavaScript pour jouer. Recharge la page pour voir les nouveaux coups.",
  stopped:
    "Partie arrêtée sans résultat : le maximum est de {most, plural, one {# manche} other {# manches}}.",
  ended: "Score {score}, {ago}",
  inPlay: "Manche {round, number}, score {score}",
  lastMove: `{you, select, true {Tu as pris du ${COLOR}} other {{name} a pris du ${COLOR}}}, {ago}`,
  started: "Commencée {ago}",
};
