problem:
  # The balance lab
  bad-sweep:
    message: '„{sweep}“ sagt nicht, welche Werte ausprobiert werden sollen.'
    hint: Gib eine Liste an wie in --sweep slots=5,7,9 oder einen aufsteigenden Bereich mit Schrittweite wie in --sweep target_score=10..20:5
  swept-twice:
    message: "{option} steht in zwei --sweep."
    hint: Nenne alle Werte in einem einzigen --sweep, durch Kommas getrennt.
  too-many-combinations:
    message: Das ergibt {count} Kombinationen, möglich sind höchstens {most}.
    hint: Variiere weniger Optionen oder nimm größere Schritte wie in target_score=10..50:10
  bots-for-seats:
    message: Für {players} Plätze sind {count} Bots genannt.
    hint: Nenne einen Bot für alle Plätze oder einen für jeden, oder lass --players weg.
  bad-seconds:
    message: '{option} kann nicht „{value}“ sein.'
    hint: Nimm 0 bis {most} Sekunden.

progress:
  games: Partien laufen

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
  seat: Platz {seat}
  seat-wins: Siege auf Platz {seat}
  bot-wins: {one: "Siege von {bot}", other: "Siege von {bot}, auf {count} Plätzen"}
  cut-off: "Abgebrochene Partien: {count} von {games}."
  pace: Für die Minuten sind {comparison} Sekunden pro Vergleich und {round} für den Rest einer Runde angesetzt.
  no-opinion: "Bots haben keine Meinung zu Themen: Das Labor misst die Regeln, nicht die Witze."
  legend: "± ist das 95-%-Intervall. Bester Platz: der Sitzplatz mit den meisten Siegen und sein Anteil. Führung hält: wie oft gewinnt, wer nach der ersten Runde führt."
  how-to-read: Fehlerbalken und ± zeigen 95-%-Intervalle, die gestrichelte Linie den gleichen Anteil für alle. Platz 1 eröffnet die Partie. Ein geteilter Sieg zählt anteilig, und eine abgebrochene Partie gewinnt niemand.
  interrupted: Unterbrochen. Die Zahlen gelten für die Partien, die schon zu Ende waren.
  interrupted-early: Unterbrochen, bevor Ergebnisse vorlagen.
  written: "{report} und {results} sind geschrieben."
  no-pango: "Installiere sie mit: {command}  Oder lass --out weg und sichere die Zahlen mit --json."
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
    seat: Bester|Platz %
    shared: Geteilte|Siege %
    leader: Führung|hält %
    guesses: Richtige|Tipps %
  chart:
    figures: Kennzahlen
    lengths: Partien nach Zahl der Runden (%)
    seats: Siege nach Sitzplatz (%)
    bots: Siege nach Bot, pro Platz (%)
    best-seat: Siege auf dem besten Platz (%)
  question:
    length: Wie lange dauert es?
    fair: Ist es fair?
    open: Bleibt es spannend?
    skill: Zählt Können?
    bluff: Lohnt sich Bluffen?
  verdict:
    no-wins: Das lässt sich nicht sagen, weil keine Partie gewonnen wurde
    fair: Ja, kein Sitzplatz hat einen messbaren Vorteil
    nearly-fair: Fast, denn jeder Sitzplatz liegt weniger als 3 Prozentpunkte neben seinem Anteil
    unfair: Nein, es kommt auf den Sitzplatz an
    fair-unsure: Für eine Antwort braucht es mehr Partien; erhöhe --games
    skill-matters: Ja, der bessere Bot gewinnt deutlich öfter
    skill-loses: Nein, am besten fährt, wer zufällig spielt
    skill-unsure: Diese Partien zeigen keinen klaren Abstand zwischen den Bots
    skill-untested: Mit nur einer Art von Bot lässt sich das nicht sagen
    bluff-pays: Ja, bluffer schlägt honest, der genauso spielt, aber nie täuscht
    bluff-may-pay: "Vielleicht: bluffer schlägt greedy, durchschaut die anderen aber auch besser"
    bluff-costs: Nein, wer sein Plättchen offen nach oben schiebt, gewinnt öfter
    bluff-unsure: Diese Partien zeigen weder einen klaren Vorteil noch einen Nachteil
    bluff-no-stakes: Nein, nach diesen Regeln bringt oder kostet kein Tipp Punkte
    bluff-untested: Mit diesen Bots lässt sich das nicht sagen
  finding:
    length: "Etwa {minutes} Minuten: {rounds} Runden mit je {comparisons} Vergleichen."
    at-least: "Mindestens {minutes} Minuten: {rounds} Runden oder mehr, mit je {comparisons} Vergleichen."
    spread: Mindestens neun von zehn Partien dauern {low} bis {high} Runden.
    cut-off: "Nach {rounds} Runden ohne Sieg abgebrochen: {count} von {games} Partien."
    cut-off-in: Partien wurden nach {rounds} Runden ohne Sieg abgebrochen ({where}).
    cut-off-cure: Senke guess_penalty oder target_score, oder setze max_rounds.
    lengths: Von etwa {low} Minuten ({shortest}) bis etwa {high} ({longest}).
    one-length: Etwa {low} Minuten ({shortest}).
    seats: Die Plätze gewinnen {low} bis {high} der Partien; ausgeglichen wären {even}.
    seats-apart: Platz {best} gewinnt {high} der Partien, Platz {worst} nur {low}; ausgeglichen wären {even}.
    open: Wer nach der ersten Runde führt, gewinnt {leader} der Partien; per Zufall wären es {even}. Der Vorsprung am Ende beträgt im Mittel {margin} Punkte, und {shared} der Siege sind geteilt.
    wins: "Siege pro Platz: {wins}."
    found: Von den Tippsteinen gegen bluffer treffen {hidden}, von denen gegen {other} {shown}.
    try-bots: Um es herauszufinden, nimm --bots {bots}
    the-others: die übrigen {count}
    several: "{count} Kombinationen, etwa {example}"
