# Gentle guessing: being found out costs nothing.
format: 1
name: {es: Familiar, en: Family, de: Familie}
description:
  es: Acertar suma un punto y nadie pierde ninguno.
  en: A right guess earns a point, and nobody loses any.
  de: Ein richtiger Tipp bringt einen Punkt, und niemand verliert welche.
rules:
  target_score: 20
  hand_size: 4
  guess_penalty: 0
  guess_reward: 1
  allow_negative: false
