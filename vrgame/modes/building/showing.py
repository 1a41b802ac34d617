"""All that the building mode draws, but for its panels."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import structs

from vrgame.content.language import tr
from vrgame.content.settings import MainHand
from vrgame.frame.input import FrameInput
from vrgame.frame.works import STILL
from vrgame.maths.pose import Pose
from vrgame.modes.building.aim import Aim
from vrgame.modes.building.bench import Bench
from vrgame.modes.building.handiwork import Handiwork
from vrgame.modes.building.signs import Signs
from vrgame.modes.building.tools.tool import Deed
from vrgame.modes.building.tutor import Tutor
from vrgame.modes.fixtures import Here
from vrgame.present.presenter import Overlay
from vrgame.ui.building.belt import draw_belt
from vrgame.ui.building.legend import draw_legend
from vrgame.ui.building.pen import Pen
from vrgame.ui.building.spread import Spread
from vrgame.ui.palette import faded
from vrgame.ui.panel import line
from vrgame.ui.quads import Quads
from vrgame.ui.spaces import foremost, moved
from vrgame.ui.workshop.measures import mass_text
from vrgame.workshop.focus import Tool

_OFTEN = "turn_part", "tip_part", "tool_panel", "undo"
"""A headset's legend has these of the belt's. That names another's control when pointed at."""
BEAM = 0.002
"""Metres: the width of a hand's ray."""


class Showing:
    def __init__(self, bench: Bench, handiwork: Handiwork) -> None:
        self._bench, self._handiwork, self._naming = bench, handiwork, handiwork.naming
        self.signs, self._tutor = Signs(bench), Tutor(bench, handiwork.naming)
        self.advice = ""
        self.legend: tuple[tuple[str, str], ...] = ()
        self.hushed = False
        """Another coach is speaking."""

    def among_parts(self, frame: FrameInput, here: Here) -> Overlay:
        bench, handiwork = self._bench, self._handiwork
        if not handiwork.aim:
            return Overlay()
        aim, over = handiwork.aimed(), Overlay()
        pen = Pen.of(frame, here.palette, bench.seat_from_yard.inverse())
        if bench.active:
            self.signs.follow()
            over = Overlay(self.signs.draw(aim, pen)) + handiwork.toolbox.tool.show(aim, pen)
        quads = foremost(moved(over.quads + self._tag(aim, pen), bench.seat_from_yard))
        return structs.replace(over, quads=quads + self._pointer(aim, frame, here))

    def at_hand(self, frame: FrameInput, here: Here, crowded: bool, covered: bool) -> Quads:
        """The belt and the legend. A headset's legend is lower if a panel has `crowded` it, and is
        left out if that has `covered` all its side."""
        handiwork = self._handiwork
        if not handiwork.aim:
            return b""
        spread = Spread.of(frame, here.controls.hand is MainHand.LEFT, here.palette)
        deeds, tools, buttons = handiwork.laid_out(frame)
        touch, legend = handiwork.belt.touch, b""
        if self._bench.active:
            self.legend = self._legend(handiwork.aimed(), deeds if frame.tracked else [])
            self.advice = "" if self.hushed or self._bench.guided else self._advice()
            legend = draw_legend(spread, self.legend, self.advice, crowded)
        legend = b"" if covered and frame.tracked else legend
        belt = draw_belt(spread, tools, buttons, touch and touch.cell)
        quads = _placed(belt, legend, handiwork.belt.seat_from_belt)
        if touch and frame.tracked:
            ink = here.palette.bright
            marks = Pen.of(frame, here.palette).dot(touch.point, ink)
            if touch.hand:
                marks += line(touch.hand.seat_from_aim.position, touch.point, BEAM, faded(ink, 0.6))
            quads += foremost(marks)
        return quads

    def beside_catalogue(self, frame: FrameInput, here: Here) -> Quads:
        """A flat screen has room for the coach's line there."""
        if frame.tracked:
            return b""
        spread = Spread.of(frame, False, here.palette)
        return _placed(b"", draw_legend(spread, (), self.advice), frame.head)

    def remark(self, frame: FrameInput, here: Here) -> Quads:
        """It stands by the pointer, where the player is looking."""
        if not (remark := self._bench.remark):
            return b""
        ink = here.palette.warning if remark.refused else here.palette.bright
        spot = self._bench.spot if self._handiwork.aim else frame.head.apply((0.0, 0.0, -1.0))
        return foremost(Pen.of(frame, here.palette).label(spot, remark.text, ink, (0, -6.5)))

    def _legend(self, aim: Aim, buttons: Sequence[Deed]) -> tuple[tuple[str, str], ...]:
        handiwork = self._handiwork
        uses = [("tool", tr("Choose"))] if aim.away else handiwork.toolbox.tool.uses(aim)
        if use := handiwork.use_of(aim):
            uses = [(use, handiwork.toolbox.switches.deed(aim)), *(u for u in uses if u[0] != use)]
        labels = {each.action: each.label for each in buttons if each.enabled}
        uses += [(action, labels[action]) for action in _OFTEN if action in labels]
        rows = [(self._naming(action), deed) for action, deed in uses]
        return tuple([row for row in rows if row[0]])

    def _advice(self) -> str:
        bench, carry = self._bench, self._handiwork.toolbox.builder.carry
        if bench.editor.focus.kit:
            return tr("Point at the ring, and place the part there") if carry else ""
        if verdict := self.signs.verdict:
            return verdict
        is_building = bench.editor.tool is Tool.BUILDER
        return self._tutor.advice(carry.held.stock.job if carry else None) if is_building else ""

    def _tag(self, aim: Aim, pen: Pen) -> Quads:
        """What using a switch would do, or what a part is made of."""
        bench, handiwork = self._bench, self._handiwork
        switches, ink = handiwork.toolbox.switches, pen.palette.plain
        text, point = "", aim.hit.point if aim.hit else aim.at(1.0)
        if switches.is_dragging or not bench.active:
            text, key = switches.deed(aim), "" if handiwork.hand else bench.prompts.control("use")
            text = f"{key}: {text}" if key and text and not switches.is_dragging else text
        elif aim.part != STILL and bench.editor.tool is Tool.MATERIAL:
            part, catalogue = bench.editor.design.parts[aim.part :][:1], bench.catalogue
            material = tr(catalogue.materials[part["material"][0]].title)
            text = f"{material}, {mass_text(float(catalogue.masses(part)[0]))}"
        return pen.label(point, text, ink, (0, -3.6)) if text else b""

    def _pointer(self, aim: Aim, frame: FrameInput, here: Here) -> Quads:
        """A flat screen has its reticle or its cursor."""
        bench, hand, ink = self._bench, self._handiwork.hand, here.palette.bright
        if aim.away or not frame.tracked or not (bench.active or self._handiwork.use_of(aim)):
            return b""
        dot = foremost(Pen.of(frame, here.palette).dot(bench.spot, ink, 0.25))
        if not hand:
            return dot
        start = hand.seat_from_aim.position
        return line(start, bench.spot, BEAM, faded(ink, 0.5), beam=not aim.hit) + dot


@lru_cache(2)
def _placed(belt: Quads, legend: Quads, seat_from_belt: Pose) -> Quads:
    return moved(foremost(belt) + foremost(legend), seat_from_belt)
