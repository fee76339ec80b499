# The balance lab and the review of playtests.
problem:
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
  pace: A comparison takes {comparison} s ({comparisons} timed), and the rest of a round {rest} ({rests} timed).
  use-pace: "To try other rules at this pace:"
  no-times: No round has been timed.
  no-comparisons: Comparisons are timed only where every move is followed.
  breaks:
    one: "1 long break is left out."
    other: "{count} long breaks are left out."
  themes: Themes, the best rated first
  themes-legend: The line is the mean of all votes. In the ranking, a theme with few votes stays nearer the middle, since one table can be wrong. A theme gets a badge only when its result is clear.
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
  notes: Notes
  not-in-deck: "{name} [not in the deck]"
