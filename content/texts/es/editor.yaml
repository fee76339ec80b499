problem:
  cannot-read:
    message: "No se puede leer este archivo: {reason}."
    hint: Comprueba que existe y que tienes permiso para abrirlo.
  no-picture:
    message: La loseta «{label}» no tiene imagen, así que su nombre se imprime en grande.
    hint: Ponle una imagen.
    hint-cli: "Ponle un emoji o una imagen (image). Para buscar: berlin-kit list pictures PALABRA"
  picture-missing:
    message: No se encuentra la imagen «{name}».
    hint: Se buscó en «{folder}». Revisa el nombre y la extensión.
  changed-in-preview:
    message: La vista previa no lleva registro de lo impreso, así que no puede usar {option}.
    hint-cli: "Quita esa opción. Para imprimir lo que cambió: berlin-kit print --changed"

done:
  sheets: {one: 1 hoja, other: "{count} hojas"}

preview:
  running: La página de esta dirección se actualiza cada vez que guardas. Ctrl-C la detiene.
  line: línea {line}
  untranslated: Falta el texto en «{language}».
  more-problems: Y {count} más. berlin-kit validate muestra la lista completa.
  whole-kit: Caja completa
  finder:
    ask: Escribe una palabra en español, inglés o alemán.
    choose: Elige una imagen para copiar su línea.
    many: Estas son las primeras {shown} de {count}. Escribe más letras.
    nothing: No hay ninguna imagen para «{word}».
  page:
    title: Vista previa
    live: Se actualiza al guardar
    stopped: La vista previa se detuvo. Vuelve a iniciarla en la terminal.
    search: Buscar por nombre o categoría
    no-match: Ninguna loseta ni ningún tema coincide con la búsqueda.
    low-ink: Poca tinta
    backs: Reversos
    backs-not-printed: Los reversos solo se imprimen con --backs duplex o --backs fold.
    cut-line: La línea discontinua marca el corte. Lo que queda fuera es el sangrado.
    last-good: Abajo está la última versión sin errores.
    nothing-yet: Las losetas aparecerán aquí cuando corrijas y guardes el archivo.
    download: Descargar
    not-made: No se pudo crear el archivo.
    deal: Repartir una ronda
    deal-again: Repartir otra vez
    other-tiles: Mismo tema, otras losetas
    find: Buscar imagen
    word: gato, pizza, cohete…
    copied: "Copiado:"
    copy-by-hand: "Copia esta línea:"
    keys: "Teclas: / buscar · D repartir · F buscar imagen · L idioma · I poca tinta · B reversos · Esc cerrar"
    short-round: Una ronda lleva {needed} losetas y este mazo solo tiene {have}.

search:
  articles: el, la, los, las, un, una, unos, unas
  plurals: es, s, e
  compounds: "no"
  head: first
  small-words: el la los las un una es son de del a al en con y o que qué quién cuál tu tus mi se te lo le les por para más mejor sería

focus:
  top: arriba
  bottom: abajo
  left: izquierda
  right: derecha
  centre: centro

editor:
  running: El editor está en esta dirección. Cada cambio se guarda al momento. Deja esta ventana abierta; Ctrl-C lo detiene.
  copied: Tu copia es {path}.
  enough: "Hay losetas suficientes: {players} jugadores necesitan {needed}, y la caja tiene {have}."
  too-few: "{players} jugadores necesitan {needed} losetas, y el mazo tiene {have}."
  changes-file: "{stem}-cambios.pdf"
  nothing-changed: Ninguna loseta ni ningún tema ha cambiado desde la última impresión.
  estimate:
    one: Unos {minutes} min, en 1 ronda
    other: Unos {minutes} min, en {count} rondas
  very-long: Con estas reglas una partida dura horas, o no termina nunca.
  built-in:
    classic: Clásico
    berlin: Berlín
    kids: Niños
  on-card:
    picture: "{message} Elige otra imagen."
    unknown-emoji: "{message} Elige otra imagen."
    two-pictures: Esta loseta tiene dos imágenes. Elige una.
    duplicate-label: Otra loseta tiene este nombre. Cambia uno de los dos.
    duplicate-theme: Este tema está repetido. Cambia o borra uno de los dos.
    picture-twice: Otra loseta tiene esta misma imagen.
    low-resolution: Se verá borrosa al imprimirla. Reduce el zoom o usa una foto más grande.
    label-too-long: Este nombre se imprimirá muy pequeño. Acórtalo.
    theme-too-long: Este tema se imprimirá muy pequeño. Acórtalo.
  page:
    title: Editor
    live: Todo está guardado
    stopped: El editor se ha detenido. Vuelve a iniciarlo en la terminal.
    not-saved: El editor no responde, así que esto no se guardó.
    backs-not-printed: Los reversos solo se imprimen si lo eliges en «Imprimir».
    keys: "Teclas: Enter siguiente nombre · Ctrl+Z deshacer · Ctrl+Y rehacer · / buscar · D repartir · Supr borrar la selección"
    search: Buscar
    saved-in: El mazo está guardado en {folder}
    will-save-in: El mazo se guardará en {folder}
    undo: Deshacer
    redo: Rehacer
    done: Listo
    photos: Fotos
    words: Palabras
    themes: Temas
    cards-language: El idioma de las tarjetas. Elige otro para traducirlas.
    more:
      one: y 1 más
      other: y {count} más
    drop: Suelta aquí fotos, una carpeta, una lista o un mazo
    add-photos: Añadir fotos
    choose-photos: Elegir fotos
    choose-folder: Elegir una carpeta
    or-drop: También puedes arrastrar fotos, una carpeta o un archivo zip a esta página. Se copian junto al mazo y no salen de este equipo.
    adding: Añadiendo {done} de {count}…
    too-large: Pesa más de {most} MB.
    own-photo: Usar una foto mía
    choose-picture: Haz clic en una imagen, o escribe otra palabra.
    use-picture: Usar el dibujo «{name}»
    type-label: Escribe un nombre
    translate: Traducción
    label-of: El nombre de {name}
    text-of: El tema {name}
    crop-of: Mover, acercar o girar la foto de {name}
    picture-of: Elegir un dibujo para {name}
    duplicate-label: Otra loseta tiene este nombre. Escribe uno distinto.
    duplicate-theme: El mazo ya tiene este tema.
    keep-mine: Usar el mío
    add-as-new: Añadir como nueva
    try-again: Reintentar
    discard: Descartar el mío
    not-changed: No se aplicó el cambio.
    select: Seleccionar {name}
    selection: Las tarjetas seleccionadas
    selected:
      one: "1 seleccionada"
      other: "{count} seleccionadas"
    select-all: Todas
    select-none: Quitar la selección
    move-earlier: Mover hacia el inicio
    move-later: Mover hacia el final
    delete: Borrar
    deleted:
      one: Se borró 1 tarjeta. No se borra ningún archivo de foto.
      other: Se borraron {count} tarjetas. No se borra ningún archivo de foto.
    tags: Categorías
    new-tag: Nueva categoría
    order:
      title: El orden de las tarjetas
      deck: Orden del mazo
      worst: Primero las más flojas
      best: Primero las mejores
      untried: Primero las menos jugadas
    crop:
      drag: Arrastra la foto. La parte clara es lo que muestra la loseta.
      keys: La foto. Las flechas la mueven.
      zoom: Acercar
      turn: Girar
      whole: Mostrarla entera
      swap: Otra imagen
      credit: Créditos
      credit-example: Quién la hizo, para la portada
    paste:
      add: Añadir
      file: Desde una hoja de cálculo o un archivo de texto
      tiles:
        title: Añadir palabras
        how: Escribe o pega palabras, una por línea. Cada una será una loseta, y le buscaremos un dibujo.
        example: "pulpo\nviolín\ncalcetines"
        add:
          one: Añadir 1 loseta
          other: Añadir {count} losetas
      themes:
        title: Añadir temas
        how: Escribe o pega temas, uno por línea. Un buen tema permite discutir sobre dos losetas cualesquiera.
        example: "¿Qué enterraría un pirata?\nLo peor que puedes encontrar en tu maleta"
        add:
          one: Añadir 1 tema
          other: Añadir {count} temas
      language: El idioma de la lista
      becomes: Las tarjetas aparecen aquí mientras escribes, antes de añadir nada.
      second: La segunda columna está en
      leave-out: No incluirla
      first: La primera columna está en
    start:
      title: ¿Cómo quieres empezar tu mazo?
      photos: Con fotos
      photos-help: Cada foto será una loseta. También puedes arrastrarlas a esta página.
      beside:
        one: Usar la foto de esta carpeta
        other: Usar las {count} fotos de esta carpeta
      list: Con una lista
      list-help: Las palabras serán losetas con dibujo. Los temas son las preguntas con que se ordenan las losetas.
      built-in: Con un mazo incluido
      built-in-help: Haz una copia de uno de los nuestros y cambia lo que quieras.
    step:
      built-in: Este es un mazo incluido. Para cambiarlo, haz tu propia copia.
      sheet: Este archivo no se puede modificar aquí. Para editar sus tarjetas, haz una copia.
      copy: Hacer una copia editable
      mend-file: El archivo del mazo tiene un error que esta página no puede arreglar. Corrige la línea indicada arriba con un editor de texto.
      faulty:
        one: Hay que arreglar 1 tarjeta antes de imprimir.
        other: Hay que arreglar {count} tarjetas antes de imprimir.
      labels:
        one: A una loseta le falta el nombre. Haz clic en una foto para encuadrarla.
        other: "Escribe un nombre bajo cada loseta y pulsa Enter: faltan {count}. Haz clic en una foto para encuadrarla."
      translate:
        one: Falta traducir 1 tarjeta.
        other: "Escribe cada traducción y pulsa Enter: faltan {count}."
      pictures:
        one: "1 loseta no tiene imagen. Elige una o imprime solo el nombre."
        other: "{count} losetas no tienen imagen. Elige una para cada loseta o imprime solo los nombres."
      themes: Añade tus propios temas o pulsa «Imprimir» para usar los nuestros.
      ready: "El mazo está listo: pulsa «Imprimir» o «Jugar». Haz clic en una imagen o un tema para cambiarlo."
      show: Ver
      unused:
        one: "Junto al mazo hay 1 foto que no está en ninguna loseta: {names}"
        other: "Junto al mazo hay {count} fotos que no están en ninguna loseta: {names}"
      add-unused: Añadir al mazo
      figures: "Las cifras bajo las tarjetas son de tus partidas de prueba: {scope}."
      earlier-copy: Puede que ya hayas hecho una copia. Es {path}
      suggested: Usar todas las sugerencias
      one-by-one: Elegir una por una
      rules: Cambiar las reglas
      short:
        one: Para {players} jugadores falta 1 loseta. Añádela, o pulsa «Imprimir» para tomarla de otro mazo o repartir menos.
        other: Para {players} jugadores faltan {count} losetas. Añádelas, o pulsa «Imprimir» para tomarlas de otro mazo o repartir menos.
    about:
      name: Título
      author: Autoría
      language: Idioma en que está escrito
      description: Dedicatoria o descripción
      version: Versión
      license: Licencia
      colour: Color
      colour-number: Color {number}
      any-colour: Otro
      usual: Lo habitual
      cover: Imagen de portada
      emblem: Emblema
      back: Reverso de las losetas
      remove: "Quitar: {name}"
      templates: Plantillas junto al mazo
      extends: El mazo que amplía
      fit: Cómo llenan las fotos una loseta
      sample-lid: La tapa del estuche
      sample-back: El reverso de una loseta
      sample-board: Tablero
    rules:
      players: "Jugadores:"
      estimating: Calculando cuánto dura una partida…
      target_score:
        name: Puntos para ganar
        help: La partida termina tras la ronda en que alguien llega a este total.
      slots:
        name: Ranuras de la torre
        help: Se numeran desde 0. Con más ranuras, las rondas son más largas.
      start_slot:
        name: Ranura de inicio
        help: Donde se ponen las losetas. No puede ser la de arriba ni la de abajo.
        unset: la del medio
      tiles_in_play:
        name: Losetas por ronda
        help: Las de los jugadores más los señuelos.
        unset: automático
      hand_size:
        name: Losetas en la mano
        help: Cuántas tiene cada jugador para elegir. Con un mazo pequeño, usa manos pequeñas.
      stones:
        name: Piedras por rival
        help: Cuántas veces por ronda puedes adivinar la loseta de alguien. Con 0, nadie adivina.
      guess_penalty:
        name: Costo si te descubren
        help: Los puntos que cada piedra acertada le resta a quien jugó la loseta.
      guess_reward:
        name: Premio por acertar
        help: Los puntos que gana quien puso cada piedra acertada.
      allow_negative:
        name: Puntos negativos
        help: Indica si las piedras pueden restarte más puntos de los que da tu ranura.
        is-true: Son posibles
        is-false: Nunca menos de 0
      round_end:
        name: La ronda termina cuando…
        help: Entonces se revela de quién es cada loseta.
        is-both_ends: se llega a ambos extremos
        is-either_end: se llega a un extremo
        is-settled: no hay más que comparar
      ties:
        name: Empate al final
        help: Qué pasa si varios tienen el total más alto.
        is-shared: Comparten la victoria
        is-play_on: Se sigue hasta desempatar
      max_rounds:
        name: Máximo de rondas
        help: La partida termina tras esta ronda, sean cuales sean los totales.
        unset: sin límite
      named: "«{name}»"
      more: "Más: cada regla por separado"
    printing:
      make: Crear el PDF
      working: Creando el PDF. Tarda unos segundos…
      ready: El PDF está en tus descargas.
      pages: Estas páginas se imprimen desde el navegador, con Ctrl+P, o ⌘P en un Mac.
      players: Jugadores por mesa
      paper: Papel
      letter: Carta
      backs: Reverso de las tarjetas
      backs-none: En blanco
      backs-duplex: Impresión a doble cara
      backs-fold: Para doblar y pegar
      none: Ninguno
      sets: Copias, una por mesa
      second: Segundo idioma
      lowInk: Ahorrar tinta
      forSchool: Quitar lo no apto para la escuela
      more: Más opciones
      parts: Qué imprimir
      names: Sus nombres, si quieres
      themes: Tomar los temas de
      own-themes: Este mazo
      tileSize: Lado de la loseta (mm)
      bleed: Sangrado para imprenta (mm)
      flip: La impresora gira la hoja por
      flip-long: el borde largo
      flip-short: el borde corto
      offsetX: Mover reversos a la derecha (mm)
      offsetY: Mover reversos hacia abajo (mm)
      calibrate: Imprimir solo una hoja de prueba para alinear los reversos
      themeWidth: Ancho de una tarjeta de tema, en mm
      themeHeight: Alto de una tarjeta de tema, en mm
      outdated: Este archivo tiene las opciones de antes de tu último cambio.
      language: Idioma de las tarjetas
      changed: Solo lo que cambió
      changes: Con {sheets} pones al día tu caja impresa.
      smaller-hand: Jugar con {size} losetas en la mano
      smaller-hand-and: Jugar con {size} losetas en la mano y tomar {cards}
      borrow: Tomar {cards}
      lender: de
      box-language: Idioma de las reglas
      with-cover: Una portada
      with-carton: Un estuche para plegar
      thickness: Grosor de la cartulina, en mm
      counting: Contando las hojas…
      last-changes: "El último PDF de cambios que creaste:"
      reprinted: "Solo lo que cambió: {sheets}"
      make-whole: Crear la caja completa
    cards-in: Tarjetas en
    page-in: Esta página en
    bring-back: Recuperar
    to-home: "Inicio: todos tus mazos"
    home-stopped: Berlin Kit se ha detenido. Vuelve a iniciarlo desde su icono.
    number-needed: Escribe un número de {low} a {high}. Hasta entonces no cambia nada.
    borrowed: De otro mazo
    swap: Cambiar
    swap-of: Cambiar {name} por otra tarjeta
    finder-step: "{name} ({number} de {count})"
    finder-keys: Enter toma la imagen enmarcada, o si no la primera, y sigue. Para elegir otra, usa las flechas o escribe una palabra.
    next: Siguiente
    no-picture: Imprimir solo la palabra
    got-pictures:
      one: 1 loseta tiene ya su imagen sugerida.
      other: "{count} losetas tienen ya su imagen sugerida."
    check-them: Revisarlas
    sending:
      measuring: Calculando su tamaño…
      private: El archivo no lleva partidas ni nombres de jugadores, y sus fotos no dicen dónde se tomaron.
      smaller: Fotos más pequeñas, aún nítidas al imprimir. A tamaño completo pesa {size}.
      too-large: Es demasiado para la mayoría de los correos. Envíalo por una carpeta compartida o en una memoria USB.
      save: Guardar una copia para enviar
      saved: La copia está en tus descargas.
      save-again: Guardarla otra vez
    merging:
      title: Incorporar cambios
      how: Si alguien te ha enviado su copia de este mazo, elígela o arrástrala a la página. Verás cada cambio antes de aceptarlo.
      choose: Elegir su copia
      comparing: Comparando las dos copias…
      nothing: Su copia no trae nada nuevo para la tuya.
      what: Esto es lo que cambia su copia. Desmarca lo que no quieras.
      conflicts: Cambiado en las dos copias
      changes: Sus cambios
      ours: Conservar lo mío
      theirs: Tomar lo suyo
      deleted: Borrado
      open:
        one: "Queda 1 sin decidir: se conserva lo tuyo, y la próxima vez se te preguntará de nuevo."
        other: "Quedan {count} sin decidir: se conserva lo tuyo, y la próxima vez se te preguntará de nuevo."
      accept:
        one: Aceptar 1 cambio
        other: Aceptar {count} cambios
      done:
        one: 1 cambio está ya en tu mazo.
        other: "{count} cambios están ya en tu mazo."
      overruled: Prefirieron lo suyo a lo tuyo
      overruled-help: Vieron tu cambio y eligieron su propia versión. La tuya aparece primero. Desmarca la casilla para conservarla.
    panels:
      look: Nombre y aspecto
      rules: Reglas
      send: Enviar
      play: Jugar
      print: Imprimir
    gone:
      title: Tarjetas borradas
      count:
        one: Puedes recuperar 1 tarjeta borrada.
        other: Puedes recuperar {count} tarjetas borradas.
      show: Mostrar
      one-card: Recuperar {name}
      all: Recuperar todas
  untranslated:
    one: A 1 tarjeta le falta una traducción.
    other: A {count} tarjetas les falta una traducción.
  many-themes: "La pantalla puede sacar los temas mientras lleva los puntos: para ahorrar papel, quítalos en «Más opciones»."
  few-themes: El mazo no tiene temas propios suficientes para una partida entera.
  send:
    photos:
      one: 1 imagen
      other: "{count} imágenes"
    base: su base «{name}»
    kilobytes: "{size} kB"
    megabytes: "{size} MB"
  merge:
    added:
      tiles: Una loseta nueva
      themes: Un tema nuevo
    changed:
      tiles: Una loseta cambiada
      themes: Un tema cambiado
    removed:
      tiles: Una loseta borrada
      themes: Un tema borrado
    conflict:
      tiles: Las dos copias cambiaron esta loseta
      themes: Las dos copias cambiaron este tema
    overruled:
      tiles: Su versión de esta loseta sustituye a la tuya
      themes: Su versión de este tema sustituye a la tuya
    they-deleted:
      tiles: Tú cambiaste esta loseta, y en su copia está borrada
      themes: Tú cambiaste este tema, y en su copia está borrado
    you-deleted:
      tiles: Tú borraste esta loseta, y en su copia está cambiada
      themes: Tú borraste este tema, y en su copia está cambiado
    comment: "Comentario: {text}"
    comment-goes: "Si se borra, se borra también este comentario: {text}"
  our-tiles: El mazo no tiene losetas, así que la caja lleva las del mazo Clásico.
  our-themes: El mazo no tiene temas, así que la caja lleva los del mazo Clásico aptos también para niños.
  left-out: "{name} queda fuera. {reason}"
  no-themes: El mazo no tiene temas. Si no tomas unos pocos prestados, la caja lleva todos los del mazo clásico.
  unlabelled:
    one: 1 loseta no tiene nombre, y se imprime con un pequeño código.
    other: "{count} losetas no tienen nombre, y se imprimen con un pequeño código."

photo-names:
  id: foto
