"""The fires and leaks of a ship that has lost parts or much of its hull."""

from vrgame.content.fleet import Tables
from vrgame.content.hulls import is_fitted
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.noise import scramble
from vrgame.maths.vector import Vec, unit, vec
from vrgame.present.effects.cues import Cue, Cues, stream_from

SMALLEST_BURNING = 0.003
"""A ship that takes up less of an angle has no fire large enough to show."""
HOLED, BADLY_HURT = 0.7, 0.4
"""The shares of its hull under which a ship leaks, and burns."""


@shared
def cue_damage(cues: Cues, fleet: Tables, parts: Table, ship: Row) -> None:
    kind = fleet.kinds[ship["kind"]]
    for index in range(kind["mounts"]):
        if not is_fitted(fleet, ship, parts, index):
            mount = fleet.mounts[kind["first_mount"] + index]
            _vent(cues, Cue.FIRE.value, ship, vec(mount["position"]), 0.6 * mount["radius"], index)
    left = ship["hull"] / kind["hull"]
    if left >= HOLED or kind["pieces"] == 0:
        return
    hurt, size = max(0.0, 1.0 - left / BADLY_HURT), 0.28 * kind["radius"] ** 0.7
    for i in range(1 + (hurt > 0.0) + int(hurt * kind["radius"] / 40.0)):
        piece = kind["first_piece"] + scramble(ship["handle"], i) % kind["pieces"]
        x, y, z = vec(fleet.pieces[piece]["centre"])
        # A small ship's two are aft, clear of its cockpit.
        offset = x, y, abs(z) + size if i < 2 else z
        cue = Cue.FIRE.value if i else Cue.LEAK.value
        _vent(cues, cue, ship, offset, size * (0.7 + 0.5 * hurt), -1 - i)


@shared
def _vent(cues: Cues, cue: int, ship: Row, offset: Vec, size: float, index: int) -> None:
    outward = unit((offset[0], offset[1] + 0.1, 0.0))
    stream_from(cues, cue, ship, offset, outward, size, index)
