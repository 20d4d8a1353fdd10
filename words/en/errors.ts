/** Why the site refuses something, by the `reason` in an error's facts. `text` is what was given, in quotes. */
export const errors = {
  /** For a fault that only a program can cause. `code` is an English name for it, such as "bad_json". */
  general: "That could not be done ({code}). Reload the page, and try again.",
  /** What someone typed, inside another message. */
  quoted: '"{text}"',
  /** The server cannot or will not answer. */
  server: {
    internal: "The server hit a fault. Your saved games are safe.",
    storeDown: "Saved games cannot be reached just now. Boards still play. Try again in a few seconds.",
    busy: "The server is busy. Try again in a few seconds.",
    /** A network address. "s" is seconds. */
    rateLimited:
      "Your address has used its share of the server: the limit is {limit, number} a minute for ordinary writes, and less for large or costly requests. Try again in {seconds, number} s.",
    tooMuchOpen: "Too much is under way from your address. Close a tab, or try again in a few seconds.",
    tooLarge: "The request is too large: the limit is {kilobytes, number} KB.",
    tooSlow: "The request did not arrive in {seconds, number} s.",
    cutShort: "The request was cut short.",
    /** An origin is a website. */
    foreignOrigin: "A request from another origin, {origin}, is refused.",
    notAPage: "This address cannot be opened in that way. Go back, and use the button on the page.",
    notFound: "There is no page at this address.",
    badNext: "This link leads on to an address that is not a page of this site.",
  },
  /** Names, signing in and devices. */
  player: {
    /** A group's title or a person's name. `most` is about 20. */
    longName:
      "{what, select, title {That title is too long: the limit is {most, number} characters.} other {That name is too long: the limit is {most, number} characters.}}",
    blankName:
      "{what, select, title {Give a title, of 1 to {most, number} characters.} other {Give a name, of 1 to {most, number} characters.}}",
    signedOut: "This device was just signed out. Reload the page.",
    keyLength: "A recovery key has {length, number} letters and digits. This one has {given, number}.",
    wrongKey: "That key does not work. Check each letter. If you have made a newer key, use that one.",
    wrongPasskey: "The passkey's answer was wrong, or came too late. Try again.",
    removedPasskey: "That passkey was removed, or its player was deleted. Try another way.",
    linkGone:
      "This link was used already, or is more than {minutes, number} minutes old. Make a new one on your other device, at your table or on the Stats page.",
    tooManyCodes:
      "That was one wrong code too many, so the link no longer works. Make a new one on your other device, at your table or on the Stats page.",
    tooManyDevices: "A player has at most {most, number} devices. Sign some out on your other device first.",
    tooManyKeys: "A player has at most {most, number} keys. Remove a passkey first.",
    stillMerging: "Earlier records are still being merged. Open the Stats page first.",
    noAlerts: "This device gets no alerts. Turn them on first.",
    badSubscription: "This site cannot send alerts through this browser's push service.",
  },
  /** Groups and challenges. */
  groups: {
    nameTaken: "Someone here is already called {name}. Try another name.",
    groupFull: "This group is full. It has room for {most, number} people.",
    notFounder: "Only the person who runs the group can do that.",
    noGroup:
      "We can't find this group. Part of the link may be missing, or nobody played for {days, number} days and it expired.",
    groupClosed: "This group has been closed.",
    removed: "You were removed from this group, and it has a new link. Your games are safe.",
    oldLink: "The group has changed its link. Ask a member for the new one.",
    tooManyGroups: "You are in {most, number} groups and challenges, and can't be in more. Leave one first.",
    notMember: "Join the group first. Then you can invite its members.",
    nobodyInvited: "Pick someone to play with.",
    strangerInvited: "You can only invite other people who are in this group.",
  },
  /** Online tables. */
  tables: {
    noTable:
      "There is no such table. Check the link: a table also closes when its players leave, or after 30 idle days.",
    tooManyTables:
      "You sit at {most, number} unfinished tables, which is the limit. Finish or leave one first.",
    tooManyInvitations: "{name} has too many invitations to answer. Try again later.",
    earlyRematch: "A rematch can start when this game is over.",
    tableFull: "Every seat at this table is taken. You can watch.",
    seatTaken: "That seat is taken.",
    alreadySeated: "You already have a seat, and a player takes only one.",
    notOpener: "Only the player who opened the table can free a seat.",
    alreadyStarted: "The game has already started.",
    notTheirTurn: "A bot can only stand in for another person, during their turn.",
    notAway: "A bot cannot stand in yet: {name} still has time to move.",
    notSeated: "You have no seat at this table: you are watching.",
    notStarted: "The game starts when every seat is taken.",
    tableOver: "The game is over.",
    movedOn: "The game has moved on.",
    notYourTurn: "It is not your turn.",
    stoodIn: "A bot is standing in for you. Take your seat back first.",
    tooManyReactions: "You can react once in {seconds, plural, one {# second} other {# seconds}}.",
  },
  /** A player's record, and the games that are restored to it. */
  record: {
    badPage: "{text} is not a place in the history.",
    badMonth: "A month is written like 2026-12, not {text}.",
    noGame: "Your record has no such game. A game opens only for its own player.",
    unfinished: "The game is not finished.",
    damagedGame: "Part of this game is missing or damaged.",
  },
  /** One game of a file that is being restored. */
  largeGame: "It is larger than {kilobytes, number} KB.",
  /** The file that the Stats page downloads. */
  backup: {
    notARecord:
      "This file is not a download from the Stats page. Look for one named like color-match-2026-12-25.json.",
    /** "version" is a field in the file, and stays English. */
    recordVersion: `The file's "version" is not {version, number}, the only one that this site can read.`,
    damagedRecord: "This file is damaged or cut short. Download your record again.",
  },
  /** A file that the player chose. */
  files: {
    /** `cause` is the sentence of another error. */
    onLine: "Line {line, number}: {cause}",
    notText: "This file is not text. Save it as plain text or CSV, in UTF-8.",
  },
} as const;
