"""Where things go: the rules and the decks in; `Card`s, and `Part`s made of sheets, out."""
