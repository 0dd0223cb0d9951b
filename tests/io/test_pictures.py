import io
import struct
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from bestiary import BestiaryError
from bestiary.io.pictures import as_picture, silhouette

RED, BLUE = (255, 0, 0), (0, 0, 255)


def flag():
    """Red above blue, which is also what sideways.heic shows once it is turned as its tags say."""
    image = Image.new("RGB", (64, 96), BLUE)
    image.paste(RED, (0, 0, 64, 48))
    return image


def encoded(image, format):
    image.save(content := io.BytesIO(), format)
    return content.getvalue()


def png_that_claims(side):
    content = encoded(flag(), "PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + content[24:29]
    return content[:12] + header + struct.pack(">I", zlib.crc32(header)) + content[33:]


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "AVIF", "BMP", "GIF", "TIFF", "TGA", "PPM", "HEIC"])
def test_each_format_gives_the_same_picture(format, tmp_path):
    content = Path(__file__).with_name("sideways.heic").read_bytes() if format == "HEIC" else encoded(flag(), format)
    (tmp_path / "misnamed.jpg").write_bytes(content)
    for source in (content, io.BytesIO(content), tmp_path / "misnamed.jpg"):
        pixels = np.asarray(as_picture(source), int)
        assert pixels.shape[1] == 64
        assert np.abs(pixels[[1, -1], 32] - [RED, BLUE]).max() < 40


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "the file is empty"),
        (b"Not found", "not a picture"),
        (b"%!PS-Adobe-3.0 EPSF-3.0", "not a picture"),
        (encoded(Image.effect_noise((99, 99), 50), "PNG")[:900], "truncated|cut short"),
        (encoded(Image.new("RGB", (50, 50), "green"), "PNG"), "blank"),
        (encoded(Image.new("RGBA", (50, 50)), "PNG"), "blank"),
        (png_that_claims(12_000), "over 120 million pixels"),
        (png_that_claims(50_000), "over 120 million pixels"),
    ],
    ids=["empty", "text", "postscript", "cut", "plain", "clear", "large", "huge"],
)
@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_a_bad_file_is_named_with_the_cause(content, cause, tmp_path):
    (tmp_path / "photo.jpg").write_bytes(content)
    with pytest.raises(BestiaryError, match=f"photo.jpg: .*({cause})"):
        as_picture(tmp_path / "photo.jpg")


def test_an_array_with_its_channels_first_is_refused():
    with pytest.raises(BestiaryError, match=r"shape \(3, 96, 64\)"):
        as_picture(np.moveaxis(np.asarray(flag()), 2, 0))


def test_what_lies_under_transparency_makes_no_difference():
    clear, painted = (Image.new("RGBA", (200, 200), (*colour, 0)) for colour in (BLUE, RED))
    for image in (clear, painted):
        image.paste(flag(), (50, 50))
    assert as_picture(clear).tobytes() == as_picture(painted).tobytes()


def test_a_silhouette_is_the_largest_thing_on_a_plain_background():
    page = Image.new("RGB", (224, 224), "white")
    page.paste(flag(), (50, 50))
    page.paste(RED, (200, 200, 210, 210))
    points = silhouette(page)
    assert len(points) == 64 * 96 and points.min(axis=0).tolist() == [50, -145]
    assert silhouette(flag()) is None
