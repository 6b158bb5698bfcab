"""Chromium, Firefox and WebKit under Selenium. Each driver is named by its path, so Selenium downloads none."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

from tools import chromium as system_chromium
from tools.serve import ROOT

# geckodriver already turns off updates, telemetry and safe browsing.
QUIET_FIREFOX: dict[str, str | int | bool] = {
    "browser.region.network.url": "",
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.dns.forceResolve": "127.0.0.1",
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}
LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"


def program(name: str) -> str:
    found = shutil.which(name) or shutil.which(name, path=ROOT / "build/geckodriver/bin")
    if not found:
        raise FileNotFoundError(f"{name} is missing: run tests/wide/install.sh")
    return found


@contextmanager
def running(*command: str | Path, **options: Any) -> Iterator[subprocess.Popen[Any]]:
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def chromium() -> Iterator[WebDriver]:
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium")
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    for flag in ("--headless", "--disable-dev-shm-usage", LOOPBACK_ONLY, *system_chromium.QUIET, *as_root):
        options.add_argument(flag)
    with webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver"))) as driver:
        yield driver


@contextmanager
def firefox() -> Iterator[WebDriver]:
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("--headless")
    for name, value in QUIET_FIREFOX.items():
        options.set_preference(name, value)
    # Without this, a release build ignores services.settings.server.
    env = os.environ | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"), env=env)) as driver:
        yield driver


@contextmanager
def webkit() -> Iterator[WebDriver]:
    """WebKitGTK has no headless mode, so it gets a virtual screen."""
    screen = (program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1200x24", "-nolisten", "tcp")
    with (
        running(*screen, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb,
        TemporaryDirectory(ignore_cleanup_errors=True) as home,
    ):
        display = xvfb.stdout and xvfb.stdout.readline().strip()
        assert display, "Xvfb did not start"
        env = os.environ | {"DISPLAY": f":{display}", "GDK_BACKEND": "x11", "NO_AT_BRIDGE": "1"}
        env |= dict.fromkeys(("XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), home)
        with webdriver.WebKitGTK(service=webdriver.WebKitGTKService(program("WebKitWebDriver"), env=env)) as driver:
            yield driver


ENGINES = {"chromium": chromium, "firefox": firefox, "webkit": webkit}
