problem:
  cannot-read:
    message: "Diese Datei lässt sich nicht lesen: {reason}."
    hint: Prüfe, ob sie da ist und ob du sie öffnen darfst.
  no-picture:
    message: Das Plättchen „{label}“ hat kein Bild, deshalb wird sein Name groß gedruckt.
    hint: "Gib ihm ein Emoji oder ein Bild (image). Zum Suchen: berlin-kit list pictures WORT"
  picture-missing:
    message: Das Bild „{name}“ ist nicht zu finden.
    hint: Gesucht wurde in „{folder}“. Prüfe den Namen und die Endung.
  changed-in-preview:
    message: Die Vorschau merkt sich nicht, was gedruckt wurde, und kann deshalb {option} nicht verwenden.
    hint-cli: "Lass die Option hier weg. Nur Geändertes druckst du mit: berlin-kit print --changed"

done:
  sheets: {one: 1 Bogen, other: "{count} Bögen"}

preview:
  running: Die Seite unter dieser Adresse aktualisiert sich bei jedem Speichern. Strg+C beendet die Vorschau.
  line: Zeile {line}
  untranslated: Der Text für „{language}“ fehlt.
  more-problems: "Weitere Meldungen: {count}. berlin-kit validate zeigt alle."
  short-round: Eine Runde hat {needed} Plättchen, dieses Deck aber nur {have}.
  whole-kit: Ganzes Spiel
  finder:
    ask: Gib ein Wort auf Deutsch, Englisch oder Spanisch ein.
    choose: Wähle ein Bild, um seine Zeile zu kopieren.
    many: Das sind die ersten {shown} von {count}. Gib mehr Buchstaben ein.
    nothing: Zu „{word}“ gibt es kein Bild.
  page:
    title: Vorschau
    live: Immer auf dem neuesten Stand
    stopped: Die Vorschau wurde beendet. Starte sie im Terminal neu.
    search: Name oder Schlagwort suchen
    no-match: Zu dieser Suche passt kein Plättchen und kein Thema.
    low-ink: Tinte sparen
    backs: Rückseiten
    backs-not-printed: Rückseiten werden nur mit --backs duplex oder --backs fold gedruckt.
    cut-line: An der gestrichelten Linie wird geschnitten. Was außerhalb liegt, ist Beschnitt.
    last-good: Unten steht die letzte fehlerfreie Fassung.
    nothing-yet: Die Plättchen erscheinen hier, sobald die Datei korrigiert und gespeichert ist.
    download: Herunterladen
    not-made: Die Datei konnte nicht erstellt werden.
    deal: Runde austeilen
    deal-again: Neu austeilen
    other-tiles: Gleiches Thema, andere Plättchen
    find: Bild suchen
    word: Katze, Pizza, Rakete …
    copied: "Kopiert:"
    copy-by-hand: "Kopiere diese Zeile:"
    keys: "Tasten: / suchen · D austeilen · F Bild suchen · L Sprache · I Tinte sparen · B Rückseiten · Esc schließen"

search:
  articles: der, die, das, ein, eine, den, dem
  plurals: en, e, n, s
  compounds: "yes"
  head: last
  small-words: der die das den dem des ein eine einen einem einer ist sind von zu zum zur in im am an auf für mit und oder was wer wen du dein deine deinen deinem man es sich würde wäre mehr besten besser

focus:
  top: oben
  bottom: unten
  left: links
  right: rechts
  centre: Mitte

editor:
  running: Den Editor erreichst du unter dieser Adresse. Jede Änderung wird sofort gespeichert. Lass dieses Fenster offen; Strg+C beendet den Editor.
  copied: Deine Kopie liegt unter {path}.
  enough: "Die Plättchen reichen: {players} Personen brauchen {needed}, und du hast {have}."
  too-few: "Zu wenige Plättchen: {players} Personen brauchen {needed}, du hast aber nur {have}. Füge welche hinzu oder fülle aus einem mitgelieferten Deck auf."
  nothing-changed: Seit dem letzten Druck hat sich kein Plättchen und kein Thema geändert.
  estimate:
    one: Etwa {minutes} Min. bei 1 Runde (geschätzt aus {games} Bot-Partien).
    other: Etwa {minutes} Minuten bei {count} Runden (geschätzt aus {games} Bot-Partien).
  very-long: Mit diesen Regeln dauert eine Partie Stunden oder endet nie.
  untried: noch nicht gespielt
  built-in:
    classic: Klassiker
    berlin: Berlin
    kids: Kinder
  on-card:
    picture: "{message} Wähle ein anderes Bild."
    unknown-emoji: "{message} Wähle ein anderes Bild."
    two-pictures: Dieses Plättchen hat zwei Bilder. Wähle eins.
    duplicate-label: Ein anderes Plättchen heißt genauso. Benenne eins davon um.
    duplicate-theme: Dieses Thema gibt es zweimal. Ändere oder lösche eins.
    picture-twice: Ein anderes Plättchen hat dasselbe Bild.
    low-resolution: Im Druck wird das unscharf. Zoome heraus oder nimm ein größeres Foto.
    label-too-long: Dieser Name wird sehr klein gedruckt. Kürze ihn.
    theme-too-long: Dieses Thema wird sehr klein gedruckt. Kürze es.
  page:
    title: Editor
    live: Alles ist gespeichert
    stopped: Der Editor wurde beendet. Starte ihn im Terminal neu.
    not-saved: Der Editor antwortet nicht, deshalb wurde das nicht gespeichert.
    backs-not-printed: Rückseiten werden nur gedruckt, wenn du das unter „Drucken“ auswählst.
    keys: "Tasten: Enter nächster Name · Strg+Z rückgängig · Strg+Y wiederholen · / suchen · D austeilen · Entf löscht die Auswahl"
    search: Suchen
    saved-in: Das Deck ist in {folder} gespeichert
    will-save-in: Das Deck wird in {folder} gespeichert
    undo: Rückgängig
    redo: Wiederholen
    settings: Name und Regeln
    play: Spielen
    print: Drucken
    done: Fertig
    photos: Fotos
    words: Wörter
    themes: Themen
    cards-language: Die Sprache der Karten. Wähle eine andere, um sie zu übersetzen.
    more:
      one: und 1 weitere
      other: und {count} weitere
    drop: Lege deine Fotos hier ab
    add-photos: Fotos hinzufügen
    choose-photos: Fotos auswählen
    choose-folder: Ordner auswählen
    or-drop: Du kannst Fotos oder einen ganzen Ordner auch auf diese Seite ziehen. Sie werden in den Ordner des Decks kopiert und bleiben auf diesem Computer.
    adding: "Foto {done} von {count} wird hinzugefügt …"
    no-photo: "„{name}“ ist kein Foto und wird übersprungen."
    too-large: Die Datei ist größer als {most} MB.
    own-photo: Eigenes Foto nehmen
    choose-picture: Wähle ein Bild für dieses Plättchen.
    use-picture: Das Bild „{name}“ nehmen
    type-label: Namen eingeben
    translate: Übersetzung
    label-of: Der Name von {name}
    text-of: Das Thema {name}
    crop-of: Das Foto von {name} verschieben, zoomen oder drehen
    picture-of: Ein Bild für {name} wählen
    duplicate-label: Ein anderes Plättchen heißt schon so. Gib einen anderen Namen ein.
    duplicate-theme: Das Deck hat dieses Thema schon.
    keep-mine: Meine Fassung nehmen
    add-as-new: Als neue Karte anlegen
    try-again: Noch einmal versuchen
    discard: Meine verwerfen
    not-changed: Das wurde nicht geändert.
    select: "{name} auswählen"
    selection: Die ausgewählten Karten
    selected:
      one: "{count} ausgewählt"
      other: "{count} ausgewählt"
    select-all: Alle auswählen
    select-none: Auswahl aufheben
    move-earlier: Nach vorn
    move-later: Nach hinten
    delete: Löschen
    deleted:
      one: "1 Karte wurde gelöscht. Fotodateien bleiben erhalten."
      other: "{count} Karten wurden gelöscht. Fotodateien bleiben erhalten."
    tags: Schlagwörter
    new-tag: Ein neues Schlagwort
    order:
      title: Die Reihenfolge der Karten
      deck: Wie im Deck
      worst: Schwächste zuerst
      best: Beste zuerst
      untried: Selten gespielte zuerst
    crop:
      drag: Verschiebe das Foto. Der helle Teil kommt aufs Plättchen.
      keys: Das Foto. Die Pfeiltasten verschieben es.
      zoom: Zoom
      turn: Drehen
      whole: Ganz zeigen
      swap: Anderes Bild
    paste:
      add: Hinzufügen
      file: Aus einer Tabelle oder Textdatei
      tiles:
        title: Wörter hinzufügen
        how: Tippe oder füge Wörter ein, eins pro Zeile. Aus jedem wird ein Plättchen, und wir suchen ein Bild dazu.
        example: "Krake\nGeige\nSocken"
      themes:
        title: Themen hinzufügen
        how: Tippe oder füge Themen ein, eins pro Zeile. Bei einem guten Thema lässt sich über jedes Plättchenpaar streiten.
        example: "Was würde ein Pirat vergraben?\nDas Schlimmste, was im Koffer liegen kann"
      language: Die Sprache der Liste
    start:
      title: Womit möchtest du dein Deck beginnen?
      photos: Mit Fotos
      photos-help: Aus jedem Foto wird ein Plättchen. Du kannst die Fotos auch auf diese Seite ziehen.
      beside:
        one: Das Foto in diesem Ordner nehmen
        other: Die {count} Fotos in diesem Ordner nehmen
      list: Mit einer Liste
      list-help: Aus Wörtern werden Plättchen mit Bild. Themen sind die Fragen, nach denen die Plättchen geordnet werden.
      built-in: Mit einem fertigen Deck
      built-in-help: Kopiere eins unserer Decks und ändere, was du magst.
    step:
      built-in: Das ist ein mitgeliefertes Deck. Um es zu ändern, lege eine eigene Kopie an.
      sheet: Diese Datei wird hier nicht verändert. Um ihre Karten zu bearbeiten, lege eine Kopie an.
      copy: Kopie zum Bearbeiten anlegen
      mend-file: Die Datei des Decks hat einen Fehler, den diese Seite nicht beheben kann. Korrigiere die oben genannte Zeile in einem Texteditor.
      faulty:
        one: "1 Karte muss vor dem Drucken korrigiert werden."
        other: "{count} Karten müssen vor dem Drucken korrigiert werden."
      labels:
        one: Gib dem letzten Plättchen einen Namen. Klicke auf ein Foto, um es zuzuschneiden.
        other: "Gib jedem Plättchen einen Namen und drücke Enter: noch {count}. Klicke auf ein Foto, um es zuzuschneiden."
      translate:
        one: "1 Karte ist noch zu übersetzen."
        other: "Gib jede Übersetzung ein und drücke Enter: noch {count}."
      pictures:
        one: "1 Plättchen hat kein Bild. Wähle eins oder drucke es als Wort."
        other: "{count} Plättchen haben kein Bild. Wähle je eins oder drucke sie als Wörter."
      themes: Füge eigene Themen hinzu oder klicke auf „Drucken“ und nimm unsere.
      ready: "Das Deck ist fertig: Wähle „Drucken“ oder „Spielen“. Klicke auf ein Bild oder Thema, um es zu ändern."
      show: Zeigen
      unused:
        one: "1 Foto im Ordner des Decks ist auf keinem Plättchen: {names}"
        other: "{count} Fotos im Ordner des Decks sind auf keinem Plättchen: {names}"
      add-unused: Ins Deck aufnehmen
      figures: "Die Zahlen unter den Karten stammen aus deinen Testspielen: {scope}."
      earlier-copy: "Vielleicht hast du schon eine Kopie. Um damit weiterzumachen, gib im Terminal ein: berlin-kit edit \"{path}\""
    about:
      name: Name des Decks
      author: Erstellt von
      language: Sprache des Decks
    rules:
      title: Regeln
      players: "Personen:"
      estimating: Die Spieldauer wird geschätzt …
      target_score:
        name: Punkte zum Sieg
        help: Die Partie endet nach der Runde, in der jemand so viele Punkte hat.
      slots:
        name: Stufen im Turm
        help: Gezählt wird ab 0. Mehr Stufen machen die Runden länger.
      start_slot:
        name: Startstufe
        help: Dort werden die Plättchen ausgelegt. Ganz oben oder ganz unten geht nicht.
        unset: die Mitte
      tiles_in_play:
        name: Plättchen pro Runde
        help: Eins pro Person, der Rest sind Köder.
        unset: automatisch
      hand_size:
        name: Plättchen auf der Hand
        help: Aus so vielen wählt jede Person. Nimm bei einem kleinen Deck weniger.
      stones:
        name: Tippsteine je Farbe
        help: So oft pro Runde darfst du das Plättchen einer Person raten. Bei 0 rät niemand.
      guess_penalty:
        name: Abzug, wenn erraten
        help: So viele Punkte kostet dich jeder richtige Tippstein auf deinem Plättchen.
      guess_reward:
        name: Punkte für richtige Tipps
        help: So viele Punkte bringt dir jeder richtige Tippstein, den du setzt.
      allow_negative:
        name: Minuspunkte
        help: Ob die Abzüge höher sein dürfen als die Punkte für deine Stufe.
        is-true: Sind möglich
        is-false: Nie unter 0
      round_end:
        name: Eine Runde endet, wenn …
        help: Dann wird aufgedeckt, wem was gehört.
        is-both_ends: beide Enden belegt sind
        is-either_end: ein Ende belegt ist
        is-settled: kein Paar übrig ist
      ties:
        name: Gleichstand am Ende
        help: Was gilt, wenn mehrere die meisten Punkte haben.
        is-shared: Der Sieg wird geteilt
        is-play_on: Weiter, bis jemand führt
      max_rounds:
        name: Höchstzahl der Runden
        help: Nach dieser Runde endet die Partie, egal wie es steht.
        unset: keine Grenze
      named: "„{name}“"
    printing:
      make: PDF erstellen
      changed:
        one: Nur die geänderte Karte
        other: Nur die {count} geänderten Karten
      working: Wird erstellt. Das dauert ein paar Sekunden …
      ready: Das PDF liegt in deinem Download-Ordner.
      pages: Diese Seiten druckst du aus dem Browser, mit Strg+P, am Mac mit ⌘P.
      players: Personen pro Tisch
      paper: Papier
      letter: US Letter
      backs: Rückseiten der Karten
      backs-none: Leer
      backs-duplex: Beidseitig drucken
      backs-fold: Zum Falten und Kleben
      topUp: Fehlendes auffüllen aus
      nothing: keinem anderen Deck
      none: Keine
      sets: Sätze, einer pro Tisch
      second: Zweite Sprache
      lowInk: Tinte sparen
      forSchool: Weglassen, was nicht in die Schule passt
      more: Weitere Optionen
      parts: Was gedruckt wird
      part-tiles: Plättchen
      part-themes: Themen
      part-board: Spielbrett
      part-stones: Tippsteine
      part-score-pad: Wertungsblatt
      part-rules: Regeln
      names: Ihre Namen, wenn du magst
      themes: Themen nehmen aus
      own-themes: diesem Deck
      tileSize: Plättchengröße in mm
      bleed: Beschnitt für Druckereien in mm
      flip: Der Drucker wendet das Blatt an
      flip-long: der langen Kante
      flip-short: der kurzen Kante
      offsetX: Rückseiten nach rechts in mm
      offsetY: Rückseiten nach unten in mm
      calibrate: Nur eine Testseite zum Ausrichten der Rückseiten drucken
      changed-more: Nur Geändertes
      themeWidth: Breite einer Themenkarte, in mm
      themeHeight: Höhe einer Themenkarte, in mm
      outdated: Diese Datei hat noch die Auswahl von vor deiner letzten Änderung.
      language: Sprache
    playing:
      phones: Mit Handys
      phones-help: Dieser Computer ist der Bildschirm, und alle sehen ihre Plättchen auf dem Handy. Jedes Gerät in deinem Netzwerk erreicht den Tisch, braucht aber den Code. Auf den Editor hat keines Zugriff.
      here: Nur an diesem Computer
      here-help: Probiere dein Deck gegen Bots aus.
      back: Zurück zum offenen Tisch
      back-help: Ein neuer Tisch schließt den bisherigen. Dessen Partie bleibt gespeichert.
      open: Den Tisch öffnen
    cards-in: Karten auf
    page-in: Diese Seite auf
    bring-back: Zurückholen
  language-taken: Diese Wörter sehen nach {language} aus. Das ist jetzt die Sprache des Decks; ändern kannst du sie unter „Name und Regeln“.
  untranslated:
    one: Bei 1 Karte fehlt eine Übersetzung.
    other: Bei {count} Karten fehlt eine Übersetzung.
  many-themes: "Der Schiedsrichter zieht die Themen selbst: Unter „Weitere Optionen“ kannst du sie weglassen und Papier sparen."
