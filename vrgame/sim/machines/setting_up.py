"""A level's yard as it starts: its constructions, and the player standing among them."""

from vrgame.content.level import Level
from vrgame.content.level_sections import Construction, Standing
from vrgame.content.workshop.arranging import seats_of, together
from vrgame.content.workshop.catalogue import load_catalogue
from vrgame.content.workshop.design import Design
from vrgame.content.workshop.standing import in_bay, stood
from vrgame.frame.commands import Sit
from vrgame.maths.pose import Pose
from vrgame.maths.vector import Vec, along
from vrgame.sim.afoot.crewman import Crewman
from vrgame.sim.landing.floors import Floor
from vrgame.sim.machines.cargo import take_out
from vrgame.sim.machines.plot import Flat
from vrgame.sim.machines.yard import Yard
from vrgame.sim.machines.yards import Yards


def set_up(level: Level, yards: Yards, crewman: Crewman, floor: Floor) -> None:
    origin = yards.origin_on(floor)
    stand = level.player.stand
    if outside := [each for each in level.construction if not each.bay]:
        designs = [_stood(each, floor, origin) for each in outside]
        _seat(yards.found(floor, origin, together(designs)).yard, outside, designs)
        stand = next((each.position for each in outside if each.seated), stand)
    if stand:
        crewman.set_down(_on_floor(stand, floor, origin))
    yards.restored()


def stow_cargo(level: Level, yards: Yards, crewman: Crewman) -> None:
    """It comes from a yard of its own, so that its gauges and wheels show as any cargo's do."""
    if (within := [each for each in level.construction if each.bay]) and crewman.interior:
        designs = [in_bay(each, crewman.interior.deck) for each in within]
        _seat(yard := Yard(load_catalogue(), Flat(), together(designs)), within, designs)
        yards.hold.load(take_out(yard, yard.design.parts["state"] != 0, Pose()))
        yards.restored()


def _seat(yard: Yard, constructions: list[Construction], designs: list[Design]) -> None:
    first = 0
    for each, design in zip(constructions, designs, strict=True):
        if each.seated:
            yard.takes(Sit(0, 0, first + seats_of(design)[0]))
        first += len(design.parts)


def _stood(construction: Construction, floor: Floor, origin: Pose) -> Design:
    return stood(construction, lambda points, pose: floor.lowest(points, origin @ pose)[0])


def _on_floor(spot: Standing, floor: Floor, origin: Pose) -> Vec:
    point = origin.apply((spot[0], 0.0, spot[1]))
    return along(point, floor.up(point), -floor.gap(point))
