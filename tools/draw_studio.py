"""Take the manual's picture of the studio, in Chromium. No animal is picked."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

PICTURE = Path(__file__).parents[1] / "docs/images/studio.png"
WINDOW = {"width": 1280, "height": 800}
PATIENCE = 120_000  # milliseconds


def photograph(url):
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--enable-unsafe-swiftshader"]
        )
        page = browser.new_page(viewport=WINDOW, reduced_motion="reduce")
        page.set_default_timeout(PATIENCE)
        page.goto(url)
        expect(page.locator("#status")).to_contain_text("Made 6")
        page.select_option("#create [name=species]", "tiger")
        page.select_option("#create [name=action]", "walk")
        page.fill("#create [name=count]", "2")
        page.fill("#create [name=seed]", "0")
        page.click("#generate")
        expect(page.locator("#status")).to_contain_text("Made 2")
        page.screenshot(path=PICTURE)


with tempfile.TemporaryDirectory() as history:
    words = [sys.executable, "-m", "bestiary", "studio", "--port", "0", "--no-browser", "--history", history]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as server:
        try:
            photograph(next(word for word in server.stdout.readline().split() if word.startswith("http")))
        finally:
            server.terminate()
