/** Signing in, being signed out, and pairing two devices by a link. */
export const signIn = {
  playedBefore: "Played before? Sign in",
  /** The page's heading. */
  title: "Sign in",
  /** A button. */
  submit: "Sign in",
  about: "Get your games, groups and tables back. What you have played here will be added to them.",
  aboutSwitching:
    "Someone is signed in here already. If you are someone else, this device will switch to you. Their finished games stay safe, and stay theirs.",
  withPasskey: "Sign in with a passkey",
  typeKey: "Type your recovery key",
  askDevice: "Or ask your other device",
  /** It quotes `site.entries.you` and `player.anotherDevice`. */
  askDeviceAbout:
    "On that device, tap “You”, and then “Play on another device”. Scan its picture with this one, or paste its link here.",
  deviceLink: "Device link",
  openLink: "Open the link",
  notALink: "That is not a device link. Copy the whole link from your other device.",
  goBack: "Go back",
  justPlay: "Just play",
  signedOut: "You are signed out.",
  noticeLabel: "Signed out",
  notice:
    "<b>This device was signed out.</b> Unless your record was deleted, you can <again>sign in again</again>.",
  dismiss: "Dismiss",
  pairTitle: "Pair another device",
  pairAbout:
    "Paired devices are one player, with one record and the same seats at tables. Neither loses a game. The link works once, for {minutes, plural, one {# minute} other {# minutes}}.",
  scan: "1. Scan this, or open the link",
  qrCode: "A QR code of the link below",
  typeCode: "2. Type this code there",
  codeSecret:
    "Keep it to yourself. Whoever has both the link and the code can see, change and delete your record.",
  backToStats: "Back to my stats",
  pair: "Pair this device",
  pairQuestion: "Pair this device?",
  pairedAlready: "This device has that record already. To pair another, open a device link on that one.",
  goOn: "Go on",
  merges:
    "The games on both devices will become one record, which either can see, add to or delete. Either can play in your seats at tables.",
  switches:
    "Another player is signed in here. This device will switch to you. Their finished games stay safe, and stay theirs.",
  unite: "That player is me too. Make us one player, for good.",
  code: "The code shown on your other device",
  codeLength: "The code is six digits.",
  wrongCode: "That is not the code. You can try {tries, plural, one {# more time} other {# more times}}.",
  warning: "Did someone else send you this link or the code? Then stop: they would get your record.",
  cancel: "Cancel",
} as const;
