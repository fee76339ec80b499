# The words that begin the referee's lines. The first of each is the one that Tab offers.
word:
  theme: tema
  lay: poner
  reveal: revelar
  points: puntos
  fix: corregir
  swap: cambiar
  leave: retirar
  undo: deshacer
  end: fin
  board: tablero
  scores: marcador
  log: jugadas
  help: ayuda
  quit: salir
  pass: paso, pasar
  insert: insertar
  rate: valorar
  note: nota, anotar
  amend: enmendar, enmienda
  rename: renombrar
  redo: rehacer

problem:
  out-of-range:
    message: "{option} no puede ser «{value}»."
    hint: Usa un número entero de {low} a {high}.
  start-at-end:
    message: Con {slots} ranuras, las losetas no pueden empezar en la ranura {value}.
    hint: Dale a start_slot un valor de 1 a {high}.
  stuck-round:
    message: "La ronda se atascaría: con {value} losetas, {slots} ranuras e inicio en la ranura {start}, las comparaciones se agotan antes del final."
    hint: Pon tiles_in_play en {needed} o más, o no lo indiques.
  stuck-start:
    message: "La ronda se atascaría: con {slots} ranuras e inicio en la ranura {value}, las comparaciones se agotan incluso con 30 losetas."
    hint: El valor de start_slot más cercano que funciona es {nearest}.
  fewer-tiles-than-players:
    message: Las losetas en juego ({value}) no alcanzan para {players} jugadores.
    hint: Pon tiles_in_play en {needed} o más, o no lo indiques.
  player-count:
    message: Pueden jugar de dos a ocho personas, no {count}.
    hint: Separa los nombres con comas, como en Ana,Ben,Cleo.
  player-unnamed:
    message: Hay un jugador sin nombre.
    hint: Busca dos comas seguidas.
  player-twice:
    message: Hay dos personas que se llaman {name}.
    hint: Distínguelas, por ejemplo con el apellido.
  no-players:
    message: El árbitro necesita saber quiénes juegan.
    hint-cli: Añade --players con los nombres en el orden de los puestos, como en --players Ana,Ben,Cleo
  too-few-tiles:
    message:
      one: "{players} jugadores necesitan {needed} losetas y hay {have}: falta 1."
      other: "{players} jugadores necesitan {needed} losetas y hay {have}: faltan {count}."
    hint-cli: 'Añade --top-up classic para tomar de ese mazo solo las que faltan, o reparte manos más pequeñas con --set hand_size=3. Si el mazo amplía otro, dilo en él, como en «extends: classic».'
    hint: Añade losetas, completa el mazo con las incluidas o reparte manos más pequeñas.
  unreadable-line:
    message: El árbitro no entiende «{line}».
  misshapen-line:
    message: No se entiende esa línea.
    hint: "Escríbela así: {example}"
  name-missing:
    message: En esa línea falta un nombre.
    hint: Escribe al menos sus primeras letras.
  unknown-name:
    message: «{name}» no está {among}.
  ambiguous-name:
    message: «{name}» puede ser {candidates}.
    hint: Escribe más letras del nombre.
  named-twice:
    message: "{name} aparece dos veces."
    hint: Nombra a cada jugador una sola vez.
  illegal-move:
    message: "{reason}"
  nothing-to-undo:
    message: No hay nada que deshacer.
  no-moves-yet:
    message: Esta ronda todavía no tiene jugadas.
    hint: Para cambiar la ronda anterior, reábrela con «deshacer».
  no-such-move:
    message: No existe la jugada {number}. Esta ronda tiene {count}.
    hint: Escribe «jugadas» para verlas.
  cannot-fix-with:
    message: La primera jugada debe ser la de poner las losetas. Las siguientes solo pueden ser una comparación, una piedra o la retirada de alguien.
    hint: Escribe «jugadas» para ver la lista.
  fix-breaks-later-move:
    message: Con ese cambio, la jugada {number} ({move}) no sería válida. {reason}
    hint: No se cambió nada. Corrige antes esa jugada, o retrocede con «deshacer».
  no-saved-game:
    message: En esta carpeta no hay ninguna partida guardada.
    hint-cli: Indica en --resume la carpeta que contiene game.jsonl.
  game-unfinished:
    message: Aquí hay una partida guardada sin terminar, en la ronda {round}.
    hint-cli: "Para seguir: berlin-kit {command} --resume {folder}  Allí puedes terminarla con «fin». O elige otra carpeta con --out."
    hint: Termina primero esa partida, o elige otra carpeta.
  game-damaged:
    message: La partida guardada está dañada en la línea {line}. Se deja como está.
    hint-cli: En una copia de la carpeta, borra esa línea y las siguientes, y continúa desde allí. Para una partida nueva, elige otra carpeta con --out.
  not-resumable:
    message: "Esta partida no se puede reanudar: la jugaron solo bots, o una versión anterior la guardó sin las manos."
    hint: Empieza una nueva.
  second-referee:
    message: Ya hay otra partida en marcha en esta carpeta.
    hint-cli: Detén esa partida o elige otra carpeta con --out.
    hint: Detén primero esa partida.
  nothing-to-redo:
    message: No hay nada que rehacer.
    hint: Solo se puede justo después de deshacer algo.
  no-such-note:
    message: Esa nota ya no existe.
    hint: Escribe una nueva.
  one-stone-a-line:
    message: Cada piedra es una jugada aparte, y una línea corrige una sola jugada.
    hint: "Escribe estas líneas, una tras otra: {lines}"
  table-has-started:
    message: Esta partida ya empezó.
    hint: Pueden dejarte entrar en la próxima partida con «Cambiar de jugadores», o darte el puesto de un bot con «Otro teléfono» en el menú.
  name-not-reserved:
    message: Los puestos de esta mesa están reservados por nombre.
    hint: Entra con uno de los nombres de la pantalla.
  table-is-full:
    message: Esta mesa está llena.
    hint: Quien organiza puede quitar un puesto para hacer sitio.
  name-taken:
    message: "{name} ya tiene un puesto."
    hint: Elige otro nombre. Si eres tú, quien organiza puede pasar el puesto a este teléfono.
  name-length:
    message: El nombre debe tener de 1 a {most} caracteres.
    hint: Escribe un nombre corto.

hint:
  guess-first: 'Ahora toca adivinar. Nombra una loseta, o pulsa Enter para seguir.'
  new-tile: Si la loseta no es de ningún mazo, escribe +{name}
  change-bots-cli: Cambia el número de bots en --bots.
  header-damaged-cli: Sin su primera línea no se puede reanudar. Para una partida nueva, mueve el archivo o elige otra carpeta con --out.
  other-language: Escribe su nombre en el otro idioma.
  several-sets: "{count} personas necesitan {sets} copias, en mesas de hasta {each}."
  several-sets-cli: "{count} personas necesitan {sets} copias, en mesas de hasta {each}. Imprímelas con: --sets {sets} --players {each}"

illegal:
  game-over: La partida ya terminó.
  lay-first: Todavía no hay losetas en el tablero. Ponlas primero.
  already-laid: Las losetas de esta ronda ya están puestas.
  theme-too-late: El tema se elige antes de poner las losetas.
  tile-twice: No se puede poner {tile} dos veces.
  tile-count: Una ronda lleva {needed} losetas, no {count}.
  not-laid: "{tile} no está en el tablero. Las losetas en juego son {tiles}."
  same-tile: "La loseta {tile} no se puede comparar consigo misma. Compara dos de una misma ranura: {open_slots}."
  end-slot: "{tile} está en la ranura {slot}, que es un extremo, y ya no se mueve. Compara dos losetas de otra ranura: {open_slots}."
  different-slots: "{up} está en la ranura {up_slot} y {down} en la {down_slot}. Compara dos losetas de una misma ranura: {open_slots}."
  comparing-over: Se acabaron las comparaciones. Pongan las últimas piedras, si quieren, y revelen de quién es cada loseta.
  still-comparing: "Todavía quedan comparaciones. A {player} le toca comparar dos losetas de una misma ranura: {open_slots}."
  no-stones: Con estas reglas no hay piedras, así que nadie adivina.
  nobody-to-guess: Solo se puede adivinar la loseta de quien acaba de comparar. Espera a la próxima comparación.
  own-guess: "{player} acaba de comparar, así que solo pueden adivinar los demás."
  stone-spent: A {player} no le quedan piedras del color de {suspect} en esta ronda.
  two-owners: "{tile} solo puede ser de una persona."
  player-missing: "Hay que nombrar a todos los jugadores. Falta nombrar a {players}."
  not-a-player: "{player} no está jugando. En la mesa: {players}."
  has-left: "{player} ya se retiró. En la mesa: {players}."
  not-points: Los puntos de {player} deben ser un número entero, no {value}.
  two-must-remain: Deben quedar al menos dos jugadores. Para parar ahora, termina la partida.
  already-picked: "{player} ya eligió una loseta."
  not-in-hand: "{tile} no está en la mano de {player}."
  no-such-slot: No existe la ranura {slot}. Las ranuras van de 0 a {top}.
  not-now: Eso no se puede hacer ahora.
  not-your-tile: Esa loseta no está en tu mano.
  not-on-board: Esa loseta no está en el tablero.
  not-your-turn: Le toca a {player}.
  stones-first: "Espera un momento: aún se pueden poner piedras."
  too-late-to-guess: "Demasiado tarde: {suspect} ya hizo otra comparación. Conservas tu piedra."
  no-such-round: No hay una ronda {round} terminada. La última es la {count}.
  no-round-yet: Aún no ha terminado ninguna ronda.
  not-in-round: "{player} no jugó la ronda {round}."
  name-taken: Alguien de esta mesa ya se llama {name}. Elige otro nombre.
  other-round: Eso era para la ronda {round}, y la mesa está en la ronda {now}. No se ha cambiado nada.
  other-game: Eso era para la partida anterior. No se ha cambiado nada.

note:
  game-kept: La partida que había aquí se conserva en {path}.
  torn-line: La línea {line} de {path} estaba incompleta y se descarta. Revisa la última jugada.
  saved: "La partida está guardada. Para seguir: berlin-kit {command} --resume {folder}"
  table-running: "La primera dirección es la de la pantalla: no la compartas. La segunda es la invitación. Ctrl-C detiene la mesa."
  referee-running: El árbitro está en esta dirección. Ctrl-C lo detiene.
  table-public: Cualquiera que conozca {url} puede abrir la página, pero sin el código no ve ni hace nada.
  table-on-network: "Cualquier dispositivo de esta red puede abrir {urls}, pero sin el código no ve ni hace nada. La conexión no va cifrada. Si un cortafuegos pregunta, permite el acceso, también en redes públicas: Windows llama pública a toda red wifi nueva."
  no-network: Esta computadora no está en ninguna red, así que ningún teléfono puede conectarse a ella todavía.
  table-local-cli: Solo esta computadora puede abrir la mesa. Para que entren teléfonos, añade --lan.
  unfinished-here: Aquí hay guardada una partida sin terminar, en la ronda {round}. Sigue guardada.
  game-brought-back: La última partida de aquí nunca se jugó, así que sigue la anterior, que quedó sin terminar.
  unfinished-here-cli: 'Aquí hay guardada una partida sin terminar, en la ronda {round}. Para seguir con esa, pulsa Ctrl-C y escribe: berlin-kit play --browser --resume {folder}'
  class-running: "La primera dirección es la de la vista general: no la compartas. Las demás son las invitaciones de las mesas. Ctrl-C las detiene todas."

done:
  results: Los resultados están en {path}.

# At the table
table:
  round: Ronda {round}, se juega a {target}
  player: Jugador {number}
  line: línea {number}
  left: se retiró
  yours: (tuya)
  wins:
    one: ¡Gana {names} con un total de {points}!
    other: ¡{names} comparten la victoria con un total de {points} cada uno!
  cut-off: La partida se interrumpe tras {rounds} rondas, sin que nadie gane.
  nobody-wins: La partida terminó sin jugar ninguna ronda, así que nadie ha ganado.
said:
  theme: "El tema es: {theme}"
  lay: "{tiles} empiezan en la ranura {slot}."
  compare: "{player} dice que {up} encaja mejor que {down}: {up} sube a la ranura {up_slot} y {down} baja a la {down_slot}."
  guess: "{by} cree que {tile} es de {suspect}."
  reveal: Se revela de quién es cada loseta de la ronda {round}.
  points: Se anotan los puntos de la ronda {round}.
  leave: "{player} se retira con un total de {total}."
  end: La partida termina aquí.
  fix: Se corrige la jugada {number}. {move}
  swap: La loseta anotada como {old} en realidad es {new}.
  undo: "Se deshace: {change}"
  insert: Se añade la jugada {number}. {move}
  rate:
    one: "1 estrella para: {theme}"
    other: "{count} estrellas para: {theme}"
  note: "Nota sobre «{theme}»: {text}"
  seat-to-bot: Un bot sigue jugando por {player}.
  votes: '{count} votos ({stars}) para: {theme}'
  seat-to-person: El puesto de {player} vuelve a ser de una persona.
  guesses: "{by} creen que {tile} es de {suspect}."
  amend: "Ronda {round} corregida: {changes}."
  amend-one: "{player} tiene {new} en vez de {old}"
  amend-theme: "El tema de la ronda {round} era: {theme}"
  rename: "{old} se llama ahora {new}."
  redo: "Rehecho: {change}"
  reword: "La nota dice ahora: {text}"
  note-deleted: Se ha borrado una nota o un voto.
  own-theme: "El tema es uno propio: {theme} (El mazo tiene «{alike}». Si querías ese, escríbelo.)"
  again: Empieza otra partida.
typed:
  lay: poner {tiles}
  compare: "{up} > {down}"
  guess: "{by} ? {tile}"
  leave: retirar {player}
ask:
  players: ¿Quiénes juegan? Escribe los nombres en el orden de los puestos, separados por comas.
  lay: "Nombra las {count} losetas: poner loseta, loseta, …  («tema» saca otro tema; «ayuda»)"
  compare: "Turno de {player}: loseta mejor > loseta peor"
  reveal: "Di de quién es cada una: revelar {first}=loseta, …"
  over: "La partida terminó: «salir» cierra el programa, «deshacer» la reabre."
  may-guess: "O adivina la loseta de {suspect}: {by} ? loseta"
play:
  no-undo: Cuando reparte el programa, no se puede deshacer ni terminar antes de tiempo. «salir» la guarda para después.
  you: Persona
  pass-screen: Ahora solo puede mirar {player}. Pulsa Enter para ver la mano.
  hand: "Mano de {player}:"
  pick: "{player}, elige por número o nombre la loseta que crees que subirá más."
  guess: "{player}, ¿cuál es la loseta de {suspect}? Nómbrala, o pulsa Enter para guardarte la piedra."
# An example and what it does must fit in 78 characters, with the longest example.
help:
  theme: {example: "tema ¿Qué flota?", does: "un tema propio; sin texto, saca otro"}
  lay: {example: "poner auto, llave, rosa, …", does: "las losetas; +Nombre si no es de ningún mazo"}
  compare: {example: auto > llave, does: quien tiene el turno sube auto y baja llave}
  guess: {example: "Ben ? auto", does: Ben cree que auto es de quien acaba de comparar}
  reveal: {example: "revelar Ana=auto, Ben=llave", does: "de quién es cada una, al terminar de comparar"}
  points: {example: "puntos Ana=2, Ben=-1", does: cierra la ronda con los puntos que indiques}
  log: {example: jugadas, does: "las jugadas de esta ronda, numeradas"}
  fix: {example: corregir 3 llave > rosa, does: reemplaza la jugada 3 y repite las siguientes}
  swap: {example: cambiar rosa=cactus, does: la loseta anotada como rosa en realidad es cactus}
  leave: {example: retirar Cleo, does: Cleo se va a casa}
  end: {example: fin, does: termina la partida ahora}
  undo:
    example: deshacer
    does: deshace el último cambio; «rehacer» lo repone
  board: {example: tablero, does: vuelve a mostrar el tablero}
  scores: {example: marcador, does: muestra los puntos de cada ronda}
  quit: {example: salir, does: cierra el programa}
  names: Basta el inicio de un nombre; Tab lo completa. Si lleva , > ? = usa comillas.
  insert:
    example: insertar 3 llave > rosa
    does: añade una jugada olvidada con el número 3
  rate:
    example: valorar 5 4 4
    does: votos sobre el tema, cada uno de 1 a 5
  note:
    example: nota muy fácil
    does: una nota sobre esta ronda
  amend:
    example: enmendar 2 Ana=3, Ben=1
    does: corrige sus puntos de la ronda 2
  rename:
    example: renombrar Ana=Anna
    does: cambia el nombre de alguien

browser-table:
  menu: Menú
  scores: Puntos
  lost: Sin conexión. Reintentando…
  no-answer: La mesa no respondió. Inténtalo otra vez.
  round: Ronda {round} · se juega a {target}
  round-over: Terminó la ronda {round}
  last-round: "Ronda {round}: {theme}"
  slot: Ranura {slot}
  yours: tuya
  stone-of: una piedra del color de {name}
  whose: ¿De quién es cada loseta?
  found-by: descubierta por {names}
  not-found: nadie la descubrió
  cards-too: Mostrar también las tarjetas en español
  reveal-now: Revelar ya
  rate: ¿Qué tal este tema?
  stars:
    one: "1 estrella"
    other: "{count} estrellas"
  votes:
    one: "1 voto: {stars}"
    other: "{count} votos: {stars}"
  said:
    compare: "{name}: «{up} encaja mejor que {down}»."
    guess: "{name} cree que «{tile}» es de {suspect}."
    owner: ¡«{tile}» era de {name}!
  seat:
    left: se retiró
    bot: bot
    open: sin entrar
    you: tú
    away: teléfono apagado
  join:
    title: Entra en la partida
    code: El código de la pantalla
    name: Tu nombre
    go: Entrar
    as: Soy {name}
    another-game: Dejar este puesto y unirse a otra partida
    turned-away: Este teléfono ya no tiene puesto.
    no-code: Esta es la pantalla de un árbitro, y nadie se une a ella. Ábrela de nuevo desde donde empezaste la partida, o escanea el código QR de su menú.
    coming-back: ¿Ya tenías un puesto? Pídelo de nuevo.
    asked: Pide que toquen «Permitir» en la pantalla de la mesa.
    not-allowed: No le han dado ese puesto a este teléfono.
  invite:
    scan: Escanea para entrar
    screen: Escanea para usar un teléfono como pantalla
    qr: Código QR
    or-open: "O abre esta dirección y escribe el código:"
    others: Otras direcciones para probar
    only-here: En esta mesa no pueden entrar teléfonos
    from-terminal: Solo esta computadora puede abrir la mesa. Para que entren teléfonos del mismo wifi, detenla con Ctrl-C en la terminal y repite el comando con {option} al final.
    no-network: Esta computadora no está en ninguna red. Conéctala al mismo wifi que los teléfonos y recarga esta página.
    by-resuming: "Solo esta computadora puede abrir la mesa. Para que entren teléfonos del mismo wifi, detenla con Ctrl-C en la terminal. Allí aparece un comando para seguir la partida: escríbelo con {option} al final."
    from-page: Solo esta computadora puede abrirla. Para que entren teléfonos del mismo wifi, pulsa Jugar otra vez y elige «En teléfonos».
    try:
      title: "Aún no ha llegado ningún teléfono. Prueba esto:"
      same-wifi: Comprueba que los teléfonos usan el mismo wifi que esta computadora, y no datos móviles.
      firewall-win32: Windows bloquea los teléfonos si se canceló su pregunta, o si considera público este wifi, como hace con todos los nuevos. Busca en el menú Inicio «Permitir una aplicación a través de Firewall de Windows», pulsa «Cambiar la configuración» y marca Privada y Pública junto a cada Python.
      firewall-darwin: Si el firewall del Mac está activado, abre Ajustes del Sistema, Red, Firewall, Opciones, y permite las conexiones entrantes de Python.
      firewall-linux: Si esta computadora tiene cortafuegos, abre el puerto con el que termina la dirección.
      vpn: Desactiva cualquier VPN, aquí y en los teléfonos.
      hotspot: "Las redes de escuelas y de invitados suelen aislar los dispositivos. Conecta a todos, también esta computadora, al punto de acceso de un teléfono: el código QR se actualiza solo."
  lobby:
    players: Jugadores
    nobody: Todavía no ha entrado nadie.
    play-here: Jugar en esta computadora
    add-bot: Añadir un bot
    move-up: Subir a {name}
    remove: Quitar a {name}
    wait: Ya estás dentro, {name}. Quien organiza iniciará la partida.
    ready: Empiecen cuando estén todos.
    need-two: Hacen falta de dos a ocho jugadores, personas o bots.
    start: Empezar la partida
    who-plays: ¿Quiénes juegan?
    name: Jugador {number}
    type-names: Escribe los nombres en el orden de los puestos.
    only-bots: De momento solo jugarían bots.
    watch: Ver jugar a los bots
  screen:
    pick: Elijan una loseta en su teléfono. Esperando a {names}.
    picked: ya eligió
    picking: está eligiendo…
    turn: "{name} compara dos losetas."
    stones: "Momento de las piedras: ¿cuál es la loseta de {suspect}?"
    last-stones: Última oportunidad de descubrir a {suspect}. Esperando a {names}.
    pick-next: Toquen «Siguiente ronda» en el teléfono y elijan una loseta. Esperando a {names}.
    away: El teléfono de {name} está apagado. Pueden esperar o dejar que juegue un bot.
    not-joined: Nadie ha ocupado el puesto de {name}. Espera, o deja que juegue un bot.
  hand:
    pick: Elige la loseta que mejor encaje con el tema.
    picked: Ya elegiste. Esperando a {names}.
    play: Jugar esta loseta
    watching: Te retiraste de esta partida, pero puedes mirar.
    hide: Ocultar cuál es mi loseta
    show: Mostrar cuál es mi loseta
    first: ¡Es tu turno! Toca la loseta que debe subir.
    second: ¿{up} encaja mejor que…? Toca otra de la misma ranura.
    sentence: "«{up} encaja mejor que {down}»."
    say: Decirlo
    guess: ¿Cuál es la de {suspect}? Tócala para adivinar.
    last-guess: "Última oportunidad: ¿cuál es la de {suspect}?"
    is-theirs: ¿«{tile}» es la loseta de {suspect}?
    stone: "Piedra: es de {suspect}"
    no-stone: No pongo piedra
    next-round: Siguiente ronda
    to-ending: Ver quién ganó
    bot-plays: Un bot está jugando por ti.
    take-back: Ya volví
    no-partner: Esta loseta no tiene con cuál compararse. ¿O crees que es de {suspect}?
    or-stone: "O adivinar: es de {suspect}"
    being-guessed: Ahora los demás pueden adivinar cuál es tu loseta.
    new-game: Empieza otra partida. Aún puedes dar estrellas al último tema.
    to-new-game: Ir a la nueva partida
  ending:
    title: Fin de la partida
    rounds:
      one: Tras 1 ronda
      other: Tras {count} rondas
    again-question: ¿Otra partida, con los mismos puestos?
    thanks: ¡Gracias por jugar!
    again: Jugar otra vez
    results: Resultados en PDF
    chart: El total de cada jugador tras cada ronda
    round: Ronda
    other-seats: Cambiar de jugadores
  referee:
    count: Contar al final
    follow: Seguir cada jugada
    another-theme: Otro tema
    search: Buscar una loseta
    no-match: Ninguna loseta coincide con la búsqueda.
    note: Añadir nota
    notes:
      one: "1 nota"
      other: "{count} notas"
    choose-theme: Elegir el tema
    theme-words: Una palabra de su tarjeta, o un tema propio
    use-own-theme: 'Un tema propio: «{text}»'
    more-tiles: Hay {count} más. Búscalas por su nombre.
    finish-note: Terminar la nota
  count:
    begin: Cuando termine la ronda, toca la ranura en que quedó la loseta de cada jugador.
    missing: Faltan los puntos de {names}.
    done: Ya están todos. Suma los puntos.
    add: Sumar los puntos
    slot: Ranura
    slot-of: La ranura de la loseta de {name}
    found: Acertaron
    found-of: Quién descubrió la loseta de {name}
    tile-of: ¿Cuál era la loseta de {name}?
  follow:
    lay: "Toca las losetas que hay en la mesa: {have} de {count}."
    lay-them: Poner estas losetas
    first: Compara {name}. Toca la loseta que sube.
    stones: "¿Quién adivina la loseta de {suspect}?"
    stone: Toca la loseta que {name} cree que es de {suspect}.
    owner: Terminó la ronda. Toca la loseta de {name}.
    no-stones: Las piedras se ponen tras una comparación.
  host:
    end: Terminar la partida
    end-question: Una ronda sin terminar no cuenta, y gana el total más alto.
    new-phone: Otro teléfono
    to-bot: Pasar a un bot
    play-here: Jugar aquí
    remove: Retirar
    remove-question: "{name} se retira de esta partida y los demás siguen."
    rename: Renombrar
    asking: Otro teléfono pide el puesto de {name}.
    let-in: Permitir
    refuse: "No"
    play-here-question: Esta pantalla mostrará la mano de {name} a quien la mire.
    new-phone-question: El teléfono que tiene ahora {name} pierde el puesto. Cualquier teléfono podrá entrar como {name}, con la misma mano.
  how:
    title: Cómo se juega
    round: "Cada jugador elige en secreto una loseta para el tema, y todas se mezclan con señuelos. Por turnos, cada uno dice cuál de dos losetas de una misma ranura encaja mejor: esa sube y la otra baja. Hay que llevar la propia a lo alto sin delatarse."
    stones:
      one: Cuando alguien compara, los demás pueden adivinar cuál es su loseta poniéndole una piedra. En cada ronda hay 1 piedra por rival, y fallar no cuesta nada.
      other: Cuando alguien compara, los demás pueden adivinar cuál es su loseta poniéndole una piedra. En cada ronda hay {count} piedras por rival, y fallar no cuesta nada.
    points: Cada jugador gana los puntos de la ranura en que acaba su loseta. Se juega a {target}.
    penalty:
      one: Cada piedra acertada le resta 1 punto a quien jugó la loseta.
      other: Cada piedra acertada le resta {count} puntos a quien jugó la loseta.
    reward:
      one: Cada acierto da 1 punto a quien puso la piedra.
      other: Cada acierto da {count} puntos a quien puso la piedra.
    end-both_ends: La ronda termina cuando hay una loseta en la ranura más alta y otra en la más baja.
    end-either_end: La ronda termina cuando una loseta llega a la ranura más alta o a la más baja.
    end-settled: La ronda termina cuando ya no quedan dos losetas que comparar.
  undo:
    this: "Deshacer: {change}"
    done: "Deshecho: {change}"
    nothing: Nada que deshacer
  redo:
    this: "Rehacer: {change}"
    done: "Rehecho: {change}"
    nothing: Nada que rehacer
  table-name: Mesa {name}
  sheet:
    title: Hoja de puntos
    how: Toca un número o un nombre para cambiarlo. Lo demás no cambia.
    ask-host: Si algo está mal, se puede corregir en la pantalla de la mesa.
    empty: Aún no ha terminado ninguna ronda.
    rename: Cambiar el nombre de {name}
    save: Guardar
    points-of: "{name}, ronda {round}: {points}"
    points-title: Puntos de {name} en la ronda {round}
    counted: "Según el tablero: {sum}"
    counted-short: era {points}
    other: Otro número
  notes:
    title: Notas de la ronda {round}
    text: ¿Qué debería saber quien hizo el mazo?
    about: De qué trata la nota
    about-theme: Sobre el tema
    tiles-of-round: Sobre una loseta de esta ronda
    other-tiles: Sobre otra loseta
    save: Guardar la nota
    save-change: Guardar el cambio
    change: "Cambiar: {text}"
    delete: "Borrar: {text}"
    pending: Guardando…
    delete-title: Borrar la nota
    votes: Los votos de esta ronda. Toca uno para retirarlo.
    drop-vote:
      one: Retirar un voto de 1 estrella
      other: Retirar un voto de {count} estrellas
    drop-last-vote: Retirar el último voto
  class:
    no-key: Esta página necesita su dirección completa. Ábrela de nuevo desde donde abriste las mesas.
    tables: "{count} mesas"
    scan: Cada grupo escanea el código de su mesa. Una mesa puede empezar con dos.
    ready: "Mesas en espera que pueden empezar: {count} de {total}."
    playing: Las mesas están jugando.
    print: Imprimir las invitaciones
    start: Empezar todas
    end: Terminar todas
    joined: "se han unido: {count}"
    round: Ronda {round}
    screen: Abrir su pantalla
    alone: "Aún sin compañía en su mesa: {names}. Añade un bot en la pantalla de esa mesa, o espera a que entre alguien."
  queued:
    one: Tu jugada está guardada y contará en cuanto la mesa responda.
    other: Hay {count} jugadas guardadas, que contarán en cuanto la mesa responda.
