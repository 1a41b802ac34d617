"""`Rules`: a level's `[race]`."""

from typing import Annotated

from msgspec import Meta

from vrgame.content.fields import Name, Section
from vrgame.content.level_sections import Standing

FEWEST_GATES, MOST_GATES, MOST_LAPS = 3, 48, 99
USUAL_GATES = 8


class Rules(Section, frozen=True):
    path: Name | None = None
    """A closed one of the level's map. The line is at its first point."""
    checkpoints: Annotated[int, Meta(ge=FEWEST_GATES, le=MOST_GATES)] | None = None
    """So many gates are spread along it, the line among them."""
    gates: Annotated[
        tuple[Standing, ...], Meta(min_length=FEWEST_GATES, max_length=MOST_GATES)
    ] = ()
    """Or each is listed, the line first, and the course is a curve through them."""
    width: Annotated[float, Meta(ge=8, le=40)] = 16.0
    """Between a gate's posts."""
    laps: Annotated[int, Meta(ge=1, le=MOST_LAPS)] = 3
    countdown: Annotated[int, Meta(ge=1, le=10)] = 4

    def __post_init__(self) -> None:
        if bool(self.path) == bool(self.gates):
            raise ValueError("give either 'path' or 'gates'")
        if self.checkpoints and self.gates:
            raise ValueError("'checkpoints' goes with 'path', not with 'gates'")
