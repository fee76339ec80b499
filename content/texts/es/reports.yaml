problem:
  bad-sweep:
    message: '«{sweep}» no dice qué valores probar.'
    hint-cli: "Indica una lista, como en --sweep slots=5,7,9, o un rango creciente con su paso, como en --sweep target_score=10..20:5"
  swept-twice:
    message: "{option} aparece en dos --sweep."
    hint-cli: Pon todos sus valores en un solo --sweep, separados por comas.
  too-many-combinations:
    message: Salen {count} combinaciones, y el máximo es {most}.
    hint: Varía menos opciones o usa pasos más grandes, como en target_score=10..50:10
  bots-for-seats:
    message: Hay {count} bots para {players} jugadores.
    hint-cli: Indica un solo bot para todos los puestos o uno por puesto, o bien quita --players.
    hint: Indica un solo bot para todos los puestos o uno por puesto.
  bad-seconds:
    message: 'La opción {option} no puede ser «{value}».'
    hint: Usa de 0 a {most} segundos.

lab:
  title: Informe de equilibrio
  percent: "{number}\_%"
  interval: "{low} a {high}"
  variant: variante
  players: "{count} jugadores"
  games: {one: 1 partida, other: "{count} partidas"}
  games-each: {one: 1 partida por combinación, other: "{count} partidas por combinación"}
  seed: semilla {seed}
  rules: "Cambios respecto a las reglas básicas: {options}"
  seat: Puesto {seat}
  seat-wins: Victorias del puesto {seat}
  bot-wins: {one: "Victorias de {bot}", other: "Victorias de {bot}, en {count} puestos"}
  cut-off: "Partidas interrumpidas: {count} de {games}."
  pace: La duración se calcula con {comparison} segundos por comparación y {round} para el resto de la ronda.
  no-opinion: "Los bots no opinan sobre los temas: el laboratorio mide las reglas, no los chistes."
  legend: "± es el intervalo del 95\_%. Mejor puesto: el que más ganó y su porcentaje de victorias. Gana el líder: cuántas veces gana la partida quien encabeza la primera ronda."
  how-to-read: "Las barras de error y el ± marcan intervalos del 95\_%, y la línea discontinua, un reparto parejo. El puesto 1 abre la partida. Una victoria compartida se reparte, y una partida interrumpida no la gana nadie."
  interrupted: Interrumpido. Estas cifras son de las partidas que ya habían terminado.
  interrupted-early: Interrumpido antes de tener resultados.
  written: Se crearon {report} y {results}.
  figure:
    rounds: Rondas por partida
    comparisons_per_round: Comparaciones por ronda
    minutes: Minutos por partida
    margin: Ventaja final, en puntos
    shared_wins: Victorias compartidas
    first_leader_wins: Gana el líder de la ronda 1
    right_guesses: Piedras acertadas
  head:
    mean: Media
    interval: "Intervalo del 95\_%"
    minutes: Minutos
    rounds: Rondas
    seat: Mejor|puesto %
    shared: Empates|%
    leader: Gana el|líder %
    guesses: Aciertos|%
    comparisons: Compar.|por ronda
  chart:
    figures: Cifras
    lengths: Partidas según su número de rondas (%)
    seats: Victorias por puesto (%)
    bots: Victorias de cada bot, por puesto (%)
    best-seat: Victorias del mejor puesto (%)
  question:
    length: ¿Cuánto dura?
    fair: ¿Es justo?
    open: ¿Se puede remontar?
    skill: ¿Cuenta la habilidad?
    bluff: ¿Conviene farolear?
  verdict:
    no-wins: No se puede saber, porque nadie ganó ninguna partida
    fair: Sí, ningún puesto se aleja 3 puntos porcentuales o más de un reparto parejo
    nearly-fair: Casi, porque hay diferencias, pero ningún puesto se aleja 3 puntos porcentuales o más de un reparto parejo
    unfair: No, importa dónde te sientas
    fair-unsure: "Estas partidas no permiten saberlo: hacen falta más"
    skill-matters: Sí, el mejor bot gana claramente más
    skill-loses: No, lo que mejor funciona es jugar al azar
    skill-unsure: Estas partidas no muestran una diferencia clara entre los bots
    skill-untested: Con un solo tipo de bot no se puede saber
    bluff-pays: Sí, bluffer le gana a honest, que juega igual pero nunca disimula
    bluff-may-pay: "Quizá: bluffer le gana a greedy, pero también lee mejor la mesa"
    bluff-costs: No, se gana más subiendo la propia loseta sin disimulo
    bluff-unsure: Estas partidas no muestran una ventaja ni una desventaja clara
    bluff-no-stakes: No, con estas reglas adivinar no da ni quita puntos
    bluff-untested: Con estos bots no se puede saber
    fair-unsure-cli: Estas partidas no permiten saberlo; aumenta --games
  finding:
    length: "Unos {minutes} minutos: {rounds} rondas de {comparisons} comparaciones."
    at-least: "Al menos {minutes} minutos: {rounds} rondas o más, de {comparisons} comparaciones."
    spread: Al menos nueve de cada diez partidas duran de {low} a {high} rondas.
    cut-off: "Partidas interrumpidas tras {rounds} rondas, sin ganador: {count} de {games}."
    cut-off-in: Hubo partidas interrumpidas tras {rounds} rondas, sin ganador ({where}).
    cut-off-cure: Baja guess_penalty o target_score, o fija max_rounds.
    lengths: Desde unos {low} minutos ({shortest}) hasta unos {high} ({longest}).
    one-length: Unos {low} minutos ({shortest}).
    seats: Cada puesto gana entre el {low} y el {high} de las partidas; lo parejo sería el {even}.
    seats-apart: El puesto {best} gana el {high} de las partidas, y el puesto {worst}, el {low}; lo parejo sería el {even}.
    open: Quien encabeza la primera ronda gana el {leader} de las partidas, frente al {even} que daría el azar. Se gana por {margin} puntos en promedio, y el {shared} de las victorias son compartidas.
    wins: "Victorias por puesto: {wins}."
    found: Acierta el {hidden} de las piedras puestas contra bluffer y el {shown} de las puestas contra {other}.
    try-bots: Para averiguarlo, usa --bots {bots}
    the-others: las otras {count}
    several: "{count} combinaciones, como {example}"
    followed-up: Esto se basa en {count} partidas más, entre {bots}.
    followed-up-each: Esto se basa en {count} partidas más de cada combinación, entre {bots}.
  no-pango-cli: O quita --out y guarda las cifras con --json.

review:
  title: Informe de pruebas
  games:
    one: "1 partida"
    other: "{count} partidas"
  rounds:
    one: "1 ronda terminada"
    other: "{count} rondas terminadas"
  votes:
    one: "1 voto"
    other: "{count} votos"
  quoted: "«{text}»"
  of: "{part} de {count} veces"
  more: "… y {count} más"
  question:
    liked: ¿Qué temas gustan?
    passed: ¿Cuáles se saltan?
    unwanted: ¿Qué losetas no juega nadie?
    untried: ¿Qué falta por probar?
    pace: ¿Cuánto dura una ronda?
  too-few: Hay muy pocas partidas para saberlo.
  none-stands-out: Nada destaca más de lo que daría el azar.
  liked: "Gustan claramente: {names}."
  disliked: "Está claro que no gustan, así que reescríbelos o quítalos: {names}."
  passed-often: "Se saltan claramente más que los demás: {names}."
  unwanted: "Está claro que se evitan, así que conviene cambiarlas: {names}."
  no-votes: Nadie ha valorado un tema todavía. Tras una ronda, toca las estrellas, o escríbele al árbitro una línea como «valorar 4».
  mean-rating: La media es de {stars} sobre 5 estrellas ({votes}, {themes}).
  rating:
    one: "{stars} con 1 voto"
    other: "{stars} con {count} votos"
  passes: "Temas que la mesa se saltó: {passes} de {count}."
  no-passes: "Ninguno (temas mostrados: {count})."
  no-picks: Estas partidas no dicen qué losetas había para elegir. Eso solo se sabe cuando reparte el programa o cuando el árbitro sigue cada jugada.
  picks:
    one: Por ahora se ha elegido 1 vez entre {tiles}.
    other: Por ahora se ha elegido {count} veces entre {tiles}.
  picked: elegida {picked} de {count}
  picked-only:
    one: elegida 1 vez
    other: elegida {count} veces
  slot:
    one: ranura {slot} en 1 ronda
    other: ranura {slot} en {count} rondas
  laid:
    one: puesta 1 vez
    other: puesta {count} veces
  played:
    one: jugado 1 vez
    other: jugado {count} veces
  passed:
    one: saltado 1 vez
    other: saltado {count} veces
  untried-themes: "Temas sin probar: {count} de {total}."
  untried-tiles: "Losetas que nunca entraron en juego: {count} de {total}."
  fresh-themes: Una partida nueva en la misma carpeta saca primero esos temas.
  all-tried: Ya salieron todos los temas y todas las losetas.
  round-minutes:
    one: Unos {amount} minutos, según 1 ronda cronometrada.
    other: Unos {amount} minutos, según {count} rondas cronometradas.
  round-seconds:
    one: Unos {amount} segundos, según 1 ronda cronometrada.
    other: Unos {amount} segundos, según {count} rondas cronometradas.
  pace: "Una comparación lleva {comparison} s (mediciones: {comparisons}), y el resto de la ronda, {rest} (mediciones: {rests})."
  use-pace: "Para probar otras reglas a este ritmo:"
  no-times: No se ha cronometrado ninguna ronda.
  no-comparisons: Las comparaciones solo se cronometran cuando se sigue cada jugada.
  breaks:
    one: Se descartó 1 pausa larga.
    other: Se descartaron {count} pausas largas.
  themes: Temas, del mejor al peor valorado
  themes-legend: La línea es la media de todos los votos. En el orden, un tema con pocos votos queda más cerca del centro, porque una mesa puede equivocarse. Un tema solo lleva una insignia cuando su resultado es claro.
  tiles: Losetas, de la menos a la más elegida
  tiles-legend: "«Elegida 1 de 4» significa que una persona la jugó en 1 de las 4 rondas en que estuvo en su mano o, con losetas impresas, en el tablero. La línea es lo que daría el azar. La ranura es donde acabó, en promedio."
  head:
    theme: Tema
    stars: Estrellas (de 5)
    played: Jugado
    passed: Saltado
  badge:
    liked: gusta
    disliked: no gusta
    passed: se salta
    unwanted: se evita
  earlier: Redacciones anteriores
  now: "Ahora: {text}"
  untried-themes-title: Temas sin probar
  untried-tiles-title: Losetas que nunca entraron en juego
  left-out:
    title: Partidas omitidas
    bots: Solo jugaron bots.
    copy: Es una copia de {path}.
  use-out-cli: Para ver todos los temas, losetas y notas, en un PDF y una hoja de cálculo, añade --out CARPETA.
  notes: Notas
  not-in-deck: "{name} [no está en el mazo]"
