"""How long work tells its caller how far it has come."""

from collections.abc import Callable

# Called with a stage (a key under `progress` in the texts), how much of it is done, and how much there is.
Progress = Callable[[str, int, int], None]


def no_progress(stage: str, done: int, total: int) -> None:
    pass
