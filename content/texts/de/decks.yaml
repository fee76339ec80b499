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
  credit: Bildnachweis, Credit, Credits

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

problem:
  not-found:
    message: „{name}“ gibt es weder als Datei noch unter den mitgelieferten Inhalten.
    hint: Prüfe den Namen und den Ordner. Mitgeliefert sind {known}.
  empty-folder:
    message: In diesem Ordner liegt weder ein Deck noch eine Variante.
    hint-cli: "Ein Deck ist eine Datei mit der Endung .yaml, .csv, .tsv, .xlsx oder .ods. So machst du eins aus Fotos: berlin-kit new ZIEL --from ORDNER"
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
    message: Eine Tabelle hat keinen Platz für Name, Autor, Lizenz, Regeln, Aussehen und Basis des Decks, deshalb fallen sie weg.
    hint: "Wenn du das Deck weitergibst, lege diese Angaben selbst bei."
  duplicate-key:
    message: "Der Schlüssel „{key}“ kommt doppelt vor: Er steht schon in Zeile {first}."
    hint: Behalte nur einen der beiden und führe dort die Inhalte zusammen.
  sheet-no-header:
    message: Hier fehlt eine Zeile mit den Spaltennamen.
    hint: "Setze eine Zeile mit Überschriften über die Einträge: Name, Emoji, Bild oder Thema."
  sheet-open-quote:
    message: Ein Anführungszeichen in dieser Zelle wird nie geschlossen und verschluckt die Zeilen darunter.
    hint: Schließe oder lösche das Anführungszeichen.
  two-header-rows:
    message: Das sieht nach einer zweiten Zeile mit Überschriften aus, und nur eine wird gelesen.
    hint: Schreibe die Überschriften in eine Zeile, etwa Name_de, Name_en, Emoji und Thema_de.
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
  two-pictures:
    message: Dieses Plättchen hat sowohl ein Emoji als auch ein Bild.
    hint: Lösche eins von beiden.
  picture-twice:
    message: Das Plättchen in Zeile {first} hat dasselbe Bild.
    hint: Gib jedem Plättchen ein eigenes, damit es am Tisch keine Verwechslung gibt.
  unknown-emoji:
    message: Es gibt kein mitgeliefertes Bild „{name}“.
    hint: "Gib ein einzelnes Emoji oder seinen Namen an. Zum Suchen: berlin-kit list pictures WORT"
  picture-case:
    message: Das Bild „{name}“ heißt eigentlich „{actual}“. Diese Datei wird verwendet.
    hint: Übernimm die Groß- und Kleinschreibung der Datei.
  picture-outside:
    message: „{name}“ liegt außerhalb der Ordner, die gelesen werden dürfen.
    hint-cli: 'Kopiere das Bild in den Ordner des Decks. Wenn du dieser Datei vertraust, geht es auch mit: --allow-path "{folder}"'
    hint: Kopiere das Bild in den Ordner des Decks.
  low-resolution:
    message: Das Bild „{name}“ hat auf einem Plättchen von {size} mm nur {dpi} dpi und wird unscharf.
    hint: Für {fewest} dpi brauchst du eine Fassung, die mindestens {needed} Pixel breit ist.
  already-exists:
    message: Das gibt es schon, und Vorhandenes wird nie überschrieben.
    hint: Gib einen anderen Ordner an oder verschiebe zuerst, was dort liegt.
  no-photos:
    message: In diesem Ordner liegt kein verwendbares Bild.
    hint: Lege JPEG-, PNG-, HEIC- oder SVG-Dateien hinein.
  photo-left-out:
    message: "{reason} Die Datei kommt nicht ins Deck."
  bad-setting:
    message: Bei „{setting}“ fehlt der Wert für die Option.
    hint-cli: Schreibe Name=Wert, etwa --set hand_size=4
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
  zip-damaged:
    message: "Diese Zip-Datei lässt sich nicht öffnen: Sie ist beschädigt oder unvollständig."
    hint: Lade sie noch einmal herunter oder lass sie dir noch einmal schicken.
  zip-locked:
    message: Diese Zip-Datei hat ein Passwort oder ist so gepackt, dass berlin-kit sie nicht lesen kann.
    hint: Entpacke sie selbst und nimm den Ordner.
  zip-too-large:
    message: Diese Zip-Datei wäre entpackt größer als {most} MB.
    hint: Wenn du ihr traust, entpacke sie selbst und nimm den Ordner.
  zip-too-many-files:
    message: Diese Zip-Datei enthält mehr als {most} Dateien.
    hint: Entpacke sie selbst und nimm nur den Ordner, den du brauchst.
  zip-leads-outside:
    message: Der Name „{name}“ in dieser Zip-Datei führt aus ihrem Ordner hinaus oder zu tief hinein, deshalb wird nichts entpackt.
    hint: Lass dir eine neue Zip-Datei schicken, die nur den Ordner des Decks enthält.
  base-outside-zip:
    message: Diese Basis ist nicht in der Zip-Datei enthalten.
    hint: Lass dir eine Kopie schicken, die berlin-kit zum Versenden gespeichert hat. Sie enthält die Basen.
  anki-package:
    message: Das ist ein Anki-Paket, das nur Anki öffnen kann.
    hint: Wähle in Anki Datei, Exportieren und das Format für Notizen als Text (.txt). Nimm dann diese Datei.
  unreadable-list:
    message: Eine {ending}-Datei kann nicht gelesen werden.
    hint: Speichere eine Liste als reinen Text (.txt) und eine Tabelle als .xlsx, oder kopiere sie und füge sie im Editor ein.
  empty-list:
    message: In dieser Liste steht kein Wort.
    hint: Schreib in jede Zeile einen Eintrag.
  first-language-unknown:
    message: Die Übersetzungen sind auf {language}, aber es ist unklar, in welcher anderen Sprache die Wörter davor stehen.
    hint: Wähle zwei verschiedene Sprachen.
    hint-cli: Gib sie auch an, etwa mit --card-lang fr
  column-language:
    message: Die Spalte „{name}“ nennt keine Sprache, und eine andere Spalte ist schon auf „{language}“.
    hint: Ergänze ihre Sprache in der Überschrift, etwa {name}_fr.
    hint-cli: Ergänze ihre Sprache in der Überschrift, etwa {name}_fr. Oder gib sie mit --lang an, beim Hinzufügen zu einem Deck mit --card-lang.
  picture-moved:
    message: „{name}“ gibt es auf diesem Computer nicht, deshalb wird die mitgelieferte Datei „{actual}“ verwendet.
    hint: Schreib hier „{actual}“. Das funktioniert auf jedem Computer.
  folder-left-out:
    message: "Dieser Ordner lässt sich nicht öffnen, deshalb fehlen seine Fotos: {reason}."
    hint: Wenn du sie haben willst, kopiere sie in einen Ordner, den du öffnen kannst, und füge ihn hinzu.
  lender-too-small:
    message: "„{name}“ hat nichts mehr zu verleihen. Für {players} Personen fehlt dem Deck noch: {cards}."
    hint: Fülle es auch aus einem anderen Deck auf.
  nothing-to-swap:
    message: Dieses Deck hat keine andere Karte zu verleihen.
  copy-not-kept:
    message: In den Ordner des Decks lässt sich nicht schreiben, deshalb wird die versendete Kopie dort nicht aufbewahrt.
    hint: Behalte die Zip-Datei, wenn du später Änderungen übernehmen willst.
    hint-cli: Behalte die Zip-Datei. Um später Änderungen zu übernehmen, gib sie mit --base an.
  same-label:
    message: Zwei Plättchen heißen „{text}“ und unterscheiden sich nur in der Übersetzung.
    hint: Benenne eins um, außer das Wort hat zwei Bedeutungen.

hint:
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
  choose: Wähle {names}.
  now-lay: Nenne jetzt mit „legen“ die Plättchen auf dem Tisch. „hilfe“ zeigt alle Eingaben.
  now-compare: "Tippe jetzt einen Vergleich ein: besser > schlechter. „hilfe“ zeigt alle Eingaben."
  now-reveal: Sage jetzt mit „aufdecken“, wem was gehört. „hilfe“ zeigt alle Eingaben.
  now-over: Die Partie ist vorbei. „zurück“ öffnet sie wieder, „beenden“ schließt das Programm.
  more-tiles-cli: Nimm mehr Decks dazu, lass weniger weg oder teile mit --set hand_size=3 weniger pro Person aus
  more-tiles: Nimm mehr Plättchen dazu, lass weniger weg oder teile weniger pro Person aus.
  bare-list: Wenn das Themen sind, schreib die Zeile „themes:“ darüber. Wenn es Plättchen sind, schreib „tiles:“.
  name-a-source-cli: Gib an, was hinzukommen soll, oder mit --top-up ein Deck zum Ausleihen.
  players-need-top-up-cli: --players gilt nur zusammen mit --top-up.
  own-deck-first-cli: 'Dein eigenes Deck steht zuerst: berlin-kit merge "{deck}" "{other}"'
  theirs-or-ours-cli: Gib --theirs oder --ours an, aber nicht beides.
kind: {array: eine Liste, object: Schlüssel mit Werten, string: einen Text, entry: einen Text oder Schlüssel mit Werten}
owner:
  file: ein Deck oder eine Variante
  tiles: ein Plättchen
  themes: ein Thema
  rules: die Regeln
among: {deck: unter den Plättchen, board: auf dem Brett, players: am Tisch, hand: auf deiner Hand}

note:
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
    one: "{file}: Das Tabellenblatt {names} hat keine Liste von Plättchen oder Themen mit unseren Überschriften und wird ignoriert."
    other: "{file}: Die Tabellenblätter {names} haben keine Liste von Plättchen oder Themen mit unseren Überschriften und werden ignoriert."
  own-key: "{place}: „{key}“ hat einen Anker und eigene Werte und wird deshalb nicht als {key} des Decks gelesen."
  own-column: "{place}: „{value}“ ist kein gültiger Wert für {key}, deshalb gilt die ganze Spalte als deine eigene und wird ignoriert."
  crop-unused: "{place}: {key} bewirkt hier nichts, weil dieses Bild ganz gezeigt wird. „fit: cover“ schneidet es zu."
  unknown-language: "{place}: „{language}“ ist kein Sprachkürzel. Gültig sind zum Beispiel de, en und es."
  foreign-emoji: "{place}: „{name}“ bedeutet in einer anderen Sprache „{taken}“ und wird so gelesen. Meinst du „{meant}“?"
  variant-unused: "{file} ist eine Variante, kein Deck, deshalb gelten ihre Regeln nicht."
  variant-unused-cli: "{file} ist eine Variante, kein Deck, deshalb gelten ihre Regeln nicht. Nenne sie mit --variant, damit sie gelten."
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
  further-list: '{place}: „{text}“ wird als Überschrift einer weiteren Liste gelesen. Ist es eine Karte, lösche die leere Zeile darüber.'
  same-tag: Das Schlagwort „{tag}“ steht auch für {others}.
  newer-than-copy: '{file} wird nicht gelesen, weil {copy} die bearbeitete Kopie davon ist. Die Datei wurde aber später gespeichert als die Kopie. Mach deine letzten Änderungen also auch in {copy}, oder lösche die Kopie.'
  copy-not-read: 'Von {file} gibt es eine bearbeitete Kopie, {copy}, die nicht gelesen wird. Für deine Änderungen aus dem Editor nenne die Kopie.'
  has-copy: '{file} wird nicht gelesen, weil {copy} die bearbeitete Kopie davon ist.'
  not-decks:
    one: '{files} sieht nicht nach Deck oder Variante aus und wird nicht gelesen. Falls doch, nenne die Datei selbst.'
    other: '{count} Dateien sehen nicht nach Decks oder Varianten aus und werden nicht gelesen: {files}. Falls doch, nenne die Datei selbst.'
  no-deck-here: In diesem Ordner liegt weder Deck noch Variante, deshalb werden die mitgelieferten geprüft.
  home-not-checked: Das ist dein Benutzerordner, der nicht durchsucht wird. Deshalb werden die mitgelieferten Decks geprüft. Um dein eigenes zu prüfen, nenne es.
  rules-differ: '{first} setzt {option} auf {kept} und {file} auf {value}. Das erste gilt.'
  changed-since: „{text}“ wurde inzwischen woanders geändert und bleibt so.
  gone-since: „{text}“ ist nicht mehr im Deck und lässt sich deshalb nicht ändern.
  after-tabs: "Was nach einem Tabulator steht, wird weggelassen: {texts}"
  second-left-out: Ein Teil jeder Zeile ({texts}) wird weggelassen. Wähle seine Sprache, um ihn als Übersetzung zu behalten.
  second-left-out-cli: Ein Teil jeder Zeile ({texts}) wird weggelassen. Um ihn als Übersetzung zu behalten, füge die Liste noch einmal mit --second-lang {language} hinzu.
  language-taken: Diese Wörter sehen nach {language} aus. Das ist jetzt die Sprache des Decks.
  column-language: "{place}: Den Wörtern nach ist die Spalte „{name}“ auf {language}."
  total-row: "{place}: Diese Zeile ist die Summe der Liste und keine Karte."
  listed-twice: „{text}“ steht zweimal da und zählt einmal.
  more-skipped:
    one: 1 weiterer Eintrag wird übersprungen, weil das Deck ihn schon hat.
    other: "{count} weitere Einträge werden übersprungen, weil das Deck sie schon hat."
  completed:
    one: Das Deck hat {names} schon. Die Karte bekommt das Bild oder die Übersetzung, die ihr fehlte.
    other: "{count} Karten, die das Deck schon hat, bekommen das Bild oder die Übersetzung, die ihnen fehlte: {names}"
  edited-instead:
    one: Von {names} gibt es eine bearbeitete Kopie, die stattdessen verwendet wird.
    other: "Von {count} Fotos gibt es eine bearbeitete Kopie, die stattdessen verwendet wird: {names}"
  photos-twice:
    one: "{names} ist doppelt vorhanden und ergibt ein Plättchen."
    other: "{count} Fotos sind doppelt vorhanden und ergeben je ein Plättchen: {names}"
  photos-unused:
    one: Das Deck im Ordner verwendet {names} nicht, deshalb wird es weggelassen.
    other: "Das Deck im Ordner verwendet {count} der Fotos nicht, deshalb werden sie weggelassen: {names}"
  nothing-lacking: Das Deck hat genug Plättchen und Themen für {players} Personen, deshalb wird nichts ausgeliehen.
  smaller-hand: Mit {size} Plättchen auf der Hand müsste keines ausgeliehen werden.
  no-common-copy: Es ist keine Kopie bekannt, von der beide Decks abstammen. Deshalb kommen neue Karten hinzu, jeder Unterschied ist ein Konflikt, und nichts wird gelöscht.
  no-common-copy-cli: Es ist keine Kopie bekannt, von der beide Decks abstammen. Deshalb kommen neue Karten hinzu, jeder Unterschied ist ein Konflikt, und nichts wird gelöscht. Wenn du diese Kopie hast, gib sie mit --base an.
  bases-differ: Das andere Deck erweitert andere Karten als deines. Basen werden nicht zusammengeführt, deine bleiben also, wie sie sind.
  comments-left: "Diese Kommentare der anderen Seite gehören zu keiner Karte und werden nicht übernommen: {comments}"
  title-left-out: "Das sieht nach dem Titel der Liste aus und wird weggelassen: {texts}"
  no-second-parts: Die Liste enthält keine Übersetzungen. Setze zwischen jeden Text und seine Übersetzung einen Tabulator.
  overruled: "Die andere Seite hat deine Änderung ({item}) gesehen und ihre Fassung statt deiner behalten. Deine: {ours}. Ihre: {theirs}."
  second-unknown: Ein Teil jeder Zeile ({texts}) wird weggelassen. Wähle die Sprachen beider Teile, um ihn als Übersetzung zu behalten.
  second-unknown-cli: Ein Teil jeder Zeile ({texts}) wird weggelassen. Um ihn als Übersetzung zu behalten, gib seine Sprache mit --second-lang an und die des anderen Teils mit --card-lang.
  no-front: "Was eine Rückseite, aber keinen Text auf der Vorderseite hat, wird weggelassen: {texts}"
  headings-are-tags: "Jede Überschrift wird zum Schlagwort der Karten darunter: {texts}"
  another-photo: Das Deck hat „{text}“ schon mit einem anderen Bild, deshalb kommt dieses als „{label}“ dazu.
  others-not-sent:
    one: '{files} ist ein eigenes Deck und steckt nicht in dieser Datei. Um es zu verschicken, nenne es. Eine Erweiterung nimmt ihre Basis mit.'
    other: '{files} sind eigene Decks und stecken nicht in dieser Datei. Um eines zu verschicken, nenne es. Eine Erweiterung nimmt ihre Basis mit.'
  order-differs: In der anderen Kopie sind die Karten anders geordnet. Deine Reihenfolge bleibt.

done:
  new-deck: "{path} ist angelegt. Im Browser geht es weiter mit: berlin-kit edit {path}"
  new-templates: "Die Vorlagen sind kopiert. Behalte die, die du änderst, und drucke mit: --templates {path}"
  added: "{cards} zu {path} hinzugefügt."
  completed: "{path} ist gespeichert."
  unchanged: Es gab nichts hinzuzufügen, {path} bleibt also, wie es war.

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
  delicate: heikel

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

totals: Summe, Gesamt, Gesamtsumme, Gesamtergebnis, Ergebnis, Insgesamt, Anzahl

language-name:
  en: Englisch
  es: Spanisch
  de: Deutsch

photo-names:
  kinds: Bild, Foto, Bildschirmfoto, Bildschirmaufnahme, Scan, gescanntes, unbenannt, herunterladen, Kopie
  joining: um, am, vom, von, Uhr, Dokument, neues
  edited: bearbeitet
  copy: Kopie
  copy-of: Kopie von
  folders: Google Fotos, Fotos von, iCloud Fotos, Eigene Aufnahmen, Kamera-Uploads

change:
  tiles: Plättchen „{text}“
  themes: Thema „{text}“
  key: "{key} des Decks"
  added: "Neu: {item}"
  changed: "Geändert: {item}"
  removed: "Gelöscht: {item}"
  moved: "Verschoben: {item}"
  from-to: "{old}  ->  {new}"
  comment: mit dem Kommentar {text}
  deleted: gelöscht
  nothing: (nichts)
  tag: Schlagwort „{tag}“
  no-tag: kein Schlagwort „{tag}“
  picture: Bild {value}
  named: "{name}: {value}"
  same-id: mit der id „{id}“ aus dem anderen Deck, damit Testspiele auf beiden Seiten zählen
  no-comment: ohne den Kommentar {text}
  new-picture: ein neues Bild, {value}

merge:
  added:
    one: 1 Ergänzung
    other: "{count} Ergänzungen"
  changed:
    one: 1 Änderung
    other: "{count} Änderungen"
  removed:
    one: 1 Löschung
    other: "{count} Löschungen"
  done: "In {path} übernommen: {changes}."
  would-do: "Es wurde nichts geschrieben. In {path} würde übernommen: {changes}."
  nothing-new: Diese Kopie enthält nichts Neues, {path} bleibt also, wie es war.
  merged-before: "{path} enthält schon alles aus dieser Kopie: Sie wurde von hier versendet oder schon einmal übernommen."
  conflict: "Konflikt: {item}"
  yours: "bei dir:  {values}"
  theirs: "bei ihnen: {values}"
  kept-ours:
    one: 1 Konflikt ist mit deiner Fassung gelöst.
    other: "{count} Konflikte sind mit deiner Fassung gelöst."
  still-open:
    one: 1 Konflikt ist offen. Bis er gelöst ist, bleibt deine Fassung.
    other: "{count} Konflikte sind offen. Bis sie gelöst sind, bleibt deine Fassung."
  how-to-settle-cli: Wiederhole den Befehl mit --theirs, um ihre Fassung zu nehmen, oder mit --ours, um zu behalten, was dann in deinem Deck steht.
  settled-ours: "Konflikt, mit deiner Fassung gelöst: {item}"
  settled-theirs: "Konflikt, mit der anderen Fassung gelöst: {item}"
  nothing-written: Es wurde nichts geschrieben.

send:
  written: "{path} ({size}) ist geschrieben. Inhalt: {cards}."
  megabytes: "{size} MB"
  kilobytes: "{size} kB"
  pictures:
    one: Die Datei enthält 1 eigenes Bild, ohne Ort und Zeit der Aufnahme.
    other: Die Datei enthält {count} eigene Bilder, ohne Ort und Zeit der Aufnahme.
  bases: "Sie enthält auch, was das Deck erweitert: {names}."
  too-large: Das kann für eine E-Mail zu groß sein. Wenn --smaller-photos nicht reicht, schicke es über einen geteilten Ordner.

supplies:
  tiles-enough: "Das Deck hat genug Plättchen: Diese Partien brauchen {needed}, und es hat {have}."
  tiles-lacking: "Das Deck hat zu wenige Plättchen: Diese Partien brauchen {needed}, und es hat {have}. Ergänze {lacking} oder teile kleinere Hände aus."
  themes-enough: "Das Deck hat genug Themen: Eine lange Partie braucht {needed}, und es hat {have}."
  themes-lacking: "Das Deck hat zu wenige Themen: Eine lange Partie braucht {needed}, und es hat {have}. Ergänze {lacking}, sonst kommen manche zweimal dran."

pair-headers: begriff/definition, vorderseite/rückseite, wort/übersetzung, wort/bedeutung, vokabel/übersetzung
