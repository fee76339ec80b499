problem:
  dpi-out-of-range:
    message: --dpi no puede ser {value}.
    hint: Usa un valor de {low} a {high}. Casi todas las imprentas piden 300.
  too-many-pixels:
    message: Con estos valores de {option} y --dpi, una carta mide {side} píxeles de largo, y el máximo es {most}.
    hint: Reduce uno de los dos. Las medidas van en milímetros.
  bad-base-url:
    message: «{value}» no es la dirección web de una carpeta.
    hint: 'Escríbela como --base-url https://example.org/fiesta/ sin «?» ni «#». Para usar archivos locales, omite la opción.'
  not-our-file:
    message:
      one: "La exportación sobrescribiría un archivo que no creó o que se modificó después: {names}."
      other: "La exportación sobrescribiría {count} archivos que no creó o que se modificaron después: {names}."
    hint: No se cambió nada. Mueve lo que estorba o elige otra carpeta con --out.
  card-overflows:
    message: Una carta no ocupa exactamente una página.
    hint: Busca en tus plantillas (--templates) un salto de página, un tamaño de página o algo que se salga de la carta.

progress:
  cards: Dibujando las cartas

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
    Las imágenes se leen de {folder}, en este equipo, así que los demás jugadores no las verán.
    Para jugar en línea, vuelve a exportar con --base-url y sube esa carpeta.
  stone: Piedra del color de {name}
  held-by: La tiene {name}
  credits: Conexión Berlin. Si compartes el juego, incluye estos créditos.
  credit: "{part}: {credit}"
