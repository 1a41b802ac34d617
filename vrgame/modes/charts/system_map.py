"""The system map: an orrery and a page of buttons, which send the ship somewhere."""

import math
from collections.abc import Sequence

from msgspec import structs

from vrgame.content.ephemeris import STAR
from vrgame.content.level import Level
from vrgame.frame.commands import Command, Destination, Device, Operate, Plot
from vrgame.frame.discovery import Discovery
from vrgame.frame.feedback import Pulse
from vrgame.frame.input import Button, FrameInput
from vrgame.frame.snapshot import Snapshot
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees, rotate
from vrgame.maths.vector import Vec
from vrgame.modes.bindings import Switch
from vrgame.modes.charts.anchors import Anchor, TablePlace
from vrgame.modes.charts.pages import ROWS, Pages
from vrgame.modes.charts.picking import Picking
from vrgame.modes.fixtures import Here
from vrgame.modes.intent import Intent
from vrgame.modes.seated import SENDER
from vrgame.present.presenter import Overlay
from vrgame.ui.charts.orrery import Orrery
from vrgame.ui.charts.places import Place, parent_of, place_of
from vrgame.ui.layout import TOP, Sheet
from vrgame.ui.menu import Menu
from vrgame.ui.navigation import NAVIGATING, unnavigated
from vrgame.ui.page import Page
from vrgame.ui.palette import Palette
from vrgame.ui.panel import LINE, Panel
from vrgame.ui.pointer import TRIGGERS
from vrgame.ui.quads import Quads
from vrgame.ui.spaces import foremost, frame_in, moved

DISTANCE = 0.73
"""Metres to the orrery's middle, where it hangs in the air. Its page is a little nearer."""
ORRERY = (-15.0, -6.0)
"""Degrees to the right and up."""
PAGE, WIDTH = 22.0, 26.0
STRAYED = 2.0
"""Metres that a walker may go from where the map was opened before it closes."""
REDRAWN = 1 / 15
"""Seconds for which the orrery stands, unless time is sped up."""

_CLICKS = frozenset({Button.MOUSE_LEFT, *TRIGGERS.values()})


class SystemMap:
    stops: Sequence[Vec] = ()

    def __init__(self, level: Level, palette: Palette, table: TablePlace | None) -> None:
        self._system, self._table = level.place.worlds, table
        self.pages = Pages(level, self._go, self.dismiss)
        self.menu, self._picking = Menu(palette), Picking()
        self.anchor, self._distance = Anchor(), DISTANCE
        self._orreries: dict[tuple[int, float], Orrery] = {}
        self._found, self._orders = Discovery(), list[Destination | Device]()
        self._clock = self._due = self._date = 0.0
        self._closing = False
        self._drawn, self._lingering = b"", frozenset[Button]()

    @property
    def attended(self) -> bool:
        return self.menu.page is not None

    @property
    def frees_mouse(self) -> bool:
        return self.attended

    @property
    def covers(self) -> bool:
        """Until what closed it has been let go, which would otherwise fire a gun or jump."""
        return self.attended or bool(self._lingering) or self._closing

    @property
    def orrery(self) -> Orrery:
        key = self.pages.hub, self._distance
        if key not in self._orreries:
            right, up = ORRERY
            centre = rotate(from_degrees((up, -right, 0)), (0.0, 0.0, -self._distance))
            self._orreries[key] = Orrery(self._system, centre, self.pages.hub)
        return self._orreries[key]

    def open(self, here: Here, head: Pose) -> None:
        """Over the chart table if the player is at it, and otherwise in front of them."""
        at_table = self._table.map_anchor(here.moment, head, ORRERY) if self._table else None
        self.anchor, self._distance = at_table or (Anchor.before(here.moment, head), DISTANCE)
        self._follow(here)
        self._wear(here.palette)
        self.pages.choose(None)
        self._show()

    def dismiss(self) -> bool:
        was_open = self._closing = self.attended
        self.menu.show(None)
        return was_open

    def read(self, frame: FrameInput, here: Here) -> tuple[Intent | None, FrameInput]:
        self._clock += here.elapsed
        if Switch.MAP in here.switched and not self.dismiss():
            self.open(here, frame.head)
        if not self.covers:
            return None, frame
        pulses: tuple[Pulse, ...] = ()
        if self.attended:
            self._lingering = frame.held & (NAVIGATING | _CLICKS)
            pulses = self._operate(frame, here)
        self._lingering, self._closing = self._lingering & frame.held, False
        held, pressed = frame.held - _CLICKS, frame.pressed - _CLICKS
        left = structs.replace(frame, held=held, pressed=pressed, mouse_motion=(0.0, 0.0))
        return Intent(pulses=pulses, sound=self.menu.take_sound()), unnavigated(left)

    def commands(self, latest: Snapshot) -> list[Command]:
        orders, self._orders, tick = self._orders, [], latest.tick
        return [
            Operate(SENDER, tick, each)
            if isinstance(each, Device)
            else Plot(SENDER, tick, each, True)
            for each in orders
        ]

    def draw(self, frame: FrameInput, here: Here) -> Overlay:
        moment, palette = here.moment, here.palette
        if not (self.attended and (journey := moment.snapshot.journey)):
            return Overlay()
        if palette != self.menu.palette:
            self._wear(palette)
        if self._clock >= self._due or journey.navigation.rate > 100:
            self._due, ship = self._clock + REDRAWN, moment.level_from_ship.position
            shown = moment.snapshot.sky, ship, self._found, self.pages.carrier_at(self.pages.hub)
            self._drawn = self.orrery.draw(*shown, palette, self._clock)
        quads = self._drawn + self._rings(journey.navigation.destination, palette)
        quads += self.menu.draw() + self._picking.draw(palette)
        if not moment.afoot:
            return Overlay(quads)
        return Overlay(moved(foremost(quads), self.anchor.seat_from_here(moment)))

    def _operate(self, frame: FrameInput, here: Here) -> tuple[Pulse, ...]:
        there = frame_in(self.anchor.seat_from_here(here.moment).inverse(), frame)
        if not self.anchor.holds(here.moment) or math.hypot(*there.head.position) > STRAYED:
            self.dismiss()
            return ()
        self._follow(here)
        before, dwells = self.pages.place, here.controls.gaze_dwell
        self._picking.pulses = ()
        self.menu.operate(there, self._clock, dwells)
        if self.attended and self.pages.place == before:
            tokens = [t for t in self.orrery.tokens if t.place != before]
            if token := self._picking.read(
                there, self.menu.sheet.panel, tokens, self._clock, dwells
            ):
                self.pages.choose(token.place)
                self.menu.click()
        if self.attended and self.pages.place != before:
            self._show()
        return self.menu.pulses or self._picking.pulses

    def _follow(self, here: Here) -> None:
        journey, before = here.moment.snapshot.journey, self._found
        self._date = here.moment.snapshot.sky.date
        found = self._found = journey.discovery if journey else before
        if structs.replace(found, scan=before.scan) != before:
            self.menu.refresh()

    def _show(self) -> None:
        self.menu.show(self._page)
        self._picking.begin()
        self._due = self._clock

    def _page(self) -> Page:
        return self.pages.page(self._found, self._date)

    def _wear(self, palette: Palette) -> None:
        size = 1.08 * palette.text_size
        right = PAGE + WIDTH * (size - 1.08) / 2
        middle = Panel.upright(Panel.towards(right, -9.0, 0.86 * self._distance).centre, -12.0)
        panel = Panel(middle.point((0.0, 9.0 - TOP)), middle.right, middle.up)
        self.menu.palette = palette
        self.menu.sheet = Sheet(panel.enlarged(size, (0, TOP - 9)), None, ROWS + 1, (WIDTH,))
        self.menu.refresh()

    def _go(self, order: Destination | Device) -> None:
        if not (order is Device.SCANNER and self._found.scan is not None):
            self._orders.append(order)
        self.dismiss()

    def _rings(self, plotted: Destination | None, palette: Palette) -> Quads:
        """Round what is pointed at or has the focus, and corners round where the ship is bound."""
        pointed, focused = self._picking.pointed, self.menu.focused
        ringed = (
            pointed.place if pointed else self.pages.places.get(focused.label if focused else "")
        )
        bound, quads = place_of(self._system, plotted) if plotted else None, b""
        if bound and self.pages.hub == STAR and parent_of(self._system, bound.body) != STAR:
            bound = Place(parent_of(self._system, bound.body))
        for place, point, radius in self.orrery.tokens:
            if radius < 2 and place in (ringed, self.pages.place):
                quads += Panel.at(point).arc((0, 0), radius + 0.45, palette.bright, 1.5 * LINE)
            if radius < 2 and place == bound:
                side = 2 * radius + 1.6
                quads += Panel.at(point).box((0, 0), (side, side), palette.shield, 0.2, 0.5)
        return quads
