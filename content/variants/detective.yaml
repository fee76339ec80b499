# Guessing pays.
format: 1
name: {es: Detective, en: Detective, de: Detektiv}
description:
  es: Descubrir a los demás vale tanto como subir.
  en: Finding the others out pays as well as climbing.
  de: Wer andere durchschaut, punktet so gut wie beim Klettern.
rules:
  target_score: 30
  guess_reward: 3
