problem:
  dpi-out-of-range:
    message: --dpi kann nicht {value} sein.
    hint: Möglich sind {low} bis {high}. Die meisten Druckereien verlangen 300.
  too-many-pixels:
    message: Mit diesen Werten für {option} und --dpi wird eine Karte {side} Pixel lang, möglich sind höchstens {most}.
    hint: Verringere einen der beiden Werte. Maße werden in Millimetern angegeben.
  bad-base-url:
    message: „{value}“ ist nicht die Webadresse eines Ordners.
    hint: "Schreib sie so, ohne „?“ und „#“: --base-url https://example.org/party/ (für lokale Dateien lass die Option weg)."
  not-our-file:
    message:
      one: "Der Export würde eine Datei überschreiben, die nicht von ihm stammt oder seither geändert wurde: {names}."
      other: "Der Export würde {count} Dateien überschreiben, die nicht von ihm stammen oder seither geändert wurden: {names}."
    hint: Es wurde nichts verändert. Verschiebe, was im Weg ist, oder wähle mit --out einen anderen Ordner.
  card-overflows:
    message: Eine Karte ergibt nicht genau eine Seite.
    hint: Such in deinen Vorlagen (--templates) nach einem Seitenumbruch, einer Seitengröße oder etwas, das über die Karte hinausragt.

progress:
  cards: Karten werden gezeichnet

export:
  faces: "{folder}: {what}, {width} × {height} px bei {dpi} dpi"
  listed: "Die Liste samt Rückseiten steht in {manifest}. Bewahre {credits} beim Spiel auf."
  no-bleed: Die Bilder haben keinen Beschnitt, die meisten Druckereien verlangen aber einen. Für 1/8 Zoll ergänze --bleed 3.175
  removed:
    one: 1 Datei aus einem früheren Export wurde entfernt.
    other: "{count} Dateien aus einem früheren Export wurden entfernt."
  saved-object: "{path} ist fertig: {tiles}, {themes}, das Spielbrett und die Tippsteine."
  install: Kopiere die Datei in den Ordner Saves/Saved Objects von Tabletop Simulator und lade sie über Objects > Saved Objects.
  upload: "Lade vorher den Ordner {folder} hoch, sodass seine Dateien hier liegen: {url}"
  local: >-
    Die Bilder werden aus {folder} auf diesem Rechner gelesen, deine Mitspieler sehen sie also nicht.
    Um online zu spielen, exportiere noch einmal mit --base-url und lade diesen Ordner hoch.
  stone: Tippstein in der Farbe von {name}
  held-by: Gehört {name}
  credits: Conexión Berlin. Wer das Spiel weitergibt, legt bitte diese Nachweise bei.
  credit: "{part}: {credit}"
