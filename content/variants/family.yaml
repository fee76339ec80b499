# Gentle guessing: being found out costs nothing.
# With a reward of 1 nobody bothers to hide, and the seats decide the game.
format: 1
name: {es: Familiar, en: Family, de: Familie}
description:
  es: Acertar suma dos puntos y nadie pierde ninguno.
  en: A right guess earns two points, and nobody loses any.
  de: Ein richtiger Tipp bringt zwei Punkte, und niemand verliert welche.
rules:
  target_score: 30
  hand_size: 4
  guess_penalty: 0
  guess_reward: 2
  allow_negative: false
