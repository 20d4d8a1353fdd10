/** Before an online game: opening a table, inviting to one, and waiting at it. `game` is a game's name. */
export const lobby = {
  heading: "Play online",
  tooMany:
    "You sit at {tables, plural, one {# table} other {# tables}}, which is the limit. Finish or leave one to open another.",
  yourTables: "Your tables",
  unreachable: "Your tables cannot be reached just now. Try again in a few seconds.",
  /** When the last move was, in place of such as "3 hours ago". */
  justNow: "just now",
  about: "Open a table and send its link. Friends need only a name.",
  seat: "Seat {number, number}",
  nobody: "Nobody",
  friend: "A friend",
  open: "Open a table",
  pace: "Time for each move",
  /** Each has a third of a phone's width. */
  paces: {
    brisk: "Brisk",
    normal: "Normal",
    relaxed: "Relaxed",
  },
  playEachOther: "Play each other",
  noRivalries: "Invite someone from this group to a game. Your wins will show here.",
  rivalries: "Wins against each other",
  invite: "Invite to a game",
  inviteAbout: "The game starts when everyone has said yes.",
  nobodyElse: "Nobody else is in this group yet.",
  inviteWhom: "Who do you want to play with?",
  inviteTo: "Invite to {game}",
  accept: "Yes, let’s play",
  decline: "No, thanks",
  isOpen: "Your table is open",
  joinGame: "Join a game of {game}",
  isFull: "This table is full",
  declined: "{name} said no this time. Send the link to someone else, or add a bot.",
  /** "It" is the game. */
  startsOnYes: "It starts when everyone has said yes.",
  startsOnSeats: "It starts when {empty, plural, one {# more player sits} other {# more players sit}} down.",
  /** A message to a friend, which the link follows. */
  playWithMe: "Play {game} with me:",
  /** `wait` is such as "5 minutes". */
  footnote:
    "If a turn takes over {wait}, the others can let a bot stand in. New to {game}? <rules>Read the rules</rules>.",
  takeSeat: "Take a seat",
  /** "It" is the link. */
  linkNote: "Anyone who has it can join or watch.",
  scan: "Or let a friend scan this",
  qrCode: "The table’s link, as a QR code",
  leave: "Leave the table",
  seats: "Seats",
  freeQuestion: "Take {name} out of this seat?",
  free: "Free the seat of {name}",
  /** A short button. Only a screen reader says the tagged part. */
  addBot: "Add a bot<unseen> to seat {seat, number}</unseen>",
  botOrder: "From the weakest to the strongest",
} as const;
