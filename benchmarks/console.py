"""The console's weight, and its frames while a table of 10,000 rows scrolls. It needs Chromium.

python benchmarks/console.py
"""

import shutil
import socket
from threading import Thread

import numpy as np
from playwright.sync_api import Page, sync_playwright
from trials import own_home

from collegium.gql.http import server
from collegium.service.admin import database

ROWS = """UNWIND range(1, 10000) AS at
    CREATE (:Author {id: 'a' + at, name: 'One ' + at})-[:MAY_DUPLICATE {reason: 'the name alone'}]->
           (:Author {id: 'b' + at, name: 'Other ' + at})"""
SCRIPT_BYTES = """performance.getEntriesByType('resource')
    .reduce((sum, each) => sum + (each.name.endsWith('.js') ? each.encodedBodySize : 0), 0)"""
# Milliseconds from each of `times` acts to the frame that follows it.
FRAMES = """async (element, [act, times]) => {
    const frames = [];
    for (let last = await new Promise(requestAnimationFrame); frames.length < times; ) {
        act === 'scroll' ? element.scrollBy(0, 100) : element.click();
        await new Promise(requestAnimationFrame);
        frames.push(performance.now() - last);
        last = performance.now();
    }
    return frames;
}"""


def measure(page: Page, listener: socket.socket) -> None:
    page.goto(f"http://{server.LOOPBACK}:{listener.getsockname()[1]}/#/?tab=doubts")
    page.get_by_text("10,000 rows").wait_for(timeout=120_000)
    print(f"The first view's script: {page.evaluate(SCRIPT_BYTES) / 1000:.0f} kB")
    for name, element, act, times in (
        ("A frame while scrolling 100 pixels", ".table", "scroll", 600),
        ("Sorting", "th:nth-child(2) button", "click", 12),
    ):
        median, slow = np.percentile(page.locator(element).evaluate(FRAMES, [act, times]), [50, 99])
        print(f"{name}: median {median:.0f} ms, 99th percentile {slow:.0f} ms")


if __name__ == "__main__":
    with own_home() as (workspace, _), sync_playwright() as driver:
        database.cypher(workspace, ROWS, write=True)
        listener = server.listen(workspace, server.LOOPBACK, 0)
        Thread(
            target=lambda: server.serve(workspace, listener, invite=print, fictional=True), daemon=True
        ).start()
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        measure(browser.new_page(locale="en"), listener)
