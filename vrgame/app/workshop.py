"""Puts an expedition's building mode together."""

import math

from vrgame.app.plan import Pilot
from vrgame.app.session import Session
from vrgame.content.level import Kind
from vrgame.content.workshop.catalogue import load_catalogue
from vrgame.content.workshop.design import Design
from vrgame.frame.snapshot import NOBODY
from vrgame.frame.works import STILL
from vrgame.maths.kernels import Table
from vrgame.maths.vector import ZERO, Vec, length
from vrgame.modes.building.bench import Bench, Click
from vrgame.modes.building.building import Building
from vrgame.modes.building.panels.rack import Panels
from vrgame.modes.building.rehearsal import rehearse
from vrgame.modes.prompts import Prompts
from vrgame.modes.seated import SENDER
from vrgame.sim.contact.rapier.scenery import Scenery
from vrgame.sim.machines.yards import Yards
from vrgame.ui.palette import Palette
from vrgame.workshop.editor import Editor
from vrgame.workshop.picking import Hit


class _Site:
    """Whichever yard runs."""

    def __init__(self, yards: Yards) -> None:
        self._yards = yards
        self._ship: tuple[object, Scenery] = None, Scenery(ZERO, ())

    def obstructed(self, design: Design, parts: Table) -> bool:
        return bool(self._yards.yard and self._yards.yard.obstructed(design, parts))

    def gap(self, point: Vec) -> float:
        return self._yards.here.grounds.gap(point) if self._yards.here else math.inf

    def strike(self, start: Vec, path: Vec) -> Hit | None:
        here, works = self._yards.here, self._yards.works
        if not (here and works and works.bay != NOBODY) or works.stowed:
            return None
        if (key := (here.number, here.grounds.berth)) != self._ship[0]:
            ship = here.grounds.ship()
            self._ship = key, Scenery(ship[0].pose.position, ship)
        hit = self._ship[1].ray(start, path)
        return Hit(STILL, hit.point, hit.normal, hit.share * length(path)) if hit else None


def editor_of(session: Session) -> Editor | None:
    """For scripts, where there is no player with tools."""
    if not (expedition := session.world.expedition):
        return None
    return Editor(load_catalogue(), SENDER, _Site(expedition.yards).obstructed)


def building_of(session: Session, palette: Palette, prompts: Prompts, click: Click) -> Building:
    assert session.world.expedition
    bench = Bench(load_catalogue(), _Site(session.world.expedition.yards), prompts, click)
    wanted = session.loaded.level.kind is Kind.WORKSHOP and session.plan.pilot is Pilot.HUMAN
    rehearse(bench.catalogue)
    building = Building(bench, Panels(bench, session.world.expedition.crewman, palette), wanted)
    building.notice(session.latest)
    return building
