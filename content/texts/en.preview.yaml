preview:
  running: The page at this address follows each save. Ctrl-C stops it.
  foreign: The preview answers only its own page, at the address that it printed.
  needs-script: The preview needs JavaScript.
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
    live: Follows each save
    stopped: The preview has stopped. Start it again in the terminal.
    search: Search by label or tag
    no-match: No tile or theme matches this search.
    language: Language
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
    close: Close
    keys: "Keys: / search · D deal · F find a picture · L language · I low ink · B backs · Esc close"

problem:
  port-in-use:
    message: Port {port} is in use, perhaps by another preview.
    hint: Leave out --port to get a free one, or stop the program that has it.
  port-refused:
    message: "Port {port} cannot be used: {reason}."
    hint: Leave out --port to get a free one, or choose one above 1023.
  changed-in-preview:
    message: The preview keeps no record of what was printed, so it cannot use --changed.
    hint: "Leave it out here. To print what has changed: berlin-kit print --changed"
  printing-stopped:
    message: Printing stopped before the file was made (status {status}).
    hint: Try again, or run berlin-kit print with the same options to see why.
