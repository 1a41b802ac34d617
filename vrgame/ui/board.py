"""A menu that hangs in the cabin while the ship flies, and answers only while it is looked at."""

from vrgame.frame.input import Button, FrameInput, Hand
from vrgame.maths.pose import Pose
from vrgame.ui.layout import TOP, Sheet
from vrgame.ui.menu import Menu
from vrgame.ui.page import Build
from vrgame.ui.palette import Palette
from vrgame.ui.panel import Spot
from vrgame.ui.pointer import HOVER, TRIGGERS

STALE = 0.1
"""Seconds for which a page stands before it is compared with the ship again."""
MARGIN = 3.0
"""Degrees round the buttons within which a look or a hand is still on the board."""
TITLE = 3.9
"""From the first row up to the middle of the title."""


class Board:
    def __init__(self, sheet: Sheet, build: Build, palette: Palette) -> None:
        self.menu, self._build = Menu(palette, sheet), build
        self._checked, self._attended = 0.0, True

    def is_under(self, ray: Pose) -> bool:
        return self._covers(self.menu.sheet.panel.hit(ray))

    def is_handled(self, frame: FrameInput) -> bool:
        return any(map(self._is_at, frame.hands))

    def show(self) -> None:
        """A button that appears under the gaze must be left before it can be chosen."""
        self.menu.show(self._build)
        self._attended = True

    def keep_true(self, seconds: float) -> None:
        if seconds - self._checked >= STALE and self.menu.page:
            self._checked = seconds
            self.menu.keep_true()

    def operate(self, frame: FrameInput, seconds: float, dwells: bool) -> frozenset[Button]:
        """Act on a frame in which it is looked at. Returns the buttons that clicked on it."""
        hands = tuple(filter(self._is_at, frame.hands))
        clicks = frame.pressed & {Button.MOUSE_LEFT, *(TRIGGERS[hand.which] for hand in hands)}
        # Keys and sticks are flying the ship. A captured mouse clicks where the pilot looks.
        pointing = FrameInput(
            time=frame.time,
            views=(),
            head=frame.gaze,
            tracked=True,
            hands=hands,
            pressed=clicks,
            mouse_ray=frame.gaze if Button.MOUSE_LEFT in clicks else None,
        )
        self.menu.operate(pointing, seconds, dwells)
        self._attended = True
        return clicks

    def ignore(self, seconds: float) -> None:
        """For a frame in which it is not looked at: no pointer stays on it, and no dwell."""
        if self._attended:
            self._attended = False
            self.menu.operate(FrameInput(time=seconds, views=()), seconds, False)

    def _is_at(self, hand: Hand) -> bool:
        if hand.fingertip:
            spot, height = self.menu.sheet.panel.under(hand.fingertip)
            if abs(height) < HOVER and self._covers(spot):
                return True
        # A hand that has closed on the stick or the throttle has no finger to point with.
        gripping = hand.seat_from_grip and not hand.fingertip
        return not gripping and self.is_under(hand.seat_from_aim)

    def _covers(self, spot: Spot | None) -> bool:
        if spot is None or (layout := self.menu.layout) is None:
            return False
        top = TOP + MARGIN + (TITLE + MARGIN if layout.page.title else 0.0)
        return abs(spot[0]) < layout.width / 2 + MARGIN and layout.foot - MARGIN < spot[1] < top
