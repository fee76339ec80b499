problem:
  picture-is-url:
    message: «{name}» es una dirección web, y no se descarga nada de la red.
    hint: Descarga el archivo en la carpeta del mazo y escribe su nombre.
  picture-damaged:
    message: La imagen «{name}» está dañada o incompleta.
    hint: Vuelve a copiar el original, o ábrela y guárdala de nuevo.
  picture-unknown-kind:
    message: «{name}» no es un tipo de imagen que se pueda imprimir.
    hint: Guarda la imagen como JPEG, PNG, WebP, GIF, TIFF, HEIC o SVG.
  picture-too-large:
    message: La imagen «{name}» tiene {megapixels} megapíxeles, y el máximo para su formato es {most}.
    hint: Guarda una copia más pequeña. Para una loseta sobra con 1000 píxeles por lado.
  picture-links-out:
    message: El dibujo «{name}» necesita otro archivo, «{link}».
    hint: Guárdalo con las imágenes y fuentes incrustadas, o como PNG.
  picture-without-size:
    message: El dibujo «{name}» no indica su tamaño.
    hint: Vuelve a guardarlo desde un programa de dibujo, o ponle un viewBox.
  bad-option:
    message: "La opción {option} no puede ser «{value}»."
    hint: "Escríbelo así: {example}"
    hint-cli: "Escríbelo así: {option} {example}"
  size-out-of-range:
    message: "La opción {option} no puede ser de {value} mm."
    hint: Usa entre {low} y {high} mm.
  does-not-fit:
    message: "{option} {value} no cabe en papel {paper}, contando las marcas de corte y los márgenes."
    hint-cli: Lo máximo que cabe es {largest}. Con --paper puedes elegir un papel más grande.
    hint: Lo máximo que cabe es {largest}. También puedes elegir un papel más grande.
  options-clash:
    message: No se puede usar {first} junto con {second}.
    hint: Quita una de las dos opciones.
  no-pango:
    message: "No se pueden crear los PDF: no se encontró la biblioteca Pango ni un navegador que pueda crearlos. El sistema dice: {reason}."
    hint: "Instala Edge, Chrome, Chromium o Brave, o instala Pango con:  {commands}"
  no-templates:
    message: Esto no es una carpeta de plantillas.
    hint-cli: "Para empezar con las nuestras: berlin-kit new CARPETA --templates"
  template-mistake:
    message: "Esta plantilla tiene un error: {reason}"
    hint: Corrígelo, o borra el archivo para usar la nuestra.
  cannot-draw:
    message: "No se pudo dibujar algo en una hoja: {reason}"
    hint: Si es un SVG tuyo, vuelve a guardarlo como SVG simple o como PNG.
  disk-full:
    message: El disco está lleno, así que este archivo queda como estaba.
    hint: Libera espacio y vuelve a intentarlo.
  file-locked:
    message: No se puede escribir en este archivo, así que queda como estaba.
    hint-cli: Cierra el archivo si está abierto en otro programa, o elige otra carpeta con --out.
    hint: Cierra el archivo si está abierto en otro programa, o elige otra carpeta.
  not-a-folder:
    message: Hay un archivo donde debería ir esta carpeta.
    hint-cli: Elige otra carpeta con --out.
    hint: Elige otra carpeta.
  cannot-write:
    message: "No se puede escribir aquí: {reason}."
    hint-cli: Elige otra carpeta con --out.
    hint: Elige otra carpeta.
  dpi-out-of-range:
    message: "La opción {option} no puede ser {value}."
    hint: Usa un valor de {low} a {high}. Casi todas las imprentas piden 300.
  too-many-pixels:
    message: Con este tamaño y esta resolución, una tarjeta mide {side} píxeles, y el máximo es {most}.
    hint: Reduce {option} o {dpi}. Los tamaños van en milímetros.
  bad-base-url:
    message: «{value}» no es la dirección web de una carpeta.
    hint-cli: "Escríbela como --base-url https://example.org/fiesta/ sin «?» ni «#». Para usar archivos locales, omite la opción."
  not-our-file:
    message:
      one: "La exportación sobrescribiría un archivo que no creó o que se modificó después: {names}."
      other: "La exportación sobrescribiría {count} archivos que no creó o que se modificaron después: {names}."
    hint-cli: No se cambió nada. Mueve a otro lugar lo que se sobrescribiría o elige otra carpeta con --out.
    hint: No se cambió nada. Mueve a otro lugar lo que se sobrescribiría o elige otra carpeta.
  card-overflows:
    message: Una tarjeta no ocupa exactamente una página.
    hint-cli: Busca en tus plantillas (--templates) un salto de página, un tamaño de página o algo que se salga de la tarjeta.
  browser-not-found:
    message: "{setting} indica «{path}», y ese programa no existe."
    hint: Indica ahí la ruta de Edge, Chrome, Chromium o Brave, o quita la variable para que berlin-kit busque un navegador.
  browser-forbidden:
    message: "{browser} se niega a crear PDF para otro programa. Probablemente lo prohíbe una directiva de esta computadora."
    hint: Pide a quien administra el equipo que permita HeadlessMode y RemoteDebuggingAllowed y que no fije UserDataDir, o indica otro navegador en {setting}.
  browser-hung:
    message: "{browser} debía crear los PDF, pero no respondió en {seconds} segundos y hubo que cerrarlo."
    hint: "Vuelve a intentarlo. Si se repite, quizá lo prohíba una directiva de esta computadora: indica otro navegador en {setting}."
  browser-failed:
    message: "{browser} debía crear los PDF, pero falló: {reason}"
    hint: Actualízalo, o indica otro navegador en {setting}.
  font-not-loaded:
    message: No se pudo cargar la fuente {font}, así que los textos saldrían cortados.
    hint: Si es tuya, revisa su archivo. Si no, indica en TEMP (Windows) o TMPDIR una carpeta sin tildes en su ruta.
  other-kind-of-game:
    message: Esta partida se empezó con «{command}», y solo así se puede continuar.
    hint-cli: "Escribe: berlin-kit {command} --resume {folder}"
  nothing-to-rate:
    message: Todavía no hay ninguna ronda que valorar ni a la que añadir una nota.
    hint: Juega primero la ronda.
  bad-stars:
    message: A un tema se le pueden dar de {low} a {high} estrellas.
  cannot-insert-there:
    message: Una jugada olvidada solo se puede insertar con un número de 2 a {last}.
    hint: "Escribe «jugadas» para ver la lista."
  foreign-host:
    message: Este servidor solo responde a sus propias páginas.
    hint: Abre la dirección que mostró berlin-kit.
  label-as-key:
    message: El nombre de una loseta y su imagen necesitan cada uno su propia clave.
    hint: "Escribe: - {cure}"
  bad-focus:
    message: Esto no es un punto de la imagen.
    hint: Usa top, bottom, left, right o centre, o dos números de 0 a 1, como [0.5, 0.2].
  bad-zoom:
    message: Ese valor de zoom no es válido.
    hint: Usa un número de 1 a 8, como 1.5.
  drawing-incomplete:
    message: El dibujo «{name}» usa «{feature}», que no se imprime como lo muestra un navegador.
    hint: Mira su loseta. Si falta algo, guarda el dibujo como PNG.
  not-editable:
    message: Solo se puede cambiar un mazo YAML propio, no un zip, una hoja de cálculo, una lista ni un mazo incluido.
    hint: Crea una copia editable.
    hint-cli: 'Crea una copia editable: berlin-kit new DESTINO --from "{name}"'
  nothing-to-add:
    message: No se pudo añadir nada, así que el mazo queda como estaba.
  cannot-edit:
    message: Este cambio no se puede hacer aquí sin alterar otra cosa del archivo, así que no se cambió nada.
    hint: Puede que la entrada comparta sus valores con otras mediante un ancla de YAML. Cámbiala en un editor de texto.
  changed-meanwhile:
    message: Mientras tanto, esto se cambió desde otro lugar, así que no se sobrescribe.
    hint: Mira la versión nueva y vuelve a intentarlo.
  entry-gone:
    message: Esta tarjeta ya no está en el mazo.
  photos-folder-outside:
    message: Esta carpeta es un enlace a otro lugar, así que no se copia ninguna foto en ella.
    hint: Cambia el nombre del enlace.
  worded-alike:
    message: "«{text}» se parece mucho a «{other}»."
    hint: Si preguntan lo mismo, quédate con el mejor.
    hint-cli: El otro está en {place}. Si preguntan lo mismo, quédate con el mejor.
  looks-alike:
    message: La foto de «{label}» se parece mucho a la de «{other}».
    hint: En la mesa costará distinguirlas.
    hint-cli: La otra está en {place}. En la mesa costará distinguirlas.
  placeholder:
    message: "«{text}» parece un texto que se dejó para más tarde."
    hint: Escribe el texto definitivo o quítalo antes de imprimir.
  unused-picture:
    message: Ninguna loseta usa la imagen «{name}», que está junto al mazo.
    hint-cli: "Si la olvidaste, añádela con: berlin-kit add MAZO FOTO"
  no-pictures:
    message: Ninguna de estas {count} losetas tiene imagen, así que sus nombres se imprimen en grande.
    hint: En una lista de palabras es normal. Si quieres, puedes buscarles dibujos.
    hint-cli: En una lista de palabras es normal. Para buscarles dibujos, abre la lista con berlin-kit edit o añade una columna «emoji» o «imagen».
  no-second-language:
    message: "«{language}» no puede ser el segundo idioma: ningún texto está a la vez en ese idioma y en el primero."
    hint: Elige otro idioma, o traduce primero el mazo.
  missing-second-language:
    message:
      one: Este texto no está en «{language}», así que no lleva segunda línea.
      other: "Hay {count} textos, empezando por este, que no están en «{language}», así que no llevan segunda línea."
  no-games:
    message: Aquí no hay ninguna partida guardada.
    hint: Indica la carpeta en la que se guardaron tus partidas, como game.jsonl, game-1.jsonl, etc.
  malformed-request:
    message: En la petición falta el dato «{name}», o no es del tipo esperado.
    hint: Si la envió una página, recárgala.
  request-too-long:
    message: Una petición puede tener como mucho {most} kB.
    hint: Envía un texto más corto.
  wrong-code:
    message: Ese no es el código de esta mesa.
    hint: Son las cinco letras de la pantalla.
  too-many-codes:
    message: Se han probado demasiados códigos incorrectos.
    hint: Espera unos segundos y vuelve a intentarlo.
  table-closed:
    message: Se ha empezado otra partida, así que esta mesa está cerrada.
    hint: Si esta partida se continúa, esta página sigue por sí sola.
  not-at-table:
    message: No tienes puesto en esta mesa.
    hint: Entra con su código, o abre la dirección completa de la pantalla.
  game-not-over:
    message: La partida no ha terminado.
    hint: Habrá resultados cuando termine.
  no-key:
    message: Esta página solo se abre con su dirección completa.
    hint: 'Abre la dirección que berlin-kit mostró al iniciarse, con todo lo que sigue al #.'
  upload-too-large:
    message: "«{name}» pesa más de {most} MB."
    hint: Guarda una copia más pequeña.
  letter-lost:
    message: Al guardar el archivo se perdió una letra de «{text}».
    hint: Vuelve a escribir el texto y guarda el archivo como UTF-8.
  hash-in-text:
    message: 'Esto se lee como el resto del texto, pero otros programas toman « #» por el inicio de un comentario.'
    hint: 'Pon el texto entre comillas: {cure}  Si es un comentario, deja dos espacios antes del #.'
  hidden-rows:
    message:
      one: La fila {rows} está oculta, y aun así forma parte del mazo.
      other: 'Hay {count} filas ocultas, y aun así forman parte del mazo: {rows}.'
    hint: Muestra todas las filas. Borra las que no quieras, o pásalas a una hoja oculta.
  tag-alike:
    message: Las tarjetas con la categoría «{other}» se quedan, aunque se excluye «{tag}».
    hint: Si una es una errata de la otra, corrígela en el mazo.
  base-missing:
    message: No hay ningún mazo «{name}» que ampliar.
    hint: 'Indica su ruta desde la carpeta de este mazo, o un nombre incluido: {known}.'
  base-ring:
    message: «{name}» no puede ser la base, porque lleva de vuelta a este mazo.
    hint: Quita «extends» del mazo que se juega solo.
  base-is-variant:
    message: «{name}» es una variante, y solo se puede ampliar un mazo.
    hint: Copia sus reglas en este mazo.
  base-broken:
    message: La base «{name}» tiene errores.
    hint: Revisa y corrige primero ese mazo.
  card-in-base:
    message: La base «{base}» ya tiene «{text}», así que esta se omite.
    hint: Quítala, o cámbiale el texto.
  unusual-spelling:
    message: Aquí se entiende «{typed}», pero un editor de texto que use el esquema lo marca como error.
    hint: 'Escribe: {usual}'
  small-box:
    message: Estas {have} losetas alcanzan para {most} jugadores como máximo. Para {players} jugadores faltan {lacking}.
    hint: Añade losetas, completa el mazo con las incluidas o reparte manos más pequeñas.
    hint-cli: 'Añade --top-up kids para tomar prestadas las demás, o --players para imprimir para una mesa más pequeña. Si el mazo amplía otro, dilo en él, como en «extends: classic».'
  unplayable-box:
    message: 'Con esta caja no se puede jugar: tiene muy pocas losetas ({have}). Para dos jugadores faltan {fewest}, y para {players} faltan {lacking}.'
  last-deck-unknown:
    message: La última impresión en esta carpeta la hizo un berlin-kit anterior, que no anotó su mazo.
    hint: Indica el mazo solo esta vez.
  text-changed:
    message: Mientras tanto, esto se cambió desde otro lugar y ahora dice «{text}».
  picture-changed:
    message: «{name}» se guardó de nuevo mientras se leía.
    hint: Inténtalo de nuevo.
  nothing-printed:
    message: En esta carpeta no se ha impreso nada, así que no hay con qué comparar.
    hint-cli: Indica con --out la carpeta de tu última impresión.
  base-folder:
    message: De la carpeta «{name}», solo deck.yaml es una base, y no {files}.
    hint: "Enumera los archivos que quieres, como en extends: [{name}/deck.yaml, …]"
  bad-colour:
    message: «{value}» no es un color.
    hint: Escribe el nombre de un color en inglés, como teal, o su código entre comillas, como "#1b7f5c".
  colour-unquoted:
    message: "Esto se lee como el color {colour}, pero otros programas toman el # por el inicio de un comentario."
    hint: 'Ponlo entre comillas: colour: "{colour}"'
  bad-look:
    message: "Un aspecto tiene sus propias claves: colour, emblem, back y cover."
    hint: "Escríbelo así: look: {{colour: teal, cover: foto.jpg}}"
  carton-too-large:
    message: El estuche mediría {size} mm por dentro, y no sale de papel {paper} ni en varias piezas. La pieza más grande que cabe mide {largest} mm.
    hint: Elige un papel más grande, o tarjetas más pequeñas o menos tarjetas.
  look-picture-small:
    message: La imagen «{name}» mide solo {pixels} píxeles, y se verá borrosa en la caja.
    hint: Usa una copia de {needed} píxeles o más.
  carton-deep:
    message: "El estuche es muy hondo: mide {size} mm por dentro, para tarjetas de {thickness} mm de grosor."
    hint: "Comprueba el grosor: mide un montón de diez tarjetas y toma la décima parte. La cartulina de impresora tiene unos 0,3 mm."

hint:
  or-else: "{cure}  {instead}"
  use-html-cli: O añade --html para obtener páginas que se imprimen desde cualquier navegador.
  use-html: O imprime las páginas desde cualquier navegador.
  thinner-card: La cartulina más gruesa con la que cabe es de {thickness} mm. O elige un papel más grande.

note:
  by-browser: Pango no está instalado, así que {browser} generó las páginas.
  pages-instead: Esta computadora no puede crear PDF, así que se generan páginas para imprimir desde el navegador.
  changes-kept: El archivo {path} anterior se conserva como {kept}. Imprímelo si aún no lo has hecho.
  outdated-removed:
    one: "{files} estaba desactualizado y se eliminó."
    other: "{files} estaban desactualizados y se eliminaron."
  kit-outdated: "{path} es de una impresión anterior y ya está desactualizado."
  template-unused: "{path} no se usa. Una plantilla debe llamarse como una de las nuestras, por ejemplo {example}."
  copies: Imprime {name} {count} veces, una por copia.
  changes-pending: 'El mazo ha cambiado desde que se imprimió. Si aún tienes esa caja, basta con imprimir los cambios.'
  changes-pending-cli: 'El mazo ha cambiado desde que se imprimió. Si aún tienes esa caja, basta con imprimir los cambios: berlin-kit print --changed --out "{folder}"'
  parts-changed: "No solo cambiaron las tarjetas. Vuelve a imprimir también: {names}."
  choices-assumed: 'No se anotaron las opciones de la última impresión. Por sus archivos, se suponen estas: {options}. Si usaste otras, indícalas e imprime de nuevo los cambios.'
  expansion-alone: «{name}» es una expansión, así que solo se hacen sus propias tarjetas.
  parts-changed-cli: "No solo cambiaron las tarjetas, sino también: {names}. Para volver a imprimirlo, repite el comando con --merge --only {parts}"
  expansion-rules: Tiene reglas propias, que no figuran en la hoja de reglas de la base.
  expansion-alone-cli: '«{name}» es una expansión, así que solo se hacen sus propias tarjetas. Para la caja entera, indica también su base: {bases}'
  expansion-rules-cli: 'Tiene reglas propias. Para imprimirlas también: --only tiles,themes,rules'
  choices-kept: "Con lo que tenía la última impresión, las opciones son: {options}"

done:
  actual-size: Imprime en papel {paper} a tamaño real (100 %), sin «ajustar a la página».
  from-browser: Abre cada archivo en un navegador e imprime en papel {paper} al 100 %, sin encabezados ni pies de página.
  opaque-card: Las losetas se juegan boca abajo, así que usa cartulina que no se transparente.
  duplex: Imprime {files} a doble cara, girando por el {flip}.
  fold: Dobla cada hoja de tarjetas por la línea discontinua, pégala y luego recorta.
  nothing-changed: No hay cambios en las losetas ni en los temas desde la última impresión en {folder}.
  themes-optional: El árbitro se encarga de sacar los temas, así que no hace falta imprimirlos.
  take-out-unnamed: La caja tiene {cards} que el mazo ya no tiene. El registro de esa impresión es demasiado antiguo para nombrarlos.
  themes-optional-cli: "El árbitro se encarga de sacar los temas, así que no hace falta imprimirlos. Para omitirlos: --only {parts}"
  carton: Imprime el estuche en cartulina. Caben tarjetas de {thickness} mm de grosor.

# On paper
part:
  tiles: Losetas
  themes: Temas
  board: Tablero
  stones: Piedras
  score-pad: Hoja de puntos
  rules: Reglas
  results: Resultados
  calibration: Calibración
  cover: Portada
  carton: Estuche
sheet:
  heading: "{title} · {part} · {number}/{total}"
  version: versión {version}
  on-paper: Imprime esta página en papel {paper} al 100 %, sin encabezados ni pies de página.
  on-paper-sideways: Imprime esta página en papel {paper}, en horizontal, al 100 %, sin encabezados ni pies de página.
  both-sides: Imprime a doble cara, girando por el {flip}.
  one-side: Imprime a una sola cara.
  openmoji: "Dibujos: OpenMoji (openmoji.org), CC BY-SA 4.0 (creativecommons.org/licenses/by-sa/4.0)"
  take-out: 'Saca de la caja:'
  the-old: '{name} (versión anterior)'
  openmoji-modified: "Dibujos: OpenMoji (openmoji.org), modificados, CC BY-SA 4.0 (creativecommons.org/licenses/by-sa/4.0)"
  in-safari: Safari necesita la versión 18.2 o posterior. Pulsa ⌘P y marca Imprimir fondos. Si la regla de la hoja mide 53 mm, pon la escala al 94 %.
  ruler-in-safari: ¿Mide 53 mm? En Safari, pon la escala al 94 %.
board:
  start: Inicio
  how:
    one: Recorta el tablero. Las losetas se ponen al lado, a la altura de su ranura.
    other: Recorta las {count} piezas y ponlas una tras otra. Las losetas van junto al tablero, a la altura de su ranura.
stones:
  how: Cada jugador toma una ficha y las piedras de al lado. El símbolo pequeño indica quién lleva cada piedra.
  how-markers: Con estas reglas no hay piedras. Cada jugador toma una ficha.
pad:
  goal: "Puntos para ganar: {target} · {slots} ranuras, de 0 a {top}"
  max-rounds: {one: máximo 1 ronda, other: "máximo {count} rondas"}
  round: Ronda
  # These five head columns 8 mm wide: seven letters at most.
  slot: Ranura
  stones: Piedras
  reward: Acierto
  points: Puntos
  total: Total
calibration:
  front: Anverso
  back: Reverso
  front-how: Imprime esto a doble cara en papel fino, a tamaño real y girando por el {flip}. Luego mira el reverso.
  back-how: Pon la hoja a contraluz, con esta cara hacia ti. Mira en qué números corta la cruz las escalas X e Y, y luego imprime con ellos, como en --back-offset 1.5,-2
rules:
  lead: Las imágenes se ordenan según un tema. Cada jugador quiere llevar la suya a lo alto del tablero sin que nadie note cuál es.
  lead-open: Las imágenes se ordenan según un tema. Cada jugador quiere llevar la suya a lo alto del tablero, pero los demás la bajarán si descubren cuál es.
  for-players: Para {count} jugadores
  for-any: De 2 a 8 jugadores
  to-target: {one: a 1 punto, other: "a {count} puntos"}
  heading-setup: Preparación
  heading-round: La ronda
  heading-end: Quién gana
  heading-example: Un ejemplo
  setup-board: Armen el tablero, con sus ranuras de 0 a {top}, y mezclen los temas.
  setup-hands:
    one: Mezclen las losetas y repartan 1 a cada jugador, en secreto. Las demás, boca abajo, son la reserva.
    other: Mezclen las losetas y repartan {count} a cada jugador, en secreto. Las demás, boca abajo, son la reserva.
  setup-stones:
    one: Cada jugador toma una ficha, que indica su color, y 1 piedra del color de cada rival.
    other: Cada jugador toma una ficha, que indica su color, y {count} piedras del color de cada rival.
  setup-markers: Cada jugador toma una ficha, que indica su color.
  step: {pick: Elegir, lay: Poner, compare: Comparar, guess: Adivinar, reveal: Revelar, score: Puntuar, next: Recoger}
  pick: Destapen un tema y léanlo en voz alta. Cada jugador elige de su mano la loseta que cree que subirá más y la pone boca abajo.
  decoys:
    one: Añadan 1 señuelo de la reserva, sin mirarlo, para tener {tiles} losetas.
    other: Añadan {count} señuelos de la reserva, sin mirarlos, para tener {tiles} losetas.
  decoys-up-to: Añadan señuelos de la reserva, sin mirarlos, hasta tener {tiles} losetas.
  decoys-two-or-more: Añadan señuelos de la reserva (siempre dos o más), sin mirarlos, hasta tener {tiles} losetas.
  no-decoys: No se añaden señuelos.
  lay: Mezclen las losetas y pónganlas boca arriba junto a la ranura {start}.
  compare: Jueguen por turnos. Quien tiene el turno elige dos losetas de una misma ranura (también vale la suya) y dice en voz alta cuál encaja mejor con el tema. Esa sube una ranura y la otra baja una. Nadie puede vetar su decisión, y no se puede pasar. Las losetas de las ranuras 0 y {top} ya no se mueven.
  guess: Tras cada comparación, incluida la última, los demás pueden intentar adivinar cuál es la loseta de quien comparó. Para ello ponen una piedra del color de esa persona sobre cualquier loseta. La piedra se mueve con la loseta y no se recupera en esa ronda.
  end-both_ends: Se deja de comparar en cuanto hay una loseta en la ranura {top} y otra en la 0.
  end-either_end: Se deja de comparar en cuanto una loseta llega a la ranura {top} o a la 0.
  end-settled: Se deja de comparar cuando ninguna ranura, salvo la 0 y la {top}, tiene dos o más losetas.
  reveal: Entonces cada jugador dice cuál es su loseta.
  score-slot: Cada jugador gana los puntos que indica la ranura de su loseta.
  score-penalty:
    one: Cada piedra de su color sobre ella le resta 1 punto. Las demás no restan.
    other: Cada piedra de su color sobre ella le resta {count} puntos. Las demás no restan.
  score-negative: El resultado puede ser negativo.
  score-floor: El resultado de una ronda nunca baja de 0.
  score-reward:
    one: Luego suma 1 punto por cada piedra que puso en la loseta correcta.
    other: Luego suma {count} puntos por cada piedra que puso en la loseta correcta.
  next: Aparten las losetas, recuperen sus piedras y roben una loseta cada uno. El primer turno pasa al siguiente jugador. Si se agotan la reserva o los temas, vuelvan a mezclar lo ya usado.
  next-open: Aparten las losetas y roben una cada uno. El primer turno pasa al siguiente jugador. Si se agotan la reserva o los temas, vuelvan a mezclar lo ya usado.
  target:
    one: La partida termina cuando alguien tiene 1 punto o más al final de una ronda.
    other: La partida termina cuando alguien tiene {count} puntos o más al final de una ronda.
  ties-shared: Gana el total más alto. Si hay empate, se comparte la victoria.
  ties-play_on: Gana el total más alto. Si hay empate, jueguen más rondas hasta desempatar.
  max-rounds:
    one: También termina tras la primera ronda.
    other: También termina tras la ronda {count}.
  example-up: Lápiz labial
  example-down: Auto
  example-compare: "El tema es «El mejor premio de una rifa». Lápiz labial y Auto están en la ranura {start}. Ana dice: «El lápiz labial, claro. ¡No hay que estacionarlo!». Lápiz labial sube a la {up} y Auto baja a la {down}."
  example-slot: Lápiz labial termina la ronda en la ranura {slot}, y es de Ana.
  example-stones:
    one: Tiene encima una piedra del color de Ana.
    other: Tiene encima {count} piedras del color de Ana. La tercera es de otro color y no cuenta.
  example-free: Tiene encima piedras del color de Ana, pero no le restan nada.
  example-reward:
    one: Cada acierto da 1 punto a quien puso la piedra. Ana no tuvo aciertos.
    other: Cada acierto da {count} puntos a quien puso la piedra. Ana no tuvo aciertos.
  decoys-more: Con {players} jugadores o más, añadan siempre dos señuelos.
  setup-first: Empieza la persona más joven y se sigue en el sentido de las agujas del reloj.
  pieces: La caja contiene {pieces}.
  piece:
    tiles: las losetas
    themes: las tarjetas de tema
    board: el tablero
    markers: "{count} fichas"
    stones: "{count} piedras"
    pad: la hoja de puntos
  ties-until-last: Gana el total más alto. Si hay empate, sigan jugando mientras queden rondas; tras la última, se comparte la victoria.

export:
  faces: "{folder}: {what}, {width} × {height} px a {dpi} ppp"
  listed: "La lista, con los reversos, está en {manifest}. Guarda {credits} junto con el juego."
  no-bleed: Estas imágenes no llevan sangrado, y casi todas las imprentas lo piden. Para 1/8 de pulgada, añade --bleed 3.175
  removed:
    one: Se eliminó 1 archivo de una exportación anterior.
    other: Se eliminaron {count} archivos de una exportación anterior.
  saved-object: "Se creó {path}: {tiles}, {themes}, el tablero y las piedras."
  install: Cópialo en la carpeta Saves/Saved Objects de Tabletop Simulator y cárgalo desde Objects > Saved Objects.
  upload: Antes, sube la carpeta {folder} de modo que sus archivos queden en {url}
  local: >-
    Las imágenes se leen de {folder}, en esta computadora, así que los demás jugadores no las verán.
    Para jugar en línea, vuelve a exportar con --base-url y sube esa carpeta.
  stone: Piedra del color de {name}
  held-by: La tiene {name}
  credits: "{title}. Si compartes el juego, incluye estos créditos."
  credit: "{part}: {credit}"
  pnp: "Se escribió {path}. Cada uno de sus archivos tiene todas las partes, con portada y estuche:"

owner:
  look: un aspecto

colour-name:
  red: rojo
  orange: naranja
  yellow: amarillo
  green: verde
  blue: azul
  purple: morado, violeta
  pink: rosa
  brown: marrón, café
  grey: gris
  black: negro
  white: blanco

setting:
  card-thickness: Grosor de la cartulina
  with: Partes adicionales

results:
  no-winner: La partida terminó antes de puntuar una ronda.
  legend: La cuenta da los puntos de la ronda. El número en negrita es el total hasta entonces.
  notes-by-round: Notas, por ronda

cover:
  contents: En la caja
  making: Cómo imprimir y recortar
  credits: Créditos
  tile-credits: Créditos de las losetas
  board: Un tablero de {count} ranuras
  papers: La hoja de puntos y las reglas
  for-players: De {fewest} a {most} jugadores
  expands: Una expansión de {names}
  duplex: Imprime las losetas y los temas en cartulina, a doble cara, girando por el {flip}.
  cut: Corta por las marcas de los márgenes. Cuando ya no estén, te guían las cruces pequeñas.
  own-pictures: "Imágenes de Berlín: berlin-kit, licencia MIT"
  typeface: "Tipografía: Source Sans Pro, de Adobe, SIL Open Font License 1.1. Hecho con berlin-kit."

carton:
  tray: Bandeja
  lid: Tapa
  corner-tab: Pegar dentro de la pared vecina
  base-tab: "{half}: pegar dentro de la base, en un borde libre de este largo"
  how: Imprime en cartulina. Corta las líneas continuas y dobla las discontinuas. Por dentro mide {size} mm, para tarjetas de {thickness} mm.
  step-cut: Corta las líneas continuas. Marca las discontinuas con un cuchillo sin filo.
  step-fold: Dobla las paredes, con lo impreso por fuera. Mete las pestañas.
  step-glue: Pega cada pestaña dentro de la pared vecina. Tapa y bandeja se hacen igual.

letter-paper: Carta
