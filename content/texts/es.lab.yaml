problem:
  # The balance lab
  bad-sweep:
    message: '«{sweep}» no dice qué valores probar.'
    hint: Da una lista, como en --sweep slots=5,7,9, o un rango creciente con su paso, como en --sweep target_score=10..20:5
  swept-twice:
    message: "{option} aparece en dos --sweep."
    hint: Pon todos sus valores en un solo --sweep, separados por comas.
  too-many-combinations:
    message: Salen {count} combinaciones, y el máximo es {most}.
    hint: Varía menos opciones o da pasos más grandes, como en target_score=10..50:10
  bots-for-seats:
    message: Hay {count} bots para {players} jugadores.
    hint: Nombra un bot para todos los asientos o uno para cada asiento, o quita --players.
  bad-seconds:
    message: '{option} no puede ser «{value}».'
    hint: Usa de 0 a {most} segundos.

progress:
  games: Jugando partidas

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
  seat: Asiento {seat}
  seat-wins: Victorias del asiento {seat}
  bot-wins: {one: "Victorias de {bot}", other: "Victorias de {bot}, en {count} asientos"}
  cut-off: "Partidas cortadas: {count} de {games}."
  pace: Los minutos suponen {comparison} segundos por comparación y {round} para el resto de la ronda.
  no-opinion: "Los bots no opinan sobre los temas: el laboratorio mide las reglas, no los chistes."
  legend: "± es el intervalo del 95\_%. Mejor asiento: el que más ganó, y sus victorias. Gana el líder: cuántas veces gana la partida quien encabeza la primera ronda."
  how-to-read: "Los bigotes y el ± marcan intervalos del 95\_%, y la línea discontinua, un reparto parejo. El asiento 1 abre la partida. Una victoria compartida se reparte, y una partida cortada no la gana nadie."
  interrupted: Interrumpido. Estas cifras son de las partidas que ya habían terminado.
  interrupted-early: Interrumpido antes de tener resultados.
  written: Se escribieron {report} y {results}.
  no-pango: "Instálala con: {command}  O quita --out y guarda las cifras con --json."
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
    interval: "Intervalo 95\_%"
    minutes: Minutos
    rounds: Rondas
    seat: Mejor|asiento %
    shared: Empates|%
    leader: Gana el|líder %
    guesses: Aciertos|%
  chart:
    figures: Cifras
    lengths: Partidas según su número de rondas (%)
    seats: Victorias por asiento (%)
    bots: Victorias de cada bot, por asiento (%)
    best-seat: Victorias del mejor asiento (%)
  question:
    length: ¿Cuánto dura?
    fair: ¿Es justo?
    open: ¿Se puede remontar?
    skill: ¿Cuenta la habilidad?
    bluff: ¿Conviene farolear?
  verdict:
    no-wins: No se puede saber, porque nadie ganó ninguna partida
    fair: Sí, ningún asiento tiene una ventaja medible
    nearly-fair: Casi, pues ningún asiento se aleja 3 puntos porcentuales de lo que le toca
    unfair: No, importa dónde te sientas
    fair-unsure: Hacen falta más partidas para saberlo; sube --games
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
  finding:
    length: "Unos {minutes} minutos: {rounds} rondas de {comparisons} comparaciones."
    at-least: "Al menos {minutes} minutos: {rounds} rondas o más, de {comparisons} comparaciones."
    spread: Al menos nueve de cada diez partidas duran de {low} a {high} rondas.
    cut-off: "Partidas cortadas tras {rounds} rondas, sin ganador: {count} de {games}."
    cut-off-in: Hubo partidas cortadas tras {rounds} rondas, sin ganador ({where}).
    cut-off-cure: Baja guess_penalty o target_score, o fija max_rounds.
    lengths: Desde unos {low} minutos ({shortest}) hasta unos {high} ({longest}).
    one-length: Unos {low} minutos ({shortest}).
    seats: Los asientos ganan entre el {low} y el {high} de las partidas; lo parejo sería el {even}.
    seats-apart: El asiento {best} gana el {high} de las partidas, y el asiento {worst}, el {low}; lo parejo sería el {even}.
    open: Quien encabeza la primera ronda gana el {leader} de las partidas, frente al {even} que daría el azar. Se gana por {margin} puntos de media, y el {shared} de las victorias son compartidas.
    wins: "Victorias por asiento: {wins}."
    found: De las piedras contra bluffer, el {hidden} da con su loseta; de las que van contra {other}, el {shown}.
    try-bots: Para averiguarlo, usa --bots {bots}
    the-others: las otras {count}
    several: "{count} combinaciones, como {example}"
