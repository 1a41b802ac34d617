"""A level's yard as it starts: its constructions, and the player standing among them."""

from vrgame.content.fields import Shelf
from vrgame.content.level import Level
from vrgame.content.level_sections import Construction, Standing
from vrgame.content.library import find
from vrgame.content.workshop.arranging import carried, corners, seats_of, together
from vrgame.content.workshop.blueprints import read_blueprint
from vrgame.content.workshop.design import Design
from vrgame.frame.commands import Sit
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees
from vrgame.maths.vector import Vec, along
from vrgame.sim.afoot.crewman import Crewman
from vrgame.sim.landing.floors import Floor
from vrgame.sim.machines.yards import Yards

CLEARANCE = 0.005
"""Metres between a construction and the floor."""


def set_up(level: Level, yards: Yards, crewman: Crewman, floor: Floor) -> None:
    origin = yards.origin_on(floor)
    stand = level.player.stand
    if level.construction:
        designs = [_stood(each, floor, origin) for each in level.construction]
        yard, first = yards.found(floor, origin, together(designs)).yard, 0
        for each, design in zip(level.construction, designs, strict=True):
            if each.seated:
                stand = each.position
                yard.takes(Sit(0, 0, first + seats_of(design)[0]))
            first += len(design.parts)
    if stand:
        crewman.set_down(_on_floor(stand, floor, origin))
    yards.restored()


def _stood(construction: Construction, floor: Floor, origin: Pose) -> Design:
    design = read_blueprint(find(Shelf.BLUEPRINT, construction.blueprint)).design
    (x, z), turn = construction.position, from_degrees((0.0, construction.heading, 0.0))
    points = corners(design.parts[design.rows])
    gap, _ = floor.lowest(points.copy(), origin @ Pose((x, 0.0, z), turn))
    design = carried(design, Pose((x, CLEARANCE - gap, z), turn))
    design.parts["frozen"][design.rows] = construction.frozen
    return design


def _on_floor(spot: Standing, floor: Floor, origin: Pose) -> Vec:
    point = origin.apply((spot[0], 0.0, spot[1]))
    return along(point, floor.up(point), -floor.gap(point))
