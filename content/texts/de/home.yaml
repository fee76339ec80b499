home:
  choose: Wähle ein Deck zum Drucken, Spielen oder Ändern
  first: Mach dein erstes Deck
  what: Conexión Berlin ist ein Bluffspiel, in dem Bildplättchen nach einem Thema geordnet werden. Mach ein Deck aus eigenen Plättchen und Themen, und dann drucke es aus oder spiele es auf Handys.
  search: Deck suchen
  no-match: Kein Deck hat das im Namen.
  where: Neue Decks liegen in {folder}.
  lost: Berlin Kit läuft nicht. Starte es noch einmal über sein Symbol.
  tiles:
    one: 1 Plättchen
    other: "{count} Plättchen"
  themes:
    one: 1 Thema
    other: "{count} Themen"
  errors:
    one: 1 Sache zu korrigieren
    other: "{count} Sachen zu korrigieren"
  played: "Zuletzt gespielt: {when}"
  unplayed: Noch nicht gespielt
  fill: Karten hinzufügen
  mend: Fehler ansehen
  print: Drucken
  more: Mehr zu {name}
  open: Öffnen
  send: Kopie zum Verschicken speichern
  rename: Umbenennen
  duplicate: Duplizieren
  copy-of: "{name} (Kopie)"
  show: Im Ordner zeigen
  unlist: Aus dieser Liste nehmen
  bin: In den Papierkorb
  bin-folder: Sein Ordner „{name}“ kommt in den Papierkorb deines Computers, mit den Fotos, Drucken und Partien darin. Von dort kannst du ihn zurückholen.
  bin-file: Die Datei „{name}“ kommt in den Papierkorb deines Computers, von wo du sie zurückholen kannst. Ihre Fotos und Partien bleiben, wo sie sind.
  new:
    title: Neues Deck
    name: Mein Deck
    ask-name: Wie heißt es? Du kannst das später ändern.
    example: Omas Geburtstag
    photos: Aus Fotos
    photos-help: Jedes Foto wird ein Plättchen. Gut als Geschenk.
    list: Aus einer Liste
    list-help: Füge Wörter ein, und sie bekommen Bilder. Gut für den Unterricht.
    built-in: Aus einem fertigen Deck
    built-in-help: Bereit zum Drucken und Spielen, und du kannst es ändern.
  bring:
    button: Datei öffnen
    hint: Ein Deck, das dir jemand geschickt hat, kannst du einfach auf diese Seite ziehen.
    busy: Die Datei wird geöffnet…
    related: Das ist eine Kopie eines deiner Decks. Du kannst ihre Änderungen durchsehen und wählen, welche du übernimmst.
    merge: Mit „{name}“ zusammenführen
    keep: Als eigenes Deck behalten
  quit:
    button: Beenden
    question:
      one: Ein Tisch spielt noch. Seine Partie ist gespeichert, und du kannst sie später fortsetzen.
      other: "{count} Tische spielen noch. Ihre Partien sind gespeichert, und du kannst sie später fortsetzen."
    done: Berlin Kit ist beendet, und alles ist gespeichert.
    again: Du kannst diesen Tab schließen. Sein Symbol öffnet es wieder.
  shortcut: Conexión Berlin gestalten, drucken und spielen
  in-round: "Zuletzt {when}, bis Runde {round}: {names}"

note:
  home-running: "Deine Decks sind unter dieser Adresse. „Beenden“ auf der Seite oder Strg+C beendet es. Für ein Symbol, das kein Terminal braucht: berlin-kit home --shortcut"
  home-is-open: Es ist schon offen, unter dieser Adresse.

done:
  shortcut: "Das Symbol „{name}“ liegt jetzt auf deinem Desktop und im Menü des Systems: {paths}"

problem:
  deck-gone:
    message: Dieses Deck ist nicht mehr da.
    hint: Lade diese Seite neu.
  deck-unnamed:
    message: Der Name ist leer.
    hint: Gib einen Namen ein.
  no-bin:
    message: "Es ließ sich nicht in den Papierkorb legen und ist noch da: {reason}."
    hint: Schließe Programme, die eine seiner Dateien offen haben, oder lösche es im Dateimanager.
  no-file-manager:
    message: Es ließ sich kein Dateimanager starten.
    hint: Das Deck liegt unter {path}
  pictures-left-behind:
    message: „{name}“ verwendet Fotos, die daneben liegen, und sie sind nicht mitgekommen.
    hint: Verschiebe den ganzen Ordner nach „{folder}“, oder packe ihn in ein Zip und öffne das Zip.
  not-for-home:
    message: „{name}“ ist kein Deck, keine Tabelle und keine Liste.
    hint: Für Fotos oder einen Ordner beginne ein neues Deck aus Fotos oder öffne ein Deck, und ziehe sie dorthin.
  home-is-file:
    message: Das ist eine Datei, die Startseite braucht aber einen Ordner.
    hint: Nenne den Ordner deiner Decks. Ein einzelnes Deck öffnest du mit berlin-kit edit.
