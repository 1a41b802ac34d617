"""`Handiwork`: gives each frame's pointer and presses to the belt, a switch or the tool in hand."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from vrgame.content.settings import MainHand
from vrgame.frame.commands import Command
from vrgame.frame.input import FrameInput, Hand
from vrgame.frame.works import STILL
from vrgame.modes.building.aim import Aim, Pointing, ray_of
from vrgame.modes.building.belt import Belt
from vrgame.modes.building.bench import Bench, Subject
from vrgame.modes.building.naming import Naming
from vrgame.modes.building.toolbox import Toolbox
from vrgame.modes.building.tools.tool import Deed
from vrgame.modes.controls.reader import Reading
from vrgame.modes.fixtures import Here
from vrgame.ui.building.belt import Face, cells
from vrgame.ui.building.spread import Spread
from vrgame.ui.pointer import TRIGGERS
from vrgame.workshop.focus import Tool

RESTED = 0.6
"""Seconds for which the pointer rests on a machine before its terminal opens."""
STALE = 0.25
REACHING, NOTCH = 1.5, 0.12
"""The logarithm of how much farther a thing is held, for a second's push and a wheel's notch."""
SWERVING = 0.45
"""A stick that is pushed so far aside is turning the player, and not the part."""
_CLICKS = frozenset({"tool", "tool_other", "select_more"})


class Laid(NamedTuple):
    """What the belt has."""

    deeds: Sequence[Deed] = ()
    """One for each of its cells."""
    tools: tuple[Face, ...] = ()
    buttons: tuple[Face, ...] = ()


class Handiwork:
    def __init__(self, bench: Bench, extras: Callable[[], list[Deed]]) -> None:
        """`extras` are the belt's buttons that are no tool's."""
        self._bench, self._extras = bench, extras
        self.toolbox, self.belt, self.naming = Toolbox(bench), Belt(), Naming(bench.prompts)
        self.aim: Aim | None = None
        self.hand: Hand | None = None
        self.rested = STILL
        self._pointing = Pointing()
        self._since = 0.0
        self._laid: tuple[object, Laid] | None = None

    @property
    def is_dragging(self) -> bool:
        return self.toolbox.tool.is_dragging or self.toolbox.switches.is_dragging

    def laid_out(self, frame: FrameInput) -> Laid:
        """It is the same object until something happens that could change it."""
        bench, pointable = self._bench, bool(frame.tracked or frame.mouse_ray)
        state = bench.editor.revision, bench.subject, self.toolbox.builder.carry, pointable
        due = state, int(bench.clock / STALE)
        if self._laid is None or self._laid[0] != due:
            self._laid = due, self._lay_out(pointable, frame.tracked)
        return self._laid[1]

    def work(self, bound: Reading, frame: FrameInput, here: Here, away: bool, belted: bool) -> None:
        """The pointer is `away` on something else. Unless `belted`, the belt is out of sight."""
        bench, toolbox = self._bench, self.toolbox
        self.naming.refresh()
        # The other hand may work the belt while this one points at a part.
        may_change = not (self.is_dragging or self.belt.touch)
        hand = self.hand = self._pointing.choose(frame, here.controls.hand, may_change)
        bench.hand, struck = hand.which if hand else None, list(bound.struck)
        if abs(bound.amounts.get("turn", 0.0)) > SWERVING and frame.hands:
            struck = [each for each in struck if each not in ("turn_part", "tip_part")]
        held = set(bound.held)
        if hand and not bench.active:
            struck += ["use"] * (TRIGGERS[hand.which] in frame.pressed)
            held |= {"use"} if TRIGGERS[hand.which] in frame.held else set()
        away = not self.is_dragging and (
            self._belt(frame, here, struck, belted and not away) or away
        )
        if away or (self._pointing.changed and bench.active):
            struck = [each for each in struck if each not in (*_CLICKS, "use")]
        aim = Aim(ray_of(frame, hand), frame.head.position, held=held, struck=struck, away=away)
        self._point(frame, aim, bound, here.elapsed)
        for action in struck if bench.active else ():
            with bench.trying():
                toolbox.act(action, toolbox.choices() + toolbox.deeds())
        with bench.trying():
            self._handle(self.aimed(), frame)
        self._rest()
        self._laid = None if bound.struck else self._laid

    def aimed(self) -> Aim:
        """This frame's, brought up to date with any edit since."""
        assert self.aim
        design = self._bench.editor.design
        if self.aim.part != STILL and not design.parts["state"][self.aim.part :][:1].any():
            self.aim, self._bench.pointed = self.aim._replace(hit=None), STILL
        return self.aim

    def let_go(self) -> None:
        """What is merely held stays in the hand."""
        if self.toolbox.tool.is_dragging:
            self.toolbox.tool.drop()
        self.toolbox.switches.drop()
        self.aim = self.belt.touch = self._laid = None
        self.rested = self._bench.pointed = STILL

    def commands(self, tick: int) -> list[Command]:
        own = [command for tool in self.toolbox.tools for command in tool.commands(tick)]
        return own + self.toolbox.switches.commands(tick)

    def _lay_out(self, pointable: bool, tracked: bool) -> Laid:
        """With nothing to point at the buttons, only those that have keys."""
        active, name = self._bench.active, self.naming
        deeds = [*(self.toolbox.deeds() if active else ()), *self._extras()]
        deeds = [each for each in deeds if each.shown and (pointable or name(each.action))]
        if tracked:  # The buttons that come and go are last, so that no other moves.
            deeds.sort(key=lambda each: each.action != "build")
        both = self.toolbox.choices() if active else [], deeds
        tools, buttons = (
            tuple([Face(each.label, name(each.action), each.lit, each.enabled) for each in row])
            for row in both
        )
        return Laid([*both[0], *deeds], tools, buttons)

    def _belt(self, frame: FrameInput, here: Here, struck: list[str], belted: bool) -> bool:
        """Whether the pointer is on it."""
        bench, belt, before = self._bench, self.belt, self.belt.touch
        deeds, tools, buttons = self.laid_out(frame) if belted else Laid()
        spread = Spread.of(frame, here.controls.hand is MainHand.LEFT, here.palette)
        belt.follow(frame, bench.seat_from_yard, here.elapsed)
        laid = cells(spread, len(tools), len(buttons)) if spread.pointable else ()
        belt.feel(frame, laid, ray_of(frame, None), bench.clock)
        if not (touch := belt.touch):
            return False
        hand, is_pointer = touch.hand, touch.hand == self.hand
        pulled = TRIGGERS[hand.which] in frame.pressed if hand else {"tool", "use"} & {*struck}
        if is_pointer:
            bench.spot, bench.pointed = touch.point, STILL
        if is_pointer and not (before and before.cell == touch.cell):
            bench.brush()
        if pulled or touch.poked:
            bench.hand = hand.which if hand else None
            with bench.trying():
                deeds[touch.cell].do()
            self._laid = None
        return bool(pulled) or is_pointer

    def _point(self, frame: FrameInput, aim: Aim, bound: Reading, seconds: float) -> None:
        """`aim` is in the seat's space, and has met nothing yet."""
        bench, yard_from_seat = self._bench, self._bench.seat_from_yard.inverse()
        ray, hand = yard_from_seat @ aim.ray, self.hand
        among = self.toolbox.tool.among if bench.active else self.toolbox.switches.among
        hit = None if aim.away or (among is None and not bench.active) else bench.meet(ray, among)
        scroll = 0.0 if aim.away else frame.scroll
        self.aim = aim = aim._replace(
            ray=ray,
            eye=yard_from_seat.apply(aim.eye),
            hit=hit,
            grip=yard_from_seat @ (hand.seat_from_grip or hand.seat_from_aim) if hand else None,
            reach=math.exp(bound.amounts.get("reach", 0.0) * REACHING * seconds + scroll * NOTCH),
            notches=round(scroll),
        )
        if aim.part != bench.pointed:
            bench.pointed, self._since = aim.part, bench.clock
            if aim.part != STILL and self.toolbox.tool.is_empty:
                bench.brush()
        if not aim.away:
            bench.spot = bench.seat_from_yard.apply(hit.point if hit else aim.at(2.0))

    def _handle(self, aim: Aim, frame: FrameInput) -> None:
        bench, switches, tool = self._bench, self.toolbox.switches, self.toolbox.tool
        yard_from_seat = bench.seat_from_yard.inverse()
        switches.poke(
            [yard_from_seat.apply(each.fingertip) for each in frame.hands if each.fingertip]
        )
        if switches.is_dragging:
            switches.follow(aim)
        elif self.use_of(aim) in aim.struck:
            switches.use(aim)
        elif bench.active:
            if "use" in aim.struck and aim.part != STILL:
                bench.ask(Subject.TERMINAL, aim.part)
            tool.work(aim)

    def use_of(self, aim: Aim) -> str:
        """The action that would work the switch, lever or seat that is pointed at, if one is."""
        bench, tool = self._bench, self.toolbox.tool
        if not self.toolbox.switches.deed(aim):
            return ""
        is_free = bench.active and bench.editor.tool is Tool.BUILDER and tool.is_aiming
        # A hand has no "use", so its trigger works what runs.
        runs = aim.part != STILL and not bench.is_frozen(aim.part)
        return "tool" if self.hand and is_free and runs else "use"

    def _rest(self) -> None:
        bench, part = self._bench, self.aimed().part
        is_free = bench.active and bench.editor.tool is Tool.BUILDER and self.toolbox.tool.is_aiming
        if not is_free or self.is_dragging:
            self._since = bench.clock
        has_rested = bench.clock - self._since > RESTED and part not in bench.editor.selection
        self.rested = part if has_rested else STILL
