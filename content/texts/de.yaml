# The product's own words, in German: a model-written translation of en.yaml.
# Leave {names in braces} as they are. Where a text has `one` and `other`, the fact {count} chooses.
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
section: {tiles: Plättchen, themes: Themen, rules: Regeln}

# A spreadsheet's headers. The first of each is the one that `new --sheet` writes.
column:
  label: Name, Namen, Bezeichnung, Beschriftung, Plättchen, Plaettchen
  id: ID
  emoji: Emoji, Emojis
  image: Bild, Bilder, Foto, Fotos
  fit: Anpassung
  tags: Schlagwörter, Schlagwort, Kategorie, Kategorien, Tags
  theme: Thema, Themen
  focus: Fokus
  zoom: Zoom
  rotate: Drehung, drehen
  title: Titel

# The words that begin the referee's lines. The first of each is the one that Tab offers.
word:
  theme: thema
  lay: legen
  reveal: aufdecken
  points: punkte
  fix: korrigieren
  swap: tauschen
  leave: geht
  undo: zurück, rückgängig, zurueck
  end: ende
  board: brett
  scores: stand, punktestand
  log: züge, zuege
  help: hilfe
  quit: beenden
  pass: passe, passen
  insert: einfügen
  rate: bewerten
  note: notiz

report:
  error: Fehler
  warning: Warnung
  more: Noch {count} dieser Art (Zeile {lines}). validate --json zeigt alle.
  deck: "{file}: ein Deck mit {tiles} und {themes}"
  variant: "{file}: eine Variante"
  found: "{problems} gefunden."
  clean: Keine Probleme gefunden.
  advice: Hinweis
  advised:
    one: Oben steht 1 Hinweis. Er zählt nicht als Fehler.
    other: Oben stehen {count} Hinweise. Sie zählen nicht als Fehler.

# What is wrong, and then the cure.
problem:
  # Files
  not-found:
    message: „{name}“ gibt es weder als Datei noch unter den mitgelieferten Inhalten.
    hint: Prüfe den Namen und den Ordner. Mitgeliefert sind {known}.
  empty-folder:
    message: In diesem Ordner liegt weder ein Deck noch eine Variante.
    hint-cli: "Ein Deck ist eine Datei mit der Endung .yaml, .csv, .tsv, .xlsx oder .ods. So machst du eins aus Fotos: berlin-kit new ZIEL --from ORDNER"
  cannot-read:
    message: "Diese Datei lässt sich nicht lesen: {reason}."
    hint: Prüfe, ob sie da ist und ob du sie öffnen darfst.
  not-text:
    message: Das ist weder eine Textdatei noch eine lesbare Arbeitsmappe.
    hint: Speichere das Deck als reinen Text (.yaml, .csv, .tsv) in UTF-8 oder als .xlsx oder .ods.
  mixed-encoding:
    message: Fast die ganze Datei ist in UTF-8 gespeichert, dieses Zeichen aber nicht.
    hint: Tippe das Zeichen neu und speichere die Datei als UTF-8.
  unsure-encoding:
    message: Diese Datei ist nicht in UTF-8 gespeichert, deshalb musste ihre Kodierung erraten werden. Liest man sie als {encoding}, steht darin „{text}“.
    hint: Speichere sie als UTF-8. In Excel heißt das „CSV UTF-8“.
  file-too-large:
    message: Diese Datei ist größer als {most} MB.
    hint: Verkleinere sie. Du kannst ein Deck auf mehrere Dateien verteilen und die Bilder getrennt speichern.
  too-many-entries:
    message: Diese Datei hat mehr als {most} Einträge.
    hint: Teile sie in mehrere Decks auf.
  too-deep:
    message: Die Listen sind hier mehr als {most} Ebenen tief verschachtelt.
    hint: Ein Deck braucht höchstens vier Ebenen. Suche nach vielen Klammern hintereinander.
  too-many-aliases:
    message: Die Aliasse hier würden mehr als {most} Werte ergeben.
    hint: Suche nach einem Alias (*name), der sich selbst oder andere Aliasse wiederholt.
  later-format:
    message: Diese Datei hat Format {format}, dieses berlin-kit liest aber nur bis Format {known}.
    hint: Installiere ein neueres berlin-kit.
  not-a-deck:
    message: Das ist weder ein Deck noch eine Variante.
    hint: "Ein Deck beginnt mit der Zeile „tiles:“ oder „themes:“, eine Variante mit „rules:“. Ein Beispiel bekommst du mit: berlin-kit new ORDNER"
  variant-as-deck:
    message: „{name}“ ist eine Variante, kein Deck.
    hint-cli: "Gib sie so an: --variant {name}"
  not-one-variant:
    message: Das ist keine Variante, oder es sind mehrere.
    hint-cli: "Gib bei --variant eine einzelne Datei mit der Zeile „rules:“ an. Decks nennst du ohne --variant."
  # YAML
  yaml-tab:
    message: Diese Zeile ist mit einem Tabulator eingerückt, was YAML nicht erlaubt.
    hint: Nimm Leerzeichen statt des Tabulators.
  yaml-open-quote:
    message: Dieses Anführungszeichen wird am Ende des Textes nicht geschlossen.
    hint: Ergänze das schließende Anführungszeichen.
  yaml-open-bracket:
    message: Diese Klammer wird nicht geschlossen, oder ihr Inhalt ist nicht lesbar.
    hint: "Schließe die Klammer und setze darin jeden Text, der eins dieser Zeichen enthält, in Anführungszeichen: , : ? #"
  yaml-indentation:
    message: Die Einrückung dieser Zeile passt nicht zu den Zeilen davor und danach.
    hint: Setze jeden Strich genau unter den vorigen Strich und jeden Schlüssel unter den vorigen Schlüssel.
  yaml-space-missing:
    message: Nach diesem Zeichen fehlt ein Leerzeichen.
    hint: "Schreibe: {cure}"
  yaml-colon-missing:
    message: Nach „{key}“ fehlt ein Doppelpunkt.
    hint: "Schreibe „{key}:“."
  yaml-stray-line:
    message: Diese Zeile ist weder ein Listeneintrag noch ein Schlüssel mit Wert.
    hint: "Ein Eintrag beginnt mit „- “, ein Kommentar mit „# “, und einen Schlüssel schreibst du als „schlüssel: wert“."
  yaml-backslash:
    message: In doppelten Anführungszeichen leitet ein Backslash ein Sonderzeichen ein.
    hint: Setze diesen Text in einfache Anführungszeichen.
  yaml-tag:
    message: Ein Text, der mit „!“ beginnt, ist ein YAML-Tag, und Tags werden nicht ausgeführt.
    hint: "Wenn es ein Text sein soll, setze ihn in Anführungszeichen: {cure}"
  yaml-second-document:
    message: Hier beginnt nach einer Zeile mit drei Strichen ein zweites Dokument.
    hint: Lösche diese Zeile oder verschiebe den Rest in eine eigene Datei.
  yaml-syntax:
    message: "Das ist kein gültiges YAML: {reason}."
    hint: Sieh dir diese Zeile und die darüber an und setze ungewöhnliche Texte in Anführungszeichen.
  needs-quotes:
    message: Dieser Text enthält ein Zeichen, das in YAML eine besondere Bedeutung hat.
    hint: "Setze ihn in Anführungszeichen: {cure}"
  colon-in-text:
    message: YAML hält den Doppelpunkt in diesem Text für das Ende eines Schlüssels.
    hint: "Setze den Text in Anführungszeichen: {cure}"
  comma-in-text:
    message: In geschweiften Klammern endet ein Text für YAML am Komma.
    hint: "Setze den Text in Anführungszeichen: {cure}"
  cut-at-hash:
    message: "Der Text bricht hier ab, weil mit „ #“ ein Kommentar beginnt."
    hint: "Damit er ganz bleibt, setze ihn in Anführungszeichen: {cure}"
  lines-joined:
    message: 'Diese Zeile wird als Fortsetzung des Textes darüber gelesen.'
    hint: "Ist sie ein eigener Eintrag, beginne sie mit „- “. Setze sonst den ganzen Text in Anführungszeichen."
  yaml-key-missing:
    message: 'Weil die Zeile darunter einen Schlüssel hat, braucht dieser Text auch einen.'
    hint: "Schreibe für ein Plättchen „label: {text}“, für ein Thema „text: {text}“."
  credits-dropped:
    message: Eine Tabelle hat keinen Platz für Name, Autor, Lizenz, Regeln und Basis des Decks, deshalb entfallen sie.
    hint: "Wenn du das Deck weitergibst, lege diese Angaben selbst bei."
  duplicate-key:
    message: "Der Schlüssel „{key}“ kommt doppelt vor: Er steht schon in Zeile {first}."
    hint: Behalte nur einen der beiden und führe dort die Inhalte zusammen.
  # Spreadsheets
  sheet-no-header:
    message: Hier fehlt eine Zeile mit den Spaltennamen.
    hint: "Setze eine Zeile mit Überschriften über die Einträge: Name, Emoji, Bild oder Thema."
  sheet-open-quote:
    message: Ein Anführungszeichen in dieser Zelle wird nie geschlossen und verschluckt die Zeilen darunter.
    hint: Schließe oder lösche das Anführungszeichen.
  sheet-extra-cells:
    message: Diese Zeile hat mehr Zellen, als es Überschriften gibt.
    hint: Enthält ein Text das Trennzeichen, setze ihn in doppelte Anführungszeichen. Ist es eine Notiz, gib der Spalte eine Überschrift.
  sheet-formula-error:
    message: Die Formel in dieser Zelle ergibt einen Fehler oder wurde nie berechnet.
    hint: Korrigiere die Formel oder tippe den Text direkt ein.
  sheet-too-large:
    message: Mit dieser Zelle umfasst das Tabellenblatt mehr als {most} Zellen.
    hint: Lösche vereinzelte Einträge weit außerhalb der Tabelle oder kopiere die Tabelle in eine neue Arbeitsmappe.
  workbook-too-large:
    message: Diese Arbeitsmappe ist entpackt größer als {most} MB.
    hint: Kopiere nur die Tabelle in eine neue Arbeitsmappe oder speichere sie als CSV.
  workbook-damaged:
    message: "Diese Arbeitsmappe lässt sich nicht öffnen: Sie ist beschädigt, unvollständig oder passwortgeschützt."
    hint: Öffne sie in deinem Tabellenprogramm und speichere sie ohne Passwort neu, als .xlsx oder .ods.
  duplicate-column:
    message: Die Spalte „{name}“ bedeutet dasselbe wie Spalte {first}.
    hint: Behalte nur eine oder gib der anderen eine eigene Überschrift, etwa „Notizen“.
  unknown-column:
    message: Die Spalte „{name}“ wird ignoriert, ihr Name ähnelt aber einer unserer Überschriften.
  picture-pasted:
    message:
      one: In diese Arbeitsmappe ist ein Bild eingefügt. Dort lässt es sich nicht verwenden.
      other: In diese Arbeitsmappe sind {count} Bilder eingefügt. Dort lassen sie sich nicht verwenden.
    hint: Speichere jedes Bild als Datei neben der Arbeitsmappe, trage den Dateinamen in die Spalte „Bild“ ein und lösche das eingefügte.
  # Decks
  unknown-key:
    message: "„{key}“ ist kein gültiger Schlüssel für {owner}."
    hint: Möglich sind {known}.
  unknown-value:
    message: "„{value}“ ist kein gültiger Wert für {option}."
    hint: Nimm {choices}.
  wrong-type:
    message: „{key}“ braucht hier {expected}.
  unknown-language:
    message: „{language}“ ist kein Sprachkürzel.
    hint: Nimm ein Kürzel wie de, en, es oder es-AR.
  empty-deck:
    message: Dieses Deck hat weder Plättchen noch Themen.
    hint: "Füge welche hinzu. Ein Beispiel bekommst du mit: berlin-kit new ORDNER"
  empty-tile:
    message: Dieses Plättchen hat weder einen Namen noch ein Bild.
    hint: Gib ihm einen Namen (label), ein Emoji oder ein Bild (image).
  theme-without-text:
    message: Dieses Thema hat keinen Text.
    hint: "Gib ihm einen, etwa „text: Was schwimmt am besten?“"
  duplicate-id:
    message: Die ID „{id}“ ist schon in Zeile {first} vergeben.
    hint: Ändere eine der beiden oder lass sie weg, dann wird eine erzeugt.
  duplicate-label:
    message: Der Name „{text}“ ist schon in Zeile {first} vergeben.
    hint: Ändere oder lösche einen der beiden, damit es am Tisch keine Verwechslung gibt.
  duplicate-theme:
    message: Das Thema „{text}“ steht schon in Zeile {first}.
    hint: Lösche eins der beiden.
  control-character:
    message: "Hier steht ein unsichtbares Steuerzeichen: {character}."
    hint: Tippe den Text neu. Enthält er einen Backslash, nimm einfache Anführungszeichen.
  text-too-long:
    message: Dieser Text ist länger als {most} Zeichen.
    hint: Kürze ihn oder suche nach einem Anführungszeichen, das nicht geschlossen wurde.
  garbled-text:
    message: Die Sonderzeichen in „{text}“ sind verstümmelt, deshalb wird „{meant}“ gelesen.
    hint: Tippe den Text neu und speichere die Datei als UTF-8.
  missing-translation:
    message:
      one: Dieser Text fehlt in der Sprache „{language}“ und bleibt deshalb unübersetzt.
      other: "{count} Texte fehlen in der Sprache „{language}“ und bleiben deshalb unübersetzt. Dies ist der erste."
    hint: "Gib den Text in jeder Sprache an, etwa {{de: Auto, en: Car}}, oder ergänze eine Spalte wie Name_{language}."
  label-too-long:
    message: Dieser Name passt nur in einer Schrift unter {points} pt auf ein Plättchen von {size} mm.
    hint-cli: Kürze ihn oder drucke mit --tile-size größere Plättchen.
    hint: Kürze ihn oder drucke größere Plättchen.
  theme-too-long:
    message: Dieses Thema passt nur in einer Schrift unter {points} pt auf seine Karte.
    hint-cli: Kürze es oder drucke mit --theme-size größere Karten.
    hint: Kürze es oder drucke größere Karten.
  no-font:
    message: Keine Schrift auf diesem Computer kann {characters} drucken.
    hint: Ändere den Text oder installiere eine passende Schrift.
  system-font:
    message: Unsere Schrift kennt {characters} nicht, deshalb springt eine Schrift dieses Computers ein.
    hint: Auf einem anderen Computer können die Bögen deshalb anders ausfallen.
  # Pictures
  no-picture:
    message: Das Plättchen „{label}“ hat kein Bild, deshalb wird sein Name groß gedruckt.
    hint: "Gib ihm ein Emoji oder ein Bild (image). Zum Suchen: berlin-kit list pictures WORT"
  two-pictures:
    message: Dieses Plättchen hat sowohl ein Emoji als auch ein Bild.
    hint: Lösche eins von beiden.
  picture-twice:
    message: Das Plättchen in Zeile {first} hat dasselbe Bild.
    hint: Gib jedem Plättchen ein eigenes, damit es am Tisch keine Verwechslung gibt.
  unknown-emoji:
    message: Es gibt kein mitgeliefertes Bild „{name}“.
    hint: "Gib ein einzelnes Emoji oder seinen Namen an. Zum Suchen: berlin-kit list pictures WORT"
  picture-missing:
    message: Das Bild „{name}“ ist nicht zu finden.
    hint: Gesucht wurde in „{folder}“. Prüfe den Namen und die Endung.
  picture-case:
    message: Das Bild „{name}“ heißt eigentlich „{actual}“. Diese Datei wird verwendet.
    hint: Übernimm die Groß- und Kleinschreibung der Datei.
  picture-outside:
    message: „{name}“ liegt außerhalb der Ordner, die gelesen werden dürfen.
    hint-cli: 'Kopiere das Bild in den Ordner des Decks. Wenn du dieser Datei vertraust, geht es auch mit: --allow-path "{folder}"'
    hint: Kopiere das Bild in den Ordner des Decks.
  picture-is-url:
    message: „{name}“ ist eine Webadresse, aber aus dem Internet wird nichts geladen.
    hint: Lade die Datei in den Ordner des Decks herunter und gib ihren Namen an.
  picture-damaged:
    message: Das Bild „{name}“ ist beschädigt oder unvollständig.
    hint: Kopiere das Original noch einmal oder öffne das Bild und speichere es neu.
  picture-unknown-kind:
    message: „{name}“ hat kein Bildformat, das sich drucken lässt.
    hint: Speichere das Bild als JPEG, PNG, WebP, GIF, TIFF, HEIC oder SVG.
  picture-too-large:
    message: Das Bild „{name}“ hat {megapixels} Megapixel. In diesem Format sind höchstens {most} möglich.
    hint: Speichere eine kleinere Kopie. 1000 Pixel Kantenlänge reichen für ein Plättchen völlig.
  picture-links-out:
    message: "Die Zeichnung „{name}“ braucht eine weitere Datei: „{link}“."
    hint: Speichere sie mit eingebetteten Bildern und Schriften oder als PNG.
  picture-without-size:
    message: Die Zeichnung „{name}“ hat keine Größenangabe.
    hint: Speichere sie in einem Zeichenprogramm neu oder gib ihr eine viewBox.
  low-resolution:
    message: Das Bild „{name}“ hat auf einem Plättchen von {size} mm nur {dpi} dpi und wird unscharf.
    hint: Für {fewest} dpi brauchst du eine Fassung, die mindestens {needed} Pixel breit ist.
  # Starting a deck
  already-exists:
    message: Das gibt es schon, und Vorhandenes wird nie überschrieben.
    hint: Gib einen anderen Ordner an oder verschiebe zuerst, was dort liegt.
  no-photos:
    message: In diesem Ordner liegt kein verwendbares Bild.
    hint: Lege JPEG-, PNG-, HEIC- oder SVG-Dateien hinein.
  photo-left-out:
    message: "{reason} Die Datei kommt nicht ins Deck."
  # Rules and tables
  out-of-range:
    message: "„{value}“ ist kein gültiger Wert für {option}."
    hint: Nimm eine ganze Zahl von {low} bis {high}.
  bad-setting:
    message: Bei „{setting}“ fehlt der Wert für die Option.
    hint-cli: Schreibe Name=Wert, etwa --set hand_size=4
  start-at-end:
    message: Bei {slots} Stufen können die Plättchen nicht auf Stufe {value} starten.
    hint: Nimm für start_slot einen Wert von 1 bis {high}.
  stuck-round:
    message: "Die Runde bliebe stecken: Mit {value} Plättchen, {slots} Stufen und Startstufe {start} gehen die Vergleiche vor dem Ende aus."
    hint: Setze tiles_in_play auf mindestens {needed} oder lass es weg.
  stuck-start:
    message: "Die Runde bliebe stecken: Mit {slots} Stufen und Startstufe {value} gehen selbst bei 30 Plättchen die Vergleiche aus."
    hint: Der nächste Wert für start_slot, mit dem es klappt, ist {nearest}.
  fewer-tiles-than-players:
    message: Bei {value} Plättchen im Spiel können nicht alle {players} Personen eins legen.
    hint: Setze tiles_in_play auf mindestens {needed} oder lass es weg.
  player-count:
    message: Mitspielen können zwei bis acht Personen, nicht {count}.
    hint: Trenne die Namen mit Kommas, etwa Ana,Ben,Cleo.
  player-unnamed:
    message: Eine Person hat keinen Namen.
    hint: Suche nach zwei Kommas hintereinander.
  player-twice:
    message: Zwei Personen heißen {name}.
    hint: Unterscheide sie, zum Beispiel mit dem Nachnamen.
  no-players:
    message: Der Schiedsrichter muss wissen, wer mitspielt.
    hint-cli: Ergänze --players Ana,Ben,Cleo mit euren Namen, in Sitzreihenfolge.
  too-few-tiles:
    message:
      one: "{players} Personen brauchen {needed} Plättchen, es gibt aber nur {have}: 1 fehlt."
      other: "{players} Personen brauchen {needed} Plättchen, es gibt aber nur {have}: {count} fehlen."
    hint-cli: 'Hol mit --top-up classic nur die fehlenden aus diesem Deck, oder gib mit --set hand_size=3 kleinere Hände aus. Ergänzt das Deck ein anderes, schreib das hinein, etwa „extends: classic“.'
    hint: Füge Plättchen hinzu, fülle das Deck mit mitgelieferten auf oder teile weniger pro Person aus.
  no-themes:
    message: Dieses Deck hat keine Themen.
    hint-cli: Gib bei --themes ein Deck mit Themen an oder lass die Option weg.
    hint: Wähle ein Deck mit Themen.
  unknown-tag:
    message: Kein Plättchen und kein Thema hat das Schlagwort „{tag}“.
    hint: "Diese Schlagwörter gibt es: {known}."
  nothing-left:
    message: Mit diesen Schlagwörtern bleiben keine {section} übrig.
    hint-cli: Gib bei --tag und --without weniger Schlagwörter an.
    hint: Filtere mit weniger Schlagwörtern.
  language-not-spoken:
    message: Weder berlin-kit noch eins dieser Decks kennt die Sprache „{language}“.
    hint-cli: Nimm --lang mit {known}.
    hint: Nimm {known}.
  # Printing
  bad-option:
    message: "„{value}“ ist kein gültiger Wert für {option}."
    hint: "Schreibe es so: {example}"
    hint-cli: "Schreibe es so: {option} {example}"
  size-out-of-range:
    message: "{value} mm ist kein gültiger Wert für {option}."
    hint: Nimm {low} bis {high} mm.
  does-not-fit:
    message: "{option} {value} passt mit Schnittmarken und Rändern nicht auf das Format {paper}."
    hint-cli: Es passt höchstens {largest}. Größeres Papier wählst du mit --paper.
    hint: Es passt höchstens {largest}. Wähle sonst größeres Papier.
  options-clash:
    message: "{first} und {second} lassen sich nicht kombinieren."
    hint: Lass eins davon weg.
  no-pango:
    message: "PDFs lassen sich nicht erstellen: Es wurde weder die Bibliothek Pango noch ein geeigneter Browser gefunden. Das System meldet: {reason}."
    hint: "Installiere Edge, Chrome, Chromium oder Brave oder installiere Pango mit:  {commands}"
  no-templates:
    message: Diesen Vorlagenordner gibt es nicht.
    hint-cli: "Unsere Vorlagen zum Anpassen bekommst du mit: berlin-kit new ORDNER --templates"
  template-mistake:
    message: "Diese Vorlage hat einen Fehler: {reason}"
    hint: Korrigiere ihn oder lösche die Datei, dann gilt unsere Vorlage.
  cannot-draw:
    message: "Auf einem Bogen ließ sich etwas nicht zeichnen: {reason}"
    hint: Wenn es ein SVG von dir ist, speichere es neu als einfaches SVG oder als PNG.
  disk-full:
    message: Der Datenträger ist voll, deshalb bleibt diese Datei, wie sie war.
    hint: Schaffe Platz und versuche es noch einmal.
  file-locked:
    message: Hier lässt sich nichts speichern, deshalb bleibt die Datei, wie sie war.
    hint-cli: Schließe die Datei, falls sie in einem anderen Programm offen ist, oder wähle mit --out einen anderen Ordner.
    hint: Schließe die Datei, falls sie in einem anderen Programm offen ist, oder wähle einen anderen Ordner.
  not-a-folder:
    message: Wo dieser Ordner hinsoll, liegt schon eine Datei.
    hint-cli: Wähle mit --out einen anderen Ordner.
    hint: Wähle einen anderen Ordner.
  cannot-write:
    message: "Hier lässt sich nichts speichern: {reason}."
    hint-cli: Wähle mit --out einen anderen Ordner.
    hint: Wähle einen anderen Ordner.
  # At the table
  unreadable-line:
    message: „{line}“ versteht der Schiedsrichter nicht.
  misshapen-line:
    message: Diese Zeile ist nicht zu verstehen.
    hint: "Schreibe sie so: {example}"
  name-missing:
    message: In dieser Zeile fehlt ein Name.
    hint: Tippe wenigstens die ersten Buchstaben.
  unknown-name:
    message: „{name}“ gibt es {among} nicht.
  ambiguous-name:
    message: „{name}“ könnte {candidates} sein.
    hint: Tippe mehr Buchstaben des Namens.
  named-twice:
    message: "{name} kommt zweimal vor."
    hint: Nenne jede Person nur einmal.
  illegal-move:
    message: "{reason}"
  nothing-to-undo:
    message: Es gibt nichts zurückzunehmen.
  no-moves-yet:
    message: In dieser Runde gibt es noch keine Züge.
    hint: Um die vorige Runde zu ändern, öffne sie mit „zurück“ wieder.
  no-such-move:
    message: Zug {number} gibt es nicht. Diese Runde reicht bis Zug {count}.
    hint: „züge“ zeigt sie alle.
  cannot-fix-with:
    message: Im ersten Zug werden die Plättchen gelegt. Jeder spätere muss ein Vergleich, ein Tipp oder ein Ausstieg sein.
    hint: „züge“ zeigt alle Züge.
  fix-breaks-later-move:
    message: Dann wäre Zug {number} ({move}) nicht erlaubt. {reason}
    hint: Es wurde nichts geändert. Korrigiere erst diesen Zug oder mache ihn mit „zurück“ rückgängig.
  # Saved games
  no-saved-game:
    message: In diesem Ordner ist keine Partie gespeichert.
    hint-cli: Gib bei --resume den Ordner an, in dem game.jsonl liegt.
  game-unfinished:
    message: Hier ist eine Partie gespeichert, die noch läuft (Runde {round}).
    hint-cli: "Weiter geht es mit: berlin-kit referee --resume {folder}  Dort schließt „ende“ sie ab. Oder wähle mit --out einen anderen Ordner."
    hint: Beende erst diese Partie oder wähle einen anderen Ordner.
  game-damaged:
    message: Die gespeicherte Partie ist in Zeile {line} beschädigt. Sie bleibt, wie sie ist.
    hint-cli: Lösche in einer Kopie des Ordners diese Zeile und alle folgenden und spiele dort weiter. Für eine neue Partie wähle mit --out einen anderen Ordner.
  not-resumable:
    message: "Diese Partie lässt sich nicht fortsetzen: Bots haben sie allein gespielt, oder eine frühere Version hat sie ohne die ausgeteilten Plättchen gespeichert."
    hint: Beginne eine neue.
  second-referee:
    message: In diesem Ordner läuft schon eine andere Partie.
    hint-cli: Beende sie oder wähle mit --out einen anderen Ordner.
    hint: Beende zuerst diese Partie.
  # Anything else
  system-refused:
    message: "Das System hat einen Vorgang abgelehnt: {reason}"
    hint: Prüfe den Datenträger und die Namen deiner Dateien und Ordner.
  internal:
    message: "In berlin-kit ist ein Programmfehler aufgetreten: {reason}"
    hint: Bitte melde ihn. Wiederhole dazu den Befehl mit BERLIN_KIT_DEBUG=1 und schicke die Ausgabe mit.
  # The balance lab
  bad-sweep:
    message: "Aus „{sweep}“ geht nicht hervor, welche Werte ausprobiert werden sollen."
    hint-cli: "Gib eine Liste an wie in --sweep slots=5,7,9 oder einen aufsteigenden Bereich mit Schrittweite wie in --sweep target_score=10..20:5"
  swept-twice:
    message: "{option} kommt bei --sweep zweimal vor."
    hint-cli: Nenne alle Werte in einem einzigen --sweep, durch Kommas getrennt.
  too-many-combinations:
    message: Das ergibt {count} Kombinationen, möglich sind höchstens {most}.
    hint: Variiere weniger Optionen oder nimm größere Schritte wie in target_score=10..50:10
  bots-for-seats:
    message: Für {players} Sitzplätze sind {count} Bots genannt.
    hint-cli: Nenne einen Bot für alle Sitzplätze oder einen für jeden, oder lass --players weg.
    hint: Nenne einen Bot für alle Sitzplätze oder einen für jeden.
  bad-seconds:
    message: "„{value}“ ist kein gültiger Wert für {option}."
    hint: Nimm 0 bis {most} Sekunden.
  port-in-use:
    message: Port {port} ist belegt, vielleicht von einer anderen Vorschau.
    hint-cli: Lass --port weg, um einen freien zu bekommen, oder beende das Programm, das ihn belegt.
  port-refused:
    message: "Port {port} kann nicht verwendet werden: {reason}."
    hint-cli: Lass --port weg, um einen freien zu bekommen, oder wähle einen über 1023.
  changed-in-preview:
    message: Die Vorschau merkt sich nicht, was gedruckt wurde, und kann deshalb {option} nicht verwenden.
    hint-cli: "Lass die Option hier weg. Nur Geändertes druckst du mit: berlin-kit print --changed"
  printing-stopped:
    message: Das Drucken wurde abgebrochen, bevor die Datei fertig war.
    hint: Versuche es noch einmal oder starte berlin-kit print mit denselben Optionen, um den Grund zu sehen.
  dpi-out-of-range:
    message: "{value} ist kein gültiger Wert für {option}."
    hint: Möglich sind {low} bis {high}. Die meisten Druckereien verlangen 300.
  too-many-pixels:
    message: Bei dieser Größe und Auflösung ist eine Karte {side} Pixel lang, erlaubt sind aber höchstens {most}.
    hint: Verringere {option} oder {dpi}. Größen werden in Millimetern angegeben.
  bad-base-url:
    message: „{value}“ ist nicht die Webadresse eines Ordners.
    hint-cli: "Schreibe sie so, ohne „?“ und „#“: --base-url https://example.org/party/ (für lokale Dateien lass die Option weg)."
  not-our-file:
    message:
      one: "Der Export würde eine Datei überschreiben, die nicht von ihm stammt oder seither geändert wurde: {names}."
      other: "Der Export würde {count} Dateien überschreiben, die nicht von ihm stammen oder seither geändert wurden: {names}."
    hint-cli: Es wurde nichts geändert. Verschiebe, was im Weg ist, oder wähle mit --out einen anderen Ordner.
    hint: Es wurde nichts geändert. Verschiebe, was im Weg ist, oder wähle einen anderen Ordner.
  card-overflows:
    message: Eine Karte ergibt nicht genau eine Seite.
    hint-cli: Suche in deinen Vorlagen (--templates) nach einem Seitenumbruch, einer Seitengröße oder etwas, das über die Karte hinausragt.
  browser-not-found:
    message: "{setting} verweist auf „{path}“, aber dieses Programm gibt es nicht."
    hint: Trage dort den Pfad zu Edge, Chrome, Chromium oder Brave ein oder entferne die Variable, damit automatisch ein Browser gesucht wird.
  browser-forbidden:
    message: "{browser} erstellt keine PDFs für ein anderes Programm. Vermutlich verbietet das eine Richtlinie auf diesem Computer."
    hint: Bitte die Person, die den Computer verwaltet, HeadlessMode und RemoteDebuggingAllowed zu erlauben, oder nenne in {setting} einen anderen Browser.
  browser-hung:
    message: "{browser} sollte die PDFs erstellen, hat aber {seconds} Sekunden lang nicht geantwortet und wurde beendet."
    hint: "Versuche es noch einmal. Klappt es wieder nicht, verhindert das vielleicht eine Richtlinie. Nenne dann in {setting} einen anderen Browser."
  browser-failed:
    message: "{browser} konnte die PDFs nicht erstellen: {reason}"
    hint: Aktualisiere den Browser oder nenne in {setting} einen anderen.
  font-not-loaded:
    message: Die Schrift {font} ließ sich nicht laden, deshalb würden Texte abgeschnitten.
    hint: Ist es deine eigene, prüfe ihre Datei. Sonst setze TEMP (Windows) oder TMPDIR auf einen Ordner ohne Umlaute im Pfad.
  other-kind-of-game:
    message: Diese Partie wurde mit „{command}“ begonnen und lässt sich nur damit fortsetzen.
    hint-cli: "Gib ein: berlin-kit {command} --resume {folder}"
  nothing-to-rate:
    message: Es gibt noch keine Runde zum Bewerten oder Kommentieren.
    hint: Spielt zuerst die Runde.
  bad-stars:
    message: Ein Thema bekommt {low} bis {high} Sterne.
  cannot-insert-there:
    message: Ein vergessener Zug kann als Zug 2 bis {last} eingefügt werden.
    hint: "„züge“ zeigt alle Züge."
  foreign-host:
    message: Dieser Server antwortet nur seinen eigenen Seiten.
    hint: Öffne die Adresse, die berlin-kit ausgegeben hat.
  label-as-key:
    message: Name und Bild eines Plättchens brauchen je einen eigenen Schlüssel.
    hint: "Schreibe: - {cure}"
  bad-focus:
    message: Das ist kein Punkt im Bild.
    hint: Nimm top, bottom, left, right oder centre. Es gehen auch zwei Zahlen von 0 bis 1, etwa [0.5, 0.2].
  bad-zoom:
    message: So lässt sich ein Bild nicht vergrößern.
    hint: Nimm eine Zahl von 1 bis 8, etwa 1.5.
  drawing-incomplete:
    message: Die Zeichnung „{name}“ verwendet „{feature}“. Das sieht gedruckt anders aus als im Browser.
    hint: Sieh dir das Plättchen an. Fehlt etwas, speichere die Zeichnung als PNG.
  not-editable:
    message: Ändern lässt sich nur ein eigenes YAML-Deck, keine Tabelle, keine Liste und kein mitgeliefertes Deck.
    hint: Lege eine bearbeitbare Kopie an.
    hint-cli: 'Lege eine bearbeitbare Kopie an: berlin-kit new ORDNER --from "{name}"'
  nothing-to-add:
    message: Es ließ sich nichts hinzufügen, deshalb bleibt das Deck, wie es war.
  cannot-edit:
    message: Diese Änderung würde in der Datei noch etwas anderes verändern. Deshalb bleibt alles, wie es war.
    hint: Vielleicht teilt der Eintrag seine Werte über einen Anker mit anderen. Ändere ihn in einem Texteditor.
  changed-meanwhile:
    message: Das wurde inzwischen woanders geändert und wird nicht überschrieben.
    hint: Sieh dir die neue Fassung an und versuche es dann noch einmal.
  entry-gone:
    message: Diese Karte ist nicht mehr im Deck.
  photos-folder-outside:
    message: Dieser Ordner ist eine Verknüpfung zu einem anderen Ort, deshalb wird kein Foto hineinkopiert.
    hint: Gib der Verknüpfung einen anderen Namen.
  worded-alike:
    message: "„{text}“ ist ganz ähnlich formuliert wie „{other}“."
    hint: Wenn beide Themen dasselbe fragen, behalte das bessere.
    hint-cli: Das andere Thema steht in {place}. Wenn beide dasselbe fragen, behalte das bessere.
  looks-alike:
    message: Das Foto von „{label}“ sieht dem von „{other}“ sehr ähnlich.
    hint: Am Tisch sind sie schwer zu unterscheiden.
    hint-cli: Das andere steht in {place}. Am Tisch sind sie schwer zu unterscheiden.
  placeholder:
    message: "„{text}“ sieht aus wie ein Platzhalter."
    hint: Ersetze oder entferne ihn vor dem Drucken.
  unused-picture:
    message: Kein Plättchen verwendet das Bild „{name}“, das im Ordner des Decks liegt.
    hint-cli: "Wurde es vergessen, füge es hinzu mit: berlin-kit add DECK FOTO"
  no-pictures:
    message: Keines dieser {count} Plättchen hat ein Bild, deshalb werden ihre Namen groß gedruckt.
    hint: Für eine Wortliste ist das in Ordnung. Zu den Wörtern lassen sich Bilder suchen.
    hint-cli: Für eine Wortliste ist das in Ordnung. Um Bilder dazu zu suchen, öffne sie mit berlin-kit edit. Oder ergänze eine Spalte „Emoji“ oder „Bild“.
  no-second-language:
    message: "„{language}“ kann nicht die zweite Sprache sein: Kein Text liegt zusätzlich in dieser Sprache vor."
    hint: Wähle eine andere Sprache, oder übersetze zuerst das Deck.
  missing-second-language:
    message:
      one: Dieser Text fehlt in der Sprache „{language}“ und bekommt deshalb keine zweite Zeile.
      other: "{count} Texte fehlen in der Sprache „{language}“ und bekommen deshalb keine zweite Zeile. Dies ist der erste."
  no-games:
    message: Hier ist keine Partie gespeichert.
    hint: Gib den Ordner mit deinen gespeicherten Partien an (game.jsonl, game-1.jsonl und so weiter).
  malformed-request:
    message: Die Angabe „{name}“ fehlt in der Anfrage oder hat das falsche Format.
    hint: Falls die Anfrage von einer Seite im Browser kam, lade die Seite neu.
  request-too-long:
    message: Eine Anfrage darf höchstens {most} kB groß sein.
    hint: Schicke einen kürzeren Text.
  table-has-started:
    message: Diese Partie hat schon begonnen.
    hint: Über das Menü am Bildschirm kann dir jemand einen Sitzplatz geben.
  name-not-reserved:
    message: Die Sitzplätze an diesem Tisch sind namentlich reserviert.
    hint: Nimm einen der Namen vom Bildschirm.
  table-is-full:
    message: Dieser Tisch ist voll.
    hint: Am Bildschirm lässt sich ein Sitzplatz freimachen.
  name-taken:
    message: "{name} hat schon einen Sitzplatz."
    hint: Wähle einen anderen Namen. Bist du das, lässt sich der Sitzplatz am Bildschirm an dieses Handy übergeben.
  name-length:
    message: Ein Name muss 1 bis {most} Zeichen lang sein.
    hint: Gib einen kurzen Namen ein.
  wrong-code:
    message: Das ist nicht der Code dieses Tischs.
    hint: Der Code steht auf dem Bildschirm und hat fünf Buchstaben.
  too-many-codes:
    message: Es wurden zu viele falsche Codes eingegeben.
    hint: Warte ein paar Sekunden und versuche es noch einmal.
  not-at-table:
    message: Du bist an diesem Tisch nicht angemeldet.
    hint: Tritt mit dem Code bei oder öffne die vollständige Adresse des Bildschirms.
  game-not-over:
    message: Die Partie ist noch nicht zu Ende.
    hint: Die Ergebnisse gibt es erst danach.
  no-key:
    message: Diese Seite öffnet sich nur mit ihrer vollständigen Adresse.
    hint: 'Öffne die Adresse, die berlin-kit beim Start angezeigt hat, mit allem hinter dem #.'
  upload-too-large:
    message: "„{name}“ ist größer als {most} MB."
    hint: Speichere eine kleinere Kopie davon.
  letter-lost:
    message: Beim Speichern der Datei ist ein Buchstabe von „{text}“ verloren gegangen.
    hint: Tippe den Text neu und speichere die Datei als UTF-8.
  hash-in-text:
    message: 'Das wird als Rest des Textes gelesen, aber andere Programme halten „ #“ für den Anfang eines Kommentars.'
    hint: 'Setz den Text in Anführungszeichen: {cure}  Ist es ein Kommentar, setz zwei Leerzeichen vor das #.'
  hidden-rows:
    message:
      one: Zeile {rows} ist ausgeblendet und gehört trotzdem zum Deck.
      other: '{count} Zeilen sind ausgeblendet und gehören trotzdem zum Deck: {rows}.'
    hint: Blende alle Zeilen ein. Lösche, was du nicht willst, oder verschiebe es auf ein ausgeblendetes Tabellenblatt.
  tag-alike:
    message: Karten mit dem Schlagwort „{other}“ bleiben drin, obwohl „{tag}“ weggelassen wird.
    hint: Ist das eine ein Tippfehler für das andere, korrigiere es im Deck.
  base-missing:
    message: Es gibt kein Deck „{name}“, das erweitert werden könnte.
    hint: 'Gib seinen Pfad vom Ordner dieses Decks aus an, oder einen mitgelieferten Namen: {known}.'
  base-ring:
    message: „{name}“ kann nicht die Basis sein, weil es zu diesem Deck zurückführt.
    hint: Entferne „extends“ aus dem Deck, das für sich allein steht.
  base-is-variant:
    message: „{name}“ ist eine Variante, und erweitern lässt sich nur ein Deck.
    hint: Kopiere ihre Regeln in dieses Deck.
  base-broken:
    message: Die Basis „{name}“ enthält Fehler.
    hint: Prüfe und korrigiere zuerst jenes Deck.
  card-in-base:
    message: Die Basis „{base}“ hat „{text}“ schon, deshalb bleibt diese Karte weg.
    hint: Entferne sie oder gib ihr einen anderen Text.
  unusual-spelling:
    message: „{typed}“ wird hier verstanden, aber ein Texteditor mit dem Schema markiert es als falsch.
    hint: 'Schreib: {usual}'
  small-box:
    message: Diese {have} Plättchen reichen für höchstens {most} Personen. Für {players} Personen fehlen {lacking}.
    hint: Füge Plättchen hinzu, fülle das Deck mit mitgelieferten auf oder gib kleinere Hände aus.
    hint-cli: 'Leih dir den Rest mit --top-up kids, oder drucke mit --players für einen kleineren Tisch. Ergänzt das Deck ein anderes, schreib das hinein, etwa „extends: classic“.'
  unplayable-box:
    message: Dieses Spiel lässt sich nicht spielen, es hat zu wenige Plättchen ({have}). Für zwei Personen fehlen {fewest}, für {players} fehlen {lacking}.
  last-deck-unknown:
    message: Der letzte Druck in diesen Ordner stammt von einem älteren berlin-kit, das sein Deck nicht vermerkt hat.
    hint: Nenne das Deck dieses eine Mal.
  text-changed:
    message: Das wurde inzwischen woanders geändert und lautet jetzt „{text}“.

# Cures that take the place of a problem's usual one, and pieces of messages.
hint:
  guess-first: "Jetzt darfst du raten. Nenne ein Plättchen oder drücke Enter, um weiterzuspielen."
  per-language: 'Gib die Sprachen zusammen an, etwa {key}: {{de: Auto, en: Car}}'
  indent-under: "Rücke diese Zeile und alle gleichartigen weiter ein als „{key}:“."
  emoji-as-image: 'Ein mitgeliefertes Bild gehört unter „emoji“, nicht unter „image“.'
  forgotten-dash: Wenn hier ein neuer Eintrag beginnt, setze „- “ davor.
  array: "Schreibe jeden Eintrag darunter in eine eigene Zeile, die mit „- “ beginnt."
  object: "Schreibe jede Option darunter eingerückt in eine eigene Zeile, etwa „slots: 5“."
  string: Schreibe einen einzelnen Text hinter den Doppelpunkt, in dieselbe Zeile.
  entry: Suche nach einem Strich zu viel oder einer zu weit eingerückten Zeile.
  state-language: "Wenn das Deck schon in dieser Sprache ist, ergänze die Zeile „language: {language}“."
  emoji-lost: Das Emoji ging beim Speichern verloren. Tippe es neu oder gib seinen Namen an und speichere die Datei als UTF-8.
  no-tags: Diese Decks haben gar keine Schlagwörter.
  new-tile: Stammt das Plättchen aus keinem Deck, tippe +{name}
  choose: Wähle {names}.
  now-lay: Nenne jetzt mit „legen“ die Plättchen auf dem Tisch. „hilfe“ zeigt alle Eingaben.
  now-compare: "Tippe jetzt einen Vergleich ein: besser > schlechter. „hilfe“ zeigt alle Eingaben."
  now-reveal: Sage jetzt mit „aufdecken“, wem was gehört. „hilfe“ zeigt alle Eingaben.
  now-over: Die Partie ist vorbei. „zurück“ öffnet sie wieder, „beenden“ schließt das Programm.
  or-else: "{cure}  {instead}"
  change-bots-cli: Ändere die Zahl der --bots.
  header-damaged-cli: Ohne die erste Zeile lässt sich die Partie nicht fortsetzen. Verschiebe für eine neue Partie die Datei oder wähle mit --out einen anderen Ordner.
  more-tiles-cli: Nimm mehr Decks dazu, lass weniger weg oder teile mit --set hand_size=3 weniger pro Person aus
  use-html-cli: Oder ergänze --html, um Seiten zu bekommen, die du in jedem Browser drucken kannst.
  more-tiles: Nimm mehr Plättchen dazu, lass weniger weg oder teile weniger pro Person aus.
  use-html: Oder drucke die Seiten in einem beliebigen Browser.
  other-language: Gib den Namen in der anderen Sprache ein.
  several-sets: "{count} Personen brauchen {sets} Sätze, wenn an jedem Tisch bis zu {each} spielen."
  bare-list: Wenn das Themen sind, schreib die Zeile „themes:“ darüber. Wenn es Plättchen sind, schreib „tiles:“.
  several-sets-cli: "{count} Personen brauchen {sets} Sätze, wenn an jedem Tisch bis zu {each} spielen. Drucke die Sätze mit: --sets {sets} --players {each}"
kind: {array: eine Liste, object: Schlüssel mit Werten, string: einen Text, entry: einen Text oder Schlüssel mit Werten}
owner:
  file: ein Deck oder eine Variante
  tiles: ein Plättchen
  themes: ein Thema
  rules: die Regeln
among: {deck: unter den Plättchen, board: auf dem Brett, players: am Tisch, hand: auf deiner Hand}

illegal:
  game-over: Die Partie ist vorbei.
  lay-first: Auf dem Brett liegen noch keine Plättchen. Lege sie zuerst aus.
  already-laid: Die Plättchen dieser Runde liegen schon.
  theme-too-late: Das Thema wird bestimmt, bevor die Plättchen liegen.
  tile-twice: "{tile} kann nicht zweimal gelegt werden."
  tile-count: Eine Runde hat {needed} Plättchen, nicht {count}.
  not-laid: "{tile} liegt nicht auf dem Brett. Dort liegen {tiles}."
  same-tile: "{tile} lässt sich nicht mit sich selbst vergleichen. Vergleiche zwei Plättchen derselben Stufe: {open_slots}."
  end-slot: "{tile} liegt auf der Endstufe {slot} und bleibt dort. Vergleiche zwei Plättchen einer anderen Stufe: {open_slots}."
  different-slots: "{up} liegt auf Stufe {up_slot} und {down} auf Stufe {down_slot}. Vergleiche zwei Plättchen derselben Stufe: {open_slots}."
  comparing-over: Das Vergleichen ist vorbei. Setzt, wenn ihr wollt, die letzten Tippsteine und deckt dann auf, wem was gehört.
  still-comparing: "Es wird noch verglichen. {player} vergleicht zwei Plättchen derselben Stufe: {open_slots}."
  no-stones: Bei diesen Regeln gibt es keine Tippsteine, also rät niemand.
  nobody-to-guess: Raten darf man nur das Plättchen der Person, die gerade verglichen hat. Warte auf den nächsten Vergleich.
  own-guess: "{player} hat gerade verglichen, also dürfen nur die anderen raten."
  stone-spent: "{player} hat in dieser Runde keinen Tippstein in der Farbe von {suspect} mehr."
  two-owners: "{tile} kann nur einer Person gehören."
  player-missing: "Alle müssen genannt werden. Noch nicht genannt: {players}."
  not-a-player: "{player} spielt nicht mit. Am Tisch: {players}."
  has-left: "{player} ist ausgestiegen. Am Tisch: {players}."
  not-points: Die Punkte von {player} müssen eine ganze Zahl sein, nicht {value}.
  two-must-remain: Zwei Personen müssen bleiben. Wollt ihr jetzt aufhören, schließt die Partie mit „ende“ ab.
  already-picked: "{player} hat schon ein Plättchen gewählt."
  not-in-hand: "{player} hat {tile} nicht auf der Hand."
  no-such-slot: Es gibt keine Stufe {slot}. Die Stufen reichen von 0 bis {top}.
  not-now: Das geht gerade nicht.
  not-your-tile: Dieses Plättchen hast du nicht auf der Hand.
  not-on-board: Dieses Plättchen liegt nicht auf dem Brett.
  not-your-turn: "{player} ist dran."
  stones-first: "Einen Moment: Es dürfen noch Tippsteine gesetzt werden."
  too-late-to-guess: "Zu spät: Inzwischen hat {suspect} verglichen. Du behältst deinen Tippstein."

note:
  classic-tiles: Diese Decks haben keine Plättchen, deshalb werden die aus dem Deck classic verwendet.
  classic-themes: Diese Decks haben keine Themen, deshalb liefert classic seine, außer denen mit dem Schlagwort „adult“.
  shared-tiles:
    one: "{file}: 1 Plättchen entfällt, weil ein vorher genanntes Deck es schon hat ({examples})."
    other: "{file}: {count} Plättchen entfallen, weil ein vorher genanntes Deck sie schon hat ({examples})."
  shared-themes:
    one: "{file}: 1 Thema entfällt, weil ein vorher genanntes Deck es schon hat ({examples})."
    other: "{file}: {count} Themen entfallen, weil ein vorher genanntes Deck sie schon hat ({examples})."
  ignored-columns:
    one: "{file}: Die Spalte {names} wird ignoriert."
    other: "{file}: Die Spalten {names} werden ignoriert."
  ignored-sheets:
    one: "{file}: Das Tabellenblatt {names} hat keine unserer Überschriften und wird ignoriert."
    other: "{file}: Die Tabellenblätter {names} haben keine unserer Überschriften und werden ignoriert."
  game-kept: Die bisherige Partie bleibt als {path} erhalten.
  torn-line: Zeile {line} in {path} war unvollständig und entfällt. Prüfe den letzten Zug.
  saved: "Die Partie ist gespeichert. Weiter geht es mit: berlin-kit {command} --resume {folder}"
  by-browser: Pango ist nicht installiert, deshalb hat {browser} die Seiten erstellt.
  pages-instead: Dieser Computer kann keine PDFs erstellen, deshalb entstehen Seiten, die du im Browser druckst.
  set-aside: "{path} stammt nicht von berlin-kit oder wurde seither geändert. Die Datei bleibt als {kept} erhalten."
  changes-kept: Die frühere Datei {path} bleibt als {kept} erhalten. Drucke sie, falls du das noch nicht getan hast.
  outdated-removed:
    one: "{files} war veraltet und wurde entfernt."
    other: "{files} waren veraltet und wurden entfernt."
  kit-outdated: "{path} stammt von einem früheren Druck und ist jetzt veraltet."
  own-key: "{place}: „{key}“ hat einen Anker und eigene Werte und wird deshalb nicht als {key} des Decks gelesen."
  own-column: "{place}: „{value}“ ist kein gültiger Wert für {key}, deshalb gilt die ganze Spalte als deine eigene und wird ignoriert."
  crop-unused: "{place}: {key} bewirkt hier nichts, weil dieses Bild ganz gezeigt wird. „fit: cover“ schneidet es zu."
  unknown-language: "{place}: „{language}“ ist kein Sprachkürzel. Gültig sind zum Beispiel de, en und es."
  foreign-emoji: "{place}: „{name}“ bedeutet in einer anderen Sprache „{taken}“ und wird so gelesen. Meinst du „{meant}“?"
  variant-unused: "{file} ist eine Variante, kein Deck, deshalb gelten ihre Regeln nicht."
  variant-unused-cli: "{file} ist eine Variante, kein Deck, deshalb gelten ihre Regeln nicht. Nenne sie mit --variant, damit sie gelten."
  template-unused: "{path} wird nicht verwendet. Eine Vorlage muss wie eine von unseren heißen, etwa {example}."
  option-twice: "{option} ist mehrmals angegeben. Nur die letzte Angabe zählt."
  lines-joined: "{place}: Diese Zeile wird als Fortsetzung des Eintrags darüber gelesen. Ist sie ein eigener Eintrag, beginne sie mit „- “."
  line-twice: "{place}: Das steht schon in Zeile {first} und zählt nur einmal."
  hidden-sheets:
    one: "{file}: Das Tabellenblatt {names} ist ausgeblendet und wird ignoriert."
    other: "{file}: Die Tabellenblätter {names} sind ausgeblendet und werden ignoriert."
  unused-cells:
    one: "{file}: 1 Zelle wird nicht verwendet, weil keine Überschrift über ihr steht oder sie zu keinem Eintrag gehört: {cells}."
    other: "{file}: {count} Zellen werden nicht verwendet, weil keine Überschrift über ihnen steht oder sie zu keinem Eintrag gehören: {cells}."
  has-photo: "„{name}“ wird übersprungen, weil das Deck dieses Foto schon hat."
  has-text: "„{text}“ wird übersprungen, weil das Deck es schon hat."
  not-photos:
    one: "{names} ist kein Bild und wird übersprungen."
    other: "{count} Dateien sind keine Bilder und werden übersprungen: {names}"
  now-utf-8: Die alte Kodierung von {path} kann den neuen Text nicht darstellen, deshalb ist die Datei jetzt in UTF-8 gespeichert.
  words-without-picture:
    one: "Für {words} wurde kein eindeutiges Bild gefunden. Wähle eins mit: berlin-kit edit"
    other: "Für {count} Wörter wurde kein eindeutiges Bild gefunden: {words}. Wähle die Bilder mit: berlin-kit edit"
  topped-up: "Aus dem Deck „{deck}“: {cards}."
  copies: Drucke {name} {count}-mal, einmal pro Satz.
  table-running: Die erste Adresse ist die des Bildschirms; behalte sie für dich. Die zweite ist die Einladung. Strg+C beendet den Tisch.
  referee-running: Den Schiedsrichter erreichst du unter dieser Adresse. Strg+C beendet ihn.
  table-public: Wer {url} kennt, kann die Seite öffnen, ohne den Code aber nichts sehen oder tun.
  table-on-network: Jedes Gerät in diesem Netzwerk kann {urls} öffnen, ohne den Code aber nichts sehen oder tun. Die Verbindung ist unverschlüsselt. Falls eine Firewall nachfragt, erlaube den Zugriff für private Netzwerke.
  no-network: Dieser Computer ist mit keinem Netzwerk verbunden, deshalb kann ihn noch kein Handy erreichen.
  table-local-cli: Nur dieser Computer kann die Seite öffnen. Mit --lan können auch Handys dazukommen.
  parts-changed: "Nicht nur Karten haben sich geändert. Drucke auch neu: {names}."
  further-list: '{place}: „{text}“ wird als Überschrift einer weiteren Liste gelesen. Ist es eine Karte, lösche die leere Zeile darüber.'
  tags-of-tiles: '{place}: Diese Schlagwörter gehören zu den Plättchen daneben. Für die Themen setz eine eigene Spalte hinter deren Spalte.'
  tags-of-themes: '{place}: Diese Schlagwörter gehören zu den Themen daneben. Für die Plättchen setz eine eigene Spalte hinter deren Spalten.'
  same-tag: Das Schlagwort „{tag}“ steht auch für {others}.
  has-copy: '{file} wird nicht gelesen, weil {copy} die bearbeitete Kopie davon ist.'
  not-decks:
    one: '{files} sieht nicht nach Deck oder Variante aus und wird nicht gelesen. Falls doch, nenne die Datei selbst.'
    other: '{count} Dateien sehen nicht nach Decks oder Varianten aus und werden nicht gelesen: {files}. Falls doch, nenne die Datei selbst.'
  no-deck-here: In diesem Ordner liegt weder Deck noch Variante, deshalb werden die mitgelieferten geprüft.
  home-not-checked: Das ist dein Benutzerordner, der nicht durchsucht wird. Deshalb werden die mitgelieferten Decks geprüft. Um dein eigenes zu prüfen, nenne es.
  rules-differ: '{first} setzt {option} auf {kept} und {file} auf {value}. Das erste gilt.'
  choices-assumed: 'Die Optionen des letzten Drucks sind nicht vermerkt. Nach seinen Dateien werden diese angenommen: {options}. Waren es andere, gib sie an und drucke die Änderungen noch einmal.'
  expansion-alone: „{name}“ ist eine Erweiterung, deshalb entstehen nur ihre eigenen Karten.
  parts-changed-cli: "Nicht nur Karten haben sich geändert, sondern auch: {names}. Um das neu zu drucken, lass --changed weg und ergänze --only {parts}"

  expansion-rules: Sie hat eigene Regeln, die auf dem Regelblatt der Basis nicht stehen.
  expansion-alone-cli: '„{name}“ ist eine Erweiterung, deshalb entstehen nur ihre eigenen Karten. Für das ganze Spiel nenne auch ihre Basis: {bases}'
  unfinished-here: Hier ist eine unfertige Partie gespeichert, in Runde {round}. Sie bleibt erhalten.
  expansion-rules-cli: 'Sie hat eigene Regeln. So druckst du sie mit: --only tiles,themes,rules'
  game-brought-back: Die letzte Partie hier wurde nie gespielt, deshalb geht die unfertige davor weiter.
  unfinished-here-cli: 'Hier ist eine unfertige Partie gespeichert, in Runde {round}. Um mit ihr weiterzumachen, drücke Strg-C und tippe: berlin-kit play --browser --resume {folder}'
progress:
  checking: Bilder werden geprüft
  pictures: Bilder werden vorbereitet
  pages: Bögen werden erstellt
  games: Partien laufen
  cards: Karten werden erstellt
  saved-games: Gespeicherte Partien werden gelesen

done:
  sheets: {one: 1 Bogen, other: "{count} Bögen"}
  actual-size: Drucke auf {paper} in Originalgröße (100 %), ohne „An Seite anpassen“.
  from-browser: Öffne jede Datei im Browser und drucke auf {paper} mit 100 %, ohne Kopf- und Fußzeilen.
  opaque-card: Die Plättchen werden verdeckt gelegt. Nimm also Karton, der nicht durchscheint.
  duplex: Drucke {files} beidseitig (über die {flip} wenden).
  flip-long: lange Kante
  flip-short: kurze Kante
  fold: Falte jeden Kartenbogen an der gestrichelten Linie, klebe ihn zusammen und schneide dann die Karten aus.
  nothing-changed: Seit dem letzten Druck in den Ordner {folder} hat sich kein Plättchen und kein Thema geändert.
  results: Die Ergebnisse stehen in {path}.
  new-deck: "{path} ist angelegt. Im Browser geht es weiter mit: berlin-kit edit {path}"
  new-templates: "Die Vorlagen sind kopiert. Behalte die, die du änderst, und drucke mit: --templates {path}"
  added: "{cards} zu {path} hinzugefügt."
  themes-optional: Der Schiedsrichter zieht die Themen selbst, du musst sie also nicht drucken.
  take-out-tiles:
    one: 'Nimm dieses Plättchen aus dem Spiel: {names}'
    other: 'Nimm diese {count} Plättchen aus dem Spiel: {names}'
  take-out-themes:
    one: 'Nimm dieses Thema aus dem Spiel: {names}'
    other: 'Nimm diese {count} Themen aus dem Spiel: {names}'
  take-out-unnamed: 'Im Spiel liegt noch, was das Deck nicht mehr hat: {cards}. Der Vermerk zu jenem Druck ist zu alt, um sie zu nennen.'
  themes-optional-cli: "Der Schiedsrichter zieht die Themen selbst, du musst sie also nicht drucken. So lässt du sie weg: --only {parts}"

listing:
  decks: "Decks:"
  variants: "Varianten für --variant:"
  pictures: "Bilder für „emoji:“ in einem Deck, als Zeichen oder mit Namen:"
  nothing: Keine Treffer für „{word}“.

# The deck that `new` writes. The labels go with a cake, an octopus, a violin, a bicycle, a cactus and socks.
starter:
  labels: Geburtstagstorte | Krake | Geige | Fahrrad | Kaktus | Socken
  themes: Der schlimmste Fund im eigenen Koffer | Was würde ein Pirat vergraben? | Hat auf einer Hochzeit nichts verloren
  head: |
    Ein Deck für Conexión Berlin. Rücke mit Leerzeichen ein, nie mit Tabulatoren.
    Prüfen:   berlin-kit validate deck.yaml
    Drucken:  berlin-kit print deck.yaml
    Spielen, aufgefüllt mit mitgelieferten Plättchen:  berlin-kit play deck.yaml classic
  tiles-help: |
    Jedes Plättchen hat einen Namen (label) und ein Bild. Für das Bild gibt es zwei Wege:
      emoji: Katze              mitgeliefert; zum Suchen: berlin-kit list pictures WORT
      image: fotos/katze.jpg    dein eigenes, in diesem Ordner
  themes-help: |
    Bei einem guten Thema lässt sich über jedes Plättchenpaar streiten. Ohne eigene Themen gelten die mitgelieferten.
    Setze Texte mit Doppelpunkt oder # in Anführungszeichen.
  folder: mein-deck

# At the table
table:
  round: Runde {round}, gespielt wird bis {target}
  player: Person {number}
  line: Zeile {number}
  left: ausgestiegen
  yours: (deins)
  wins:
    one: "{names} gewinnt mit einem Endstand von {points}!"
    other: "{names} teilen sich den Sieg mit einem Endstand von je {points}!"
  cut-off: Die Partie wird nach {rounds} Runden abgebrochen. Niemand hat gewonnen.
said:
  theme: "Das Thema ist: {theme}"
  lay: "{tiles} liegen auf Stufe {slot}."
  compare: "{player} findet, {up} passt besser als {down}: hoch auf {up_slot}, runter auf {down_slot}."
  guess: "{by} glaubt, {tile} gehört {suspect}."
  reveal: Runde {round} ist aufgedeckt.
  points: Die Punkte aus Runde {round} sind notiert.
  leave: "{player} steigt beim Stand von {total} aus."
  end: Die Partie endet hier.
  fix: Zug {number} ist korrigiert. {move}
  swap: Das als {old} gelegte Plättchen ist eigentlich {new}.
  undo: "Zurückgenommen: {change}"
  insert: Zug {number} ist eingefügt. {move}
  rate:
    one: "1 Stern für: {theme}"
    other: "{count} Sterne für: {theme}"
  note: "Notiert zu „{theme}“: {text}"
  seat-to-bot: Ein Bot spielt für {player} weiter.
  votes: '{count} Stimmen ({stars}) für: {theme}'
  seat-to-person: Für {player} spielt wieder ein Mensch.
typed:
  lay: legen {tiles}
  compare: "{up} > {down}"
  guess: "{by} ? {tile}"
  leave: geht {player}
ask:
  players: Wer spielt mit? Tippe die Namen in Sitzreihenfolge ein, durch Kommas getrennt.
  lay: "Nenne die {count} Plättchen: legen Name, Name, …  („thema“ zieht neu; „hilfe“)"
  compare: "{player} ist dran: besseres Plättchen > schlechteres Plättchen"
  reveal: "Wem gehört was? aufdecken {first}=Plättchen, …"
  over: "Die Partie ist aus: „beenden“ schließt das Programm, „zurück“ öffnet sie wieder."
  may-guess: "Oder ratet, was {suspect} gelegt hat: {by} ? Plättchen"
play:
  no-undo: Wenn das Programm austeilt, lässt sich kein Zug zurücknehmen und die Partie nicht vorzeitig abschließen. „beenden“ speichert sie für später.
  you: Mensch
  pass-screen: Jetzt darf nur {player} hinsehen. Enter zeigt die Hand.
  hand: "Hand von {player}:"
  pick: "{player}, welches Plättchen steigt wohl am höchsten? Wähle per Nummer oder Namen."
  guess: "{player}, welches Plättchen gehört {suspect}? Nenne es oder behalte mit Enter deinen Tippstein."
# An example and what it does must fit in 78 characters, with the longest example.
help:
  theme: {example: "thema Was schwimmt?", does: "euer eigenes Thema; ohne Text: ein neues ziehen"}
  lay: {example: "legen Auto, Rose, Hai, …", does: "die Plättchen; +Name, wenn eins im Deck fehlt"}
  compare: {example: Auto > Rose, does: "wer dran ist, schiebt Auto hoch und Rose runter"}
  guess: {example: "Ben ? Auto", does: "Ben rät: Wer zuletzt verglich, hat Auto gelegt"}
  reveal: {example: "aufdecken Ana=Auto, Ben=Hai", does: "wem was gehört, nach dem letzten Vergleich"}
  points: {example: "punkte Ana=2, Ben=-1", does: schließt die Runde mit eurer eigenen Zählung ab}
  log: {example: züge, does: "die Züge dieser Runde, nummeriert"}
  fix: {example: korrigieren 3 Rose > Hai, does: ersetzt Zug 3 und spielt den Rest nach}
  swap: {example: tauschen Rose=Kaktus, does: "was als Rose gelegt wurde, ist eigentlich Kaktus"}
  leave: {example: geht Cleo, does: Cleo geht nach Hause}
  end: {example: ende, does: schließt die Partie jetzt ab}
  undo: {example: zurück, does: nimmt die letzte Änderung zurück}
  board: {example: brett, does: zeigt das Brett noch einmal}
  scores: {example: stand, does: zeigt die Punkte jeder Runde}
  quit: {example: beenden, does: schließt das Programm}
  names: Der Namensanfang reicht. Tab ergänzt. Namen mit , > ? = in Anführungszeichen.
  insert:
    example: einfügen 3 Auto > Rose
    does: fügt einen vergessenen Zug als Zug 3 ein
  rate:
    example: bewerten 5 4 4
    does: Stimmen zum Thema, jeweils von 1 bis 5
  note:
    example: notiz zu leicht
    does: speichert eine Notiz zu dieser Runde

# On paper
part:
  tiles: Plättchen
  themes: Themen
  board: Spielbrett
  stones: Tippsteine
  score-pad: Wertungsblatt
  rules: Regeln
  results: Ergebnisse
  calibration: Kalibrierung
sheet:
  heading: Conexión Berlin · {part} · {number}/{total}
  version: Version {version}
  browser: Drucke diese Seite mit 100 %, ohne Kopf- und Fußzeilen.
  on-paper: Drucke diese Seite im Format {paper} mit 100 %, ohne Kopf- und Fußzeilen.
  on-paper-sideways: Drucke diese Seite im Format {paper} quer mit 100 %, ohne Kopf- und Fußzeilen.
  both-sides: Drucke beidseitig (über die {flip} wenden).
  one-side: Drucke einseitig.
  openmoji: "Bilder: OpenMoji (openmoji.org), CC BY-SA 4.0 (creativecommons.org/licenses/by-sa/4.0)"
  take-out: 'Aus dem Spiel nehmen:'
  the-old: '{name} (alte Fassung)'
  openmoji-modified: "Bilder: OpenMoji (openmoji.org), verändert, CC BY-SA 4.0 (creativecommons.org/licenses/by-sa/4.0)"
board:
  start: Start
  how:
    one: Schneide den Turm aus. Die Plättchen liegen daneben, auf Höhe ihrer Stufe.
    other: Schneide die {count} Teile aus und lege sie aneinander. Die Plättchen liegen neben dem Turm, auf Höhe ihrer Stufe.
stones:
  how: Alle nehmen je einen Marker und die Tippsteine daneben. Das kleine Symbol zeigt, wer den Tippstein bekommt.
  how-markers: Bei diesen Regeln gibt es keine Tippsteine. Alle nehmen je einen Marker.
pad:
  goal: "Punkteziel: {target} · {slots} Stufen, von 0 bis {top}"
  max-rounds: {one: höchstens 1 Runde, other: "höchstens {count} Runden"}
  round: Runde
  # These five head columns 8 mm wide: seven letters at most.
  slot: Stufe
  stones: Tippst.
  reward: Treffer
  points: Punkte
  total: Summe
calibration:
  front: Vorderseite
  back: Rückseite
  front-how: Drucke dieses Blatt in Originalgröße beidseitig auf dünnes Papier (über die {flip} wenden). Drehe es dann um.
  back-how: Halte das Blatt mit dieser Seite zu dir gegen das Licht. Lies ab, wo das Kreuz die Skalen X und Y trifft, und drucke mit diesen Zahlen, etwa --back-offset 1.5,-2
rules:
  lead: Welches Bild passt am besten zum Thema? Bringt euer eigenes Plättchen im Turm ganz nach oben, ohne dass die anderen es erkennen.
  lead-open: Welches Bild passt am besten zum Thema? Bringt euer eigenes Plättchen im Turm ganz nach oben. Doch wer es erkennt, zieht es nach unten.
  for-players: Für {count} Personen
  for-any: Für 2 bis 8 Personen
  to-target: {one: bis 1 Punkt, other: "bis {count} Punkte"}
  heading-setup: Vorbereitung
  heading-round: Eine Runde
  heading-end: Spielende
  heading-example: Ein Beispiel
  setup-board: Legt den Turm mit den Stufen 0 bis {top} aus und mischt die Themen.
  setup-hands:
    one: Mischt die Plättchen. Alle bekommen je eins und halten es geheim. Der Rest ist der verdeckte Vorrat.
    other: Mischt die Plättchen. Alle bekommen je {count} und halten sie geheim. Der Rest ist der verdeckte Vorrat.
  setup-stones:
    one: Nehmt euch je einen Marker, der eure Farbe zeigt, und 1 Tippstein in jeder Farbe der anderen.
    other: Nehmt euch je einen Marker, der eure Farbe zeigt, und {count} Tippsteine in jeder Farbe der anderen.
  setup-markers: Nehmt euch je einen Marker, der eure Farbe zeigt.
  step: {pick: Wählen, lay: Legen, compare: Vergleichen, guess: Raten, reveal: Aufdecken, score: Werten, next: Abräumen}
  pick: Deckt ein Thema auf und lest es vor. Legt dann alle verdeckt das Plättchen aus eurer Hand, dem ihr die höchste Stufe zutraut.
  decoys:
    one: Ergänzt ungesehen 1 Köder aus dem Vorrat, sodass es {tiles} Plättchen sind.
    other: Ergänzt ungesehen {count} Köder aus dem Vorrat, sodass es {tiles} Plättchen sind.
  decoys-up-to: Füllt ungesehen mit Ködern aus dem Vorrat auf {tiles} Plättchen auf.
  decoys-two-or-more: Füllt ungesehen mit Ködern aus dem Vorrat auf {tiles} Plättchen auf, aber mit mindestens zwei Ködern.
  no-decoys: Es kommen keine Köder dazu.
  lay: Mischt die Plättchen der Runde und legt sie offen neben Stufe {start}.
  compare: Spielt reihum. Wer dran ist, wählt zwei Plättchen derselben Stufe, gern auch das eigene, und sagt laut, welches besser zum Thema passt. Dieses steigt eine Stufe, das andere sinkt eine. Niemand darf das Urteil kippen, und niemand darf passen. Plättchen auf Stufe 0 und {top} bleiben dort.
  guess: "Nach jedem Vergleich, auch dem letzten, dürft ihr das Plättchen der Person raten, die gerade verglichen hat: Setzt einen Tippstein in ihrer Farbe auf ein beliebiges Plättchen. Er wandert mit und ist für diese Runde verbraucht."
  end-both_ends: Das Vergleichen endet, sobald ein Plättchen auf Stufe {top} und eins auf Stufe 0 liegt.
  end-either_end: Das Vergleichen endet, sobald ein Plättchen Stufe {top} oder Stufe 0 erreicht.
  end-settled: Das Vergleichen endet, wenn auf keiner Stufe zwischen 0 und {top} mehr zwei Plättchen liegen.
  reveal: Sagt dann alle, welches Plättchen euch gehört.
  score-slot: Die Stufe eures eigenen Plättchens ist eure Punktzahl.
  score-penalty:
    one: Jeder Tippstein eurer Farbe darauf kostet euch 1 Punkt. Andere kosten nichts.
    other: Jeder Tippstein eurer Farbe darauf kostet euch {count} Punkte. Andere kosten nichts.
  score-negative: Minuspunkte sind möglich.
  score-floor: Tippsteine drücken euer Rundenergebnis nie unter 0.
  score-reward:
    one: Dazu kommt 1 Punkt für jeden Tippstein, den ihr richtig gesetzt habt.
    other: Dazu kommen {count} Punkte für jeden Tippstein, den ihr richtig gesetzt habt.
  next: Legt die Plättchen beiseite, nehmt eure Tippsteine zurück und zieht je ein Plättchen. Nun beginnt die nächste Person. Gehen Vorrat oder Themen aus, mischt die benutzten wieder ein.
  next-open: Legt die Plättchen beiseite und zieht je ein neues. Nun beginnt die nächste Person. Gehen Vorrat oder Themen aus, mischt die benutzten wieder ein.
  target:
    one: Die Partie endet, wenn nach einer Runde jemand mindestens 1 Punkt hat.
    other: Die Partie endet, wenn nach einer Runde jemand mindestens {count} Punkte hat.
  ties-shared: Wer die meisten Punkte hat, gewinnt. Bei Gleichstand teilt ihr euch den Sieg.
  ties-play_on: Wer die meisten Punkte hat, gewinnt. Bei Gleichstand spielt ihr weitere Runden, bis jemand allein führt.
  max-rounds:
    one: Spätestens nach der ersten Runde ist Schluss.
    other: Spätestens nach Runde {count} ist Schluss.
  example-up: Lippenstift
  example-down: Auto
  example-compare: "Das Thema ist „Der beste Gewinn bei einer Tombola“. Lippenstift und Auto liegen auf Stufe {start}. Ana sagt: „Klar, der Lippenstift. Der braucht keinen Parkplatz!“ Der Lippenstift steigt auf {up}, das Auto sinkt auf {down}."
  example-slot: Am Ende der Runde liegt der Lippenstift auf Stufe {slot}, und er gehört Ana.
  example-stones:
    one: Auf ihm liegt ein Tippstein ihrer Farbe.
    other: Auf ihm liegen {count} Tippsteine ihrer Farbe. Ein dritter hat eine andere Farbe und zählt nicht.
  example-free: Auf ihm liegen Tippsteine ihrer Farbe, doch die kosten sie nichts.
  example-reward:
    one: Wer richtig gesetzt hat, bekommt je Tippstein 1 Punkt. Ana selbst hat nie richtig geraten.
    other: Wer richtig gesetzt hat, bekommt je Tippstein {count} Punkte. Ana selbst hat nie richtig geraten.
  decoys-more: Ab {players} Personen kommen stattdessen zwei Köder dazu.
  setup-first: Wer am jüngsten ist, beginnt; dann geht es im Uhrzeigersinn weiter.
  pieces: Zum Spiel gehören {pieces}.
  piece:
    tiles: die Plättchen
    themes: die Themenkarten
    board: der Turm
    markers: "{count} Marker"
    stones: "{count} Tippsteine"
    pad: das Wertungsblatt
  ties-until-last: Wer die meisten Punkte hat, gewinnt. Bei Gleichstand spielt ihr weiter, solange Runden übrig sind; danach teilt ihr euch den Sieg.

lab:
  title: Balancebericht
  percent: "{number}\_%"
  interval: "{low} bis {high}"
  variant: Variante
  players: "{count} Personen"
  games: {one: 1 Partie, other: "{count} Partien"}
  games-each: {one: je 1 Partie, other: "je {count} Partien"}
  seed: Startwert {seed}
  rules: "Anders als in den Grundregeln: {options}"
  seat: Sitzplatz {seat}
  seat-wins: Siege von Sitzplatz {seat}
  bot-wins: {one: "Siege von {bot}", other: "Siege von {bot} ({count} Sitzplätze)"}
  cut-off: "Abgebrochene Partien: {count} von {games}."
  pace: Die Spieldauer ist mit {comparison} Sekunden pro Vergleich und {round} für den Rest jeder Runde berechnet.
  no-opinion: "Bots haben keine Meinung zu Themen: Die Simulation prüft die Regeln, nicht die Witze."
  legend: "± ist das 95-%-Intervall. Bester Sitzplatz: der mit den meisten Siegen und sein Anteil daran. Führung hält: wie oft gewinnt, wer nach der ersten Runde führt."
  how-to-read: Fehlerbalken und ± zeigen 95-%-Intervalle, die gestrichelte Linie den gleichen Anteil für alle. Wer auf Sitzplatz 1 sitzt, beginnt. Ein geteilter Sieg zählt anteilig, und eine abgebrochene Partie gewinnt niemand.
  interrupted: Unterbrochen. Die Zahlen gelten für die Partien, die schon zu Ende waren.
  interrupted-early: Unterbrochen, bevor Ergebnisse vorlagen.
  written: "{report} und {results} sind gespeichert."
  figure:
    rounds: Runden pro Partie
    comparisons_per_round: Vergleiche pro Runde
    minutes: Minuten pro Partie
    margin: Vorsprung in Punkten
    shared_wins: Geteilte Siege
    first_leader_wins: Führung aus Runde 1 hält
    right_guesses: Richtige Tipps
  head:
    mean: Mittel
    interval: 95-%-Intervall
    minutes: Minuten
    rounds: Runden
    seat: Bester|Sitzpl. %
    shared: Geteilte|Siege %
    leader: Führung|hält %
    guesses: Richtige|Tipps %
    comparisons: Vergl.|je Runde
  chart:
    figures: Kennzahlen
    lengths: Partien nach Zahl der Runden (%)
    seats: Siege nach Sitzplatz (%)
    bots: Siege nach Bot, pro Sitzplatz (%)
    best-seat: Siege des besten Sitzplatzes (%)
  question:
    length: Wie lange dauert eine Partie?
    fair: Ist es fair?
    open: Bleibt es spannend?
    skill: Kommt es auf Können an?
    bluff: Lohnt sich Bluffen?
  verdict:
    no-wins: Das lässt sich nicht sagen, weil keine Partie gewonnen wurde
    fair: Ja, jeder Sitzplatz liegt höchstens 3 Prozentpunkte neben seinem fairen Anteil
    nearly-fair: Fast, denn jeder Sitzplatz liegt weniger als 3 Prozentpunkte neben seinem fairen Anteil
    unfair: Nein, es kommt auf den Sitzplatz an
    fair-unsure: Für eine Aussage braucht es mehr Partien
    skill-matters: Ja, der bessere Bot gewinnt deutlich öfter
    skill-loses: Nein, am besten fährt, wer zufällig spielt
    skill-unsure: Diese Partien zeigen keinen klaren Abstand zwischen den Bots
    skill-untested: Mit nur einer Art von Bot lässt sich das nicht sagen
    bluff-pays: Ja, der Bot bluffer schlägt den Bot honest, der genauso spielt, aber nie täuscht
    bluff-may-pay: "Vielleicht: Der Bot bluffer schlägt greedy, durchschaut die anderen aber auch besser"
    bluff-costs: Nein, wer das eigene Plättchen offen nach oben schiebt, gewinnt öfter
    bluff-unsure: Diese Partien zeigen weder einen klaren Vorteil noch einen Nachteil
    bluff-no-stakes: Nein, nach diesen Regeln bringt oder kostet kein Tipp Punkte
    bluff-untested: Mit diesen Bots lässt sich das nicht sagen
    fair-unsure-cli: Für eine Aussage braucht es mehr Partien; erhöhe --games
  finding:
    length: "Etwa {minutes} Minuten: {rounds} Runden mit je {comparisons} Vergleichen."
    at-least: "Mindestens {minutes} Minuten: {rounds} Runden oder mehr, mit je {comparisons} Vergleichen."
    spread: Mindestens neun von zehn Partien dauern {low} bis {high} Runden.
    cut-off: "Nach {rounds} Runden ohne Sieg abgebrochen: {count} von {games} Partien."
    cut-off-in: Partien wurden nach {rounds} Runden ohne Sieg abgebrochen ({where}).
    cut-off-cure: Senke guess_penalty oder target_score oder setze max_rounds.
    lengths: Von etwa {low} Minuten ({shortest}) bis etwa {high} ({longest}).
    one-length: Etwa {low} Minuten ({shortest}).
    seats: Die Sitzplätze gewinnen {low} bis {high} der Partien; ausgeglichen wären {even}.
    seats-apart: Sitzplatz {best} gewinnt {high} der Partien, Sitzplatz {worst} nur {low}; ausgeglichen wären {even}.
    open: Wer nach der ersten Runde führt, gewinnt {leader} der Partien; bei reinem Zufall wären es {even}. Der Vorsprung am Ende beträgt im Mittel {margin} Punkte, und {shared} der Siege sind geteilt.
    wins: "Siege pro Sitzplatz: {wins}."
    found: Tippsteine gegen bluffer treffen zu {hidden}, gegen {other} zu {shown}.
    try-bots: Um es herauszufinden, nimm --bots {bots}
    the-others: die übrigen {count}
    several: "{count} Kombinationen, etwa {example}"
    followed-up: Das beruht auf {count} weiteren Partien zwischen {bots}.
    followed-up-each: Das beruht auf je {count} weiteren Partien zwischen {bots}.
  no-pango-cli: Oder lass --out weg und sichere die Zahlen mit --json.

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

export:
  faces: "{folder}: {what}, {width} × {height} px bei {dpi} dpi"
  listed: "Die Liste samt Rückseiten steht in {manifest}. Bewahre {credits} zusammen mit dem Spiel auf."
  no-bleed: Die Bilder haben keinen Beschnitt, die meisten Druckereien verlangen aber einen. Für 1/8 Zoll ergänze --bleed 3.175
  removed:
    one: 1 Datei aus einem früheren Export wurde entfernt.
    other: "{count} Dateien aus einem früheren Export wurden entfernt."
  saved-object: "{path} ist fertig: {tiles}, {themes}, das Spielbrett und die Tippsteine."
  install: Kopiere die Datei in den Ordner Saves/Saved Objects von Tabletop Simulator und lade sie über Objects > Saved Objects.
  upload: "Lade vorher den Ordner {folder} hoch, sodass seine Dateien hier liegen: {url}"
  local: >-
    Die Bilder werden aus {folder} auf diesem Computer gelesen, die anderen sehen sie also nicht.
    Um online zu spielen, exportiere noch einmal mit --base-url und lade diesen Ordner hoch.
  stone: Tippstein in der Farbe von {name}
  held-by: Gehört {name}
  credits: Conexión Berlin. Wer das Spiel weitergibt, legt bitte diese Nachweise bei.
  credit: "{part}: {credit}"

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

review:
  title: Testspiel-Auswertung
  games:
    one: "1 Partie"
    other: "{count} Partien"
  rounds:
    one: "1 beendete Runde"
    other: "{count} beendete Runden"
  votes:
    one: "1 Stimme"
    other: "{count} Stimmen"
  quoted: "„{text}“"
  of: "in {part} von {count} Fällen"
  more: "… und noch {count}"
  question:
    liked: Welche Themen kommen an?
    passed: Welche werden übersprungen?
    unwanted: Welche Plättchen spielt niemand?
    untried: Was wurde nie ausprobiert?
    pace: Wie lange dauert eine Runde?
  too-few: Dafür sind es noch zu wenige Partien.
  none-stands-out: Die Unterschiede können auch Zufall sein.
  liked: "Eindeutig beliebt: {names}."
  disliked: "Eindeutig unbeliebt, also umformulieren oder streichen: {names}."
  passed-often: "Deutlich öfter übersprungen als die übrigen: {names}."
  unwanted: "Eindeutig gemieden, also vielleicht ersetzen: {names}."
  no-votes: Noch hat niemand ein Thema bewertet. Tippe nach einer Runde auf die Sterne oder gib beim Schiedsrichter zum Beispiel „bewerten 4“ ein.
  mean-rating: Der Schnitt liegt bei {stars} von 5 Sternen ({votes}, {themes}).
  rating:
    one: "{stars} bei 1 Stimme"
    other: "{stars} bei {count} Stimmen"
  passes: "Gezeigte Themen: {count}, davon übersprungen: {passes}."
  no-passes: "Keines (gezeigte Themen: {count})."
  no-picks: Aus diesen Partien geht nicht hervor, welche Plättchen zur Wahl standen. Das zeigt sich, wenn das Programm austeilt oder der Schiedsrichter jeden Zug verfolgt.
  picks:
    one: "Bisher wurde einmal gewählt (zur Wahl: {tiles})."
    other: "Bisher wurde {count}-mal gewählt (zur Wahl: {tiles})."
  picked: "{picked}-mal von {count} gewählt"
  picked-only:
    one: "einmal gewählt"
    other: "{count}-mal gewählt"
  slot:
    one: Stufe {slot} in 1 Runde
    other: Stufe {slot} in {count} Runden
  laid:
    one: "einmal gelegt"
    other: "{count}-mal gelegt"
  played:
    one: "einmal gespielt"
    other: "{count}-mal gespielt"
  passed:
    one: "einmal übersprungen"
    other: "{count}-mal übersprungen"
  untried-themes: "Nie erprobte Themen: {count} von {total}."
  untried-tiles: "Nie gespielte Plättchen: {count} von {total}."
  fresh-themes: Bei einer neuen Partie im selben Ordner werden diese Themen zuerst gezogen.
  all-tried: Jedes Thema und jedes Plättchen kam schon dran.
  round-minutes:
    one: Etwa {amount} Minuten, gemessen an 1 Runde.
    other: Etwa {amount} Minuten, gemessen an {count} Runden.
  round-seconds:
    one: Etwa {amount} Sekunden, gemessen an 1 Runde.
    other: Etwa {amount} Sekunden, gemessen an {count} Runden.
  pace: "Ein Vergleich dauert {comparison} Sekunden (Messungen: {comparisons}), der Rest der Runde {rest} (Messungen: {rests})."
  use-pace: "So probierst du andere Regeln in diesem Tempo aus:"
  no-times: Bei keiner Runde wurde die Zeit gemessen.
  no-comparisons: Vergleiche werden nur gemessen, wenn jeder Zug verfolgt wird.
  breaks:
    one: "1 lange Pause zählt nicht mit."
    other: "{count} lange Pausen zählen nicht mit."
  themes: Themen, die bestbewerteten zuerst
  themes-legend: Die rote Linie ist das Mittel aller Stimmen. In der Reihenfolge bleibt ein Thema mit wenigen Stimmen näher an der Mitte, denn ein Tisch kann sich irren. Ein Abzeichen bekommt ein Thema erst, wenn sein Ergebnis eindeutig ist.
  tiles: Plättchen, die am seltensten gewählten zuerst
  tiles-legend: "„1-mal von 4 gewählt“ heißt: Ein Mensch hat das Plättchen in 1 der 4 Runden gespielt, in denen es auf der Hand war oder, bei gedruckten Plättchen, am Turm lag. Die Linie zeigt, was bei reinem Zufall zu erwarten wäre. Die Stufe gibt an, wo es im Schnitt gelandet ist."
  head:
    theme: Thema
    stars: Sterne (von 5)
    played: Gespielt
    passed: "Über\xADsprungen"                       # with a soft hyphen, since its column is narrow
  badge:
    liked: beliebt
    disliked: unbeliebt
    passed: übersprungen
    unwanted: gemieden
  earlier: Frühere Fassungen
  now: "Jetzt: {text}"
  untried-themes-title: Nie erprobte Themen
  untried-tiles-title: Nie gespielte Plättchen
  left-out:
    title: Nicht mitgezählt
    bots: Es haben nur Bots gespielt.
    copy: Das ist eine Kopie von {path}.
  use-out-cli: Alle Themen, Plättchen und Notizen als PDF und Tabelle gibt es mit --out ORDNER.

page:
  close: Schließen
  cancel: Abbrechen
  language: Sprache
  needs-script: Diese Seite braucht JavaScript.
  credit: "Mitgelieferte Bilder: OpenMoji (openmoji.org), CC BY-SA 4.0."

browser-table:
  menu: Menü
  scores: Punktestand
  lost: Keine Verbindung zum Tisch. Neuer Versuch …
  no-answer: Der Tisch hat nicht geantwortet. Versuche es noch einmal.
  round: Runde {round} · Punkteziel {target}
  round-over: Runde {round} ist vorbei
  last-round: "Runde {round}: {theme}"
  undo: "Zurücknehmen: {change}"
  slot: Stufe {slot}
  yours: deins
  stone-of: ein Tippstein in der Farbe von {name}
  whose: Wem gehört welches Plättchen?
  found-by: erraten von {names}
  not-found: nicht erraten
  reveal-now: Jetzt aufdecken
  rate: Wie war dieses Thema?
  stars:
    one: "1 Stern"
    other: "{count} Sterne"
  votes:
    one: "Bisher 1 Stimme ({stars}). Nächste Stimme:"
    other: "Bisher {count} Stimmen ({stars}). Nächste Stimme:"
  said:
    compare: "{name}: „{up} passt besser als {down}.“"
    guess: "{name} glaubt, „{tile}“ gehört {suspect}."
    owner: „{tile}“ gehörte {name}!
  seat:
    left: ausgestiegen
    bot: Bot
    open: noch nicht da
    you: du
    away: Handy ist aus
  join:
    title: Mitspielen
    code: Der Code auf dem Bildschirm
    name: Dein Name
    go: Beitreten
    as: Ich bin {name}
    turned-away: Dieses Handy hat keinen Sitzplatz mehr.
  invite:
    scan: Scannen und mitspielen
    screen: Scannen, um ein Handy als Bildschirm zu nutzen
    qr: QR-Code
    or-open: "Oder öffne diese Adresse und gib den Code ein:"
    others: Weitere Adressen zum Ausprobieren
    only-here: Handys können diesem Tisch nicht beitreten
    from-terminal: Nur dieser Computer kann den Tisch öffnen. Damit Handys im selben WLAN dazukommen können, beende den Tisch im Terminal mit Strg+C und wiederhole den Befehl mit {option} am Ende.
    from-editor: Nur dieser Computer kann den Tisch öffnen. Damit Handys im selben WLAN dazukommen können, klicke im Editor noch einmal auf „Spielen“ und wähle „Mit Handys“.
    no-network: Dieser Computer ist mit keinem Netzwerk verbunden. Verbinde ihn mit demselben WLAN wie die Handys und lade diese Seite neu.
    by-resuming: "Nur dieser Computer kann den Tisch öffnen. Damit Handys im selben WLAN dazukommen können, beende den Tisch im Terminal mit Strg+C. Dort steht dann ein Befehl zum Fortsetzen: Gib ihn mit {option} am Ende ein."
  lobby:
    players: Wer mitspielt
    nobody: Noch ist niemand da.
    play-here: An diesem Computer spielen
    add-bot: Bot hinzufügen
    move-up: "{name} nach oben"
    remove: "{name} entfernen"
    wait: Du bist dabei, {name}. Gestartet wird am Bildschirm.
    ready: Starte, sobald alle da sind.
    need-two: Ihr braucht zwei bis acht Mitspielende, Menschen oder Bots.
    start: Partie starten
    who-plays: Wer spielt mit?
    name: Person {number}
    type-names: Gib die Namen in Sitzreihenfolge ein.
  screen:
    pick: Wählt am Handy ein Plättchen. Wir warten auf {names}.
    picked: hat gewählt
    picking: wählt noch …
    turn: "{name} vergleicht zwei Plättchen."
    stones: "Zeit für Tippsteine: Welches Plättchen gehört {suspect}?"
    last-stones: "Letzte Chance: Welches Plättchen gehört {suspect}? Wir warten auf {names}."
    pick-next: Tippt am Handy auf „Nächste Runde“ und wählt ein Plättchen. Wir warten auf {names}.
    away: Das Handy von {name} ist aus. Wartet, oder lasst einen Bot spielen.
  hand:
    pick: Wähle das Plättchen, das am besten zum Thema passt.
    picked: Du hast gewählt. Wir warten auf {names}.
    play: Dieses Plättchen spielen
    watching: Du spielst nicht mehr mit und kannst zusehen.
    hide: Mein Plättchen verbergen
    show: Mein Plättchen zeigen
    first: Du bist dran! Tippe auf das Plättchen, das steigen soll.
    second: "{up} passt besser als …? Tippe auf eins derselben Stufe."
    sentence: "„{up} passt besser als {down}.“"
    say: Ansagen
    guess: Welches gehört {suspect}? Tippe darauf, um zu raten.
    last-guess: "Letzte Chance: Welches gehört {suspect}?"
    is-theirs: Hat {suspect} „{tile}“ gelegt?
    stone: "Tipp: gehört {suspect}"
    no-stone: Kein Tippstein
    next-round: Nächste Runde
    to-ending: Wer hat gewonnen?
    bot-plays: Ein Bot spielt für dich.
    take-back: Ich bin wieder da
    no-partner: Dieses Plättchen hat keinen Partner zum Vergleichen. Oder tippst du, dass es {suspect} gehört?
    or-stone: "Oder tippen: gehört {suspect}"
    being-guessed: Jetzt dürfen die anderen raten, welches Plättchen deins ist.
  ending:
    title: Die Partie ist zu Ende
    rounds:
      one: Nach 1 Runde
      other: Nach {count} Runden
    again-question: Noch eine Partie mit denselben Sitzplätzen?
    thanks: Danke fürs Mitspielen!
    again: Noch einmal
    results: Ergebnisse als PDF
    chart: Der Punktestand nach jeder Runde
    round: Runde
    other-seats: Andere Besetzung
  referee:
    count: Am Ende zählen
    follow: Jeden Zug verfolgen
    another-theme: Anderes Thema
    search: Plättchen suchen
    no-match: Kein Plättchen passt zur Suche.
    note: Notiz
    notes:
      one: "1 Notiz"
      other: "{count} Notizen"
    note-title: Eine Notiz zu diesem Thema
    choose-theme: Thema wählen
    theme-words: Ein Wort von der Karte oder ein eigenes Thema
    use-own-theme: 'Eigenes Thema: „{text}“'
    note-save: Speichern
  count:
    begin: Spielt die Runde. Tippt dann für jede Person auf die Stufe, auf der ihr Plättchen liegt.
    missing: "Noch offen: {names}."
    done: Das sind alle. Tragt die Punkte ein.
    add: Punkte eintragen
    slot: Stufe
    slot-of: Die Stufe des Plättchens von {name}
    found: Erraten von
    found-of: Wer das Plättchen von {name} erraten hat
    tile-of: Welches Plättchen gehörte {name}?
  follow:
    lay: "Tippe auf die Plättchen, die ausliegen: {have} von {count}."
    lay-them: Diese Plättchen legen
    first: "{name} vergleicht. Tippe auf das Plättchen, das steigt."
    stones: "Wer rät das Plättchen von {suspect}?"
    stone: Was hat {suspect} laut {name} gelegt? Tippe auf das Plättchen.
    owner: Die Runde ist vorbei. Tippe auf das Plättchen von {name}.
  host:
    end: Partie beenden
    end-question: Eine angefangene Runde zählt nicht, und der höchste Punktestand gewinnt.
    new-phone: Neues Handy
    to-bot: Bot übernimmt
    play-here: Hier spielen
    remove: Entfernen
    remove-question: "{name} verlässt diese Partie, die anderen spielen weiter."
  how:
    title: So geht es
    round: "Alle spielen geheim ein Plättchen zum Thema, und Köder werden dazugemischt. Bist du dran, sagst du, welches von zwei Plättchen einer Stufe besser passt: Es steigt, das andere sinkt. Bring deins nach oben, ohne dich zu verraten."
    stones:
      one: Nach jedem Vergleich einer anderen Person darfst du mit einem Tippstein raten, welches Plättchen ihr gehört. Pro Runde hast du für jede Person 1 Tippstein, und ein falscher kostet nichts.
      other: Nach jedem Vergleich einer anderen Person darfst du mit einem Tippstein raten, welches Plättchen ihr gehört. Pro Runde hast du für jede Person {count} Tippsteine, und ein falscher kostet nichts.
    points: Du bekommst die Stufe deines Plättchens als Punkte; gespielt wird bis {target}.
    penalty:
      one: Jeder richtige Tippstein auf deinem Plättchen kostet dich 1 Punkt.
      other: Jeder richtige Tippstein auf deinem Plättchen kostet dich {count} Punkte.
    reward:
      one: Jeder richtige Tipp von dir bringt 1 Punkt.
      other: Jeder richtige Tipp von dir bringt {count} Punkte.
    end-both_ends: Die Runde endet, wenn auf der obersten und der untersten Stufe ein Plättchen liegt.
    end-either_end: Die Runde endet, wenn ein Plättchen die oberste oder die unterste Stufe erreicht.
    end-settled: Die Runde endet, wenn sich keine zwei Plättchen mehr vergleichen lassen.
  undone: "Zurückgenommen: {change}"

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
      pages: Diese Seiten druckst du im Browser mit Strg+P.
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

tag:
  adult: nicht für Kinder
  animals: Tiere
  crime: Verbrechen
  culture: Kultur
  everyday: Alltag
  family: Familie
  fantasy: Fantasie
  food: Essen
  gender: über Geschlechter
  habits: Gewohnheiten
  history: Geschichte
  home: Zuhause
  housing: Wohnen
  jobs: Berufe
  life: Leben
  locals: Einheimische
  love: Liebe
  magic: Zauberei
  money: Geld
  nature: Natur
  news: Nachrichten
  nightlife: Nachtleben
  officialdom: Behörden
  people: Menschen
  places: Orte
  play: Spielen
  school: Schule
  sights: Sehenswürdigkeiten
  silly: Quatsch
  things: Dinge
  transport: Verkehr
  vehicles: Fahrzeuge
  work: Arbeit

truth:
  is-true: ja
  is-false: nein

formula-errors: "#NV, #BEZUG!, #WERT!"

stand-ins: test, thema, neues thema, platzhalter

months: Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember
weekdays: Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonntag
tag-words:
  adult: Erwachsene, Erwachsener, erwachsen, für Erwachsene, ab 18, Ü18, FSK 18
  gender: Geschlecht, Geschlechter
start: "berlin-kit erstellt, druckt und leitet Conexión Berlin, ein Bluffspiel für Partys.\n\nUm ein Deck im Browser zu erstellen, beginne hier:\n  berlin-kit edit\n\nUm gleich zu spielen, mit Handys oder gegen Bots:\n  berlin-kit play --browser --lan\n\nAlle Befehle:\n  berlin-kit --help"
