"""Scripted builders. They only move a mouse or a hand and press buttons, through the whole game."""

import math

from msgspec.structs import replace

from vrgame.content.settings import Simulator
from vrgame.frame.input import Button, Handedness
from vrgame.frontend.controllers import Control
from vrgame.frontend.simulator.body import RESTING, Body, Limb, turned_to
from vrgame.frontend.simulator.headset import SimulatedHeadset
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import facing, pitch_and_yaw
from vrgame.maths.vector import along, sub, unit
from vrgame.modes.afoot.turning import RADIANS_A_COUNT
from vrgame.modes.building.panels.catalogue import TITLES
from vrgame.ui.building.belt import cells
from vrgame.ui.building.spread import Spread

LEFT, RIGHT = Handedness


class Mechanic:
    """Places are in the yard. Whatever is read from the game, a player can see."""

    def __init__(self, player):
        self.player, self.building = player, player.game.sortie.building
        self.bench, self.editor = self.building.bench, self.building.bench.editor
        self.builder = self.building.handiwork.toolbox.builder
        self.step()

    @property
    def design(self):
        """The world's, and not the editor's."""
        return self.player.latest.journey.works.live

    @property
    def said(self):
        return self.bench.remark and self.bench.remark.text

    def overlay(self):
        return self.player.game.sortie.instruments(self.player.frontend.begin_frame())

    def at(self, part):
        return tuple(round(each, 4) + 0.0 for each in self.design.pose(part).position)

    def wait(self, seconds):
        for _ in range(round(seconds * 10)):
            self.step(rate=10)

    def click(self, point, action="tool"):
        self.point(point)
        self.press(action)

    def choose(self, *labels, share=0.5):
        """On a panel, whose leaves are turned until each shows."""
        panels = self.building.panels
        for label in labels:
            for _ in range(4):
                if panels.subject and label not in panels.opened.labels:
                    self.choose("Page")
            self.click(self.bench.seat_from_yard.inverse().apply(panels.place_of(label, share)))

    def take(self, name):
        stock = self.bench.catalogue.stock[self.bench.catalogue.names.index(name)]
        self.do("Parts")
        self.choose(TITLES[stock.category], stock.title)

    def put(self, name, point, *turns):
        """Returns the new part."""
        before = set(self.design.rows.tolist())
        self.take(name)
        for turn in turns:
            self.do(turn)
        self.click(point)
        self.press("tool_other")
        (part,) = set(self.design.rows.tolist()) - before
        return part

    def handle(self, motion, axis, side=None):
        self.step()
        return next(
            each
            for each in self.builder.selecting.handles
            if each[:2] == (motion, axis) and side in (None, each.side)
        )

    def drag(self, start, end, action="tool"):
        self.point(start)
        self.step(action)
        self.point(end, action)
        self.step()

    def pull(self, handle, metres):
        self.drag(handle.points[-1], along(handle.points[-1], handle.direction, metres))

    def press(self, action):
        self.step(action)
        self.step()

    def button(self, label):
        """Its place on the belt."""
        handiwork, sortie = self.building.handiwork, self.player.game.sortie
        frame = self.player.frontend.begin_frame()
        _, tools, buttons = handiwork.laid_out(frame)
        laid = cells(Spread.of(frame, False, sortie.attire.palette), len(tools), len(buttons))
        cell = laid[[each.label for each in (*tools, *buttons)].index(label)]
        yard_from_belt = self.bench.seat_from_yard.inverse() @ handiwork.belt.seat_from_belt
        return yard_from_belt.apply(cell.panel.point(cell.spot))


class AtDesk(Mechanic):
    """With the keys that the belt names, and the cursor for a button that has none."""

    def __init__(self, player):
        self._cursor = None
        super().__init__(player)

    def step(self, *actions, rate=60, **given):
        free = not self.player.frontend.feedback[-1].capture_mouse
        ray = (self._cursor or Pose()) if free else None
        keys = (key for action in actions for key in self._keys(action))
        self.player.wait(0, *keys, rate=rate, mouse_ray=ray, **given)

    def point(self, point, *held):
        seat_from_yard, head = self.bench.seat_from_yard, self.player.frontend.head
        if not self.player.frontend.feedback[-1].capture_mouse:
            self._cursor = Pose(orientation=facing(seat_from_yard.apply(point)))
            self.step(*held)
            return
        eye = seat_from_yard.inverse() @ head
        wanted, now = pitch_and_yaw(unit(sub(point, eye.position))), pitch_and_yaw(eye.forward)
        right, down = math.remainder(now[1] - wanted[1], math.tau), now[0] - wanted[0]
        self.step(*held, mouse_motion=(right / RADIANS_A_COUNT, down / RADIANS_A_COUNT))
        self.step(*held)

    def do(self, label):
        toolbox = self.building.handiwork.toolbox
        deeds = {each.label: each.action for each in (*toolbox.choices(), *toolbox.deeds())}
        if action := deeds.get(label) or {"Done": "build", "Build": "build"}.get(label):
            self.press(action)
            return
        self.press("cursor")
        self.click(self.button(label))
        self.press("cursor")

    def do_to(self, point, label):
        self.point(point)
        self.do(label)

    def _keys(self, action):
        if isinstance(action, Button):
            return [action]
        prompts = self.bench.prompts
        route = prompts.layouts.of(prompts.presence.in_use)[action].routes[0]
        return [Button(each) for each in (route.chord, route.plus.control) if each]


class InHeadset(Mechanic):
    """In the simulator, with no more of one hand than a trigger and a grip."""

    def __init__(self, player, headset="quest-3", hands=(RIGHT,)):
        self.headset, self.which = SimulatedHeadset(Simulator(headset=headset)), hands[0]
        limbs = {which: Limb(aim, which in hands) for which, aim in RESTING.items()}
        self.headset.wear(Body(limbs))
        super().__init__(player)

    def step(self, *actions, rate=60, keys=()):
        controls = {"tool": Control.TRIGGER, "use": Control.TRIGGER, "tool_other": Control.GRIP}
        self.move(self.which, values={controls.get(each, each): 1.0 for each in actions})
        self.headset.take(self.player.frontend.feedback[-1])
        frame = self.headset.frame(0.0, 1.0)
        seen = {"head": frame.head, "views": frame.views, "hands": frame.hands, "tracked": True}
        self.player.wait(0, *frame.held, *keys, rate=rate, **seen)

    def move(self, which, **changes):
        body = self.headset.body
        limbs = {**body.limbs, which: replace(body.limbs[which], **changes)}
        self.headset.wear(replace(body, limbs=limbs))

    def look(self, orientation):
        self.headset.wear(replace(self.headset.body, head=Pose(orientation=orientation)))

    def in_room(self, point):
        room_from_seat = self.player.game.sortie.activity.room_from_seat
        return (room_from_seat @ self.bench.seat_from_yard).apply(point)

    def point(self, point, *held):
        self.move(self.which, aim=turned_to(RESTING[self.which], self.in_room(point)))
        self.step(*held)

    def do(self, label):
        self.click(self.button(label))

    def do_to(self, point, label):
        """The ray leaves a part to reach the belt, so that is selected first."""
        self.click(point)
        self.do(label)
