"""`Constructions`: the layer that shows the player's yard."""

import numpy as np

from vrgame.content.colours import Colours
from vrgame.content.fields import Side
from vrgame.content.props import CABLE
from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.design import MOST_LINKS, MOST_PARTS
from vrgame.frame.building import UNMARKED, Mark, Markup
from vrgame.frame.built import BUILT
from vrgame.frame.moment import Moment
from vrgame.frame.scene import LIGHT, SPRITE
from vrgame.frame.snapshot import NOBODY, TICK, Snapshot
from vrgame.frame.works import Works
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.present.constructions.bodies import POSED, local_from_yard
from vrgame.present.constructions.figures import figures_of
from vrgame.present.constructions.floors import Floors
from vrgame.present.constructions.layout import Yard, lay_out
from vrgame.present.constructions.shelter import Shelter
from vrgame.present.constructions.wheels import HUB, follow_wheels
from vrgame.present.constructions.workings import MOST_LIGHTS, MOST_SPRITES, STATE, Glows
from vrgame.present.layers import Layer, Shown, Viewing

MOST_ROWS = 3 * MOST_PARTS + MOST_LINKS
"""Beyond it, ghosts are left out."""
_EMPTY = Works()


class Constructions(Layer):
    def __init__(
        self,
        catalogue: Catalogue,
        models: dict[str, int],
        look: Colours,
        floors: Floors | None = None,
        shelter: Shelter | None = None,
    ) -> None:
        self._figures, self._cable = figures_of(catalogue, models), models[CABLE]
        self._shelter = shelter
        self._floors, livery = floors, look.liveries[Side.FRIENDLY]
        tables = np.zeros(MOST_LIGHTS, LIGHT), np.zeros(MOST_SPRITES, SPRITE), np.zeros(2, np.int64)
        self._glows = Glows(*tables, np.array([livery.engine, livery.bolt], float))
        self._rows = np.zeros(MOST_ROWS, BUILT)
        # The last mark is for row -1, which is no part.
        kept = np.zeros(MOST_PARTS + 1, np.uint8), np.zeros(MOST_PARTS, STATE)
        tables_ = *_EMPTY.design.tables, _EMPTY.body_of, _EMPTY.bodies, _EMPTY.bodies, _EMPTY.gauges
        wheels = _EMPTY.wheels, _EMPTY.wheels, np.zeros(MOST_PARTS, HUB)
        self._bare = Yard(*tables_, *wheels, *kept, np.zeros(MOST_PARTS, POSED))
        self._lay_out(0, self._bare, Pose())
        follow_wheels(self._bare.hubs, _EMPTY.wheels, 0.0)

    def notice(self, snapshot: Snapshot) -> None:
        if snapshot.journey and (works := snapshot.journey.works) and len(works.wheels):
            follow_wheels(self._bare.hubs, works.wheels, TICK)

    def shown(self, moment: Moment, viewing: Viewing) -> Shown | None:
        origin, journey = viewing.origin.position, moment.snapshot.journey
        count = self._floors.lay(self._rows, moment, origin) if self._floors else 0
        works, markup = journey.works if journey else None, viewing.markup
        if works and (len(works.design.parts) or markup.ghosts):
            before = viewing.before.journey.works if viewing.before.journey else None
            if pose := local_from_yard(moment, works, origin):
                lag, clock = min(moment.lag, TICK), moment.time * viewing.flickers
                shown = self.placed(works, pose, markup, before, lag, clock, count)
                if self._shelter and works.bay != NOBODY and shown.built is not None:
                    self._shelter.mark(shown.built[count:], moment, origin)
                return shown
        return Shown(built=self._rows[:count]) if count else None

    def placed(
        self,
        works: Works,
        local_from_yard: Pose,
        markup: Markup = UNMARKED,
        before: Works | None = None,
        lag: float = 0.0,
        clock: float = 0.0,
        count: int = 0,
    ) -> Shown:
        """Any works at any pose, `lag` seconds back towards `before`, after `count` rows."""
        design, bare, glows = works.design, self._bare, self._glows
        glows.used[:] = bare.marks[: len(design.parts)] = 0
        for mark, rows in markup.marks:
            bare.marks[rows] = mark
        alike = before and before.design is design and before.body_of is works.body_of
        earlier = before.bodies if before and alike else bare.before
        moving = works.body_of, earlier, works.bodies, works.gauges
        yard = Yard(*design.tables, *moving, (before or works).wheels, works.wheels, *bare[-4:])
        count = self._lay_out(count, yard, local_from_yard, lag, clock)
        for ghosts in markup.ghosts:
            yard = bare._replace(parts=np.ascontiguousarray(ghosts.parts[:MOST_PARTS]))
            pose = local_from_yard @ ghosts.yard_from_parts
            count = self._lay_out(count, yard, pose, ghostly=ghosts.mark or Mark.POINTED)
        lights, sprites = glows.used.tolist()
        return Shown(None, glows.lights[:lights], glows.sprites[:sprites], self._rows[:count])

    def _lay_out(
        self,
        count: int,
        yard: Yard,
        pose: Pose,
        lag: float = 0.0,
        clock: float = 0.0,
        ghostly: Mark = Mark.NONE,
    ) -> int:
        rows: Table = self._rows[count:]
        when = pose.position, pose.orientation, lag, clock, ghostly
        return count + lay_out(rows, self._glows, self._figures, yard, *when, self._cable)
