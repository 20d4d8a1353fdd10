import type { Words } from "../types.ts";

export const azoolRules: Words["azoolRules"] = {
  description: "Comment jouer à Azool, en quatre images.",
  heading: "Comment jouer à Azool",
  intro:
    "Range des tuiles sur tes lignes, puis pose-les sur ton mur, où celles qui se touchent rapportent plus. <lesson>Apprends en jouant</lesson>, ou lis la suite.",
  take: "1. Prends une couleur",
  takeFactory:
    "À ton tour, prends toutes les tuiles d’une couleur dans une fabrique. Les autres glissent au centre.",
  takeCenter:
    "Ou prends toutes les tuiles d’une couleur au centre. La première personne à le faire reçoit aussi le marqueur, orné d’un drapeau : il occupe une case du plancher, mais permet de commencer la manche suivante.",
  takePicture: "Trois tuiles bleues sont prises dans une fabrique, et sa tuile jaune va au centre.",
  yours: "à toi",
  center: "centre",
  place: "2. Pose-les sur une ligne",
  placeLine:
    "Une ligne de motif ne reçoit qu’une couleur, et jamais une couleur déjà posée sur sa rangée du mur.",
  placeFloor:
    "Ce qui ne rentre pas tombe au plancher : ici, une des trois bleues. Tu peux toujours tout y laisser tomber. Au-delà de sept cases, les tuiles vont dans le couvercle.",
  score: "3. Compte les points",
  scoreLines:
    "Quand il n’y a plus de tuiles à prendre, chaque ligne pleine, de haut en bas, envoie une tuile au mur et le reste dans le couvercle. Les lignes incomplètes restent en place.",
  scoreRuns:
    "Une tuile isolée vaut 1 point. Si elle en touche d’autres, elle vaut la longueur de chaque alignement : ici, 3 en largeur et 2 en hauteur. Puis chaque case occupée du plancher coûte ce qu’elle indique, mais un score ne descend pas sous 0.",
  refill:
    "On remplit les fabriques avec les tuiles du sac. Quand il est vide, on y verse celles du couvercle.",
  finish: "4. Termine une rangée",
  finishWhen:
    "La partie s’arrête après la manche où quelqu’un complète une rangée du mur, ou quand plus personne ne peut y arriver.",
  bonuses:
    "Ajoute <b>{row, number}</b> par rangée complète, <b>{column, number}</b> par colonne et <b>{color, number}</b> pour les cinq tuiles d’une couleur. Le meilleur score gagne. En cas d’égalité, qui a le plus de rangées complètes l’emporte ; sinon, la victoire est partagée.",
  keys: {
    move: { keys: "Tab, flèches", action: "Parcourir les tuiles ou les lignes" },
    choose: { keys: "Entrée", action: "Prendre les tuiles, ou les poser" },
    place: { keys: "1 à 5, F", action: "Poser les tuiles prises sur cette ligne, ou au plancher" },
    cancel: { keys: "Échap", action: "Les remettre, ou passer le décompte" },
  },
  credit:
    "Azool suit les règles d’Azul, le jeu de société créé par Michael Kiesling. Il n’en reprend ni les illustrations ni les textes, et n’a aucun lien avec l’auteur ou ses éditeurs.",
};

export const azoolLesson: Words["azoolLesson"] = {
  title: "Apprendre Azool",
  description: "Apprends Azool en jouant une manche guidée.",
  needsScript: "Le guide a besoin de JavaScript, mais pas <rules>les règles</rules>.",
  steps: {
    factory: {
      pick:
        "À ton tour, prends toutes les tuiles d’une couleur dans une fabrique. Prends les 2 bleues de la fabrique\u00a01.",
      place: "Pose-les sur la ligne 2 pour la remplir. Les autres tuiles de la fabrique glissent au centre.",
    },
    floor: {
      pick:
        "Chaque ligne pleine enverra une tuile au mur, pour des points. Prends les 2 rouges de la fabrique\u00a02.",
      place: "Pose-les sur la ligne 1. Ce qui ne rentre pas tombe au plancher et coûte des points.",
    },
    center: {
      pick: "Tu peux aussi prendre une couleur au centre. Prends-y les 3 vertes.",
      place:
        "Remplis la ligne 3. Te servir au centre en premier donne le marqueur : il va au plancher, mais tu ouvres la manche suivante.",
    },
    waiting: {
      pick: "Pas besoin de remplir une ligne d’un coup. Prends les 3 jaunes.",
      place: "Pose-les sur la ligne 4. Elles y attendront une jaune de plus.",
    },
    last: {
      pick: "La manche finit quand il n’y a plus de tuiles. Prends la dernière.",
      place:
        "Une seule couleur par ligne : pose-la sur la 5. Puis regarde ton mur : les tuiles qui se touchent rapportent plus.",
    },
  },
  end:
    "À toi de choisir ! Une rangée pleine au mur finit la partie. Bonus : 2 par rangée, 7 par colonne, 10 par couleur complète.",
  step: "Étape {step, number} sur {steps, number}",
  skip: "Passer le guide",
};
