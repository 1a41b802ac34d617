"""The hangar of a large ship, which the player can land in. It is in that ship's space."""

from typing import Annotated

from msgspec import Meta

from vrgame.content import reading
from vrgame.content.decks import Size, Solid
from vrgame.content.fields import Angles, Format, ModelName, Point, Section, Shelf
from vrgame.content.footing import Footing
from vrgame.content.library import files_on, find


class Furniture(Section, frozen=True):
    """Only to be seen, from near by. Its `tint = "paint"` faces are wood."""

    model: ModelName
    at: Point
    turn: Angles = (0.0, 0.0, 0.0)


class Hangar(Section, frozen=True):
    format: Format
    box: Size
    """The clear space over its floor. The mouth is the end towards -Z."""
    at: Point
    """The middle of the floor."""
    footing: Footing = Footing.METAL
    solid: Annotated[tuple[Solid, ...], Meta(max_length=128)] = ()
    """What stands in a walker's way."""
    furniture: Annotated[tuple[Furniture, ...], Meta(max_length=64)] = ()


def hangar_of(ship: str) -> Hangar | None:
    """A ship that can be landed in has a hangar of its own name."""
    has_one = ship in files_on(Shelf.HANGAR)
    return reading.read(find(Shelf.HANGAR, ship), Hangar) if has_one else None
