"""Located nodes in; a `Deck` or a `Variant`, and its problems, out. The schema comes first, then the sense."""
