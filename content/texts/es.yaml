# The product's own words, in Spanish: a model-written translation of en.yaml.
# Leave {names in braces} as they are. Where a text has `one` and `other`, the fact {count} chooses.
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
section: {tiles: losetas, themes: temas, rules: reglas}

# A spreadsheet's headers. The first of each is the one that `new --sheet` writes.
column:
  label: nombre, nombres, etiqueta, loseta, losetas
  id: id
  emoji: emoji, emojis
  image: imagen, imágenes, foto, fotos, fotografía, fotografías
  fit: ajuste
  tags: categorías, categoría, etiquetas
  theme: tema, temas
  focus: enfoque, foco
  zoom: zoom
  rotate: giro, girar, rotación
  title: título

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

report:
  error: error
  warning: aviso
  more: "Hay {count} más de este tipo, en las líneas {lines}. Para ver la lista completa, usa validate --json."
  deck: "{file}: un mazo de {tiles} y {themes}"
  variant: "{file}: una variante"
  found: Hay {problems}.
  clean: No hay ningún problema.
  advice: consejo
  advised:
    one: Arriba hay 1 consejo. No es un error.
    other: Arriba hay {count} consejos. No son errores.

# What is wrong, and then the cure.
problem:
  # Files
  not-found:
    message: No hay ningún archivo que se llame «{name}», ni viene nada incluido con ese nombre.
    hint: "Revisa el nombre y la carpeta. Vienen incluidos: {known}."
  empty-folder:
    message: En esta carpeta no hay mazos ni variantes.
    hint-cli: "Un mazo es un archivo .yaml, .csv, .tsv, .xlsx u .ods. Para crear uno con fotos: berlin-kit new DESTINO --from CARPETA"
  cannot-read:
    message: "No se puede leer este archivo: {reason}."
    hint: Comprueba que existe y que tienes permiso para abrirlo.
  not-text:
    message: Esto no es un archivo de texto ni una hoja de cálculo que se pueda leer.
    hint: Guarda el mazo como texto sin formato (.yaml, .csv, .tsv) en UTF-8, o como .xlsx u .ods.
  mixed-encoding:
    message: Casi todo el archivo está en UTF-8, pero este carácter no.
    hint: Vuelve a escribir el carácter y guarda el archivo en UTF-8.
  unsure-encoding:
    message: Este archivo no está en UTF-8, así que hubo que adivinar su codificación. Leído como {encoding}, contiene «{text}».
    hint: Guárdalo en UTF-8. En Excel, elige «CSV UTF-8».
  file-too-large:
    message: Este archivo pesa más de {most} MB.
    hint: Redúcelo. Puedes repartir un mazo en varios archivos y guardar las imágenes aparte.
  too-many-entries:
    message: Este archivo tiene más de {most} entradas.
    hint: Divídelo en varios mazos.
  too-deep:
    message: Aquí hay más de {most} niveles de listas, una dentro de otra.
    hint: A un mazo le bastan cuatro niveles. Busca muchos corchetes seguidos.
  too-many-aliases:
    message: Estos alias generarían más de {most} valores.
    hint: Busca un alias (*nombre) que se repita a sí mismo o repita otros alias.
  later-format:
    message: Este archivo usa el formato {format}, y esta versión de berlin-kit solo lee hasta el {known}.
    hint: Instala una versión más reciente de berlin-kit.
  not-a-deck:
    message: Esto no es un mazo ni una variante.
    hint: 'Un mazo empieza con una línea «tiles:» o «themes:», y una variante, con «rules:». Para crear un ejemplo: berlin-kit new CARPETA'
  variant-as-deck:
    message: «{name}» es una variante, no un mazo.
    hint-cli: "Indícala así: --variant {name}"
  not-one-variant:
    message: Aquí hace falta una variante, y solo una.
    hint-cli: 'Indica en --variant un solo archivo que tenga la línea «rules:». Los mazos van sin --variant.'
  # YAML
  yaml-tab:
    message: La sangría de esta línea lleva un tabulador, y YAML no lo permite.
    hint: Cambia el tabulador por espacios.
  yaml-open-quote:
    message: Estas comillas se abren, pero no se cierran al final del texto.
    hint: Añade las comillas de cierre.
  yaml-open-bracket:
    message: Este corchete o llave no se cierra, o no se puede leer lo que contiene.
    hint: "Añade el cierre y pon entre comillas los textos que lleven alguno de estos signos: , : ? #"
  yaml-indentation:
    message: La sangría de esta línea no coincide con la de las líneas vecinas.
    hint: Alinea cada guion con el guion de arriba, y cada clave con la clave de arriba.
  yaml-space-missing:
    message: Falta un espacio después de este signo.
    hint: "Escribe: {cure}"
  yaml-colon-missing:
    message: Faltan los dos puntos después de «{key}».
    hint: 'Escribe «{key}:»'
  yaml-stray-line:
    message: Esta línea no es una entrada de una lista ni una clave con su valor.
    hint: 'Una entrada empieza con «- », una clave se escribe «clave: valor» y un comentario empieza con «# ».'
  yaml-backslash:
    message: Entre comillas dobles, la barra invertida inicia un carácter especial.
    hint: Pon este texto entre comillas simples.
  yaml-tag:
    message: Un texto que empieza con «!» es una instrucción de YAML (un tag), y aquí no se admite.
    hint: "Si es un texto, ponlo entre comillas: {cure}"
  yaml-second-document:
    message: Aquí empieza un segundo documento, tras una línea de tres guiones.
    hint: Borra esa línea o pasa el resto a otro archivo.
  yaml-syntax:
    message: "Esto no es YAML válido: {reason}."
    hint: Revisa esta línea y la anterior, y pon entre comillas los textos con signos poco comunes.
  needs-quotes:
    message: Este texto lleva un signo que en YAML tiene un significado especial.
    hint: "Ponlo entre comillas: {cure}"
  colon-in-text:
    message: YAML toma los dos puntos de este texto como el final de una clave.
    hint: "Pon el texto entre comillas: {cure}"
  comma-in-text:
    message: Entre llaves, YAML corta el texto en la coma.
    hint: "Pon el texto entre comillas: {cure}"
  cut-at-hash:
    message: 'El texto se corta aquí, porque « #» inicia un comentario.'
    hint: "Para conservarlo entero, ponlo entre comillas: {cure}"
  lines-joined:
    message: 'Esta línea se lee como continuación del texto de arriba.'
    hint: 'Si es otra entrada, empiézala con «- ». Si no, pon todo el texto entre comillas.'
  yaml-key-missing:
    message: 'Como la línea de abajo tiene una clave, este texto también necesita una.'
    hint: 'Para una loseta, escribe «label: {text}»; para un tema, «text: {text}».'
  credits-dropped:
    message: En una hoja de cálculo no caben el nombre, el autor, la licencia, las reglas ni la base del mazo, así que se omiten.
    hint: 'Si compartes el mazo, indica esos datos aparte.'
  duplicate-key:
    message: "«{key}» aparece dos veces: ya está en la línea {first}."
    hint: Deja una sola de las dos claves y junta en ella el contenido de ambas.
  # Spreadsheets
  sheet-no-header:
    message: Ninguna fila da nombre a las columnas.
    hint: "Pon una fila de encabezados encima de las entradas: nombre, emoji, imagen o tema."
  sheet-open-quote:
    message: En esta celda se abren comillas que nunca se cierran, así que las filas siguientes se leen como parte de ella.
    hint: Cierra las comillas o quítalas.
  sheet-extra-cells:
    message: Esta fila tiene más celdas que encabezados.
    hint: Si un texto contiene el separador, ponlo entre comillas dobles. Si es una nota, ponle un encabezado a su columna.
  sheet-formula-error:
    message: La fórmula de esta celda da error o nunca se calculó.
    hint: Corrige la fórmula o escribe el texto directamente.
  sheet-too-large:
    message: Con esta celda, la hoja abarca más de {most} celdas.
    hint: Borra las celdas sueltas que estén lejos de la tabla, o copia la tabla a un archivo nuevo.
  workbook-too-large:
    message: Esta hoja de cálculo ocupa más de {most} MB al descomprimirla.
    hint: Copia solo la tabla a un archivo nuevo, o guárdala como CSV.
  workbook-damaged:
    message: "No se puede abrir esta hoja de cálculo: está dañada, está incompleta o tiene contraseña."
    hint: Ábrela en tu programa de hojas de cálculo y vuelve a guardarla como .xlsx u .ods, sin contraseña.
  duplicate-column:
    message: La columna «{name}» significa lo mismo que la columna {first}.
    hint: Deja solo una, o ponle a la otra un encabezado distinto, como «notas».
  unknown-column:
    message: La columna «{name}» se ignora, aunque su nombre se parece a uno de los que berlin-kit reconoce.
  picture-pasted:
    message:
      one: Hay una imagen pegada en esta hoja de cálculo, y así no se puede usar.
      other: Hay {count} imágenes pegadas en esta hoja de cálculo, y así no se pueden usar.
    hint: Guarda cada imagen como archivo junto a la hoja de cálculo, escribe su nombre en la columna «imagen» y borra la que está pegada.
  # Decks
  unknown-key:
    message: "«{key}» no es una clave que pueda tener {owner}."
    hint: Admite {known}.
  unknown-value:
    message: "{option} no puede ser «{value}»."
    hint: Usa {choices}.
  wrong-type:
    message: Aquí «{key}» debe llevar {expected}.
  unknown-language:
    message: «{language}» no es un código de idioma.
    hint: Usa un código como es, en, de o es-AR.
  empty-deck:
    message: Este mazo no tiene losetas ni temas.
    hint: "Añade algunos. Para crear un ejemplo: berlin-kit new CARPETA"
  empty-tile:
    message: Esta loseta no tiene nombre ni imagen.
    hint: Ponle un nombre (label), un emoji o una imagen (image).
  theme-without-text:
    message: Este tema no tiene texto.
    hint: 'Ponle uno, por ejemplo: «text: ¿Qué flota mejor?».'
  duplicate-id:
    message: El id «{id}» ya se usa en la línea {first}.
    hint: Cambia uno de los dos, o quítalo para que se genere automáticamente.
  duplicate-label:
    message: El nombre «{text}» ya se usa en la línea {first}.
    hint: Cambia o quita uno, para que no se confundan al jugar.
  duplicate-theme:
    message: El tema «{text}» ya está en la línea {first}.
    hint: Quita uno de los dos.
  control-character:
    message: "Aquí hay un carácter de control invisible: {character}."
    hint: Vuelve a escribir el texto. Si lleva una barra invertida, usa comillas simples.
  text-too-long:
    message: Este texto tiene más de {most} caracteres.
    hint: Acórtalo, o busca unas comillas sin cerrar.
  garbled-text:
    message: Los acentos de «{text}» están estropeados, así que se lee como «{meant}».
    hint: Vuelve a escribir el texto y guarda el archivo en UTF-8.
  missing-translation:
    message:
      one: Este texto no está en el idioma «{language}», así que se muestra tal cual.
      other: Hay {count} textos, empezando por este, que no están en el idioma «{language}», así que se muestran tal cual.
    hint: "Escribe el texto en cada idioma, como en {{es: Auto, en: Car}}, o añade una columna como nombre_{language}."
  label-too-long:
    message: Este nombre solo cabe en una loseta de {size} mm con letra de menos de {points} pt.
    hint-cli: Acórtalo, o imprime losetas más grandes con --tile-size.
    hint: Acórtalo, o imprime losetas más grandes.
  theme-too-long:
    message: Este tema solo cabe en su tarjeta con letra de menos de {points} pt.
    hint-cli: Acórtalo, o imprime tarjetas más grandes con --theme-size.
    hint: Acórtalo, o imprime tarjetas más grandes.
  no-font:
    message: Ninguna fuente de esta computadora puede imprimir {characters}.
    hint: Quita esos caracteres o instala una fuente que los tenga.
  system-font:
    message: Nuestra fuente no tiene {characters}, así que se usa una de esta computadora.
    hint: Las hojas pueden verse distintas si se generan en otra computadora.
  # Pictures
  no-picture:
    message: La loseta «{label}» no tiene imagen, así que su nombre se imprime en grande.
    hint: "Ponle un emoji o una imagen (image). Para buscar: berlin-kit list pictures PALABRA"
  two-pictures:
    message: Esta loseta tiene un emoji y también una imagen.
    hint: Quita uno de los dos.
  picture-twice:
    message: La loseta de la línea {first} tiene esta misma imagen.
    hint: Dale a cada loseta la suya, para que no se confundan al jugar.
  unknown-emoji:
    message: No hay ninguna imagen incluida que se llame «{name}».
    hint: "Escribe un solo emoji o su nombre. Para buscar: berlin-kit list pictures PALABRA"
  picture-missing:
    message: No se encuentra la imagen «{name}».
    hint: Se buscó en «{folder}». Revisa el nombre y la extensión.
  picture-case:
    message: La imagen «{name}» en realidad se llama «{actual}». Se usa ese archivo.
    hint: Escribe las mayúsculas y minúsculas igual que en el archivo.
  picture-outside:
    message: «{name}» está fuera de las carpetas que se permite leer.
    hint-cli: 'Copia la imagen a la carpeta del mazo o, si confías en este archivo, añade: --allow-path "{folder}"'
    hint: Cópiala a la carpeta del mazo.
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
  low-resolution:
    message: La imagen «{name}» queda a {dpi} ppp en una loseta de {size} mm, y se verá borrosa.
    hint: Para llegar a {fewest} ppp, usa una copia de al menos {needed} píxeles de ancho.
  # Starting a deck
  already-exists:
    message: Esto ya existe, y nunca se sobrescribe.
    hint: Indica otra carpeta, o mueve antes a otro lugar lo que ya existe.
  no-photos:
    message: En esta carpeta no hay ninguna imagen que se pueda usar.
    hint: Pon en ella archivos JPEG, PNG, HEIC o SVG.
  photo-left-out:
    message: "{reason} Queda fuera del mazo."
  # Rules and tables
  out-of-range:
    message: "{option} no puede ser «{value}»."
    hint: Usa un número entero de {low} a {high}.
  bad-setting:
    message: «{setting}» no dice qué valor darle a la opción.
    hint-cli: Escribe nombre=valor, como en --set hand_size=4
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
  no-themes:
    message: Este mazo no tiene temas.
    hint-cli: Indica en --themes un mazo que sí los tenga, o quita esa opción.
    hint: Elige un mazo que los tenga.
  unknown-tag:
    message: Ninguna loseta ni ningún tema tiene la categoría «{tag}».
    hint: "Las categorías son: {known}."
  nothing-left:
    message: Con estas categorías no quedan {section}.
    hint-cli: Usa menos filtros --tag y --without.
    hint: Elige o excluye menos categorías.
  language-not-spoken:
    message: Ni berlin-kit ni estos mazos están disponibles en el idioma «{language}».
    hint-cli: Usa --lang con {known}.
    hint: Usa {known}.
  # Printing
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
    message: Esa carpeta de plantillas no existe.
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
  # At the table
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
  # Saved games
  no-saved-game:
    message: En esta carpeta no hay ninguna partida guardada.
    hint-cli: Indica en --resume la carpeta que contiene game.jsonl.
  game-unfinished:
    message: Aquí hay una partida guardada sin terminar, en la ronda {round}.
    hint-cli: "Para seguir: berlin-kit referee --resume {folder}  Allí puedes terminarla con «fin». O elige otra carpeta con --out."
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
  # Anything else
  system-refused:
    message: "El sistema rechazó una operación: {reason}"
    hint: Revisa el disco y los nombres de tus archivos y carpetas.
  internal:
    message: "berlin-kit tiene un error interno: {reason}"
    hint: Por favor, avísanos y adjunta lo que muestra el mismo comando con BERLIN_KIT_DEBUG=1.
  # The balance lab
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
  port-in-use:
    message: El puerto {port} está ocupado, quizá por otra vista previa.
    hint-cli: Quita --port para usar uno libre, o cierra el programa que lo ocupa.
  port-refused:
    message: "No se puede usar el puerto {port}: {reason}."
    hint-cli: Quita --port para usar uno libre, o elige uno mayor que 1023.
  changed-in-preview:
    message: La vista previa no lleva registro de lo impreso, así que no puede usar {option}.
    hint-cli: "Quita esa opción. Para imprimir lo que cambió: berlin-kit print --changed"
  printing-stopped:
    message: La impresión se detuvo antes de crear el archivo.
    hint: Inténtalo de nuevo, o ejecuta berlin-kit print con las mismas opciones para ver la causa.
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
    hint: Pide a quien administra la computadora que permita HeadlessMode y RemoteDebuggingAllowed, o indica otro navegador en {setting}.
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
    message: Solo se puede cambiar un mazo YAML propio, no una hoja de cálculo, una lista ni un mazo incluido.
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
  table-has-started:
    message: Esta partida ya empezó.
    hint: Quien organiza puede darte un puesto desde el menú de la pantalla.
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
  wrong-code:
    message: Ese no es el código de esta mesa.
    hint: Son las cinco letras de la pantalla.
  too-many-codes:
    message: Se han probado demasiados códigos incorrectos.
    hint: Espera unos segundos y vuelve a intentarlo.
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

# Cures that take the place of a problem's usual one, and pieces of messages.
hint:
  guess-first: 'Ahora toca adivinar. Nombra una loseta, o pulsa Enter para seguir.'
  per-language: 'Pon los idiomas juntos, como en {key}: {{es: Auto, en: Car}}'
  indent-under: 'Esta línea y las que son como ella necesitan más sangría que «{key}:».'
  emoji-as-image: 'Las imágenes incluidas van en «emoji», no en «image».'
  forgotten-dash: Si aquí empieza una entrada nueva, ponle «- » delante.
  array: 'Pon cada entrada debajo, en su propia línea y con «- » delante.'
  object: 'Pon cada opción debajo, en su propia línea y con sangría, como en «slots: 5».'
  string: Escribe un solo texto después de los dos puntos, en la misma línea.
  entry: Busca un guion de más, o una línea con demasiada sangría.
  state-language: 'Si el mazo ya está en ese idioma, indícalo con la línea «language: {language}».'
  emoji-lost: El emoji se perdió al guardar el archivo. Vuelve a escribirlo o pon su nombre, y guarda en UTF-8.
  no-tags: Estos mazos no tienen categorías.
  new-tile: Si la loseta no es de ningún mazo, escribe +{name}
  choose: Elige {names}.
  now-lay: Ahora escribe «poner» y las losetas de la mesa. «ayuda» muestra qué puedes escribir.
  now-compare: "Ahora escribe una comparación, así: mejor > peor. «ayuda» muestra qué puedes escribir."
  now-reveal: Ahora escribe «revelar» e indica de quién es cada loseta. «ayuda» muestra qué puedes escribir.
  now-over: La partida terminó. «deshacer» la reabre y «salir» cierra el programa.
  or-else: "{cure}  {instead}"
  change-bots-cli: Cambia el número de bots en --bots.
  header-damaged-cli: Sin su primera línea no se puede reanudar. Para una partida nueva, mueve el archivo o elige otra carpeta con --out.
  more-tiles-cli: Añade más mazos, excluye menos losetas o reparte manos más pequeñas con --set hand_size=3
  use-html-cli: O añade --html para obtener páginas que se imprimen desde cualquier navegador.
  more-tiles: Añade más losetas, excluye menos o reparte manos más pequeñas.
  use-html: O imprime las páginas desde cualquier navegador.
  other-language: Escribe su nombre en el otro idioma.
  several-sets: "{count} personas necesitan {sets} copias, en mesas de hasta {each}."
  bare-list: Si son temas, pon encima la línea «themes:». Si son losetas, pon «tiles:».
  several-sets-cli: "{count} personas necesitan {sets} copias, en mesas de hasta {each}. Imprímelas con: --sets {sets} --players {each}"
kind: {array: una lista, object: claves con sus valores, string: un texto, entry: un texto o claves con sus valores}
owner:
  file: un mazo o una variante
  tiles: una loseta
  themes: un tema
  rules: un conjunto de reglas
among: {deck: entre las losetas, board: en el tablero, players: en la mesa, hand: en tu mano}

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

note:
  classic-tiles: Estos mazos no tienen losetas, así que se usan las del mazo classic.
  classic-themes: Estos mazos no tienen temas, así que classic aporta los suyos, salvo los de la categoría «adult».
  shared-tiles:
    one: "{file}: se omite 1 loseta, porque ya está en un mazo anterior ({examples})."
    other: "{file}: se omiten {count} losetas, porque ya están en un mazo anterior ({examples})."
  shared-themes:
    one: "{file}: se omite 1 tema, porque ya está en un mazo anterior ({examples})."
    other: "{file}: se omiten {count} temas, porque ya están en un mazo anterior ({examples})."
  ignored-columns:
    one: "{file}: se ignora la columna {names}."
    other: "{file}: se ignoran las columnas {names}."
  ignored-sheets:
    one: "{file}: se ignora la hoja {names}, que no tiene ninguno de nuestros encabezados."
    other: "{file}: se ignoran las hojas {names}, que no tienen ninguno de nuestros encabezados."
  game-kept: La partida que había aquí se conserva en {path}.
  torn-line: La línea {line} de {path} estaba incompleta y se descarta. Revisa la última jugada.
  saved: "La partida está guardada. Para seguir: berlin-kit {command} --resume {folder}"
  by-browser: Pango no está instalado, así que {browser} generó las páginas.
  pages-instead: Esta computadora no puede crear PDF, así que se generan páginas para imprimir desde el navegador.
  set-aside: berlin-kit no creó {path}, o alguien lo cambió después. Se conserva como {kept}.
  changes-kept: El archivo {path} anterior se conserva como {kept}. Imprímelo si aún no lo has hecho.
  outdated-removed:
    one: "{files} estaba desactualizado y se eliminó."
    other: "{files} estaban desactualizados y se eliminaron."
  kit-outdated: "{path} es de una impresión anterior y ya está desactualizado."
  own-key: "{place}: «{key}» tiene un ancla y valores propios, así que no se lee como la clave {key} del mazo."
  own-column: "{place}: «{value}» no es un valor válido de {key}, así que toda la columna se trata como notas tuyas."
  crop-unused: "{place}: {key} no hace nada aquí, porque esta imagen se muestra entera. «fit: cover» la recorta."
  unknown-language: "{place}: «{language}» no es el código de ningún idioma. Usa un código como «es», «en» o «de»."
  foreign-emoji: "{place}: «{name}» se lee como el nombre de «{taken}» en otro idioma. ¿Quisiste decir «{meant}»?"
  variant-unused: "{file} es una variante, no un mazo, así que sus reglas no se usan."
  variant-unused-cli: "{file} es una variante, no un mazo, así que sus reglas no se usan. Para usarlas, indícala con --variant."
  template-unused: "{path} no se usa. Una plantilla debe llamarse como una de las nuestras, por ejemplo {example}."
  option-twice: "{option} aparece más de una vez, y solo cuenta la última."
  lines-joined: "{place}: esta línea se lee como continuación de la entrada anterior. Si es otra entrada, empiézala con «- »."
  line-twice: "{place}: esto ya está en la línea {first}, y cuenta una sola vez."
  hidden-sheets:
    one: "{file}: la hoja {names} está oculta y se ignora."
    other: "{file}: las hojas {names} están ocultas y se ignoran."
  unused-cells:
    one: "{file}: 1 celda no se usa, porque no tiene encabezado encima o no pertenece a ninguna entrada: {cells}."
    other: "{file}: {count} celdas no se usan, porque no tienen encabezado encima o no pertenecen a ninguna entrada: {cells}."
  has-photo: "«{name}» se omite, porque el mazo ya tiene esta foto."
  has-text: "«{text}» se omite, porque el mazo ya lo tiene."
  not-photos:
    one: "{names} no es una imagen y se omite."
    other: "{count} archivos no son imágenes y se omiten: {names}"
  now-utf-8: La codificación antigua de {path} no admite el texto nuevo, así que ahora se guarda en UTF-8.
  words-without-picture:
    one: "No se encontró un dibujo claro para {words}. Para elegir uno, usa: berlin-kit edit"
    other: "No se encontró un dibujo claro para {count} palabras: {words}. Para elegirlos, usa: berlin-kit edit"
  topped-up: "Del mazo «{deck}»: {cards}."
  copies: Imprime {name} {count} veces, una por copia.
  table-running: "La primera dirección es la de la pantalla: no la compartas. La segunda es la invitación. Ctrl-C detiene la mesa."
  referee-running: El árbitro está en esta dirección. Ctrl-C lo detiene.
  table-public: Cualquiera que conozca {url} puede abrir la página, pero sin el código no ve ni hace nada.
  table-on-network: Cualquier dispositivo de esta red puede abrir {urls}, pero sin el código no ve ni hace nada. La conexión no va cifrada. Si un cortafuegos pregunta, permite el acceso en redes privadas.
  no-network: Esta computadora no está en ninguna red, así que ningún teléfono puede conectarse a ella todavía.
  table-local-cli: Solo esta computadora puede abrir la mesa. Para que entren teléfonos, añade --lan.
  parts-changed: "No solo cambiaron las tarjetas. Vuelve a imprimir también: {names}."
  further-list: '{place}: «{text}» se lee como el encabezado de otra lista. Si es una tarjeta, borra la fila vacía de encima.'
  tags-of-tiles: '{place}: estas categorías son de las losetas, que están al lado. Para los temas, pon otra columna de categorías tras la suya.'
  tags-of-themes: '{place}: estas categorías son de los temas, que están al lado. Para las losetas, pon otra columna de categorías tras las suyas.'
  same-tag: La categoría «{tag}» vale también para {others}.
  has-copy: No se lee {file}, porque {copy} es su copia editada.
  not-decks:
    one: '{files} no parece un mazo ni una variante, y no se lee. Si lo es, indica el archivo mismo.'
    other: '{count} archivos no parecen mazos ni variantes, y no se leen: {files}. Si alguno lo es, indica el archivo mismo.'
  no-deck-here: En esta carpeta no hay mazos ni variantes, así que se revisan los incluidos.
  home-not-checked: Esta es tu carpeta personal y no se busca en ella, así que se revisan los mazos incluidos. Para revisar el tuyo, indícalo.
  rules-differ: '{first} pone {option} en {kept}, y {file} en {value}. Vale el primero.'
  choices-assumed: 'No se anotaron las opciones de la última impresión. Por sus archivos, se suponen estas: {options}. Si usaste otras, indícalas e imprime de nuevo los cambios.'
  expansion-alone: «{name}» es una expansión, así que solo se hacen sus propias tarjetas.
  parts-changed-cli: "No solo cambiaron las tarjetas, sino también: {names}. Para volver a imprimirlo, quita --changed y añade --only {parts}"

  expansion-rules: Tiene reglas propias, que no figuran en la hoja de reglas de la base.
  expansion-alone-cli: '«{name}» es una expansión, así que solo se hacen sus propias tarjetas. Para la caja entera, indica también su base: {bases}'
  unfinished-here: Aquí hay guardada una partida sin terminar, en la ronda {round}. Sigue guardada.
  expansion-rules-cli: 'Tiene reglas propias. Para imprimirlas también: --only tiles,themes,rules'
  game-brought-back: La última partida de aquí nunca se jugó, así que sigue la anterior, que quedó sin terminar.
  unfinished-here-cli: 'Aquí hay guardada una partida sin terminar, en la ronda {round}. Para seguir con esa, pulsa Ctrl-C y escribe: berlin-kit play --browser --resume {folder}'
progress:
  checking: Revisando imágenes
  pictures: Preparando imágenes
  pages: Dibujando hojas
  games: Jugando partidas
  cards: Dibujando tarjetas
  saved-games: Leyendo partidas guardadas

done:
  sheets: {one: 1 hoja, other: "{count} hojas"}
  actual-size: Imprime en papel {paper} a tamaño real (100 %), sin «ajustar a la página».
  from-browser: Abre cada archivo en un navegador e imprime en papel {paper} al 100 %, sin encabezados ni pies de página.
  opaque-card: Las losetas se juegan boca abajo, así que usa cartulina que no se transparente.
  duplex: Imprime {files} a doble cara, girando por el {flip}.
  flip-long: borde largo
  flip-short: borde corto
  fold: Dobla cada hoja de tarjetas por la línea discontinua, pégala y luego recorta.
  nothing-changed: No hay cambios en las losetas ni en los temas desde la última impresión en {folder}.
  results: Los resultados están en {path}.
  new-deck: "Se creó {path}. Para seguir en el navegador: berlin-kit edit {path}"
  new-templates: "Se copiaron las plantillas. Conserva las que cambies e imprime con: --templates {path}"
  added: "Añadido a {path}: {cards}."
  themes-optional: El árbitro se encarga de sacar los temas, así que no hace falta imprimirlos.
  take-out-tiles:
    one: 'Saca de la caja esta loseta: {names}'
    other: 'Saca de la caja estas {count} losetas: {names}'
  take-out-themes:
    one: 'Saca de la caja este tema: {names}'
    other: 'Saca de la caja estos {count} temas: {names}'
  take-out-unnamed: La caja tiene {cards} que el mazo ya no tiene. El registro de esa impresión es demasiado antiguo para nombrarlos.
  themes-optional-cli: "El árbitro se encarga de sacar los temas, así que no hace falta imprimirlos. Para omitirlos: --only {parts}"

listing:
  decks: "Mazos:"
  variants: "Variantes, para --variant:"
  pictures: 'Imágenes, para «emoji:» en un mazo (escribe el símbolo o el nombre):'
  nothing: No hay resultados para «{word}».

# The deck that `new` writes. The labels go with a cake, an octopus, a violin, a bicycle, a cactus and socks.
starter:
  labels: Pastel de cumpleaños | Pulpo | Violín | Bicicleta | Cactus | Calcetines
  themes: Lo peor que puedes encontrar en tu maleta | ¿Qué enterraría un pirata? | Mejor no llevarlo a una boda
  head: |
    Un mazo para Conexión Berlin. Haz la sangría con espacios, nunca con tabuladores.
    Revísalo:   berlin-kit validate deck.yaml
    Imprímelo:  berlin-kit print deck.yaml
    Juégalo, completado con las losetas incluidas:  berlin-kit play deck.yaml classic
  tiles-help: |
    Cada loseta tiene un nombre (label) y una imagen, que puede ser:
      emoji: gato              una incluida; búscala con: berlin-kit list pictures PALABRA
      image: fotos/gato.jpg    una tuya, en esta carpeta
  themes-help: |
    Un buen tema da para discutir sobre dos losetas cualesquiera. Si no pones ninguno, se usan los incluidos.
    Pon entre comillas los textos que lleven dos puntos o un #.
  folder: mi-mazo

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
  undo: {example: deshacer, does: anula el último cambio}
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
sheet:
  heading: Conexión Berlin · {part} · {number}/{total}
  version: versión {version}
  browser: Imprime esta página al 100 %, sin encabezados ni pies de página.
  on-paper: Imprime esta página en papel {paper} al 100 %, sin encabezados ni pies de página.
  on-paper-sideways: Imprime esta página en papel {paper}, en horizontal, al 100 %, sin encabezados ni pies de página.
  both-sides: Imprime a doble cara, girando por el {flip}.
  one-side: Imprime a una sola cara.
  openmoji: "Dibujos: OpenMoji (openmoji.org), CC BY-SA 4.0 (creativecommons.org/licenses/by-sa/4.0)"
  take-out: 'Saca de la caja:'
  the-old: '{name} (versión anterior)'
  openmoji-modified: "Dibujos: OpenMoji (openmoji.org), modificados, CC BY-SA 4.0 (creativecommons.org/licenses/by-sa/4.0)"
board:
  start: Inicio
  how:
    one: Recorta la torre. Las losetas se ponen al lado, a la altura de su ranura.
    other: Recorta las {count} piezas y ponlas una tras otra. Las losetas van junto a la torre, a la altura de su ranura.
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
  lead: Las imágenes se ordenan según un tema. Cada jugador quiere llevar la suya a lo alto de la torre sin que nadie note cuál es.
  lead-open: Las imágenes se ordenan según un tema. Cada jugador quiere llevar la suya a lo alto de la torre, pero los demás la bajarán si descubren cuál es.
  for-players: Para {count} jugadores
  for-any: De 2 a 8 jugadores
  to-target: {one: a 1 punto, other: "a {count} puntos"}
  heading-setup: Preparación
  heading-round: La ronda
  heading-end: Quién gana
  heading-example: Un ejemplo
  setup-board: Armen la torre, con sus ranuras de 0 a {top}, y mezclen los temas.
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
    board: la torre
    markers: "{count} fichas"
    stones: "{count} piedras"
    pad: la hoja de puntos
  ties-until-last: Gana el total más alto. Si hay empate, sigan jugando mientras queden rondas; tras la última, se comparte la victoria.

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

preview:
  running: La página de esta dirección se actualiza cada vez que guardas. Ctrl-C la detiene.
  line: línea {line}
  untranslated: Falta el texto en «{language}».
  more-problems: Y {count} más. berlin-kit validate muestra la lista completa.
  short-round: Una ronda lleva {needed} losetas y este mazo solo tiene {have}.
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
  credits: Conexión Berlin. Si compartes el juego, incluye estos créditos.
  credit: "{part}: {credit}"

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
  pace: "Una comparación lleva {comparison} segundos (mediciones: {comparisons}), y el resto de la ronda, {rest} (mediciones: {rests})."
  use-pace: "Para probar otras reglas a este ritmo:"
  no-times: No se ha cronometrado ninguna ronda.
  no-comparisons: Las comparaciones solo se cronometran cuando se sigue cada jugada.
  breaks:
    one: Se descartó 1 pausa larga.
    other: Se descartaron {count} pausas largas.
  themes: Temas, del mejor al peor valorado
  themes-legend: La línea roja es la media de todos los votos. En el orden, un tema con pocos votos queda más cerca del centro, porque una mesa puede equivocarse. Un tema solo lleva una insignia cuando su resultado es claro.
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

page:
  close: Cerrar
  cancel: Cancelar
  language: Idioma
  needs-script: Esta página necesita JavaScript.
  credit: "Dibujos incluidos: OpenMoji (openmoji.org), CC BY-SA 4.0."

browser-table:
  menu: Menú
  scores: Puntos
  lost: Sin conexión con la mesa. Reintentando…
  no-answer: La mesa no respondió. Inténtalo otra vez.
  round: Ronda {round} · se juega a {target}
  round-over: Terminó la ronda {round}
  last-round: "Ronda {round}: {theme}"
  undo: "Deshacer: {change}"
  slot: Ranura {slot}
  yours: tuya
  stone-of: una piedra del color de {name}
  whose: ¿De quién es cada loseta?
  found-by: descubierta por {names}
  not-found: nadie la descubrió
  reveal-now: Revelar ya
  rate: ¿Qué tal este tema?
  stars:
    one: "1 estrella"
    other: "{count} estrellas"
  votes:
    one: "Va 1 voto ({stars}). Siguiente voto:"
    other: "Van {count} votos ({stars}). Siguiente voto:"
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
    turned-away: Este teléfono ya no tiene puesto.
  invite:
    scan: Escanea para entrar
    screen: Escanea para usar un teléfono como pantalla
    qr: Código QR
    or-open: "O abre esta dirección y escribe el código:"
    others: Otras direcciones para probar
    only-here: En esta mesa no pueden entrar teléfonos
    from-terminal: Solo esta computadora puede abrir la mesa. Para que entren teléfonos del mismo wifi, detenla con Ctrl-C en la terminal y repite el comando con {option} al final.
    from-editor: Solo esta computadora puede abrir la mesa. Para que entren teléfonos del mismo wifi, vuelve a pulsar «Jugar» en el editor y elige «Con teléfonos».
    no-network: Esta computadora no está en ninguna red. Conéctala al mismo wifi que los teléfonos y recarga esta página.
    by-resuming: "Solo esta computadora puede abrir la mesa. Para que entren teléfonos del mismo wifi, detenla con Ctrl-C en la terminal. Allí aparece un comando para seguir la partida: escríbelo con {option} al final."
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
  screen:
    pick: Elijan una loseta en su teléfono. Esperando a {names}.
    picked: ya eligió
    picking: está eligiendo…
    turn: "{name} compara dos losetas."
    stones: "Momento de las piedras: ¿cuál es la loseta de {suspect}?"
    last-stones: Última oportunidad de descubrir a {suspect}. Esperando a {names}.
    pick-next: Toquen «Siguiente ronda» en el teléfono y elijan una loseta. Esperando a {names}.
    away: El teléfono de {name} está apagado. Pueden esperar o dejar que juegue un bot.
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
    note-title: Una nota sobre este tema
    choose-theme: Elegir el tema
    theme-words: Una palabra de su tarjeta, o un tema propio
    use-own-theme: 'Un tema propio: «{text}»'
    note-save: Guardar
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
  host:
    end: Terminar la partida
    end-question: Una ronda sin terminar no cuenta, y gana el total más alto.
    new-phone: Otro teléfono
    to-bot: Pasar a un bot
    play-here: Jugar aquí
    remove: Retirar
    remove-question: "{name} se retira de esta partida y los demás siguen."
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
  undone: "Deshecho: {change}"

editor:
  running: El editor está en esta dirección. Cada cambio se guarda al momento. Deja esta ventana abierta; Ctrl-C lo detiene.
  copied: Tu copia es {path}.
  enough: "Hay losetas suficientes: {players} jugadores necesitan {needed}, y la caja tiene {have}."
  too-few: "Faltan losetas: {players} jugadores necesitan {needed}, y la caja tiene {have}. Añade más o completa la caja con un mazo incluido."
  nothing-changed: Ninguna loseta ni ningún tema ha cambiado desde la última impresión.
  estimate:
    one: Aproximadamente {minutes} min, en 1 ronda (según {games} partidas de bots).
    other: Unos {minutes} minutos, en {count} rondas (según {games} partidas de bots).
  very-long: Con estas reglas una partida dura horas, o no termina nunca.
  untried: aún sin jugar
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
    settings: Nombre y reglas
    play: Jugar
    print: Imprimir
    done: Listo
    photos: Fotos
    words: Palabras
    themes: Temas
    cards-language: El idioma de las tarjetas. Elige otro para traducirlas.
    more:
      one: y 1 más
      other: y {count} más
    drop: Suelta aquí tus fotos
    add-photos: Añadir fotos
    choose-photos: Elegir fotos
    choose-folder: Elegir una carpeta
    or-drop: También puedes arrastrar fotos, o una carpeta entera, a esta página. Se copian junto al mazo y no salen de esta computadora.
    adding: Añadiendo {done} de {count}…
    no-photo: "«{name}» no es una foto, y no se añade."
    too-large: Pesa más de {most} MB.
    own-photo: Usar una foto mía
    choose-picture: Elige un dibujo para esta loseta.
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
      deck: En el orden del mazo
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
    paste:
      add: Añadir
      file: Desde una hoja de cálculo o un archivo de texto
      tiles:
        title: Añadir palabras
        how: Escribe o pega palabras, una por línea. Cada una será una loseta, y le buscaremos un dibujo.
        example: "pulpo\nviolín\ncalcetines"
      themes:
        title: Añadir temas
        how: Escribe o pega temas, uno por línea. Un buen tema permite discutir sobre dos losetas cualesquiera.
        example: "¿Qué enterraría un pirata?\nLo peor que puedes encontrar en tu maleta"
      language: El idioma de la lista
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
        one: Escribe el nombre de la última loseta. Haz clic en una foto para encuadrarla.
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
      earlier-copy: "Parece que ya hiciste una copia. Para seguir con ella, escribe en la terminal: berlin-kit edit \"{path}\""
    about:
      name: Nombre del mazo
      author: Autoría
      language: Idioma en que está escrito
    rules:
      title: Reglas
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
    printing:
      make: Crear el PDF
      changed:
        one: Solo la tarjeta que cambió
        other: Solo las {count} tarjetas que cambiaron
      working: Creando el PDF. Tarda unos segundos…
      ready: El PDF está en tus descargas.
      pages: Estas páginas se imprimen desde el navegador, con Ctrl+P.
      players: Jugadores por mesa
      paper: Papel
      letter: Carta
      backs: Reverso de las tarjetas
      backs-none: En blanco
      backs-duplex: Impresión a doble cara
      backs-fold: Para doblar y pegar
      topUp: Completar lo que falte con
      nothing: Ningún otro mazo
      none: Ninguno
      sets: Copias, una por mesa
      second: Segundo idioma
      lowInk: Ahorrar tinta
      forSchool: Quitar lo no apto para la escuela
      more: Más opciones
      parts: Qué imprimir
      part-tiles: Losetas
      part-themes: Temas
      part-board: Tablero
      part-stones: Piedras
      part-score-pad: Hoja de puntos
      part-rules: Reglas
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
      changed-more: Solo lo que cambió
      themeWidth: Ancho de una tarjeta de tema, en mm
      themeHeight: Alto de una tarjeta de tema, en mm
      outdated: Este archivo tiene las opciones de antes de tu último cambio.
      language: Idioma
    playing:
      phones: Con teléfonos
      phones-help: Esta computadora es la pantalla, y cada jugador ve su mano en su teléfono. Cualquier dispositivo de tu red puede entrar en la mesa con el código, pero no en el editor.
      here: Solo en esta computadora
      here-help: Prueba tu mazo contra bots.
      back: Volver a la mesa abierta
      back-help: Si abres otra mesa, esa se cierra. Su partida queda guardada.
      open: Abrir la mesa
    cards-in: Tarjetas en
    page-in: Esta página en
    bring-back: Recuperar
  language-taken: Estas palabras parecen estar en {language}, así que ese es ahora el idioma del mazo. Puedes cambiarlo en «Nombre y reglas».
  untranslated:
    one: A 1 tarjeta le falta una traducción.
    other: A {count} tarjetas les falta una traducción.
  many-themes: "El árbitro saca los temas por su cuenta: para ahorrar papel, quítalos en «Más opciones»."

tag:
  adult: no para niños
  animals: animales
  crime: crimen
  culture: cultura
  everyday: vida diaria
  family: familia
  fantasy: fantasía
  food: comida
  gender: sobre género
  habits: costumbres
  history: historia
  home: casa
  housing: vivienda
  jobs: oficios
  life: vida
  locals: gente de aquí
  love: amor
  magic: magia
  money: dinero
  nature: naturaleza
  news: noticias
  nightlife: vida nocturna
  officialdom: burocracia
  people: personas
  places: lugares
  play: juegos
  school: escuela
  sights: monumentos
  silly: tonterías
  things: cosas
  transport: transporte
  vehicles: vehículos
  work: trabajo

truth:
  is-true: sí
  is-false: "no"

formula-errors: "#N/D, #¿NOMBRE?, #NOMBRE?, #¡REF!, #¡VALOR!, #VALOR!, #¡DIV/0!, #¡CALC!, #¡NUM!"

stand-ins: test, prueba, tema, nuevo tema

months: enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre
weekdays: lunes, martes, miércoles, jueves, viernes, sábado, domingo
tag-words:
  adult: adulto, adultos, adulta, adultas, para adultos, mayores de edad
  gender: género
start: "berlin-kit crea, imprime y dirige Conexión Berlin, un juego de faroles para fiestas.\n\nPara hacer un mazo en tu navegador, empieza aquí:\n  berlin-kit edit\n\nPara jugar ya, con teléfonos o contra bots:\n  berlin-kit play --browser --lan\n\nPara ver todos los comandos:\n  berlin-kit --help"
