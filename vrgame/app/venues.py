"""Puts together all that a session's scripts can see of it."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from vrgame.app.plan import Pilot
from vrgame.app.session import Session
from vrgame.content.footing import Footing
from vrgame.content.phrase import Phrase
from vrgame.content.place import Place
from vrgame.content.terrain.relief import map_on
from vrgame.maths.vector import UP, Vec, along
from vrgame.modes.bindings import ACTIONS
from vrgame.modes.controls.layouts import Layouts
from vrgame.modes.keycaps import Keycaps
from vrgame.modes.prompts import Prompts
from vrgame.scripting.venue import Handful, Person, Underfoot, Venue
from vrgame.sim.machines.yards import Yards
from vrgame.sim.orders import PLAYER_SENDER
from vrgame.workshop.refusal import Refused

if TYPE_CHECKING:
    from vrgame.content.landscaping.curves import Curve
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
        land = _Land(expedition.yards, session.loaded.level.place)
        venue.ground, venue.paths, venue.is_on_map = land.under, land.paths, land.is_on_map
    return venue


def _handful(building: "Building") -> Handful:
    bench, carry = building.bench, building.handiwork.toolbox.builder.carry
    part = bench.catalogue.names[carry.held.part["stock"]] if carry else ""
    panel = building.panels.subject
    return Handful(bench.active, part, panel.name.lower() if panel else "")


class _Land:
    """Round whichever yard runs."""

    def __init__(self, yards: Yards, place: Place) -> None:
        self._yards, self._laid = yards, map_on(place.worlds, place.row)

    def under(self, point: Vec) -> Underfoot:
        if not (here := self._yards.here):
            raise Refused(Phrase("Nothing can be built here"))
        grounds = here.grounds
        below = along(point, UP, -grounds.gap(point))
        footing = grounds.floor.footing(grounds.floor_from_yard.apply(below))
        is_wet = footing is Footing.WATER and self.is_on_map()
        sea = self._laid.sea_level if self._laid and is_wet else None
        return Underfoot(below[1], footing, 0.0 if sea is None else max(sea - below[1], 0.0))

    def paths(self) -> Mapping[str, "Curve"]:
        return self._laid.paths if self._laid else {}

    def is_on_map(self) -> bool:
        here, laid = self._yards.here, self._laid
        return bool(here and laid and here.grounds.floor_from_yard == laid.body_from_map)
