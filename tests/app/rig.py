"""Small levels, and the whole game driven by a script."""

from msgspec import structs

from vrgame.content import reading
from vrgame.content.language import tr
from vrgame.content.level import Level, LoadedLevel
from vrgame.content.settings import Graphics, Preset
from vrgame.frame.input import Button
from vrgame.frontend.offscreen import Offscreen
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import facing
from vrgame.maths.vector import vec

LOW = Graphics(preset=Preset.LOW)


def level(*sections):
    text = "\n".join(['format = 1\ntitle = "Test"', *sections])
    return LoadedLevel("test", text, reading.parse(text, Level, "test"))


def group(name, ship, side, position, extra=""):
    return (
        f'[[group]]\nname = "{name}"\nship = "{ship}"\nside = "{side}"\n'
        f"position = {list(position)}\nspread = 0\n{extra}"
    )


class Scripted(Offscreen):
    """Gives the input that it is told to, draws nothing, and keeps the feedback."""

    def __init__(self, width=64, height=64):
        super().__init__(width, height, False, LOW)
        self.given, self.feedback, self.time = {}, [], 0.0

    def begin_frame(self):
        return structs.replace(super().begin_frame(), time=self.time, **self.given)

    def surface(self):
        return None

    def end_frame(self, feedback):
        self.feedback.append(feedback)


class Player:
    def __init__(self, game, frontend):
        self.game, self.frontend = game, frontend
        self._held = frozenset()
        self.wait(0)

    @property
    def latest(self):
        return self.game.sortie.session.latest

    @property
    def report(self):
        return self.game.sortie.session.report()["player"]

    @property
    def title(self):
        return self.game.menu.page and self.game.menu.page.title

    def ship(self, field):
        return vec(self.latest.ships[self.game.sortie.moment.viewer][field])

    def wait(self, seconds, *held, rate=60, **given):
        for _ in range(max(1, round(seconds * rate))):
            pressed, self._held = frozenset(held) - self._held, frozenset(held)
            self.frontend.time += 1 / rate
            self.frontend.given = {"held": self._held, "pressed": pressed} | given
            self.game.frame()

    def press(self, button, **given):
        self.wait(0, button, **given)
        self.wait(0, **given)

    @property
    def labels(self):
        return [slot.widget.label for slot in self.game.menu.layout.slots]

    def click(self, label, along=0.5, **given):
        """Turns the leaves until it shows. `along` is from a widget's left to its right."""
        for _ in range(self.game.menu.layout.leaves - 1):
            if label not in self.labels:
                self.click(tr("Page"), **given)
        ray = Pose(orientation=facing(self.game.menu.place_of(label, along)))
        self.press(Button.MOUSE_LEFT, mouse_ray=ray, **given)
