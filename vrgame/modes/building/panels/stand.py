"""`Stand`: a menu that hangs in the yard while the world runs on."""

from msgspec import structs

from vrgame.frame.input import Button, FrameInput, Grasp, Hand
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import facing
from vrgame.maths.vector import FORWARD, Vec, clamp, length, sub
from vrgame.ui.menu import Menu
from vrgame.ui.menu_drawing import outline
from vrgame.ui.page import Build
from vrgame.ui.palette import Palette, faded
from vrgame.ui.panel import DEGREE, Panel, Spot, line
from vrgame.ui.pointer import HOVER, TRIGGERS
from vrgame.ui.quads import Quads
from vrgame.ui.spaces import foremost, frame_in, moved
from vrgame.ui.workshop.gallery import Gallery
from vrgame.ui.workshop.hanging import (
    WIDTH,
    Mark,
    Room,
    Viewer,
    cornered,
    hang,
    kept_clear,
    sheet_on,
    square_on,
)

STALE = 0.2
"""Seconds for which a page stands before it is compared with the yard again."""
MARGIN = 1.0
"""Degrees round its plate within which a pointer is still on it."""
LIFTS, SPARE = range(6, 37, 6), 4.0
"""Degrees by which it may be raised, to clear a hand's ray by so many."""


class Stand:
    """One that is `keyed` was asked for: it has the keys and a free mouse. Any other answers only
    to what points at it, which on a screen is the crosshair."""

    def __init__(self, palette: Palette, room: Room, pinned: bool = False) -> None:
        """On a screen, one that is `pinned` keeps to a corner."""
        self.menu = Menu(palette, sheet_on(Panel.at(FORWARD), False))
        self._room, self._pinned, self.side = room, pinned, 1
        self.anchor = self.yard_from_eye = Pose()
        """Where it was hung for, and the space that it is drawn in."""
        self._viewer = self._first_viewer = Viewer(Pose(), False)
        self.mark: Mark | None = None
        self.pointed = self._asked = self._stirred = False
        self.taken: frozenset[Button] = frozenset()
        """The buttons that would click on it."""
        self._hung: object = None
        self._checked = 0.0

    @property
    def keyed(self) -> bool:
        return self.listens or (self._asked and self.menu.page is not None)

    @property
    def listens(self) -> bool:
        return bool(self.menu.page and self.menu.page.listen)

    @property
    def labels(self) -> list[str]:
        return [slot.widget.label for slot in self.menu.layout.slots] if self.menu.layout else []

    def show(self, build: Build | None, asked: bool = False, mark: Mark | None = None) -> None:
        self._asked, self.mark, self._hung = asked, mark, None
        self.pointed, self._stirred = False, True
        self.menu.show(build)

    def keep_true(self, viewer: Viewer, palette: Palette, seconds: float) -> None:
        """It stays where it is until another page opens, which hangs for the same eye."""
        menu, self._viewer = self.menu, viewer
        if palette != menu.palette:
            menu.palette, self._hung = palette, None
            menu.refresh()
        if menu.layout and self._hung != self._shape():
            if self._hung is None or not self._asked:
                self._first_viewer = viewer
            self._hang(self._first_viewer)
        elif menu.layout and seconds - self._checked >= STALE:
            self._checked = seconds
            if viewer.tracked and not self.pointed:
                half = outline(menu.layout)[0]
                menu.sheet = kept_clear(self.anchor, menu.sheet, self._room, half)
            menu.keep_true()
        self.yard_from_eye = self.anchor
        if viewer.tracked or self.keyed or not menu.layout:
            return
        if self._pinned:
            self.yard_from_eye = cornered(viewer, menu.sheet.panel, outline(menu.layout))
        else:
            self.yard_from_eye = square_on(self.anchor, -menu.sheet.panel.centre[2], viewer.head)

    def operate(
        self,
        frame: FrameInput,
        seat_from_yard: Pose,
        keys: frozenset[Button],
        seconds: float,
        dwells: bool,
    ) -> None:
        """`keys` are those that move its focus, if it is keyed."""
        there, menu = frame_in((seat_from_yard @ self.yard_from_eye).inverse(), frame), self.menu
        held, mouse = menu.dragging, there.mouse_ray
        if not (mouse or self.keyed) and (not frame.tracked or Button.MOUSE_LEFT in frame.held):
            mouse = there.gaze
        hands = tuple(hand for hand in there.hands if self._is_at(hand, held))
        by_mouse = mouse is not None and (held or self.is_under(mouse))
        bare = frame.tracked and all(hand.grasp is Grasp.BARE for hand in frame.hands)
        by_gaze = bare and self.is_under(there.gaze)
        self.pointed = bool(hands or by_mouse or by_gaze)
        clicks = [TRIGGERS[hand.which] for hand in hands] + [Button.MOUSE_LEFT] * by_mouse
        self.taken = frozenset(clicks)
        stirred, self._stirred = self._stirred, self.pointed
        if not (self.keyed or self.pointed or stirred):
            return
        if not self.listens:
            keys = self.taken | keys if self.keyed else self.taken
            there = structs.replace(there, held=there.held & keys, pressed=there.pressed & keys)
            there = structs.replace(there, hands=hands, scroll=frame.scroll * self.pointed)
        menu.operate(structs.replace(there, mouse_ray=mouse, tracked=by_gaze), seconds, dwells)

    def is_under(self, ray: Pose) -> bool:
        return self._covers(self.menu.sheet.panel.hit(ray))

    def distance(self, head: Pose) -> float:
        """From where it was hung for."""
        return length(sub(head.position, self.anchor.position)) if self._hung else 0.0

    def place_of(self, label: str, along: float) -> Vec:
        """In the yard."""
        return self.yard_from_eye.apply(self.menu.place_of(label, along))

    def draw(self, gallery: Gallery, seat_from_yard: Pose) -> Quads:
        if not (layout := self.menu.layout) or self._hung is None:
            return b""
        quads = self._leader() + self.menu.draw(gallery.draw(layout))
        return moved(foremost(quads), seat_from_yard @ self.yard_from_eye)

    def _shape(self) -> object:
        return self.menu.layout and self.menu.layout.width, self.keyed, self.menu.depth

    def _hang(self, viewer: Viewer) -> None:
        menu = self.menu
        assert menu.layout
        side = self.side if menu.layout.width <= WIDTH else 0
        where = outline(menu.layout), side, self.mark, menu.palette.text_size, self.keyed
        self.anchor, menu.sheet = hang(viewer, self._room, *where)
        # One that comes up by itself must not come between a hand and what that points at.
        for lift in LIFTS if self.mark and not self.keyed else ():
            back = self.anchor.inverse()
            if not any(
                self._covers(menu.sheet.panel.hit(back @ ray), SPARE) for ray in viewer.rays
            ):
                break
            self.anchor, menu.sheet = hang(viewer, self._room, *where, lift)
        self._hung = self._shape()
        menu.refresh()

    def _leader(self) -> Quads:
        """A line from its nearer edge to what it is about."""
        layout, ink = self.menu.layout, self.menu.palette.plain
        if not (self.mark and layout):
            return b""
        back, panel = self.yard_from_eye.inverse(), layout.sheet.panel
        target, eye = back.apply(self.mark.centre), back.apply(self._viewer.head.position)
        half, low, high = outline(layout)
        if not (spot := panel.hit(Pose(eye, facing(sub(target, eye))))):
            return b""
        start = panel.point((clamp(spot[0], -half, half), clamp(spot[1], low, high)))
        stroke = line(start, target, 0.1 * DEGREE * length(start), faded(ink, 0.7))
        return stroke + Panel.at(target, eye).arc((0, 0), 0.45, ink)

    def _is_at(self, hand: Hand, held: bool) -> bool:
        if hand.fingertip:
            spot, height = self.menu.sheet.panel.under(hand.fingertip)
            if abs(height) < HOVER and self._covers(spot):
                return True
        return (held and TRIGGERS[hand.which] in self.taken) or self.is_under(hand.seat_from_aim)

    def _covers(self, spot: Spot | None, margin: float = MARGIN) -> bool:
        if spot is None or (layout := self.menu.layout) is None:
            return False
        half, low, high = outline(layout)
        return abs(spot[0]) < half + margin and low - margin < spot[1] < high + margin
