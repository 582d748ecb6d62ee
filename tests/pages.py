"""Pages in a real Chromium."""

import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

PATIENCE_MILLISECONDS = 90_000


@contextmanager
def chromium_page():
    """A new profile's page, which can reach no host but this machine."""
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("chromium is not on the PATH")
    expect.set_options(timeout=PATIENCE_MILLISECONDS)
    offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with (
        sync_playwright() as driver,
        driver.chromium.launch(executable_path=program, args=[offline]) as browser,
    ):
        page = browser.new_page(viewport={"width": 1400, "height": 860})
        page.set_default_timeout(PATIENCE_MILLISECONDS)
        yield page
