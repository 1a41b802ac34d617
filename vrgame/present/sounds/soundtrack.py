"""Gathers the cues of each tick, and hands them over once a frame."""

import numpy as np

from vrgame.content.fleet import Fleet
from vrgame.frame.moment import Moment
from vrgame.frame.snapshot import NOBODY, Snapshot, row_of
from vrgame.frame.sound import CUE, ONCE, Flight
from vrgame.maths.origin import FloatingOrigin
from vrgame.maths.pose import Pose
from vrgame.maths.vector import ZERO, Vec, sub, vec
from vrgame.present.sounds.alerts import Alerts
from vrgame.present.sounds.cues import in_cabin
from vrgame.present.sounds.engines import HELD_CUES, cue_engines
from vrgame.present.sounds.events import CUES_PER_EVENT, cue_events

DASHBOARD: Vec = (0.0, -0.3, -0.7)
USUAL_CUES = 32
"""The room that a frame's table starts with."""


class Soundtrack:
    def __init__(self, fleet: Fleet, origin: FloatingOrigin, first: Snapshot) -> None:
        self._kinds, self._mounts, self._origin = fleet.tables.kinds, fleet.tables.mounts, origin
        kind = self._kinds[first.ships[row_of(first.ships, first.player.ship)]["kind"]]
        self._seat = vec(self._mounts[kind["first_mount"] + kind["seat"]]["position"])
        self._alerts = Alerts(float(kind["shield"]))
        self._cues, self._count = np.empty(USUAL_CUES, CUE), 0
        self._velocity = ZERO
        # Compile the kernels now rather than in flight.
        self._cue_events(first)
        self.flight(Moment(0.0, 0.0, first, first.ships, first.parts, NOBODY, Pose()))

    def notice(self, snapshot: Snapshot) -> None:
        """Take in the snapshot of each tick, in order."""
        if len(snapshot.events):
            self._cue_events(snapshot)
        for alert in self._alerts.notice(snapshot):
            self._make_room(1)
            self._count = in_cabin(self._cues, self._count, alert, ONCE, DASHBOARD, 1.0, 1.0)

    def flight(self, moment: Moment) -> Flight:
        """What has happened since this was last asked, and what sounds on."""
        self._make_room(HELD_CUES)
        seat, origin = moment.level_from_seat, self._origin.position
        ships, viewer = moment.ships, moment.viewer
        cues = self._cues
        count = cue_engines(
            cues, self._count, ships, self._kinds, viewer, seat.position, origin, moment.lag
        )
        self._cues, self._count = np.empty(USUAL_CUES, CUE), 0
        if viewer != NOBODY:
            self._velocity = tuple(ships[viewer]["velocity"].tolist())
        local_from_seat = Pose(sub(seat.position, origin), seat.orientation)
        return Flight(cues[:count], origin, local_from_seat, self._velocity)

    def _cue_events(self, snapshot: Snapshot) -> None:
        events, ships, me = snapshot.events, snapshot.ships, snapshot.player.ship
        self._make_room(CUES_PER_EVENT * len(events))
        self._count = cue_events(
            self._cues, self._count, events, ships, self._kinds, self._mounts, me, self._seat
        )

    def _make_room(self, more: int) -> None:
        if self._count + more > len(self._cues):
            self._cues = np.resize(self._cues, 2 * (self._count + more))
