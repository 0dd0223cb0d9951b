"""The studio as its own process: through HTTP, and in Chromium."""

import io
import json
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path

import numpy as np
import pytest
import trimesh
from PIL import Image
from playwright.sync_api import expect, sync_playwright

import bestiary
from bestiary.mesh.rendering import draw
from bestiary.mesh.sampling import surface_points

MARKUP = "<img src=x onerror=alert(1)> $(touch sprung) '"


@pytest.fixture(scope="module")
def port():
    words = [sys.executable, "-m", "bestiary", "studio", "--port", "0", "--no-browser"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as server:
        yield int(re.search(r"127\.0\.0\.1:(\d+)", server.stdout.readline())[1])
        server.terminate()


@pytest.fixture(scope="module")
def ask(port):
    def call(path, body=None, **headers):
        connection = HTTPConnection("127.0.0.1", port, timeout=120)
        body = json.dumps(body).encode() if isinstance(body, dict) else body
        connection.request(
            "GET" if body is None else "POST", path, body, {k.replace("_", "-"): v for k, v in headers.items()}
        )
        response = connection.getresponse()
        content = response.read()
        connection.close()
        return response.status, json.loads(content) if "json" in response.getheader("content-type") else content

    return call


@pytest.fixture
def page(port):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--enable-unsafe-swiftshader"]
        )
        page, faults = browser.new_page(viewport={"width": 1280, "height": 800}), []
        page.on("pageerror", faults.append)
        page.on("request", lambda request: f"127.0.0.1:{port}" in request.url or faults.append(request.url))
        page.goto(f"http://127.0.0.1:{port}/")
        page.wait_for_selector("body[data-ready]")
        expect.set_options(timeout=60_000)
        yield page
        browser.close()
    assert not faults


def test_twenty_requests_at_once_each_get_their_own_animal(ask, bundled):
    def fetch(seed):
        return ask(f"/api/animals/{ask('/api/animals', {'seed': seed})[1]['key']}.glb")[1]

    with ThreadPoolExecutor(20) as pool:
        files = list(pool.map(fetch, range(20)))
    assert files == [bestiary.as_bytes(bundled.generate(seed=seed)[0], "glb") for seed in range(20)]


def test_copied_commands_make_the_same_animal_and_names_stay_text(ask, horse, tmp_path):
    name = "-n $(touch sprung) '.ply"
    horse.export(tmp_path / name)
    upload = ask("/api/uploads/shape?name=-n%20$(touch%20sprung)%20'.ply", (tmp_path / name).read_bytes())[1]["key"]
    first = ask("/api/animals", {"kind": "complete", "partial": upload, "keep": [-9, -9, 0, 9, 9, 9], "number": 2})[1][
        "key"
    ]
    second = ask("/api/animals", {"species": {"fox": 0.3, "pig": 0.7}, "action": "walk", "weights": {"action": 2}})[1][
        "key"
    ]
    relative = ask("/api/animals", {"kind": "vary", "parents": [second], "seed": 4, "number": 1})[1]["key"]
    between = ask("/api/animals", {"kind": "interpolate", "parents": [first, relative], "share": 0.3})[1]["key"]
    export = f"{between}.stl?faces=900&millimetres=80"
    script = ask(f"/api/commands/{export}")[1]["command"]
    subprocess.run(["bash", "-ec", f'PATH="$0:$PATH"\n{script}', Path(sys.executable).parent], cwd=tmp_path, check=True)
    (made,) = (tmp_path / "animals").glob("*.stl")
    assert made.read_bytes() == ask(f"/api/animals/{export}")[1] and not (tmp_path / "sprung").exists()


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.test"},
        {"Host": "localhost.example.test"},
        {"Origin": "http://example.test"},
        {"Origin": "null"},
        {"Sec_Fetch_Site": "cross-site"},
    ],
)
def test_other_sites_are_refused(ask, headers):
    assert ask("/api/animals", {}, **headers)[0] == ask("/api/model", **headers)[0] == 403


@pytest.mark.parametrize("path", ["/../server.py", "/%2e%2e/server.py", "/..%2fserver.py", "/api/previews/..%2f..%2fx"])
def test_no_other_file_is_served(ask, path):
    assert ask(path)[0] == 404


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("/api/animals", b"[", "JSON object"),
        ("/api/animals", {"seed": "1"}, "seed is of the wrong type"),
        ("/api/animals", {"species": {"horse": "1"}}, "species is of the wrong type"),
        ("/api/animals", {"number": 10**9}, "number must be"),
        ("/api/animals", {"seed": 10**300}, "seed must be"),
        ("/api/animals", {"species": {"horse": 10**400}}, "weight of horse must be"),
        ("/api/animals", {"text": "x" * 70_000}, "over the limit"),
        ("/api/animals", {"kind": "complete", "partial": "/tmp/other.obj"}, "no longer has that file"),
        ("/api/animals", {"kind": "vary"}, "takes one animal"),
        ("/api/uploads/shape?name=a.exe", b"MZ", "a.exe: not a mesh"),
        ("/api/uploads/shape?name=a.gltf", b'{"buffers": [{"uri": "../other.bin"}]}', "in other files"),
        ("/api/uploads/picture?name=a.png", b"nothing", "a.png: not a picture"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_bad_requests_get_their_cause(ask, path, body, cause):
    status, answer = ask(path, body)
    assert status == 400 and cause in answer["error"]


def test_an_upload_over_the_limit_is_refused_before_it_is_read(ask):
    assert (
        "over the limit of 100 MB" in ask("/api/uploads/shape?name=a.obj", b"v", Content_Length=str(2**30))[1]["error"]
    )


def test_generate_vary_slide_and_download_in_the_browser(page):
    page.select_option("#species", "tiger")
    page.fill("#count", "2")
    page.click("#make")
    expect(page.locator("#status")).to_contain_text("Made 2 of 2")
    red, _, blue = np.asarray(Image.open(io.BytesIO(page.locator("#viewer").screenshot())).convert("RGB"), int).T
    assert (red > blue + 50).mean() > 0.02
    page.click("#more")
    expect(page.locator("#grid button")).to_have_count(3)
    page.click("#slide")
    page.locator("#grid button").last.click()
    expect(page.locator("#command")).to_contain_text("bestiary interpolate")
    page.select_option("#format", "stl")
    page.fill("#millimetres", "80")
    page.fill("#faces", "2000")
    with page.expect_download() as download:
        page.click("#download")
    mesh = trimesh.load_mesh(download.value.path(), "stl")
    assert mesh.is_watertight and mesh.body_count == 1 and len(mesh.faces) <= 2000
    assert mesh.extents.max() == pytest.approx(80, rel=1e-5)


def test_upload_and_complete_on_a_phone_and_carry_on_after_a_bad_file(page, corpus, bundled, tmp_path):
    page.set_viewport_size({"width": 390, "height": 800})
    page.set_input_files("#shape", {"name": f"{MARKUP}.obj", "mimeType": "text/plain", "buffer": b"v 1 2"})
    expect(page.locator("#error")).to_contain_text(f"{MARKUP}.obj: ")
    page.set_input_files("#shape", corpus / "horse/pony.glb")
    page.get_by_label("Lowest z").fill("0.5")
    page.fill("#count", "1")
    page.click("#make")
    expect(page.locator("#command")).to_contain_text("bestiary complete ./pony.glb --keep=")
    page.click("#shape-clear")
    draw(bundled.generate(1, "elephant", "walk", 0)[0]).save(tmp_path / "photo.jpg")
    page.set_input_files("#picture", tmp_path / "photo.jpg")
    expect(page.locator("#picture-name")).to_have_text("photo.jpg")
    page.fill("#text", f"an elephant {MARKUP}")
    page.click("#make")
    expect(page.locator("#status")).to_contain_text("The picture is read as: elephant")
    assert page.locator("img[src=x]").count() == 0 and page.evaluate("document.documentElement.scrollWidth") <= 390


def test_what_is_left_out_of_an_upload_is_said_and_a_far_scan_is_drawn(page, horse):
    points = np.vstack([surface_points(horse, 4000, np.random.default_rng(0)), [[40, 0, 0]]]) + 5e6
    content = "\n".join(" ".join(map(str, point)) for point in points).encode()
    page.set_input_files("#shape", {"name": "scan.xyz", "mimeType": "text/plain", "buffer": content})
    expect(page.locator("#status")).to_contain_text("scan.xyz: left out 1 ")
    expect(page.locator("#box")).to_be_visible()
    page.fill("#count", "1")
    page.click("#make")
    expect(page.locator("#status")).to_contain_text(re.compile(r"scan\.xyz: left out 1 .* Made 1 of 1"))
    red, _, blue = np.asarray(Image.open(io.BytesIO(page.locator("#viewer").screenshot())).convert("RGB"), int).T
    assert (red + blue < 350).mean() > 0.02
    page.check("#as-is")
    page.get_by_label("Lowest z").fill("0.5")
    page.click("#make")
    expect(page.locator("#command")).to_contain_text("--as-is")
