import type { Words } from "../types.ts";

export const errors: Words["errors"] = {
  general: "Ça n’a pas marché ({code}). Recharge la page, puis réessaie.",
  quoted: "« {text} »",
  server: {
    internal: "Le serveur a eu un problème. Tes parties enregistrées sont à l’abri.",
    storeDown:
      "Les parties enregistrées sont inaccessibles pour l’instant. Les grilles restent jouables. Réessaie dans quelques secondes.",
    busy: "Le serveur est occupé. Réessaie dans quelques secondes.",
    rateLimited:
      "Ton adresse réseau a épuisé sa part du serveur : la limite est de {limit, number} envois ordinaires par minute, et moins pour les requêtes lourdes ou coûteuses. Réessaie dans {seconds, number} s.",
    tooMuchOpen:
      "Trop de requêtes sont en cours depuis ton adresse réseau. Ferme un onglet, ou réessaie dans quelques secondes.",
    tooLarge: "La requête est trop lourde : la limite est de {kilobytes, number} Ko.",
    tooSlow: "La requête n’est pas arrivée en {seconds, number} s.",
    cutShort: "La requête a été interrompue.",
    foreignOrigin: "Une requête venant d’un autre site, {origin}, est refusée.",
    notAPage: "Cette adresse ne s’ouvre pas ainsi. Reviens en arrière et utilise le bouton de la page.",
    notFound: "Il n’y a pas de page à cette adresse.",
    badNext: "Ce lien mène à une adresse qui n’est pas une page de ce site.",
  },
  player: {
    longName:
      "{what, select, title {Ce titre} other {Ce nom}} est trop long : {most, number} caractères au maximum.",
    blankName: "Donne {what, select, title {un titre} other {un nom}} de 1 à {most, number} caractères.",
    signedOut: "Cet appareil vient d’être déconnecté. Recharge la page.",
    keyLength: "Une clé de secours a {length, number} lettres et chiffres. Celle-ci en a {given, number}.",
    wrongKey:
      "Cette clé ne marche pas. Vérifie chaque lettre. Si tu en as créé une plus récente, utilise-la.",
    wrongPasskey: "La réponse de la clé d’accès est incorrecte, ou elle est arrivée trop tard. Réessaie.",
    removedPasskey: "Cette clé d’accès a été retirée, ou son profil supprimé. Essaie un autre moyen.",
    linkGone:
      "Ce lien a déjà servi, ou date de plus de {minutes, number} minutes. Crées-en un nouveau sur ton autre appareil, à ta table ou sur la page Stats.",
    tooManyCodes:
      "Trop de codes incorrects : le lien ne marche plus. Crées-en un nouveau sur ton autre appareil, à ta table ou sur la page Stats.",
    tooManyDevices:
      "Un profil a {most, number} appareils au maximum. Sur ton autre appareil, commence par en déconnecter un.",
    tooManyKeys: "Un profil a {most, number} clés au maximum. Retire d’abord une clé d’accès.",
    stillMerging: "D’anciens historiques sont encore en cours de fusion. Ouvre d’abord la page Stats.",
    noAlerts: "Cet appareil ne reçoit pas d’alertes. Active-les d’abord.",
    badSubscription:
      "Ce site ne peut pas envoyer d’alertes par le service de notifications de ce navigateur.",
  },
  groups: {
    nameTaken: "Quelqu’un ici s’appelle déjà {name}. Essaie un autre nom.",
    groupFull: "Ce groupe est complet. Il peut accueillir {most, number} personnes.",
    notFounder: "Seule la personne qui gère le groupe peut faire ça.",
    noGroup:
      "Ce groupe est introuvable. Le lien est peut-être incomplet, ou le groupe a expiré après {days, number} jours sans partie.",
    groupClosed: "Ce groupe a été fermé.",
    removed:
      "Tu ne fais plus partie de ce groupe : on a retiré ton nom, et son lien a changé. Tes parties sont à l’abri.",
    oldLink: "Le groupe a changé de lien. Demande le nouveau à un membre.",
    tooManyGroups:
      "Tu es dans {most, number} groupes et défis, c’est le maximum. Commence par en quitter un.",
    notMember: "Rejoins d’abord le groupe. Tu pourras ensuite inviter ses membres.",
    nobodyInvited: "Choisis avec qui jouer.",
    strangerInvited: "Tu ne peux inviter que d’autres membres de ce groupe.",
  },
  tables: {
    noTable:
      "Cette table n’existe pas. Vérifie le lien. Une table ferme aussi quand ses joueurs partent, ou après 30 jours d’inactivité.",
    tooManyTables:
      "Tu joues déjà à {most, number} tables, c’est le maximum. Termine une partie ou quitte une table d’abord.",
    tooManyInvitations: "{name} a trop d’invitations en attente. Réessaie plus tard.",
    earlyRematch: "La revanche pourra commencer à la fin de cette partie.",
    tableFull: "Toutes les places de cette table sont prises. Tu peux regarder.",
    seatTaken: "Cette place est prise.",
    alreadySeated: "Tu as déjà une place, et personne ne peut en prendre deux.",
    notOpener: "Seule la personne qui a ouvert la table peut libérer une place.",
    alreadyStarted: "La partie a déjà commencé.",
    notTheirTurn: "Un bot ne peut remplacer qu’une autre personne, et pendant son tour.",
    notAway: "Trop tôt pour un remplaçant : {name} a encore le temps de jouer.",
    notSeated: "Tu n’as pas de place à cette table : tu regardes.",
    notStarted: "La partie commence quand toutes les places sont prises.",
    tableOver: "La partie est terminée.",
    movedOn: "La partie a avancé entre-temps.",
    notYourTurn: "Ce n’est pas ton tour.",
    stoodIn: "Un bot te remplace. Reprends d’abord ta place.",
    tooManyReactions:
      "Tu peux réagir une fois {seconds, plural, one {par seconde} other {toutes les # secondes}}.",
  },
  record: {
    badPage: "{text} n’est pas une position dans l’historique.",
    badMonth: "Un mois s’écrit comme 2026-12, pas {text}.",
    noGame: "Cette partie n’est pas dans ton historique. Une partie ne s’ouvre que pour qui l’a jouée.",
    unfinished: "La partie n’est pas terminée.",
    damagedGame: "Cette partie est incomplète ou abîmée.",
  },
  largeGame: "Elle dépasse {kilobytes, number} Ko.",
  backup: {
    notARecord: "Ce fichier ne vient pas de la page Stats. Cherche un nom comme color-match-2026-12-25.json.",
    recordVersion:
      "Le champ « version » du fichier ne vaut pas {version, number}, la seule version que ce site sait lire.",
    damagedRecord: "Ce fichier est abîmé ou incomplet. Télécharge à nouveau ton historique.",
  },
  files: {
    onLine: "Ligne {line, number} : {cause}",
    notText: "Ce fichier n’est pas du texte. Enregistre-le en texte brut ou en CSV, en UTF-8.",
  },
};
