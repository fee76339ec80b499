preview:
  running: La página de esta dirección se actualiza cada vez que guardas. Ctrl-C la detiene.
  foreign: La vista previa solo responde a su propia página, en la dirección que mostró.
  needs-script: La vista previa necesita JavaScript.
  line: línea {line}
  untranslated: Falta el texto en «{language}».
  more-problems: Y {count} más. berlin-kit validate muestra la lista completa.
  short-round: Una ronda lleva {needed} losetas y este mazo solo tiene {have}.
  whole-kit: Juego completo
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
    no-match: Ninguna loseta ni tema coincide con la búsqueda.
    language: Idioma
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
    close: Cerrar
    keys: "Teclas: / buscar · D repartir · F buscar imagen · L idioma · I poca tinta · B reversos · Esc cerrar"

problem:
  port-in-use:
    message: El puerto {port} está ocupado, quizá por otra vista previa.
    hint: Quita --port para usar uno libre, o cierra el programa que lo ocupa.
  port-refused:
    message: "No se puede usar el puerto {port}: {reason}."
    hint: Quita --port para usar uno libre, o elige uno mayor que 1023.
  changed-in-preview:
    message: La vista previa no lleva registro de lo impreso, así que no puede usar --changed.
    hint: "Quítalo aquí. Para imprimir lo que cambió: berlin-kit print --changed"
  printing-stopped:
    message: La impresión se interrumpió antes de crear el archivo (estado {status}).
    hint: Inténtalo de nuevo, o ejecuta berlin-kit print con las mismas opciones para ver la causa.
