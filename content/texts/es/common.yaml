decimal-mark: ","
quoted: «{text}»
did-you-mean: ¿Quisiste decir {words}?
slot-group: "{tiles} ({slot})"
list:
  and: "{first} y {last}"
  or: "{first} o {last}"
  then: "y luego:"
  and-other: "{first} e {last}"
  and-other-before: h?i(?![aeou])
  or-other: "{first} u {last}"
  or-other-before: h?o|8|11\b
count:
  tiles: {one: 1 loseta, other: "{count} losetas"}
  themes: {one: 1 tema, other: "{count} temas"}
  errors: {one: 1 error, other: "{count} errores"}
  warnings: {one: 1 aviso, other: "{count} avisos"}

problem:
  system-refused:
    message: "El sistema rechazó una operación: {reason}"
    hint: Revisa el disco y los nombres de tus archivos y carpetas.
  internal:
    message: "berlin-kit tiene un error interno: {reason}"
    hint: Por favor, avísanos y adjunta lo que muestra el mismo comando con BERLIN_KIT_DEBUG=1.
  port-in-use:
    message: El puerto {port} está ocupado, quizá por otra vista previa.
    hint-cli: Quita --port para usar uno libre, o cierra el programa que lo ocupa.
  port-refused:
    message: "No se puede usar el puerto {port}: {reason}."
    hint-cli: Quita --port para usar uno libre, o elige uno mayor que 1023.
  printing-stopped:
    message: La impresión se detuvo antes de crear el archivo.
    hint: Inténtalo de nuevo, o ejecuta berlin-kit print con las mismas opciones para ver la causa.
  game-gone:
    message: Esa partida ya terminó o ya no existe.
    hint: Empieza otra.

note:
  classic-tiles: Estos mazos no tienen losetas, así que se usan las del mazo classic.
  classic-themes: Estos mazos no tienen temas, así que classic aporta los suyos, salvo los de la categoría «adult».
  set-aside: berlin-kit no creó {path}, o alguien lo cambió después. Se conserva como {kept}.
  option-twice: "{option} aparece más de una vez, y solo cuenta la última."
  tags-of-tiles: '{place}: estas categorías son de las losetas, que están al lado. Para los temas, pon otra columna de categorías tras la suya.'
  tags-of-themes: '{place}: estas categorías son de los temas, que están al lado. Para las losetas, pon otra columna de categorías tras las suyas.'

progress:
  checking: Revisando imágenes
  pictures: Preparando imágenes
  pages: Dibujando hojas
  games: Jugando partidas
  cards: Dibujando tarjetas
  saved-games: Leyendo partidas guardadas

done:
  flip-long: borde largo
  flip-short: borde corto
  take-out-all-tiles: Saca de la caja todas las losetas de la última impresión.
  take-out-all-themes: Saca de la caja todos los temas de la última impresión.
  take-out-tiles:
    one: 'Saca de la caja esta loseta: {names}'
    other: 'Saca de la caja estas {count} losetas: {names}'
  take-out-themes:
    one: 'Saca de la caja este tema: {names}'
    other: 'Saca de la caja estos {count} temas: {names}'

setting:
  paper: Papel
  tile-size: Tamaño de loseta
  theme-size: Tamaño de tarjeta de tema
  bleed: Sangrado
  back-offset: Desplazamiento de los reversos
  backs: Reversos
  flip: Borde de giro
  only: Partes
  merge: Un solo archivo
  changed: Solo lo que cambió
  html: Páginas para el navegador
  dpi: Resolución
  bots: Bot
  games: Número de partidas
  jobs: Número de procesos
  comparison-seconds: Segundos por comparación
  round-seconds: Segundos por ronda
  sets: Copias
  public-url: Dirección pública

language:
  es: español, castellano
  en: inglés
  de: alemán
  fr: francés
  it: italiano
  pt: portugués
  nl: neerlandés, holandés
  ca: catalán
  eu: euskera, vasco
  gl: gallego
  pl: polaco
  cs: checo
  hu: húngaro
  ro: rumano
  sv: sueco
  da: danés
  no: noruego
  fi: finés
  tr: turco
  el: griego
  ru: ruso
  uk: ucraniano
  ar: árabe
  he: hebreo
  zh: chino
  ja: japonés
  ko: coreano
  la: latín

page:
  close: Cerrar
  cancel: Cancelar
  language: Idioma
  needs-script: Esta página necesita JavaScript.
  credit: "Dibujos incluidos: OpenMoji (openmoji.org), CC BY-SA 4.0."
  too-old: Este navegador es demasiado antiguo para esta página. Actualízalo o usa otro dispositivo. La página necesita iOS o Safari 15.4, Chrome o Edge 108, o Firefox 121.
  playing:
    title: Jugar
    loading: Leyendo el mazo…
    opening: Preparando la mesa…
    no-answer: berlin-kit no responde. Ábrelo de nuevo.
    continue: Continuar
    unfinished-table: "Con la caja impresa: {names}, en la ronda {round} ({when})"
    unfinished-play: "En teléfonos: {names}, en la ronda {round} ({when})"
    unfinished-class: Una clase en {count} mesas ({when})
    is-open: Hay una mesa abierta.
    back: Volver a ella
    new: Nueva partida
    both-kept: La que está sin terminar sigue guardada.
    box: Con la caja impresa
    box-help: Esta pantalla muestra los temas y lleva los puntos, según las reglas que imprimiste la última vez.
    box-unprinted: Esta pantalla muestra los temas y lleva los puntos. Imprime antes la caja, si no la tienes.
    box-field: Quién juega, según se sientan
    names-example: Ana, Ben, Cleo
    phones: En teléfonos
    phones-help: Cada teléfono de este wifi muestra una mano. Si el cortafuegos pregunta, permítelo, también en redes públicas.
    phones-field: Mesas
    tables:
      one: Una mesa
      other: "{count} mesas, para una clase"
    here: Contra bots
    here-help: Prueba el mazo por tu cuenta, en esta pantalla.
    here-field: Tu nombre
    enough-for: El mazo tiene losetas para {count} personas por mesa.
    too-few: El mazo tiene pocas losetas para jugar. Ábrelo para añadir más o repartir manos más pequeñas.
    cards: Idioma de las tarjetas en pantalla
    any-language: Cada cual elige
    second: Un segundo idioma debajo
    no-second: Ninguno
    pause: Tiempo para las piedras
    seconds: "{count} segundos"
    unfinished-bots: Contra bots, en la ronda {round} ({when})
start: "berlin-kit crea, imprime y dirige Conexión Berlin, un juego de engaño para fiestas.\n\nPara crear, imprimir y jugar mazos en tu navegador, empieza aquí:\n  berlin-kit home\n\nPara tener en el escritorio un icono que haga lo mismo:\n  berlin-kit home --shortcut\n\nPara jugar ya, con teléfonos o contra bots:\n  berlin-kit play --browser --lan\n\nPara ver todos los comandos:\n  berlin-kit --help"
