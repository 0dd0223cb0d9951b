"""The studio in Chromium, used as a person would use it."""

import io
import re
import shutil
from pathlib import Path
from threading import Event

import numpy as np
import pytest
import trimesh
from PIL import Image, ImageOps
from playwright.sync_api import expect, sync_playwright
from scipy.spatial import KDTree

import bestiary
from bestiary.console import say
from bestiary.io.asset import read_asset
from bestiary.mesh.rendering import draw
from bestiary.mesh.sampling import surface_points

MARKUP = "<img src=x onerror=alert(1)> $(touch sprung) '"
Y_UP_TO_Z_UP = np.array([[1, 0, 0], [0, 0, -1], [0, 1, 0]])
DROP = """(target, { name, text }) => {
  const dataTransfer = new DataTransfer();
  if (name) dataTransfer.items.add(new File([text], name));
  else dataTransfer.setData("text/plain", text);
  target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=90_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--enable-unsafe-swiftshader"])


@pytest.fixture
def blank_page(browser, studio):
    """With reduced motion, so that a clip waits to be played."""
    page, faults = browser.new_page(viewport={"width": 1120, "height": 640}, reduced_motion="reduce"), []
    page.set_default_timeout(90_000)
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda request: f"127.0.0.1:{studio.port}" in request.url or faults.append(request.url))
    yield page
    page.close()
    assert not faults


@pytest.fixture
def page(blank_page, studio):
    """Open on a tiger."""
    blank_page.goto(f"{studio.url}#{studio.make(species={'tiger': 1})}")
    expect_view(blank_page, "rigged")
    return blank_page


@pytest.fixture(scope="module")
def z_up_horse(horse):
    """As a file: in millimetres, and away from the origin."""
    mesh = trimesh.Trimesh(1000 * horse.vertices @ Y_UP_TO_Z_UP.T + 500, horse.faces, process=False)
    return as_file("z-up.obj", bestiary.as_bytes(mesh, "obj"))


def as_file(name, content):
    return {"name": name, "mimeType": "text/plain", "buffer": content}


def expect_view(page, view):
    expect(page.locator("#viewer")).to_have_attribute("data-view", view)


def expect_status(page, words):
    expect(page.locator("#messages")).to_contain_text(words)


def submit(page, button):
    """Returns the key of the animal that is shown once all have been made."""
    page.click(button)
    expect(page.locator("#messages")).to_contain_text(re.compile(r"Made \d"))
    return page.get_attribute("#viewer", "data-animal")


def download(page):
    with page.expect_download() as started:
        page.click("#download")
    return started.value.suggested_filename, Path(started.value.path()).read_bytes()


def mesh_in(name, content):
    return trimesh.load_mesh(io.BytesIO(content), name.rpartition(".")[2])


def pixels(page):
    """Of the viewer, between the messages and the player."""
    box = page.locator("#viewer").bounding_box()
    clip = box | {"y": box["y"] + 0.2 * box["height"], "height": 0.65 * box["height"]}
    page.evaluate("new Promise(requestAnimationFrame)")
    return np.asarray(Image.open(io.BytesIO(page.screenshot(clip=clip))).convert("RGB"), int)


def changed(before, after):
    return (np.abs(before - after).max(axis=2) > 40).mean()


def test_it_opens_on_animals_which_outlast_a_reload_and_a_restart(blank_page, studio):
    page, tiles = blank_page, blank_page.locator("#gallery a")
    shutil.rmtree(studio.folder / "studio-animals")
    page.goto(studio.url)
    expect_status(page, "Made 6")
    page.get_by_label("Plain mesh").check()
    expect_view(page, "still")
    link, first = page.url, download(page)
    page.fill("#create [name=count]", "1")
    page.fill("#create [name=seed]", "7")
    submit(page, "#generate")
    expect(tiles).to_have_count(7)

    studio.stop()
    studio.start()
    page.goto("about:blank")
    page.goto(link)
    expect(tiles).to_have_count(7)
    expect(tiles.first).to_have_attribute("title", re.compile("seed 7"))
    page.get_by_label("Plain mesh").check()
    expect_view(page, "still")
    assert download(page) == first
    page.goto(f"{studio.url}#0123456789ab")
    expect_status(page, "has no animal")


def test_clips_play_with_the_skeleton_on_request_and_the_keyboard_orbits(page, tmp_path):
    expect(page.locator("#clip")).to_have_value("walk")
    start = pixels(page)
    assert (start[..., 0] > start[..., 2] + 50).mean() > 0.03
    page.get_by_label("Skeleton").check()
    assert changed(start, pixels(page)) > 0.002
    page.get_by_label("Skeleton").uncheck()
    page.click("#play")
    expect(page.locator("#clock")).not_to_contain_text("0.0 of")
    page.click("#play")
    page.select_option("#clip", "death")
    page.get_by_label("Time in the clip").press("End")
    fallen = pixels(page)
    assert changed(start, fallen) > 0.05

    page.focus("#clip")
    page.keyboard.press("Shift+Tab")
    expect(page.locator("#viewer")).to_be_focused()
    expect(page.locator("#viewer")).to_have_css("outline-style", "solid")
    for _ in range(5):
        page.keyboard.press("ArrowLeft")
    assert changed(fallen, pixels(page)) > 0.05

    name, content = download(page)
    (tmp_path / name).write_bytes(content)
    assert re.fullmatch(r"tiger-.*-rigged\.glb", name) and len(read_asset(tmp_path / name).scene.clips) >= 9


def test_relatives_are_new_and_each_download_has_its_size_and_its_own_name(page, studio):
    page.get_by_label("Printer").check()
    page.select_option("#create [name=species]", "horse")
    page.fill("#create [name=count]", "1")
    page.fill("#create [name=seed]", "5")
    parent = submit(page, "#generate")
    page.fill("#relatives [name=count]", "99")
    page.click("#more")
    expect(page.locator("#relatives [name=count]:invalid")).to_be_focused()
    page.fill("#relatives [name=count]", "1")
    relative = submit(page, "#more")
    meshes = [bestiary.as_mesh(studio.workshop.history.path(key, ".glb")) for key in (parent, relative)]
    assert not np.allclose(meshes[0].bounds, meshes[1].bounds, atol=1e-3)

    page.click("#slide")
    page.click(f"#gallery a[href='#{parent}']")
    expect(page.locator("#origin")).to_contain_text("Between two")
    halfway = page.get_attribute("#viewer", "data-animal")
    page.fill("#share", "0.8")
    expect(page.locator("#viewer")).to_have_attribute("data-animal", re.compile(f"^(?!{halfway})."))
    page.fill("[name=printer] [name=faces]", "5")
    page.click("#copy")
    expect(page.locator("[name=printer] [name=faces]:invalid")).to_be_focused()
    page.fill("[name=printer] [name=faces]", "2000")
    page.click("#copy")
    expect(page.locator("#command")).to_contain_text(re.compile("bestiary interpolate .* --share=0.8 --format=stl"))
    assert "--output" not in page.inner_text("#command").splitlines()[-1]  # so each run takes a fresh folder
    names = set()
    for millimetres in (80, 120):
        page.fill("[name=printer] [name=millimetres]", str(millimetres))
        name, content = download(page)
        mesh = mesh_in(name, content)
        assert mesh.is_watertight and len(mesh.faces) <= 2000
        assert mesh.extents.max() == pytest.approx(millimetres, rel=0.01)
        names.add(name)
    assert len(names) == 2


def test_sliders_show_their_values_and_idle_controls_are_hidden(page):
    blend = page.locator("label", has=page.locator("[name=blend]"))
    for idle in (blend, page.locator("#weights"), page.locator("#share"), page.get_by_label("On a base")):
        expect(idle).to_be_hidden()
    page.select_option("#create [name=species]", "horse")
    page.select_option("[name=other]", "fox")
    page.fill("[name=blend]", "0.25")
    expect(blend).to_have_text(re.compile(r"How much\s*25%\s*0%\s*100%"))
    page.click("#weights summary")
    expect(page.locator("#weights input:visible")).to_have_count(1)


def test_the_first_text_shows_progress_and_the_status_says_what_was_made(page, monkeypatch):
    answered = Event()

    def slow_hub(snapshot):
        say(f"Downloading {snapshot.repository}.")
        answered.wait(120)

    monkeypatch.setattr("bestiary.studio.encoders.locate", slow_hub)
    page.get_by_label("Plain mesh").check()
    page.fill("#create [name=count]", "1")
    page.select_option("#create [name=species]", "horse")
    page.select_option("#create [name=action]", "walk")
    page.fill("#create [name=text]", f"a tiger {MARKUP}")
    page.click("#generate")
    expect_status(page, re.compile(r"Downloading .*MiniLM.* MB so far"))
    expect(page.locator("#progress")).to_be_visible()
    submit(page, "#more")
    answered.set()
    submit(page, "#generate")
    expect_status(page, re.compile(r"Made 1 with seed \d+: horse \+ tiger, walk.* blend of 50% horse and 50% tiger"))
    assert page.locator("img[src=x]").count() == 0


def test_a_z_up_mesh_dropped_on_the_viewer_is_stood_up_rigged_and_downloaded(page, z_up_horse, horse, tmp_path):
    page.locator("#viewer").evaluate(DROP, {"name": "z-up.obj", "text": z_up_horse["buffer"].decode()})
    expect_status(page, "Made 1: z-up. Up is +z, and it faces -y.")
    name, content = download(page)
    (tmp_path / name).write_bytes(content)
    rigged = read_asset(tmp_path / name)
    assert np.allclose(rigged.mesh.extents, 1000 * horse.extents, rtol=1e-3) and rigged.scene.clips

    page.locator("#rig .drop").evaluate(DROP, {"text": "a horse"})
    expect_status(page, "That is not a file")
    page.set_input_files("#rig [type=file]", as_file(f"{MARKUP}.obj", b"v 1 2"))
    expect(page.locator("#error")).to_contain_text(f"{MARKUP}.obj: ")
    expect(page.locator("#rig .drop")).to_contain_text("z-up.obj")
    assert page.locator("img[src=x]").count() == 0


def test_handles_and_named_parts_mark_what_a_completion_and_its_relatives_keep(page, studio, z_up_horse, horse):
    page.get_by_label("Repair").check()
    page.set_input_files("#repair [type=file]", as_file("y-up.obj", bestiary.as_bytes(horse, "obj")))
    expect_status(page, "Up is +y, and it faces +z")
    expect(page.locator("#download")).to_be_hidden()
    upright = pixels(page)
    page.select_option("#repair [name=up]", "-y")
    expect_status(page, "Up is -y")
    page.set_input_files("#repair [type=file]", z_up_horse)
    expect_status(page, "Up is +z, and it faces -y")
    expect(page.locator("#repair [name=up]")).to_have_value("")
    assert changed(upright, pixels(page)) < 0.005

    page.select_option("[name=part]", "legs")
    expect_status(page, "Up is")
    assert changed(upright, pixels(page)) > 0.005
    page.select_option("[name=part]", "box")
    back, front = (page.get_by_role("slider", name=side, exact=True) for side in ("back", "front"))
    expect(back).to_have_text("back")
    start, end = back.bounding_box(), front.bounding_box()
    page.mouse.move(start["x"] + 10, start["y"] + 10)
    page.mouse.down()
    page.mouse.move((start["x"] + end["x"]) / 2, (start["y"] + end["y"]) / 2)
    page.mouse.up()
    back.press("ArrowDown")
    expect(back).to_have_text(re.compile(r"back −[45]\d%"))
    assert changed(upright, pixels(page)) > 0.03

    given = mesh_in("z-up.obj", z_up_horse["buffer"])
    head = given.vertices[given.vertices[:, 1] < np.quantile(given.vertices[:, 1], 0.2)]
    page.fill("#repair [name=count]", "1")
    keys = set()
    for button in ("#complete", "#more"):
        if button == "#more":
            page.fill("#relatives [name=count]", "1")
        keys.add(submit(page, button))
        made = mesh_in(*download(page))
        gaps, _ = KDTree(surface_points(made, 30_000, np.random.default_rng(0))).query(head)
        assert np.median(gaps) < 0.01 * given.extents.max()
    assert len(keys) == 2
    marked = pixels(page)
    rows, columns = np.nonzero(marked[..., 2] > marked[..., 0] + 30)
    assert len(rows) > 0.02 * marked[..., 0].size and columns.mean() > marked.shape[1] / 2


def test_the_button_waits_for_an_upload_and_a_far_scan_is_drawn(page, studio, horse, monkeypatch):
    pressed, receive = Event(), studio.workshop.receive
    monkeypatch.setattr(studio.workshop, "receive", lambda *upload: pressed.wait(120) and receive(*upload))
    points = np.vstack([surface_points(horse, 4000, np.random.default_rng(0)), [[40, 0, 0]]]) + 5e6
    content = "\n".join(" ".join(map(str, point)) for point in points).encode()
    page.get_by_label("Repair").check()
    page.set_input_files("#repair [type=file]", as_file("scan.xyz", content))
    page.click("#complete")
    expect_status(page, "scan.xyz…")
    expect(page.locator("#progress")).to_be_visible()
    pressed.set()
    expect_status(page, re.compile(r"Made 4 .* scan\.xyz: left out 1 "))
    assert (pixels(page).sum(axis=2) < 600).mean() > 0.03


@pytest.mark.parametrize(("width", "height"), [(844, 390), (390, 760)])
def test_the_viewer_and_the_gallery_stay_in_sight_in_a_small_window(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.locator("#download").scroll_into_view_if_needed()
    for selector, least_height in (("#viewer", 250), ("#gallery a >> nth=0", 70), ("#player", 30), ("#download", 30)):
        expect(page.locator(selector)).to_be_in_viewport(ratio=0.99)
        assert page.locator(selector).bounding_box()["height"] > least_height
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    page.get_by_label("Create").scroll_into_view_if_needed()
    expect(page.locator("#generate")).to_be_in_viewport(ratio=0.99)


def test_the_coat_that_is_typed_is_worn(page):
    page.select_option("#create [name=species]", "horse")
    page.fill("[name=coat]", "blue")
    page.fill("#create [name=count]", "1")
    submit(page, "#generate")
    expect_view(page, "rigged")
    red, _, blue = pixels(page).T
    assert (blue > red + 40).mean() > 0.03


def test_a_click_for_a_game_makes_only_the_rig_and_a_deleted_animal_is_gone(page, studio):
    history, tiger = studio.workshop.history, page.get_attribute("#viewer", "data-animal")
    page.select_option("#create [name=species]", "frog")
    page.fill("#create [name=count]", "1")
    frog = submit(page, "#generate")
    expect_view(page, "rigged")
    assert history.store.find(frog, ".rigged.glb") and not history.store.find(frog, ".glb")

    page.on("dialog", lambda dialog: dialog.accept())
    page.click("#delete")
    expect(page.locator("#viewer")).to_have_attribute("data-animal", tiger)
    expect(page.locator(f"#gallery a[href='#{frog}']")).to_have_count(0)
    assert not list(history.store.folder.glob(f"{frog}*"))


def test_the_sliders_of_age_and_build_change_the_body(page):
    page.get_by_label("Plain mesh").check()
    page.select_option("#create [name=species]", "horse")
    page.select_option("#create [name=action]", "stand")
    page.fill("#create [name=count]", "1")
    page.fill("#create [name=seed]", "1")
    page.click("#body summary")
    extents = []
    for name, value in (("build-legs", "1"), ("build-legs", "1.5"), ("age", "0")):
        page.fill(f"[name={name}]", value)
        submit(page, "#generate")
        extents.append(mesh_in(*download(page)).extents)
    (_, height, length), (_, leggy_height, leggy_length), (*_, foal_length) = extents
    assert leggy_height / leggy_length > 1.1 * height / length and foal_length < 0.8 * length
    page.click("#copy")
    expect(page.locator("#command")).to_contain_text("--age=0 --build=legs:1.5")


def test_the_animal_that_is_clicked_in_a_photo_is_fitted(page, shared, tmp_path):
    photos = [Image.open(shared / f"photos/{name}.jpg").convert("RGB") for name in ("zebra_1", "dog_1")]
    both = Image.new("RGB", (1280, 480))
    for place, photo in enumerate(photos):
        both.paste(ImageOps.pad(photo, (640, 480)), (640 * place, 0))
    both.save(tmp_path / "two.jpg")
    page.get_by_label("Photo", exact=True).check()
    page.set_input_files("#photo [type=file]", tmp_path / "two.jpg")
    expect_status(page, re.compile(r"Made 1: .* two\.jpg shows \d+ animals"))
    first = page.inner_text("#label")
    scene = page.locator("#scene").bounding_box()
    page.click(
        "#scene", position={"x": scene["width"] * (0.75 if first == "zebra" else 0.25), "y": scene["height"] / 2}
    )
    expect(page.locator("#label")).to_have_text("dog" if first == "zebra" else "zebra")
    page.click("#copy")
    expect(page.locator("#command")).to_contain_text("bestiary fit ./two.jpg --box=")


def test_an_animal_is_made_like_a_picture(page, bundled, tmp_path):
    draw(bundled.generate(1, "elephant", "walk", 0)[0]).save(tmp_path / "photo.jpg")
    page.get_by_label("Plain mesh").check()
    page.set_input_files("#likeness input", tmp_path / "photo.jpg")
    page.fill("#create [name=count]", "1")
    submit(page, "#generate")
    expect_status(page, "The picture is read as: elephant")
