"""How each kind of ground answers a tyre, to the eye and to the ear."""

from typing import NamedTuple

import numpy as np

from vrgame.content.footing import Footing
from vrgame.frame.sound import Sound
from vrgame.maths.kernels import Row, shared
from vrgame.maths.vector import clamp
from vrgame.present.effects.cues import Cue

NO_CUE = -1
GRIPPING, SLIDING = 0.4, 4.0
"""Speeds of slip: the most that goes unnoticed, and a full skid."""
AWASH = 0.02
"""Metres of water in which a wheel is in water, whatever is under that."""


class Surface(NamedTuple):
    """Its numbers are shares of the usual most."""

    rolling: int
    skidding: int
    """These two are `Sound`s, and the next two `Cue`s."""
    in_air: int = NO_CUE
    in_vacuum: int = NO_CUE
    loose: float = 0.0
    """How much is thrown up by a tyre that only rolls."""
    rut: float = 0.0
    lugs: float = 0.0
    """How clear a print they leave."""
    rubber: float = 0.0
    scratches: float = 0.0
    """These two are left by a skid."""


_PLATES = Surface(Sound.ROLL_METAL, Sound.SKID, Cue.WHEEL_SMOKE, rubber=0.8)
_ROAD = _PLATES._replace(rolling=Sound.ROLL_ROAD, rubber=1.0)
_DRY, _FROST = (Sound.SLIDE, Cue.WHEEL_DUST, Cue.WHEEL_SPRAY), (Cue.WHEEL_FROST, Cue.WHEEL_SPRAY)
_BY_FOOTING = {
    Footing.METAL: _PLATES,
    Footing.GRATING: _PLATES,
    Footing.MATTING: _ROAD,
    Footing.ROAD: _ROAD,
    Footing.ROCK: Surface(Sound.ROLL_ROCK, *_DRY, loose=0.5, rut=0.15, lugs=0.3, rubber=0.45),
    Footing.SAND: Surface(Sound.ROLL_SAND, *_DRY, loose=1.0, rut=0.8, lugs=1.0),
    Footing.GRASS: Surface(
        Sound.ROLL_GRASS, Sound.SLIDE, Cue.WHEEL_TURF, loose=0.5, rut=0.65, lugs=0.4, rubber=0.5
    ),
    Footing.ICE: Surface(
        Sound.ROLL_ICE, Sound.ROLL_ICE, *_FROST, loose=0.15, rut=0.08, lugs=0.15, scratches=1.0
    ),
    Footing.WATER: Surface(Sound.ROLL_WATER, Sound.ROLL_WATER, Cue.WHEEL_SPLASH, loose=7.0),
}
SURFACES = np.array(
    [_BY_FOOTING[footing] for footing in Footing],
    [(name, Surface.__annotations__[name]) for name in Surface._fields],
)


@shared
def footing_of(wheel: Row) -> int:
    return Footing.WATER.value if wheel["wading"] > AWASH else int(wheel["footing"])


@shared
def touches(wheel: Row) -> bool:
    return bool(wheel["load"] > 0.0 or wheel["wading"] > AWASH)


@shared
def skid_of(wheel: Row) -> float:
    """From 0 to 1."""
    share = clamp((abs(wheel["slip"]) - GRIPPING) / (SLIDING - GRIPPING), 0.0, 1.0)
    return float(share**0.75 * (wheel["load"] > 0.0))
