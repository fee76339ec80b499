# Every option at its default.
format: 1
name: {es: Clásica, en: Classic, de: Klassisch}
description:
  es: Las reglas de siempre.
  en: The standard rules.
  de: Die Grundregeln.
rules: {}
