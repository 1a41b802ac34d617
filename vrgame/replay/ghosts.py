"""A lap's ghost: its rover's parts and where they were, so that it outlasts changes to physics."""

import math
from bisect import bisect
from itertools import pairwise
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
import numpy as np
from msgspec import Meta, Struct

from vrgame.content.racing.course import LONGEST_LAP
from vrgame.content.racing.rules import FEWEST_GATES, MOST_GATES
from vrgame.content.workshop.arranging import carried
from vrgame.content.workshop.blueprints import (
    MOST_BYTES,
    Blueprint,
    parse_blueprint,
    spell_blueprint,
)
from vrgame.content.workshop.design import Design
from vrgame.content.workshop.soundness import FURTHEST
from vrgame.errors import BadInputError
from vrgame.frame.racing import Racing, Splits, Stage
from vrgame.frame.works import Works
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.replay.parcel import Parcel

GHOST = Parcel("ghost", b"PERIGEE GHOST\n", 1)
EVERY = 0.045
"""A pose is kept once so many seconds have passed, which is every third tick."""
JOINED = 0.1
"""A lap that is first seen later than this, as after loading a save, leaves no ghost."""
_COLUMNS = 8


class Ghost(NamedTuple):
    splits: Splits
    parts: Table
    """In the space of its seat."""
    trail: Table
    """Rows of a lap's time, then that seat's position and orientation in the yard."""

    def pose(self, clock: float) -> Pose | None:
        """None once its lap is over."""
        after = max(bisect(self.trail[:, 0], clock), 1)
        if after >= len(self.trail):
            return None
        one, other = self.trail[after - 1 : after + 1].tolist()
        share = max(clock - one[0], 0.0) / (other[0] - one[0])
        start, end = (Pose(tuple(each[1:4]), tuple(each[4:])) for each in (one, other))
        return start.towards(end, share)


class Tracer:
    """Makes a ghost of each whole lap that it sees."""

    def __init__(self) -> None:
        self._trail: list[tuple[float, ...]] = []
        self._laps, self._parts = 0, Design().parts

    def notice(self, works: Works, racing: Racing) -> Ghost | None:
        """For each tick."""
        is_new, self._laps, ghost = racing.laps > self._laps, racing.laps, None
        if racing.stage is not Stage.LAP:
            self._trail = []
            return None
        seat = works.pose(racing.seat)
        row = *seat.position, *seat.orientation
        if is_new and self._trail:
            trail = np.array([*self._trail, (racing.last[-1] + racing.clock, *row)], "<f4")
            ghost, self._trail = Ghost(racing.last, self._parts, trail), []
        if not self._trail and racing.clock < JOINED:
            whose = works.design.construction_of
            own = Design(works.live.parts.compress(whose == whose[racing.seat]))
            self._parts, self._trail = carried(own, seat.inverse()).parts, [(racing.clock, *row)]
        elif self._trail and racing.clock > self._trail[-1][0] + EVERY:
            self._trail.append((racing.clock, *row))
        return ghost


class _File(Struct, frozen=True):
    course: str
    splits: Annotated[
        tuple[Annotated[float, Meta(gt=0, le=2 * LONGEST_LAP)], ...],
        Meta(min_length=FEWEST_GATES, max_length=MOST_GATES),
    ]
    rover: Annotated[str, Meta(max_length=MOST_BYTES)]
    """A blueprint."""
    trail: Annotated[bytes, Meta(max_length=math.ceil(LONGEST_LAP / EVERY) * _COLUMNS * 4)]


def write_ghost(path: Path, course: str, ghost: Ghost) -> None:
    """`course` is its digest. Raises `BadInputError`, as does the next."""
    rover = spell_blueprint(Blueprint("Ghost", "", Design(ghost.parts))).decode()
    file = _File(course, ghost.splits, rover, ghost.trail.tobytes())
    GHOST.write(path, msgspec.msgpack.encode(file))


def read_ghost(path: Path, course: str, gates: int) -> Ghost:
    file = GHOST.read(path, _File)
    if file.course != course or len(file.splits) != gates:
        raise BadInputError(f"{path}: the ghost is of another track")
    rows = len(file.trail) // (_COLUMNS * 4)
    trail = np.frombuffer(file.trail, "<f4", rows * _COLUMNS).reshape(rows, _COLUMNS)
    if not (
        rows > 1
        and (abs(trail) < 4 * FURTHEST + LONGEST_LAP).all()
        and (np.diff(trail[:, 0]) > 0).all()
        and np.allclose(np.linalg.norm(trail[:, 4:], axis=1), 1.0, atol=1e-3)
        and all(before < after for before, after in pairwise(file.splits))
    ):
        raise BadInputError(f"{path}: the ghost is damaged: its lap could not have been driven")
    return Ghost(file.splits, parse_blueprint(file.rover, str(path)).design.parts, trail)
