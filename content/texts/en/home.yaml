# Home, and its icon.
home:
  choose: Choose a deck to print, play or change
  first: Make your first deck
  what: Conexión Berlin is a bluffing party game in which picture tiles are ranked against a theme. Make a deck of your own tiles and themes, and then print it as a box or play it on phones.
  search: Search for a deck
  no-match: No deck has that in its name.
  where: New decks are kept in {folder}.
  lost: Berlin Kit is not running. Start it again from its icon.
  tiles:
    one: 1 tile
    other: "{count} tiles"
  themes:
    one: 1 theme
    other: "{count} themes"
  errors:
    one: 1 thing to mend
    other: "{count} things to mend"
  played: "Last played: {when}"
  unplayed: Not played yet
  fill: Add cards
  mend: See what is wrong
  print: Print
  more: More for {name}
  open: Open
  send: Save a copy to send
  rename: Rename
  duplicate: Duplicate
  copy-of: "{name} (copy)"
  show: Show in its folder
  unlist: Take off this list
  bin: Move to the bin
  bin-folder: Its folder “{name}” goes into your computer’s bin, with the photos, prints and games that are in it. You can take it out again there.
  bin-file: The file “{name}” goes into your computer’s bin, where you can take it out again. Its photos and games stay where they are.
  new:
    title: New deck
    name: My deck
    ask-name: What is it called? You can change that later.
    example: Grandma’s birthday
    photos: From photos
    photos-help: Each photo becomes a tile. Good for a present.
    list: From a list
    list-help: Paste words, and they get pictures. Good for a lesson.
    built-in: From a built-in deck
    built-in-help: Ready to print and play, and yours to change.
  bring:
    button: Open a file
    hint: You can drop a deck that someone has sent you anywhere on this page.
    busy: Opening the file…
    related: This is a copy of a deck that you have. You can look through its changes, and choose which to take.
    merge: Merge into “{name}”
    keep: Keep it as a separate deck
  quit:
    button: Quit
    question:
      one: A table is still playing. Its game is saved, and you can continue it next time.
      other: "{count} tables are still playing. Their games are saved, and you can continue them next time."
    done: Berlin Kit has stopped, and everything is saved.
    again: You can close this tab. Its icon opens it again.
  shortcut: Make, print and play Conexión Berlin
  in-round: "Played {when}, to round {round}: {names}"

note:
  home-running: "Your decks are at this address. Quit on the page stops it, and so does Ctrl-C. For an icon that needs no terminal: berlin-kit home --shortcut"
  home-is-open: It is open already, at this address.

done:
  shortcut: 'The icon "{name}" is now on your desktop and in your system''s menu: {paths}'

problem:
  deck-gone:
    message: That deck is no longer there.
    hint: Reload this page.
  deck-unnamed:
    message: The name is empty.
    hint: Type a name.
  no-bin:
    message: "It could not be moved to the bin, and is still there: {reason}."
    hint: Close any program that has one of its files open, or delete it in your file manager.
  no-file-manager:
    message: No file manager could be started.
    hint: The deck is at {path}
  pictures-left-behind:
    message: '"{name}" uses photos that lie beside it, and they have not come along.'
    hint: Move its whole folder into "{folder}", or make a zip of that folder and open the zip.
  not-for-home:
    message: '"{name}" is not a deck, a spreadsheet or a list.'
    hint: For photos or a folder, begin a new deck from photos, or open a deck, and drop them there.
  home-is-file:
    message: This is a file, and Home needs a folder.
    hint: Name the folder that your decks are in. To open one deck, use berlin-kit edit.
