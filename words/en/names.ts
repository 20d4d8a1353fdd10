/** What games and players are called when nobody has typed a name. Each may stand as the name in a sentence. */
export const names = {
  /** "Azool" is a proper name. */
  games: {
    azool: "Azool",
    duel: "Duel",
  },
  /** A computer player. A higher number is stronger. */
  bot: "Bot {number, number}",
  /** What older games call three of the bots. */
  olderBots: {
    Easy: "Easy bot",
    Medium: "Medium bot",
    Hard: "Hard bot",
  },
  player: "Player {number, number, ::group-off}",
  /** A player who has deleted their record. */
  someone: "Someone",
  emptySeat: "Empty seat",
} as const;
