problem:
  cannot-read:
    message: "Diese Datei lässt sich nicht lesen: {reason}."
    hint: Prüfe, ob sie da ist und ob du sie öffnen darfst.
  no-picture:
    message: Das Plättchen „{label}“ hat kein Bild, deshalb wird sein Name groß gedruckt.
    hint: Gib ihm ein Bild.
    hint-cli: "Gib ihm ein Emoji oder ein Bild (image). Zum Suchen: berlin-kit list pictures WORT"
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
    short-round: Eine Runde hat {needed} Plättchen, und dieses Deck hat nur {have}.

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
  too-few: Für {players} Personen braucht es {needed} Plättchen, und das Deck hat {have}.
  changes-file: "{stem}-aenderungen.pdf"
  nothing-changed: Seit dem letzten Druck hat sich kein Plättchen und kein Thema geändert.
  estimate:
    one: Etwa {minutes} Min., in 1 Runde
    other: Etwa {minutes} Min., in {count} Runden
  very-long: Mit diesen Regeln dauert eine Partie Stunden oder endet nie.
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
    done: Fertig
    photos: Fotos
    words: Wörter
    themes: Themen
    cards-language: Die Sprache der Karten. Wähle eine andere, um sie zu übersetzen.
    more:
      one: und 1 weitere
      other: und {count} weitere
    drop: Lass Fotos, einen Ordner, eine Liste oder ein Deck hier los
    add-photos: Fotos hinzufügen
    choose-photos: Fotos auswählen
    choose-folder: Ordner auswählen
    or-drop: Du kannst auch Fotos, einen Ordner oder eine Zip-Datei auf diese Seite ziehen. Sie werden neben das Deck kopiert und bleiben auf diesem Computer.
    adding: "Foto {done} von {count} wird hinzugefügt …"
    too-large: Die Datei ist größer als {most} MB.
    own-photo: Eigenes Foto nehmen
    choose-picture: Klicke auf ein Bild, oder gib ein anderes Wort ein.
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
      credit: Bildnachweis
      credit-example: Wer es gemacht hat, fürs Titelblatt
    paste:
      add: Hinzufügen
      file: Aus einer Tabelle oder Textdatei
      tiles:
        title: Wörter hinzufügen
        how: Tippe oder füge Wörter ein, eins pro Zeile. Aus jedem wird ein Plättchen, und wir suchen ein Bild dazu.
        example: "Krake\nGeige\nSocken"
        add:
          one: 1 Plättchen hinzufügen
          other: "{count} Plättchen hinzufügen"
      themes:
        title: Themen hinzufügen
        how: Tippe oder füge Themen ein, eins pro Zeile. Bei einem guten Thema lässt sich über jedes Plättchenpaar streiten.
        example: "Was würde ein Pirat vergraben?\nDas Schlimmste, was im Koffer liegen kann"
        add:
          one: 1 Thema hinzufügen
          other: "{count} Themen hinzufügen"
      language: Die Sprache der Liste
      becomes: Die Karten erscheinen hier beim Tippen, bevor etwas hinzugefügt wird.
      second: Die zweite Spalte ist auf
      leave-out: Weglassen
      first: Die erste Spalte ist auf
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
        one: Einem Plättchen fehlt noch der Name. Klicke auf ein Foto, um es zuzuschneiden.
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
      earlier-copy: Vielleicht hast du schon eine Kopie gemacht. Sie heißt {path}
      suggested: Alle Vorschläge nehmen
      one-by-one: Einzeln wählen
      rules: Regeln ändern
      short:
        one: Für {players} Personen fehlt 1 Plättchen. Füge es hinzu, oder drücke „Drucken“, um eins zu leihen oder weniger auszuteilen.
        other: Für {players} Personen fehlen {count} Plättchen. Füge sie hinzu, oder drücke „Drucken“, um welche zu leihen oder weniger auszuteilen.
    about:
      name: Titel
      author: Erstellt von
      language: Sprache des Decks
      description: Widmung oder Beschreibung
      version: Version
      license: Lizenz
      colour: Farbe
      colour-number: Farbe {number}
      any-colour: Andere
      usual: Wie üblich
      cover: Titelbild
      emblem: Emblem
      back: Rückseite der Plättchen
      remove: "Entfernen: {name}"
      templates: Vorlagen neben dem Deck
      extends: Das Deck, das es erweitert
      fit: Wie Fotos ein Plättchen füllen
      sample-lid: Der Deckel der Schachtel
      sample-back: Die Rückseite eines Plättchens
      sample-board: Spielbrett
    rules:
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
      more: "Mehr: jede Regel einzeln"
    printing:
      make: PDF erstellen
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
      none: Keine
      sets: Sätze, einer pro Tisch
      second: Zweite Sprache
      lowInk: Tinte sparen
      forSchool: Weglassen, was nicht in die Schule passt
      more: Weitere Optionen
      parts: Was gedruckt wird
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
      themeWidth: Breite einer Themenkarte, in mm
      themeHeight: Höhe einer Themenkarte, in mm
      outdated: Diese Datei hat noch die Auswahl von vor deiner letzten Änderung.
      language: Sprache der Karten
      changed: Nur was sich geändert hat
      changes: "{sheets}, und dein gedrucktes Spiel ist wieder aktuell."
      smaller-hand: Mit {size} Plättchen auf der Hand spielen
      smaller-hand-and: Mit {size} Plättchen auf der Hand spielen und {cards} leihen
      borrow: "{cards} leihen"
      lender: von
      box-language: Sprache der Regeln
      with-cover: Ein Titelblatt
      with-carton: Eine Schachtel zum Falten
      thickness: Dicke des Kartons, in mm
      counting: Die Bögen werden gezählt…
      last-changes: "Dein letztes PDF mit Änderungen:"
      reprinted: "Nur was sich geändert hat: {sheets}"
      make-whole: Das ganze Spiel erstellen
    cards-in: Karten auf
    page-in: Diese Seite auf
    bring-back: Zurückholen
    to-home: "Startseite: alle deine Decks"
    home-stopped: Berlin Kit wurde beendet. Starte es wieder über sein Symbol.
    number-needed: Gib eine Zahl von {low} bis {high} ein. Bis dahin ändert sich nichts.
    borrowed: Geliehen
    swap: Tauschen
    swap-of: "Tauschen: {name}"
    finder-step: "{name} ({number} von {count})"
    finder-keys: Enter nimmt das umrahmte Bild, sonst das erste, und geht weiter. Ein anderes wählst du mit den Pfeiltasten oder einem Wort.
    next: Weiter
    no-picture: Nur das Wort drucken
    got-pictures:
      one: 1 Plättchen hat sein vorgeschlagenes Bild bekommen.
      other: "{count} Plättchen haben ihr vorgeschlagenes Bild bekommen."
    check-them: Prüfen
    sending:
      measuring: Die Größe wird berechnet…
      private: Die Datei enthält keine Partien und keine Namen von Mitspielenden, und ihre Fotos verraten nicht, wo sie entstanden sind.
      smaller: Kleinere Fotos, im Druck noch scharf. In voller Größe sind es {size}.
      too-large: Das ist für die meisten E-Mails zu groß. Gib es über einen geteilten Ordner oder einen Stick weiter.
      save: Kopie zum Senden speichern
      saved: Die Kopie liegt in deinen Downloads.
      save-again: Noch einmal speichern
    merging:
      title: Änderungen übernehmen
      how: Wenn dir jemand eine Kopie dieses Decks geschickt hat, wähle sie aus oder zieh sie auf die Seite. Du siehst jede Änderung, bevor du sie annimmst.
      choose: Die andere Kopie wählen
      comparing: Die beiden werden verglichen…
      nothing: Die andere Kopie enthält nichts Neues für deine.
      what: Das ändert die andere Kopie. Entferne den Haken bei allem, was du nicht willst.
      conflicts: Auf beiden Seiten geändert
      changes: Die Änderungen der anderen Kopie
      ours: Meins behalten
      theirs: Das andere nehmen
      deleted: Gelöscht
      open:
        one: "1 ist offen: Deins bleibt, und du wirst beim nächsten Mal wieder gefragt."
        other: "{count} sind offen: Deins bleibt, und du wirst beim nächsten Mal wieder gefragt."
      accept:
        one: 1 Änderung annehmen
        other: "{count} Änderungen annehmen"
      done:
        one: 1 Änderung ist jetzt in deinem Deck.
        other: "{count} Änderungen sind jetzt in deinem Deck."
      overruled: Die andere Seite ist bei ihrer Fassung geblieben
      overruled-help: Sie hat deine Änderung gesehen und ihre eigene Fassung gewählt. Deine steht zuerst. Entferne den Haken, um sie zu behalten.
    panels:
      look: Name und Aussehen
      rules: Regeln
      send: Senden
      play: Spielen
      print: Drucken
    gone:
      title: Gelöschte Karten
      count:
        one: 1 gelöschte Karte lässt sich zurückholen.
        other: "{count} gelöschte Karten lassen sich zurückholen."
      show: Anzeigen
      one-card: "{name} zurückholen"
      all: Alle zurückholen
  untranslated:
    one: Bei 1 Karte fehlt eine Übersetzung.
    other: Bei {count} Karten fehlt eine Übersetzung.
  many-themes: "Der Bildschirm kann die Themen ziehen, während er die Punkte zählt: Unter „Weitere Optionen“ kannst du sie weglassen und Papier sparen."
  few-themes: Das Deck hat zu wenige eigene Themen für eine ganze Partie.
  send:
    photos:
      one: 1 Bild
      other: "{count} Bilder"
    base: sein Grunddeck „{name}“
    kilobytes: "{size} kB"
    megabytes: "{size} MB"
  merge:
    added:
      tiles: Ein neues Plättchen
      themes: Ein neues Thema
    changed:
      tiles: Ein geändertes Plättchen
      themes: Ein geändertes Thema
    removed:
      tiles: Ein gelöschtes Plättchen
      themes: Ein gelöschtes Thema
    conflict:
      tiles: Ihr habt beide dieses Plättchen geändert
      themes: Ihr habt beide dieses Thema geändert
    overruled:
      tiles: Die andere Fassung dieses Plättchens ersetzt deine
      themes: Die andere Fassung dieses Themas ersetzt deine
    they-deleted:
      tiles: Du hast dieses Plättchen geändert, die andere Seite hat es gelöscht
      themes: Du hast dieses Thema geändert, die andere Seite hat es gelöscht
    you-deleted:
      tiles: Du hast dieses Plättchen gelöscht, die andere Seite hat es geändert
      themes: Du hast dieses Thema gelöscht, die andere Seite hat es geändert
    comment: "Kommentar: {text}"
    comment-goes: "Beim Löschen geht auch dieser Kommentar verloren: {text}"
  our-tiles: Das Deck hat keine Plättchen, deshalb bekommt das Spiel die des klassischen Decks.
  our-themes: Das Deck hat keine Themen, deshalb bekommt das Spiel die kindgerechten des klassischen Decks.
  left-out: "{name} wird weggelassen. {reason}"
  no-themes: Das Deck hat keine Themen. Wenn du keine ausleihst, bekommt das Spiel alle aus dem klassischen Deck.
  unlabelled:
    one: 1 Plättchen hat keinen Namen und wird mit einem kleinen Kürzel gedruckt.
    other: "{count} Plättchen haben keinen Namen und werden mit einem kleinen Kürzel gedruckt."

photo-names:
  id: foto
