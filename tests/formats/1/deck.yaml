format: 1
name: {es: Muestra, en: Sample}
description: Every key of format 1.
author: berlin-kit
license: MIT
version: 1.10
language: es
tiles:
  - {label: Lápiz labial, emoji: 💄}
  - {id: car, label: {es: Auto, en: Car}, emoji: coche, tags: [viajes]}
  - {image: punto.svg, fit: contain}
themes:
  - ¿Qué flota?
  - {id: odd, text: Lo más raro, tags: fiesta}
