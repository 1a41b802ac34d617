"""Gathers the cues of each tick, and hands them over once a frame."""

import math
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from vrgame.content.decks import deck_of
from vrgame.content.fleet import Fleet, Tables
from vrgame.content.rules import Hearing
from vrgame.frame.moment import Moment
from vrgame.frame.snapshot import NOBODY, Snapshot, Touch, row_of
from vrgame.frame.sound import CUE, Anchor, Flight, Path, Room, Sound
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Table, shared
from vrgame.maths.origin import FloatingOrigin
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import quat, rotate
from vrgame.maths.vector import ZERO, Vec, add, along, store, sub, vec
from vrgame.present.headlights import Headlights
from vrgame.present.sounds.airframe import (
    AIRFRAME,
    AIRFRAME_CUES,
    cue_drive,
    cue_scrape,
    cue_stresses,
)
from vrgame.present.sounds.alerts import DASHBOARD, TONES, Alerts, cue_alert, cue_tones
from vrgame.present.sounds.blockers import BLOCKERS, blocked, enclosing, review_blockers
from vrgame.present.sounds.chains import CHAIN, CHAINS, cue_chains
from vrgame.present.sounds.cues import (
    BULKHEADS,
    CABIN_AIR,
    LISTENER,
    Sheet,
    Source,
    in_space,
    path_from,
)
from vrgame.present.sounds.earshot import MOST_MACHINES, MOST_NOISES, Earshot
from vrgame.present.sounds.events import CUES_PER_EVENT, NEAR_EVENT, cue_events
from vrgame.present.sounds.paths import ADRIFT, VACUUM
from vrgame.present.sounds.sizes import is_large
from vrgame.present.sounds.traffic import (
    MISSILES,
    NEAR,
    NEAREST,
    TRAFFIC_CUES,
    cue_missiles,
    cue_near_miss,
    cue_ships,
)

if TYPE_CHECKING:
    from vrgame.present.sounds.machines import Machines

USUAL_CUES = 256
"""The room that the table of cues starts with."""
SPARE_CUES = CHAINS + 2 * AIRFRAME_CUES + TRAFFIC_CUES + TONES + len(Sound) + MOST_NOISES
SPARE_CUES += MOST_MACHINES
"""Room for all that a tick and a frame may add besides their events, with each alert at once."""
OUTSIDE = {Hearing.ARCADE: CABIN_AIR, Hearing.REALISTIC: VACUUM}
"""All the difference between the two modes: in a film, the cabin's air fills space."""


class Memory(NamedTuple):
    """What the kernels keep from call to call, and their scratch."""

    airframe: Table
    chains: Table
    blockers: Table
    passed: Table
    near_events: Table
    near_ships: Table
    near_missiles: Table


class Soundtrack:
    def __init__(
        self, fleet: Fleet, origin: FloatingOrigin, first: Snapshot, headlights: Headlights
    ) -> None:
        self._fleet, self._origin, self._me = fleet.tables, origin, first.player.ship
        kind = fleet.tables.kinds[first.ships[row_of(first.ships, self._me)]["kind"]]
        self._room = Room.BRIDGE if is_large(kind) else Room.CABIN
        self._alerts = Alerts(float(kind["shield"]), first, headlights)
        self._sheet = Sheet(np.empty(USUAL_CUES, CUE), np.zeros(1, int), np.zeros(1, LISTENER))
        self._listener, self._count = self._sheet.listener[0], 0
        self._listener["ship"] = self._me
        self._listener["seat"] = fleet.tables.mounts[kind["first_mount"] + kind["seat"]]["position"]
        self._memory = Memory(
            np.zeros(1, AIRFRAME),
            np.zeros(CHAINS, CHAIN),
            np.full(BLOCKERS, NOBODY),
            np.full(len(first.ships), -math.inf),
            np.zeros(len(Sound), NEAR_EVENT),
            np.zeros(NEAREST, NEAR),
            np.zeros(MISSILES, NEAR),
        )
        self._earshot: Earshot | None = None
        if first.journey:
            deck = deck_of(
                fleet.assemblies[first.ships[row_of(first.ships, self._me)]["kind"]].name
            )
            self._earshot = Earshot(deck, vec(self._listener["seat"]), first.journey)
            self._machines = _machines()
        self._touch(())
        self.hear(Hearing.ARCADE)
        self._warm_up(first)

    def hear(self, mode: Hearing) -> None:
        """From now on. It may change at any time."""
        self._outside = self._listener["outside"] = OUTSIDE[mode]

    def notice(self, snapshot: Snapshot) -> None:
        """Take in the snapshot of each tick, in order."""
        if self._earshot and snapshot.journey:
            self._earshot.notice(snapshot.journey)
            self._machines.notice(snapshot.journey.works, snapshot.tick)
            self._listener["outside"] = CABIN_AIR if self._earshot.shares_air else self._outside
        if snapshot.player.touches or self._touches or self._earshot:
            self._touch(snapshot.player.touches)
        self._make_room(CUES_PER_EVENT * len(snapshot.events) + SPARE_CUES)
        for sound, pitch in self._alerts.notice(snapshot):
            cue_alert(self._sheet, sound, DASHBOARD, pitch)
        self._cue_tick(snapshot)

    def click(self, sound: Sound, place: Vec, pitch: float) -> None:
        """Something that the pilot has worked, at a place in the seat's space."""
        if self._earshot:
            self._earshot.click(sound, place, pitch)
            return
        self._count += 1
        self._make_room(SPARE_CUES)
        cue_alert(self._sheet, sound, place, pitch)

    def flight(self, moment: Moment) -> Flight:
        """What has happened since this was last asked, and what sounds on.

        Its cues are a view of a table that the next tick or frame writes over.
        """
        sheet, latest, seat = self._sheet, moment.snapshot, moment.level_from_seat
        for touch in self._touches:
            where = touch.ship, touch.position, touch.sliding
            cue_scrape(sheet, self._fleet.kinds, latest.ships, *where)
        origin, self._count = self._origin.position, 0
        count, velocity, in_hangar = _cue_frame(
            *(sheet, self._memory, self._fleet, moment.ships, moment.parts, latest.ordnance),
            *(moment.rocks, seat.position, origin, moment.time, moment.lag, latest.player.lock),
        )
        local_from_seat = Pose(sub(seat.position, origin), seat.orientation)
        room = Room.HANGAR if in_hangar else self._room
        if earshot := self._earshot:
            earshot.carry(sheet.cues[:count], moment)
            count += earshot.cue(sheet.cues[count:], moment, Path(path_from(sheet, self._me)))
            room, works = earshot.room(room), latest.journey and latest.journey.works
            if works and len(works.bodies):
                way = earshot.path_from_yard(self._listener["outside"] != VACUUM)
                count += self._machines.cue(sheet.cues[count:], works, moment, *way)
        return Flight(sheet.cues[:count], origin, local_from_seat, velocity, room)

    def _cue_tick(self, now: Snapshot) -> None:
        tables = now.events, now.ships, now.parts, now.bolts
        self._count = _cue_tick(self._sheet, self._memory, self._fleet, *tables, now.tick)

    def _touch(self, touches: tuple[Touch, ...]) -> None:
        self._touches, touched = touches, self._listener["touched"]
        solids = [*dict.fromkeys([self._me, *(touch.ship for touch in touches)])]
        solids = [] if self._earshot and self._earshot.outdoors else solids
        touched[:] = (solids + [ADRIFT] * len(touched))[: len(touched)]

    def _warm_up(self, first: Snapshot) -> None:
        """Compile the kernels now rather than in flight, and throw their cues away."""
        self._make_room(CUES_PER_EVENT * len(first.events) + SPARE_CUES)
        self._cue_tick(first)
        cue_alert(self._sheet, Sound.SWITCH, DASHBOARD, 1.0)
        cue_scrape(self._sheet, self._fleet.kinds, first.ships, self._me, ZERO, 0.0)
        self.flight(Moment(-math.inf, 0.0, first, first.ships, first.parts, 0, Pose()))

    def _make_room(self, more: int) -> None:
        cues, count = self._sheet.cues, self._count
        if count + more > len(cues):
            self._sheet = self._sheet._replace(cues=np.empty(2 * (count + more), CUE))
            self._sheet.cues[:count] = cues[:count]


def _machines() -> "Machines":
    """A battle loads nothing of the workshop."""
    from vrgame.content.workshop.catalogue import load_catalogue
    from vrgame.present.sounds.machines import Machines

    return Machines(load_catalogue())


@direct_kernel
def _cue_tick(
    sheet: Sheet,
    memory: Memory,
    fleet: Tables,
    events: Table,
    ships: Table,
    parts: Table,
    bolts: Table,
    tick: int,
) -> int:
    """Returns how many cues now wait. Those out in space are left in the level's frame."""
    listener = sheet.listener[0]
    row = row_of(ships, listener["ship"])
    if row != NOBODY:
        own = ships[row]
        to_seat = rotate(quat(own["orientation"]), vec(listener["seat"]))
        store(listener["ear"], add(vec(own["position"]), to_seat))
        store(listener["velocity"], vec(own["velocity"]))
        cue_stresses(sheet, memory.airframe[0], own, fleet.kinds[own["kind"]], events, tick)
        if path_from(sheet, ADRIFT) != Path.NONE.value:
            cue_near_miss(sheet, fleet, bolts, own, parts)
    cue_events(sheet, fleet, events, ships, memory.near_events)
    cue_chains(sheet, memory.chains, events, fleet.kinds, tick)
    review_blockers(memory.blockers, fleet.kinds, ships, listener, tick)
    return int(sheet.used[0])


@direct_kernel
def _cue_frame(
    sheet: Sheet,
    memory: Memory,
    fleet: Tables,
    ships: Table,
    parts: Table,
    ordnance: Table,
    rocks: int,
    ear: Vec,
    origin: Vec,
    now: float,
    lag: float,
    lock: float,
) -> tuple[int, Vec, bool]:
    """Returns how many cues there are, the ear's velocity, and whether a hangar rings round it."""
    listener = sheet.listener[0]
    store(listener["ear"], ear)
    cue_missiles(sheet, ordnance, memory.near_missiles)
    # So far all is as of the latest tick, which is a little ahead of what is shown.
    for cue in sheet.cues[: sheet.used[0]]:
        store(cue["position"], along(vec(cue["position"]), vec(cue["velocity"]), -lag))
    row = row_of(ships, listener["ship"])
    if row != NOBODY:
        cue_drive(sheet, memory.airframe[0], ships[row], fleet.kinds[ships[row]["kind"]])
        cue_tones(sheet, ordnance, lock)
    craft = ships[: len(ships) - rocks]
    cue_ships(sheet, fleet.kinds, craft, memory.near_ships, memory.passed, now)
    host = enclosing(memory.blockers, fleet, ships, parts, ear)
    velocity = vec(listener["velocity"])
    if host != NOBODY:
        # The host's own engines are now behind the hangar's back wall.
        for cue in sheet.cues[: sheet.used[0]]:
            if cue["sound"] == Sound.LARGE_SHIP.value and cue["holder"] == host:
                cue["blocked"] = BULKHEADS
        in_space(sheet, Sound.HANGAR.value, host, Source(ear, velocity, host), 1.0, 1.0)
    count, sheet.used[0] = sheet.used[0], 0
    _localise(sheet.cues[:count], memory.blockers, fleet, ships, parts, ear, origin)
    # A hangar is open to space, so only a film's has any air to ring.
    return count, velocity, host != NOBODY and listener["outside"] != VACUUM


@shared
def _localise(
    cues: Table, blockers: Table, fleet: Tables, ships: Table, parts: Table, ear: Vec, origin: Vec
) -> None:
    """Note what hides each cue in space, and bring it from the level's frame to local space."""
    for cue in cues:
        if cue["anchor"] == Anchor.SPACE.value:
            position = vec(cue["position"])
            if cue["path"] == Path.AIR.value:
                hidden = blocked(blockers, fleet, ships, parts, ear, position)
                cue["blocked"] = max(cue["blocked"], hidden)
            store(cue["position"], sub(position, origin))
