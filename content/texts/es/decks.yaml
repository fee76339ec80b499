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
  credit: crédito, créditos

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

problem:
  not-found:
    message: No hay ningún archivo que se llame «{name}», ni viene nada incluido con ese nombre.
    hint: "Revisa el nombre y la carpeta. Vienen incluidos: {known}."
  empty-folder:
    message: En esta carpeta no hay mazos ni variantes.
    hint-cli: "Un mazo es un archivo .yaml, .csv, .tsv, .xlsx u .ods. Para crear uno con fotos: berlin-kit new DESTINO --from CARPETA"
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
    message: En una hoja de cálculo no caben el nombre, el autor, la licencia, las reglas, el aspecto ni la base del mazo, así que quedan fuera.
    hint: 'Si compartes el mazo, indica esos datos aparte.'
  duplicate-key:
    message: "«{key}» aparece dos veces: ya está en la línea {first}."
    hint: Deja una sola de las dos claves y junta en ella el contenido de ambas.
  sheet-no-header:
    message: Ninguna fila da nombre a las columnas.
    hint: "Pon una fila de encabezados encima de las entradas: nombre, emoji, imagen o tema."
  sheet-open-quote:
    message: En esta celda se abren comillas que nunca se cierran, así que las filas siguientes se leen como parte de ella.
    hint: Cierra las comillas o quítalas.
  two-header-rows:
    message: Esto parece una segunda fila de encabezados, y solo se lee una.
    hint: Pon los encabezados en una sola fila, como nombre_es, nombre_en, emoji y tema_es.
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
  two-pictures:
    message: Esta loseta tiene un emoji y también una imagen.
    hint: Quita uno de los dos.
  picture-twice:
    message: La loseta de la línea {first} tiene esta misma imagen.
    hint: Dale a cada loseta la suya, para que no se confundan al jugar.
  unknown-emoji:
    message: No hay ninguna imagen incluida que se llame «{name}».
    hint: "Escribe un solo emoji o su nombre. Para buscar: berlin-kit list pictures PALABRA"
  picture-case:
    message: La imagen «{name}» en realidad se llama «{actual}». Se usa ese archivo.
    hint: Escribe las mayúsculas y minúsculas igual que en el archivo.
  picture-outside:
    message: «{name}» está fuera de las carpetas que se permite leer.
    hint-cli: 'Copia la imagen a la carpeta del mazo o, si confías en este archivo, añade: --allow-path "{folder}"'
    hint: Cópiala a la carpeta del mazo.
  low-resolution:
    message: La imagen «{name}» queda a {dpi} ppp en una loseta de {size} mm, y se verá borrosa.
    hint: Para llegar a {fewest} ppp, usa una copia de al menos {needed} píxeles de ancho.
  already-exists:
    message: Esto ya existe, y nunca se sobrescribe.
    hint: Indica otra carpeta, o mueve antes a otro lugar lo que ya existe.
  no-photos:
    message: En esta carpeta no hay ninguna imagen que se pueda usar.
    hint: Pon en ella archivos JPEG, PNG, HEIC o SVG.
  photo-left-out:
    message: "{reason} Queda fuera del mazo."
  bad-setting:
    message: «{setting}» no dice qué valor darle a la opción.
    hint-cli: Escribe nombre=valor, como en --set hand_size=4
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
  zip-damaged:
    message: "Este zip no se puede abrir: está dañado o incompleto."
    hint: Descárgalo otra vez, o pide que te lo vuelvan a enviar.
  zip-locked:
    message: Este zip tiene contraseña, o está comprimido de una forma que berlin-kit no sabe leer.
    hint: Descomprímelo tú y usa la carpeta.
  zip-too-large:
    message: Este zip ocuparía más de {most} MB al descomprimirlo.
    hint: Si te fías de él, descomprímelo tú y usa la carpeta.
  zip-too-many-files:
    message: Este zip contiene más de {most} archivos.
    hint: Descomprímelo tú y usa solo la carpeta que necesites.
  zip-leads-outside:
    message: El nombre «{name}» de este zip lleva fuera de su carpeta, o demasiado adentro, así que no se descomprime nada.
    hint: Pide un zip nuevo, solo con la carpeta del mazo.
  base-outside-zip:
    message: Esta base no viene en el zip.
    hint: "Pide una copia que berlin-kit haya guardado para enviar: esa incluye las bases."
  anki-package:
    message: Esto es un paquete de Anki, y solo Anki puede abrirlo.
    hint: En Anki, elige Archivo, Exportar y «Notas en texto plano (.txt)». Después usa ese archivo.
  unreadable-list:
    message: No se puede leer un archivo {ending}.
    hint: Guarda una lista como texto sin formato (.txt) y una tabla como .xlsx, o cópiala y pégala en el editor.
  empty-list:
    message: Esta lista no tiene ninguna palabra.
    hint: Escribe una entrada en cada línea.
  first-language-unknown:
    message: Las traducciones están en {language}, pero no está claro en qué otro idioma están las palabras que las preceden.
    hint: Elige dos idiomas distintos.
    hint-cli: Indícalo también, por ejemplo con --card-lang fr
  column-language:
    message: La columna «{name}» no indica ningún idioma, y ya hay otra columna en «{language}».
    hint: Añade su idioma al encabezado, por ejemplo {name}_fr.
    hint-cli: Añade su idioma al encabezado, por ejemplo {name}_fr. O indícalo con --lang y, al añadir a un mazo, con --card-lang.
  picture-moved:
    message: «{name}» no está en este equipo, así que se usa el archivo «{actual}» que viene con el mazo.
    hint: Escribe aquí «{actual}». Así funciona en cualquier equipo.
  folder-left-out:
    message: "Esta carpeta no se puede abrir, así que sus fotos quedan fuera: {reason}."
    hint: Si las quieres, cópialas a una carpeta que puedas abrir y añádela.
  lender-too-small:
    message: "«{name}» no tiene más que prestar. Para {players} jugadores, lo que aún le falta al mazo es: {cards}."
    hint: Complétalo también con otro mazo.
  nothing-to-swap:
    message: Ese mazo no tiene otra tarjeta que prestar.
  copy-not-kept:
    message: No se puede escribir en la carpeta del mazo, así que no se guarda allí la copia que envías.
    hint: Conserva el zip si más adelante quieres incorporar cambios.
    hint-cli: Conserva el zip. Para incorporar cambios más adelante, indícalo con --base.
  same-label:
    message: Dos losetas se llaman «{text}», y solo se distinguen por su traducción.
    hint: Cambia una, salvo que la palabra tenga dos significados.

hint:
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
  choose: Elige {names}.
  now-lay: Ahora escribe «poner» y las losetas de la mesa. «ayuda» muestra qué puedes escribir.
  now-compare: "Ahora escribe una comparación, así: mejor > peor. «ayuda» muestra qué puedes escribir."
  now-reveal: Ahora escribe «revelar» e indica de quién es cada loseta. «ayuda» muestra qué puedes escribir.
  now-over: La partida terminó. «deshacer» la reabre y «salir» cierra el programa.
  more-tiles-cli: Añade más mazos, excluye menos losetas o reparte manos más pequeñas con --set hand_size=3
  more-tiles: Añade más losetas, excluye menos o reparte manos más pequeñas.
  bare-list: Si son temas, pon encima la línea «themes:». Si son losetas, pon «tiles:».
  name-a-source-cli: Indica algo que añadir, o un mazo del que tomar prestado con --top-up.
  players-need-top-up-cli: --players solo cuenta junto con --top-up.
  own-deck-first-cli: 'Tu propio mazo va primero: berlin-kit merge "{deck}" "{other}"'
  theirs-or-ours-cli: Indica --theirs o --ours, pero no los dos.
kind: {array: una lista, object: claves con sus valores, string: un texto, entry: un texto o claves con sus valores}
owner:
  file: un mazo o una variante
  tiles: una loseta
  themes: un tema
  rules: un conjunto de reglas
among: {deck: entre las losetas, board: en el tablero, players: en la mesa, hand: en tu mano}

note:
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
    one: "{file}: se ignora la hoja {names}, que no tiene una lista de losetas o temas con nuestros encabezados."
    other: "{file}: se ignoran las hojas {names}, que no tienen una lista de losetas o temas con nuestros encabezados."
  own-key: "{place}: «{key}» tiene un ancla y valores propios, así que no se lee como la clave {key} del mazo."
  own-column: "{place}: «{value}» no es un valor válido de {key}, así que toda la columna se trata como notas tuyas."
  crop-unused: "{place}: {key} no hace nada aquí, porque esta imagen se muestra entera. «fit: cover» la recorta."
  unknown-language: "{place}: «{language}» no es el código de ningún idioma. Usa un código como «es», «en» o «de»."
  foreign-emoji: "{place}: «{name}» se lee como el nombre de «{taken}» en otro idioma. ¿Quisiste decir «{meant}»?"
  variant-unused: "{file} es una variante, no un mazo, así que sus reglas no se usan."
  variant-unused-cli: "{file} es una variante, no un mazo, así que sus reglas no se usan. Para usarlas, indícala con --variant."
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
  further-list: '{place}: «{text}» se lee como el encabezado de otra lista. Si es una tarjeta, borra la fila vacía de encima.'
  same-tag: La categoría «{tag}» vale también para {others}.
  newer-than-copy: 'No se lee {file}, porque {copy} es su copia editada. Pero se guardó después que esa copia, así que haz tus últimos cambios también en {copy}, o borra la copia.'
  copy-not-read: '{file} tiene una copia editada, {copy}, que no se lee. Para lo que cambiaste en el editor, indica la copia.'
  has-copy: No se lee {file}, porque {copy} es su copia editada.
  not-decks:
    one: '{files} no parece un mazo ni una variante, y no se lee. Si lo es, indica el archivo mismo.'
    other: '{count} archivos no parecen mazos ni variantes, y no se leen: {files}. Si alguno lo es, indica el archivo mismo.'
  no-deck-here: En esta carpeta no hay mazos ni variantes, así que se revisan los incluidos.
  home-not-checked: Esta es tu carpeta personal y no se busca en ella, así que se revisan los mazos incluidos. Para revisar el tuyo, indícalo.
  rules-differ: '{first} pone {option} en {kept}, y {file} en {value}. Vale el primero.'
  changed-since: «{text}» se ha cambiado después en otro sitio, y se queda como está allí.
  gone-since: «{text}» ya no está en el mazo, así que no se puede cambiar.
  after-tabs: "Lo que sigue a un tabulador queda fuera: {texts}"
  second-left-out: Una parte de cada línea ({texts}) queda fuera. Para conservarla como traducción, elige su idioma.
  second-left-out-cli: Una parte de cada línea ({texts}) queda fuera. Para conservarla como traducción, vuelve a añadir la lista con --second-lang {language}
  language-taken: Estas palabras parecen estar en {language}, así que ese es ahora el idioma del mazo.
  column-language: "{place}: a juzgar por sus palabras, la columna «{name}» está en {language}."
  total-row: "{place}: esta fila es el total de la lista, y no una tarjeta."
  listed-twice: «{text}» aparece dos veces, y cuenta una sola.
  more-skipped:
    one: Se omite 1 más, porque el mazo ya lo tiene.
    other: Se omiten {count} más, porque el mazo ya los tiene.
  completed:
    one: El mazo ya tiene {names}. Recibe la imagen o la traducción que le faltaba.
    other: "{count} tarjetas que el mazo ya tiene reciben la imagen o la traducción que les faltaba: {names}"
  edited-instead:
    one: "{names} tiene una copia editada, que se usa en su lugar."
    other: "{count} fotos tienen una copia editada, que se usa en su lugar: {names}"
  photos-twice:
    one: "{names} está dos veces, y da una sola loseta."
    other: "{count} fotos están dos veces, y cada una da una sola loseta: {names}"
  photos-unused:
    one: El mazo de la carpeta no usa {names}, así que queda fuera.
    other: "El mazo de la carpeta no usa {count} de sus fotos, así que quedan fuera: {names}"
  nothing-lacking: El mazo tiene losetas y temas suficientes para {players} jugadores, así que no se toma nada prestado.
  smaller-hand: Con manos de {size} losetas, no haría falta tomar prestada ninguna.
  no-common-copy: No se conoce ninguna copia de la que partan los dos mazos. Por eso se añaden las tarjetas nuevas, cada diferencia es un conflicto y no se borra nada.
  no-common-copy-cli: No se conoce ninguna copia de la que partan los dos mazos. Por eso se añaden las tarjetas nuevas, cada diferencia es un conflicto y no se borra nada. Si tienes esa copia, indícala con --base.
  bases-differ: Su mazo amplía otras tarjetas que el tuyo. Las bases no se fusionan, así que las tuyas quedan como están.
  comments-left: "Estos comentarios suyos no pertenecen a ninguna tarjeta, y no se incorporan: {comments}"
  title-left-out: "Esto parece el título de la lista, y queda fuera: {texts}"
  no-second-parts: La lista no tiene traducciones. Pon un tabulador entre cada texto y su traducción.
  overruled: "Vieron tu cambio ({item}) y conservaron su versión en lugar de la tuya. La tuya: {ours}. La suya: {theirs}."
  second-unknown: Una parte de cada línea ({texts}) queda fuera. Para conservarla como traducción, elige los idiomas de las dos partes.
  second-unknown-cli: Una parte de cada línea ({texts}) queda fuera. Para conservarla como traducción, indica su idioma con --second-lang y el de la otra parte con --card-lang.
  no-front: "Lo que tiene reverso pero ningún texto en el anverso queda fuera: {texts}"
  headings-are-tags: "Cada encabezado pasa a ser una categoría de las tarjetas que le siguen: {texts}"
  another-photo: El mazo ya tiene «{text}» con otra imagen, así que esta se añade como «{label}».
  others-not-sent:
    one: '{files} es otro mazo, y no va en este archivo. Para enviarlo, indícalo. Una expansión lleva su base consigo.'
    other: '{files} son otros mazos, y no van en este archivo. Para enviar uno, indícalo. Una expansión lleva su base consigo.'
  order-differs: Sus tarjetas están en otro orden. Se conserva el tuyo.

done:
  new-deck: "Se creó {path}. Para seguir en el navegador: berlin-kit edit {path}"
  new-templates: "Se copiaron las plantillas. Conserva las que cambies e imprime con: --templates {path}"
  added: "Añadido a {path}: {cards}."
  completed: Se ha guardado {path}.
  unchanged: No había nada que añadir, así que {path} sigue igual.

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
  delicate: delicado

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

totals: total, totales, total general, suma, suma total, recuento

language-name:
  en: inglés
  es: español
  de: alemán

photo-names:
  kinds: imagen, foto, captura, escaneo, escaneado, digitalizar, descarga, titulo, copia
  joining: de, pantalla, a, la, las, s, sin, documento, nueva, archivo
  edited: editado, editada, ha editado
  copy: copia
  copy-of: copia de
  folders: Google Fotos, Fotos de, Fotos del, Fotos de iCloud, Álbum de cámara

change:
  tiles: loseta «{text}»
  themes: tema «{text}»
  key: "{key} del mazo"
  added: "Alta: {item}"
  changed: "Cambio: {item}"
  removed: "Baja: {item}"
  moved: "Cambio de lugar: {item}"
  from-to: "{old}  ->  {new}"
  comment: con el comentario {text}
  deleted: se ha borrado
  nothing: (nada)
  tag: categoría «{tag}»
  no-tag: sin la categoría «{tag}»
  picture: imagen {value}
  named: "{name}: {value}"
  same-id: con el id «{id}» que tiene en su mazo, para que las partidas de prueba cuenten en los dos
  no-comment: sin el comentario {text}
  new-picture: una imagen nueva, {value}

merge:
  added:
    one: 1 alta
    other: "{count} altas"
  changed:
    one: 1 cambio
    other: "{count} cambios"
  removed:
    one: 1 baja
    other: "{count} bajas"
  done: "Incorporado a {path}: {changes}."
  would-do: "No se ha escrito nada. Se incorporaría a {path}: {changes}."
  nothing-new: Esa copia no trae nada nuevo, así que {path} sigue igual.
  merged-before: "{path} ya incluye todo lo de esa copia: se envió desde aquí, o ya se fusionó antes."
  conflict: "Conflicto: {item}"
  yours: "tu versión: {values}"
  theirs: "su versión: {values}"
  kept-ours:
    one: 1 conflicto se resuelve con tu versión.
    other: "{count} conflictos se resuelven con tu versión."
  still-open:
    one: Queda 1 conflicto abierto. Hasta que se resuelva, se mantiene tu versión.
    other: Quedan {count} conflictos abiertos. Hasta que se resuelvan, se mantiene tu versión.
  how-to-settle-cli: Repite la orden con --theirs para tomar su versión, o con --ours para conservar lo que diga entonces tu mazo.
  settled-ours: "Conflicto, resuelto con tu versión: {item}"
  settled-theirs: "Conflicto, resuelto con su versión: {item}"
  nothing-written: No se ha escrito nada.

send:
  written: Se ha escrito {path} ({size}), con {cards}.
  megabytes: "{size} MB"
  kilobytes: "{size} kB"
  pictures:
    one: Contiene 1 imagen tuya, sin el lugar ni la hora en que se tomó.
    other: Contiene {count} imágenes tuyas, sin el lugar ni la hora en que se tomaron.
  bases: "También contiene lo que el mazo amplía: {names}."
  too-large: Puede que sea demasiado grande para un correo. Si no basta con --smaller-photos, envíalo por una carpeta compartida.

supplies:
  tiles-enough: "El mazo tiene losetas suficientes: estas partidas necesitan {needed}, y tiene {have}."
  tiles-lacking: "El mazo tiene pocas losetas: estas partidas necesitan {needed}, y tiene {have}. Añade {lacking}, o reparte manos más pequeñas."
  themes-enough: "El mazo tiene temas suficientes: una partida larga necesita {needed}, y tiene {have}."
  themes-lacking: "El mazo tiene pocos temas: una partida larga necesita {needed}, y tiene {have}. Añade {lacking}, o alguno se repetirá."

pair-headers: término/definición, anverso/reverso, palabra/traducción, palabra/significado, palabra/definición
