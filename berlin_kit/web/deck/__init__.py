"""A deck's components in a browser, drawn as they will print, and drawn again at each save.

`watching` notices a save, `live` reads the `Project` again, and `routes` tells the page, which asks for a new
`scene`.
"""

from berlin_kit.web.deck.project import Project
from berlin_kit.web.deck.serving import serve_preview

__all__ = ["Project", "serve_preview"]
