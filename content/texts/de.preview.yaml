preview:
  running: Die Seite unter dieser Adresse aktualisiert sich bei jedem Speichern. Strg-C beendet die Vorschau.
  foreign: Die Vorschau antwortet nur ihrer eigenen Seite, unter der Adresse, die sie ausgegeben hat.
  needs-script: Die Vorschau braucht JavaScript.
  line: Zeile {line}
  untranslated: Der Text für „{language}“ fehlt.
  more-problems: Und {count} mehr. berlin-kit validate zeigt alle.
  short-round: Eine Runde hat {needed} Plättchen, dieses Deck aber nur {have}.
  whole-kit: Ganzes Spiel
  finder:
    ask: Gib ein Wort auf Deutsch, Englisch oder Spanisch ein.
    choose: Wähle ein Bild, um seine Zeile zu kopieren.
    many: Das sind die ersten {shown} von {count}. Gib mehr Buchstaben ein.
    nothing: Zu „{word}“ gibt es kein Bild.
  page:
    title: Vorschau
    live: Folgt jedem Speichern
    stopped: Die Vorschau wurde beendet. Starte sie im Terminal neu.
    search: Name oder Schlagwort suchen
    no-match: Zu dieser Suche passt kein Plättchen und kein Thema.
    language: Sprache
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
    word: Katze, Pizza, Rakete…
    copied: "Kopiert:"
    copy-by-hand: "Kopiere diese Zeile:"
    close: Schließen
    keys: "Tasten: / suchen · D austeilen · F Bild suchen · L Sprache · I Tinte sparen · B Rückseiten · Esc schließen"

problem:
  port-in-use:
    message: Port {port} ist belegt, vielleicht von einer anderen Vorschau.
    hint: Lass --port weg, um einen freien zu bekommen, oder beende das Programm, das ihn belegt.
  port-refused:
    message: "Port {port} kann nicht verwendet werden: {reason}."
    hint: Lass --port weg, um einen freien zu bekommen, oder wähle einen über 1023.
  changed-in-preview:
    message: Die Vorschau merkt sich nicht, was gedruckt wurde, und kann --changed daher nicht nutzen.
    hint: "Lass es hier weg. Nur Geändertes druckst du mit: berlin-kit print --changed"
  printing-stopped:
    message: Der Druck wurde abgebrochen, bevor die Datei fertig war (Status {status}).
    hint: Versuche es noch einmal, oder starte berlin-kit print mit denselben Optionen, um den Grund zu sehen.
