"""The simulator's state and its keys, written over the window and never in the eyes' pictures."""

from importlib.resources import as_file, files

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from vrgame.content.language import language, marked, tr
from vrgame.frame.input import Handedness
from vrgame.frontend.simulator.headset import Fault, SimulatedHeadset
from vrgame.frontend.simulator.keys import GUIDE
from vrgame.frontend.simulator.puppet import Puppet
from vrgame.gpu.placard import Placard

_PAPER, _INK, _KEY_INK = (12, 16, 22, 255), (222, 230, 238), (255, 196, 96)
_LINES_IN_WINDOW, _SMALLEST_TYPE = 48, 10
_MOVED = {
    frozenset[Handedness](): marked("The mouse is the game's"),
    frozenset({Handedness.LEFT}): marked("The mouse moves the left hand"),
    frozenset({Handedness.RIGHT}): marked("The mouse moves the right hand"),
    frozenset(Handedness): marked("The mouse moves both hands"),
}


class Legend:
    def __init__(self, headset: SimulatedHeadset, puppet: Puppet) -> None:
        self.lists_keys = False
        self._headset, self._puppet = headset, puppet
        self._placard = Placard()
        self._written: object = None

    def show(self, window_height: int) -> None:
        headset, puppet = self._headset, self._puppet
        state = headset.profile, headset.rate, headset.focused, headset.tracking
        subject = state, puppet.hands, puppet.eyes, self.lists_keys, window_height, language()
        if subject != self._written:
            self._written = subject
            rows = [(tr(keys), tr(what)) for keys, what in GUIDE] if self.lists_keys else []
            size = max(window_height // _LINES_IN_WINDOW, _SMALLEST_TYPE)
            self._placard.write(np.asarray(_lettered([*rows, self._status()], size)))
        self._placard.show()

    def _status(self) -> tuple[str, str]:
        headset, puppet = self._headset, self._puppet
        told = [tr(_MOVED[puppet.hands])]
        if puppet.eyes:
            tracked = headset.profile.eye_tracking
            told = [tr("The mouse moves the eyes") if tracked else tr("No eye tracking")]
        if not headset.focused:
            told.append(tr("Focus lost"))
        if headset.tracking is not Fault.TRACKING_BACK:
            told.append(tr("Tracking lost"))
        name = tr("{headset}, {rate} Hz").format(headset=headset.profile.title, rate=headset.rate)
        return name, "  ·  ".join([*told, tr("F1 lists the keys")])


def _lettered(rows: list[tuple[str, str]], size: int) -> Image.Image:
    with as_file(files("fontpkg_play") / "files" / "Play-Bold.ttf") as path:
        font = ImageFont.truetype(path, size)
    first, second = (max(map(font.getlength, column)) for column in zip(*rows, strict=True))
    leading = round(size * 1.5)
    picture = Image.new("RGBA", (round(first + second) + 3 * size, leading * len(rows)), _PAPER)
    pen = ImageDraw.Draw(picture)
    for row, (keys, what) in enumerate(rows):
        middle = (row + 0.5) * leading
        pen.text((size // 2, middle), keys, _KEY_INK, font, "lm")
        pen.text((first + 2 * size, middle), what, _INK, font, "lm")
    return picture
