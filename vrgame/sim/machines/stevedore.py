"""`Stevedore`: moves what is in the bay between the hold and the yard, as the ramp moves."""

from vrgame.content.phrase import Phrase
from vrgame.content.workshop.catalogue import Catalogue
from vrgame.frame.snapshot import NOBODY
from vrgame.frame.works import STILL, Works
from vrgame.maths.pose import Pose
from vrgame.sim.afoot.hatches import Swing
from vrgame.sim.afoot.interior import Interior
from vrgame.sim.landing import refusals
from vrgame.sim.landing.undercarriage import Undercarriage
from vrgame.sim.machines.bay import Bay
from vrgame.sim.machines.cargo import Cargo, put_in, take_out
from vrgame.sim.machines.hold import Hold
from vrgame.sim.machines.yard import Yard

RAMP_REACH = 8.0
"""Metres from its hinge."""


class Stevedore:
    """The hold is empty whenever the ramp is open."""

    def __init__(
        self, catalogue: Catalogue, interior: Interior | None, gear: Undercarriage
    ) -> None:
        self.room = NOBODY if not interior or interior.deck.bay is None else interior.deck.bay
        self.hold, self._gear, self._interior = Hold(catalogue, self.room), gear, interior
        self._ramp = interior.ramp if interior and self.room != NOBODY else None
        self._bay = Bay(catalogue, interior, self.room) if interior and self._ramp else None
        self._open_to: tuple[Yard, Pose] | None = None
        """The yard that the bay is part of, and from its space to the ship's."""

    @property
    def is_open(self) -> bool:
        return bool(self._ramp and self._ramp.is_open and self._gear.landing.resting)

    @property
    def has_shut(self) -> bool:
        """And nothing has been stowed yet."""
        return bool(self._open_to) and not self.is_open

    def open_to(self, yard: Yard, floor_from_yard: Pose) -> bool:
        """For each tick while it is open. It says whether any cargo has joined the yard."""
        assert self._ramp
        ship_from_yard = self._gear.floor_from_ship.inverse() @ floor_from_yard
        self._open_to = yard, ship_from_yard
        if not self.hold.is_laden:
            return False
        if put_in(yard, self.hold.cargo, ship_from_yard.inverse()):
            self.hold.load(Cargo())
            return True
        self._ramp.swing.value, self._open_to = Swing(), None
        self._gear.say(refusals.YARD_FULL)
        return False

    def stow(self) -> bool:
        """Once it has shut. It says whether any cargo has left the yard."""
        assert self._open_to and self._bay
        (yard, ship_from_yard), self._open_to = self._open_to, None
        is_in, _ = self._bay.contents(yard.works().live, ship_from_yard)
        if is_in.any():
            self.hold.load(take_out(yard, is_in, ship_from_yard))
            self._gear.say(refusals.SECURED)
        return self.hold.is_laden

    def encloses(self, works: Works) -> bool:
        """Whether the seat that is sat in is in the open bay."""
        if not (self._open_to and self._interior and works.seat != STILL):
            return False
        return self._interior.encloses(self._open_to[1].apply(works.pose(works.seat).position))

    def swing(self) -> None:
        """Have what is near the ramp meet it where it is in this tick."""
        if self._open_to and self._ramp and not self._ramp.swing.value.stopped:
            yard, ship_from_yard = self._open_to
            hinge = ship_from_yard.inverse().apply(self._ramp.pose(0.0).position)
            yard.rig.arenas.look_again(hinge, RAMP_REACH)

    def hindrance(self, lowering: bool) -> Phrase | None:
        """Why the open ramp cannot go on that way."""
        if not (self._open_to and self._bay and len(self._open_to[0].design.parts)):
            return None
        yard, ship_from_yard = self._open_to
        hinders = self._bay.hinders_lowering if lowering else self._bay.hinders_raising
        return hinders(yard.works().live, ship_from_yard)

    def restore(self, cargo: Cargo) -> None:
        self.hold.load(cargo)
        self._open_to = None
