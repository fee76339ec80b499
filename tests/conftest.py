import gc
import os
import shutil
from functools import partialmethod

import pytest
from hypothesis import HealthCheck, settings
from jinja2 import FileSystemBytecodeCache

from berlin_kit import Refused
from berlin_kit.printing.pages.sandbox import Sandbox
from berlin_kit.printing.pdf import engines
from tests.command import WINDOWS

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


# Nearly all their tests make PDFs or start processes.
SLOW = (
    "tests/cli/test_surroundings.py",
    "tests/export/",
    "tests/files/",
    "tests/printing/",
    "tests/referee/test_refereed_game.py",
    "tests/referee/test_terminal.py",
    "tests/simulation/test_command.py",
    "tests/simulation/test_study.py",
    "tests/test_wheel.py",
    "tests/web/",
)


def pytest_collection_modifyitems(items):
    for item in items:
        if item.nodeid.startswith(SLOW) or "chromium" in item.fixturenames:
            item.add_marker("slow")


@pytest.fixture(scope="session", autouse=True)
def warm_process(tmp_path_factory):
    """Hundreds of prints share this process. A command that is started apart still draws on all cores, and cold."""
    compiled, start = FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates"))), Sandbox.__init__
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Sandbox, "__init__", partialmethod(start, bytecode_cache=compiled))
        # The other cores run other tests, and a forked worker would load fonts and styles only to lose them.
        patch.setattr(engines, "_MOST_WORKERS", 1)
        gc.freeze()
        gc.set_threshold(20_000)
        yield


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    """Each test runs in an empty folder, in English, with an empty cache, and sees our faults as tracebacks."""
    (tmp_path / "desk").mkdir()
    monkeypatch.chdir(tmp_path / "desk")
    monkeypatch.setenv("BERLIN_KIT_CACHE", str(tmp_path / "cache"))
    for name in "XDG_STATE_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA":
        monkeypatch.setenv(name, str(tmp_path / "state"))
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("BERLIN_KIT_DEBUG", "1")
    for name in (
        "LANGUAGE",
        "LC_ALL",
        "LC_MESSAGES",
        "NO_COLOR",
        "FORCE_COLOR",
        "COLUMNS",
        "BERLIN_KIT_BROWSER",
    ):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "desk"


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    try:
        return (yield)
    except Refused as refusal:
        if WINDOWS and refusal.problems[0].code == "no-pango":
            pytest.skip("there is neither Pango nor a browser")
        raise


@pytest.fixture(scope="session")
def chromium():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on the PATH")
    return path


@pytest.fixture(scope="session")
def browser(chromium):
    """Headless Chromium, through Playwright. Its shell, which draws no windows of its own, is a third faster."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        quiet = [
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-quic",
            "--disable-gpu",
            "--no-proxy-server",
            # Another name for loopback, under which a page is no secure context, as on a home network.
            "--host-resolver-rules=MAP table.test 127.0.0.1",
        ]
        with playwright.chromium.launch(
            executable_path=shutil.which("chromium-headless-shell") or chromium, args=quiet
        ) as launched:
            yield launched
