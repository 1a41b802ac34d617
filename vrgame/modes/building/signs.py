"""What is shown of the construction that was last pointed at: its gears' ratios and its centres."""

import math
from typing import NamedTuple

import numpy as np

from vrgame.content.language import tr
from vrgame.content.workshop.airworthiness import assess
from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.stock import Cut
from vrgame.frame.works import STILL
from vrgame.maths.kernels import Row
from vrgame.maths.pose import Pose
from vrgame.maths.vector import Vec, angle_between, lerp, sub, unit, vec
from vrgame.modes.building import words
from vrgame.modes.building.aim import Aim
from vrgame.modes.building.bench import Bench
from vrgame.ui.building.pen import Pen
from vrgame.ui.building.signs import draw_mass, draw_thrust
from vrgame.ui.quads import Ink, Quads
from vrgame.ui.workshop.measures import mass_text

MOST_RATIOS, LEGIBLE = 6, 8.0
"""Of the meshes nearest to the pointer, within so many metres."""
SETTLING, STALE = 0.05, 0.5
"""Seconds after an edit, whose frame has enough to do, and between weighings of what runs."""
NAMED = math.radians(2.5)


class _Weighed(NamedTuple):
    """Places are in the space of `part`, which carries them along."""

    part: int
    mass: float
    centre: Vec
    thrust: Pose | None
    verdict: str
    flies: bool


class Signs:
    def __init__(self, bench: Bench) -> None:
        self._bench, self._editor = bench, bench.editor
        self._part = STILL
        self._weighed: _Weighed | None = None
        self._for: object = None
        self._due = 0.0

    @property
    def verdict(self) -> str:
        """On how it would fly, if it has a thruster."""
        if not (self._weighed and self._weighed.thrust):
            return ""
        verdict = tr(self._weighed.verdict)
        flown = tr("{verdict}. The World tool takes it to a skirmish").format(verdict=verdict)
        return flown if self._weighed.flies else verdict

    def follow(self) -> None:
        bench, design = self._bench, self._editor.design
        there, part = design.parts["state"], self._part if bench.subject == STILL else bench.subject
        self._part = part = part if there[part : part + 1].any() else STILL
        if self._weighed and not there[self._weighed.part : self._weighed.part + 1].any():
            self._weighed = None
        if part == STILL:
            return
        first = int(bench.construction(part)[0])
        if self._for != (first, self._editor.revision):
            self._for, self._due = (first, self._editor.revision), bench.clock + SETTLING
        elif bench.clock >= self._due:
            self._due = math.inf if bench.is_frozen(first) else bench.clock + STALE
            found, own = assess(bench.catalogue, design, first), design.pose(first).inverse()
            thrust = found.thrust and own @ found.thrust
            centre, judged = own.apply(found.centre), (found.verdict, found.flies)
            is_whole = len(found.rows) > 1
            self._weighed = (
                _Weighed(first, found.mass, centre, thrust, *judged) if is_whole else None
            )

    def draw(self, aim: Aim, pen: Pen) -> Quads:
        return self._centres(aim, pen) + self._ratios(aim, pen)

    def _centres(self, aim: Aim, pen: Pen) -> Quads:
        design, weighed = self._editor.design, self._weighed
        if not (weighed and design.parts["state"][weighed.part : weighed.part + 1].any()):
            return b""

        def named(point: Vec, text: str, ink: Ink) -> Quads:
            off = angle_between(aim.ray.forward, unit(sub(point, aim.ray.position)))
            return pen.label(point, text, ink, (-1.8, 0)) if off < NAMED and not aim.away else b""

        pose = design.pose(weighed.part)
        centre, quads = pose.apply(weighed.centre), b""
        if weighed.thrust:
            thrust = pose @ weighed.thrust
            length = math.dist(thrust.position, centre) + 0.5
            quads += draw_thrust(pen, thrust.position, thrust.forward, length)
            quads += named(thrust.position, tr("Centre of thrust"), pen.palette.shield)
        text = tr("Centre of mass, {mass}").format(mass=mass_text(weighed.mass))
        return quads + draw_mass(pen, centre) + named(centre, text, pen.palette.sides[1])

    def _ratios(self, aim: Aim, pen: Pen) -> Quads:
        meshes, parts = self._bench.works.meshes, self._editor.design.parts
        if not len(meshes) or meshes["parts"].max() >= len(parts):
            return b""
        spot = aim.hit.point if aim.hit else aim.eye
        away = np.linalg.norm(parts["position"][meshes["parts"][:, 0]] - spot, axis=1)
        near = [each for each in np.argsort(away)[:MOST_RATIOS].tolist() if away[each] < LEGIBLE]
        return b"".join(
            draw_ratio(self._bench.catalogue, parts[one], parts[other], pen, bool(slipping))
            for (one, other), slipping in zip(
                meshes["parts"][near].tolist(), meshes["slipping"][near].tolist(), strict=True
            )
        )


def draw_ratio(
    catalogue: Catalogue, one: Row, other: Row, pen: Pen, slipping: bool = False
) -> Quads:
    """Where two gears touch, or on a rack's pinion."""
    first, second = (catalogue.stock[each["stock"]].gear for each in (one, other))
    if not (first and second):
        return b""
    sizes = [
        1e3 if gear.cut is Cut.RACK else float(each["size"][0])
        for gear, each in ((first, one), (second, other))
    ]
    start, end = (vec(each["position"].tolist()) for each in (one, other))
    point = lerp(start, end, sizes[0] / sum(sizes))
    ink = pen.palette.warning if slipping else pen.palette.sides[0]
    text = tr("Slipping") if slipping else words.ratio_text(first, second)
    return pen.dot(point, ink, 0.35) + pen.label(point, text, ink, (0, 2.2))
