"""Coats, faces and textures.

    python benchmarks/textures.py prompts|variety|crispness|asset|unwrapping|heads|manual FOLDER [MODEL]

Sheets go in the folder. `manual` runs `prompts` and `heads`, and redraws their pictures in docs/images.
`unwrapping` needs xatlas, and `heads` needs Blender.
"""

import csv
import json
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
from common import header, row, seconds
from PIL import Image
from scipy.spatial.distance import pdist
from skimage.color import rgb2hsv, rgb2lab

import bestiary
from bestiary.mesh.rendering import Framing, View, draw, labelled, render, sheet
from bestiary.texture.atlas import unwrap

HERE = Path(__file__).parent
IMAGES = HERE.parent / "docs/images"
# Where each hue ends, in degrees. These names owe nothing to the table that coats are painted from.
HUES = {12: "red", 45: "orange", 70: "yellow", 165: "green", 255: "blue", 300: "purple", 348: "pink", 360: "red"}
LEAST_SHARE = 0.03  # of the vertices, for each colour that a prompt expects
LEAST_TOGETHER = 0.7  # for all of them
SIDE = View(yaw=90, pitch=0)


def colour_names(colours):
    hue, saturation, value = rgb2hsv(colours[:, :3] / 255).T
    names = np.array(list(HUES.values()), object)[np.searchsorted(list(HUES), 360 * hue)]
    names[(names == "orange") & (value < 0.62) | (names == "red") & (value < 0.45)] = "brown"
    names[(names == "red") & (saturation < 0.45)] = "pink"
    names[saturation < 0.25] = np.where(value > 0.8, "white", "grey")[saturation < 0.25]
    names[value < 0.2] = "black"
    return names


def prompts(model, folder):
    header("Prompt", "Share of each colour", "Right")
    tiles, right = [], 0
    for seed, (text, expected) in enumerate(list(csv.reader((HERE / "coats.csv").read_text().splitlines()))[1:]):
        (mesh,) = model.generate(text=text, seed=seed)
        names = colour_names(mesh.visual.vertex_colors)
        shares = {name: np.mean(names == name) for name in expected.split()}
        passed = min(shares.values()) > LEAST_SHARE and sum(shares.values()) > LEAST_TOGETHER
        right += passed
        row(text, ", ".join(f"{name} {share:.0%}" for name, share in shares.items()), passed)
        tiles.append(draw(mesh, text, 230))
    print(f"{right} of {len(tiles)} right")
    (folder / "prompts.png").write_bytes(sheet(tiles, 8))


def variety(model, folder):
    """Coats are compared by the quantiles of their colours, which the pose does not change."""
    header("Species", "Least ΔE between two of 20 coats", "Median")
    tiles = []
    for species in ("cow", "horse"):
        meshes = model.generate(20, species, "stand", 0)
        lab = [rgb2lab(mesh.visual.vertex_colors[:, :3]) for mesh in meshes]
        gaps = pdist([np.quantile(one, np.linspace(0.025, 0.975, 20), axis=0).ravel() for one in lab]) / np.sqrt(20)
        row(species, gaps.min(), np.median(gaps))
        tiles += [draw(mesh, size=180) for mesh in meshes]
    (folder / "variety.png").write_bytes(sheet(tiles, 10))


def crispness(model, folder):
    """The 95th percentile of the slope of lightness, in levels a pixel, over the inside of a side view."""
    header("Coat", "All faces, texture", "1,500 faces, texture", "1,500 faces, vertex colours")
    tiles = []
    for text in ("a zebra", "a leopard"):
        slopes = []
        for faces, texture in ((None, 1024), (1500, 1024), (1500, None)):
            (mesh,) = model.generate(action="stand", seed=0, text=text, faces=faces, texture=texture)
            picture = render(mesh, 600, SIDE._replace(frame=Framing.around(mesh.bounds)))
            light, alpha = np.moveaxis(np.asarray(picture.convert("LA"), float), 2, 0)
            inside = (alpha > 0) & (np.hypot(*np.gradient(alpha)) == 0)
            slopes.append(np.percentile(np.hypot(*np.gradient(light))[inside], 95))
            tiles.append(draw(mesh, f"{len(mesh.faces):,} faces, {'texture' if texture else 'vertex colours'}", 420))
        row(text, *slopes)
    (folder / "crispness.png").write_bytes(sheet(tiles, 3))


def asset(model, folder):
    header("Species", "Seconds", "CPU seconds: plain", "textured, 6,000 faces", "rigged and written", "MB")
    for species in ("horse", "zebra", "elephant"):
        plain = model.generator(species, "stand", 0)
        textured = model.generator(species, "stand", 0, faces=6000, texture=1024)

        def whole(textured=textured):
            return textured.rigged().as_bytes()

        (folder / f"{species}.glb").write_bytes(content := whole())
        row(species, seconds(whole, 1), cpu(plain, 0), cpu(textured, 0), cpu(whole), len(content) / 1e6)


def unwrapping(model, _):
    import xatlas

    header("Species", "Faces", "CPU seconds", "xatlas's", "Share of the square used")
    for species, budget in (("horse", 1500), ("horse", 6000), ("elephant", 6000)):
        (mesh,) = model.generate(1, species, "stand", 0, faces=budget, colour=False)
        vertices, faces = np.asarray(mesh.vertices), np.asarray(mesh.faces)
        used = uv_areas(unwrap(vertices, faces, 1024)).sum()
        row(species, budget, cpu(unwrap, vertices, faces, 1024), cpu(xatlas.parametrize, vertices, faces), used)


def heads(model, folder):
    """The head is found as the faces that have more texels than the rest."""
    views = {}
    for species in model.species:
        (mesh,) = model.generate(1, species, "stand", 0, size=1, faces=6000, texture=1024)
        bestiary.save(mesh, folder / f"{species}.glb", overwrite=True)
        density = uv_areas(mesh.visual.uv[mesh.faces]) / mesh.area_faces
        head = mesh.triangles_center[density > 1.8 * np.percentile(density, 30)]
        # Without the tips of horns and ears.
        low, high = np.percentile(head, [4, 96], axis=0)
        views[species] = (((low + high) / 2).tolist(), 1.45 * (high - low).max())
    (folder / "views.json").write_text(json.dumps(views))
    subprocess.run(["blender", "-b", "-P", HERE / "render_heads.py", "--", folder], check=True, capture_output=True)
    tiles = [labelled(Image.open(folder / f"{species}.png").convert("RGB"), species) for species in views]
    (folder / "heads.png").write_bytes(sheet(tiles, 9))


def manual(model, folder):
    for measure, name in ((prompts, "coats"), (heads, "heads")):
        measure(model, folder)
        Image.open(folder / f"{measure.__name__}.png").save(IMAGES / f"{name}.jpg", quality=85)


def uv_areas(uv):
    return np.abs(np.linalg.det(uv[:, 1:] - uv[:, :1])) / 2


def cpu(call, *arguments, repeats=3):
    times = []
    for _ in range(repeats):
        start = time.process_time()
        call(*arguments)
        times.append(time.process_time() - start)
    return min(times)


if __name__ == "__main__":
    measures = {
        measure.__name__: measure for measure in (prompts, variety, crispness, asset, unwrapping, heads, manual)
    }
    output = Path(sys.argv[2]).resolve()
    output.mkdir(parents=True, exist_ok=True)
    measures[sys.argv[1]](bestiary.load(*sys.argv[3:]), output)
