from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from vrgame.content.workshop.catalogue import load_catalogue
from vrgame.content.workshop.design import Design
from vrgame.content.workshop.portraits import portrait, read_thumbnail, thumbnail
from vrgame.maths.kernels import joined
from vrgame.maths.pose import Pose

SIDE = 48


def block(at=(0.0, 0.0, 0.0), paint=None, material="steel", size=(0.5, 0.5, 0.5)):
    catalogue = load_catalogue()
    part = catalogue.new_part("block", Pose(at))
    part["material"], part["size"] = catalogue.material_names.index(material), size
    part["paint"] = (*paint, 255) if paint else 0
    return part


def seen(*parts):
    return portrait(load_catalogue(), joined(list(parts)), SIDE)


def test_a_picture_shows_each_part_in_its_place_with_its_size_and_its_paint():
    picture = seen(block((0, 1, 0), (220, 0, 0)), block(paint=(0, 0, 220), size=(0.5, 1.5, 0.5)))
    red, blue = (np.nonzero(picture[..., n] > 3 * picture[..., 1] + 0.1)[0] for n in (0, 2))
    assert red.mean() < blue.mean() and 1.3 * len(red) < len(blue)
    assert picture[0, 0, 3] == 0 and picture[SIDE // 2, SIDE // 2, 3] == 1


def test_the_nearer_part_hides_the_farther_unless_it_is_of_glass():
    def middle(material):
        shell = block(material=material, size=(1.0, 1.0, 1.0))
        red, green, *_ = seen(block(paint=(220, 0, 0)), shell)[SIDE // 2, SIDE // 2]
        return red / green

    assert middle("steel") < 1.2 < middle("glass")


def test_a_thumbnail_is_read_back_as_it_was_drawn():
    part = block(paint=(200, 120, 20))
    read = read_thumbnail(thumbnail(load_catalogue(), Design(part)), SIDE)
    assert np.abs(read - seen(part)).mean() < 0.02


def saved(size, kind):
    Image.new("RGB", size).save(file := BytesIO(), kind)
    return file.getvalue()


@pytest.mark.parametrize(
    "file",
    [b"", b"text", saved((64, 64), "PNG")[:50], saved((2000, 4), "PNG"), saved((8, 8), "GIF")],
    ids=["empty", "text", "cut short", "too wide", "another kind"],
)
def test_a_thumbnail_that_is_no_modest_png_is_left_out(file):
    assert read_thumbnail(file, SIDE) is None
