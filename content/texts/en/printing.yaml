# Pictures, the printed box and the exports.
problem:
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
    message: This is no folder of templates.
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
    hint: Ask whoever manages the computer to allow HeadlessMode and RemoteDebuggingAllowed and not to set UserDataDir, or name another browser in {setting}.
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
    message: Only a YAML deck of your own can be changed, not a zip, a spreadsheet, a list or a built-in deck.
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
  wrong-code:
    message: That is not this table’s code.
    hint: It is the five letters on the screen.
  too-many-codes:
    message: Too many wrong codes have been tried.
    hint: Wait a few seconds, and try again.
  table-closed:
    message: Another game was begun, so this table is closed.
    hint: If the host continues this game, this page goes on by itself.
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
  picture-changed:
    message: "\"{name}\" was saved again while it was being read."
    hint: Try again.
  nothing-printed:
    message: Nothing has been printed into this folder, so there is nothing to compare with.
    hint-cli: Give --out the folder of your last print.
  base-folder:
    message: Of the folder "{name}", only deck.yaml is a base, and not {files}.
    hint: "List the files that you mean, as in extends: [{name}/deck.yaml, …]"
  bad-colour:
    message: '"{value}" is not a colour.'
    hint: Give a colour's English name, such as teal, or its code in quotes, such as "#1b7f5c".
  colour-unquoted:
    message: "This is read as the colour {colour}, but other programs take the # for the start of a comment."
    hint: 'Put it in quotes: colour: "{colour}"'
  bad-look:
    message: "A look has keys of its own: colour, emblem, back and cover."
    hint: "Write it like look: {{colour: teal, cover: photo.jpg}}"
  carton-too-large:
    message: The carton would be {size} mm inside, and cannot be cut from {paper} paper, even in pieces. The largest piece that fits is {largest} mm.
    hint: Choose larger paper, or smaller or fewer cards.
  look-picture-small:
    message: The picture "{name}" is only {pixels} pixels long, and will look coarse on the box.
    hint: Use a copy of {needed} pixels or more.
  carton-deep:
    message: "The carton is very deep: {size} mm inside, for cards that are {thickness} mm thick."
    hint: "Check the thickness: measure a stack of ten cards, and take a tenth of that. A printer's card is about 0.3 mm."

hint:
  or-else: "{cure}  {instead}"
  use-html-cli: Or add --html, to get pages that you print from any browser.
  use-html: Or print the pages from any browser.
  thinner-card: The thickest card with which it fits is {thickness} mm. Or choose larger paper.

note:
  by-browser: Pango is not installed, so {browser} drew the pages.
  pages-instead: This computer cannot make PDFs, so you get pages to print from a browser instead.
  changes-kept: The earlier {path} is kept as {kept}. Print it if you have not done so yet.
  outdated-removed:
    one: "{files} was out of date, and is removed."
    other: "{files} were out of date, and are removed."
  kit-outdated: "{path} is from an earlier print, and is out of date now."
  template-unused: "{path} is not used. A template must have the name of one of ours, such as {example}."
  copies: Print {name} {count} times, once for each set.
  changes-pending: 'The deck has changed since it was printed. If you still have that box, you need only print the changes.'
  changes-pending-cli: 'The deck has changed since it was printed. If you still have that box, you need only print the changes: berlin-kit print --changed --out "{folder}"'
  parts-changed: "More than the cards has changed. Print these again too: {names}."
  choices-assumed: "The last print's options were not recorded. To judge by its files, these are assumed: {options}. If you used others, give them and print the changes again."
  expansion-alone: '"{name}" is an expansion, so only its own cards are made.'
  parts-changed-cli: "More than the cards has changed: {names}. To print that again, repeat the command with --merge --only {parts}"
  expansion-rules: It has rules of its own, which the base's rule sheet does not show.
  expansion-alone-cli: '"{name}" is an expansion, so only its own cards are made. For the whole box, name its base too: {bases}'
  expansion-rules-cli: 'It has rules of its own. To print them too: --only tiles,themes,rules'
  choices-kept: "With what the last print had, the options are: {options}"

done:
  actual-size: Print on {paper} at actual size (100%), not "fit to page".
  from-browser: Open each file in a browser and print on {paper} at 100%, with no headers or footers.
  opaque-card: Tiles are laid face down, so use card that does not show through.
  duplex: Print {files} on both sides, flipped on the {flip}.
  fold: Fold each sheet of cards on its dashed line, glue it, and then cut.
  nothing-changed: No tile or theme has changed since the last print into {folder}.
  themes-optional: The referee draws themes itself, so you need not print them.
  take-out-unnamed: The box has {cards} that the deck no longer has. The record of that print is too old to name them.
  themes-optional-cli: "The referee draws themes itself, so you need not print them. To leave them out: --only {parts}"
  carton: Print the carton on card. It has room for cards that are {thickness} mm thick.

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
  cover: Cover
  carton: Carton
sheet:
  heading: "{title} · {part} · {number}/{total}"
  version: version {version}
  on-paper: Print this page on {paper} paper at 100%, with no headers or footers.
  on-paper-sideways: Print this page on {paper} paper, landscape, at 100%, with no headers or footers.
  both-sides: Print on both sides, flipped on the {flip}.
  one-side: Print on one side only.
  openmoji: "Pictures: OpenMoji (openmoji.org), CC BY-SA 4.0 (creativecommons.org/licenses/by-sa/4.0)"
  take-out: 'Take out of the box:'
  the-old: '{name} (the old one)'
  openmoji-modified: "Pictures: OpenMoji (openmoji.org), modified, CC BY-SA 4.0 (creativecommons.org/licenses/by-sa/4.0)"
  in-safari: Safari needs version 18.2 or newer. Press ⌘P and tick Print Backgrounds. If the ruler on the sheet comes out 53 mm long, set Scale to 94%.
  ruler-in-safari: 53 mm long? In Safari, set Scale to 94%.
board:
  start: Start
  how:
    one: Cut the board out. Tiles are laid beside it, next to their slot.
    other: Cut out the {count} pieces and lay them end to end. Tiles are laid beside the board, next to their slot.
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
  lead: Tiles are ranked against a theme. You want yours at the top of the board, and you don't want anyone to see that it is yours.
  lead-open: Tiles are ranked against a theme. You want yours at the top of the board, and the others will pull it down if they can tell which it is.
  for-players: For {count} players
  for-any: For 2 to 8 players
  to-target: {one: to 1 point, other: "to {count} points"}
  heading-setup: Setting up
  heading-round: A round
  heading-end: Winning
  heading-example: An example
  setup-board: Lay out the board, whose slots run from 0 to {top}, and shuffle the themes.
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
    one: Each stone of her colour earns 1 point for the player who put it there. Ana made no right guess herself.
    other: Each stone of her colour earns {count} points for the player who put it there. Ana made no right guess herself.
  decoys-more: With {players} or more players, add two decoys instead.
  setup-first: The youngest player takes the first turn, and turns go clockwise.
  pieces: The box has {pieces}.
  piece:
    tiles: the picture tiles
    themes: the theme cards
    board: the board
    markers: "{count} markers"
    stones: "{count} stones"
    pad: the score pad
  ties-until-last: The highest total wins. If it is a tie, play on while rounds are left; after the last round, share the win.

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
  credits: "{title}. Keep these credits with the game when you pass it on."
  credit: "{part}: {credit}"
  pnp: "Wrote {path}. Each of its files has all the parts, with cover and carton:"

owner:
  look: a look

colour-name:
  red: red
  orange: orange
  yellow: yellow
  green: green
  blue: blue
  purple: purple
  pink: pink
  brown: brown
  grey: grey
  black: black
  white: white

setting:
  card-thickness: Thickness of the card
  with: Further parts

results:
  no-winner: The game ended before any round was scored.
  legend: The sum gives a round's points. The bold number beneath it is the player's total so far.
  notes-by-round: Notes, by round

cover:
  contents: In the box
  making: How to print and cut
  credits: Credits
  tile-credits: Credits for the tiles
  board: A board with {count} slots
  papers: The score pad and the rules
  for-players: For {fewest} to {most} players
  expands: An expansion for {names}
  duplex: Print the tiles and the themes on both sides of card, flipped on the {flip}.
  cut: Cut along the marks in the margins. The small crosses still guide you once those are gone.
  own-pictures: "Pictures of Berlin: berlin-kit, MIT licence"
  typeface: "Typeface: Source Sans Pro by Adobe, SIL Open Font License 1.1. Made with berlin-kit."

carton:
  tray: Tray
  lid: Lid
  corner-tab: Glue inside the next wall
  base-tab: "{half}: glue inside the base, along a free edge of this length"
  how: Print on card. Cut the solid lines and fold the dashed ones. Inside, it is {size} mm, for cards of {thickness} mm.
  step-cut: Cut the solid lines. Score the dashed ones with a blunt knife.
  step-fold: Fold the walls, with the print outside. Turn the tabs in.
  step-glue: Glue each tab inside the next wall. The lid and the tray are made alike.

letter-paper: Letter
