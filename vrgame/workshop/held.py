"""`Held`: what is in the hand, and how the builder has turned it."""

from dataclasses import dataclass, replace
from functools import cached_property

from vrgame.content.workshop.arranging import corners
from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.design import Design
from vrgame.content.workshop.stock import Cut, Job, Stock
from vrgame.maths.kernels import Row, Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import IDENTITY, Quat, about, multiply
from vrgame.maths.vector import FORWARD, RIGHT
from vrgame.workshop.draft import taken
from vrgame.workshop.forms import forms_of
from vrgame.workshop.turns import QUARTER, squared

_TIPS = (
    IDENTITY,
    about(RIGHT, -QUARTER),
    about(FORWARD, QUARTER),
    about(RIGHT, 2 * QUARTER),
    about(RIGHT, QUARTER),
    about(FORWARD, -QUARTER),
)
"""Each puts another side down: -Y, -Z, +X, +Y, +Z, -X."""
_FACING = Job.SEAT, Job.STEERING, Job.THRUSTER, Job.GUN, Job.LIGHT, Job.HOOK


@dataclass(frozen=True, eq=False)
class Held:
    catalogue: Catalogue
    piece: Design
    handle: int = 0
    """The piece's row that is put against things."""
    quarters: int = 0
    tips: int = 0

    def turned(self, quarters: int = 1) -> "Held":
        """About the normal of whatever it is on."""
        return replace(self, quarters=(self.quarters + quarters) % 4)

    def tipped(self) -> "Held":
        """With its next side down. On an axle: the other way round, then by its next socket."""
        return replace(self, tips=(self.tips + 1) % len(_TIPS))

    @property
    def part(self) -> Row:
        return self.piece.parts[self.handle]

    @property
    def stock(self) -> Stock:
        return self.catalogue.stock[int(self.part["stock"])]

    @property
    def form(self) -> Row:
        return forms_of(self.catalogue)[self.part["stock"]]

    @cached_property
    def is_new(self) -> bool:
        """A part from the catalogue, and not something that already stood somehow."""
        return len(self.piece.rows) == 1 and self.piece.pose(self.handle) == Pose()

    @property
    def is_wheel(self) -> bool:
        """A road wheel by itself, and not a rover that is held by one."""
        return self.stock.wheel is not None and len(self.piece.rows) == 1

    @property
    def stays_upright(self) -> bool:
        """Against a wall it stands as it would on a floor."""
        return not self.is_new or self.stock.job in _FACING

    @cached_property
    def attitude(self) -> Quat:
        """The handle's on a level floor, before it is turned."""
        own = squared(self.piece.pose(self.handle).orientation, IDENTITY)
        if self.is_new and self.stock.gear and self.stock.gear.cut is Cut.RACK:
            own = _TIPS[1]
        elif self.is_new and self.form["sockets"] == 1 and not self.form["is_round"]:
            # A bearing stands so that its axle runs along the face, and not into it.
            own = own if self.form["socket"][0]["is_on_face"] else _TIPS[4]
        return multiply(_TIPS[self.tips], own)

    @cached_property
    def corners(self) -> Table:
        """Of all its parts, in the piece's space."""
        return corners(taken(self.piece.parts, self.piece.rows))
