import type { Words } from "../types.ts";

export const privacy: Words["privacy"] = {
  description: "Was Color Match speichert, wie lange, und wie du es löschst.",
  summary: "Kein Konto, keine Werbung, keine Tracker, und nichts wird von anderen Websites geladen.",
  onServer: "Auf dem Server",
  games:
    "Deine beendeten Spiele und der Name, den du zuletzt angegeben hast, unter einer zufälligen ID, bis du sie löschst.",
  practice: "Deine Stufe im Azool-Training, deine Versuche dort und deine Fehler zum Üben, genauso lange.",
  tables:
    "Der Name, den du an einem Online-Tisch eingibst, und die Züge dort, bis am Tisch 30 Tage lang nichts passiert ist. Wer den Link zum Tisch hat, kann sie sehen. Ein beendetes Spiel bleibt samt Namen im Spielstand aller, die mitgespielt haben.",
  groups:
    "Der Name, den du in einer Gruppe eingibst, bis du sie verlässt oder dort 60 Tage lang nichts passiert ist. Wer den Link zur Gruppe hat, sieht den Namen und deine Ergebnisse dort.",
  devices:
    "Wenn du einen Schlüssel erstellst, ein Gerät koppelst oder eine Palette wählst: für jedes Gerät der Name von Browser und System und die Tage, an denen es hinzugefügt und zuletzt zum Spielen benutzt wurde, außerdem deine Palette.",
  keys:
    "Was wir brauchen, um deine Passkeys und deinen Notfallschlüssel zu prüfen, bis du <player>sie entfernst</player>. Anmelden könnte sich damit niemand. Gesicht, Fingerabdruck und PIN verlassen dein Gerät nie.",
  alerts:
    "Wenn du Mitteilungen einschaltest: wo dein Browser sie empfängt sowie Uhrzeit und Zeitzone deiner Erinnerung, bis du sie ausschaltest oder dich abmeldest. Sie laufen verschlüsselt über den Push-Dienst deines Browsers.",
  address:
    "Deine Netzwerkadresse wird im Arbeitsspeicher gezählt, um Anfragen zu begrenzen. Sie wird weder gespeichert noch protokolliert.",
  inBrowser: "In deinem Browser",
  cookies:
    "Ein Cookie, das dem Server sagt, welcher Spielstand deiner ist, und ein paar für deine Sprache, deine Zeitzone, deine Einstellungen fürs freie Spiel und Spiele, die du ohne JavaScript spielst. Sie bleiben bis zu 400 Tage.",
  storage:
    "Angefangene Spiele und noch nicht gesendete Ergebnisse. Safari kann sie nach einer Woche ohne Besuch löschen.",
  deleting: "Daten löschen",
  howToDelete:
    "In der <stats>Statistik</stats> kannst du deinen Spielstand herunterladen oder löschen. Das Löschen macht auch deine Schlüssel ungültig, meldet deine Geräte ab, nimmt dich aus deinen Tischen und Gruppen und entfernt die Spiele aus diesem Browser. Übrig bleiben die namenlosen Zugzahlen des Tagesbretts, die Spiele in den Spielständen anderer und etwaige Sicherungskopien des Betreibers dieser Seite.",
};
