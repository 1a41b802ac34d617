"""Puts together all that a session's scripts can see of it."""

from collections.abc import Mapping
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from vrgame.app.plan import Pilot
from vrgame.app.session import Session
from vrgame.content.footing import Footing
from vrgame.content.terrain.relief import map_on
from vrgame.maths.vector import UP, Vec, along
from vrgame.modes.bindings import ACTIONS
from vrgame.modes.controls.layouts import Layouts
from vrgame.modes.keycaps import Keycaps
from vrgame.modes.prompts import Prompts
from vrgame.scripting.venue import Handful, Person, Underfoot, Venue
from vrgame.sim.expedition import Expedition
from vrgame.sim.machines.grounds import Grounds
from vrgame.sim.orders import PLAYER_SENDER

if TYPE_CHECKING:
    from vrgame.content.landscaping.curves import Curve
    from vrgame.content.landscaping.laying import LaidMap
    from vrgame.modes.building.building import Building


def venue_of(session: Session, building: "Building | None") -> Venue:
    script, expedition = session.world.script, session.world.expedition
    seen = session.loaded, session.plan.seed, PLAYER_SENDER, session.latest
    venue = Venue(*seen, lambda: script.progress.briefed, notes=lambda: script.progress.notes)
    keycaps = Keycaps(building.bench.prompts if building else Prompts(Layouts()), building)
    is_by_hand = building and session.plan.pilot is Pilot.HUMAN
    handful = partial(_handful, building) if building and is_by_hand else Handful
    venue.player = Person(ACTIONS, keycaps, handful)
    if building:
        venue.pointed = partial(getattr, building.bench, "pointed")
    if expedition:
        from vrgame.app.workshop import editor_of  # A battle loads none of it.

        venue.editor = building.bench.editor if building else editor_of(session)
        land = _Land(expedition)
        venue.ground, venue.paths = land.under, land.paths
    return venue


def _handful(building: "Building") -> Handful:
    bench, carry = building.bench, building.handiwork.toolbox.builder.carry
    part = bench.catalogue.names[carry.held.part["stock"]] if carry else ""
    panel = building.panels.subject
    return Handful(bench.active, part, panel.name.lower() if panel else "")


class _Land:
    """Round whichever yard runs."""

    def __init__(self, expedition: Expedition) -> None:
        self._yards, self._navigator = expedition.yards, expedition.navigator
        self._map_of = lru_cache(1)(self._map_under)

    def under(self, point: Vec) -> Underfoot:
        assert self._yards.here
        grounds = self._yards.here.grounds
        below, laid = along(point, UP, -grounds.gap(point)), self._map_of(grounds)
        footing = grounds.floor.footing(grounds.floor_from_yard.apply(below))
        sea = laid.sea_level if laid and footing is Footing.WATER else None
        return Underfoot(below[1], footing, 0.0 if sea is None else max(sea - below[1], 0.0))

    def paths(self) -> Mapping[str, "Curve"]:
        laid = self._map_of(self._yards.here.grounds) if self._yards.here else None
        return laid.paths if laid else {}

    def _map_under(self, grounds: Grounds) -> "LaidMap | None":
        laid = map_on(self._navigator.system, self._navigator.sky.near)
        return laid if laid and grounds.floor_from_yard == laid.body_from_map else None
