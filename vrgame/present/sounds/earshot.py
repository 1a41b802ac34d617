"""Where the ear is on an expedition, and what that makes of each sound."""

import math

from vrgame.content.decks import Deck
from vrgame.frame.journey import Journey
from vrgame.frame.moment import Moment
from vrgame.frame.snapshot import NOBODY
from vrgame.frame.sound import ONCE, Anchor, Path, Room, Sound
from vrgame.frame.works import STILL
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import Quat, rotate
from vrgame.maths.vector import ZERO, Vec, add, length, smoothstep, store, vec
from vrgame.present.sounds.footsteps import Footsteps
from vrgame.present.sounds.machinery import Machinery
from vrgame.present.sounds.noises import Medium, Noise

MOST_NOISES, MOST_MACHINES = 24, 54
"""Cues in a frame."""
THINNEST = 1e-3
"""In kg/m³: air that carries sound."""
NEARBY = {Medium.DECK: 2.5, Medium.HULL: 9.0}
"""Metres at which a sound is half as strong."""
BULKHEADS, HULL, AJAR = 0.7, 0.8, 0.35
"""How much is blocked by the rooms between, by the shut ship, and by the open one."""
IDLING = 0.3
"""The engines' gain while the ship stands on its gear."""
HALL = 150.0
"""Cubic metres from which a room rings as a hold."""


class Earshot:
    def __init__(self, deck: Deck | None, seat: Vec, first: Journey) -> None:
        """`seat` is the pilot's, in the ship's space."""
        self._machinery, self._ship_from_pilot = Machinery(deck, first), Pose(seat)
        rooms = deck.room if deck else ()
        self._rooms = [Room.HOLD if math.prod(room.box) > HALL else Room.DECK for room in rooms]
        self._outer = [n for n, door in enumerate(deck.door if deck else ()) if door.outer]
        self._journey, self._waiting = first, list[Noise]()
        self._footsteps: Footsteps | None = None

    @property
    def outdoors(self) -> bool:
        walker = self._journey.walker
        return walker is not None and walker.room == NOBODY

    @property
    def shares_air(self) -> bool:
        """The ear is in the air that is round the ship."""
        return self._journey.navigation.air > THINNEST and (self.outdoors or self._is_open)

    def room(self, otherwise: Room) -> Room:
        if not (walker := self._journey.walker):
            return otherwise if otherwise is Room.HANGAR or not self._rooms else Room.DECK
        if walker.room != NOBODY:
            return self._rooms[walker.room]
        return Room.HANGAR if otherwise is Room.HANGAR else Room.OPEN

    def notice(self, journey: Journey) -> None:
        """Take in each tick."""
        self._journey = journey
        self._waiting += self._machinery.notice(journey)
        if journey.walker:
            self._footsteps = self._footsteps or Footsteps(journey.walker)
            self._waiting += self._footsteps.notice(journey.walker)
        else:
            self._footsteps = None
        del self._waiting[: -MOST_NOISES // 2]

    def click(self, sound: Sound, place: Vec, pitch: float) -> None:
        """Something that the player has worked, at a place in the space of wherever they are."""
        self._waiting.append(Noise(sound, Medium.HELMET, place, 1.0, pitch))
        del self._waiting[: -MOST_NOISES // 2]

    def path_from_yard(self, in_air: bool) -> tuple[Path, float]:
        """And how much is blocked. In a vacuum it comes through the seat, or through the boots."""
        walker, works = self._journey.walker, self._journey.works
        if in_air:
            return Path.AIR, 0.0 if self.outdoors else AJAR if self._is_open else HULL
        touches = walker and self.outdoors and (walker.grounded or (works and works.seat != STILL))
        return Path.CONTACT if touches else Path.NONE, 0.0

    def carry(self, cues: Table, moment: Moment) -> None:
        """Bring what was cued for the pilot's seat to where the ear is."""
        pilot = moment.seat_from_ship @ self._ship_from_pilot if moment.afoot else Pose()
        engines = IDLING if self._journey.landing.resting else 1.0
        _carry(cues, pilot.position, pilot.orientation, engines, self.outdoors)

    def cue(self, cues: Table, moment: Moment, beyond: Path) -> int:
        """Write its own, and count them. `beyond` is the path of a sound made on the hull."""
        noises, self._waiting = [*self._waiting, *self._machinery.lasting()], []
        if self.outdoors and self._journey.navigation.air < 0.5:
            noises.append(Noise(Sound.SUIT, Medium.HELMET, (0.0, -0.1, 0.0), loops=True))
        seat_from_ship, count = moment.seat_from_ship, 0
        for sound, medium, place, gain, pitch, loops in noises:
            if medium in NEARBY:
                place = seat_from_ship.apply(place)
                gain /= 1.0 + (length(place) / NEARBY[medium]) ** 1.5
            path, blocked = self._way(medium, length(place), beyond)
            if path is not Path.NONE and gain > 0.01:
                holder = moment.snapshot.player.ship if loops else ONCE
                cues[count] = sound, Anchor.CABIN, holder, place, ZERO, gain, pitch, path, blocked
                count += 1
        return count

    @property
    def _is_open(self) -> bool:
        hatches = self._journey.hatches
        return hatches.ramp > 0 or any(hatches.doors[n] for n in self._outer if hatches.doors)

    def _way(self, medium: Medium, distance: float, beyond: Path) -> tuple[Path, float]:
        """The path, and how much is blocked."""
        outdoors, hull = self.outdoors, AJAR if self._is_open else HULL
        match medium:
            case Medium.BODY if outdoors and beyond is not Path.AIR:
                return Path.CONTACT, 0.0
            case Medium.DECK if outdoors:
                return beyond, hull
            case Medium.DECK:
                return Path.AIR, BULKHEADS * smoothstep(3.0, 9.0, distance)
            case Medium.HULL:
                return beyond, 0.0 if outdoors else AJAR
            case Medium.WEATHER if not outdoors:
                return beyond, hull if beyond is Path.AIR else 0.0
        return Path.AIR, 0.0


@direct_kernel
def _carry(cues: Table, at: Vec, turn: Quat, engines: float, outdoors: bool) -> None:
    for cue in cues:
        sound = cue["sound"]
        if sound == Sound.CABIN.value or sound == Sound.DECKS.value:
            cue["gain"] *= not outdoors
        elif cue["anchor"] == Anchor.CABIN.value:
            before = length(vec(cue["position"]))
            store(cue["position"], add(at, rotate(turn, vec(cue["position"]))))
            farther = max(length(vec(cue["position"])) - before, 0.0)
            cue["gain"] /= 1.0 + farther / 12.0
            if sound == Sound.ENGINE.value or sound == Sound.TURBINE.value:
                cue["gain"] *= engines
