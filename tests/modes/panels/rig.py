"""A builder at the workshop's panels, with no display."""

from msgspec import structs

from vrgame.app.attire import Attire
from vrgame.app.plan import Plan
from vrgame.app.session import Session
from vrgame.app.sortie import Sortie
from vrgame.content.camera import Camera
from vrgame.content.level import load_level
from vrgame.content.settings import load_settings
from vrgame.frame.input import Button, FrameInput, Hand, Handedness
from vrgame.frontend.eyes import flat_views
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import facing
from vrgame.maths.vector import add, sub
from vrgame.modes.controls.layouts import Layouts
from vrgame.modes.prompts import Prompts

RATE = 30
WRIST = (0.2, -0.3, -0.1)


class Builder:
    """They stand at (0, 0, 4) in the yard, facing its origin."""

    def __init__(self, *overrides, tracked=False):
        self.settings, self.prompts = load_settings(overrides), Prompts(Layouts())
        session = Session(load_level("workshop"), Plan(), self.settings.space.chunk_size)
        self.sortie = Sortie(session, Attire.of(self.settings), self.prompts)
        self.bench, self.panels = self.sortie.building.bench, self.sortie.building.panels
        self.editor, self.menu = self.bench.editor, self.panels.opened.menu
        self._tracked, self._time, self._held = tracked, 0.0, frozenset()
        self.wait(0)

    @property
    def labels(self):
        return [label for stand in self.panels.stands for label in stand.labels]

    def widget(self, label):
        slots = self.panels.stands[0].menu.layout.slots
        return next(slot.widget for slot in slots if slot.widget.label == label)

    def put(self, name, at=(0.0, 1.5, 2.0)):
        row = int(self.editor.spawn(name, Pose(at))[0])
        self.wait(0)
        return row

    def part(self, row):
        """As the world has it."""
        return self.sortie.session.latest.journey.works.design.parts[row]

    def open(self, *subject):
        self.panels.open(*subject)
        self.wait(0)

    def wait(self, seconds, *held, head=Pose(), **given):  # noqa: B008
        """All that is `given` is in the space of the room, or of a screen's camera."""
        controls = self.settings.controls
        for _ in range(max(1, round(seconds * RATE))):
            pressed, self._held = frozenset(held) - self._held, frozenset(held)
            self._time += 1 / RATE
            raw = FrameInput(
                time=self._time,
                views=flat_views(head, 70.0, 16 / 9),
                head=head,
                tracked=self._tracked,
                held=self._held,
                pressed=pressed,
            )
            raw = structs.replace(raw, **given)
            self.prompts.presence.notice(raw, controls.hand)
            self.frame = self.sortie.view(raw, Camera.COCKPIT, True)
            self._room_from_seat = head @ self.frame.head.inverse()
            self.sortie.fly(self.frame, 1 / RATE, controls)
            self.overlay = self.sortie.instruments(self.frame)

    def press(self, *buttons, **given):
        for button in buttons:
            self.wait(0, button, **given)
            self.wait(0, **given)

    def place_of(self, label, along=0.5):
        return self._room_from_seat.apply(self.panels.place_of(label, along))

    def ray(self, label, along=0.5, start=(0.0, 0.0, 0.0)):
        return Pose(start, facing(sub(self.place_of(label, along), start)))

    def hand(self, label, depth=None):
        """It points from afar or, given a `depth`, has its fingertip so far through the panel."""
        ray = self.ray(label, start=WRIST)
        if depth is None:
            return (Hand(Handedness.RIGHT, ray),)
        tip = add(self.place_of(label), Pose(orientation=ray.orientation).apply((0, 0, -depth)))
        return (Hand(Handedness.RIGHT, Pose(WRIST, facing((0, 1, 1))), fingertip=tip),)

    def click(self, *labels, along=0.5):
        for label in labels:
            self.press(Button.MOUSE_LEFT, mouse_ray=self.ray(label, along))

    def settle(self):
        """Until the files have been read and written, and the page shows it."""
        self.panels.blueprints.clerk.finish()
        self.wait(0.25)
