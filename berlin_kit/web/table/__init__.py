"""A game in the browser: one screen for the table, and a phone for each hand.

`routes` turns a request into a call on the `Host`, who has the `Session` with its secrets and seats and, once the
game has begun, the `Table`. `actions` says what each `do` means, and `page_view` what the page draws.
"""

from berlin_kit.web.table.addresses import checked_public_url
from berlin_kit.web.table.serving import TableOptions, TableServer

__all__ = ["TableOptions", "TableServer", "checked_public_url"]
