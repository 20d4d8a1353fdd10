import type { Words } from "../types.ts";

export const errors: Words["errors"] = {
  general: "Das hat nicht geklappt ({code}). Lade die Seite neu und versuch es noch mal.",
  quoted: "„{text}“",
  server: {
    internal: "Auf dem Server ist etwas schiefgegangen. Deine gespeicherten Spiele sind sicher.",
    storeDown:
      "Gespeicherte Spiele sind gerade nicht erreichbar. Spielen kannst du trotzdem. Versuch es in ein paar Sekunden noch mal.",
    busy: "Der Server ist ausgelastet. Versuch es in ein paar Sekunden noch mal.",
    rateLimited:
      "Deine Netzwerkadresse hat ihren Anteil am Server verbraucht: Pro Minute sind {limit, number} normale Speichervorgänge erlaubt, bei großen oder aufwendigen Anfragen weniger. Versuch es in {seconds, number} Sek. noch mal.",
    tooMuchOpen:
      "Von deiner Netzwerkadresse läuft zu viel auf einmal. Schließ einen Tab oder versuch es in ein paar Sekunden noch mal.",
    tooLarge: "Die Anfrage ist zu groß: Erlaubt sind {kilobytes, number} KB.",
    tooSlow: "Die Anfrage kam nicht innerhalb von {seconds, number} Sek. an.",
    cutShort: "Die Anfrage wurde abgebrochen.",
    foreignOrigin: "Die Anfrage von einer anderen Website ({origin}) wurde abgelehnt.",
    notAPage: "So lässt sich diese Adresse nicht öffnen. Geh zurück und nimm den Knopf auf der Seite.",
    notFound: "Unter dieser Adresse gibt es keine Seite.",
    badNext: "Dieser Link führt zu einer Adresse, die keine Seite dieser Website ist.",
  },
  player: {
    longName:
      "{what, select, title {Der Titel} other {Der Name}} ist zu lang: Erlaubt sind {most, number} Zeichen.",
    blankName:
      "Gib {what, select, title {einen Titel} other {einen Namen}} mit 1 bis {most, number} Zeichen ein.",
    signedOut: "Dieses Gerät wurde gerade abgemeldet. Lade die Seite neu.",
    keyLength:
      "Ein Notfallschlüssel hat {length, number} Buchstaben und Ziffern. Dieser hat {given, number}.",
    wrongKey:
      "Dieser Schlüssel passt nicht. Prüf jeden Buchstaben. Falls du einen neueren erstellt hast, nimm den.",
    wrongPasskey: "Die Antwort des Passkeys war falsch oder kam zu spät. Versuch es noch mal.",
    removedPasskey:
      "Dieser Passkey wurde entfernt oder sein Profil gelöscht. Versuch es auf einem anderen Weg.",
    linkGone:
      "Dieser Link wurde schon benutzt oder ist älter als {minutes, number} Minuten. Erstelle auf deinem anderen Gerät einen neuen, an deinem Tisch oder in der Statistik.",
    tooManyCodes:
      "Das war ein falscher Code zu viel, der Link gilt nicht mehr. Erstelle auf deinem anderen Gerät einen neuen, an deinem Tisch oder in der Statistik.",
    tooManyDevices:
      "Ein Profil hat höchstens {most, number} Geräte. Melde zuerst auf deinem anderen Gerät ein paar ab.",
    tooManyKeys: "Ein Profil hat höchstens {most, number} Schlüssel. Entferne zuerst einen Passkey.",
    stillMerging: "Frühere Spielstände werden noch zusammengeführt. Öffne zuerst die Statistik.",
    noAlerts: "Dieses Gerät bekommt keine Mitteilungen. Schalte sie zuerst ein.",
    badSubscription: "Über den Push-Dienst dieses Browsers kann diese Seite keine Mitteilungen senden.",
  },
  groups: {
    nameTaken: "Hier heißt schon jemand {name}. Nimm einen anderen Namen.",
    groupFull: "Diese Gruppe ist voll. Sie hat Platz für {most, number} Personen.",
    notFounder: "Das darf nur, wer die Gruppe leitet.",
    noGroup:
      "Wir finden diese Gruppe nicht. Vielleicht fehlt ein Teil des Links, oder sie ist abgelaufen, weil {days, number} Tage lang niemand gespielt hat.",
    groupClosed: "Diese Gruppe wurde geschlossen.",
    removed:
      "Du wurdest aus dieser Gruppe entfernt, und sie hat einen neuen Link. Deine Spiele bleiben erhalten.",
    oldLink: "Die Gruppe hat einen neuen Link. Frag ein Mitglied danach.",
    tooManyGroups: "Du bist in {most, number} Gruppen und Challenges, mehr geht nicht. Verlass zuerst eine.",
    notMember: "Tritt zuerst der Gruppe bei. Dann kannst du ihre Mitglieder einladen.",
    nobodyInvited: "Wähl jemanden zum Mitspielen.",
    strangerInvited: "Du kannst nur andere Mitglieder dieser Gruppe einladen.",
  },
  tables: {
    noTable:
      "Diesen Tisch gibt es nicht. Prüf den Link. Ein Tisch schließt auch, wenn alle gehen oder 30 Tage lang nichts passiert.",
    tooManyTables:
      "Du sitzt an {most, number} offenen Tischen, mehr geht nicht. Spiel zuerst an einem zu Ende oder verlass ihn.",
    tooManyInvitations: "{name} hat zu viele offene Einladungen. Versuch es später noch mal.",
    earlyRematch: "Eine Revanche geht erst, wenn dieses Spiel vorbei ist.",
    tableFull: "An diesem Tisch sind alle Plätze besetzt. Du kannst zuschauen.",
    seatTaken: "Dieser Platz ist besetzt.",
    alreadySeated: "Du hast schon einen Platz, und mehr als einer geht nicht.",
    notOpener: "Nur wer den Tisch eröffnet hat, kann einen Platz freimachen.",
    alreadyStarted: "Das Spiel hat schon begonnen.",
    notTheirTurn: "Ein Bot kann nur für eine andere Person einspringen, und nur, wenn sie dran ist.",
    notAway: "Noch kann kein Bot einspringen: {name} hat noch Zeit für den Zug.",
    notSeated: "Du hast an diesem Tisch keinen Platz: Du schaust zu.",
    notStarted: "Das Spiel beginnt, wenn alle Plätze besetzt sind.",
    tableOver: "Das Spiel ist vorbei.",
    movedOn: "Das Spiel ist schon weiter.",
    notYourTurn: "Du bist nicht dran.",
    stoodIn: "Ein Bot spielt gerade für dich. Übernimm zuerst wieder deinen Platz.",
    tooManyReactions:
      "Du kannst nur {seconds, plural, one {einmal pro Sekunde} other {alle # Sekunden}} reagieren.",
  },
  record: {
    badPage: "{text} ist keine Stelle im Verlauf.",
    badMonth: "Einen Monat schreibt man wie 2026-12, nicht {text}.",
    noGame:
      "Dieses Spiel gibt es in deinem Spielstand nicht. Ein Spiel kann nur öffnen, wer es gespielt hat.",
    unfinished: "Das Spiel ist noch nicht zu Ende.",
    damagedGame: "Ein Teil dieses Spiels fehlt oder ist beschädigt.",
  },
  largeGame: "Es ist größer als {kilobytes, number} KB.",
  backup: {
    notARecord:
      "Diese Datei ist kein Download aus der Statistik. Such eine mit einem Namen wie color-match-2026-12-25.json.",
    recordVersion:
      "Im Feld „version“ der Datei steht nicht {version, number}. Nur diese Version kann die Seite lesen.",
    damagedRecord: "Diese Datei ist beschädigt oder unvollständig. Lade deinen Spielstand noch mal herunter.",
  },
  files: {
    onLine: "Zeile {line, number}: {cause}",
    notText: "Diese Datei ist kein Text. Speichere sie als reinen Text oder CSV, in UTF-8.",
  },
};
