"""The card of an instruction: its stage, its words with their controls as keycaps, and a tick."""

import re
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from vrgame.frame.scene import HOLOGRAM, Figure
from vrgame.maths.pose import Pose
from vrgame.ui.palette import Palette, faded
from vrgame.ui.panel import DEGREE, SMALL, Align, Panel, Spot, shorten, text_width
from vrgame.ui.quads import Ink, Quads
from vrgame.ui.spaces import moved

KEY = "\x01"
"""The name of a control stands between two of these."""
PANEL = Panel((0.0, 0.0, 0.0), (DEGREE, 0.0, 0.0), (0.0, DEGREE, 0.0))
"""To be seen from a metre along +Z."""
WIDEST, NARROWEST, PADDING = 44.0, 20.0, 1.1
SIZE, LEADING, HEADING = 1.3, 2.7, 2.3
SPACE, CAP, PIP = 0.55, 0.7, 1.3
_WORDS = re.compile(rf"(\s*)(?:{KEY}([^{KEY}]*){KEY}|([^\s{KEY}]+))")


class Card(NamedTuple):
    quads: Quads
    """About its middle."""
    size: Spot
    """In degrees."""

    def laid(self, pose: Pose, times: float) -> Quads:
        rows = np.frombuffer(bytearray(self.quads), HOLOGRAM)
        for field in "centre", "right", "up":
            rows[field] *= times
        rows["form"][rows["figure"] == Figure.BOX, :2] *= times
        return moved(rows.tobytes(), pose)


class _Word(NamedTuple):
    text: str
    is_key: bool
    left: float
    width: float


@lru_cache(8)
def draw_card(
    title: str, steps: tuple[int, int], text: str, praise: str, ink: Ink, palette: Palette
) -> Card:
    """`steps` is how many are done, of how many."""
    panel, lines, (done, total) = PANEL.enlarged(palette.text_size), _set(text), steps
    title, praise = shorten(title.upper(), WIDEST - PIP * total), shorten(praise, WIDEST - 2, SIZE)
    widths = [line[-1].left + line[-1].width for line in lines]
    widths += [text_width(title) + PIP * (total + 1), text_width(praise, SIZE) + 2.4]
    width, heading = max(NARROWEST, *widths), HEADING if title or total else 0.0
    size = width + 2 * PADDING, heading + LEADING * (len(lines) + bool(praise)) + PADDING
    left, y = -width / 2, (size[1] - PADDING) / 2
    quads = [panel.plate((0, 0), size, 0.93), panel.box((0, 0), size, ink, 0.14)]
    quads.append(panel.text((left, y - heading / 2), title, ink, SMALL, Align.LEFT))
    for pip in range(total):
        spot = width / 2 - PIP * (total - pip - 0.5), y - heading / 2
        quads.append(panel.box(spot, (0.9, 0.9), ink if pip < done else faded(ink, 0.1)))
    y -= heading + LEADING / 2
    if praise:
        good, foot = palette.sides[0], (left + 0.6, y - 0.6)
        quads += [panel.tick(foot, -45, (-0.15, 0.8), good, 0.3)]
        quads += [panel.tick(foot, 40, (-0.15, 1.7), good, 0.3)]
        quads.append(panel.text((left + 2.4, y), praise, good, SIZE, Align.LEFT))
        y -= LEADING
    for row, line in enumerate(lines):
        for word in line:
            spot = left + word.left + word.width / 2, y - row * LEADING
            if word.is_key:
                quads.append(panel.box(spot, (word.width, 2.2), faded(ink, 0.07)))
            quads.append(panel.text(spot, word.text, ink if word.is_key else palette.bright, SIZE))
    return Card(b"".join(quads), (size[0] * palette.text_size, size[1] * palette.text_size))


def _set(text: str) -> list[list[_Word]]:
    """A keycap is never broken, nor is a stop parted from it."""
    lines: list[list[_Word]] = []
    for space, key, plain in _WORDS.findall(text):
        word = shorten(key or plain, WIDEST - 2 * CAP, SIZE)
        width = text_width(word, SIZE) + 2 * CAP * bool(key)
        last = lines[-1][-1] if lines else None
        left = last.left + last.width + (SPACE if space else 0.15) if last else 0.0
        if not last or ((space or left > WIDEST + 2) and left + width > WIDEST):
            lines.append([])
            left = 0.0
        lines[-1].append(_Word(word, bool(key), left, width))
    return lines
