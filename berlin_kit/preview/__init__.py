"""The live page: a deck's components in a browser, drawn as they will print, and drawn again at each save.

`watching` notices a save, `live` reads the `Project` again, and `app` tells the page, which asks for a new
`scene`. Starlette and Uvicorn are loaded only when the server starts.
"""

from berlin_kit.preview.project import Project
from berlin_kit.preview.server import open_in_browser, serve

__all__ = ["Project", "open_in_browser", "serve"]
