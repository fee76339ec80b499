# A deck's page.
problem:
  cannot-read:
    message: "This file cannot be read: {reason}."
    hint: Check that it is there, and that you may open it.
  no-picture:
    message: The tile "{label}" has no picture, so its label is printed large.
    hint: Give it a picture.
    hint-cli: "Give it an emoji or an image. To find one: berlin-kit list pictures WORD"
  picture-missing:
    message: There is no picture "{name}".
    hint: It was looked for in "{folder}". Check its name and its ending.
  changed-in-preview:
    message: The preview keeps no record of what was printed, so it cannot use {option}.
    hint-cli: "Leave it out here. To print what has changed: berlin-kit print --changed"

done:
  sheets: {one: 1 sheet, other: "{count} sheets"}

preview:
  running: The page at this address updates each time you save. Ctrl-C stops it.
  line: line {line}
  untranslated: No text in "{language}".
  more-problems: And {count} more. berlin-kit validate lists them all.
  whole-kit: Whole box
  finder:
    ask: Type a word in English, Spanish or German.
    choose: Choose a picture to copy its line.
    many: These are the first {shown} of {count}. Type more of the word.
    nothing: There is no picture for "{word}".
  # The page's own script shows these as they are, so they take no facts.
  page:
    title: Preview
    live: Updates on each save
    stopped: The preview has stopped. Start it again in the terminal.
    search: Search by label or tag
    no-match: No tile or theme matches this search.
    low-ink: Low ink
    backs: Backs
    backs-not-printed: Backs are printed only with --backs duplex or --backs fold.
    cut-line: The dashed line is the cut. What lies outside it is bleed.
    last-good: Below is the last good version.
    nothing-yet: The tiles appear here once the file is mended and saved.
    download: Download
    not-made: The file could not be made.
    deal: Deal a round
    deal-again: Deal again
    other-tiles: Same theme, other tiles
    find: Find a picture
    word: cat, pizza, rocket…
    copied: "Copied:"
    copy-by-hand: "Copy this line:"
    keys: "Keys: / search · D deal · F find a picture · L language · I low ink · B backs · Esc close"
    short-round: A round has {needed} tiles, and this deck has only {have}.

search:
  articles: the, a, an, some
  plurals: ies, es, s, e, y
  compounds: "no"
  head: last
  small-words: a an the is are was be of to in on at for with and or your you my what which who whats would could will do does it that this most more best better s

focus:
  top: top
  bottom: bottom
  left: left
  right: right
  centre: centre, center

editor:
  running: The editor is at this address. Each change is saved at once. Leave this window open; Ctrl-C stops it.
  copied: Your copy is {path}.
  enough: "There are enough tiles: {players} players need {needed}, and the box has {have}."
  too-few: "{players} players need {needed} tiles, and the deck has {have}."
  changes-file: "{stem}-changes.pdf"
  nothing-changed: No tile or theme has changed since the last print.
  estimate:
    one: About {minutes} min, in 1 round
    other: About {minutes} min, in {count} rounds
  very-long: With these rules a game takes hours, or never ends.
  built-in:
    classic: Classic
    berlin: Berlin
    kids: Kids
  on-card:
    picture: "{message} Choose another picture."
    unknown-emoji: "{message} Choose another picture."
    two-pictures: This tile has two pictures. Choose one.
    duplicate-label: Another tile has this label. Change one of them.
    duplicate-theme: This theme is there twice. Change or delete one.
    picture-twice: Another tile has this same picture.
    low-resolution: This will look blurred in print. Zoom out, or use a larger photo.
    label-too-long: This label will print very small. Shorten it.
    theme-too-long: This theme will print very small. Shorten it.
  page:
    title: Editor
    live: All changes are saved
    stopped: The editor has stopped. Start it again in the terminal.
    not-saved: The editor is not answering, so this is not saved.
    backs-not-printed: Backs are printed only if you choose them under Print.
    keys: "Keys: Enter next label · Ctrl+Z undo · Ctrl+Y redo · / search · D deal a round · Delete deletes the selected cards"
    search: Search
    saved-in: The deck is saved in {folder}
    will-save-in: The deck will be saved in {folder}
    undo: Undo
    redo: Redo
    done: Done
    photos: Photos
    words: Words
    themes: Themes
    cards-language: The cards’ language. Choose another to translate them.
    more:
      one: and 1 more
      other: and {count} more
    drop: Drop photos, a folder, a list or a deck here
    add-photos: Add photos
    choose-photos: Choose photos
    choose-folder: Choose a folder
    or-drop: You can also drag photos, a folder or a zip file onto this page. They are copied beside the deck, and stay on this computer.
    adding: Adding {done} of {count}…
    too-large: It is larger than {most} MB.
    own-photo: Use a photo of mine
    choose-picture: Click a picture, or type another word.
    use-picture: Use the picture “{name}”
    type-label: Type a label
    translate: Translation
    label-of: The label of {name}
    text-of: The theme {name}
    crop-of: Move, zoom or turn the photo of {name}
    picture-of: Choose a picture for {name}
    duplicate-label: Another tile has this label. Type a different one.
    duplicate-theme: The deck has this theme already.
    keep-mine: Use mine
    add-as-new: Add as a new card
    try-again: Try again
    discard: Discard mine
    not-changed: That was not changed.
    select: Select {name}
    selection: The selected cards
    selected:
      one: "{count} selected"
      other: "{count} selected"
    select-all: Select all
    select-none: Select none
    move-earlier: Move earlier
    move-later: Move later
    delete: Delete
    deleted:
      one: "1 card was deleted. Photo files are kept."
      other: "{count} cards were deleted. Photo files are kept."
    tags: Tags
    new-tag: A new tag
    order:
      title: The order of the cards
      deck: In the deck’s order
      worst: Weakest first
      best: Best first
      untried: Least played first
    crop:
      drag: Drag the photo. The bright part is what the tile shows.
      keys: The photo. The arrow keys move it.
      zoom: Zoom
      turn: Turn
      whole: Show all of it
      swap: Another picture
      credit: Credit
      credit-example: Who took it, for the cover
    paste:
      add: Add
      file: From a spreadsheet or a text file
      tiles:
        title: Add words
        how: Type or paste words, one on each line. Each becomes a tile, and we look for its picture.
        example: "octopus\nviolin\nsocks"
        add:
          one: Add 1 tile
          other: Add {count} tiles
      themes:
        title: Add themes
        how: Type or paste themes, one on each line. A good theme lets any two tiles be argued over.
        example: "What would a pirate bury?\nThe worst thing to find in your suitcase"
        add:
          one: Add 1 theme
          other: Add {count} themes
      language: The language of the list
      becomes: The cards appear here as you type, before anything is added.
      second: The second column is in
      leave-out: Leave it out
      first: The first column is in
    start:
      title: How would you like to begin your deck?
      photos: With photos
      photos-help: Each photo becomes a tile. You can also drag them onto this page.
      beside:
        one: Use the photo in this folder
        other: Use the {count} photos in this folder
      list: With a list
      list-help: Words become tiles, with pictures. Themes are the questions by which the tiles are ranked.
      built-in: With a built-in deck
      built-in-help: Take a copy of one of ours, and change whatever you like.
    step:
      built-in: This is a built-in deck. To change it, make a copy of your own.
      sheet: This file cannot be changed here. To edit its cards, make a copy.
      copy: Make a copy to edit
      mend-file: The deck’s file has a mistake that this page cannot mend. Correct the line above in a text editor.
      faulty:
        one: "1 card must be mended before you can print."
        other: "{count} cards must be mended before you can print."
      labels:
        one: One tile still needs a label. Click a photo to crop it.
        other: "Type a label under each tile, and press Enter: {count} to go. Click a photo to crop it."
      translate:
        one: "1 card is still to be translated."
        other: "Type each translation, and press Enter: {count} to go."
      pictures:
        one: "1 tile has no picture. Choose one, or print it as a word."
        other: "{count} tiles have no picture. Choose one for each, or print them as words."
      themes: Add themes of your own, or press Print to use ours.
      ready: "The deck is ready: press Print, or Play. Click a picture or a theme to change it."
      show: Show me
      unused:
        one: "1 photo beside the deck is not on any tile: {names}"
        other: "{count} photos beside the deck are not on any tile: {names}"
      add-unused: Add to the deck
      figures: "The figures under the cards are from your playtests: {scope}."
      earlier-copy: You may have made a copy already. It is {path}
      suggested: Use all the suggestions
      one-by-one: Choose one by one
      rules: Change the rules
      short:
        one: "{players} players need 1 more tile. Add it, or press Print to borrow one or use smaller hands."
        other: "{players} players need {count} more tiles. Add them, or press Print to borrow some or use smaller hands."
    about:
      name: Title
      author: Author
      language: The language it is written in
      description: Dedication or description
      version: Version
      license: Licence
      colour: Colour
      colour-number: Colour {number}
      any-colour: Another
      usual: The usual
      cover: Cover picture
      emblem: Emblem
      back: The tiles’ back
      remove: "Remove: {name}"
      templates: Templates beside the deck
      extends: The deck that it extends
      fit: How photos fill a tile
      sample-lid: The carton’s lid
      sample-back: A tile’s back
      sample-board: Board
    rules:
      players: "Players:"
      estimating: Estimating how long a game takes…
      target_score:
        name: Points to win
        help: The game ends after the round in which someone reaches this total.
      slots:
        name: Slots in the tower
        help: They are numbered from 0. More slots make longer rounds.
      start_slot:
        name: Starting slot
        help: Where the tiles are laid. It cannot be the top or the bottom.
        unset: the middle
      tiles_in_play:
        name: Tiles in a round
        help: The players’ own, and decoys for the rest.
        unset: automatic
      hand_size:
        name: Tiles in a hand
        help: How many each player has to pick from. A small deck needs small hands.
      stones:
        name: Stones for each opponent
        help: How often in a round you may guess someone’s tile. With 0, nobody guesses.
      guess_penalty:
        name: Cost of being found
        help: The points that each right stone takes from the tile’s owner.
      guess_reward:
        name: Reward for a right guess
        help: The points that each right stone earns whoever placed it.
      allow_negative:
        name: Negative points
        help: Whether being found can cost more than your slot earns.
        is-true: Possible
        is-false: Never below 0
      round_end:
        name: A round ends when…
        help: Then the owners are revealed.
        is-both_ends: both ends have a tile
        is-either_end: one end has a tile
        is-settled: no pair is left
      ties:
        name: A tie at the end
        help: What happens when several players have the highest total.
        is-shared: They share the win
        is-play_on: Play on until one leads
      max_rounds:
        name: Round limit
        help: The game ends after this round, whatever the totals.
        unset: no limit
      named: "“{name}”"
      more: "More: each rule by itself"
    printing:
      make: Make the PDF
      working: Making it. This takes a few seconds…
      ready: The PDF is in your downloads.
      pages: These pages are printed from the browser, with Ctrl+P, or ⌘P on a Mac.
      players: Players at a table
      paper: Paper
      letter: US Letter
      backs: The cards’ backs
      backs-none: Blank
      backs-duplex: Two-sided printing
      backs-fold: To fold and glue
      none: None
      sets: Sets, one for each table
      second: Second language
      lowInk: Save ink
      forSchool: Only what is suitable for school
      more: More options
      parts: What to print
      names: Their names, if you like
      themes: Take the themes from
      own-themes: This deck
      tileSize: A tile’s side, in mm
      bleed: Bleed for a print shop, in mm
      flip: The printer turns the sheet on
      flip-long: its long edge
      flip-short: its short edge
      offsetX: Move the backs right, in mm
      offsetY: Move the backs down, in mm
      calibrate: Print only a test page for lining up the backs
      themeWidth: A theme card’s width, in mm
      themeHeight: A theme card’s height, in mm
      outdated: This file has the choices from before your last change.
      language: The cards’ language
      changed: Only what has changed
      changes: "{sheets} will bring your printed box up to date."
      smaller-hand: Play with {size} tiles in a hand
      smaller-hand-and: Play with {size} tiles in a hand, and borrow {cards}
      borrow: Borrow {cards}
      lender: from
      box-language: The rule sheet’s language
      with-cover: A cover
      with-carton: A carton to fold
      thickness: The card’s thickness, in mm
      counting: Counting the sheets…
      last-changes: "Your last PDF of changes:"
      reprinted: "Only what has changed: {sheets}"
      make-whole: Make the whole box
    cards-in: Cards in
    page-in: This page in
    bring-back: Bring back
    to-home: "Home: all your decks"
    home-stopped: Berlin Kit has stopped. Start it again from its icon.
    number-needed: Type a number from {low} to {high}. Until then, nothing is changed.
    borrowed: Borrowed
    swap: Swap
    swap-of: Swap {name} for another
    finder-step: "{name} ({number} of {count})"
    finder-keys: Enter takes the framed picture, or else the first, and goes on. For another, use the arrow keys or type a word.
    next: Next
    no-picture: Print it as a word
    got-pictures:
      one: 1 tile has got its suggested picture.
      other: "{count} tiles have got their suggested pictures."
    check-them: Check them
    sending:
      measuring: Working out its size…
      private: The file holds no games and no players’ names, and its photos do not say where they were taken.
      smaller: Smaller photos, still sharp in print. At full size it has {size}.
      too-large: That is too large for most emails. Send it through a shared folder or on a stick.
      save: Save a copy to send
      saved: The copy is in your downloads.
      save-again: Save it again
    merging:
      title: Take changes back
      how: If someone has sent you their copy of this deck, choose it or drag it onto the page. You see each change before you accept it.
      choose: Choose their copy
      comparing: Comparing the two…
      nothing: Their copy has nothing new for yours.
      what: This is what their copy changes. Untick what you do not want.
      conflicts: Changed on both sides
      changes: Their changes
      ours: Keep mine
      theirs: Take theirs
      deleted: Deleted
      open:
        one: "1 is undecided: yours stays, and you are asked again next time."
        other: "{count} are undecided: yours stay, and you are asked again next time."
      accept:
        one: Accept 1 change
        other: Accept {count} changes
      done:
        one: 1 change is now in your deck.
        other: "{count} changes are now in your deck."
      overruled: They kept theirs over yours
      overruled-help: They saw your change, and chose their own version. Yours is shown first. Untick to keep it.
    panels:
      look: Name and look
      rules: Rules
      send: Send
      play: Play
      print: Print
    gone:
      title: Deleted cards
      count:
        one: 1 deleted card can be brought back.
        other: "{count} deleted cards can be brought back."
      show: Show them
      one-card: Bring back {name}
      all: Bring back all
  untranslated:
    one: "1 card lacks a translation."
    other: "{count} cards lack a translation."
  many-themes: "The screen can draw the themes while it keeps the score: to save paper, leave them out under “More options”."
  few-themes: The deck has too few themes of its own for a whole game.
  send:
    photos:
      one: 1 picture
      other: "{count} pictures"
    base: its base “{name}”
    kilobytes: "{size} kB"
    megabytes: "{size} MB"
  merge:
    added:
      tiles: A new tile
      themes: A new theme
    changed:
      tiles: A changed tile
      themes: A changed theme
    removed:
      tiles: A deleted tile
      themes: A deleted theme
    conflict:
      tiles: You have both changed this tile
      themes: You have both changed this theme
    overruled:
      tiles: Their version of this tile replaces yours
      themes: Their version of this theme replaces yours
    they-deleted:
      tiles: You changed this tile, and they deleted it
      themes: You changed this theme, and they deleted it
    you-deleted:
      tiles: You deleted this tile, and they changed it
      themes: You deleted this theme, and they changed it
    comment: "Comment: {text}"
    comment-goes: "If it is deleted, so is this comment: {text}"
  our-tiles: The deck has no tiles, so the box gets those of the Classic deck.
  our-themes: The deck has no themes, so the box gets those of the Classic deck that suit children too.
  left-out: "{name} is left out. {reason}"
  no-themes: The deck has no themes. Unless you borrow a few, the box gets all those of the classic deck.
  unlabelled:
    one: 1 tile has no label, and prints with a small code.
    other: "{count} tiles have no label, and print with a small code."

photo-names:
  id: photo
