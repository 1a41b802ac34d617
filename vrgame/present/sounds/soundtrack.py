"""Gathers the cues of each tick, and hands them over once a frame."""

import numpy as np

from vrgame.content.fleet import Fleet
from vrgame.frame.moment import Moment
from vrgame.frame.snapshot import NOBODY, Snapshot, row_of
from vrgame.frame.sound import CUE, ONCE, Flight, Sound
from vrgame.maths.origin import FloatingOrigin
from vrgame.maths.pose import Pose
from vrgame.maths.vector import ZERO, sub, vec
from vrgame.present.moment import motion_of
from vrgame.present.sounds.alerts import DASHBOARD, TONES, Alerts, cue_tones
from vrgame.present.sounds.chains import CHAIN, CHAINS
from vrgame.present.sounds.cues import in_cabin
from vrgame.present.sounds.engines import HELD_CUES, NEAR_SHIP, NEAREST, cue_engines
from vrgame.present.sounds.events import CUES_PER_EVENT, NEAR_EVENT, Listener, cue_events

USUAL_CUES = 256
"""The room that the table of cues starts with."""


class Soundtrack:
    def __init__(self, fleet: Fleet, origin: FloatingOrigin, first: Snapshot) -> None:
        self._kinds, self._mounts, self._origin = fleet.tables.kinds, fleet.tables.mounts, origin
        kind = self._kinds[first.ships[row_of(first.ships, first.player.ship)]["kind"]]
        self._seat = vec(self._mounts[kind["first_mount"] + kind["seat"]]["position"])
        self._alerts = Alerts(float(kind["shield"]), first.player)
        self._cues, self._count = np.empty(USUAL_CUES, CUE), 0
        self._near_events = np.zeros(len(Sound), NEAR_EVENT)
        self._near_ships = np.zeros(NEAREST, NEAR_SHIP)
        self._chains = np.zeros(CHAINS, CHAIN)
        self._velocity = self._ear = ZERO
        # Compile the kernels now rather than in flight.
        self._cue_events(first)
        list(Alerts(0.0, first.player).notice(first))
        self.flight(Moment(0.0, 0.0, first, first.ships, first.parts, 0, Pose()))

    def notice(self, snapshot: Snapshot) -> None:
        """Take in the snapshot of each tick, in order."""
        self._cue_events(snapshot)
        for alert in self._alerts.notice(snapshot):
            self._make_room(1)
            pitch = self._alerts.pitch(alert)
            self._count = in_cabin(self._cues, self._count, alert, ONCE, DASHBOARD, 1.0, pitch)

    def flight(self, moment: Moment) -> Flight:
        """What has happened since this was last asked, and what sounds on.

        Its cues are a view of a table that the next tick or frame writes over.
        """
        self._make_room(HELD_CUES + TONES)
        seat, origin = moment.level_from_seat, self._origin.position
        ships, viewer, cues = moment.craft, moment.viewer, self._cues
        count, self._count, self._ear = self._count, 0, seat.position
        count = cue_engines(
            cues, count, ships, self._kinds, viewer, self._ear, origin, moment.lag, self._near_ships
        )
        if viewer != NOBODY:
            ordnance, player = moment.snapshot.ordnance, moment.snapshot.player
            self._velocity = motion_of(ships, player.ship)[3]
            count = cue_tones(cues, count, ordnance, player.ship, self._ear, player.lock)
        local_from_seat = Pose(sub(seat.position, origin), seat.orientation)
        return Flight(cues[:count], origin, local_from_seat, self._velocity)

    def _cue_events(self, snapshot: Snapshot) -> None:
        events, listener = snapshot.events, Listener(snapshot.player.ship, self._seat, self._ear)
        self._make_room(CUES_PER_EVENT * len(events) + CHAINS)
        tables = events, snapshot.ships, self._kinds, self._mounts
        kept = self._near_events, self._chains
        self._count = cue_events(self._cues, self._count, *tables, listener, *kept, snapshot.tick)

    def _make_room(self, more: int) -> None:
        if self._count + more > len(self._cues):
            cues, self._cues = self._cues, np.empty(2 * (self._count + more), CUE)
            self._cues[: self._count] = cues[: self._count]
