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
  amend: ändern, ändere
  rename: umbenennen
  redo: wiederholen

problem:
  out-of-range:
    message: "„{value}“ ist kein gültiger Wert für {option}."
    hint: Nimm eine ganze Zahl von {low} bis {high}.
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
  no-saved-game:
    message: In diesem Ordner ist keine Partie gespeichert.
    hint-cli: Gib bei --resume den Ordner an, in dem game.jsonl liegt.
  game-unfinished:
    message: Hier ist eine Partie gespeichert, die noch läuft (Runde {round}).
    hint-cli: "Weiter geht es mit: berlin-kit {command} --resume {folder}  Dort schließt „ende“ sie ab. Oder wähle mit --out einen anderen Ordner."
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
  nothing-to-redo:
    message: Es gibt nichts wiederherzustellen.
    hint: Das geht nur direkt, nachdem etwas zurückgenommen wurde.
  no-such-note:
    message: Diese Notiz gibt es nicht mehr.
    hint: Schreibe eine neue.
  one-stone-a-line:
    message: Jeder Stein ist ein eigener Zug, und eine Zeile korrigiert nur einen Zug.
    hint: "Gib diese Zeilen nacheinander ein: {lines}"
  table-has-started:
    message: Diese Partie hat schon begonnen.
    hint: Wer den Bildschirm bedient, kann dich mit „Andere Besetzung“ in die nächste Partie holen oder dir im Menü mit „Neues Handy“ den Sitzplatz eines Bots geben.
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

hint:
  guess-first: "Jetzt darfst du raten. Nenne ein Plättchen oder drücke Enter, um weiterzuspielen."
  new-tile: Stammt das Plättchen aus keinem Deck, tippe +{name}
  change-bots-cli: Ändere die Zahl der --bots.
  header-damaged-cli: Ohne die erste Zeile lässt sich die Partie nicht fortsetzen. Verschiebe für eine neue Partie die Datei oder wähle mit --out einen anderen Ordner.
  other-language: Gib den Namen in der anderen Sprache ein.
  several-sets: "{count} Personen brauchen {sets} Sätze, wenn an jedem Tisch bis zu {each} spielen."
  several-sets-cli: "{count} Personen brauchen {sets} Sätze, wenn an jedem Tisch bis zu {each} spielen. Drucke die Sätze mit: --sets {sets} --players {each}"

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
  no-such-round: Es gibt keine beendete Runde {round}. Die letzte ist Runde {count}.
  no-round-yet: Noch ist keine Runde beendet.
  not-in-round: "{player} hat in Runde {round} nicht mitgespielt."
  name-taken: Jemand an diesem Tisch heißt schon {name}. Wähle einen anderen Namen.
  other-round: Das war für Runde {round} gedacht, und der Tisch ist in Runde {now}. Nichts wurde geändert.
  other-game: Das war für die vorige Partie gedacht. Nichts wurde geändert.

note:
  game-kept: Die bisherige Partie bleibt als {path} erhalten.
  torn-line: Zeile {line} in {path} war unvollständig und entfällt. Prüfe den letzten Zug.
  saved: "Die Partie ist gespeichert. Weiter geht es mit: berlin-kit {command} --resume {folder}"
  table-running: Die erste Adresse ist die des Bildschirms; behalte sie für dich. Die zweite ist die Einladung. Strg+C beendet den Tisch.
  referee-running: Den Schiedsrichter erreichst du unter dieser Adresse. Strg+C beendet ihn.
  table-public: Wer {url} kennt, kann die Seite öffnen, ohne den Code aber nichts sehen oder tun.
  table-on-network: "Jedes Gerät in diesem Netzwerk kann {urls} öffnen, ohne den Code aber nichts sehen oder tun. Die Verbindung ist unverschlüsselt. Falls eine Firewall nachfragt, erlaube den Zugriff, auch in öffentlichen Netzwerken: Windows nennt jedes neue WLAN öffentlich."
  no-network: Dieser Computer ist mit keinem Netzwerk verbunden, deshalb kann ihn noch kein Handy erreichen.
  table-local-cli: Nur dieser Computer kann die Seite öffnen. Mit --lan können auch Handys dazukommen.
  unfinished-here: Hier ist eine unfertige Partie gespeichert, in Runde {round}. Sie bleibt erhalten.
  game-brought-back: Die letzte Partie hier wurde nie gespielt, deshalb geht die unfertige davor weiter.
  unfinished-here-cli: 'Hier ist eine unfertige Partie gespeichert, in Runde {round}. Um mit ihr weiterzumachen, drücke Strg-C und tippe: berlin-kit play --browser --resume {folder}'
  class-running: Die erste Adresse ist die der Übersicht; behalte sie für dich. Die anderen sind die Einladungen der Tische. Strg+C beendet alle.

done:
  results: Die Ergebnisse stehen in {path}.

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
  nobody-wins: Die Partie endete vor der ersten Wertung, also hat niemand gewonnen.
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
  guesses: "{by} glauben, dass {tile} {suspect} gehört."
  amend: "Runde {round} ist berichtigt: {changes}."
  amend-one: "{player} hat {new} statt {old}"
  amend-theme: "Das Thema von Runde {round} war: {theme}"
  rename: "{old} heißt jetzt {new}."
  redo: "Wiederhergestellt: {change}"
  reword: "Die Notiz lautet jetzt: {text}"
  note-deleted: Eine Notiz oder eine Stimme ist gelöscht.
  own-theme: "Das Thema ist ein eigenes: {theme} (Im Deck steht „{alike}“. Wenn du das meinst, nenne es.)"
  again: Eine neue Partie beginnt.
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
  undo:
    example: zurück
    does: nimmt etwas zurück; „wiederholen“ holt es wieder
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
  amend:
    example: ändern 2 Ana=3, Ben=1
    does: berichtigt ihre Punkte in Runde 2
  rename:
    example: umbenennen Ana=Anna
    does: gibt jemandem einen anderen Namen

browser-table:
  menu: Menü
  scores: Punktestand
  lost: Keine Verbindung. Neuer Versuch…
  no-answer: Der Tisch hat nicht geantwortet. Versuche es noch einmal.
  round: Runde {round} · Punkteziel {target}
  round-over: Runde {round} ist vorbei
  last-round: "Runde {round}: {theme}"
  slot: Stufe {slot}
  yours: deins
  stone-of: ein Tippstein in der Farbe von {name}
  whose: Wem gehört welches Plättchen?
  found-by: erraten von {names}
  not-found: nicht erraten
  cards-too: Auch die Karten auf Deutsch zeigen
  reveal-now: Jetzt aufdecken
  rate: Wie war dieses Thema?
  stars:
    one: "1 Stern"
    other: "{count} Sterne"
  votes:
    one: "1 Stimme: {stars}"
    other: "{count} Stimmen: {stars}"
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
    another-game: Diesen Sitzplatz aufgeben und woanders mitspielen
    turned-away: Dieses Handy hat keinen Sitzplatz mehr.
    no-code: Dies ist der Bildschirm eines Schiedsrichters, hier tritt niemand bei. Öffne ihn noch einmal dort, wo du die Partie gestartet hast, oder scanne den QR-Code in seinem Menü.
    coming-back: Hattest du schon einen Sitzplatz? Hol ihn dir zurück.
    asked: Bitte darum, am Bildschirm auf „Erlauben“ zu tippen.
    not-allowed: Dieses Handy hat den Sitzplatz nicht bekommen.
  invite:
    scan: Scannen und mitspielen
    screen: Scannen, um ein Handy als Bildschirm zu nutzen
    qr: QR-Code
    or-open: "Oder öffne diese Adresse und gib den Code ein:"
    others: Weitere Adressen zum Ausprobieren
    only-here: Handys können diesem Tisch nicht beitreten
    from-terminal: Nur dieser Computer kann den Tisch öffnen. Damit Handys im selben WLAN dazukommen können, beende den Tisch im Terminal mit Strg+C und wiederhole den Befehl mit {option} am Ende.
    no-network: Dieser Computer ist mit keinem Netzwerk verbunden. Verbinde ihn mit demselben WLAN wie die Handys und lade diese Seite neu.
    by-resuming: "Nur dieser Computer kann den Tisch öffnen. Damit Handys im selben WLAN dazukommen können, beende den Tisch im Terminal mit Strg+C. Dort steht dann ein Befehl zum Fortsetzen: Gib ihn mit {option} am Ende ein."
    from-page: Nur dieser Computer kann ihn öffnen. Damit Handys im selben WLAN mitspielen, drücke noch einmal Spielen und wähle „Auf Handys“.
    try:
      title: "Noch ist kein Handy durchgekommen. Das kann helfen:"
      same-wifi: Prüfe, ob die Handys im selben WLAN sind wie dieser Computer und nicht im Mobilfunknetz.
      firewall-win32: Windows sperrt die Handys aus, wenn seine Frage abgebrochen wurde oder wenn es dieses WLAN für öffentlich hält, wie jedes neue. Suche im Startmenü „Apps durch die Windows-Firewall kommunizieren lassen“, drücke „Einstellungen ändern“ und setze bei jedem Python die Haken für Privat und Öffentlich.
      firewall-darwin: Wenn die Firewall des Macs an ist, öffne Systemeinstellungen, Netzwerk, Firewall, Optionen, und erlaube eingehende Verbindungen für Python.
      firewall-linux: Wenn dieser Computer eine Firewall hat, öffne den Port, mit dem die Adresse endet.
      vpn: Schalte jedes VPN aus, hier und auf den Handys.
      hotspot: "Schul- und Gastnetze trennen die Geräte oft. Verbinde alle, auch diesen Computer, mit dem Hotspot eines Handys: Der QR-Code passt sich von selbst an."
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
    only-bots: Bisher würden nur Bots spielen.
    watch: Den Bots zusehen
  screen:
    pick: Wählt am Handy ein Plättchen. Wir warten auf {names}.
    picked: hat gewählt
    picking: wählt noch …
    turn: "{name} vergleicht zwei Plättchen."
    stones: "Zeit für Tippsteine: Welches Plättchen gehört {suspect}?"
    last-stones: "Letzte Chance: Welches Plättchen gehört {suspect}? Wir warten auf {names}."
    pick-next: Tippt am Handy auf „Nächste Runde“ und wählt ein Plättchen. Wir warten auf {names}.
    away: Das Handy von {name} ist aus. Wartet, oder lasst einen Bot spielen.
    not-joined: Niemand hat den Sitzplatz von {name} übernommen. Warte, oder lass einen Bot spielen.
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
    new-game: Eine neue Partie beginnt. Du kannst dem letzten Thema noch Sterne geben.
    to-new-game: Zur neuen Partie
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
    choose-theme: Thema wählen
    theme-words: Ein Wort von der Karte oder ein eigenes Thema
    use-own-theme: 'Eigenes Thema: „{text}“'
    more-tiles: Es gibt {count} weitere. Du findest sie mit der Suche.
    finish-note: Notiz beenden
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
    no-stones: Tippsteine werden nach einem Vergleich gelegt.
  host:
    end: Partie beenden
    end-question: Eine angefangene Runde zählt nicht, und der höchste Punktestand gewinnt.
    new-phone: Neues Handy
    to-bot: Bot übernimmt
    play-here: Hier spielen
    remove: Entfernen
    remove-question: "{name} verlässt diese Partie, die anderen spielen weiter."
    rename: Umbenennen
    asking: Ein neues Handy bittet um den Sitzplatz von {name}.
    let-in: Erlauben
    refuse: Nein
    play-here-question: Dieser Bildschirm zeigt dann allen, die ihn sehen, die Hand von {name}.
    new-phone-question: Das jetzige Handy von {name} verliert den Sitzplatz. Jedes Handy kann dann als {name} beitreten, mit derselben Hand.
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
  undo:
    this: "Zurücknehmen: {change}"
    done: "Zurückgenommen: {change}"
    nothing: Nichts zurückzunehmen
  redo:
    this: "Wiederherstellen: {change}"
    done: "Wiederhergestellt: {change}"
    nothing: Nichts wiederherzustellen
  table-name: Tisch {name}
  sheet:
    title: Wertungsblatt
    how: Tippe auf eine Zahl oder einen Namen, um sie zu ändern. Alles andere bleibt.
    ask-host: Wenn etwas nicht stimmt, lässt es sich am Bildschirm ändern.
    empty: Noch ist keine Runde beendet.
    rename: "{name} umbenennen"
    save: Speichern
    points-of: "{name}, Runde {round}: {points}"
    points-title: Punkte von {name} in Runde {round}
    counted: "Nach dem Spielbrett: {sum}"
    counted-short: war {points}
    other: Andere Zahl
  notes:
    title: Notizen zu Runde {round}
    text: Was sollte man für das Deck wissen?
    about: Worum es in der Notiz geht
    about-theme: Zum Thema
    tiles-of-round: Zu einem Plättchen dieser Runde
    other-tiles: Zu einem anderen Plättchen
    save: Notiz speichern
    save-change: Änderung speichern
    change: "Ändern: {text}"
    delete: "Löschen: {text}"
    pending: Wird gespeichert…
    delete-title: Notiz löschen
    votes: Die Stimmen zu dieser Runde. Tippe auf eine, um sie zurückzunehmen.
    drop-vote:
      one: Eine Stimme mit 1 Stern zurücknehmen
      other: Eine Stimme mit {count} Sternen zurücknehmen
    drop-last-vote: Die letzte Stimme zurücknehmen
  class:
    no-key: Diese Seite braucht ihre ganze Adresse. Öffne sie noch einmal dort, wo du die Tische gestartet hast.
    tables: "{count} Tische"
    scan: Jede Gruppe scannt den Code ihres Tisches. Ein Tisch kann zu zweit beginnen.
    ready: "Wartende Tische, die beginnen können: {count} von {total}."
    playing: Die Tische spielen.
    print: Einladungen drucken
    start: Alle starten
    end: Alle beenden
    joined: "{count} dabei"
    round: Runde {round}
    screen: Bildschirm öffnen
    alone: "Noch allein am Tisch: {names}. Füge auf dessen Bildschirm einen Bot hinzu, oder warte auf eine weitere Person."
  queued:
    one: Deine Eingabe ist gemerkt und zählt, sobald der Tisch antwortet.
    other: "{count} Eingaben sind gemerkt und zählen, sobald der Tisch antwortet."
