home:
  choose: Elige un mazo para imprimirlo, jugar o cambiarlo
  first: Haz tu primer mazo
  what: Conexión Berlin es un juego de engaño en el que se ordenan losetas con imágenes según un tema. Haz un mazo con tus propias losetas y temas, y luego imprímelo como caja o juega en teléfonos.
  search: Buscar un mazo
  no-match: Ningún mazo tiene eso en su nombre.
  where: Los mazos nuevos se guardan en {folder}.
  lost: Berlin Kit no está en marcha. Ábrelo de nuevo desde su icono.
  tiles:
    one: 1 loseta
    other: "{count} losetas"
  themes:
    one: 1 tema
    other: "{count} temas"
  errors:
    one: 1 cosa por corregir
    other: "{count} cosas por corregir"
  played: "Última partida: {when}"
  unplayed: Aún sin jugar
  fill: Añadir tarjetas
  mend: Ver qué falla
  print: Imprimir
  more: Más opciones de {name}
  open: Abrir
  send: Guardar una copia para enviar
  rename: Cambiar el nombre
  duplicate: Duplicar
  copy-of: "{name} (copia)"
  show: Mostrar en su carpeta
  unlist: Quitar de esta lista
  bin: Mover a la papelera
  bin-folder: Su carpeta «{name}» irá a la papelera de tu computadora, con las fotos, impresiones y partidas que contiene. Desde allí puedes recuperarla.
  bin-file: El archivo «{name}» irá a la papelera de tu computadora, desde donde puedes recuperarlo. Sus fotos y partidas se quedan donde están.
  new:
    title: Nuevo mazo
    name: Mi mazo
    ask-name: ¿Cómo se llama? Puedes cambiarlo después.
    example: El cumpleaños de la abuela
    photos: Con fotos
    photos-help: Cada foto será una loseta. Ideal para un regalo.
    list: Con una lista
    list-help: Pega palabras y recibirán imágenes. Ideal para una clase.
    built-in: Con un mazo incluido
    built-in-help: Listo para imprimir y jugar, y puedes cambiarlo.
  bring:
    button: Abrir un archivo
    hint: Puedes soltar en esta página un mazo que te hayan enviado.
    busy: Abriendo el archivo…
    related: Es una copia de un mazo que ya tienes. Puedes revisar sus cambios y elegir cuáles aceptar.
    merge: Combinar con «{name}»
    keep: Guardarlo como otro mazo
  quit:
    button: Salir
    question:
      one: Una mesa sigue jugando. Su partida está guardada y podrás continuarla.
      other: "{count} mesas siguen jugando. Sus partidas están guardadas y podrás continuarlas."
    done: Berlin Kit se ha cerrado y todo está guardado.
    again: Puedes cerrar esta pestaña. Su icono lo abre de nuevo.
  shortcut: Crea, imprime y juega Conexión Berlin
  in-round: "Jugado {when}, hasta la ronda {round}: {names}"

note:
  home-running: "Tus mazos están en esta dirección. Se detiene con Salir en la página, o con Ctrl-C. Para tener un icono y no usar la terminal: berlin-kit home --shortcut"
  home-is-open: Ya está abierto, en esta dirección.

done:
  shortcut: "El icono «{name}» ya está en tu escritorio y en el menú del sistema: {paths}"

problem:
  deck-gone:
    message: Ese mazo ya no está.
    hint: Recarga esta página.
  deck-unnamed:
    message: El nombre está vacío.
    hint: Escribe un nombre.
  no-bin:
    message: "No se pudo mover a la papelera, y sigue en su sitio: {reason}."
    hint: Cierra los programas que tengan abierto alguno de sus archivos, o bórralo con tu explorador de archivos.
  no-file-manager:
    message: No se pudo abrir el explorador de archivos.
    hint: El mazo está en {path}
  pictures-left-behind:
    message: «{name}» usa fotos que están a su lado, y no han venido con él.
    hint: Mueve toda su carpeta a «{folder}», o comprime esa carpeta en un zip y abre el zip.
  not-for-home:
    message: «{name}» no es un mazo, una hoja de cálculo ni una lista.
    hint: Si son fotos o una carpeta, empieza un mazo con fotos, o abre un mazo, y suéltalas allí.
  home-is-file:
    message: Esto es un archivo, y el inicio necesita una carpeta.
    hint: Indica la carpeta de tus mazos. Para abrir un solo mazo, usa berlin-kit edit.
