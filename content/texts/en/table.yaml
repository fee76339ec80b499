# A game at the prompt, on the screen and on phones.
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
  amend: amend
  rename: rename
  redo: redo

problem:
  out-of-range:
    message: '{option} cannot be "{value}".'
    hint: Use a whole number from {low} to {high}.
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
  no-saved-game:
    message: There is no saved game in this folder.
    hint-cli: Give --resume the folder that has game.jsonl in it.
  game-unfinished:
    message: A game is saved here, in round {round}, and is not over.
    hint-cli: 'Go on with: berlin-kit {command} --resume {folder}  To finish it, type "end" there. Or choose another folder with --out.'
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
  nothing-to-redo:
    message: There is nothing to put back.
    hint: That works only straight after something was taken back.
  no-such-note:
    message: That note is no longer there.
    hint: Write a new one.
  one-stone-a-line:
    message: Each stone is a move of its own, and a line corrects one move.
    hint: "Type these lines, one after the other: {lines}"
  table-has-started:
    message: This game has begun.
    hint: The host can let you into the next game with “Change the players”, or give you a bot’s seat with “New phone” in the menu.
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

hint:
  guess-first: 'This is your chance to guess. Name one tile, or press Enter to go on.'
  new-tile: For a tile that is not in any deck, type +{name}
  change-bots-cli: Change the number of --bots.
  header-damaged-cli: Without its first line it cannot be resumed. For a new game, move the file away or choose another folder with --out.
  other-language: Type its name in the other language.
  several-sets: "{count} people need {sets} sets, at tables of up to {each}."
  several-sets-cli: "{count} people need {sets} sets, at tables of up to {each}. Print them with: --sets {sets} --players {each}"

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
  no-such-round: There is no finished round {round}. The last one is round {count}.
  no-round-yet: No round is finished yet.
  not-in-round: "{player} did not play round {round}."
  name-taken: Someone at this table is already called {name}. Choose another name.
  other-round: That was meant for round {round}, and the table is in round {now}. Nothing was changed.
  other-game: That was meant for the game before this one. Nothing was changed.

note:
  game-kept: The game that was here is kept as {path}.
  torn-line: Line {line} of {path} was cut short, and is dropped. Check the last move.
  saved: "The game is saved. To go on: berlin-kit {command} --resume {folder}"
  table-running: The first address is the screen's, so keep it to yourself. The second is the invitation. Ctrl-C stops the table.
  referee-running: The referee is at this address. Ctrl-C stops it.
  table-public: Anyone who knows {url} can open the page, but can see or do nothing without the code.
  table-on-network: "Every device on this network can open {urls}, but can see or do nothing without the code. The connection is not encrypted. If a firewall asks, allow it, on public networks too: Windows calls every new Wi-Fi public."
  no-network: This computer is not on a network, so no phone can reach it yet.
  table-local-cli: Only this computer can open it. To let phones in, add --lan.
  unfinished-here: An unfinished game is saved here, in round {round}. It stays saved.
  game-brought-back: The last game here was never played, so the unfinished one before it goes on.
  unfinished-here-cli: 'An unfinished game is saved here, in round {round}. To go on with that one, press Ctrl-C and type: berlin-kit play --browser --resume {folder}'
  class-running: The first address is the overview's, so keep it to yourself. The others are the tables' invitations. Ctrl-C stops all tables.

done:
  results: The results are in {path}.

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
  nobody-wins: The game ended before any round was played, so nobody has won.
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
  guesses: "{by} think {tile} is {suspect}'s."
  amend: "Round {round} is corrected: {changes}."
  amend-one: "{player} has {new} instead of {old}"
  amend-theme: "The theme of round {round} was: {theme}"
  rename: "{old} is now called {new}."
  redo: "Put back: {change}"
  reword: "The note now says: {text}"
  note-deleted: A note or a vote is deleted.
  own-theme: 'The theme is one of your own: {theme} (The deck has "{alike}". If you meant that, name it.)'
  again: Another game begins.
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
  undo:
    example: undo
    does: takes back the last change; "redo" puts it back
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
  amend:
    example: amend 2 Ana=3, Ben=1
    does: corrects those players' points in round 2
  rename:
    example: rename Ana=Anna
    does: gives a player another name

browser-table:
  menu: Menu
  scores: Scores
  lost: No connection. Trying again…
  no-answer: The table did not answer. Try again.
  round: Round {round} · playing to {target}
  round-over: Round {round} is over
  last-round: "Round {round}: {theme}"
  slot: Slot {slot}
  yours: yours
  stone-of: a stone of {name}’s colour
  whose: Whose tile is whose?
  found-by: found by {names}
  not-found: not found
  cards-too: Show the cards in English too
  reveal-now: Reveal now
  rate: How was this theme?
  stars:
    one: "1 star"
    other: "{count} stars"
  votes:
    one: "1 vote: {stars}"
    other: "{count} votes: {stars}"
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
    another-game: Give up this seat, and join another game
    turned-away: This phone no longer has a seat.
    no-code: This is a referee’s screen, and nobody joins it. Open it again from where you started the game, or scan the QR code in its menu.
    coming-back: Did you have a seat already? Ask for it back.
    asked: Ask the host to tap “Allow” on the screen.
    not-allowed: The host has not given that seat to this phone.
  invite:
    scan: Scan this to join
    screen: Scan this to make a phone the screen
    qr: QR code
    or-open: "Or open this address, and type the code:"
    others: Other addresses to try
    only-here: Phones cannot join this table
    from-terminal: Only this computer can open it. To let in phones on the same Wi-Fi, stop it with Ctrl-C in the terminal, and run the same command with {option} at the end.
    no-network: This computer is not on a network. Connect it to the same Wi-Fi as the phones, and reload this page.
    by-resuming: "Only this computer can open it. To let in phones on the same Wi-Fi, stop it with Ctrl-C in the terminal. The terminal then shows a command that resumes the game: run it with {option} at the end."
    from-page: Only this computer can open it. To let in phones on the same Wi-Fi, press Play again, and choose “On phones”.
    try:
      title: "No phone has got through yet. Try this:"
      same-wifi: Check that the phones are on the same Wi-Fi as this computer, and not on mobile data.
      firewall-win32: Windows blocks the phones if its question was cancelled, or if it calls this Wi-Fi public, as it does with every new one. Search the Start menu for “Allow an app through Windows Firewall”, press “Change settings”, and tick both Private and Public beside each Python.
      firewall-darwin: If the Mac’s firewall is on, open System Settings, Network, Firewall, Options, and allow incoming connections for Python.
      firewall-linux: If this computer has a firewall, open the port that ends the address.
      vpn: Turn off any VPN, here and on the phones.
      hotspot: "School and guest networks often keep devices apart. Connect everyone, this computer too, to one phone’s hotspot: the QR code follows by itself."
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
    only-bots: So far only bots would play.
    watch: Watch the bots play
  screen:
    pick: Pick a tile on your phone. Waiting for {names}.
    picked: has picked
    picking: is choosing…
    turn: "{name} compares two tiles."
    stones: "Time for stones: which tile is {suspect}’s?"
    last-stones: Last chance to find {suspect}’s tile. Waiting for {names}.
    pick-next: Tap “Next round” on your phone, and pick a tile. Waiting for {names}.
    away: "{name}’s phone is off. Wait, or let a bot play."
    not-joined: Nobody has taken {name}’s seat. Wait, or let a bot play.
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
    new-game: A new game is beginning. You can still give the last theme its stars.
    to-new-game: To the new game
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
    choose-theme: Choose the theme
    theme-words: A word from its card, or a theme of your own
    use-own-theme: 'A theme of your own: “{text}”'
    more-tiles: There are {count} more. Search to find them.
    finish-note: Finish the note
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
    no-stones: Stones are placed after a comparison.
  host:
    end: End the game
    end-question: A round that is not finished does not count, and the highest total wins.
    new-phone: New phone
    to-bot: Give to a bot
    play-here: Play here
    remove: Remove
    remove-question: "{name} leaves this game, and the others play on."
    rename: Rename
    asking: A new phone asks for {name}’s seat.
    let-in: Allow
    refuse: "No"
    play-here-question: This screen will show {name}’s hand to everyone who can see it.
    new-phone-question: The phone that {name} has now loses the seat. Any phone can then join as {name}, with the same hand.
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
  undo:
    this: "Undo: {change}"
    done: "Taken back: {change}"
    nothing: Nothing to undo
  redo:
    this: "Redo: {change}"
    done: "Put back: {change}"
    nothing: Nothing to redo
  table-name: Table {name}
  sheet:
    title: Score sheet
    how: Tap a number or a name to change it. Nothing else changes.
    ask-host: If something is wrong, the host can change it on the screen.
    empty: No round is finished yet.
    rename: Rename {name}
    save: Save
    points-of: "{name}, round {round}: {points}"
    points-title: "{name}’s points in round {round}"
    counted: "Counted from the board: {sum}"
    counted-short: was {points}
    other: Another number
  notes:
    title: Notes on round {round}
    text: What should the designer know?
    about: What the note is about
    about-theme: About the theme
    tiles-of-round: About a tile of this round
    other-tiles: About another tile
    save: Save the note
    save-change: Save the change
    change: "Change: {text}"
    delete: "Delete: {text}"
    pending: Being saved…
    delete-title: Delete the note
    votes: The votes on this round. Tap one to take it back.
    drop-vote:
      one: Take back a vote of 1 star
      other: Take back a vote of {count} stars
    drop-last-vote: Take back the last vote
  class:
    no-key: This page needs its whole address. Open it again from where you started the tables.
    tables: "{count} tables"
    scan: Each group scans its table’s code. A table can start with two players.
    ready: "Waiting tables that can start: {count} of {total}."
    playing: The tables are playing.
    print: Print the invitations
    start: Start all
    end: End all
    joined: "{count} joined"
    round: Round {round}
    screen: Open its screen
    alone: "Still alone at a table: {names}. Add a bot on that table’s screen, or wait for someone to join."
  queued:
    one: Your tap is kept, and counts as soon as the table answers.
    other: "{count} taps are kept, and count as soon as the table answers."
