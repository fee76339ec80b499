# What every part of the product says.
# Leave {names in braces} as they are. Where a text has `one` and `other`, the fact {count} chooses.
# A `problem` says what is wrong and then the cure; a `hint` takes the place of the usual cure.
decimal-mark: "."
quoted: '"{text}"'
did-you-mean: Did you mean {words}?
slot-group: "{tiles} ({slot})"
list:
  and: "{first} and {last}"
  or: "{first} or {last}"
  then: "and then:"
  and-other: "{first} and {last}"
  and-other-before: "(?!)"
  or-other: "{first} or {last}"
  or-other-before: "(?!)"
count:
  tiles: {one: 1 tile, other: "{count} tiles"}
  themes: {one: 1 theme, other: "{count} themes"}
  errors: {one: 1 error, other: "{count} errors"}
  warnings: {one: 1 warning, other: "{count} warnings"}

problem:
  system-refused:
    message: "The system refused something: {reason}"
    hint: Check the disk, and the names of your files and folders.
  internal:
    message: "berlin-kit has a fault: {reason}"
    hint: Please report it, with the output of the same command run with BERLIN_KIT_DEBUG=1 set.
  port-in-use:
    message: Port {port} is in use, perhaps by another preview.
    hint-cli: Leave out --port to get a free one, or stop the program that has it.
  port-refused:
    message: "Port {port} cannot be used: {reason}."
    hint-cli: Leave out --port to get a free one, or choose one above 1023.
  printing-stopped:
    message: Printing stopped before the file was made.
    hint: Try again, or run berlin-kit print with the same options to see why.
  game-gone:
    message: That game is over, or is no longer there.
    hint: Start a new one.

note:
  classic-tiles: These decks have no tiles, so classic supplies them.
  classic-themes: These decks have no themes, so classic supplies those of its own that are not tagged "adult".
  set-aside: berlin-kit did not write {path}, or it has been changed since. It is kept as {kept}.
  option-twice: "{option} is given more than once, and only the last counts."
  tags-of-tiles: '{place}: these tags go to the tiles, beside which they stand. For the themes, put a column of tags after theirs.'
  tags-of-themes: '{place}: these tags go to the themes, beside which they stand. For the tiles, put a column of tags after theirs.'

progress:
  checking: Checking pictures
  pictures: Preparing pictures
  pages: Drawing sheets
  games: Playing games
  cards: Drawing cards
  saved-games: Reading saved games

done:
  flip-long: long edge
  flip-short: short edge
  take-out-all-tiles: Take all the tiles of the last print out of the box.
  take-out-all-themes: Take all the themes of the last print out of the box.
  take-out-tiles:
    one: 'Take this tile out of the box: {names}'
    other: 'Take these {count} tiles out of the box: {names}'
  take-out-themes:
    one: 'Take this theme out of the box: {names}'
    other: 'Take these {count} themes out of the box: {names}'

setting:
  paper: Paper
  tile-size: Tile size
  theme-size: Theme card size
  bleed: Bleed
  back-offset: Offset of the backs
  backs: Backs
  flip: Turning edge
  only: Parts
  merge: One file
  changed: Only what has changed
  html: Pages for a browser
  dpi: Resolution
  bots: Bot
  games: Number of games
  jobs: Number of processes
  comparison-seconds: Seconds for a comparison
  round-seconds: Seconds for a round
  sets: Sets
  public-url: the public address

language:
  es: Spanish
  en: English
  de: German
  fr: French, français
  it: Italian, italiano
  pt: Portuguese, português
  nl: Dutch, Nederlands
  ca: Catalan, català
  eu: Basque, euskara
  gl: Galician, galego
  pl: Polish, polski
  cs: Czech, čeština
  hu: Hungarian, magyar
  ro: Romanian, română
  sv: Swedish, svenska
  da: Danish, dansk
  no: Norwegian, norsk
  fi: Finnish, suomi
  tr: Turkish, Türkçe
  el: Greek, ελληνικά
  ru: Russian, русский
  uk: Ukrainian, українська
  ar: Arabic, العربية
  he: Hebrew, עברית
  zh: Chinese, 中文
  ja: Japanese, 日本語
  ko: Korean, 한국어
  la: Latin, latina

page:
  close: Close
  cancel: Cancel
  language: Language
  needs-script: This page needs JavaScript.
  credit: "Built-in pictures: OpenMoji (openmoji.org), CC BY-SA 4.0."
  too-old: This browser is too old for this page. Update it, or use another device. The page needs iOS or Safari 15.4, Chrome or Edge 108, or Firefox 121.
  playing:
    title: Play
    loading: Reading the deck…
    opening: Setting the table…
    no-answer: berlin-kit does not answer. Start it again.
    continue: Continue
    unfinished-table: "With the printed box: {names}, in round {round} ({when})"
    unfinished-play: "On phones: {names}, in round {round} ({when})"
    unfinished-class: A class at {count} tables ({when})
    is-open: A table is open.
    back: Back to it
    new: New game
    both-kept: The unfinished one stays saved.
    box: With the printed box
    box-help: This screen shows the themes and keeps the score, by the rules that you printed last.
    box-unprinted: This screen shows the themes and keeps the score. Print the box first, if you have none.
    box-field: Who plays, in seat order
    names-example: Ana, Ben, Cleo
    phones: On phones
    phones-help: Each phone on this Wi-Fi shows a hand. If a firewall asks, allow it, on public networks too.
    phones-field: Tables
    tables:
      one: One table
      other: "{count} tables, for a class"
    here: Against bots
    here-help: Try the deck by yourself, on this screen.
    here-field: Your name
    enough-for: The deck has enough tiles for {count} players at a table.
    too-few: The deck has too few tiles to play. Open it to add some, or to deal smaller hands.
    cards: The cards’ language on screens
    any-language: Each player chooses
    second: A second language beneath
    no-second: None
    pause: Time for stones
    seconds: "{count} seconds"
    unfinished-bots: Against bots, in round {round} ({when})
start: "berlin-kit makes, prints and runs Conexión Berlin, a bluffing party game.\n\nTo make, print and play decks in your browser, start here:\n  berlin-kit home\n\nFor an icon on your desktop that does the same:\n  berlin-kit home --shortcut\n\nTo play at once, with phones or against bots:\n  berlin-kit play --browser --lan\n\nFor all the commands:\n  berlin-kit --help"
