"""A headless browser, with a fresh profile and no network, that is spoken to through its DevTools protocol."""

import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from berlin_kit.printing.pdf import browser_cleanup
from berlin_kit.printing.pdf.browser_search import SETTING, InstalledBrowser
from berlin_kit.problems import Refused, error

START_SECONDS = 30.0
ANSWER_SECONDS = 60.0
_RELAUNCH_SECONDS = 3.0  # a launcher may end well and leave the work to a process of its own
_FORBIDDEN = ("disallowed by the system admin", "Headless mode is disallowed")
_FLAGS = (
    "--headless",
    "--remote-debugging-port=0",
    # No network.
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    # No question to the user, and no work that a page on paper does not need.
    "--no-first-run",
    "--no-default-browser-check",
    "--use-mock-keychain",
    "--password-store=basic",
    "--disable-extensions",
    "--disable-breakpad",
    "--disable-gpu",
    "--disable-features=MacAppCodeSignClone",  # or each start leaves a copy of the app on a Mac's disk
    "--font-render-hinting=none",  # or texts would be wider than they were fitted for
    # Edge would start itself again, out of our reach.
    "--edge-skip-compat-layer-relaunch",
    "--do-not-de-elevate",
)


class BrowserProcess:
    """It starts at once and warms up while the caller goes on. Every failure is a `Refused` that explains it."""

    def __init__(self, browser: InstalledBrowser) -> None:
        self.browser = browser
        self._cleanup = ExitStack()
        self._socket: Any = None
        self._session: dict[str, str] = {}
        self._calls = 0
        self.frame = ""
        if (
            browser.has_fixed_profile
        ):  # we would be working in the user's own, or in the window that they have open
            raise self._refusal("browser-forbidden")
        with self._cleanup as stack:
            self._folder = Path(tempfile.mkdtemp(prefix="berlin-kit-", dir=_profile_parent(browser)))
            stack.callback(browser_cleanup.remove_profile, self._folder)
            self._process = self._launched()
            stack.callback(self._kill)
            cleaner = subprocess.Popen(
                [sys.executable, "-I", "-S", browser_cleanup.__file__, str(self._process.pid), self._folder],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
            stack.enter_context(cleaner)
            stack.callback(cleaner.kill)
            self._cleanup = stack.pop_all()

    def close(self) -> None:
        self._cleanup.close()

    def connect(self) -> None:
        """Waits until the browser has a page to draw on."""
        from websockets.exceptions import WebSocketException
        from websockets.sync.client import connect

        port, path = self._endpoint()
        try:
            self._socket = self._cleanup.enter_context(
                connect(
                    f"ws://127.0.0.1:{port}{path}",
                    proxy=None,
                    compression=None,
                    max_size=None,
                    ping_interval=None,
                    open_timeout=START_SECONDS,
                    close_timeout=0,
                )
            )
        except (OSError, WebSocketException) as failure:
            raise self._failed(failure) from None
        self._cleanup.callback(self._ask_to_close)
        pages = [
            each for each in self.call("Target.getTargets")["targetInfos"] if each["url"] == "about:blank"
        ]
        self.frame = (pages[0] if pages else self.call("Target.createTarget", url="about:blank"))["targetId"]
        self._session = self.call("Target.attachToTarget", targetId=self.frame, flatten=True)

    def call(self, method: str, **params: object) -> Any:
        from websockets.exceptions import WebSocketException

        self._calls += 1
        deadline = time.monotonic() + ANSWER_SECONDS
        # Sending to a browser that has stopped reading would block for ever.
        watchdog = threading.Timer(ANSWER_SECONDS, self._kill)
        watchdog.start()
        try:
            self._socket.send(
                json.dumps({"id": self._calls, "method": method, "params": params, **self._session})
            )
            while (reply := json.loads(self._socket.recv(deadline - time.monotonic()))).get(
                "id"
            ) != self._calls:
                if reply.get("method") == "Inspector.targetCrashed":
                    raise self._failed(reply["method"])
        except (OSError, WebSocketException) as failure:
            raise (
                self._hung(ANSWER_SECONDS) if time.monotonic() >= deadline else self._failed(failure)
            ) from None
        finally:
            watchdog.cancel()
            watchdog.join()
        if "error" in reply:
            raise self._failed(reply["error"].get("message"))
        return reply["result"]

    def _launched(self) -> "subprocess.Popen[bytes]":
        command = [str(self.browser.path), *_FLAGS, f"--user-data-dir={self._folder / 'profile'}"]
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            command.append("--no-sandbox")  # it refuses to start as root with one
        # Its own folders, so that it leaves nothing in the user's. Its own session, so that all of it can be ended.
        own_folders = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_CACHE_HOME"), str(self._folder))
        try:
            with (self._folder / "said.txt").open("wb") as said:
                return subprocess.Popen(
                    [*command, "about:blank"],
                    stdin=subprocess.DEVNULL,
                    stdout=said,
                    stderr=said,
                    env=os.environ | own_folders,
                    start_new_session=True,
                )
        except OSError as failure:
            raise self._refusal("browser-failed", reason=failure.strerror or failure) from None

    def _endpoint(self) -> tuple[int, str]:
        deadline = time.monotonic() + START_SECONDS
        while time.monotonic() < deadline:
            with suppress(OSError, ValueError):
                port, path = (self._folder / "profile" / "DevToolsActivePort").read_text("ascii").split()
                return int(port), path
            status = self._process.poll()
            said = (self._folder / "said.txt").read_text("utf-8", "replace")
            if any(words in said for words in _FORBIDDEN):
                raise self._refusal("browser-forbidden")
            if status:
                raise self._failed("".join(said.strip().splitlines()[-1:])[-200:] or status)
            if status == 0:
                deadline = min(deadline, time.monotonic() + _RELAUNCH_SECONDS)
            time.sleep(0.01)
        raise (
            self._hung(START_SECONDS) if self._process.poll() is None else self._refusal("browser-forbidden")
        )

    def _refusal(self, code: str, **facts: object) -> Refused:
        return Refused(error(code, browser=self.browser.name, setting=SETTING, **facts))

    def _failed(self, reason: object) -> Refused:
        if not self._session:  # under a policy it opens its port, and then ends quietly
            with suppress(subprocess.TimeoutExpired):
                if self._process.wait(1) == 0:
                    return self._refusal("browser-forbidden")
        return self._refusal("browser-failed", reason=reason)

    def _hung(self, seconds: float) -> Refused:
        return self._refusal("browser-hung", seconds=seconds)

    def _ask_to_close(self) -> None:
        """For a browser that is not the process that we started."""
        if self._process.poll() is not None:
            with suppress(Exception):
                self._socket.send(json.dumps({"id": 0, "method": "Browser.close"}))
                self._socket.recv(1)

    def _kill(self) -> None:
        if sys.platform != "win32" or self._process.poll() is None:
            browser_cleanup.kill(self._process.pid)
        self._process.kill()
        self._process.wait()


def _profile_parent(browser: InstalledBrowser) -> Path | None:
    """A snap has a temporary folder of its own, so its profile must lie where we both can see it."""
    name = browser.path.name.removesuffix("-browser")  # Ubuntu's chromium-browser only starts the snap
    if browser.path.parent == Path("/snap/bin") or (
        name != browser.path.name and Path("/snap/bin", name).exists()
    ):
        parent = Path(os.path.expanduser("~"), "snap", name, "common")
        parent.mkdir(parents=True, exist_ok=True)
        return parent
    return None
