"""How a menu answers pointers and keys."""

from vrgame.frame.feedback import Pulse
from vrgame.frame.input import Button, FrameInput
from vrgame.frame.sound import Sound
from vrgame.ui.menu_drawing import draw_page, draw_pointer
from vrgame.ui.page import PANEL, Page
from vrgame.ui.palette import Palette
from vrgame.ui.panel import Spot
from vrgame.ui.pointer import Dwell, Pointer, Pointers, Source
from vrgame.ui.quads import Quads

_STEPS = {Button.UP: -1, Button.W: -1, Button.DOWN: 1, Button.S: 1}
_LOWER = {Button.LEFT, Button.A}
_SIDEWAYS = {*_LOWER, Button.RIGHT, Button.D}
_LEAVE = {Button.ESCAPE, Button.MENU}


class Menu:
    """Shows one page at a time, or none."""

    def __init__(self, palette: Palette) -> None:
        self.page: Page | None = None
        self.pulses: tuple[Pulse, ...] = ()
        self.palette = palette
        self._pointers = Pointers()
        self._dwell = Dwell()
        self._focus = 0
        self._pointed: int | None = None
        self._opened: float | None = None
        self._marks = b""
        self._sound: Sound | None = None

    def show(self, page: Page | None) -> None:
        if (page is None) != (self.page is None):
            self._sound = Sound.HOLOGRAM_ON if page else Sound.HOLOGRAM_OFF
        if not (page and self.page and page.title == self.page.title):
            self._focus, self._opened = 0, None
        self.page, self._dwell, self.pulses, self._marks = page, Dwell(), (), b""

    def operate(self, frame: FrameInput, seconds: float, dwells: bool) -> None:
        """Act on one frame's input; `seconds` is any clock that never runs backwards."""
        if self.page is None:
            return
        page, focused = self.page, self._focus
        opening = self._opened is None
        self._opened = seconds if self._opened is None else self._opened
        if seconds - self._opened < page.guard:
            return
        pointers = self._pointers.read(frame, seconds) if frame.focused else []
        hits = [(pointer, PANEL.hit(pointer.ray)) for pointer in pointers]
        pointer, pointed = _first_on_a_choice(page, hits)
        # A pointer that a page opens under has not chosen to be there, so it takes no focus.
        entered = pointed is not None and pointed != self._pointed and not opening
        if pointed is not None and (entered or (pointer and pointer.clicked)):
            self._focus = pointed
        self._pointed = pointed

        gazing = dwells and any(each.source is Source.GAZE for each in pointers)
        progress = self._dwell.progress(pointed if gazing else None, seconds)
        self._focus += sum(step for key, step in _STEPS.items() if key in frame.pressed)
        self._focus %= len(page.choices)
        chosen = progress == 1 or bool(pointer and pointer.clicked)
        if entered or self._focus != focused:
            self._sound = Sound.MENU_HOVER
        index = pointed if chosen and pointed is not None else self._focus
        choice, lowers = page.choices[index], bool(frame.pressed & _LOWER)
        if chosen:
            spot = next(spot for each, spot in hits if each is pointer)
            lowers = bool(spot and spot[0] < page.spot(index)[0])
        if chosen or Button.ENTER in frame.pressed or (choice.lower and frame.pressed & _SIDEWAYS):
            self._dwell = Dwell()
            self._sound = Sound.MENU_CLICK
            (choice.lower if choice.lower and lowers else choice.choose)()
        elif page.back and frame.pressed & _LEAVE:
            self._sound = Sound.MENU_CLICK
            page.back()

        hand = pointer.hand if pointer and (chosen or entered) else None
        self.pulses = (Pulse(hand, 0.5 if chosen else 0.15, 0.02),) if hand else ()
        self._marks = b"".join(draw_pointer(*hit, progress, self.palette) for hit in hits)

    def take_sound(self) -> Sound | None:
        """The sound that it has made since this was last asked."""
        sound, self._sound = self._sound, None
        return sound

    def draw(self) -> Quads:
        return draw_page(self.page, self._focus, self.palette) + self._marks if self.page else b""


def _first_on_a_choice(
    page: Page, hits: list[tuple[Pointer, Spot | None]]
) -> tuple[Pointer | None, int | None]:
    for pointer, spot in hits:
        if spot and (index := page.choice_at(spot)) is not None:
            return pointer, index
    return None, None
