"""Firefox and WebKit, through Selenium. `make test-browsers` installs them and runs these."""

import os
import shutil
from glob import glob
from pathlib import Path

import pytest

from tests.command import ROOT, save


def firefox():
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.binary_location, options.enable_bidi = (
        shutil.which("firefox-esr") or shutil.which("firefox"),
        True,
    )
    options.add_argument("-headless")
    preferences = {"network.dns.disabled": True, "network.proxy.type": 0, "browser.download.folderList": 2}
    for name, value in (preferences | {"browser.download.dir": str(Path("..").resolve())}).items():
        options.set_preference(name, value)
    driver = shutil.which("geckodriver") or str(ROOT / "build/geckodriver/bin/geckodriver")
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


def webkit():
    from selenium import webdriver

    options = webdriver.WebKitGTKOptions()
    (options.binary_location, *_) = glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser")
    options.add_argument("--automation")
    # Or its toolbar keeps the window wider than a phone.
    settings = save("../settings/gtk-3.0/gtk.css", "* {min-width:0;padding:0}").parent.parent.resolve()
    environment = os.environ | {"XDG_CONFIG_HOME": str(settings), "HOME": str(settings)}
    return webdriver.WebKitGTK(
        options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
    )


@pytest.fixture(params=[firefox, webkit])
def driver(request, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    with request.param() as started:
        yield started
