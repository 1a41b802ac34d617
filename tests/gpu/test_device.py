from contextlib import closing

import numpy as np
import pytest

from vrgame.errors import UnavailableError
from vrgame.gpu import device
from vrgame.gpu.textures import Format, Texture


def test_a_misuse_of_gl_is_heard(gl, gl_faults):
    with closing(Texture(Format.R8, 2, 2)) as texture:
        texture.upload(np.zeros((3, 3), np.uint8))
    assert len(gl_faults.take()) >= 1


def test_a_missing_extension_is_named_with_its_cure(gl):
    with pytest.raises(UnavailableError, match=r"lacks GL_NOBODY_has_this; install"):
        device.require("GL_NOBODY_has_this")


def test_calls_are_counted_only_inside_the_block(gl):
    with device.counted_calls() as calls:
        device.finish()
        device.finish()
    device.finish()
    assert calls == {"glFinish": 2}


def test_rows_of_any_width_upload_to_their_place(gl):
    pixels = np.random.default_rng(0).integers(0, 256, (3, 5, 3), np.uint8)
    with closing(Texture(Format.RGBA8, 5, 3)) as texture:
        texture.upload(pixels)
        assert (texture.read()[0, ..., :3] == pixels).all()
