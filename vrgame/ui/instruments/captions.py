"""What is being said: the radio at the top of the windscreen, and the ship over the warnings."""

from functools import lru_cache

from vrgame.content.language import tr
from vrgame.content.speech.topics import Topic
from vrgame.frame.speech import Captions
from vrgame.ui.instruments import directions
from vrgame.ui.palette import Palette
from vrgame.ui.panel import Align, Panel, shorten, text_width, wrap
from vrgame.ui.quads import Quads

RADIO = Panel.upright((0.0, 0.27, -0.68))
SHIP = Panel.upright((0.0, 0.142, -0.8))
WIDTH = 48.0
"""Degrees at any size of text: the canopy's frame would hide more."""
TOP, LEADING = 2.0, 1.9
AFTER_NAME = 1.2


def draw(captions: Captions, plated: Topic | None, palette: Palette) -> Quads:
    """The warning plate is all the caption that its own topic, `plated`, needs."""
    radio, warning, quads = captions.radio, captions.warning, b""
    if radio:
        quads = _radio(radio.speaker, radio.text, palette)
    if warning and warning.topic is not plated:
        quads += _warning(warning.text, palette)
    return quads + directions.draw(captions.bearings, palette) if captions.bearings else quads


@lru_cache(4)
def _radio(speaker: str, text: str, palette: Palette) -> Quads:
    """As few rows as will do, since it comes in the thick of a fight: the name leads the first."""
    panel, room = RADIO.enlarged(palette.text_size, (0, TOP + 1)), WIDTH / palette.text_size
    name = shorten(" ".join(tr(speaker).upper().split()), room / 2)
    first, *others = wrap(f"{name} {tr(text)}", room - AFTER_NAME) or [""]
    rows = [(text_width(name) + AFTER_NAME, first.removeprefix(name).strip())]
    rows += [(0.0, line) for line in others]
    width = max(indent + text_width(line) for indent, line in rows)
    left, middle, height = -width / 2, TOP - len(others) * LEADING / 2, len(rows) * LEADING + 0.8
    quads = [
        panel.plate((0, middle), (width + 2, height)),
        panel.box((left - 1, middle), (0.16, height), palette.sides[0]),
        panel.text((left, TOP), name, palette.sides[0], align=Align.LEFT),
    ]
    for row, (indent, line) in enumerate(rows):
        spot = left + indent, TOP - row * LEADING
        quads.append(panel.text(spot, line, palette.bright, align=Align.LEFT))
    return b"".join(quads)


@lru_cache(16)
def _warning(text: str, palette: Palette) -> Quads:
    return SHIP.enlarged(palette.text_size, (0, -1)).label(
        (0, 0), shorten(tr(text), WIDTH), palette.plain
    )
