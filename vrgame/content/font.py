"""The one font atlas: a signed distance field of each glyph of Play Bold."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vrgame.content.store import Arrays, stored

_BLOCKS = (range(0x20, 0x7F), range(0xA0, 0x180), range(0x218, 0x21C), range(0x400, 0x460))
_OTHERS = "\u0490\u0491\u2013\u2014\u2018\u2019\u201a\u201c\u201d\u201e†‡•…№\u2212"
CHARACTERS = "".join(chr(code) for block in _BLOCKS for code in block) + _OTHERS
"""The Latin and Cyrillic alphabets of Europe, and typographers' dashes and quotation marks."""

EM = 48
"""Texels to the em."""
SPREAD = 8
"""Texels from an outline to where its field saturates: FreeType's default."""
_WIDTH = 1024


class Glyph(NamedTuple):
    """Lengths are in heights of a capital, from the pen's place on the baseline."""

    advance: float
    x: float
    y: float
    half_width: float
    half_height: float
    rectangle: tuple[float, float, float, float]


@dataclass(frozen=True)
class Font:
    atlas: NDArray[np.uint8]
    """128 on an outline, and more inside. The top row comes first."""
    glyphs: dict[str, Glyph]

    def glyph(self, character: str) -> Glyph:
        return self.glyphs.get(character) or self.glyphs["?"]

    def width(self, text: str) -> float:
        return sum(self.glyph(character).advance for character in text)


@cache
def load_font() -> Font:
    arrays = stored("font", __name__, b"", _build)
    rows = zip(CHARACTERS, arrays["metrics"].tolist(), strict=True)
    return Font(arrays["atlas"], {c: Glyph._make((*m[:5], tuple(m[5:]))) for c, m in rows})


def _build() -> Arrays:
    import freetype

    with (files("fontpkg_play") / "files" / "Play-Bold.ttf").open("rb") as file:
        face = freetype.Face(file)
    face.set_pixel_sizes(0, EM)
    face.load_char("H", freetype.FT_LOAD_NO_HINTING)
    capital = face.glyph.metrics.height / 64

    atlas = np.zeros((2 * _WIDTH, _WIDTH), np.uint8)
    metrics = []
    x = y = bottom = 0
    for character in CHARACTERS:
        # A field made from the rendered bitmap is six times quicker than one from the outline.
        face.load_char(character, freetype.FT_LOAD_NO_HINTING | freetype.FT_LOAD_RENDER)
        slot = face.glyph
        if slot.bitmap.width:
            slot.render(freetype.FT_RENDER_MODE_SDF)
        w, h = slot.bitmap.width, slot.bitmap.rows
        if x + w > _WIDTH:
            x, y = 0, bottom
        atlas[y : y + h, x : x + w] = np.reshape(slot.bitmap.buffer, (h, w))
        box = slot.advance.x / 64, slot.bitmap_left + w / 2, slot.bitmap_top - h / 2, w / 2, h / 2
        metrics.append([*(value / capital for value in box), x, y + h, x + w, y])
        x, bottom = x + w, max(bottom, y + h)
    table = np.array(metrics)
    table[:, 5:] /= (_WIDTH, bottom, _WIDTH, bottom)
    return {"atlas": atlas[:bottom], "metrics": table}
