"""Where the ships of a group, and the rocks of a field, stand when they arrive."""

import math

import numpy as np

from vrgame.content.level_sections import Formation, Group
from vrgame.maths.kernels import Table
from vrgame.maths.noise import on_sphere, uniform
from vrgame.maths.quaternion import Quat, about, rotate
from vrgame.maths.vector import ZERO, Vec, add, scale
from vrgame.sim.state import PLAYER_ROW

GOLDEN = (math.sqrt(5.0) - 1.0) / 2
WINGTIP_GAP = 38.0
"""Metres out and back from one ship of a squadron's V to the next."""
TUMBLE = 2.0
"""The speed in m/s, at most, of a rock's surface."""
ELBOW_ROOM = 150.0
"""Metres between a rock and the start of the player or of a large ship."""
LARGE = 25.0
"""The radius from which a ship has the rocks cleared from round it."""


def places_of(group: Group, heading: Quat, seed: int) -> list[Vec]:
    """Squadrons are spread through the group's space, each in a V. A lone one is at the centre."""
    count = math.ceil(group.count / group.squadron)
    leaders = [_leader(group, heading, seed, n, count) if count > 1 else ZERO for n in range(count)]
    wings = [rotate(heading, _in_vee(n)) for n in range(group.squadron)]
    places = [add(group.position, add(leader, wing)) for leader in leaders for wing in wings]
    return places[: group.count]


def strew_rocks(ships: Table, radii: Table, first: int, seed: int) -> None:
    """Set the rocks, which start at row `first`, tumbling, and move them off the ships' starts."""
    rocks, places = ships[first:], ships["position"][first:]
    for n, rock in enumerate(rocks):
        rock["orientation"] = about(on_sphere(seed, 2 * n), math.tau * uniform(seed, n))
        rate = TUMBLE * uniform(seed + 1, n) / max(radii[first + n], 1.0)
        rock["spin"] = scale(on_sphere(seed, 2 * n + 1), rate)
    for row in (*np.flatnonzero(radii[:first] >= LARGE), PLAYER_ROW):
        offsets = places - ships[row]["position"]
        offsets[~offsets.any(axis=1)] = (0.0, -1.0, 0.0)
        gaps, room = np.linalg.norm(offsets, axis=1), radii[row] + radii[first:] + ELBOW_ROOM
        places += offsets * np.maximum(room / gaps - 1.0, 0.0)[:, None]


def _leader(group: Group, heading: Quat, seed: int, n: int, count: int) -> Vec:
    if group.formation is Formation.WALL:
        # A Fibonacci lattice: no two of its points are close, however many there are.
        shares = ((n + 0.5) / count, (n * GOLDEN + 0.5) % 1.0, uniform(seed, n))
        x, y, z = (2.0 * share - 1.0 for share in shares)
    else:
        x, y, z = scale(on_sphere(seed, n), math.cbrt((n + 1) / count))
        if not isinstance(group.spread, tuple):
            return scale((x, y, z), group.spread)
    width, height, depth = np.broadcast_to(group.spread, 3).tolist()
    return rotate(heading, (x * width, y * height, z * depth))


def _in_vee(n: int) -> Vec:
    rank = (n + 1) // 2
    return (rank if n % 2 else -rank) * WINGTIP_GAP, 0.0, rank * WINGTIP_GAP
