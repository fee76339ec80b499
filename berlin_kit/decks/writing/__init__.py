"""Decks written for a person to go on with."""
