problem:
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
    message: Das ist kein Vorlagenordner.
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
    hint: Bitte die Verwaltung des Computers, HeadlessMode und RemoteDebuggingAllowed zu erlauben und UserDataDir nicht zu setzen, oder nenne in {setting} einen anderen Browser.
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
    message: Ändern lässt sich nur ein eigenes YAML-Deck, kein Zip, keine Tabelle, keine Liste und kein mitgeliefertes Deck.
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
  wrong-code:
    message: Das ist nicht der Code dieses Tischs.
    hint: Der Code steht auf dem Bildschirm und hat fünf Buchstaben.
  too-many-codes:
    message: Es wurden zu viele falsche Codes eingegeben.
    hint: Warte ein paar Sekunden und versuche es noch einmal.
  table-closed:
    message: Es wurde eine andere Partie begonnen, deshalb ist dieser Tisch geschlossen.
    hint: Wenn diese Partie fortgesetzt wird, geht es hier von selbst weiter.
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
  picture-changed:
    message: „{name}“ wurde neu gespeichert, während es gelesen wurde.
    hint: Versuche es noch einmal.
  nothing-printed:
    message: In diesen Ordner wurde noch nichts gedruckt, also gibt es nichts zu vergleichen.
    hint-cli: Gib mit --out den Ordner deines letzten Drucks an.
  base-folder:
    message: Aus dem Ordner „{name}“ ist nur deck.yaml eine Basis, nicht aber {files}.
    hint: "Zähle die gemeinten Dateien auf, etwa extends: [{name}/deck.yaml, …]"
  bad-colour:
    message: „{value}“ ist keine Farbe.
    hint: Gib den englischen Namen einer Farbe an, etwa teal, oder ihren Code in Anführungszeichen, etwa "#1b7f5c".
  colour-unquoted:
    message: "Das wird als die Farbe {colour} gelesen, aber andere Programme halten das # für den Anfang eines Kommentars."
    hint: 'Setze sie in Anführungszeichen: colour: "{colour}"'
  bad-look:
    message: "Ein Aussehen hat eigene Schlüssel: colour, emblem, back und cover."
    hint: "Schreib es so: look: {{colour: teal, cover: foto.jpg}}"
  carton-too-large:
    message: Die Schachtel wäre innen {size} mm groß und lässt sich auch in Teilen nicht aus {paper}-Papier schneiden. Das größte Teil, das passt, misst {largest} mm.
    hint: Wähle größeres Papier oder kleinere oder weniger Karten.
  look-picture-small:
    message: Das Bild „{name}“ ist nur {pixels} Pixel lang und wird gedruckt unscharf aussehen.
    hint: Nimm eine Fassung mit {needed} Pixeln oder mehr.
  carton-deep:
    message: "Die Schachtel ist sehr tief: innen {size} mm, für Karten von {thickness} mm Stärke."
    hint: "Prüfe die Stärke: Miss einen Stapel von zehn Karten und nimm ein Zehntel davon. Druckerkarton hat etwa 0,3 mm."

hint:
  or-else: "{cure}  {instead}"
  use-html-cli: Oder ergänze --html, um Seiten zu bekommen, die du in jedem Browser drucken kannst.
  use-html: Oder drucke die Seiten in einem beliebigen Browser.
  thinner-card: Der stärkste Karton, mit dem sie passt, hat {thickness} mm. Oder wähle größeres Papier.

note:
  by-browser: Pango ist nicht installiert, deshalb hat {browser} die Seiten erstellt.
  pages-instead: Dieser Computer kann keine PDFs erstellen, deshalb entstehen Seiten, die du im Browser druckst.
  changes-kept: Die frühere Datei {path} bleibt als {kept} erhalten. Drucke sie, falls du das noch nicht getan hast.
  outdated-removed:
    one: "{files} war veraltet und wurde entfernt."
    other: "{files} waren veraltet und wurden entfernt."
  kit-outdated: "{path} stammt von einem früheren Druck und ist jetzt veraltet."
  template-unused: "{path} wird nicht verwendet. Eine Vorlage muss wie eine von unseren heißen, etwa {example}."
  copies: Drucke {name} {count}-mal, einmal pro Satz.
  changes-pending: 'Das Deck hat sich seit dem Druck geändert. Wenn du das Spiel noch hast, genügt es, die Änderungen zu drucken.'
  changes-pending-cli: 'Das Deck hat sich seit dem Druck geändert. Wenn du das Spiel noch hast, genügt es, die Änderungen zu drucken: berlin-kit print --changed --out "{folder}"'
  parts-changed: "Nicht nur Karten haben sich geändert. Drucke auch neu: {names}."
  choices-assumed: 'Die Optionen des letzten Drucks sind nicht vermerkt. Nach seinen Dateien werden diese angenommen: {options}. Waren es andere, gib sie an und drucke die Änderungen noch einmal.'
  expansion-alone: „{name}“ ist eine Erweiterung, deshalb entstehen nur ihre eigenen Karten.
  parts-changed-cli: "Nicht nur Karten haben sich geändert, sondern auch: {names}. Um das neu zu drucken, wiederhole den Befehl mit --merge --only {parts}"
  expansion-rules: Sie hat eigene Regeln, die auf dem Regelblatt der Basis nicht stehen.
  expansion-alone-cli: '„{name}“ ist eine Erweiterung, deshalb entstehen nur ihre eigenen Karten. Für das ganze Spiel nenne auch ihre Basis: {bases}'
  expansion-rules-cli: 'Sie hat eigene Regeln. So druckst du sie mit: --only tiles,themes,rules'
  choices-kept: "Mit denen des letzten Drucks gelten diese Optionen: {options}"

done:
  actual-size: Drucke auf {paper} in Originalgröße (100 %), ohne „An Seite anpassen“.
  from-browser: Öffne jede Datei im Browser und drucke auf {paper} mit 100 %, ohne Kopf- und Fußzeilen.
  opaque-card: Die Plättchen werden verdeckt gelegt. Nimm also Karton, der nicht durchscheint.
  duplex: Drucke {files} beidseitig (über die {flip} wenden).
  fold: Falte jeden Kartenbogen an der gestrichelten Linie, klebe ihn zusammen und schneide dann die Karten aus.
  nothing-changed: Seit dem letzten Druck in den Ordner {folder} hat sich kein Plättchen und kein Thema geändert.
  themes-optional: Der Schiedsrichter zieht die Themen selbst, du musst sie also nicht drucken.
  take-out-unnamed: 'Im Spiel liegt noch, was das Deck nicht mehr hat: {cards}. Der Vermerk zu jenem Druck ist zu alt, um sie zu nennen.'
  themes-optional-cli: "Der Schiedsrichter zieht die Themen selbst, du musst sie also nicht drucken. So lässt du sie weg: --only {parts}"
  carton: Drucke die Schachtel auf Karton. Sie hat Platz für Karten von {thickness} mm Stärke.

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
  cover: Titelblatt
  carton: Schachtel
sheet:
  heading: "{title} · {part} · {number}/{total}"
  version: Version {version}
  on-paper: Drucke diese Seite im Format {paper} mit 100 %, ohne Kopf- und Fußzeilen.
  on-paper-sideways: Drucke diese Seite im Format {paper} quer mit 100 %, ohne Kopf- und Fußzeilen.
  both-sides: Drucke beidseitig (über die {flip} wenden).
  one-side: Drucke einseitig.
  openmoji: "Bilder: OpenMoji (openmoji.org), CC BY-SA 4.0 (creativecommons.org/licenses/by-sa/4.0)"
  take-out: 'Aus dem Spiel nehmen:'
  the-old: '{name} (alte Fassung)'
  openmoji-modified: "Bilder: OpenMoji (openmoji.org), verändert, CC BY-SA 4.0 (creativecommons.org/licenses/by-sa/4.0)"
  in-safari: Safari braucht Version 18.2 oder neuer. Drücke ⌘P und wähle „Hintergründe drucken“. Ist das Lineal auf dem Bogen 53 mm lang, stelle die Größe auf 94 %.
  ruler-in-safari: 53 mm lang? In Safari die Größe auf 94 % stellen.
board:
  start: Start
  how:
    one: Schneide das Spielbrett aus. Die Plättchen liegen daneben, auf Höhe ihrer Stufe.
    other: Schneide die {count} Teile aus und lege sie aneinander. Die Plättchen liegen neben dem Spielbrett, auf Höhe ihrer Stufe.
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
  lead: Welches Bild passt am besten zum Thema? Bringt euer eigenes Plättchen auf dem Spielbrett ganz nach oben, ohne dass die anderen es erkennen.
  lead-open: Welches Bild passt am besten zum Thema? Bringt euer eigenes Plättchen auf dem Spielbrett ganz nach oben. Doch wer es erkennt, zieht es nach unten.
  for-players: Für {count} Personen
  for-any: Für 2 bis 8 Personen
  to-target: {one: bis 1 Punkt, other: "bis {count} Punkte"}
  heading-setup: Vorbereitung
  heading-round: Eine Runde
  heading-end: Spielende
  heading-example: Ein Beispiel
  setup-board: Legt das Spielbrett mit den Stufen 0 bis {top} aus und mischt die Themen.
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
    board: das Spielbrett
    markers: "{count} Marker"
    stones: "{count} Tippsteine"
    pad: das Wertungsblatt
  ties-until-last: Wer die meisten Punkte hat, gewinnt. Bei Gleichstand spielt ihr weiter, solange Runden übrig sind; danach teilt ihr euch den Sieg.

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
  credits: "{title}. Wer das Spiel weitergibt, legt bitte diese Nachweise bei."
  credit: "{part}: {credit}"
  pnp: "{path} ist geschrieben. Jede Datei darin enthält alle Teile, mit Titelblatt und Schachtel:"

owner:
  look: ein Aussehen

colour-name:
  red: rot
  orange: orange
  yellow: gelb
  green: grün
  blue: blau
  purple: lila, violett
  pink: rosa
  brown: braun
  grey: grau
  black: schwarz
  white: weiß

setting:
  card-thickness: Stärke des Kartons
  with: Weitere Teile

results:
  no-winner: Die Partie endete, bevor eine Runde gewertet wurde.
  legend: Die Rechnung ergibt die Punkte der Runde. Die fette Zahl darunter ist der bisherige Stand.
  notes-by-round: Notizen, nach Runden

cover:
  contents: Inhalt
  making: Drucken und ausschneiden
  credits: Nachweise
  tile-credits: Nachweise zu den Plättchen
  board: Ein Spielbrett mit {count} Stufen
  papers: Wertungsblatt und Regeln
  for-players: Für {fewest} bis {most} Personen
  expands: Eine Erweiterung für {names}
  duplex: Drucke Plättchen und Themen beidseitig auf Karton (über die {flip} wenden).
  cut: Schneide entlang der Marken am Rand. Wenn die weg sind, helfen die kleinen Kreuze.
  own-pictures: "Bilder von Berlin: berlin-kit, MIT-Lizenz"
  typeface: "Schrift: Source Sans Pro von Adobe, SIL Open Font License 1.1. Gemacht mit berlin-kit."

carton:
  tray: Unterteil
  lid: Deckel
  corner-tab: Innen an die Wand daneben kleben
  base-tab: "{half}: innen an die Grundfläche kleben, an eine freie Kante dieser Länge"
  how: Auf Karton drucken. Durchgezogene Linien schneiden, gestrichelte falten. Innen misst sie {size} mm, für Karten von {thickness} mm.
  step-cut: Durchgezogene Linien schneiden, gestrichelte mit stumpfem Messer rillen.
  step-fold: Wände falten, den Druck nach außen. Laschen nach innen klappen.
  step-glue: Jede Lasche innen ankleben. Deckel und Unterteil gehen gleich.

letter-paper: Letter
