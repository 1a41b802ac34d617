"""How a menu answers pointers and keys."""

from dataclasses import dataclass
from functools import partial

from vrgame.content.language import tr
from vrgame.frame.feedback import Pulse
from vrgame.frame.input import FrameInput
from vrgame.frame.sound import Sound
from vrgame.maths.vector import Vec, clamp
from vrgame.ui.keyboard import Keyboard
from vrgame.ui.layout import Layout, Sheet, Zone, main_sheet
from vrgame.ui.menu_drawing import draw_page, draw_pointer
from vrgame.ui.navigation import Navigation, Nudge
from vrgame.ui.page import Build, Choice, Entry, Page, Slider, Stepper, Widget, looks
from vrgame.ui.palette import Palette
from vrgame.ui.pointer import Dwell, Pointer, Pointers, Source
from vrgame.ui.quads import Quads

_WAYS = {
    **dict.fromkeys((Nudge.UP, Nudge.LEFT, Nudge.PREVIOUS_TAB), -1),
    **dict.fromkeys((Nudge.DOWN, Nudge.RIGHT, Nudge.NEXT_TAB), 1),
}


@dataclass
class _Visit:
    """A page that is open, and the player's place on it."""

    build: Build
    focus: int | None = None
    leaf: int = 0


class Menu:
    """Shows one page at a time, or none, and remembers the way back."""

    def __init__(self, palette: Palette, sheet: Sheet | None = None) -> None:
        self.layout: Layout | None = None
        self.pulses: tuple[Pulse, ...] = ()
        self.chooser: Pointer | None = None
        """What the last choice was made with, unless that was a key."""
        self.palette, self.sheet = palette, sheet or main_sheet()
        self._visits: list[_Visit] = []
        self._pointers, self._navigation, self._dwell = Pointers(), Navigation(), Dwell()
        self._pointed: int | None = None
        self._dragged: int | None = None
        self._opened: float | None = None
        self._marks = b""
        self._sound: Sound | None = None

    @property
    def page(self) -> Page | None:
        return self.layout.page if self.layout else None

    @property
    def chosen_by_gaze(self) -> bool:
        return self.chooser is not None and self.chooser.source is Source.GAZE

    @property
    def focused(self) -> Widget | None:
        return self.layout.slots[self._focus].widget if self.layout else None

    @property
    def dragging(self) -> bool:
        return self._dragged is not None

    @property
    def depth(self) -> int:
        """How many pages are open, one from another."""
        return len(self._visits)

    @property
    def hovered(self) -> bool:
        """A pointer is on one of its widgets."""
        return self._pointed is not None

    def is_at(self, build: Build) -> bool:
        return bool(self._visits) and self._visits[-1].build == build

    def click(self) -> None:
        """Sound as if a widget had been used."""
        self._sound = Sound.MENU_CLICK

    def show(self, build: Build | None) -> None:
        """In place of all that is open."""
        if bool(build) != bool(self._visits):
            self._sound = Sound.HOLOGRAM_ON if build else Sound.HOLOGRAM_OFF
        self._visits = [_Visit(build)] if build else []
        self._arrive()

    def open(self, build: Build) -> None:
        self._visits.append(_Visit(build))
        self._arrive()

    def link(self, label: str, build: Build, note: str = "") -> Choice:
        """A button that opens a page."""
        return Choice(label, partial(self.open, build), note=note)

    def back(self) -> None:
        self._visits.pop()
        self._arrive()

    def refresh(self) -> None:
        """Build the page again, keeping the player's place on it."""
        if not self._visits:
            self.layout = None
            return
        if self.layout and self.layout.sheet is not self.sheet:
            self._dwell = Dwell()  # The buttons move, and another may come under the gaze.
        visit = self._visits[-1]
        page = visit.build()
        footer = [*page.footer, Choice(tr("Back"), self.back)] if self._visits[1:] else page.footer
        pager = Stepper(tr("Page"), self._turn_leaf, "")
        layout = self.layout = Layout(page, self.sheet, visit.leaf, footer, pager)
        visit.focus = min(
            layout.first if visit.focus is None else visit.focus, len(layout.slots) - 1
        )

    def keep_true(self) -> None:
        """Drawing a page costs far more than building it, so it is redrawn only if it differs."""
        if (shown := self.layout) and (
            shown.sheet is not self.sheet or looks(self._visits[-1].build()) != looks(shown.page)
        ):
            self.refresh()

    def operate(self, frame: FrameInput, seconds: float, dwells: bool) -> None:
        """Act on one frame's input; `seconds` is any clock that never runs backwards."""
        self.pulses = ()
        if (layout := self.layout) is None:
            return
        opening = self._opened is None
        self._opened = seconds if self._opened is None else self._opened
        if seconds - self._opened < layout.page.guard:
            return
        if layout.page.listen and layout.page.listen(frame):
            self.refresh()
            return
        pointers = self._pointers.read(frame, self.sheet.panel, seconds) if frame.focused else []
        self._point(layout, pointers, seconds, dwells, opening)
        if self.layout is layout:
            if nudge := self._navigation.read(frame, seconds):
                self._navigate(layout, nudge)
            elif frame.scroll and layout.leaves > 1:
                self._turn_leaf(-1 if frame.scroll > 0 else 1)
                self.refresh()

    def take_sound(self) -> Sound | None:
        """The sound that it has made since this was last asked."""
        sound, self._sound = self._sound, None
        return sound

    def draw(self, pictures: Quads = b"") -> Quads:
        """`pictures`, of its tiles, lie under the pointers."""
        marked = self._pointed if self.sheet.aside else self._focus if self.layout else None
        page = draw_page(self.layout, marked, self.palette) if self.layout else b""
        return page and page + pictures + self._marks

    def place_of(self, label: str, along: float = 0.5) -> Vec:
        """Where a widget of this leaf is in the seat's space, `along` its width from the left."""
        slots = {slot.widget.label: slot for slot in self.layout.slots} if self.layout else {}
        _, (x, y), width, _ = slots[label]
        return self.sheet.panel.point((x + (along - 0.5) * width, y))

    @property
    def _focus(self) -> int:
        return self._visits[-1].focus or 0

    def _move_focus(self, index: int) -> None:
        self._visits[-1].focus, self._sound = index, Sound.MENU_HOVER

    def _arrive(self) -> None:
        self._dwell, self._opened, self._dragged, self._marks = Dwell(), None, None, b""
        self.refresh()

    def _turn_leaf(self, way: int) -> None:
        """The focus keeps its distance from the end, so that it stays on the pager."""
        if before := self.layout:
            from_end = len(before.slots) - self._focus
            self._visits[-1].leaf = before.leaf + way
            self.refresh()
            self._visits[-1].focus = max(len(self.layout.slots) - from_end, 0)

    def _point(
        self, layout: Layout, pointers: list[Pointer], seconds: float, dwells: bool, opening: bool
    ) -> None:
        on = ((each, layout.slot_at(each.spot)) for each in pointers)
        pointer, index = next((pair for pair in on if pair[1] is not None), (None, None))
        # A pointer that a page opens under has not chosen to be there, so it takes no focus.
        entered, self._pointed = index != self._pointed and not opening, index
        zone = (
            layout.slots[index].zone(pointer.spot)
            if pointer and pointer.spot and index is not None
            else None
        )
        gazing = dwells and pointer is not None and pointer.source is Source.GAZE
        progress = self._dwell.progress((index, zone) if gazing else None, seconds)
        panel = self.sheet.panel
        self._marks = b"".join(draw_pointer(p, panel, progress, self.palette) for p in pointers)

        if self._dragged is not None and pointers and pointers[0].held:
            self._drag(layout, self._dragged, pointers[0])
            return
        self._dragged = None
        if pointer is None or index is None:
            return
        chosen, widget = pointer.clicked or progress == 1, layout.slots[index].widget
        if entered or chosen:
            self._move_focus(index)
            self._pulse(pointer, 0.5 if chosen else 0.15)
        if not chosen:
            return
        self.chooser = pointer
        if gazing and zone is not Zone.MIDDLE:
            self._dwell.again(seconds)
        else:
            self._dwell = Dwell()
        if zone is Zone.MIDDLE and isinstance(widget, Slider):
            self._dragged = index
            self._drag(layout, index, pointer)
        else:
            self._use(widget, -1 if zone is Zone.LOWER else 1)

    def _drag(self, layout: Layout, index: int, pointer: Pointer) -> None:
        slot = layout.slots[index]
        if isinstance(slider := slot.widget, Slider) and pointer.spot:
            notch = round(slot.share(pointer.spot) * slider.last)
            if notch != slider.notch:
                self._pulse(pointer, 0.25)
                self._use(slider, notch - slider.notch)

    def _pulse(self, pointer: Pointer, strength: float) -> None:
        self.pulses = (Pulse(pointer.hand, strength, 0.02),) if pointer.hand else ()

    def _navigate(self, layout: Layout, nudge: Nudge) -> None:
        page, way, widget = layout.page, _WAYS.get(nudge, 1), layout.slots[self._focus].widget
        self.chooser = None
        match nudge:
            case Nudge.UP | Nudge.DOWN:
                self._move_focus(layout.below(self._focus, way))
            case Nudge.LEFT | Nudge.RIGHT if isinstance(widget, Choice | Entry):
                self._move_focus(layout.beside(self._focus, way))
            case Nudge.LEFT | Nudge.RIGHT | Nudge.ACCEPT:
                self._use(widget, way)
            case Nudge.NEXT_TAB | Nudge.PREVIOUS_TAB if page.tabs:
                lit = next((n for n, tab in enumerate(page.tabs) if tab.lit), 0)
                self._visits[-1].focus = None
                self._use(page.tabs[(lit + way) % len(page.tabs)], 1)
            case Nudge.BACK if leave := self.back if self._visits[1:] else page.leave:
                self._sound = Sound.MENU_CLICK
                leave()

    def _use(self, widget: Widget, steps: int) -> None:
        self._sound = Sound.MENU_CLICK
        if self.page and widget in self.page.tabs:
            self._visits[-1].leaf = 0
        match widget:
            case Choice():
                widget.choose()
            case Stepper():
                widget.step(steps)
            case Slider():
                widget.slide(round(clamp(widget.notch + steps, 0, widget.last)))
            case Entry():
                self.open(Keyboard(widget, self.back).page)
        self.refresh()
