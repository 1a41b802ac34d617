"""Words in the windscreen: the radio, warnings, and hints about the controls."""

from functools import lru_cache

from vrgame.frame.snapshot import TICK, Boundary, Message, Outcome
from vrgame.ui.palette import Palette
from vrgame.ui.panel import Align, Panel, text_width, wrap
from vrgame.ui.quads import Ink, Quads
from vrgame.ui.situation import Situation

RADIO = Panel.upright((0.0, 0.27, -0.68))
WARNING = Panel.upright((0.0, 0.1, -0.8))
HINT = Panel.upright((0.0, 0.225, -0.8))
RADIO_WIDTH = 42.0
READING_SPEED = 14.0
"""Characters a second."""


def draw(now: Situation, hint: str) -> Quads:
    message, quads = now.moment.snapshot.message, b""
    if message and now.moment.time - message.tick * TICK < 3 + len(message.text) / READING_SPEED:
        quads += _radio(message, now.palette)
    if (outcome := now.moment.snapshot.outcome) is not Outcome.RUNNING:
        ink = now.palette.sides[0] if outcome is Outcome.WON else now.palette.warning
        return quads + alert(f"MISSION {outcome.name}", ink)
    if text := warning(now):
        quads += alert(text, now.palette.warning)
    return quads + _hint(hint, now.palette) if hint else quads


def warning(now: Situation) -> str:
    """The most urgent one, or nothing."""
    gauges, boundary = now.gauges, now.moment.snapshot.player.boundary
    if boundary is Boundary.TURNING_BACK:
        return "TURNING BACK"
    if boundary is Boundary.WARNED:
        return "LEAVING THE BATTLE"
    if now.threats:
        return "MISSILE"
    if gauges.exposed:
        return "HULL CRITICAL" if gauges.condition[1] < 30 else "SHIELD DOWN"
    return "GUNS OVERHEATED" if gauges.overheated else ""


@lru_cache(4)
def _radio(message: Message, palette: Palette) -> Quads:
    lines = wrap(message.text, RADIO_WIDTH)
    speaker = wrap(message.speaker.upper(), RADIO_WIDTH)[:1]
    rows = [(text, palette.sides[0]) for text in speaker] + [(t, palette.bright) for t in lines]
    width, height = max((text_width(text) for text, _ in rows), default=0), len(rows) * 1.9
    quads = [
        RADIO.plate((0, 2.9 - height / 2), (width + 2, height + 0.8)),
        RADIO.box((-width / 2 - 1, 2.9 - height / 2), (0.16, height + 0.8), palette.sides[0]),
    ]
    for row, (text, ink) in enumerate(rows):
        quads.append(RADIO.text((-width / 2, 2 - row * 1.9), text, ink, align=Align.LEFT))
    return b"".join(quads)


@lru_cache(8)
def alert(text: str, ink: Ink) -> Quads:
    size = (text_width(text, 1.3) + 2.4, 2.7)
    return (
        WARNING.plate((0, 0), size)
        + WARNING.box((0, 0), size, ink, 0.14, 0.8)
        + WARNING.text((0, 0), text, ink, 1.3)
    )


@lru_cache(8)
def _hint(text: str, palette: Palette) -> Quads:
    return HINT.label((0, 0), text, palette.shield)
