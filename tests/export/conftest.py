import pytest


@pytest.fixture(autouse=True)
def cores(monkeypatch):
    """One core, as workers take longer to start than a few cards to draw. Call it to ask for more."""

    def have(count):
        monkeypatch.setattr("berlin_kit.processes.cores", lambda: count)

    have(1)
    return have
