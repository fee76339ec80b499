# The product's own words, in English. To add a language, copy this file under its code and translate it.
# Leave {names in braces} as they are. Where a text has `one` and `other`, the fact {count} chooses.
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

# The words that begin the referee's lines. The first of each is the one that Tab offers.
word:
  theme: theme
  lay: lay
  reveal: reveal
  points: points
  fix: fix
  swap: swap
  leave: leave
  undo: undo
  end: end
  board: board
  scores: scores, score
  log: log
  help: help
  quit: quit
  pass: pass
  insert: insert
  rate: rate
  note: note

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

# What is wrong, and then the cure. docs/problems.md is made from these.
problem:
  # Files
  not-found:
    message: There is no file called "{name}", and nothing built in has that name.
    hint: Check the name and the folder. The built-in ones are {known}.
  empty-folder:
    message: This folder has no deck or variant in it.
    hint-cli: "A deck is a .yaml, .csv, .tsv, .xlsx or .ods file. To make one from photos: berlin-kit new DIR --from FOLDER"
  cannot-read:
    message: "This file cannot be read: {reason}."
    hint: Check that it is there, and that you may open it.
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
  # YAML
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
    message: A spreadsheet has no place for the deck's name, author, licence, rules and base, so they are left out.
    hint: 'If you share it, pass them on yourself.'
  duplicate-key:
    message: '"{key}" is given twice: it is already on line {first}.'
    hint: Keep one, and move the other's contents into it.
  # Spreadsheets
  sheet-no-header:
    message: No row here names the columns.
    hint: "Put a row of headers above the entries: label, emoji, image or theme."
  sheet-open-quote:
    message: A quote is opened in this cell and never closed, so it swallows the rows below.
    hint: Close the quote or remove it.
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
  # Decks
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
  # Pictures
  no-picture:
    message: The tile "{label}" has no picture, so its label is printed large.
    hint: "Give it an emoji or an image. To find one: berlin-kit list pictures WORD"
  two-pictures:
    message: This tile has both an emoji and an image.
    hint: Remove one of the two.
  picture-twice:
    message: The tile on line {first} has this same picture.
    hint: Give each tile its own, so that the table can tell them apart.
  unknown-emoji:
    message: There is no built-in picture "{name}".
    hint: "Give one emoji or its name. To find one: berlin-kit list pictures WORD"
  picture-missing:
    message: There is no picture "{name}".
    hint: It was looked for in "{folder}". Check its name and its ending.
  picture-case:
    message: 'The picture "{name}" is really called "{actual}". That file is used.'
    hint: Use the same capital and small letters as the file's name.
  picture-outside:
    message: '"{name}" lies outside the folders that may be read.'
    hint-cli: 'Copy it into the deck''s folder or, if you trust this file, add: --allow-path "{folder}"'
    hint: Copy it into the deck's folder.
  picture-is-url:
    message: '"{name}" is a web address, and berlin-kit does not download pictures.'
    hint: Download the file into the deck's folder, and give its name.
  picture-damaged:
    message: The picture "{name}" is damaged or cut short.
    hint: Copy it again from its source, or open it and save it again.
  picture-unknown-kind:
    message: '"{name}" is not a kind of picture that can be printed.'
    hint: Save it as JPEG, PNG, WebP, GIF, TIFF, HEIC or SVG.
  picture-too-large:
    message: The picture "{name}" has {megapixels} megapixels, and the most for its kind is {most}.
    hint: Save a smaller copy. 1,000 pixels a side is plenty for a tile.
  picture-links-out:
    message: The drawing "{name}" needs another file, "{link}".
    hint: Save it with its pictures and fonts embedded, or as a PNG.
  picture-without-size:
    message: The drawing "{name}" does not say how large it is.
    hint: Save it again from a drawing program, or give it a viewBox.
  low-resolution:
    message: The picture "{name}" has {dpi} dpi on a tile of {size} mm, and will look blurred.
    hint: For {fewest} dpi, use a copy at least {needed} pixels wide.
  # Starting a deck
  already-exists:
    message: This is already there, and is never overwritten.
    hint: Name another folder, or move it away first.
  no-photos:
    message: This folder has no picture that can be used.
    hint: Put JPEG, PNG, HEIC or SVG files in it.
  photo-left-out:
    message: "{reason} It is left out of the deck."
  # Rules and tables
  out-of-range:
    message: '{option} cannot be "{value}".'
    hint: Use a whole number from {low} to {high}.
  bad-setting:
    message: '"{setting}" does not say what to set the option to.'
    hint-cli: Write name=value, as in --set hand_size=4
  start-at-end:
    message: With {slots} slots, tiles cannot start in slot {value}.
    hint: Use a start_slot from 1 to {high}.
  stuck-round:
    message: "A round would get stuck: with {value} tiles, {slots} slots and start slot {start}, comparisons run out before it ends."
    hint: Set tiles_in_play to {needed} or more, or leave it out.
  stuck-start:
    message: "A round would get stuck: with {slots} slots and start slot {value}, even 30 tiles run out of comparisons."
    hint: The nearest start_slot that works is {nearest}.
  fewer-tiles-than-players:
    message: "{players} players cannot each have a tile with only {value} in play."
    hint: Set tiles_in_play to {needed} or more, or leave it out.
  player-count:
    message: Two to eight can play, not {count}.
    hint: Put commas between the names, as in Ana,Ben,Cleo.
  player-unnamed:
    message: A player has no name.
    hint: Look for two commas in a row.
  player-twice:
    message: Two players are called {name}.
    hint: Tell them apart, for example with a surname.
  no-players:
    message: The referee needs to know who is playing.
    hint-cli: Add --players Ana,Ben,Cleo with your own names, in seat order.
  too-few-tiles:
    message:
      one: "{players} players need {needed} tiles and you have {have}: 1 is missing."
      other: "{players} players need {needed} tiles and you have {have}: {count} are missing."
    hint-cli: 'Add --top-up classic to take just the missing tiles from that deck, or deal smaller hands with --set hand_size=3. If the deck is an addition to another, say so in it, as in "extends: classic".'
    hint: Add tiles, top the deck up with built-in ones, or deal smaller hands.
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
  # Printing
  bad-option:
    message: '{option} cannot be "{value}".'
    hint: Write it like {example}
    hint-cli: Write it like {option} {example}
  size-out-of-range:
    message: "{option} cannot be {value} mm."
    hint: Use {low} to {high} mm.
  does-not-fit:
    message: "{option} {value} does not fit on {paper} paper, with its cut marks and margins."
    hint-cli: The largest that does is {largest}. Or choose larger paper with --paper.
    hint: The largest that does is {largest}. Or choose larger paper.
  options-clash:
    message: "{first} and {second} cannot go together."
    hint: Leave one out.
  no-pango:
    message: "PDFs cannot be made: neither the Pango library nor a browser that can make them was found. The system says: {reason}."
    hint: "Install Edge, Chrome, Chromium or Brave, or install Pango with:  {commands}"
  no-templates:
    message: There is no such folder of templates.
    hint-cli: "To start from a copy of ours: berlin-kit new DIR --templates"
  template-mistake:
    message: "This template has a mistake: {reason}"
    hint: Mend it, or delete the file to use ours.
  cannot-draw:
    message: "Something on a sheet could not be drawn: {reason}"
    hint: If it is an SVG of yours, save it again as plain SVG or as a PNG.
  disk-full:
    message: The disk is full, so this file is left as it was.
    hint: Free some space and try again.
  file-locked:
    message: This cannot be written, so it is left as it was.
    hint-cli: Close it if it is open in another program, or choose another folder with --out.
    hint: Close it if it is open in another program, or choose another folder.
  not-a-folder:
    message: A file has the name that this folder needs.
    hint-cli: Choose another folder with --out.
    hint: Choose another folder.
  cannot-write:
    message: "This cannot be written: {reason}."
    hint-cli: Choose another folder with --out.
    hint: Choose another folder.
  # At the table
  unreadable-line:
    message: '"{line}" is not a line that the referee knows.'
  misshapen-line:
    message: That line cannot be read.
    hint: "Write it like this: {example}"
  name-missing:
    message: A name is missing in that line.
    hint: Type at least its first letters.
  unknown-name:
    message: There is no "{name}" {among}.
  ambiguous-name:
    message: '"{name}" could be {candidates}.'
    hint: Type more of the name.
  named-twice:
    message: "{name} is named twice."
    hint: Name each player once.
  illegal-move:
    message: "{reason}"
  nothing-to-undo:
    message: There is nothing to undo.
  no-moves-yet:
    message: This round has no moves yet.
    hint: To change the previous round, reopen it with "undo".
  no-such-move:
    message: There is no move {number}. This round has {count}.
    hint: '"log" lists them.'
  cannot-fix-with:
    message: The first move must lay the tiles. Any later one must be a comparison, a guess, or a player leaving.
    hint: '"log" lists the moves.'
  fix-breaks-later-move:
    message: "Then move {number} ({move}) would be illegal. {reason}"
    hint: Nothing was changed. Fix that move first, or go back with "undo".
  # Saved games
  no-saved-game:
    message: There is no saved game in this folder.
    hint-cli: Give --resume the folder that has game.jsonl in it.
  game-unfinished:
    message: A game is saved here, in round {round}, and is not over.
    hint-cli: 'Go on with: berlin-kit referee --resume {folder}  To finish it, type "end" there. Or choose another folder with --out.'
    hint: Finish that game first, or choose another folder.
  game-damaged:
    message: The saved game is damaged at line {line}. It is left as it is.
    hint-cli: In a copy of the folder, delete that line and those after it, and resume there. For a new game, choose another folder with --out.
  not-resumable:
    message: "This game cannot be resumed: bots played it alone, or an earlier version saved it without its hands."
    hint: Start a new one.
  second-referee:
    message: Another game is running in this folder.
    hint-cli: Quit that one, or choose another folder with --out.
    hint: Stop that one first.
  # Anything else
  system-refused:
    message: "The system refused something: {reason}"
    hint: Check the disk, and the names of your files and folders.
  internal:
    message: "berlin-kit has a fault: {reason}"
    hint: Please report it, with the output of the same command run with BERLIN_KIT_DEBUG=1 set.
  # Lab
  # The balance lab
  bad-sweep:
    message: '"{sweep}" does not say which values to try.'
    hint-cli: "Give a list, as in --sweep slots=5,7,9, or a rising range with its step, as in --sweep target_score=10..20:5"
  swept-twice:
    message: "{option} is swept twice."
    hint-cli: Give all its values in one --sweep, with commas between.
  too-many-combinations:
    message: That makes {count} combinations, and the most is {most}.
    hint: Sweep fewer options, or take larger steps, as in target_score=10..50:10
  bots-for-seats:
    message: "{count} bots are named for {players} players."
    hint-cli: Name one bot for all seats or one for each, or leave --players out.
    hint: Name one bot for all seats, or one for each.
  bad-seconds:
    message: '{option} cannot be "{value}".'
    hint: Use 0 to {most} seconds.
  # Preview
  port-in-use:
    message: Port {port} is in use, perhaps by another preview.
    hint-cli: Leave out --port to get a free one, or stop the program that has it.
  port-refused:
    message: "Port {port} cannot be used: {reason}."
    hint-cli: Leave out --port to get a free one, or choose one above 1023.
  changed-in-preview:
    message: The preview keeps no record of what was printed, so it cannot use {option}.
    hint-cli: "Leave it out here. To print what has changed: berlin-kit print --changed"
  printing-stopped:
    message: Printing stopped before the file was made.
    hint: Try again, or run berlin-kit print with the same options to see why.
  # Export
  dpi-out-of-range:
    message: "{option} cannot be {value}."
    hint: Use {low} to {high}. Most shops ask for 300.
  too-many-pixels:
    message: At this size and resolution a card is {side} pixels long, and the most is {most}.
    hint: Lower {option} or {dpi}. Sizes are in millimetres.
  bad-base-url:
    message: '"{value}" is not the web address of a folder.'
    hint-cli: 'Write it like --base-url https://example.org/party/ with no "?" or "#". For local files, leave it out.'
  not-our-file:
    message:
      one: "The export would overwrite a file that it did not write, or that was changed since: {names}."
      other: "The export would overwrite {count} files that it did not write, or that were changed since: {names}."
    hint-cli: Nothing was changed. Move what is in the way, or choose another folder with --out.
    hint: Nothing was changed. Move what is in the way, or choose another folder.
  card-overflows:
    message: A card does not come out as exactly one page.
    hint-cli: Look in your --templates for a page break, a page size, or something that reaches beyond the card.
  browser-not-found:
    message: '{setting} names "{path}", and there is no such program.'
    hint: Set it to the path of Edge, Chrome, Chromium or Brave, or remove it to have one found.
  browser-forbidden:
    message: "{browser} will not make PDFs for another program. A policy on this computer probably forbids it."
    hint: Ask whoever manages the computer to allow HeadlessMode and RemoteDebuggingAllowed, or name another browser in {setting}.
  browser-hung:
    message: "{browser} gave no answer for {seconds} seconds while making the PDFs, so it was stopped."
    hint: "Try again. If it happens again, a policy on this computer may forbid it: name another browser in {setting}."
  browser-failed:
    message: "{browser} failed to make the PDFs: {reason}"
    hint: Update it, or name another browser in {setting}.
  font-not-loaded:
    message: The font {font} could not be loaded, so texts would be clipped.
    hint: If it is your own, check its file. If not, set TEMP (Windows) or TMPDIR to a folder with no accents in its path.
  other-kind-of-game:
    message: This game was begun with "{command}", and only that command can resume it.
    hint-cli: "Type: berlin-kit {command} --resume {folder}"
  nothing-to-rate:
    message: There is no round to rate or to write a note on yet.
    hint: Play the round first.
  bad-stars:
    message: A theme gets {low} to {high} stars.
  cannot-insert-there:
    message: A missed move must have a number from 2 to {last}.
    hint: '"log" lists the moves.'
  foreign-host:
    message: This server answers only its own pages.
    hint: Open the address that berlin-kit printed.
  label-as-key:
    message: A tile's label and its picture each need a key of their own.
    hint: "Write: - {cure}"
  bad-focus:
    message: This is not a point in the picture.
    hint: Use top, bottom, left, right or centre, or two numbers from 0 to 1, as in [0.5, 0.2].
  bad-zoom:
    message: A picture cannot be zoomed by this much.
    hint: Use a number from 1 to 8, such as 1.5.
  drawing-incomplete:
    message: The drawing "{name}" uses "{feature}", which is not printed as a browser shows it.
    hint: Look at its tile. If something is missing, save the drawing as a PNG.
  not-editable:
    message: Only a YAML deck of your own can be changed, not a spreadsheet, a list or a built-in deck.
    hint: Make a copy that can be edited.
    hint-cli: 'Make a copy that can be edited: berlin-kit new DIR --from "{name}"'
  nothing-to-add:
    message: Nothing could be added, so the deck is left as it was.
  cannot-edit:
    message: This change cannot be made here without changing something else in the file, so nothing was changed.
    hint: The entry may share its values with others through an anchor. Change it in a text editor.
  changed-meanwhile:
    message: This was changed somewhere else in the meantime, and is not overwritten.
    hint: Look at the new version, and then try again.
  entry-gone:
    message: This card is no longer in the deck.
  photos-folder-outside:
    message: This folder is a link to somewhere else, so no photo is copied into it.
    hint: Give the link another name.
  worded-alike:
    message: '"{text}" is worded much like "{other}".'
    hint: If they ask the same thing, keep the better one.
    hint-cli: The other is at {place}. If they ask the same thing, keep the better one.
  looks-alike:
    message: The photo of "{label}" looks much like that of "{other}".
    hint: At the table they will be hard to tell apart.
    hint-cli: The other is at {place}. At the table they will be hard to tell apart.
  placeholder:
    message: '"{text}" looks like a text that was left to be written later.'
    hint: Write it, or remove it before you print.
  unused-picture:
    message: No tile uses the picture "{name}", which lies beside the deck.
    hint-cli: "If it was forgotten, add it with: berlin-kit add DECK PHOTO"
  no-pictures:
    message: None of these {count} tiles has a picture, so their labels are printed large.
    hint: That is fine for a word list. Pictures can be found for the words.
    hint-cli: That is fine for a word list. To have pictures found for the words, open it with berlin-kit edit. Or add a column "emoji" or "image".
  no-second-language:
    message: '"{language}" cannot be the second language: it is the first language already, or no text is given in it.'
    hint: Choose another language, or translate the deck first.
  missing-second-language:
    message:
      one: This text is not given in "{language}", so it has no second line.
      other: '{count} texts, starting with this one, are not given in "{language}", so they have no second line.'
  no-games:
    message: There is no saved game here.
    hint: Name the folder in which your games were saved, as game.jsonl, game-1.jsonl and so on.
  malformed-request:
    message: The request’s “{name}” is missing or of the wrong kind.
    hint: If a page sent it, reload that page.
  request-too-long:
    message: A request may have at most {most} kB.
    hint: Send a shorter text.
  table-has-started:
    message: This game has begun.
    hint: The host can give you a seat, from the menu on the screen.
  name-not-reserved:
    message: The seats at this table are reserved by name.
    hint: Join under one of the names on the screen.
  table-is-full:
    message: This table is full.
    hint: The host can remove a player to make room.
  name-taken:
    message: "{name} has a seat already."
    hint: Choose another name. If that is you, the host can hand the seat to this phone.
  name-length:
    message: A name has 1 to {most} characters.
    hint: Type a short name.
  wrong-code:
    message: That is not this table’s code.
    hint: It is the five letters on the screen.
  too-many-codes:
    message: Too many wrong codes have been tried.
    hint: Wait a few seconds, and try again.
  not-at-table:
    message: This table does not know you.
    hint: Join with its code, or open the screen’s whole address.
  game-not-over:
    message: The game is not over.
    hint: There are results once it has ended.
  no-key:
    message: This page opens only with its whole address.
    hint: 'Open the address that berlin-kit showed when it started, with all that follows its #.'
  upload-too-large:
    message: "“{name}” is larger than {most} MB."
    hint: Save a smaller copy of it.
  letter-lost:
    message: A letter of "{text}" was lost when the file was saved.
    hint: Type the text again, and save the file as UTF-8.
  hash-in-text:
    message: 'This is read as the rest of the text, but other programs take " #" for the start of a comment.'
    hint: 'Put the text in quotes: {cure}  If it is a comment, put two spaces before the #.'
  hidden-rows:
    message:
      one: Row {rows} is hidden, and is part of the deck all the same.
      other: '{count} rows are hidden, and are part of the deck all the same: {rows}.'
    hint: Show all rows. Delete those that you do not want, or move them to a hidden worksheet.
  tag-alike:
    message: Cards with the tag "{other}" stay in, though "{tag}" is left out.
    hint: If one is a slip for the other, correct it in the deck.
  base-missing:
    message: There is no deck "{name}" to extend.
    hint: "Give its path from this deck's folder, or a built-in name: {known}."
  base-ring:
    message: '"{name}" cannot be the base, because it leads back to this deck.'
    hint: Remove "extends" from the deck that stands alone.
  base-is-variant:
    message: '"{name}" is a variant, and only a deck can be extended.'
    hint: Copy its rules into this deck.
  base-broken:
    message: The base "{name}" has mistakes.
    hint: Check and mend that deck first.
  card-in-base:
    message: The base "{base}" has "{text}" already, so this one is left out.
    hint: Remove it, or give it other words.
  unusual-spelling:
    message: '"{typed}" is understood here, but a text editor that uses the schema marks it as wrong.'
    hint: 'Write: {usual}'
  small-box:
    message: These {have} tiles are enough for {most} players at most. For {players} players, {lacking} more are needed.
    hint: Add tiles, top the deck up with built-in ones, or deal smaller hands.
    hint-cli: 'Add --top-up kids to borrow the rest, or --players to print for a smaller table. If the deck is an addition to another, say so in it, as in "extends: classic".'
  unplayable-box:
    message: This box cannot be played, since its tiles are too few ({have}). Two players need {fewest} more, and {players} players need {lacking} more.
  last-deck-unknown:
    message: The last print into this folder was made by an earlier berlin-kit, which did not record its deck.
    hint: Name the deck this once.
  text-changed:
    message: Meanwhile, this was changed somewhere else to “{text}”.

# Cures that take the place of a problem's usual one, and pieces of messages.
hint:
  guess-first: 'This is your chance to guess. Name one tile, or press Enter to go on.'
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
  new-tile: For a tile that is not in any deck, type +{name}
  choose: Choose {names}.
  now-lay: Now use "lay" to name the tiles on the table. "help" lists every line.
  now-compare: 'Now type a comparison, as in: better > worse. "help" lists every line.'
  now-reveal: Now use "reveal" to name the owners. "help" lists every line.
  now-over: The game is over. "undo" reopens it, and "quit" leaves.
  or-else: "{cure}  {instead}"
  change-bots-cli: Change the number of --bots.
  header-damaged-cli: Without its first line it cannot be resumed. For a new game, move the file away or choose another folder with --out.
  more-tiles-cli: Name more decks, leave fewer out, or deal smaller hands with --set hand_size=3
  use-html-cli: Or add --html, to get pages that you print from any browser.
  more-tiles: Add more tiles, leave fewer out, or deal smaller hands.
  use-html: Or print the pages from any browser.
  other-language: Type its name in the other language.
  several-sets: "{count} people need {sets} sets, at tables of up to {each}."
  bare-list: If these are themes, put the line "themes:" above them. If they are tiles, put "tiles:" there.
  several-sets-cli: "{count} people need {sets} sets, at tables of up to {each}. Print them with: --sets {sets} --players {each}"
kind: {array: a list, object: keys with their values, string: a text, entry: a text or keys with their values}
owner:
  file: a deck or a variant
  tiles: a tile
  themes: a theme
  rules: a set of rules
among: {deck: among the tiles, board: on the board, players: at the table, hand: in your hand}

illegal:
  game-over: The game is over.
  lay-first: No tiles are on the board yet. Lay them first.
  already-laid: This round's tiles are already laid.
  theme-too-late: The theme can be changed only before the tiles are laid.
  tile-twice: "{tile} cannot be laid twice."
  tile-count: A round has {needed} tiles, not {count}.
  not-laid: "{tile} is not on the board, which has {tiles}."
  same-tile: "{tile} cannot be compared with itself. Compare two tiles in the same slot: {open_slots}."
  end-slot: "{tile} is in slot {slot}, an end slot, and stays there. Compare two tiles in another slot: {open_slots}."
  different-slots: "{up} is in slot {up_slot} and {down} in slot {down_slot}. Compare two tiles in the same slot: {open_slots}."
  comparing-over: The comparing has ended. Place any last stones, then reveal the owners.
  still-comparing: "The comparing has not ended. {player} compares two tiles in the same slot: {open_slots}."
  no-stones: These rules have no stones, so nobody guesses.
  nobody-to-guess: Only the tile of the player who just compared can be guessed. Wait for the next comparison.
  own-guess: "{player} has just compared, so only the others may guess."
  stone-spent: "{player} has no stone of {suspect}'s colour left in this round."
  two-owners: "{tile} can have only one owner."
  player-missing: "Every player must be named. Missing: {players}."
  not-a-player: "{player} is not playing. At the table: {players}."
  has-left: "{player} has left. At the table: {players}."
  not-points: "{player}'s points must be a whole number, not {value}."
  two-must-remain: Two players must remain. To stop now, end the game.
  already-picked: "{player} has already picked a tile."
  not-in-hand: "{tile} is not in {player}'s hand."
  no-such-slot: There is no slot {slot}. They run from 0 to {top}.
  not-now: That cannot be done now.
  not-your-tile: That tile is not in your hand.
  not-on-board: That tile is not on the board.
  not-your-turn: It is {player}'s turn.
  stones-first: "Wait a moment: stones may still be placed."
  too-late-to-guess: "Too late: {suspect} has compared in the meantime. Your stone is still yours."

note:
  classic-tiles: These decks have no tiles, so classic supplies them.
  classic-themes: These decks have no themes, so classic supplies those of its own that are not tagged "adult".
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
    one: "{file}: the worksheet {names} has none of our headers, and is ignored."
    other: "{file}: the worksheets {names} have none of our headers, and are ignored."
  game-kept: The game that was here is kept as {path}.
  torn-line: Line {line} of {path} was cut short, and is dropped. Check the last move.
  saved: "The game is saved. To go on: berlin-kit {command} --resume {folder}"
  by-browser: Pango is not installed, so {browser} drew the pages.
  pages-instead: This computer cannot make PDFs, so you get pages to print from a browser instead.
  set-aside: berlin-kit did not write {path}, or it has been changed since. It is kept as {kept}.
  changes-kept: The earlier {path} is kept as {kept}. Print it if you have not done so yet.
  outdated-removed:
    one: "{files} was out of date, and is removed."
    other: "{files} were out of date, and are removed."
  kit-outdated: "{path} is from an earlier print, and is out of date now."
  own-key: '{place}: "{key}" has an anchor and values of your own, so it is not read as the deck''s {key}.'
  own-column: '{place}: "{value}" is not a value for {key}, so its whole column is treated as your own notes.'
  crop-unused: '{place}: {key} does nothing here, because this picture is shown whole. "fit: cover" crops it.'
  unknown-language: '{place}: "{language}" is not the code of any language. Use a code such as es, en or de.'
  foreign-emoji: '{place}: "{name}" is read as another language''s name for "{taken}". Did you mean "{meant}"?'
  variant-unused: "{file} is a variant, not a deck, so its rules are not used."
  variant-unused-cli: "{file} is a variant, not a deck, so its rules are not used. To use them, name it with --variant."
  template-unused: "{path} is not used. A template must have the name of one of ours, such as {example}."
  option-twice: "{option} is given more than once, and only the last counts."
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
  copies: Print {name} {count} times, once for each set.
  table-running: The first address is the screen's, so keep it to yourself. The second is the invitation. Ctrl-C stops the table.
  referee-running: The referee is at this address. Ctrl-C stops it.
  table-public: Anyone who knows {url} can open the page, but can see or do nothing without the code.
  table-on-network: Every device on this network can open {urls}, but can see or do nothing without the code. The connection is not encrypted. If a firewall asks, allow it for private networks.
  no-network: This computer is not on a network, so no phone can reach it yet.
  table-local-cli: Only this computer can open it. To let phones in, add --lan.
  parts-changed: "More than the cards has changed. Print these again too: {names}."
  further-list: '{place}: "{text}" is read as the header of another list. If it is a card, delete the empty row above it.'
  tags-of-tiles: '{place}: these tags go to the tiles, beside which they stand. For the themes, put a column of tags after theirs.'
  tags-of-themes: '{place}: these tags go to the themes, beside which they stand. For the tiles, put a column of tags after theirs.'
  same-tag: The tag "{tag}" stands for {others} too.
  has-copy: '{file} is not read, because {copy} is its edited copy.'
  not-decks:
    one: '{files} does not look like a deck or a variant, and is not read. If it is one, name the file itself.'
    other: '{count} files do not look like decks or variants, and are not read: {files}. If one is, name the file itself.'
  no-deck-here: This folder has no deck or variant, so the built-in ones are checked.
  home-not-checked: This is your home folder, which is not searched, so the built-in decks are checked. To check your own, name it.
  rules-differ: '{first} sets {option} to {kept}, and {file} to {value}. The first one counts.'
  choices-assumed: "The last print's options were not recorded. To judge by its files, these are assumed: {options}. If you used others, give them and print the changes again."
  expansion-alone: '"{name}" is an expansion, so only its own cards are made.'
  parts-changed-cli: "More than the cards has changed: {names}. To print that again, leave out --changed and add --only {parts}"

  expansion-rules: It has rules of its own, which the base's rule sheet does not show.
  expansion-alone-cli: '"{name}" is an expansion, so only its own cards are made. For the whole box, name its base too: {bases}'
  unfinished-here: An unfinished game is saved here, in round {round}. It stays saved.
  expansion-rules-cli: 'It has rules of its own. To print them too: --only tiles,themes,rules'
  game-brought-back: The last game here was never played, so the unfinished one before it goes on.
  unfinished-here-cli: 'An unfinished game is saved here, in round {round}. To go on with that one, press Ctrl-C and type: berlin-kit play --browser --resume {folder}'
progress:
  checking: Checking pictures
  pictures: Preparing pictures
  pages: Drawing sheets
  games: Playing games
  cards: Drawing cards
  saved-games: Reading saved games

done:
  sheets: {one: 1 sheet, other: "{count} sheets"}
  actual-size: Print on {paper} at actual size (100%), not "fit to page".
  from-browser: Open each file in a browser and print on {paper} at 100%, with no headers or footers.
  opaque-card: Tiles are laid face down, so use card that does not show through.
  duplex: Print {files} on both sides, flipped on the {flip}.
  flip-long: long edge
  flip-short: short edge
  fold: Fold each sheet of cards on its dashed line, glue it, and then cut.
  nothing-changed: No tile or theme has changed since the last print into {folder}.
  results: The results are in {path}.
  new-deck: "Wrote {path}. To go on in your browser: berlin-kit edit {path}"
  new-templates: "Copied the templates. Keep those that you change, and print with: --templates {path}"
  added: Added {cards} to {path}.
  themes-optional: The referee draws themes itself, so you need not print them.
  take-out-tiles:
    one: 'Take this tile out of the box: {names}'
    other: 'Take these {count} tiles out of the box: {names}'
  take-out-themes:
    one: 'Take this theme out of the box: {names}'
    other: 'Take these {count} themes out of the box: {names}'
  take-out-unnamed: The box has {cards} that the deck no longer has. The record of that print is too old to name them.
  themes-optional-cli: "The referee draws themes itself, so you need not print them. To leave them out: --only {parts}"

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

# At the table
table:
  round: Round {round}, playing to {target}
  player: Player {number}
  line: line {number}
  left: has left
  yours: (yours)
  wins:
    one: "{names} wins with a total of {points}!"
    other: "{names} share the win, each with a total of {points}!"
  cut-off: The game is cut off after {rounds} rounds, and nobody has won.
said:
  theme: "The theme is: {theme}"
  lay: "{tiles} are laid in slot {slot}."
  compare: "{player} says {up} fits better than {down}: up to {up_slot}, down to {down_slot}."
  guess: "{by} thinks {tile} is {suspect}'s."
  reveal: The owners of round {round} are revealed.
  points: The points of round {round} are written down.
  leave: "{player} leaves the game with a total of {total}."
  end: The game ends here.
  fix: "Move {number} is corrected. {move}"
  swap: The tile laid as {old} is really {new}.
  undo: "Taken back: {change}"
  insert: Move {number} is inserted. {move}
  rate:
    one: "1 star for: {theme}"
    other: "{count} stars for: {theme}"
  note: 'Noted for "{theme}": {text}'
  seat-to-bot: A bot takes over for {player}.
  votes: '{count} votes ({stars}) for: {theme}'
  seat-to-person: "{player} takes over from the bot."
typed:
  lay: lay {tiles}
  compare: "{up} > {down}"
  guess: "{by} ? {tile}"
  leave: leave {player}
ask:
  players: Who is playing? Type the names in seat order, with commas between.
  lay: 'Name the {count} tiles: lay tile, tile, …  ("theme": new theme; or "help")'
  compare: "{player}'s turn: better tile > worse tile"
  reveal: "Name the owners: reveal {first}=tile, …"
  over: 'The game is over: "quit" leaves, "undo" reopens it.'
  may-guess: "Or guess {suspect}'s tile: {by} ? tile"
play:
  no-undo: In a dealt game, you cannot undo a move or end early. "quit" saves it for later.
  you: Human
  pass-screen: Only {player} may look now. Press Enter to see the hand.
  hand: "{player}'s hand:"
  pick: "{player}, pick the tile that you hope will rank highest, by number or name."
  guess: "{player}, which tile is {suspect}'s? Name it, or press Enter to keep your stone."
# An example and what it does must fit in 78 characters, with the longest example.
help:
  theme: {example: "theme What floats?", does: "your own theme; just \"theme\" draws another"}
  lay: {example: "lay car, key, rose, …", does: "the tiles laid; +Name for one not in a deck"}
  compare: {example: car > key, does: the current player moves car up and key down}
  guess: {example: "Ben ? car", does: "Ben thinks whoever just compared owns car"}
  reveal: {example: "reveal Ana=car, Ben=key", does: "the owners, once the comparing has ended"}
  points: {example: "points Ana=2, Ben=-1", does: ends the round with the points you give}
  log: {example: log, does: "this round's moves, numbered"}
  fix: {example: fix 3 key > rose, does: replaces move 3 and replays the rest}
  swap: {example: swap pear=ball, does: the tile laid as pear is really ball}
  leave: {example: leave Cleo, does: Cleo goes home}
  end: {example: end, does: finishes the game now}
  undo: {example: undo, does: takes back the last change}
  board: {example: board, does: shows the board again}
  scores: {example: scores, does: "shows each round's points"}
  quit: {example: quit, does: stops for now}
  names: A name's first letters will do. Tab completes. Quote a name that has , > ? or =
  insert:
    example: insert 3 key > rose
    does: inserts a missed move as move 3
  rate:
    example: rate 5 4 4
    does: votes on the theme, each from 1 to 5
  note:
    example: note too easy
    does: a note on this round, for the designer

# On paper
part:
  tiles: Tiles
  themes: Themes
  board: Board
  stones: Stones
  score-pad: Score pad
  rules: Rules
  results: Results
  calibration: Calibration
sheet:
  heading: Conexión Berlin · {part} · {number}/{total}
  version: version {version}
  browser: Print this page at 100%, with no headers or footers.
  on-paper: Print this page on {paper} paper at 100%, with no headers or footers.
  on-paper-sideways: Print this page on {paper} paper, landscape, at 100%, with no headers or footers.
  both-sides: Print on both sides, flipped on the {flip}.
  one-side: Print on one side only.
  openmoji: "Pictures: OpenMoji (openmoji.org), CC BY-SA 4.0 (creativecommons.org/licenses/by-sa/4.0)"
  take-out: 'Take out of the box:'
  the-old: '{name} (the old one)'
  openmoji-modified: "Pictures: OpenMoji (openmoji.org), modified, CC BY-SA 4.0 (creativecommons.org/licenses/by-sa/4.0)"
board:
  start: Start
  how:
    one: Cut the tower out. Tiles are laid beside it, next to their slot.
    other: Cut out the {count} pieces and lay them end to end. Tiles are laid beside the tower, next to their slot.
stones:
  how: Each player takes one marker and the stones beside it. A stone's small symbol shows who holds it.
  how-markers: These rules have no stones. Each player takes one marker.
pad:
  goal: "Target score: {target} · {slots} slots, from 0 to {top}"
  max-rounds: {one: 1 round at most, other: "{count} rounds at most"}
  round: Round
  # These five head columns 8 mm wide: seven letters at most.
  slot: Slot
  stones: Stones
  reward: Right
  points: Points
  total: Total
calibration:
  front: Front
  back: Back
  front-how: Print this on both sides of thin paper, at actual size, flipped on the {flip}. Then turn it over.
  back-how: Hold this side towards you, against a light. Read where the cross meets the scales X and Y, and print with those numbers, as in --back-offset 1.5,-2
rules:
  lead: Tiles are ranked against a theme. You want yours at the top of the tower, and you don't want anyone to see that it is yours.
  lead-open: Tiles are ranked against a theme. You want yours at the top of the tower, and the others will pull it down if they can tell which it is.
  for-players: For {count} players
  for-any: For 2 to 8 players
  to-target: {one: to 1 point, other: "to {count} points"}
  heading-setup: Setting up
  heading-round: A round
  heading-end: Winning
  heading-example: An example
  setup-board: Lay out the tower, whose slots run from 0 to {top}, and shuffle the themes.
  setup-hands:
    one: Shuffle the tiles and deal 1 to each player, who keeps it secret. The rest, face down, are the stock.
    other: Shuffle the tiles and deal {count} to each player, who keeps them secret. The rest, face down, are the stock.
  setup-stones:
    one: Each player takes a marker, which shows their colour, and 1 stone in each opponent's colour.
    other: Each player takes a marker, which shows their colour, and {count} stones in each opponent's colour.
  setup-markers: Each player takes a marker, which shows their colour.
  step: {pick: Pick, lay: Lay, compare: Compare, guess: Guess, reveal: Reveal, score: Score, next: Clear up}
  pick: Turn over a theme and read it aloud. Each player picks from their hand the tile that they hope will rank highest, and lays it face down.
  decoys:
    one: Add 1 decoy from the stock, unseen, to make {tiles} tiles.
    other: Add {count} decoys from the stock, unseen, to make {tiles} tiles.
  decoys-up-to: Add decoys from the stock, unseen, to make {tiles} tiles.
  decoys-two-or-more: Add decoys from the stock, unseen, to make {tiles} tiles, and always at least two decoys.
  no-decoys: No decoys are added.
  lay: Shuffle them all, and lay them face up beside slot {start}.
  compare: "Take turns in seat order. On your turn choose any two tiles in the same slot, your own included, and say aloud which fits the theme better. That one moves up a slot and the other down a slot. Nobody may overrule you, and you may not pass. Tiles in slots 0 and {top} stay there."
  guess: After each comparison, the last one too, anyone else may guess the tile of the player who just compared, by putting a stone of that player's colour on any tile. The stone travels with the tile, and is spent for the round.
  end-both_ends: The comparing ends as soon as one tile is in slot {top} and another in slot 0.
  end-either_end: The comparing ends as soon as a tile reaches slot {top} or slot 0.
  end-settled: The comparing ends when no slot between 0 and {top} has two tiles left to compare.
  reveal: Everyone then says which tile is theirs.
  score-slot: You score the number of your tile's slot.
  score-penalty:
    one: Each stone of your own colour on it costs you 1 point. Other stones there cost nothing.
    other: Each stone of your own colour on it costs you {count} points. Other stones there cost nothing.
  score-negative: A score can be negative.
  score-floor: Stones never take a round's score below 0.
  score-reward:
    one: Then add 1 point for each stone that you put on the right tile.
    other: Then add {count} points for each stone that you put on the right tile.
  next: Put the tiles aside, take back your stones, and each draw one tile. The first turn passes to the next seat. When the stock or the themes run out, shuffle the used ones in again.
  next-open: Put the tiles aside, and each draw one tile. The first turn passes to the next seat. When the stock or the themes run out, shuffle the used ones in again.
  target:
    one: The game ends after a round in which someone has 1 point or more.
    other: The game ends after a round in which someone has {count} points or more.
  ties-shared: The highest total wins, and equal totals share the win.
  ties-play_on: The highest total wins. If it is a tie, play more rounds until one player leads alone.
  max-rounds:
    one: It also ends after the first round.
    other: It also ends after round {count}.
  example-up: Lipstick
  example-down: Car
  example-compare: 'The theme is "The best thing to win in a raffle". Lipstick and Car are both in slot {start}. Ana says: "Lipstick, of course. You never have to park it!" Lipstick moves up to {up}, and Car down to {down}.'
  example-slot: Lipstick ends the round in slot {slot}, and it is Ana's.
  example-stones:
    one: A stone of her colour lies on it.
    other: "{count} stones of her colour lie on it. The third is another player's colour, and does not count."
  example-free: Stones of her colour on it cost her nothing.
  example-reward:
    one: Each such stone earns 1 point for the player who put it there. Ana made no right guess herself.
    other: Each such stone earns {count} points for the player who put it there. Ana made no right guess herself.
  decoys-more: With {players} or more players, add two decoys instead.
  setup-first: The youngest player takes the first turn, and turns go clockwise.
  pieces: The box has {pieces}.
  piece:
    tiles: the picture tiles
    themes: the theme cards
    board: the tower
    markers: "{count} markers"
    stones: "{count} stones"
    pad: the score pad
  ties-until-last: The highest total wins. If it is a tie, play on while rounds are left; after the last round, share the win.

lab:
  title: Balance report
  percent: "{number}%"
  interval: "{low} to {high}"
  variant: variant
  players: "{count} players"
  games: {one: 1 game, other: "{count} games"}
  games-each: {one: 1 game each, other: "{count} games each"}
  seed: seed {seed}
  rules: "Changes from the standard rules: {options}"
  seat: Seat {seat}
  seat-wins: Wins of seat {seat}
  bot-wins: {one: "Wins of {bot}", other: "Wins of {bot}, in {count} seats"}
  cut-off: "Cut off: {count} of {games} games."
  pace: The times assume {comparison} seconds for a comparison and {round} for the rest of a round.
  no-opinion: "Bots have no opinion on themes: the lab measures the rules, not the jokes."
  legend: "± is the 95% interval. Best seat: the seat that won most, and its wins. Leader wins: how often the first round's leader wins the game."
  how-to-read: Whiskers and ± show 95% intervals, and a dashed line shows an even share. Seat 1 opens the game. A shared win is split, and a game that was cut off is won by nobody.
  interrupted: Interrupted. These figures are from the games that had finished.
  interrupted-early: Interrupted before any results were in.
  written: Wrote {report} and {results}.
  figure:
    rounds: Rounds per game
    comparisons_per_round: Comparisons per round
    minutes: Minutes per game
    margin: Winning margin, in points
    shared_wins: Shared wins
    first_leader_wins: First round's leader wins
    right_guesses: Right guesses
  # These head narrow columns: | parts two lines, of nine letters at most.
  head:
    mean: Mean
    interval: 95% interval
    minutes: Minutes
    rounds: Rounds
    seat: Best|seat %
    shared: Shared|wins %
    leader: Leader|wins %
    guesses: Right|guess %
    comparisons: Compared|per round
  chart:
    figures: Figures
    lengths: Games by their number of rounds (%)
    seats: Wins by seat (%)
    bots: Wins by bot, per seat (%)
    best-seat: Wins of the best seat (%)
  question:
    length: How long is it?
    fair: Is it fair?
    open: Can players catch up?
    skill: Does skill matter?
    bluff: Is bluffing worth it?
  # Each is followed by a full stop, or by the combinations that it is true of.
  verdict:
    no-wins: There is no telling, because no game was won
    fair: Yes, every seat is within 3 percentage points of its share
    nearly-fair: Nearly, since no seat is as much as 3 percentage points off its share
    unfair: No, it matters where you sit
    fair-unsure: It takes more games to tell
    skill-matters: Yes, the better bot clearly wins more
    skill-loses: No, playing at random does best
    skill-unsure: These games show no clear gap between the bots
    skill-untested: There is no telling with only one kind of bot
    bluff-pays: Yes, bluffer beats honest, which plays the same but never feints
    bluff-may-pay: "Perhaps: bluffer beats greedy, but it also reads the table better"
    bluff-costs: No, pushing your tile openly wins more
    bluff-unsure: These games show no clear gain or loss
    bluff-no-stakes: No, under these rules no guess wins or costs points
    bluff-untested: There is no telling with these bots
    fair-unsure-cli: It takes more games to tell; raise --games
  finding:
    length: "About {minutes} minutes: {rounds} rounds of {comparisons} comparisons."
    at-least: "At least {minutes} minutes: {rounds} rounds or more, of {comparisons} comparisons."
    spread: At least nine games in ten take {low} to {high} rounds.
    cut-off: "Cut off after {rounds} rounds, with no winner: {count} of {games} games."
    cut-off-in: Games were cut off after {rounds} rounds, with no winner ({where}).
    cut-off-cure: Lower guess_penalty or target_score, or set max_rounds.
    lengths: From about {low} minutes ({shortest}) to about {high} ({longest}).
    one-length: About {low} minutes ({shortest}).
    seats: The seats win from {low} to {high} of the games, where an even share is {even}.
    seats-apart: Seat {best} wins {high} of the games and seat {worst} wins {low}, where an even share is {even}.
    open: The first round's leader wins {leader} of the games, against {even} by chance. The winner is {margin} points ahead on average, and {shared} of the wins are shared.
    wins: "Wins per seat: {wins}."
    found: Of the stones aimed at bluffer, {hidden} find its tile; of those aimed at {other}, {shown}.
    try-bots: To find out, use --bots {bots}
    the-others: the other {count}
    several: "{count} combinations, such as {example}"
    followed-up: This rests on {count} more games, between {bots}.
    followed-up-each: This rests on {count} more games of each, between {bots}.
  no-pango-cli: Or run it without --out, and keep the figures with --json.

preview:
  running: The page at this address updates each time you save. Ctrl-C stops it.
  line: line {line}
  untranslated: No text in "{language}".
  more-problems: And {count} more. berlin-kit validate lists them all.
  short-round: A round has {needed} tiles, and this deck has only {have}.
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

export:
  faces: "{folder}: {what}, {width} × {height} px at {dpi} dpi"
  listed: "{manifest} lists them, with their backs. Keep {credits} with the game."
  no-bleed: These have no bleed, and most shops ask for some. For 1/8 inch, add --bleed 3.175
  removed:
    one: Removed 1 file from an earlier export.
    other: Removed {count} files from an earlier export.
  saved-object: "Wrote {path}: {tiles}, {themes}, the board and the stones."
  install: Copy it into Tabletop Simulator's folder Saves/Saved Objects, and load it from Objects > Saved Objects.
  upload: First upload the folder {folder}, so that its files are at {url}
  local: >-
    The pictures are read from {folder} on this computer, so other players will not see them.
    To play online, export again with --base-url and upload that folder.
  stone: "Stone: {name}'s colour"
  held-by: Held by {name}
  credits: Conexión Berlin. Keep these credits with the game when you pass it on.
  credit: "{part}: {credit}"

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

review:
  title: Playtest review
  games:
    one: "1 game"
    other: "{count} games"
  rounds:
    one: "1 finished round"
    other: "{count} finished rounds"
  votes:
    one: "1 vote"
    other: "{count} votes"
  quoted: "“{text}”"
  of: "{part} of {count} times"
  more: "… and {count} more"
  question:
    liked: Which themes do people like?
    passed: Which do they pass over?
    unwanted: Which tiles does nobody play?
    untried: What has never been tried?
    pace: How long is a round?
  too-few: There are too few games to tell.
  none-stands-out: None stands out by more than chance.
  liked: "Clearly liked: {names}."
  disliked: "Clearly disliked, so reword or drop them: {names}."
  passed-often: "Clearly passed over more than the rest: {names}."
  unwanted: "Clearly avoided, so think of replacing them: {names}."
  no-votes: Nobody has rated a theme yet. After a round, tap the stars, or type a line such as “rate 4” for the referee.
  mean-rating: The mean is {stars} out of 5 stars ({votes}, {themes}).
  rating:
    one: "{stars} from 1 vote"
    other: "{stars} from {count} votes"
  passes: The table passed over {passes} of the {count} shown.
  no-passes: None of the {count} shown.
  no-picks: These games do not say which tiles were on offer. That is recorded only when the program deals, or when the referee follows every move.
  picks:
    one: So far there is 1 pick, among {tiles}.
    other: So far there are {count} picks, among {tiles}.
  picked: picked {picked} of {count}
  picked-only:
    one: picked once
    other: picked {count} times
  slot:
    one: slot {slot} in 1 round
    other: slot {slot} in {count} rounds
  laid:
    one: laid once
    other: laid {count} times
  played:
    one: played once
    other: played {count} times
  passed:
    one: passed over once
    other: passed over {count} times
  untried-themes: "Themes never tried: {count} of {total}."
  untried-tiles: "Tiles never seen in play: {count} of {total}."
  fresh-themes: A new game in the same folder draws those themes first.
  all-tried: Every theme and every tile has come up.
  round-minutes:
    one: About {amount} minutes, from 1 timed round.
    other: About {amount} minutes, from {count} timed rounds.
  round-seconds:
    one: About {amount} seconds, from 1 timed round.
    other: About {amount} seconds, from {count} timed rounds.
  pace: A comparison takes {comparison} seconds ({comparisons} timed), and the rest of a round {rest} ({rests} timed).
  use-pace: "To try other rules at this pace:"
  no-times: No round has been timed.
  no-comparisons: Comparisons are timed only where every move is followed.
  breaks:
    one: "1 long break is left out."
    other: "{count} long breaks are left out."
  themes: Themes, the best rated first
  themes-legend: The red line is the mean of all votes. In the ranking, a theme with few votes stays nearer the middle, since one table can be wrong. A theme gets a badge only when its result is clear.
  tiles: Tiles, the least wanted first
  tiles-legend: "“Picked 1 of 4” means that a person played it in 1 of the 4 rounds in which it was in their hand or, with printed tiles, on the board. The line is what chance would give. The slot is where it ended, on average."
  head:
    theme: Theme
    stars: Stars out of 5
    played: Played
    passed: Passed over
  badge:
    liked: liked
    disliked: disliked
    passed: passed over
    unwanted: avoided
  earlier: Earlier wordings
  now: "Now: {text}"
  untried-themes-title: Themes never tried
  untried-tiles-title: Tiles never seen in play
  left-out:
    title: Left out
    bots: Only bots played.
    copy: It is a copy of {path}.
  use-out-cli: For every theme, tile and note, in a PDF and a spreadsheet, add --out DIR.

page:
  close: Close
  cancel: Cancel
  language: Language
  needs-script: This page needs JavaScript.
  credit: "Built-in pictures: OpenMoji (openmoji.org), CC BY-SA 4.0."

browser-table:
  menu: Menu
  scores: Scores
  lost: No connection to the table. Trying again…
  no-answer: The table did not answer. Try again.
  round: Round {round} · playing to {target}
  round-over: Round {round} is over
  last-round: "Round {round}: {theme}"
  undo: "Undo: {change}"
  slot: Slot {slot}
  yours: yours
  stone-of: a stone of {name}’s colour
  whose: Whose tile is whose?
  found-by: found by {names}
  not-found: not found
  reveal-now: Reveal now
  rate: How was this theme?
  stars:
    one: "1 star"
    other: "{count} stars"
  votes:
    one: "1 vote so far ({stars}). Next vote:"
    other: "{count} votes so far ({stars}). Next vote:"
  said:
    compare: "{name}: “{up} fits better than {down}.”"
    guess: "{name} thinks “{tile}” is {suspect}’s."
    owner: “{tile}” was {name}’s!
  seat:
    left: has left
    bot: bot
    open: has not joined
    you: you
    away: phone is off
  join:
    title: Join the game
    code: The code on the screen
    name: Your name
    go: Join
    as: I am {name}
    turned-away: This phone no longer has a seat.
  invite:
    scan: Scan this to join
    screen: Scan this to make a phone the screen
    qr: QR code
    or-open: "Or open this address, and type the code:"
    others: Other addresses to try
    only-here: Phones cannot join this table
    from-terminal: Only this computer can open it. To let in phones on the same Wi-Fi, stop it with Ctrl-C in the terminal, and run the same command with {option} at the end.
    from-editor: Only this computer can open it. To let in phones on the same Wi-Fi, press Play in the editor again, and choose “With phones”.
    no-network: This computer is not on a network. Connect it to the same Wi-Fi as the phones, and reload this page.
    by-resuming: "Only this computer can open it. To let in phones on the same Wi-Fi, stop it with Ctrl-C in the terminal. The terminal then shows a command that resumes the game: run it with {option} at the end."
  lobby:
    players: Players
    nobody: Nobody has joined yet.
    play-here: Play on this computer
    add-bot: Add a bot
    move-up: Move {name} up
    remove: Remove {name}
    wait: You are in, {name}. The host starts the game.
    ready: Start when everyone is here.
    need-two: It takes two to eight players, people or bots.
    start: Start the game
    who-plays: Who is playing?
    name: Player {number}
    type-names: Type the names in the order in which you sit.
  screen:
    pick: Pick a tile on your phone. Waiting for {names}.
    picked: has picked
    picking: is choosing…
    turn: "{name} compares two tiles."
    stones: "Time for stones: which tile is {suspect}’s?"
    last-stones: Last chance to find {suspect}’s tile. Waiting for {names}.
    pick-next: Tap “Next round” on your phone, and pick a tile. Waiting for {names}.
    away: "{name}’s phone is off. Wait, or let a bot play."
  hand:
    pick: Pick the tile that fits the theme best.
    picked: You have picked. Waiting for {names}.
    play: Play this tile
    watching: You have left this game, and can watch.
    hide: Hide which tile is mine
    show: Show which tile is mine
    first: Your turn! Tap the tile that should go up.
    second: "{up} fits better than…? Tap a tile in the same slot."
    sentence: "“{up} fits better than {down}.”"
    say: Say it
    guess: Which tile is {suspect}’s? Tap it to guess.
    last-guess: "Last chance: which tile is {suspect}’s?"
    is-theirs: Is “{tile}” {suspect}’s tile?
    stone: "Stone: it’s {suspect}’s"
    no-stone: No stone
    next-round: Next round
    to-ending: See who won
    bot-plays: A bot is playing for you.
    take-back: I am back
    no-partner: This tile has no partner to compare. Or do you guess that it is {suspect}’s?
    or-stone: "Or guess: it’s {suspect}’s"
    being-guessed: The others may now guess which tile is yours.
  ending:
    title: The game is over
    rounds:
      one: After 1 round
      other: After {count} rounds
    again-question: Another game, with the same seats?
    thanks: Thanks for playing!
    again: Play again
    results: Results as PDF
    chart: Each player’s total after each round
    round: Round
    other-seats: Change the players
  referee:
    count: Count at the end
    follow: Follow every move
    another-theme: Another theme
    search: Search for a tile
    no-match: No tile matches this search.
    note: Add a note
    notes:
      one: "1 note"
      other: "{count} notes"
    note-title: A note on this theme
    choose-theme: Choose the theme
    theme-words: A word from its card, or a theme of your own
    use-own-theme: 'A theme of your own: “{text}”'
    note-save: Save
  count:
    begin: Play the round. Then tap the slot in which each player’s tile ended.
    missing: "Still to count: {names}."
    done: That is everyone. Add the points.
    add: Add the points
    slot: Slot
    slot-of: The slot of {name}’s tile
    found: Found by
    found-of: Who found {name}’s tile
    tile-of: Which tile was {name}’s?
  follow:
    lay: "Tap the tiles that are on the table: {have} of {count}."
    lay-them: Lay these tiles
    first: "{name} compares. Tap the tile that goes up."
    stones: "Who guesses {suspect}’s tile?"
    stone: Tap the tile that {name} thinks is {suspect}’s.
    owner: The round is over. Tap {name}’s tile.
  host:
    end: End the game
    end-question: A round that is not finished does not count, and the highest total wins.
    new-phone: New phone
    to-bot: Give to a bot
    play-here: Play here
    remove: Remove
    remove-question: "{name} leaves this game, and the others play on."
  how:
    title: How to play
    round: "Everyone secretly plays a tile for the theme, and decoys are mixed in. In turn, you say which of two tiles in one slot fits better: that one goes up, and the other down. Get yours to the top, without giving it away."
    stones:
      one: After someone compares, you may guess which tile is theirs, by putting a stone on it. In each round you have 1 stone for each opponent, and a wrong one costs nothing.
      other: After someone compares, you may guess which tile is theirs, by putting a stone on it. In each round you have {count} stones for each opponent, and a wrong one costs nothing.
    points: You score the number of the slot in which your tile ends. The target score is {target}.
    penalty:
      one: Each right stone on your tile costs you 1 point.
      other: Each right stone on your tile costs you {count} points.
    reward:
      one: Each right guess of yours earns 1 point.
      other: Each right guess of yours earns {count} points.
    end-both_ends: The round ends when the top and the bottom slot each have a tile.
    end-either_end: The round ends when a tile reaches the top or the bottom slot.
    end-settled: The round ends when no two tiles can be compared.
  undone: "Taken back: {change}"

editor:
  running: The editor is at this address. Each change is saved at once. Leave this window open; Ctrl-C stops it.
  copied: Your copy is {path}.
  enough: "There are enough tiles: {players} players need {needed}, and the box has {have}."
  too-few: "Too few tiles: {players} players need {needed}, and the box has {have}. Add some, or top up from a built-in deck."
  nothing-changed: No tile or theme has changed since the last print.
  estimate:
    one: About {minutes} min, in 1 round (from {games} games between bots).
    other: About {minutes} minutes, in {count} rounds (from {games} games between bots).
  very-long: With these rules a game takes hours, or never ends.
  untried: not played yet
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
    settings: Name and rules
    play: Play
    print: Print
    done: Done
    photos: Photos
    words: Words
    themes: Themes
    cards-language: The cards’ language. Choose another to translate them.
    more:
      one: and 1 more
      other: and {count} more
    drop: Drop your photos here
    add-photos: Add photos
    choose-photos: Choose photos
    choose-folder: Choose a folder
    or-drop: You can also drag photos, or a whole folder, onto this page. They are copied beside the deck, and stay on this computer.
    adding: Adding {done} of {count}…
    no-photo: "“{name}” is not a photo, and is left out."
    too-large: It is larger than {most} MB.
    own-photo: Use a photo of mine
    choose-picture: Choose a picture for this tile.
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
    paste:
      add: Add
      file: From a spreadsheet or a text file
      tiles:
        title: Add words
        how: Type or paste words, one on each line. Each becomes a tile, and we look for its picture.
        example: "octopus\nviolin\nsocks"
      themes:
        title: Add themes
        how: Type or paste themes, one on each line. A good theme lets any two tiles be argued over.
        example: "What would a pirate bury?\nThe worst thing to find in your suitcase"
      language: The language of the list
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
        one: Type a label under the last tile. Click a photo to crop it.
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
      earlier-copy: "You may have made a copy already. To go on with it, type in the terminal: berlin-kit edit \"{path}\""
    about:
      name: The deck’s name
      author: Author
      language: The language it is written in
    rules:
      title: Rules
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
    printing:
      make: Make the PDF
      changed:
        one: Only the 1 changed card
        other: Only the {count} changed cards
      working: Making it. This takes a few seconds…
      ready: The PDF is in your downloads.
      pages: These pages are printed from the browser, with Ctrl+P.
      players: Players at a table
      paper: Paper
      letter: US Letter
      backs: The cards’ backs
      backs-none: Blank
      backs-duplex: Two-sided printing
      backs-fold: To fold and glue
      topUp: Top up the deck from
      nothing: No other deck
      none: None
      sets: Sets, one for each table
      second: Second language
      lowInk: Save ink
      forSchool: Only what is suitable for school
      more: More options
      parts: What to print
      part-tiles: Tiles
      part-themes: Themes
      part-board: Board
      part-stones: Stones
      part-score-pad: Score pad
      part-rules: Rules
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
      changed-more: Only what has changed
      themeWidth: A theme card’s width, in mm
      themeHeight: A theme card’s height, in mm
      outdated: This file has the choices from before your last change.
      language: Language
    playing:
      phones: With phones
      phones-help: This computer is the screen, and each phone shows a player’s hand. Any device on your network can reach the table, but needs its code. The editor stays closed to them.
      here: On this computer alone
      here-help: Try your deck against bots.
      back: Back to the open table
      back-help: Opening a new table closes that one. Its game stays saved.
      open: Open the table
    cards-in: Cards in
    page-in: This page in
    bring-back: Bring back
  language-taken: These words look {language}, so that is now the deck’s language. You can change it under “Name and rules”.
  untranslated:
    one: "1 card lacks a translation."
    other: "{count} cards lack a translation."
  many-themes: "The referee draws themes itself: to save paper, leave them out under “More options”."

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
start: "berlin-kit makes, prints and runs Conexión Berlin, a bluffing party game.\n\nTo make a deck in your browser, start here:\n  berlin-kit edit\n\nTo play at once, with phones or against bots:\n  berlin-kit play --browser --lan\n\nFor all the commands:\n  berlin-kit --help"
