"""A deck's components in a browser, drawn as they will print, and drawn again at each save.

`watching` notices a save, `live` reads the `PrintChoices` again, and `routes` tells the page, which asks for a new
`scene`.
"""

from berlin_kit.web.deck.serving import serve_preview

__all__ = ["serve_preview"]
