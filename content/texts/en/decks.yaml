# Reading, checking and writing decks.
section: {tiles: tiles, themes: themes, rules: rules}

# A spreadsheet's headers. The first of each is the one that `new --sheet` writes.
column:
  label: label, labels, name, tile, tiles
  id: id
  emoji: emoji, emojis
  image: image, images, picture, pictures, photo, photos
  fit: fit
  tags: tags, tag
  theme: theme, themes
  focus: focus
  zoom: zoom
  rotate: rotate, rotation
  title: title, caption
  credit: credit, credits

report:
  error: error
  warning: warning
  more: "{count} more like this, on lines {lines}. validate --json lists them all."
  deck: "{file}: a deck of {tiles} and {themes}"
  variant: "{file}: a variant"
  found: Found {problems}.
  clean: No problems found.
  advice: advice
  advised:
    one: There is 1 piece of advice above. It is only a suggestion.
    other: There are {count} pieces of advice above. They are only suggestions.

problem:
  not-found:
    message: There is no file called "{name}", and nothing built in has that name.
    hint: Check the name and the folder. The built-in ones are {known}.
  empty-folder:
    message: This folder has no deck or variant in it.
    hint-cli: "A deck is a .yaml, .csv, .tsv, .xlsx or .ods file. To make one from photos: berlin-kit new DIR --from FOLDER"
  not-text:
    message: This is neither a text file nor a workbook that can be read.
    hint: Save the deck as plain text (.yaml, .csv, .tsv) in UTF-8, or as .xlsx or .ods.
  mixed-encoding:
    message: Most of this file is UTF-8, but this character is not.
    hint: Type the character again, and save the file as UTF-8.
  unsure-encoding:
    message: This file is not UTF-8, so its encoding had to be guessed. Read as {encoding}, it has "{text}" in it.
    hint: Save it as UTF-8. In Excel that is "CSV UTF-8".
  file-too-large:
    message: This file is larger than {most} MB.
    hint: Make it smaller. A deck can be split into several files, with its pictures in files of their own.
  too-many-entries:
    message: This file has more than {most} entries.
    hint: Split it into several decks.
  too-deep:
    message: Lists here are nested more than {most} deep.
    hint: A deck needs four levels at most. Look for a run of brackets.
  too-many-aliases:
    message: The aliases here would expand to more than {most} values.
    hint: Look for an alias (*name) that repeats itself or other aliases.
  later-format:
    message: This file is in format {format}, and this berlin-kit reads up to format {known}.
    hint: Install a newer berlin-kit.
  not-a-deck:
    message: This is neither a deck nor a variant.
    hint: 'A deck begins with a line "tiles:" or "themes:", and a variant with "rules:". To get an example: berlin-kit new DIR'
  variant-as-deck:
    message: '"{name}" is a variant, not a deck.'
    hint-cli: Give it as --variant {name}
  not-one-variant:
    message: This is not a variant, or holds more than one.
    hint-cli: 'Give --variant one file that has a line "rules:". Decks are named without --variant.'
  yaml-tab:
    message: This line is indented with a tab, which YAML does not allow.
    hint: Use spaces instead of the tab.
  yaml-open-quote:
    message: This quote is opened, but is not closed at the end of the text.
    hint: Add the closing quote.
  yaml-open-bracket:
    message: This bracket is not closed, or what is inside it cannot be read.
    hint: "Close the bracket, and put quotes around any text inside that has one of , : ? #"
  yaml-indentation:
    message: This line's indentation does not match the lines around it.
    hint: Put each dash under the dash above, and each key under the key above.
  yaml-space-missing:
    message: A space is missing after this sign.
    hint: "Write: {cure}"
  yaml-colon-missing:
    message: A colon is missing after "{key}".
    hint: 'Write "{key}:"'
  yaml-stray-line:
    message: This line is neither an entry of a list nor a key with its value.
    hint: 'Begin an entry with "- ", write a key as "key: value", or begin a comment with "# ".'
  yaml-backslash:
    message: Between double quotes, a backslash begins a special character.
    hint: Use single quotes around this text.
  yaml-tag:
    message: A text that begins with "!" is read as a YAML instruction, which is not allowed here.
    hint: "If it is a text, put it in quotes: {cure}"
  yaml-second-document:
    message: A second document begins here, after a line of three dashes.
    hint: Remove that line, or move the rest to a file of its own.
  yaml-syntax:
    message: "This is not valid YAML: {reason}."
    hint: Look at this line and the one above it, and put unusual texts in quotes.
  needs-quotes:
    message: This text has a sign in it that means something to YAML.
    hint: "Put it in quotes: {cure}"
  colon-in-text:
    message: YAML takes the colon in this text for the end of a key.
    hint: "Put the text in quotes: {cure}"
  comma-in-text:
    message: Between braces, YAML ends a text at its comma.
    hint: "Put the text in quotes: {cure}"
  cut-at-hash:
    message: 'The text is cut here, because " #" begins a comment.'
    hint: "To keep it whole, put it in quotes: {cure}"
  lines-joined:
    message: 'This line is read as the rest of the text above it.'
    hint: 'If it is an entry of its own, begin it with "- ". If not, put the whole text in quotes.'
  yaml-key-missing:
    message: 'With a key on the line below, this text needs a key too.'
    hint: 'For a tile write "label: {text}", and for a theme "text: {text}".'
  credits-dropped:
    message: A spreadsheet has no place for the deck's name, author, licence, rules, look and base, so they are left out.
    hint: 'If you share it, pass them on yourself.'
  duplicate-key:
    message: '"{key}" is given twice: it is already on line {first}.'
    hint: Keep one, and move the other's contents into it.
  sheet-no-header:
    message: No row here names the columns.
    hint: "Put a row of headers above the entries: label, emoji, image or theme."
  sheet-open-quote:
    message: A quote is opened in this cell and never closed, so it swallows the rows below.
    hint: Close the quote or remove it.
  two-header-rows:
    message: This looks like a second row of headers, and only one is read.
    hint: Put the headers into one row, such as label_en, label_es, emoji and theme_en.
  sheet-extra-cells:
    message: This row has more cells than there are headers.
    hint: If a text has the separator in it, put the text in double quotes. If this is a note, give its column a header.
  sheet-formula-error:
    message: The formula in this cell has failed, or was never worked out.
    hint: Mend the formula, or type the text itself.
  sheet-too-large:
    message: With this cell, the worksheet spans more than {most} cells.
    hint: Clear any stray cell far from the table, or copy the table to a new workbook.
  workbook-too-large:
    message: This workbook unpacks to more than {most} MB.
    hint: Copy the table alone to a new workbook, or save it as CSV.
  workbook-damaged:
    message: "This workbook cannot be opened: it is damaged or cut short, or it has a password."
    hint: Open it in your spreadsheet program and save it again as .xlsx or .ods, with no password.
  duplicate-column:
    message: The column "{name}" says the same as column {first}.
    hint: Keep one, or give the other a header of your own, such as "notes".
  unknown-column:
    message: The column "{name}" is ignored, but looks like one of ours.
  picture-pasted:
    message:
      one: A picture is pasted into this workbook, where it cannot be used.
      other: "{count} pictures are pasted into this workbook, where they cannot be used."
    hint: Save each as a file beside the workbook, put its name in the column "image", and delete the pasted one.
  unknown-key:
    message: '"{key}" is not a key that {owner} can have.'
    hint: It can have {known}.
  unknown-value:
    message: '{option} cannot be "{value}".'
    hint: Use {choices}.
  wrong-type:
    message: '"{key}" must have {expected} here.'
  unknown-language:
    message: '"{language}" is not the code of a language.'
    hint: Use a code such as es, en, de or es-AR.
  empty-deck:
    message: This deck has no tiles and no themes.
    hint: "Add some. To get an example: berlin-kit new DIR"
  empty-tile:
    message: This tile has neither a label nor a picture.
    hint: Give it a label, an emoji or an image.
  theme-without-text:
    message: This theme has no text.
    hint: 'Give it one, as in "text: What floats best?"'
  duplicate-id:
    message: The id "{id}" is already used on line {first}.
    hint: Change one of the two, or leave it out to have one made.
  duplicate-label:
    message: The label "{text}" is already used on line {first}.
    hint: Change or remove one, so that the table can tell them apart.
  duplicate-theme:
    message: The theme "{text}" is already on line {first}.
    hint: Remove one of the two.
  control-character:
    message: There is an invisible control character here, {character}.
    hint: Type the text again. If it has a backslash, use single quotes.
  text-too-long:
    message: This text is longer than {most} characters.
    hint: Shorten it, or look for a quote that was not closed.
  garbled-text:
    message: The accents in "{text}" are garbled, so it is read as "{meant}".
    hint: Type the text again, and save the file as UTF-8.
  missing-translation:
    message:
      one: This text is not given in "{language}", so it is shown as it is.
      other: '{count} texts, starting with this one, are not given in "{language}", so they are shown as they are.'
    hint: "Give a text in each language, as in {{es: Auto, en: Car}}, or add a column such as label_{language}."
  label-too-long:
    message: This label fits a tile of {size} mm only in type smaller than {points} pt.
    hint-cli: Shorten it, or print larger tiles with --tile-size.
    hint: Shorten it, or print larger tiles.
  theme-too-long:
    message: This theme fits its card only in type smaller than {points} pt.
    hint-cli: Shorten it, or print larger cards with --theme-size.
    hint: Shorten it, or print larger cards.
  no-font:
    message: No font on this computer can print {characters}.
    hint: Remove it, or install a font that has it.
  system-font:
    message: Our typeface lacks {characters}, so a font from this computer is used.
    hint: The sheets may look different when made on another computer.
  two-pictures:
    message: This tile has both an emoji and an image.
    hint: Remove one of the two.
  picture-twice:
    message: The tile on line {first} has this same picture.
    hint: Give each tile its own, so that the table can tell them apart.
  unknown-emoji:
    message: There is no built-in picture "{name}".
    hint: "Give one emoji or its name. To find one: berlin-kit list pictures WORD"
  picture-case:
    message: 'The picture "{name}" is really called "{actual}". That file is used.'
    hint: Use the same capital and small letters as the file's name.
  picture-outside:
    message: '"{name}" lies outside the folders that may be read.'
    hint-cli: 'Copy it into the deck''s folder or, if you trust this file, add: --allow-path "{folder}"'
    hint: Copy it into the deck's folder.
  low-resolution:
    message: The picture "{name}" has {dpi} dpi on a tile of {size} mm, and will look blurred.
    hint: For {fewest} dpi, use a copy at least {needed} pixels wide.
  already-exists:
    message: This is already there, and is never overwritten.
    hint: Name another folder, or move it away first.
  no-photos:
    message: This folder has no picture that can be used.
    hint: Put JPEG, PNG, HEIC or SVG files in it.
  photo-left-out:
    message: "{reason} It is left out of the deck."
  bad-setting:
    message: '"{setting}" does not say what to set the option to.'
    hint-cli: Write name=value, as in --set hand_size=4
  no-themes:
    message: This deck has no themes.
    hint-cli: Give --themes a deck that has some, or leave it out.
    hint: Choose a deck that has some.
  unknown-tag:
    message: No tile or theme has the tag "{tag}".
    hint: The tags here are {known}.
  nothing-left:
    message: These tags leave no {section}.
    hint-cli: Name fewer tags in --tag and --without.
    hint: Choose fewer tags, or leave fewer out.
  language-not-spoken:
    message: Neither berlin-kit nor any deck here has the language "{language}".
    hint-cli: Use --lang with {known}.
    hint: Use {known}.
  zip-damaged:
    message: "This zip cannot be opened: it is damaged or cut short."
    hint: Download it again, or ask for it to be sent again.
  zip-locked:
    message: This zip has a password, or is packed in a way that berlin-kit cannot read.
    hint: Unpack it yourself, and use the folder.
  zip-too-large:
    message: This zip would unpack to more than {most} MB.
    hint: If you trust it, unpack it yourself, and use the folder.
  zip-too-many-files:
    message: This zip holds more than {most} files.
    hint: Unpack it yourself, and use just the folder that you need.
  zip-leads-outside:
    message: The name "{name}" in this zip leads out of its folder, or too deep into it, so nothing is unpacked.
    hint: Ask for a new zip of just the deck's folder.
  base-outside-zip:
    message: This base did not come along in the zip.
    hint: Ask for a copy that berlin-kit has saved to send. That takes the bases along.
  anki-package:
    message: This is a package of Anki's, which only Anki can open.
    hint: In Anki, choose File, Export, and "Notes in Plain Text (.txt)". Then use that file.
  unreadable-list:
    message: A {ending} file cannot be read.
    hint: Save a list as plain text (.txt) and a table as .xlsx, or copy it and paste it into the editor.
  empty-list:
    message: This list has no words in it.
    hint: Write one entry on each line.
  first-language-unknown:
    message: The translations are in {language}, but it is not clear which other language the words before them are in.
    hint: Choose two different languages.
    hint-cli: Name it too, as in --card-lang fr
  column-language:
    message: The column "{name}" names no language, and another column is in "{language}" already.
    hint: Add its language to its header, as in {name}_fr.
    hint-cli: Add its language to its header, as in {name}_fr. Or name it with --lang, and when you add to a deck, with --card-lang.
  picture-moved:
    message: '"{name}" is not on this computer, so the file "{actual}" that came with the deck is used.'
    hint: Write "{actual}" here. That works on any computer.
  folder-left-out:
    message: "This folder cannot be opened, so its photos are left out: {reason}."
    hint: If you want them, copy them to a folder that you can open, and add that.
  lender-too-small:
    message: '"{name}" has no more to lend. For {players} players the deck still lacks {cards}.'
    hint: Top it up from another deck too.
  nothing-to-swap:
    message: That deck has no other card to lend.
  copy-not-kept:
    message: Nothing can be written into the deck's folder, so the copy that is sent is not kept there.
    hint: Keep the zip, if you want to take changes back later.
    hint-cli: Keep the zip. To take changes back later, name it with --base.
  same-label:
    message: Two tiles are called "{text}", and only their translations differ.
    hint: Change one, unless the word has two meanings.

hint:
  per-language: 'Give the languages together, as in {key}: {{es: Auto, en: Car}}'
  indent-under: 'Indent it, and those like it, further than "{key}:".'
  emoji-as-image: 'A built-in picture goes under "emoji", not "image".'
  forgotten-dash: If a new entry begins here, put "- " before it.
  array: 'Put each entry on a line of its own below, beginning with "- ".'
  object: 'Put each option on a line of its own below, indented, as in "slots: 5".'
  string: Write one text after the colon, on the same line.
  entry: Look for an extra dash, or a line indented too far.
  state-language: 'If the deck is already in that language, say so: add the line "language: {language}".'
  emoji-lost: The emoji was lost when the file was saved. Type it again or give its name, and save as UTF-8.
  no-tags: These decks have no tags at all.
  choose: Choose {names}.
  now-lay: Now use "lay" to name the tiles on the table. "help" lists every line.
  now-compare: 'Now type a comparison, as in: better > worse. "help" lists every line.'
  now-reveal: Now use "reveal" to name the owners. "help" lists every line.
  now-over: The game is over. "undo" reopens it, and "quit" leaves.
  more-tiles-cli: Name more decks, leave fewer out, or deal smaller hands with --set hand_size=3
  more-tiles: Add more tiles, leave fewer out, or deal smaller hands.
  bare-list: If these are themes, put the line "themes:" above them. If they are tiles, put "tiles:" there.
  name-a-source-cli: Name something to add, or a deck to borrow from with --top-up.
  players-need-top-up-cli: --players counts only together with --top-up.
  own-deck-first-cli: 'Your own deck goes first: berlin-kit merge "{deck}" "{other}"'
  theirs-or-ours-cli: Give --theirs or --ours, but not both.
kind: {array: a list, object: keys with their values, string: a text, entry: a text or keys with their values}
owner:
  file: a deck or a variant
  tiles: a tile
  themes: a theme
  rules: a set of rules
among: {deck: among the tiles, board: on the board, players: at the table, hand: in your hand}

note:
  shared-tiles:
    one: "{file}: 1 tile is left out, because a deck named earlier has it ({examples})."
    other: "{file}: {count} tiles are left out, because a deck named earlier has them ({examples})."
  shared-themes:
    one: "{file}: 1 theme is left out, because a deck named earlier has it ({examples})."
    other: "{file}: {count} themes are left out, because a deck named earlier has them ({examples})."
  ignored-columns:
    one: "{file}: the column {names} is ignored."
    other: "{file}: the columns {names} are ignored."
  ignored-sheets:
    one: "{file}: the worksheet {names} has no list of tiles or themes with our headers, and is ignored."
    other: "{file}: the worksheets {names} have no list of tiles or themes with our headers, and are ignored."
  own-key: '{place}: "{key}" has an anchor and values of your own, so it is not read as the deck''s {key}.'
  own-column: '{place}: "{value}" is not a value for {key}, so its whole column is treated as your own notes.'
  crop-unused: '{place}: {key} does nothing here, because this picture is shown whole. "fit: cover" crops it.'
  unknown-language: '{place}: "{language}" is not the code of any language. Use a code such as es, en or de.'
  foreign-emoji: '{place}: "{name}" is read as another language''s name for "{taken}". Did you mean "{meant}"?'
  variant-unused: "{file} is a variant, not a deck, so its rules are not used."
  variant-unused-cli: "{file} is a variant, not a deck, so its rules are not used. To use them, name it with --variant."
  lines-joined: '{place}: this line is read as the rest of the entry above it. If it is an entry of its own, begin it with "- ".'
  line-twice: "{place}: this is already on line {first}, and counts once."
  hidden-sheets:
    one: "{file}: the worksheet {names} is hidden, and is ignored."
    other: "{file}: the worksheets {names} are hidden, and are ignored."
  unused-cells:
    one: "{file}: 1 cell is not used, because it has no header above it or belongs to no entry: {cells}."
    other: "{file}: {count} cells are not used, because they have no header above them or belong to no entry: {cells}."
  has-photo: '"{name}" is skipped, because the deck has this photo already.'
  has-text: '"{text}" is skipped, because the deck has it already.'
  not-photos:
    one: "{names} is not a picture, and is skipped."
    other: "{count} files are not pictures, and are skipped: {names}"
  now-utf-8: The old encoding of {path} cannot hold the new text, so the file is saved as UTF-8 now.
  words-without-picture:
    one: "No picture clearly matches {words}. To choose one, use: berlin-kit edit"
    other: "No picture clearly matches {count} words: {words}. To choose some, use: berlin-kit edit"
  topped-up: "From the deck \"{deck}\": {cards}."
  further-list: '{place}: "{text}" is read as the header of another list. If it is a card, delete the empty row above it.'
  same-tag: The tag "{tag}" stands for {others} too.
  newer-than-copy: '{file} is not read, because {copy} is its edited copy. But it was saved later than that copy, so make your latest changes in {copy} too, or delete the copy.'
  copy-not-read: '{file} has an edited copy, {copy}, which is not read. For what you changed in the editor, name the copy.'
  has-copy: '{file} is not read, because {copy} is its edited copy.'
  not-decks:
    one: '{files} does not look like a deck or a variant, and is not read. If it is one, name the file itself.'
    other: '{count} files do not look like decks or variants, and are not read: {files}. If one is, name the file itself.'
  no-deck-here: This folder has no deck or variant, so the built-in ones are checked.
  home-not-checked: This is your home folder, which is not searched, so the built-in decks are checked. To check your own, name it.
  rules-differ: '{first} sets {option} to {kept}, and {file} to {value}. The first one counts.'
  changed-since: '"{text}" has been changed somewhere else since, and stays as it is there.'
  gone-since: '"{text}" is no longer in the deck, so it cannot be changed.'
  after-tabs: "What follows a tab is left out: {texts}"
  second-left-out: One part of each line ({texts}) is left out. To keep it as a translation, choose its language.
  second-left-out-cli: One part of each line ({texts}) is left out. To keep it as a translation, add the list again with --second-lang {language}
  language-taken: These words look {language}, so that is now the deck's language.
  column-language: '{place}: to judge by its words, the column "{name}" is in {language}.'
  total-row: "{place}: this row sums the list up, and is no card."
  listed-twice: '"{text}" is listed twice, and counts once.'
  more-skipped:
    one: 1 more is skipped, because the deck has it already.
    other: "{count} more are skipped, because the deck has them already."
  completed:
    one: The deck has {names} already. It gets the picture or the translation that it lacked.
    other: "{count} cards that the deck has already get the picture or the translation that they lacked: {names}"
  edited-instead:
    one: "{names} has an edited copy, which is used in its place."
    other: "{count} photos have an edited copy, which is used in their place: {names}"
  photos-twice:
    one: "{names} is there twice, and gives one tile."
    other: "{count} photos are there twice, and give one tile each: {names}"
  photos-unused:
    one: The folder's deck does not use {names}, so that is left out.
    other: "The folder's deck does not use {count} of its photos, so they are left out: {names}"
  nothing-lacking: The deck has enough tiles and themes for {players} players, so nothing is borrowed.
  smaller-hand: With hands of {size} tiles, no tile would have to be borrowed.
  no-common-copy: No copy is known that both decks began from. So new cards are added, each difference is a conflict, and nothing is deleted.
  no-common-copy-cli: No copy is known that both decks began from. So new cards are added, each difference is a conflict, and nothing is deleted. If you have that copy, name it with --base.
  bases-differ: Their deck extends other cards than yours does. Bases are not merged, so yours stay as they are.
  comments-left: "These comments of theirs belong to no card, and are not taken over: {comments}"
  title-left-out: "This looks like the list's title, and is left out: {texts}"
  no-second-parts: The list has no translations. Put a tab between each text and its translation.
  overruled: "They saw your change to {item}, and kept theirs over yours. Yours: {ours}. Theirs: {theirs}."
  second-unknown: One part of each line ({texts}) is left out. To keep it as a translation, choose the languages of both parts.
  second-unknown-cli: One part of each line ({texts}) is left out. To keep it as a translation, name its language with --second-lang, and that of the other part with --card-lang.
  no-front: "What has a back but no text on its front is left out: {texts}"
  headings-are-tags: "Each heading becomes a tag of the cards below it: {texts}"
  another-photo: The deck has "{text}" with another picture, so this one is added as "{label}".
  others-not-sent:
    one: '{files} is a deck of its own, and is not in this file. To send it, name it. An expansion takes its base along.'
    other: '{files} are decks of their own, and are not in this file. To send one, name it. An expansion takes its base along.'
  order-differs: Their cards are in another order. Your order stays.

done:
  new-deck: "Wrote {path}. To go on in your browser: berlin-kit edit {path}"
  new-templates: "Copied the templates. Keep those that you change, and print with: --templates {path}"
  added: Added {cards} to {path}.
  completed: Saved {path}.
  unchanged: There was nothing to add, so {path} is as it was.

listing:
  decks: "Decks:"
  variants: "Variants, for --variant:"
  pictures: 'Pictures, for "emoji:" in a deck, by character or by name:'
  nothing: Nothing matches "{word}".

# The deck that `new` writes. The labels go with a cake, an octopus, a violin, a bicycle, a cactus and socks.
starter:
  labels: Birthday cake | Octopus | Violin | Bicycle | Cactus | Socks
  themes: The worst thing to find in your suitcase | What would a pirate bury? | Best kept away from a wedding
  head: |
    A deck for Conexión Berlin. Indent with spaces, never with tabs.
    Check it:  berlin-kit validate deck.yaml
    Print it:  berlin-kit print deck.yaml
    Play it, topped up with built-in tiles:  berlin-kit play deck.yaml classic
  tiles-help: |
    Each tile has a label and a picture. The picture is one of these:
      emoji: cat               built in; find one with: berlin-kit list pictures WORD
      image: photos/cat.jpg    your own, in this folder
  themes-help: |
    A good theme lets any two tiles be argued over. If you give none, built-in ones are used.
    Put quotes around a text that has a colon or a # in it.
  folder: my-deck

tag:
  adult: not for children
  animals: animals
  crime: crime
  culture: culture
  everyday: everyday
  family: family
  fantasy: fantasy
  food: food
  gender: about gender
  habits: habits
  history: history
  home: home
  housing: housing
  jobs: jobs
  life: life
  locals: locals
  love: love
  magic: magic
  money: money
  nature: nature
  news: news
  nightlife: nightlife
  officialdom: red tape
  people: people
  places: places
  play: play
  school: school
  sights: sights
  silly: silly
  things: things
  transport: getting around
  vehicles: vehicles
  work: work
  delicate: delicate

truth:
  is-true: true, yes, on
  is-false: false, no, off

formula-errors: "#N/A, #NAME?, #REF!, #VALUE!, #DIV/0!, #SPILL!, #CALC!, #NUM!"

stand-ins: test, theme, new theme, placeholder

months: January, February, March, April, May, June, July, August, September, October, November, December
weekdays: Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday
tag-words:
  adult: adult, adults, 18+, +18, nsfw, mature, grown-ups
  gender: gender, gendered

totals: total, totals, grand total, sum, count

language-name:
  en: English
  es: Spanish
  de: German

photo-names:
  kinds: image, images, photo, picture, screenshot, shot, scan, scanned, untitled, download, capture, pasted, copy
  joining: screen, at, from, am, pm, a, p, m, of, file, document, graphic, new, jpg, jpeg, png, hdr, portrait, t, z, x
  edited: edited, edit
  copy: copy
  copy-of: copy of
  folders: Google Photos, Photos from, iCloud Photos, Camera Roll, Camera Uploads, WhatsApp Images

change:
  tiles: tile "{text}"
  themes: theme "{text}"
  key: the deck's {key}
  added: "Added: {item}"
  changed: "Changed: {item}"
  removed: "Deleted: {item}"
  moved: "Moved: {item}"
  from-to: "{old}  ->  {new}"
  comment: with the comment {text}
  deleted: deleted
  nothing: (none)
  tag: tag "{tag}"
  no-tag: no tag "{tag}"
  picture: picture {value}
  named: "{name}: {value}"
  same-id: with the id "{id}" that it has in their deck, so that playtests count on both sides
  no-comment: without the comment {text}
  new-picture: a new picture, {value}

merge:
  added:
    one: 1 addition
    other: "{count} additions"
  changed:
    one: 1 change
    other: "{count} changes"
  removed:
    one: 1 deletion
    other: "{count} deletions"
  done: "Merged into {path}: {changes}."
  would-do: "Nothing was written. This would be merged into {path}: {changes}."
  nothing-new: That copy has nothing new, so {path} is as it was.
  merged-before: "{path} has all that is in that copy already: it was sent from here, or has been merged before."
  conflict: "Conflict: {item}"
  yours: "yours:  {values}"
  theirs: "theirs: {values}"
  kept-ours:
    one: 1 conflict is settled as you have it.
    other: "{count} conflicts are settled as you have them."
  still-open:
    one: 1 conflict is open. Until it is settled, yours stays.
    other: "{count} conflicts are open. Until they are settled, yours stay."
  how-to-settle-cli: Run this again with --theirs to take theirs, or with --ours to keep what your deck says by then.
  settled-ours: "Conflict, settled as you have it: {item}"
  settled-theirs: "Conflict, settled as they have it: {item}"
  nothing-written: Nothing was written.

send:
  written: Wrote {path} ({size}), with {cards}.
  megabytes: "{size} MB"
  kilobytes: "{size} kB"
  pictures:
    one: It holds 1 picture of your own, without the place and time at which it was taken.
    other: It holds {count} pictures of your own, without the places and times at which they were taken.
  bases: "It also holds what the deck extends: {names}."
  too-large: That may be too large for an email. If --smaller-photos is not enough, send it through a shared folder.

supplies:
  tiles-enough: "The deck has enough tiles: these games need {needed}, and it has {have}."
  tiles-lacking: "The deck has too few tiles: these games need {needed}, and it has {have}. Add {lacking}, or deal smaller hands."
  themes-enough: "The deck has enough themes: a long game needs {needed}, and it has {have}."
  themes-lacking: "The deck has too few themes: a long game needs {needed}, and it has {have}. Add {lacking}, or some will come twice."

pair-headers: term/definition, front/back, word/translation, word/meaning, word/definition
