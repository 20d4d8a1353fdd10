import type { Words } from "../types.ts";

export const player: Words["player"] = {
  title: "Dein Profil",
  keepTitle: "Sichere dein Profil",
  safe:
    "Deine Spiele, Gruppen und Tische sind sicher. Melde dich auf irgendeinem Gerät an, und alles ist da.",
  unsafe:
    "Erstelle einen Passkey oder Notfallschlüssel, damit du deine Spiele, Gruppen und Tische nie verlierst. Du brauchst weder E-Mail noch Passwort.",
  signedIn: "Du bist angemeldet.",
  passkeyMade: "Dein Passkey ist fertig.",
  deviceRemoved: "Das Gerät ist abgemeldet.",
  keyRemoved: "Der Schlüssel gilt nicht mehr.",
  othersOut: "Deine anderen Geräte sind abgemeldet.",
  outdated: "Die Seite war veraltet, deshalb wurde nichts geändert.",
  passkeys: "Passkeys",
  passkeysAbout:
    "Mit einem Passkey meldest du dich so an, wie du dein Gerät entsperrst: mit Gesicht, Finger oder PIN.",
  recoveryKey: "Notfallschlüssel",
  recoveryAbout:
    "Ein Notfallschlüssel ist ein langer Code zum Aufschreiben. Damit kannst du dich auf jedem Gerät anmelden.",
  makeKey: "Notfallschlüssel erstellen",
  makeNewKey: "Neuen Schlüssel erstellen",
  oldKeyStops: "Erstellst du einen neuen Schlüssel, gilt der alte nicht mehr.",
  devices: "Deine Geräte",
  anotherDevice: "Auf anderem Gerät spielen",
  signOutOthers: "Andere Geräte abmelden",
  othersAbout:
    "Hast du ein Gerät verloren, oder hat jemand deinen Schlüssel gesehen? Dann ersetze auch deine Schlüssel, damit niemand wieder hineinkommt. Deine Passkeys und dein alter Schlüssel gelten dann nicht mehr, und du bekommst einen neuen.",
  othersOnly: "Nur abmelden",
  othersAndKeys: "Abmelden und Schlüssel ersetzen",
  signOut: "Auf diesem Gerät abmelden",
  signOutAbout: "Dieses Gerät vergisst dich und alle Spiele, die du hier nicht beendet hast.",
  backByKey: "Um zurückzukommen, brauchst du deinen Passkey oder Notfallschlüssel.",
  backByDevice: "Um zurückzukommen, brauchst du dein anderes Gerät.",
  signOutConfirm: "Ja, abmelden",
  someoneElse: "Mit anderem Profil anmelden",
  id:
    "Wenn du dem Betreiber dieser Seite wegen deiner Spiele schreibst, gib diese ID an: <shown>{id}</shown>",
  make: "{browser} auf {system}",
  namelessDevice: "Gerät ohne Namen",
  thisDevice: "Dieses Gerät",
  added: "Hinzugefügt am {date}",
  lastPlayed: "Zuletzt gespielt am {date}",
  made: "Erstellt am {date}",
  yourKey: "Dein Notfallschlüssel",
  aPasskey: "Ein Passkey",
  remove: "Entfernen",
  removeDevice: "Das Gerät wird abgemeldet.",
  removeKey: "Du kannst dich damit nicht mehr anmelden.",
  removeConfirm: "Ja, entfernen",
  makePasskey: "Passkey erstellen",
  makeAnotherPasskey: "Weiteren Passkey erstellen",
  hasPasskey: "Dieses Gerät hat deinen Passkey schon.",
  noPasskeyMade: "Es wurde kein Passkey erstellt. Versuch es noch mal oder nimm einen Notfallschlüssel.",
  noPasskeyUsed: "Es wurde kein Passkey benutzt. Versuch es noch mal oder melde dich anders an.",
  noPasskeys: "Passkeys funktionieren hier nicht, ein Notfallschlüssel schon.",
  unreachable: "Wir erreichen den Server nicht. Prüf deine Verbindung und versuch es noch mal.",
  keysReplaced:
    "Deine anderen Geräte sind abgemeldet. Dein alter Schlüssel und deine Passkeys gelten nicht mehr.",
  writeDown:
    "Schreib ihn auf oder speichere ihn an einem sicheren Ort. Später können wir ihn dir nicht mehr zeigen.",
  keyUse:
    "Um deine Spiele auf irgendeinem Gerät zurückzuholen, wähl „Anmelden“ und gib diesen Schlüssel ein. Halte ihn geheim: Wer ihn hat, kann in deinem Namen spielen.",
  keySaved: "Ich habe ihn gesichert",
  gamesWaiting:
    "Ein Spiel, das du hier beendet hast, wurde noch nicht gesendet. Prüf deine Verbindung und versuch es noch mal.",
  copy: "Kopieren",
  copied: "Kopiert",
  save: "Speichern",
  copyByHand: "Tippe auf den Schlüssel, um ihn zu markieren, und kopiere ihn dann.",
  keep: {
    streak: "Sichere deine Serie",
    group: "Sichere deine Gruppe",
    table: "Sichere deinen Platz am Tisch",
  },
  keepAbout: "Mit einem Schlüssel holst du auf einem neuen Handy oder in einem anderen Browser alles zurück.",
  getKey: "Schlüssel zum Aufschreiben",
  notNow: "Jetzt nicht",
  kept: "Dein Passkey ist fertig. Damit kannst du dich auf jedem Gerät anmelden.",
  summaryKept: "Du hast einen Schlüssel und kannst dich auf jedem Gerät anmelden.",
  summaryDevices:
    "Deine Spiele sind auf {devices, plural, one {# Gerät} other {# Geräten}}. Erstelle einen Schlüssel, damit du sie nie verlierst.",
  summaryAlone:
    "Nur dieser Browser weiß, wer du bist. Erstelle einen Schlüssel, damit du deine Spiele nie verlierst.",
  devicesAndKeys: "Deine Geräte und Schlüssel",
};
