"""Take the manual's pictures of the console from a running `collegium demo`. It needs Chromium.

python tools/screenshots.py http://127.0.0.1:8000
"""

import io
import shutil
import sys
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, expect, sync_playwright

FOLDER = Path(__file__).parent.parent / "docs/images"
DEMAND = "我们有两项需求：1. 提高废水中重金属的去除率；2. 延长锂电正极的循环寿命。预算：50万元"


def save(page: Page, name: str, ready: str) -> None:
    expect(page.locator(ready).first).to_be_visible(timeout=120_000)
    expect(page.locator(".loading")).to_have_count(0, timeout=120_000)
    page.mouse.move(0, 0)
    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=2).save(FOLDER / f"{name}.png", optimize=True)


def tour(page: Page) -> None:
    page.goto("/")
    save(page, "overview", ".shares")
    page.goto("/#/reviewers")
    save(page, "reviewers", "td a")
    page.goto("/#/stars")
    page.locator("td a").first.click()
    save(page, "stars", "dialog .recharts-line")
    page.get_by_role("link", name="Open their page").click()
    save(page, "explore", "canvas")
    page.goto("/#/journals")
    page.get_by_label("Title").fill("Surface coating extends the cycle life of silicon anodes")
    page.get_by_label("Abstract").fill("We coat silicon anodes, and follow their ageing over 500 cycles.")
    page.get_by_role("button", name="Find journals").click()
    save(page, "journals", ".ladder")
    page.goto("/#/labs")
    page.get_by_label("What the company needs").fill(DEMAND)
    for button in ("Find labs", "Dark theme", "中文"):
        page.get_by_role("button", name=button).click()
    save(page, "labs", "section[aria-label=建议的联合团队]")


if __name__ == "__main__":
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        tour(browser.new_page(base_url=sys.argv[1], viewport={"width": 1360, "height": 820}, locale="en"))
