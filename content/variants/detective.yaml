# Guessing pays.
format: 1
name: {es: Detective, en: Detective, de: Detektiv}
description:
  es: Descubrir a los demás vale tanto como subir.
  en: Finding the others out pays as well as climbing.
  de: Andere zu durchschauen lohnt sich so sehr wie der Aufstieg.
rules:
  target_score: 30
  guess_reward: 3
