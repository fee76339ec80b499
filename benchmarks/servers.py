"""A berlin-kit command that serves a page, and the browser that opens it."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from benchmarks.measuring import program


@contextmanager
def serving(*args, folder):
    """The process, whose first lines are its addresses. Its cache is cold."""
    with (
        tempfile.TemporaryDirectory() as cache,
        subprocess.Popen(
            [program("berlin-kit"), *map(str, args), "--no-open"],
            cwd=folder,
            env=os.environ | {"BERLIN_KIT_CACHE": cache},
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        ) as server,
    ):
        try:
            yield server
        finally:
            server.terminate()


@contextmanager
def chromium():
    quiet = ["--disable-background-networking", "--disable-component-update", "--no-proxy-server"]
    with (
        sync_playwright() as driver,
        driver.chromium.launch(executable_path=shutil.which("chromium"), args=quiet) as browser,
    ):
        yield browser
