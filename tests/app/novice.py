"""A scripted newcomer, who sees only the menus and the instruments, and reacts a little late.

Each way of playing is a subclass, which says how to choose on a menu and how to chase.
"""

import math
from collections import deque

from tests.app.rig import group, level
from vrgame.content.fields import Side
from vrgame.frame.input import Button, Grasp, Hand, Handedness
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import facing, from_degrees, pitch_and_yaw, rotate
from vrgame.maths.vector import FORWARD, angle_between, clamp, sub, unit, within_cone
from vrgame.ui.perches import TAG
from vrgame.ui.pointer import TRIGGERS

RATE = 30
"""Frames a second: half the usual, for the tests' sake."""
LAG = 0.1
"""Seconds by which what the novice acts on is out of date."""
HEAD_SPEED = math.radians(120)
NECK = math.radians(70)
PATIENCE = 60

DUEL = level(
    group("raider", "raider", "enemy", (900, 250, -1300), "skill = 0.2"),
    '[[objective]]\ndestroy = "raider"',
)
"""One foe, off to the side and out of range, so that a kill needs steering and thrust."""


class Novice:
    def __init__(self, player, **given):
        """`given` is in every frame's input."""
        self.player, self.given = player, given
        self.look = FORWARD
        self._sights = deque(maxlen=round(LAG * RATE) + 1)

    def choose(self, label):
        """On the menu that is up."""
        self.player.click(label, **self.given)

    def chase(self, lead, in_range):
        """One frame, through `step`. `lead` is the way to the lead ring, in the seat's space."""
        raise NotImplementedError

    def step(self, *held, **given):
        head = Pose(orientation=facing(self.look))
        self.player.wait(0, *held, rate=RATE, **({"head": head} | self.given | given))

    def turn_head(self, towards):
        """By as much as a neck does in a frame."""
        wanted = within_cone(unit(towards), FORWARD, NECK)
        self.look = within_cone(wanted, self.look, HEAD_SPEED / RATE)

    def stare(self, place, seconds, *held, **given):
        """Turn to a place in the cabin, and then rest on it."""
        place = within_cone(unit(place), FORWARD, NECK)
        for _ in range(math.ceil(angle_between(self.look, place) * RATE / HEAD_SPEED - 1e-3)):
            self.turn_head(place)
            self.step(*held, **given)
        for _ in range(round(seconds * RATE)):
            self.step(*held, **given)

    def tag(self, perch):
        return towards(perch.side * TAG, perch.height)

    def panel(self, perch):
        return self.player.game.sortie.piloting.looking.panels.boards[perch].menu

    def wake(self, perch):
        self.stare(towards(perch.side * 30, 5), 0.5)
        self.stare(self.tag(perch), 0.45)

    def launch(self, loaded=DUEL):
        """From the main menu, whose first mission is swapped for a small one."""
        game = self.player.game
        launch, game.launch = game.launch, lambda _: launch(loaded)
        game.open_main_menu()
        self.step()
        self.choose("Fly First Contact")
        del game.launch
        assert self.player.title is None

    def fight(self, until, seconds=PATIENCE):
        for _ in range(round(seconds * RATE)):
            if until():
                return
            now = self.player.game.sortie.presenter.seen
            quarry = now and now.quarry
            if quarry and quarry.side == Side.ENEMY:
                self._sights.append((unit(quarry.lead), quarry.range < now.rating.gun_range))
            else:
                self._sights.append((FORWARD, False))
            self.chase(*self._sights[0])

    def first_kill(self):
        """Seconds from launch to it."""
        self.launch()
        self.fight(lambda: self.player.latest.player.kills)
        assert self.player.latest.player.kills == 1
        return self.player.latest.tick / 60


def towards(right, up):
    """A direction, in degrees."""
    return rotate(from_degrees((up, -right, 0)), FORWARD)


def push_towards(lead, full=15.0):
    """A stick's right and forward, in full at `full` degrees off the nose. Forward is nose up."""
    pitch, yaw = (math.degrees(angle) / full for angle in pitch_and_yaw(lead))
    return clamp(-yaw, -1, 1), clamp(pitch, -1, 1)


class Gazer(Novice):
    """Has a headset and nothing else."""

    def __init__(self, player, **given):
        super().__init__(player, tracked=True, **given)

    def choose(self, label):
        self.select(self.player.game.menu.place_of(label))

    def use(self, perch, *labels):
        """Wake a side panel, and choose on it."""
        self.wake(perch)
        for label in labels:
            self.select(self.panel(perch).place_of(label))

    def use_helm(self, label):
        self.select(self.player.game.sortie.piloting.looking.below.menu.place_of(label))

    def select(self, place):
        self.stare(place, 1.0)

    def chase(self, lead, in_range):
        self.turn_head(lead)
        self.step()


class OneHanded(Gazer):
    """Has one controller, and aims with the head."""

    LAP = (0.15, -0.45, -0.2)

    def __init__(self, player, which=Handedness.RIGHT, grasp=Grasp.TOUCH):
        self.which, self.grasp = which, grasp
        super().__init__(player, hands=self.hands())

    def hands(self, at=(0.15, -1.0, -0.3), stick=(0.0, 0.0)):
        aim = Pose(self.LAP, facing(sub(at, self.LAP)))
        return (Hand(self.which, aim, stick, self.grasp),)

    def select(self, place):
        self.stare(place, 0)
        for held in ((), (TRIGGERS[self.which],), ()):
            self.step(*held, hands=self.hands(place))

    def chase(self, lead, in_range):
        if self.grasp in (Grasp.SIMPLE, Grasp.BARE):
            super().chase(lead, in_range)
            return
        self.turn_head(within_cone(lead, FORWARD, math.radians(18)))
        grip = Button.LEFT_GRIP if self.which is Handedness.LEFT else Button.RIGHT_GRIP
        firing = in_range and angle_between(self.look, lead) < math.radians(4)
        held = [grip, TRIGGERS[self.which]] if firing else [grip]
        self.step(*held, hands=self.hands(stick=push_towards(lead)))


class AtTheDesk(Novice):
    """Has a keyboard and a mouse."""

    COUNTS_A_DEGREE = 4.0

    def chase(self, lead, in_range):
        # The mouse moves the cursor, which is drawn, towards the ring.
        seen = self.player.game.sortie.presenter.seen
        ring, at = pitch_and_yaw(lead), pitch_and_yaw(seen.aim.direction if seen else FORWARD)
        up, left = (math.degrees(ring[n] - at[n]) * self.COUNTS_A_DEGREE for n in (0, 1))
        firing = in_range and angle_between(FORWARD, lead) < math.radians(10)
        self.step(Button.W, *[Button.MOUSE_LEFT] * firing, mouse_motion=(-left, -up))


class OnTheSofa(Novice):
    """Has a gamepad."""

    def __init__(self, player, pad):
        super().__init__(player)
        self.pad = pad

    def choose(self, label):
        for button in ["dpad_down"] * self.player.labels.index(label) + ["a"]:
            for down in (True, False):
                self.pad.set(**{button: down})
                self.step()

    def chase(self, lead, in_range):
        right, forward = push_towards(lead)
        firing = in_range and angle_between(FORWARD, lead) < math.radians(10)
        self.pad.set(left_y=1, right_x=right, right_y=forward, right_trigger=firing)
        self.step()
