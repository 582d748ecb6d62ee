"""Pages in a real Chromium."""

import shutil
import socket
from contextlib import contextmanager
from threading import Thread
from urllib.parse import urlsplit

import pytest
import uvicorn
from playwright.sync_api import expect, sync_playwright

PATIENCE_MILLISECONDS = 90_000


@contextmanager
def chromium_page(**options):
    """A new profile's page, which can reach no host but this machine."""
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("chromium is not on the PATH")
    expect.set_options(timeout=PATIENCE_MILLISECONDS)
    offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with (
        sync_playwright() as driver,
        driver.chromium.launch(executable_path=program, args=[offline]) as browser,
    ):
        page = browser.new_page(**{"viewport": {"width": 1400, "height": 860}, "locale": "en-GB"} | options)
        page.set_default_timeout(PATIENCE_MILLISECONDS)
        yield page


@contextmanager
def served(app):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = uvicorn.Server(uvicorn.Config(app, log_config=None))
        (thread := Thread(target=server.run, args=[[listener]])).start()
        try:
            yield f"127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()


@contextmanager
def page_of(app, path, *, expected_error=None, **options):
    """The app's page, which must stay on its origin and report no error but one that is expected."""
    urls, errors = [], []
    with served(app) as address, chromium_page(base_url=f"http://{address}", **options) as page:
        page.on("request", lambda request: urls.append(request.url))
        page.on("websocket", lambda connection: urls.append(connection.url))
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.goto(path)
        yield page
    assert {urlsplit(url).netloc for url in urls} == {address}
    assert [each for each in errors if not (expected_error and expected_error in each)] == []
