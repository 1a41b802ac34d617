"""The words on the switchboard. They light up while the pilot faces it."""

from functools import lru_cache

from vrgame.content.cockpit import SEAT_FROM_KNOB, Knob
from vrgame.content.language import marked as _
from vrgame.content.language import tr
from vrgame.frame.commands import Bus
from vrgame.frame.handling import Handling
from vrgame.maths.quaternion import rotate
from vrgame.maths.vector import Vec, length, scale
from vrgame.ui.palette import Palette
from vrgame.ui.panel import DEGREE, Panel
from vrgame.ui.quads import Ink, Quads

WORDS = {
    Knob.HEADLIGHTS: _("LIGHTS", "switchboard"),
    Knob.STABILISERS: _("STAB", "switchboard"),
    Knob.DRIFT: _("DRIFT", "switchboard"),
    Knob.MATCH_SPEED: _("MATCH", "switchboard"),
    Knob.TARGET: _("TARGET", "switchboard"),
    Knob.MISSILE: _("MISSILE", "switchboard"),
    Knob.DECOY: _("DECOY", "switchboard"),
}
BUSES = {
    Bus.BALANCED: (_("EVEN", "switchboard"), (-0.039, -0.036, 0.002)),
    Bus.ENGINES: (_("ENG", "switchboard"), (-0.039, 0.036, 0.002)),
    Bus.WEAPONS: (_("GUN", "switchboard"), (0.039, 0.036, 0.002)),
    Bus.SHIELDS: (_("SHLD", "switchboard"), (0.039, -0.036, 0.002)),
}
"""Each with its place, in metres from the dial."""
BESIDE, ON_THE_CAP = (0.067, 0.0, 0.002), (0.0, 0.0, 0.0145)
SIZE = 1.06
"""Degrees. The board is small, and its words stay so whatever the size of other text."""


def draw_legends(handling: Handling, bus: Bus, palette: Palette) -> Quads:
    words = _words(handling.near, bus, palette)
    return words + _cursor(handling.cursor, palette.bright) if handling.cursor else words


@lru_cache(64)
def _words(near: int, bus: Bus, palette: Palette) -> Quads:
    knobs = (
        _word(knob, word, BESIDE if knob < Knob.POWER else ON_THE_CAP, near >> knob & 1, palette)
        for knob, word in WORDS.items()
    )
    buses = (_word(Knob.POWER, *legend, each is bus, palette) for each, legend in BUSES.items())
    return b"".join([*knobs, *buses])


@lru_cache(64)
def _word(knob: Knob, word: str, offset: Vec, bright: int, palette: Palette) -> Quads:
    middle, turn = SEAT_FROM_KNOB[knob].apply(offset), SEAT_FROM_KNOB[knob].orientation
    step = length(middle) * DEGREE
    panel = Panel(middle, rotate(turn, (step, 0.0, 0.0)), rotate(turn, (0.0, step, 0.0)))
    ink = palette.bright if bright else palette.plain
    return panel.text((0.0, 0.0), tr(word, "switchboard"), ink, SIZE)


def _cursor(place: Vec, ink: Ink) -> Quads:
    """Nearer than the tallest knob."""
    return Panel.at(scale(place, 0.92)).arc((0.0, 0.0), 0.5, ink)
