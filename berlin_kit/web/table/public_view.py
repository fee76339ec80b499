"""What the public routes give."""

from berlin_kit.table import View, view
from berlin_kit.web.table.host import Host
from berlin_kit.web.table.page_json import ClassTableJson


def public_view(host: Host, seat: str | None) -> dict[str, object]:
    return {**view_of(host, seat), "revision": host.revision}


def class_table(host: Host) -> ClassTableJson:
    """For the overview's key alone."""
    seen, session = view_of(host, None), host.session
    return ClassTableJson(
        name=host.options.name,
        key=session.key,
        code=session.code,
        phase=seen["phase"],
        round=seen["round"],
        players=seen["players"],
        scores=seen["scores"],
    )


def view_of(host: Host, seat: str | None) -> View:
    if host.table:
        return view(host.table, seat)
    names = tuple(each.name for each in host.session.present)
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
        may=host.may(seat),
    )
