# A shorter tower and a lower target: about half the time of the standard game.
format: 1
name: {es: Rápida, en: Quick, de: Schnell}
description:
  es: Una torre baja y una partida corta.
  en: A low tower and a short game.
  de: Ein niedriger Turm und eine kurze Partie.
rules:
  target_score: 8
  slots: 5
