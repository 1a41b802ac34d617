"""The chart table: it counts the worlds found, and floats one of them between two cards."""

import math
from collections.abc import Sequence

from msgspec import structs

from vrgame.content.system import System
from vrgame.frame.commands import Command
from vrgame.frame.input import FrameInput
from vrgame.frame.snapshot import Snapshot
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import rotate
from vrgame.maths.vector import Vec, along, dot, unit
from vrgame.modes.charts.anchors import AT_TABLE, BACK, EYE, TablePlace
from vrgame.modes.charts.ledger import Ledger
from vrgame.modes.charts.system_map import SystemMap
from vrgame.modes.charts.turning import UPRIGHT, Turning
from vrgame.modes.fixtures import Here
from vrgame.modes.intent import Intent
from vrgame.present.presenter import Overlay
from vrgame.ui.board import Board
from vrgame.ui.charts.cards import SIZE, draw_beside, draw_count
from vrgame.ui.globes import draw_globe, fitted
from vrgame.ui.layout import TOP, Sheet
from vrgame.ui.palette import Palette, faded
from vrgame.ui.panel import Panel, line
from vrgame.ui.quads import Quads
from vrgame.ui.spaces import frame_in, moved

CENTRE: Vec = (0.0, -0.19, -BACK)
RADIUS, RINGS = 0.28, 0.39
SEEN = 9.0
"""Metres from which it is drawn."""
STRAY = math.radians(22)
"""How far round it a walker may go before it turns after them."""
SWING = 0.35
"""The time constant with which it does."""


class ChartTable:
    frees_mouse = covers = False

    def __init__(self, system: System, place: TablePlace, chart: SystemMap, palette: Palette):
        self._system, self._place, self._map = system, place, chart
        self.stops: Sequence[Vec] = (place.top,)
        self.ledger, self.turning = Ledger(system, self._ask_for_map), Turning(CENTRE)
        self.spread = self.ledger.spread()
        self.attended = self._asked = self._swinging = False
        self._heading: float | None = None
        self._clock = self._time = 0.0
        self._wear(palette)

    def dismiss(self) -> bool:
        return False

    def commands(self, latest: Snapshot) -> list[Command]:
        return []

    def seat_from_eye(self, here: Here) -> Pose:
        """The eye is the one that it draws for, a step back from its edge."""
        return here.moment.seat_from_ship @ self._place.ship_from_eye(self._heading or 0.0)

    def read(self, frame: FrameInput, here: Here) -> tuple[Intent | None, FrameInput]:
        self._clock += here.elapsed
        self.attended, board, turning = False, self.board, self.turning
        hidden = self._map.attended or not here.moment.afoot
        if hidden or self._place.seen_from(here.moment, frame.head)[0] > AT_TABLE:
            board.ignore(self._clock)
            turning.let_go()
            return None, frame
        there, layout = frame_in(self.seat_from_eye(here).inverse(), frame), board.menu.layout
        dwells = frame.tracked and here.controls.gaze_dwell
        turning.read(there, self._radius(), here.elapsed, dwells and not frame.hands)
        on_board, taken = board.is_under(there.gaze), turning.holding
        self.attended = on_board or turning.looked_at
        if (on_board or board.is_handled(there)) and not taken:
            taken = board.operate(there, self._clock, dwells)
        else:
            board.ignore(self._clock)
        if board.menu.layout is not layout:
            self._read_again()
        if self._asked:
            self._asked = False
            self._map.open(here, frame.head)
        if taken:
            held, pressed = frame.held - taken, frame.pressed - taken
            frame = structs.replace(frame, held=held, pressed=pressed, mouse_motion=(0.0, 0.0))
        return Intent(pulses=board.menu.pulses, sound=board.menu.take_sound()), frame

    def draw(self, frame: FrameInput, here: Here) -> Overlay:
        moment, palette = here.moment, here.palette
        elapsed, self._time = min(max(moment.time - self._time, 0.0), 0.25), moment.time
        if self._map.attended or not (moment.afoot and (journey := moment.snapshot.journey)):
            return Overlay()
        distance, heading = self._place.seen_from(moment, frame.head)
        if distance > SEEN:
            self._heading = None
            return Overlay()
        if self.ledger.follow(journey.discovery) or palette != self.board.menu.palette:
            self._wear(palette)
        self._face(heading, elapsed)
        self.turning.coast(elapsed)
        count = len(journey.discovery.bodies), len(self._system.bodies)
        quads = self._beams + self._globe(palette) + draw_count(*count, palette)
        if distance < 2 * AT_TABLE:
            for card, side in zip(self.spread.cards, (-1, 1), strict=False):
                quads += draw_beside(card, side, palette)
            quads += self.board.menu.draw()
        return Overlay(moved(quads, self.seat_from_eye(here)))

    def _ask_for_map(self) -> None:
        self._asked = True

    def _read_again(self) -> None:
        before, self.spread = self.spread, self.ledger.spread()
        if site := self.spread.site:
            self.turning.present(unit(site.body_from_site.position))
        elif self.spread.body != before.body:
            self.turning.orientation = UPRIGHT

    def _wear(self, palette: Palette) -> None:
        first = Panel.towards(0.0, -30.0, 1.0).enlarged(SIZE * palette.text_size)
        panel = Panel(first.point((0.0, -TOP)), first.right, first.up)
        self.board = Board(Sheet(panel, None, 2, (34.0,), aside=True), self.ledger.page, palette)
        self.board.show()
        self.board.menu.take_sound()
        self._beams = _beams(palette)
        self._read_again()

    def _face(self, heading: float, elapsed: float) -> None:
        """It holds still while it is read, and swings round when the walker has moved on."""
        if self._heading is None:
            self._heading = heading
        off = math.remainder(heading - self._heading, math.tau)
        self._swinging = abs(off) > (STRAY / 10 if self._swinging else STRAY)
        self._heading += self._swinging * off * (1 - math.exp(-elapsed / SWING))

    def _radius(self) -> float:
        body = self.spread.body
        return RADIUS if body is None else fitted(self._system, body, RADIUS, RINGS)

    def _globe(self, palette: Palette) -> Quads:
        body, site, turn = self.spread.body, self.spread.site, self.turning.orientation
        shown = body or 0, body is not None, CENTRE, turn, self._radius(), palette
        quads = draw_globe(self._system, *shown)
        if site and dot(up := rotate(turn, unit(site.body_from_site.position)), CENTRE) < -0.3:
            pin = Panel.at(along(CENTRE, up, self._radius()))
            quads += pin.arrow((0.0, 0.7), 1.4, 180, palette.shield)
        return quads


def _beams(palette: Palette) -> Quads:
    """A fan of light, from the table's emitter up to the globe."""
    quads = []
    for n in range(16):
        x, z = math.sin(n * math.tau / 16), math.cos(n * math.tau / 16)
        start, end = (0.04 * x, -EYE, 0.04 * z - BACK), (0.26 * x, -0.28, 0.26 * z - BACK)
        quads.append(line(start, end, 0.045, faded(palette.plain, 0.14), beam=True))
    return b"".join(quads)
