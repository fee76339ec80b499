format: 1
name: Every option
rules:
  target_score: 20
  slots: 7
  start_slot: 3
  tiles_in_play: 7
  hand_size: 2
  stones: 1
  guess_penalty: 1
  guess_reward: 0
  allow_negative: true
  round_end: both_ends
  ties: play_on
  max_rounds: 9
