import struct
import zlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from vrgame.app.planet import planet
from vrgame.content.mapmaking.planet import planet_map
from vrgame.errors import BadInputError


def hills(width=240, height=160, seed=0):
    """Blotches on a slope, so that its two ends differ."""
    coarse = np.random.default_rng(seed).integers(0, 120, (height // 4, width // 4, 3), np.uint8)
    blotches = np.asarray(
        Image.fromarray(coarse).resize((width, height), Image.Resampling.BILINEAR)
    )
    return Image.fromarray(blotches + np.linspace(0, 130, width).astype(np.uint8)[:, None])


@pytest.fixture
def made(tmp_path):
    def make(picture, name="in.png", saving=None, **options):
        picture.save(tmp_path / name, **(saving or {}))
        planet(tmp_path / name, out=tmp_path / "map.png", width=256, **options)
        return np.asarray(Image.open(tmp_path / "map.png"), float)

    return make


@settings(max_examples=15)
@given(st.integers(8, 900), st.integers(8, 900), st.integers(0, 99))
def test_a_picture_of_any_shape_wraps_with_no_seam_and_meets_at_the_poles(width, height, seed):
    pixels = np.asarray(planet_map(hills(width, height, seed), None, 0, 512), float)
    assert pixels.shape == (256, 512, 3)
    steps = abs(pixels - np.roll(pixels, 1, axis=1)).mean(axis=(0, 2))
    assert steps[0] <= steps[1:].max()
    for pole in (0, -1):
        assert abs(pixels[pole] - np.roll(pixels[pole], 1, axis=0)).max() <= 1


def test_detail_at_the_poles_is_as_fine_one_way_as_the_other():
    pixels = np.asarray(planet_map(hills(480, 320), None, 0, 1024), float)
    for rows in (np.arange(8, 50), np.arange(462, 504)):
        ring = np.sin((rows + 0.5) * np.pi / 512)[:, None, None]
        east = abs(pixels[rows] - np.roll(pixels[rows], 3, axis=1)) / (3 * ring)
        south = abs(pixels[rows] - pixels[rows + 1])
        assert south.mean() > 1 and 0.7 < east.mean() / south.mean() < 1.4


def test_it_writes_a_preview_of_round_globes(made, tmp_path):
    made(Image.new("RGB", (64, 64), (200, 40, 10)))
    globes = Image.open(tmp_path / "map-globe.png")
    assert globes.getpixel((30, 30)) == (0, 0, 0)
    assert globes.getpixel((256, 256)) == pytest.approx((183, 37, 9), abs=3)


def test_clouds_lighten_and_never_darken(made, tmp_path):
    clouds = Image.new("RGBA", (90, 60), (255, 255, 255, 0))
    clouds.paste((230, 230, 230, 255), (35, 20, 55, 40))
    clouds.save(tmp_path / "clouds.png")
    clear, cloudy = made(hills()), made(hills(), clouds=tmp_path / "clouds.png")
    assert (cloudy >= clear).all()
    assert cloudy[64, 128].tolist() == [230] * 3
    assert (cloudy[64, 20] == clear[64, 20]).all()


def test_haze_lowers_the_contrast(made):
    clear, hazy, thick = (made(hills(), haze=haze).std(axis=(0, 1)) for haze in (0, 0.5, 1))
    assert (hazy < 0.65 * clear).all() and (thick < 0.2 * clear).all()


def test_a_crop_uses_nothing_outside_it(made):
    picture = Image.new("RGB", (100, 100), "red")
    picture.paste((0, 0, 200), (10, 30, 60, 70))
    assert (made(picture, crop=" 10, 30, 50,40") == (0, 0, 200)).all()


@pytest.mark.parametrize("name", ["in.png", "in.TIF"])
def test_sixteen_bits_give_what_eight_do(made, name):
    grey = hills().convert("L")
    deep = Image.fromarray(np.asarray(grey).astype(np.uint16) * 257)
    assert (made(deep, name) == made(grey, name)).all()


@pytest.mark.parametrize("name", ["in.jpg", "in.png", "in.tiff"])
def test_a_picture_that_exif_rotates_is_cropped_as_it_is_shown(made, name):
    exif = Image.Exif()
    exif[0x0112] = 6
    lying = hills().transpose(Image.Transpose.ROTATE_90)
    turned = made(lying, name, {"exif": exif}, crop="100,0,140,100")
    assert abs(turned - made(hills(), crop="100,0,140,100")).mean() < 10


def test_what_is_transparent_takes_the_colour_round_it(made):
    picture = Image.new("RGBA", (300, 200), (255, 0, 255, 0))
    picture.paste((20, 140, 60, 255), (100, 60, 160, 120))
    assert abs(made(picture) - (20, 140, 60)).max() < 12


@pytest.mark.parametrize("side", [13_000, 100_000])
def test_a_huge_picture_is_refused_from_its_header(tmp_path, side):
    Image.new("L", (8, 8)).save(tmp_path / "in.png")
    data = bytearray((tmp_path / "in.png").read_bytes())
    data[16:24] = struct.pack(">II", side, side)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    (tmp_path / "in.png").write_bytes(data)
    with pytest.raises(BadInputError, match="limit of 150 million pixels"):
        planet(tmp_path / "in.png", out=tmp_path / "map.png")


@pytest.mark.parametrize(
    ("image", "options", "cause"),
    [
        ("none.png", {}, "No such file"),
        ("text.png", {}, "not a JPEG, PNG or TIFF"),
        ("cut.png", {}, "damaged"),
        ("clear.png", {}, "transparent"),
        ("map.png", {}, "is a picture to be read"),
        ("in.png", {"crop": "1,2,3"}, "expected LEFT,TOP"),
        ("in.png", {"crop": "200,0,100,100"}, "is 240x160"),
        ("in.png", {"crop": "0,0,0,100"}, "too small"),
        ("in.png", {"haze": float("nan")}, "from 0 to 1"),
        ("in.png", {"width": 63}, "even number"),
    ],
)
def test_bad_input_is_named_and_leaves_the_old_map(tmp_path, image, options, cause):
    for name in ("in.png", "map.png"):
        hills().save(tmp_path / name)
    Image.new("RGBA", (20, 20)).save(tmp_path / "clear.png")
    (tmp_path / "text.png").write_text("hello")
    (tmp_path / "cut.png").write_bytes((tmp_path / "in.png").read_bytes()[:3000])
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(BadInputError, match=cause):
        planet(tmp_path / image, out=tmp_path / "map.png", **options)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_sensor_s_twelve_bits_are_not_taken_for_a_black_picture(made):
    grey = hills().convert("L")
    raw = Image.fromarray(np.asarray(grey).astype(np.uint16) * 16)
    assert (made(raw, "in.tif") == made(grey)).all()


@pytest.mark.parametrize("gap", [-9999, -3.4e38, np.nan])
def test_a_gap_in_the_data_does_not_wash_out_the_rest(made, gap):
    values = np.asarray(hills().convert("L"), np.float32) / 255
    whole = made(Image.fromarray(values), "in.tif")
    values[70:80, 100:110] = gap
    assert abs(made(Image.fromarray(values), "in.tif") - whole).mean() < 1
