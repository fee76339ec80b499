# The deck in the manual's picture of a finished box. Its texts and its drawing are model-written.
name: Harbour Nights
description: For the crew, who never could keep a secret.
author: The Millers
version: "1.0"
look:
  colour: "#12486b"
  emblem: anchor
  cover: harbour.svg
tiles:
  - {label: Octopus, emoji: 🐙}
  - {label: Sailing boat, emoji: ⛵}
  - {label: Crab, emoji: 🦀}
  - {label: Compass, emoji: 🧭}
  - {label: Whale, emoji: 🐳}
  - {label: Parrot, emoji: 🦜}
themes:
  - What would you take to a desert island?
