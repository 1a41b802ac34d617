"""What can be chosen on the map, and what each is called."""

from functools import cache
from typing import NamedTuple

from vrgame.content.ephemeris import STAR
from vrgame.content.fields import Shelf, Side
from vrgame.content.language import marked as _
from vrgame.content.language import tr
from vrgame.content.level import Level
from vrgame.content.library import files_on
from vrgame.content.parts import parts_of
from vrgame.content.system import System
from vrgame.frame.commands import Destination, Errand
from vrgame.ui.whereabouts import site_at

ERRANDS = {
    Errand.ORBIT: _("Orbit", "errand"),
    Errand.LAND: _("Land", "errand"),
    Errand.RINGS: _("Rings", "errand"),
    Errand.DOCK: _("Dock", "errand"),
}


class Place(NamedTuple):
    """A body, one of its sites, or the carrier that is at it."""

    body: int
    site: int | None = None
    carrier: bool = False


@cache
def moons_of(system: System, body: int) -> tuple[int, ...]:
    """Or the star's planets, from the innermost."""
    table = system.table
    circling = (n for n in range(len(table)) if table[n]["parent"] == body)
    return tuple(sorted(circling, key=lambda n: table[n]["distance"]))


def parent_of(system: System, body: int) -> int:
    return max(int(system.table[body]["parent"]), STAR)


def place_of(system: System, destination: Destination) -> Place:
    site = site_at(system, destination)
    return Place(destination.body, site.key if site else None, destination.errand is Errand.DOCK)


def carrier_title(level: Level) -> str:
    """Empty if there is none to dock with."""
    friends = (group for group in level.group if group.side is not Side.ENEMY)
    return next((group.label for group in friends if _has_hangar(group.ship)), "")


def destination_title(level: Level, system: System, destination: Destination) -> str:
    if destination.errand is Errand.DOCK:
        return tr(carrier_title(level))
    site = site_at(system, destination)
    return tr(site.find.title if site else system.bodies[destination.body].title)


@cache
def _has_hangar(ship: str) -> bool:
    return ship in files_on(Shelf.SHIP) and any(part.hangar for part in parts_of(ship))
