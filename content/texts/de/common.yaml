decimal-mark: ","
quoted: „{text}“
did-you-mean: Meinst du {words}?
slot-group: "{tiles} ({slot})"
list:
  and: "{first} und {last}"
  or: "{first} oder {last}"
  then: "und dann:"
  and-other: "{first} und {last}"
  and-other-before: "(?!)"
  or-other: "{first} oder {last}"
  or-other-before: "(?!)"
count:
  tiles: {one: 1 Plättchen, other: "{count} Plättchen"}
  themes: {one: 1 Thema, other: "{count} Themen"}
  errors: {one: 1 Fehler, other: "{count} Fehler"}
  warnings: {one: 1 Warnung, other: "{count} Warnungen"}

problem:
  system-refused:
    message: "Das System hat einen Vorgang abgelehnt: {reason}"
    hint: Prüfe den Datenträger und die Namen deiner Dateien und Ordner.
  internal:
    message: "In berlin-kit ist ein Programmfehler aufgetreten: {reason}"
    hint: Bitte melde ihn. Wiederhole dazu den Befehl mit BERLIN_KIT_DEBUG=1 und schicke die Ausgabe mit.
  port-in-use:
    message: Port {port} ist belegt, vielleicht von einer anderen Vorschau.
    hint-cli: Lass --port weg, um einen freien zu bekommen, oder beende das Programm, das ihn belegt.
  port-refused:
    message: "Port {port} kann nicht verwendet werden: {reason}."
    hint-cli: Lass --port weg, um einen freien zu bekommen, oder wähle einen über 1023.
  printing-stopped:
    message: Das Drucken wurde abgebrochen, bevor die Datei fertig war.
    hint: Versuche es noch einmal oder starte berlin-kit print mit denselben Optionen, um den Grund zu sehen.
  game-gone:
    message: Diese Partie ist beendet oder nicht mehr da.
    hint: Starte eine neue.

note:
  classic-tiles: Diese Decks haben keine Plättchen, deshalb werden die aus dem Deck classic verwendet.
  classic-themes: Diese Decks haben keine Themen, deshalb liefert classic seine, außer denen mit dem Schlagwort „adult“.
  set-aside: "{path} stammt nicht von berlin-kit oder wurde seither geändert. Die Datei bleibt als {kept} erhalten."
  option-twice: "{option} ist mehrmals angegeben. Nur die letzte Angabe zählt."
  tags-of-tiles: '{place}: Diese Schlagwörter gehören zu den Plättchen daneben. Für die Themen setz eine eigene Spalte hinter deren Spalte.'
  tags-of-themes: '{place}: Diese Schlagwörter gehören zu den Themen daneben. Für die Plättchen setz eine eigene Spalte hinter deren Spalten.'

progress:
  checking: Bilder werden geprüft
  pictures: Bilder werden vorbereitet
  pages: Bögen werden erstellt
  games: Partien laufen
  cards: Karten werden erstellt
  saved-games: Gespeicherte Partien werden gelesen

done:
  flip-long: lange Kante
  flip-short: kurze Kante
  take-out-all-tiles: Nimm alle Plättchen des letzten Drucks aus dem Spiel.
  take-out-all-themes: Nimm alle Themen des letzten Drucks aus dem Spiel.
  take-out-tiles:
    one: 'Nimm dieses Plättchen aus dem Spiel: {names}'
    other: 'Nimm diese {count} Plättchen aus dem Spiel: {names}'
  take-out-themes:
    one: 'Nimm dieses Thema aus dem Spiel: {names}'
    other: 'Nimm diese {count} Themen aus dem Spiel: {names}'

setting:
  paper: Papier
  tile-size: Plättchengröße
  theme-size: Größe der Themenkarten
  bleed: Beschnitt
  back-offset: Versatz der Rückseiten
  backs: Rückseiten
  flip: Wendekante
  only: Teile
  merge: Eine Datei
  changed: Nur Geändertes
  html: Seiten für den Browser
  dpi: Auflösung
  bots: Bot
  games: Anzahl der Partien
  jobs: Anzahl der Prozesse
  comparison-seconds: Sekunden pro Vergleich
  round-seconds: Sekunden pro Runde
  sets: Sätze
  public-url: die öffentliche Adresse

language:
  es: Spanisch
  en: Englisch
  de: Deutsch
  fr: Französisch
  it: Italienisch
  pt: Portugiesisch
  nl: Niederländisch
  ca: Katalanisch
  eu: Baskisch
  gl: Galicisch
  pl: Polnisch
  cs: Tschechisch
  hu: Ungarisch
  ro: Rumänisch
  sv: Schwedisch
  da: Dänisch
  no: Norwegisch
  fi: Finnisch
  tr: Türkisch
  el: Griechisch
  ru: Russisch
  uk: Ukrainisch
  ar: Arabisch
  he: Hebräisch
  zh: Chinesisch
  ja: Japanisch
  ko: Koreanisch
  la: Latein

page:
  close: Schließen
  cancel: Abbrechen
  language: Sprache
  needs-script: Diese Seite braucht JavaScript.
  credit: "Mitgelieferte Bilder: OpenMoji (openmoji.org), CC BY-SA 4.0."
  too-old: Dieser Browser ist für diese Seite zu alt. Aktualisiere ihn oder nimm ein anderes Gerät. Die Seite braucht iOS oder Safari 15.4, Chrome oder Edge 108 oder Firefox 121.
  playing:
    title: Spielen
    loading: Das Deck wird gelesen…
    opening: Der Tisch wird vorbereitet…
    no-answer: berlin-kit antwortet nicht. Starte es neu.
    continue: Fortsetzen
    unfinished-table: "Mit dem gedruckten Spiel: {names}, in Runde {round} ({when})"
    unfinished-play: "Auf Handys: {names}, in Runde {round} ({when})"
    unfinished-class: Eine Klasse an {count} Tischen ({when})
    is-open: Eine Partie ist geöffnet.
    back: Zur Partie
    new: Neue Partie
    both-kept: Die unfertige bleibt gespeichert.
    box: Mit dem gedruckten Spiel
    box-help: Dieser Bildschirm zeigt die Themen und zählt die Punkte, nach den zuletzt gedruckten Regeln.
    box-unprinted: Dieser Bildschirm zeigt die Themen und zählt die Punkte. Drucke zuerst das Spiel, falls du keins hast.
    box-field: Wer spielt, in Sitzreihenfolge
    names-example: Ana, Ben, Cleo
    phones: Auf Handys
    phones-help: Jedes Handy in diesem WLAN zeigt eine Hand. Fragt die Firewall, erlaube es, auch in öffentlichen Netzwerken.
    phones-field: Tische
    tables:
      one: Ein Tisch
      other: "{count} Tische, für eine Klasse"
    here: Gegen Bots
    here-help: Probiere das Deck allein aus, an diesem Bildschirm.
    here-field: Dein Name
    enough-for: Das Deck hat genug Plättchen für {count} Personen an einem Tisch.
    too-few: Das Deck hat zu wenige Plättchen zum Spielen. Öffne es, um welche hinzuzufügen oder kleinere Hände zu geben.
    cards: Sprache der Karten am Bildschirm
    any-language: Alle wählen selbst
    second: Eine zweite Sprache darunter
    no-second: Keine
    pause: Zeit für Tippsteine
    seconds: "{count} Sekunden"
    unfinished-bots: Gegen Bots, in Runde {round} ({when})
start: "berlin-kit erstellt, druckt und leitet Conexión Berlin, ein Bluffspiel für Partys.\n\nUm Decks im Browser zu erstellen, zu drucken und zu spielen, beginne hier:\n  berlin-kit home\n\nFür ein Symbol auf dem Desktop, das dasselbe tut:\n  berlin-kit home --shortcut\n\nUm gleich zu spielen, mit Handys oder gegen Bots:\n  berlin-kit play --browser --lan\n\nAlle Befehle:\n  berlin-kit --help"
