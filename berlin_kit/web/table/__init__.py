"""Games in the browser: one screen for each table, a phone for each hand, and an overview for a class.

`routes` finds a request's `Host` among the `Tables`. A host has the `Session` with its secrets and seats and, once
the game has begun, the `Table`. `actions` says what each `do` means, and `page_view` what the page draws.
"""

from berlin_kit.web.table.addresses import Addresses, checked_public_url
from berlin_kit.web.table.host import Host, TableOptions
from berlin_kit.web.table.open_tables import OpenTables, Reach
from berlin_kit.web.table.opening import new_tables, resumed_tables
from berlin_kit.web.table.tables import Tables

__all__ = [
    "Addresses",
    "Host",
    "OpenTables",
    "Reach",
    "TableOptions",
    "Tables",
    "checked_public_url",
    "new_tables",
    "resumed_tables",
]
