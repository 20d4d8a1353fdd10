/** Turning alerts on, and the notifications themselves. */
export const alerts = {
  heading: "Alerts",
  onDevice: "Alerts on this device",
  onTurn: "Alert me when it is my turn",
  promise: "You hear of your turn, an invitation or a finished challenge, even with the site closed.",
  turningOn: "Turning alerts on…",
  obstacles: {
    unsupported: "This browser cannot get alerts from this site.",
    blocked:
      "Your browser blocks notifications from this site. Allow them in its settings, and then try again.",
    "no-push-service": "Your browser could not set up alerts. It may be offline, or in a private window.",
    unreachable: "The server cannot be reached. Try again.",
  },
  homeScreen: "On an iPhone or iPad, alerts need Color Match on your Home Screen.",
  homeScreenKey: "<keys>Make a passkey or a recovery key</keys>, if you have none.",
  /** Use the names that Safari has in your language. */
  homeScreenAdd: "In Safari, tap Share, and then Add to Home Screen.",
  homeScreenOpen: "Open Color Match from there, sign in, and turn alerts on.",
  remind: "Remind me of the daily board",
  never: "Never",
  remindNote: "It comes only if you have not played by then.",
  turn: "Your turn in {game}",
  playingWith: "You are playing with {names}.",
  rematch: "{name} wants a rematch in {game}",
  challenge: "{name} finished your challenge",
  keepStreak: "Win it to keep your streak of {days, plural, one {# day} other {# days}}.",
  tapToAnswer: "Tap to accept or decline.",
  /** "They" is the one person who finished. */
  tapToSee: "Tap to see how they did.",
  reminder: "Today’s board is waiting",
  tapToPlay: "Tap to play it.",
} as const;
