"""Changes a YAML deck in place. An `Edit` is the value for that: a `DeckFile` saves it, a `Sitting` undoes it."""
