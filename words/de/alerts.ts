import type { Words } from "../types.ts";

export const alerts: Words["alerts"] = {
  heading: "Mitteilungen",
  onDevice: "Mitteilungen auf diesem Gerät",
  onTurn: "Sag mir Bescheid, wenn ich dran bin",
  promise:
    "Du erfährst, wenn du dran bist, eingeladen wirst oder jemand deine Challenge gespielt hat – auch bei geschlossener Seite.",
  turningOn: "Mitteilungen werden eingeschaltet\u00a0…",
  obstacles: {
    unsupported: "Dieser Browser kann von dieser Seite keine Mitteilungen empfangen.",
    blocked:
      "Dein Browser blockiert Mitteilungen dieser Seite. Erlaube sie in seinen Einstellungen und versuch es noch mal.",
    "no-push-service":
      "Dein Browser konnte die Mitteilungen nicht einrichten. Vielleicht ist er offline oder im privaten Modus.",
    unreachable: "Der Server ist nicht erreichbar. Versuch es noch mal.",
  },
  homeScreen: "Für Mitteilungen auf iPhone oder iPad muss Color Match auf deinem Home-Bildschirm sein.",
  homeScreenKey: "<keys>Erstelle einen Passkey oder Notfallschlüssel</keys>, falls du noch keinen hast.",
  homeScreenAdd: "Tippe in Safari auf „Teilen“ und dann auf „Zum Home-Bildschirm“.",
  homeScreenOpen: "Öffne Color Match von dort, melde dich an und schalte die Mitteilungen ein.",
  remind: "Erinnere mich ans Tagesbrett",
  never: "Nie",
  remindNote: "Nur, wenn du bis dahin noch nicht gespielt hast.",
  turn: "{game}: Du bist dran",
  playingWith: "Du spielst mit {names}.",
  rematch: "{game}: {name} will eine Revanche",
  challenge: "{name} hat deine Challenge gespielt",
  keepStreak: "Gewinne es, damit deine Serie von {days, plural, one {# Tag} other {# Tagen}} hält.",
  tapToAnswer: "Tippe, um zu- oder abzusagen.",
  tapToSee: "Tippe und sieh, wie es lief.",
  reminder: "Das Tagesbrett wartet",
  tapToPlay: "Tippe und spiel los.",
};
