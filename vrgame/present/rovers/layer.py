"""`Trails`: the layer of the tracks and the dust that the wheels of the player's yard leave."""

from collections.abc import Callable

import numpy as np

from vrgame.content.footing import Footing
from vrgame.content.system import System
from vrgame.content.terrain.cover import cover
from vrgame.content.terrain.relief import relief_of
from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.design import MOST_PARTS
from vrgame.frame.emissions import Emissions
from vrgame.frame.moment import Moment
from vrgame.frame.snapshot import NOBODY, TICK, Snapshot
from vrgame.frame.tracks import LASTING, MOST_TRACKS, TRACK, Tracks
from vrgame.frame.works import STILL, Works
from vrgame.maths.pose import Pose
from vrgame.maths.vector import ZERO, Vec, length, unit, vec
from vrgame.present.constructions.bodies import local_from_yard
from vrgame.present.effects.cues import Cues
from vrgame.present.effects.downwash import PALER
from vrgame.present.layers import Layer, Shown, Viewing
from vrgame.present.rovers.dust import Rolling, raise_dust
from vrgame.present.rovers.tracks import PEN, Ledger, lay_tracks
from vrgame.present.sounds.earshot import THINNEST

GLANCE = 20
"""Ticks between looks at the colour of the ground."""
_NO_TREMORS = np.zeros(0)


class Trails(Layer):
    def __init__(
        self, system: System, catalogue: Catalogue, emissions: Callable[[], Emissions]
    ) -> None:
        self._system, self._emissions = system, emissions
        widths = np.array([each.wheel.width if each.wheel else 0.0 for each in catalogue.stock])
        tables = np.zeros(MOST_TRACKS, TRACK), np.zeros(1, np.int64), np.zeros(MOST_PARTS, PEN)
        self._ledger, self._tints = Ledger(*tables, widths), np.full((len(Footing), 3), 0.4)
        self._yard: int | None = None
        self._begun = self._latest = self._glanced = 0
        self._camera: Vec | None = None
        """In the yard, when it was last shown. Ticks may pass with no frame."""
        self._roll(Works(), 0, Pose(), True)

    def notice(self, snapshot: Snapshot) -> None:
        journey, tick = snapshot.journey, snapshot.tick
        if not journey or not (works := journey.works) or not len(works.wheels):
            return
        if works.yard != self._yard or not 0 <= tick - self._latest < LASTING / TICK:
            self._yard, self._begun, self._glanced = works.yard, tick, tick - GLANCE
            self._ledger.written[0] = self._ledger.pens["when"] = 0
        self._latest, is_outdoors = tick, works.carrier == NOBODY
        pose = snapshot.sky.level_from_body @ works.floor_from_yard if is_outdoors else None
        nearest = self._roll(works, tick, pose, journey.navigation.air > THINNEST)
        if nearest >= 0 and tick >= self._glanced + GLANCE:
            self._glanced = tick
            self._glance(works, nearest, snapshot.sky.near)

    def shown(self, moment: Moment, viewing: Viewing) -> Shown | None:
        works = moment.snapshot.journey.works if moment.snapshot.journey else None
        if not works or works.yard != self._yard:
            return None
        if not (pose := local_from_yard(moment, works, viewing.origin.position)):
            return None
        self._camera = pose.inverse().apply(viewing.local_from_seat.position)
        written, now = int(self._ledger.written[0]), moment.time - self._begun * TICK
        rows = self._ledger.rows[:written]
        return Shown(tracks=Tracks(rows, written, pose, now)) if written else None

    def _roll(self, works: Works, tick: int, level_from_yard: Pose | None, in_air: bool) -> int:
        """With no pose, as in a hangar, there is no dust."""
        eye, wheels, parts = self._eye(works), works.wheels, works.design.parts
        lay_tracks(self._ledger, wheels, parts, eye, (tick - self._begun) * TICK)
        if not (pose := level_from_yard):
            return -1
        eye = pose.apply(eye)
        cues = Cues(self._emissions(), _NO_TREMORS, tick, eye, eye)
        rolling = Rolling(wheels, parts, works.body_of, works.bodies, self._tints)
        return raise_dust(cues, rolling, pose.position, pose.orientation, in_air)

    def _eye(self, works: Works) -> Vec:
        if works.seat != STILL and (body := works.body_of[works.seat]) != STILL:
            return vec(works.bodies["centre"][body].tolist())
        return self._camera or (vec(works.wheels["point"][0]) if len(works.wheels) else ZERO)

    def _glance(self, works: Works, row: int, body: int) -> None:
        wheel, relief = works.wheels[row], relief_of(self._system, body)
        point = works.floor_from_yard.apply(vec(wheel["point"]))
        ground = cover(relief, unit(point), length(point) - relief.radius, 0.0, 1.0)
        self._tints[wheel["footing"]] = np.power(ground.albedo, PALER)
