"""The studio's tasks, small and large, as its page asks for them. Usage: python benchmarks/studio.py [PHOTO]

Each time is from the click until the viewer's file has arrived, in a warm server.
Only the row for Chromium counts the drawing.
"""

import itertools
import json
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from urllib.request import urlopen

from common import CORPUS, header, row, seconds
from playwright.sync_api import sync_playwright

import bestiary

REPEATS = 3
seeds = itertools.count()

# The viewer draws in the frame after it is given an animal. Reading a pixel back waits for that to finish.
CLICK = """async () => {
  const [viewer, start] = [document.getElementById("viewer"), performance.now()];
  const shown = new Promise((done) => {
    const observer = new MutationObserver(() => viewer.dataset.view === "rigged" && done());
    observer.observe(viewer, { attributeFilter: ["data-view"] });
  });
  document.getElementById("generate").click();
  await shown;
  await new Promise(requestAnimationFrame);
  const gl = viewer.getContext("webgl2");
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  const took = performance.now() - start;
  await new Promise((done) => setTimeout(done, 400));
  return took;
}"""


class Page:
    """The requests that the page makes."""

    def __init__(self, url):
        self.url = url

    def ask(self, path, body=None):
        with urlopen(f"{self.url}api/{path}", json.dumps(body).encode() if isinstance(body, dict) else body) as answer:
            return json.load(answer) if "json" in answer.headers["content-type"] else answer.read()

    def make(self, game=False, **order):
        key = self.ask("animals?game=1" if game else "animals", {"seed": next(seeds)} | order)["key"]
        self.download(key, "rig=1" if game else "")
        return key

    def download(self, key, query):
        return self.ask(f"animals/{key}/file?{query}")

    def series(self, count):
        """The first is shown walking, and the others only as tiles."""
        seed = next(seeds)
        self.make(game=True, seed=seed)
        for number in range(1, count):
            self.ask("animals", {"seed": seed, "number": number})

    def drop_mesh(self, content):
        # Under a new name each time, or the server would know it.
        shape = self.ask(f"uploads/shape?name={next(seeds)}.ply", content)["key"]
        self.ask("previews", {"shape": shape})
        return shape

    def drop_photo(self, content):
        image = self.ask(f"uploads/picture?name={next(seeds)}.jpg", content)["key"]
        self.ask(f"pictures/{image}/animals")
        return image


def tasks(page, photo):
    """The name of each, its call, and whether it is quick enough to repeat."""
    horse, fox = (page.make(game=True, species={name: 1}) for name in ("horse", "fox"))
    yield "Create a textured, walking horse", lambda: page.make(game=True, species={"horse": 1}), True
    yield "Create a plain mesh", lambda: page.make(species={"horse": 1}), True
    yield "Create 24 animals", lambda: page.series(24), False
    yield "A walking relative", lambda: page.make(game=True, kind="vary", parents=[horse]), True
    yield "One step of a slide", lambda: page.ask("drafts", {"kind": "interpolate", "parents": [horse, fox]}), True
    yield "Download for a game, at 4,096 pixels", lambda: page.download(horse, "rig=1&texture=4096"), False
    yield "Download for a printer, on a base", lambda: page.download(horse, "format=stl&base=1"), True

    mesh = bestiary.as_mesh(CORPUS / "horse/pony.glb")
    mesh.merge_vertices()
    for is_small, given in ((True, mesh), (False, mesh.subdivide().subdivide().subdivide())):
        content, faces = bestiary.as_bytes(given, "ply"), f"{len(given.faces):,} faces"

        def rig(content=content):
            page.make(game=True, kind="rig", shape=page.drop_mesh(content))

        def repair(content=content):
            page.make(kind="complete", shape=page.drop_mesh(content), redo="head")

        yield f"Drop and rig {faces}", rig, is_small
        yield f"Drop {faces}, and make its head again", repair, is_small
    if photo:
        for name in ("The first photo, with its networks' loading", "Drop and fit a photo"):
            yield name, lambda: page.make(kind="fit", image=page.drop_photo(photo)), False


def until_drawn(url):
    """Chromium draws in software, on the same cores."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--enable-unsafe-swiftshader"]
        )
        # A clip that played on would take the cores from the next animal.
        page = browser.new_page(viewport={"width": 1280, "height": 800}, reduced_motion="reduce")
        page.goto(url)
        page.wait_for_selector("[data-view=rigged]")
        page.fill("#create [name=count]", "1")
        page.select_option("#create [name=species]", "horse")
        return median([page.evaluate(CLICK) for _ in range(12)][2:]) / 1000


def main(photo=None):
    with tempfile.TemporaryDirectory() as history:
        words = [sys.executable, "-m", "bestiary", "studio", "--port", "0", "--no-browser", "--history", history]
        start = time.perf_counter()
        with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as server:
            try:
                page = Page(next(word for word in server.stdout.readline().split() if word.startswith("http")))
                page.make(game=True)
                header("Task", "Seconds")
                row("From the command to a walking animal", time.perf_counter() - start)
                row("Click to a walking horse that is drawn in Chromium", until_drawn(page.url))
                for name, call, is_quick in tasks(page, photo and Path(photo).read_bytes()):
                    row(name, seconds(call, REPEATS) if is_quick else seconds(call, 1, warm=False))
            finally:
                server.terminate()


if __name__ == "__main__":
    main(*sys.argv[1:])
