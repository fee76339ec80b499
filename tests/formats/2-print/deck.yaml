name: Pets
language: en
tiles:
  - {label: {en: Cat, es: Gato}, emoji: cat}
  - {label: {en: Dog, es: Perro}, emoji: dog}
  - {label: {en: Owl, es: Búho}, emoji: owl}
themes:
  - text: {en: "What is softer?", es: "¿Qué es más suave?"}
