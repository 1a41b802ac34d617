"""Over the middle emitter near the ground: the drift across it, and how level the ship is."""

import math
from functools import cache

from vrgame.content.language import tr
from vrgame.frame.journey import Journey
from vrgame.frame.navigation import Regime
from vrgame.maths.quaternion import from_degrees, rotate, unrotate
from vrgame.maths.vector import along, dot, length
from vrgame.ui.emitters import CENTRE_EMITTER, beams
from vrgame.ui.instruments.drive import MIDDLE, PANEL
from vrgame.ui.instruments.radar import CENTRE, RADIUS
from vrgame.ui.palette import Palette
from vrgame.ui.panel import Panel, Spot, line
from vrgame.ui.quads import Quads
from vrgame.ui.travel.passage import Passage

CEILING = 600.0
SAFE_DRIFT, FULL_DRIFT = 4.0, 60.0
"""Metres a second at its inner ring, and at its edge."""
FULL_LEAN = math.sin(math.radians(30))
SAFE_LEAN = math.sin(math.radians(15))
LOW = 80.0
"""Metres below which a descent with the gear up is warned of."""

_TILT, _STEP = from_degrees((25, 0, 0)), RADIUS / 10
_DISC = Panel(CENTRE, rotate(_TILT, (_STEP, 0, 0)), rotate(_TILT, (0, 0, -_STEP)))


def is_wanted(journey: Journey) -> bool:
    navigation = journey.navigation
    return navigation.regime is Regime.SURFACE and navigation.altitude < CEILING


def draw(passage: Passage) -> Quads:
    """The line runs the way that the ship drifts, and the bubble rises to its higher side."""
    now, up, landing = passage.now, passage.up, passage.journey.landing
    velocity, palette = passage.journey.navigation.velocity, now.palette
    level_from_ship, climb = now.moment.level_from_ship.orientation, dot(velocity, up)
    drift = along(velocity, up, -climb)
    (x, _, z), (right, upward, back) = (unrotate(level_from_ship, each) for each in (drift, up))
    speed, ink = length(drift), palette.bright
    tip = _DISC.point(_spot(x, z, _reach(speed)))
    bubble = _spot(right, back, 9.0 * min(math.hypot(right, back) / FULL_LEAN, 1.0))
    if landing.resting:
        state = tr("LANDED")
    elif landing.gear < 1:
        state = tr("GEAR UP") if landing.gear == 0 else tr("GEAR MOVING")
        ink = palette.warning if climb < -1 and passage.journey.navigation.altitude < LOW else ink
    elif math.hypot(right, back) > SAFE_LEAN or upward < 0:
        state = _remedy(right, back).upper()
    else:
        state = tr("DRIFTING") if speed > SAFE_DRIFT else tr("STEADY")
    return (
        _disc(palette)
        + _DISC.arc(bubble, 1.1, palette.bright, 0.25)
        + line(CENTRE, tip, 0.003, palette.shield)
        + Panel.at(tip).arc(MIDDLE, 0.15, palette.shield, 0.3)
        + _state(state, ink, palette)
    )


def _remedy(right: float, back: float) -> str:
    """For a ship in whose axes the way up leans so."""
    if abs(right) > abs(back):
        return tr("Roll right") if right > 0 else tr("Roll left")
    return tr("Nose up") if back > 0 else tr("Nose down")


def _reach(speed: float) -> float:
    return 10.0 * min(math.log1p(speed) / math.log1p(FULL_DRIFT), 1.0)


def _spot(right: float, back: float, reach: float) -> Spot:
    size = math.hypot(right, back) or 1.0
    return reach * right / size, -reach * back / size


@cache
def _state(words: str, ink: tuple[float, float, float, float], palette: Palette) -> Quads:
    return PANEL.enlarged(palette.text_size, (0, 5.7)).label((0, 6.7), words, ink)


@cache
def _disc(palette: Palette) -> Quads:
    return b"".join(
        [
            beams(CENTRE_EMITTER, RADIUS * 0.85, palette),
            _DISC.arc(MIDDLE, 5, (0.012, 0.005, 0.001, 0.7), 10),
            _DISC.arc(MIDDLE, 10, palette.plain, 0.2),
            _DISC.arc(MIDDLE, _reach(SAFE_DRIFT), palette.plain, 0.15, dashes=16),
            *(
                _DISC.tick(MIDDLE, turn, (1.6, 10), palette.faint, 0.1)
                for turn in range(0, 360, 90)
            ),
            _DISC.arrow((0.0, 8.6), 1.4, 0, palette.plain),
        ]
    )
