# A taller tower and a higher target.
format: 1
name: {es: Maratón, en: Marathon, de: Marathon}
description:
  es: Una torre alta y toda la noche por delante.
  en: A tall tower and the whole evening ahead.
  de: Ein hoher Turm für einen ganzen Abend.
rules:
  target_score: 50
  slots: 9
  ties: play_on
