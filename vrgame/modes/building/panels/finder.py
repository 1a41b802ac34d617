"""Leads the builder to a construction."""

from vrgame.maths.pose import Pose
from vrgame.maths.vector import length, sub
from vrgame.modes.building.bench import Bench
from vrgame.modes.building.panels.constructions import summary_of
from vrgame.ui.palette import Palette
from vrgame.ui.quads import Quads
from vrgame.ui.quantities import length_text
from vrgame.ui.workshop.tags import LEAD, draw_lead, draw_tag

SHOWN = 6.0
"""Seconds, and for as much longer as it is farther off than `NEAR` metres."""
NEAR = 5.0
LONGEST = 90.0


class Finder:
    def __init__(self, bench: Bench) -> None:
        self._bench, self._title = bench, ""
        self._part, self._since = 0, 0.0

    def find(self, part: int) -> None:
        bench = self._bench
        self._title = summary_of(bench.catalogue, bench.editor.design, part).title
        self._part, self._since = part, bench.clock

    def draw(self, head: Pose, palette: Palette) -> Quads:
        bench, states = self._bench, self._bench.works.design.parts["state"]
        if not (self._title and self._part < len(states) and states[self._part]):
            self._title = ""
            return b""
        at = bench.seat_from_yard.apply(bench.works.pose(self._part).position)
        away, title = length(sub(at, head.position)), self._title
        if bench.clock - self._since > (SHOWN if away < NEAR else LONGEST):
            self._title = ""
        tag = draw_tag(at, head.position, (title, length_text(away)), palette)
        return draw_lead(head.apply(LEAD), at, palette) + tag
