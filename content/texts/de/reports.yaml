problem:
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
  picked: "gewählt: {picked} von {count}"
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
  pace: "Ein Vergleich dauert {comparison} s (Messungen: {comparisons}), der Rest der Runde {rest} (Messungen: {rests})."
  use-pace: "So probierst du andere Regeln in diesem Tempo aus:"
  no-times: Bei keiner Runde wurde die Zeit gemessen.
  no-comparisons: Vergleiche werden nur gemessen, wenn jeder Zug verfolgt wird.
  breaks:
    one: "1 lange Pause zählt nicht mit."
    other: "{count} lange Pausen zählen nicht mit."
  themes: Themen, die bestbewerteten zuerst
  themes-legend: Die Linie ist das Mittel aller Stimmen. In der Reihenfolge bleibt ein Thema mit wenigen Stimmen näher an der Mitte, denn ein Tisch kann sich irren. Ein Abzeichen bekommt ein Thema erst, wenn sein Ergebnis eindeutig ist.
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
  notes: Notizen
  not-in-deck: "{name} [nicht im Deck]"
