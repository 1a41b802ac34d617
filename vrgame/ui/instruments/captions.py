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
WIDTH = 42.0
TOP, LEADING = 2.0, 1.9
AFTER_NAME = 1.2


def draw(captions: Captions, plated: Topic | None, palette: Palette) -> Quads:
    """The warning plate is all the caption that its own topic, `plated`, needs."""
    radio, warning, quads = captions.radio, captions.warning, b""
    if radio:
        quads = (_message if radio.topic is None else _remark)(radio.speaker, radio.text, palette)
    if warning and warning.topic is not plated:
        quads += _warning(warning.text, palette)
    return quads + directions.draw(captions.bearings, palette) if captions.bearings else quads


@lru_cache(4)
def _message(speaker: str, text: str, palette: Palette) -> Quads:
    rows = [(name, palette.sides[0]) for name in wrap(tr(speaker).upper(), WIDTH)[:1]]
    rows += [(line, palette.bright) for line in wrap(tr(text), WIDTH)]
    width = max((text_width(line) for line, _ in rows), default=0)
    quads = [_backing(width, len(rows), palette)]
    for row, (line, ink) in enumerate(rows):
        quads.append(RADIO.text((-width / 2, TOP - row * LEADING), line, ink, align=Align.LEFT))
    return b"".join(quads)


@lru_cache(4)
def _remark(speaker: str, text: str, palette: Palette) -> Quads:
    """One low row where it fits, since it comes in the thick of a fight."""
    name, words = shorten(tr(speaker).upper(), WIDTH), tr(text)
    indent = text_width(name) + AFTER_NAME
    if (width := indent + text_width(words)) > WIDTH + 6:
        return _message(speaker, text, palette)
    return (
        _backing(width, 1, palette)
        + RADIO.text((-width / 2, TOP), name, palette.sides[0], align=Align.LEFT)
        + RADIO.text((indent - width / 2, TOP), words, palette.bright, align=Align.LEFT)
    )


def _backing(width: float, rows: int, palette: Palette) -> Quads:
    middle, height = TOP - (rows - 1) * LEADING / 2, rows * LEADING + 0.8
    edge = RADIO.box((-width / 2 - 1, middle), (0.16, height), palette.sides[0])
    return RADIO.plate((0, middle), (width + 2, height)) + edge


@lru_cache(16)
def _warning(text: str, palette: Palette) -> Quads:
    return SHIP.label((0, 0), shorten(tr(text), WIDTH), palette.plain)
