problem:
  dpi-out-of-range:
    message: --dpi cannot be {value}.
    hint: Use {low} to {high}. Most shops ask for 300.
  too-many-pixels:
    message: At this {option} and --dpi a card is {side} pixels long, and the most is {most}.
    hint: Lower one of the two. Sizes are in millimetres.
  bad-base-url:
    message: '"{value}" is not the web address of a folder.'
    hint: 'Write it like --base-url https://example.org/party/ with no "?" or "#". For local files, leave it out.'
  not-our-file:
    message:
      one: "The export would overwrite a file that it did not write, or that was changed since: {names}."
      other: "The export would overwrite {count} files that it did not write, or that were changed since: {names}."
    hint: Nothing was changed. Move what is in the way, or choose another folder with --out.
  card-overflows:
    message: A card does not come out as exactly one page.
    hint: Look in your --templates for a page break, a page size, or something that reaches beyond the card.

progress:
  cards: Drawing cards

export:
  faces: "{folder}: {what}, {width} × {height} px at {dpi} dpi"
  listed: "{manifest} lists them, with their backs. Keep {credits} with the game."
  no-bleed: These have no bleed, and most shops ask for some. For 1/8 inch, add --bleed 3.175
  removed:
    one: Removed 1 file of an earlier export.
    other: Removed {count} files of an earlier export.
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
