"""The kernel that chooses what the probe draws.

The probe has two cubes round the seat, each in the axes in which its contents keep still. The
riding one has the cabin's, and holds the cabin and the ship round it. The other has the world's.
"""

import math

from vrgame.frame.scene import Style
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import Quat, quat, unrotate
from vrgame.maths.vector import Vec, clamp, dot, length, sub, vec
from vrgame.render.cascades import AFOOT_RADII, RADII, RIDING, riding_frame
from vrgame.render.culling import place
from vrgame.render.draws import Draws, command_levels
from vrgame.render.meshes import coarsest_level

FACES = 6
DRAWN_SIDE = 64
"""Texels along a face as it is drawn."""
MOST_ROWS = 4096
_TEXEL = 2.0 / DRAWN_SIDE
"""In radians. A thing of a smaller radius is left out, and a level of detail may stray so far."""
_NEAREST = 0.4
"""Metres. No surface is taken to be nearer, in choosing its level."""


@direct_kernel
def cull_for_probe(
    instances: Table,
    models: Table,
    levels: Table,
    givens: Table,
    frames: Table,
    every_face: bool,
    coarsely: bool,
    rows: Table,
    commands: Table,
    picks: Table,
    counts: Table,
) -> int:
    """Fill the draws of this frame's face, or of every face, and count their commands."""
    seat, facing = vec(givens[0]["seat"]), riding_frame(instances, givens[0])[0]
    found, seated = _prominent(instances, models, seat, picks[MOST_ROWS:])
    first = 0 if every_face else frames[0]["count"] % FACES
    picked = 0
    for i in range(found):
        index = picks[MOST_ROWS + i]["instance"]
        instance = instances[index]
        mesh, at = models[instance["model"]], sub(vec(instance["position"]), seat)
        reach = mesh["reach"] * instance["scale"]
        rides = seated and _rides(instance, at, reach, facing)
        error = coarsely * _TEXEL * max(length(at) - reach, _NEAREST) / instance["scale"]
        for face in range(first, FACES if every_face else first + 1):
            if _is_before(face, unrotate(facing, at) if rides else at, reach):
                pick = picks[picked]
                pick["instance"], pick["group"] = index, coarsest_level(mesh, levels, error)
                pick["cascade"] = face if rides else FACES + face
                picked += 1
    written = command_levels(Draws(rows, commands, picks, counts), levels, picked)
    for i in range(picked):
        pick = picks[i]
        instance, row = instances[pick["instance"]], rows[counts[pick["group"]]]
        counts[pick["group"]] += 1
        place(row, instance, models[instance["model"]], seat, 1.0)
        row["marks"][0] = pick["cascade"]
    return written


@shared
def _prominent(instances: Table, models: Table, seat: Vec, picks: Table) -> tuple[int, bool]:
    """Note those large enough to draw. Count them, and say whether one is a cabin."""
    found, seated = 0, False
    for i in range(len(instances) - 1, -1, -1):  # the cabin is last, and must not be crowded out
        instance = instances[i]
        at = sub(vec(instance["position"]), seat)
        radius = models[instance["model"]]["radius"] * instance["scale"]
        if radius * radius > _TEXEL**2 * dot(at, at) and instance["style"] != Style.MINIATURE:
            picks[found]["instance"] = i
            found, seated = found + 1, seated or instance["style"] == Style.CABIN
            if found == MOST_ROWS // FACES:
                break
    return found, seated


@shared
def _rides(instance: Row, at: Vec, reach: float, facing: Quat) -> bool:
    turn = quat(instance["orientation"])
    turned_alike = abs(dot(vec(turn), vec(facing)) + turn[3] * facing[3]) > 0.9999
    near = length(at) < clamp(reach, RADII[RIDING - 1], AFOOT_RADII[RIDING - 1])
    return instance["style"] == Style.CABIN or (turned_alike and near)


@shared
def _is_before(face: int, at: Vec, reach: float) -> bool:
    axis = face // 2
    ahead = -at[axis] if face % 2 else at[axis]
    return ahead + math.sqrt(2.0) * reach > max(abs(at[(axis + 1) % 3]), abs(at[(axis + 2) % 3]))
