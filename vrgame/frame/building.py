"""`Markup`: what a builder's tools want drawn on and among the parts of the player's yard."""

from enum import IntEnum

from msgspec import Struct

from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose


class Mark(IntEnum):
    """Each has a pattern of its own besides its colour."""

    NONE = 0
    ELIGIBLE = 1
    """The tool could act on it: dashed edges. As a ghost, a place that waits for a part."""
    RELATED = 2
    """It goes with what is pointed at, by a link or an attachment: dots."""
    POINTED = 3
    """Bright edges. As a ghost, a preview."""
    SELECTED = 4
    """Stripes, which show faintly through other parts."""
    PIVOT = 5
    """Checks."""
    REFUSED = 6
    """Crossed lines."""
    HIDDEN = 7
    """It is not drawn, and gives no light."""


class Ghosts(Struct, frozen=True):
    """Parts that are not there, seen through."""

    parts: Table
    """`PART` rows. Keep the same table and change the pose to drag many."""
    mark: Mark = Mark.POINTED
    yard_from_parts: Pose = Pose()


class Markup(Struct, frozen=True):
    marks: tuple[tuple[Mark, Table | int], ...] = ()
    """Each on a row of the design, or on an array of them. A later one takes an earlier's place."""
    ghosts: tuple[Ghosts, ...] = ()

    def __add__(self, over: "Markup") -> "Markup":
        return Markup(self.marks + over.marks, self.ghosts + over.ghosts)


UNMARKED = Markup()
