"""A level's constructions, stood on their floor."""

from collections.abc import Callable

from vrgame.content.decks import Deck, deck_of
from vrgame.content.fields import Shelf
from vrgame.content.level_sections import Construction
from vrgame.content.library import find
from vrgame.content.workshop.arranging import carried, corners
from vrgame.content.workshop.blueprints import read_blueprint
from vrgame.content.workshop.design import Design
from vrgame.errors import BadInputError
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees

CLEARANCE = 0.005
"""Metres between a construction and the floor."""


def stood(construction: Construction, gap: Callable[[Table, Pose], float]) -> Design:
    """`gap` is the least height over the floor of some points that stand at a pose."""
    design = read_blueprint(find(Shelf.BLUEPRINT, construction.blueprint)).design
    (x, z), turn = construction.position, from_degrees((0.0, construction.heading, 0.0))
    height = gap(corners(design.parts[design.rows]).copy(), Pose((x, 0.0, z), turn))
    design = carried(design, Pose((x, CLEARANCE - height, z), turn))
    design.parts["frozen"][design.rows] = construction.frozen
    return design


def in_bay(construction: Construction, deck: Deck) -> Design:
    """In the ship's space."""
    (x, y, back), (_, _, front) = deck.ramp.hinge, _bounds(deck)[0]
    design = stood(construction, lambda points, _: float(points[:, 1].min()))
    return carried(design, Pose((x, y, (front + back) / 2)))


def misfit(construction: Construction, ship: str) -> str | None:
    """Why it cannot start in that ship's bay."""
    if not (deck := deck_of(ship)) or deck.bay is None:
        return f"a {ship!r} has no cargo bay"
    try:
        design = in_bay(construction, deck)
    except BadInputError as error:
        return str(error)
    (low, high), points = _bounds(deck), corners(design.parts[design.rows])
    if (points < low).any() or (points > high).any():
        wide, tall, long = (b - a for a, b in zip(low, high, strict=True))
        bay = f"{wide:.1f} m wide, {tall:.1f} high and {long:.1f} long"
        return f"the blueprint {construction.blueprint!r} sticks out of the bay, which is {bay}"
    return None


def _bounds(deck: Deck) -> tuple[list[float], list[float]]:
    """Of the bay, as far as the ramp's hinge."""
    assert deck.bay is not None
    room, (_, floor, back) = deck.room[deck.bay], deck.ramp.hinge
    (x, y, z), (wide, high, long) = room.at, room.box
    return [x - wide / 2, floor, z - long / 2], [x + wide / 2, y + high / 2, back]
