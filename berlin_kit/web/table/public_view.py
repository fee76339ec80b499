"""The view that GET /api/view gives."""

from berlin_kit.table import View, view
from berlin_kit.web.table.actions import may
from berlin_kit.web.table.host import Host


def public_view(host: Host, seat: str | None) -> dict[str, object]:
    seen = view(host.table, seat) if host.table else _of_lobby(host, seat)
    return {**seen, "may": may(host, seat), "revision": host.revision}


def _of_lobby(host: Host, seat: str | None) -> View:
    names = tuple(each.name for each in host.present())
    return View(
        players=names,
        phase="lobby",
        round=1,
        active=None,
        board=(),
        rounds=[],
        scores=dict.fromkeys(names, 0),
        winners=(),
        theme=None,
        suspect=None,
        stones=[],
        waiting=(),
        pause_left=None,
        you=None if seat is None else {"name": seat, "hand": (), "pick": None},
        may=[],
    )
