import type { Words } from "../types.ts";

export const daily: Words["daily"] = {
  todaysBoard: "Grille du jour",
  todaysPuzzle: "Casse-tête du jour",
  puzzleOf: "Le casse-tête du {date}",
  boardOf: "La grille du {date}",
  nextInMinutes: "La suite dans {minutes, number} min, à minuit.",
  nextInHours: "La suite dans {hours, number} h {minutes, number} min, à minuit.",
  finishYesterday: "Termine la partie d’hier : elle comptera pour ta série",
  yesterday: "Hier",
  playToday: "Jouer la grille du jour",
  calendar: "Calendrier",
  backToToday: "Retour à l’accueil",
  newPuzzle: "Un nouveau casse-tête est là",
  newBoard: "Une nouvelle grille est là",

  everyone: "Les résultats de tous",
  firstGame: {
    in:
      "Tu as fini ta première partie en {moves, plural, one {# coup} other {# coups}}. Elle est dans la barre dorée.",
    out:
      "Tu as fini ta première partie en {moves, plural, one {# coup} other {# coups}}. Les parties où l’on a eu de l’aide, annulé un coup ou recommencé ne sont pas comptées.",
    restored:
      "Tu as fini ta première partie en {moves, plural, one {# coup} other {# coups}}. Elle vient d’un fichier, donc elle n’a pas été recomptée.",
  },
  streak: "Série : {days, plural, one {# jour} other {# jours}}",
  fewestPossible: "Minimum possible : {moves, number}",
  fewestFound: "Minimum trouvé : {moves, number}",
  bar: "{players, plural, =0 {Personne n’a} one {# joueur a} other {# joueurs ont}} fini en {moves}",
  onChart: "{players, plural, one {# joueur} other {# joueurs}} sur le graphique pour l’instant.",
  chart: "Nombre de coups de chacun",

  strip:
    "{good, plural, one {# bon coup} other {# bons coups}}, et {lost, plural, one {# qui a} other {# qui ont}} fait perdre du terrain",
  shareFirst: "Partager ta 1re victoire, en {moves, plural, one {# coup} other {# coups}}",
  share: "Partager ton résultat",
  copied: "Résultat copié",
  sharedPuzzle: "Color Match, casse-tête du {date} (palier {grade, number})",
  sharedBoard: "Color Match, grille du {date}",
  scoreWithTarget:
    "{moves, plural, one {# coup} other {# coups}}{assisted, select, true {, avec aide} other {}} (cible {target, number})",
  laterScore:
    "{moves, plural, one {# coup} other {# coups}}{assisted, select, true {, avec aide} other {}}, après plusieurs essais",
  score: "{moves, plural, one {# coup} other {# coups}}{assisted, select, true {, avec aide} other {}}",
  solvedAssisted: "Résolu en {moves, plural, one {# coup} other {# coups}}, avec aide",
  solvedLater: "Résolu en {moves, plural, one {# coup} other {# coups}}, après plusieurs essais",
  solvedFirst: "Résolu en {moves, plural, one {# coup} other {# coups}}, au premier essai 🎯",
  moreSquares: "et {moves, number} de plus",
  sharedStreak: "🔥 Série de {days, plural, one {# jour} other {# jours}}",

  aboutCalendar: "Toutes les grilles du jour, avec ton résultat sur chacune.",
  compare: "Compare-toi à tes amis dans un groupe",
  longest: "record {days, number}",
  calendarRules:
    "Chaque jour affiche ta première victoire. Un jour vert compte pour une série : tu as gagné sa grille sans aide, en commençant au plus tard {hours, plural, one {# heure} other {# heures}} après la fin de ce jour. Une partie jouée hors ligne a {days, plural, one {# jour} other {# jours}} de plus pour nous parvenir. Ouvre un jour pour y jouer ou voir les résultats de tous.",
  dayWon:
    "{date}, {moves, plural, one {# coup} other {# coups}}{assisted, select, true {, avec aide} other {}}{streak, select, true {, dans une série} other {}}",
};
