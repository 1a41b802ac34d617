"""Expeditions to walk in, and scripted players who walk them through the whole game."""

import math

from tests.app.novice import RATE, Novice
from tests.app.rig import level
from vrgame.content.decks import deck_of
from vrgame.frame.commands import Device, Operate
from vrgame.frame.input import Button
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import facing, from_degrees, pitch_and_yaw, rotate
from vrgame.maths.vector import FORWARD, sub, unit
from vrgame.modes.afoot.turning import RADIANS_A_COUNT
from vrgame.modes.gaze.ship_page import SHIP
from vrgame.present.gait import space_of
from vrgame.ui.instruments.boots import ARROWS

DECK = deck_of("wayfarer")
BEYOND_RAMP = (0.0, -2.0, DECK.ramp.hinge[2] + 8)


def parked(body="moon", ship="wayfarer"):
    return level(
        'kind = "expedition"',
        f'[place]\nbody = "{body}"\naltitude = 0\nlatitude = 8\nlongitude = 31',
        f'[player]\nship = "{ship}"\nlanded = true',
    )


ORBITING = level('kind = "expedition"', '[player]\nship = "wayfarer"')


def journey(player):
    return player.latest.journey


def feet(player):
    """In the ship's space."""
    latest, walker = player.latest, journey(player).walker
    in_level = space_of(latest.ships, walker.aboard).apply(walker.feet)
    return space_of(latest.ships, latest.player.ship).inverse().apply(in_level)


def across(one, other):
    return math.hypot(one[0] - other[0], one[2] - other[2])


def button(job, which=0):
    return [each.at for each in DECK.button if each.does is job][which]


def seen(player):
    """`ship_from_head` as the last frame showed it."""
    sortie, given = player.game.sortie, player.frontend.begin_frame()
    head = sortie.activity.room_from_seat.inverse() @ given.head
    return sortie.shown.seat_from_ship.inverse() @ head


def in_room(player, point):
    """A point of the ship, in the space that the input is given in."""
    return (player.frontend.begin_frame().head @ seen(player).inverse()).apply(point)


def stand(player, **given):
    player.wait(0.1, **given)
    player.press(Button.F, **given)
    player.wait(0.9, rate=RATE, **given)
    return player


def operate(player, device: Device):
    player.game.sortie.session.tick([Operate(0, player.latest.tick, device)])


def look_at(player, point, *held):
    """With the mouse, in one frame."""
    eye = seen(player)
    wanted, now = pitch_and_yaw(unit(sub(point, eye.position))), pitch_and_yaw(eye.forward)
    right, down = math.remainder(now[1] - wanted[1], math.tau), now[0] - wanted[0]
    motion = right / RADIANS_A_COUNT, down / RADIANS_A_COUNT
    player.wait(0, *held, rate=RATE, mouse_motion=motion)


def run(player, *points, watch=lambda: None):
    for x, _, z in points:
        for _ in range(6 * RATE):
            if across(feet(player), (x, 0, z)) < 0.3:
                break
            look_at(player, (x, seen(player).position[1], z), Button.W)
            watch()
        else:
            raise AssertionError(f"stuck at {feet(player)}")
    player.wait(0.3, rate=RATE)


class Stroller(Novice):
    """Sits in a chair with nothing in hand, and turns the head no more than a neck allows."""

    def __init__(self, player):
        super().__init__(player, tracked=True)

    @property
    def gazing(self):
        return self.player.game.sortie.activity.gazing

    def stand_up(self):
        self.wake(SHIP)
        self.stare(self.panel(SHIP).place_of("Stand up"), 1.0)
        self.stare(FORWARD, 1)

    def rest_on(self, place, seconds):
        """`place` is among the instruments, which go along with the head."""
        self.stare(self.player.game.sortie.activity.room_from_seat.apply(place), seconds)

    def bearing(self, point):
        """Degrees to the left of the way that the chair faces."""
        return math.degrees(pitch_and_yaw(unit(in_room(self.player, point)))[1])

    def glance_at_feet(self):
        self.stare(rotate(from_degrees((-60, 0, 0)), FORWARD), 0.45)

    def face(self, point):
        for _ in range(100):
            if abs(bearing := self.bearing(point)) < 40:
                return
            self.rest_on(ARROWS[1 if -170 < bearing < 0 else -1], 0.1)
        raise AssertionError(f"cannot turn at {feet(self.player)}")

    def go(self, *points):
        """Whenever the walk has stopped short, it is started again."""
        for point in points:
            self.face(point)
            for _ in range(20 * RATE):
                if across(feet(self.player), point) < 0.35:
                    break
                if not self.gazing.walking:
                    self.stare(FORWARD, 0.1)
                    self.glance_at_feet()
                self.face(point)
                self.turn_head(rotate(from_degrees((0, self.bearing(point), 0)), FORWARD))
                self.step()
            else:
                raise AssertionError(f"stuck at {feet(self.player)}")

    def approach(self, point):
        """Walk towards it, and leave the stopping to the game."""
        self.face(point)
        if not self.gazing.walking:
            self.stare(FORWARD, 0.1)
            self.glance_at_feet()
        for _ in range(20 * RATE):
            if not self.gazing.walking:
                break
            self.turn_head(rotate(from_degrees((0, self.bearing(point), 0)), FORWARD))
            self.step()
        self.stare(self.look, 0.3)

    def dwell(self, point):
        self.face(point)
        self.stare(rotate(from_degrees((35, 0, 0)), FORWARD), 0.1)
        self.stare(in_room(self.player, point), 1.1)


def head_at(x=0.0, y=0.0, z=0.0, yaw=0.0, pitch=0.0):
    return Pose((x, y, z), from_degrees((pitch, yaw, 0)))


def aimed(place, target):
    return Pose(place, facing(sub(target, place)))
