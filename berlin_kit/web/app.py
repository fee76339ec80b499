"""The one app behind `home`, `edit`, `preview`, `play --browser` and `referee --browser`."""

from berlin_kit.web.server import Server
from berlin_kit.web.table import OpenTables


class App:
    """One process and one event loop, which hold the open decks and the open tables."""

    def __init__(self) -> None:
        self.server = Server()
        self.tables = OpenTables(self.server)
