problem:
  # The balance lab
  bad-sweep:
    message: '"{sweep}" does not say which values to try.'
    hint: Give a list, as in --sweep slots=5,7,9, or a rising range with its step, as in --sweep target_score=10..20:5
  swept-twice:
    message: "{option} is swept twice."
    hint: Give all its values in one --sweep, with commas between.
  too-many-combinations:
    message: That makes {count} combinations, and the most is {most}.
    hint: Sweep fewer options, or take larger steps, as in target_score=10..50:10
  bots-for-seats:
    message: "{count} bots are named for {players} players."
    hint: Name one bot for all seats or one for each, or leave --players out.
  bad-seconds:
    message: '{option} cannot be "{value}".'
    hint: Use from 0 to {most} seconds.

progress:
  games: Playing games

# The balance lab. The names of bots and of options are typed by users, so they are never translated.
lab:
  title: Balance report
  percent: "{number}%"
  interval: "{low} to {high}"
  variant: variant
  players: "{count} players"
  games: {one: 1 game, other: "{count} games"}
  games-each: {one: 1 game each, other: "{count} games each"}
  seed: seed {seed}
  rules: "Unlike the standard rules: {options}"
  seat: Seat {seat}
  seat-wins: Wins of seat {seat}
  bot-wins: {one: "Wins of {bot}", other: "Wins of {bot}, in {count} seats"}
  cut-off: "Cut off: {count} of {games} games."
  pace: The minutes allow {comparison} seconds for a comparison and {round} for the rest of a round.
  no-opinion: "Bots have no opinion on themes: the lab measures the rules, not the jokes."
  legend: "± is the 95% interval. Best seat: the seat that won most, and its wins. Leader wins: how often the first round's leader wins the game."
  how-to-read: Whiskers and ± show 95% intervals, and a dashed line an even share. Seat 1 opens the game. A shared win is split, and a game that was cut off is won by nobody.
  interrupted: Interrupted. These figures are of the games that had finished.
  interrupted-early: Interrupted before any results were in.
  written: Wrote {report} and {results}.
  no-pango: "Install it with: {command}  Or leave --out out, and keep the figures with --json."
  figure:
    rounds: Rounds a game
    comparisons_per_round: Comparisons a round
    minutes: Minutes a game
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
  chart:
    figures: Figures
    lengths: Games by their number of rounds (%)
    seats: Wins by seat (%)
    bots: Wins by bot, for one seat (%)
    best-seat: Wins of the best seat (%)
  question:
    length: How long is it?
    fair: Is it fair?
    open: Does it stay open?
    skill: Does skill matter?
    bluff: Is bluffing worth it?
  # Each is followed by a full stop, or by the combinations that it is true of.
  verdict:
    no-wins: There is no telling, because no game was won
    fair: Yes, no seat has an edge that can be measured
    nearly-fair: Nearly, since no seat is as much as 3 percentage points off its share
    unfair: No, it matters where you sit
    fair-unsure: It takes more games to tell; raise --games
    skill-matters: Yes, the better bot clearly wins more
    skill-loses: No, playing at random does best
    skill-unsure: These games show no clear gap between the bots
    skill-untested: A table of one kind of bot cannot tell
    bluff-pays: Yes, bluffer beats honest, which plays the same but never feints
    bluff-may-pay: "Perhaps: bluffer beats greedy, but it also reads the table better"
    bluff-costs: No, pushing your tile openly wins more
    bluff-unsure: These games show no clear gain or loss
    bluff-no-stakes: No, under these rules no guess wins or costs points
    bluff-untested: These bots cannot tell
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
    wins: "Wins for one seat: {wins}."
    found: Of the stones aimed at bluffer, {hidden} find its tile; of those aimed at {other}, {shown}.
    try-bots: To find out, use --bots {bots}
    the-others: the other {count}
    several: "{count} combinations, such as {example}"
