"""The builder's empty hand: the selection, its pivot, its handles and its attachments."""

from enum import Enum
from functools import partial

import numpy as np

from vrgame.content.language import marked as _
from vrgame.content.language import tr
from vrgame.frame.building import Mark
from vrgame.frame.sound import Sound
from vrgame.frame.works import STILL
from vrgame.maths.vector import Vec, vec
from vrgame.modes.building.aim import Aim
from vrgame.modes.building.bench import Bench
from vrgame.modes.building.tools import handles
from vrgame.modes.building.tools.drags import Drag
from vrgame.modes.building.tools.joints import Joints
from vrgame.modes.building.tools.tool import Deed, Marks, Uses, shown
from vrgame.present.presenter import Overlay
from vrgame.ui.building.pen import Pen
from vrgame.ui.building.signs import draw_pivot
from vrgame.ui.quads import Quads
from vrgame.ui.workshop.measures import size_text

DOUBLE = 0.35
"""Seconds within which a second press selects the whole construction."""


class Mode(Enum):
    MOVE = _("Move", "handles")
    RESIZE = _("Resize")
    JOINTS = _("Joints")
    PIVOT = _("Pivot")


_DRAGS = {
    handles.Motion.SLIDE: _("Drag to move"),
    handles.Motion.TURN: _("Drag to turn"),
    handles.Motion.STRETCH: _("Drag to resize"),
}


class Selecting:
    def __init__(self, bench: Bench) -> None:
        self._bench, self._editor = bench, bench.editor
        self.mode, self.adds = Mode.MOVE, False
        self.joints = Joints(bench)
        self.drag: Drag | None = None
        self.handles: list[handles.Handle] = []
        self._under: tuple[handles.Handle, Vec] | None = None
        self._clicked = STILL, -DOUBLE
        self._after = bench.last_step

    @property
    def attachment(self) -> int | None:
        """The one that is pointed at."""
        return self.joints.pointed if self.mode is Mode.JOINTS else None

    @property
    def is_aiming(self) -> bool:
        """At a part, and not at a handle or a sign before it."""
        return not self._under and self.attachment is None

    @property
    def takes_other(self) -> bool:
        return bool(self.drag) or self.attachment is not None or self._pivots

    def work(self, aim: Aim) -> None:
        if self.drag:
            self._hold(self.drag, aim)
            return
        self._find(aim)
        struck, attachment = aim.struck, self.attachment
        if "select_more" in struck:
            self._select(aim.part, True)
        elif "tool_other" in struck:
            self.joints.lock(attachment) if attachment is not None else self._pivot(None)
        elif "tool" not in struck:
            return
        elif self._under:
            self.drag = Drag(self._bench, *self._under, aim, self._lead)
            self._after = self._bench.last_step
            self._bench.answer(Sound.GRIP)
        elif attachment is not None:
            self.joints.replace(attachment)
        elif self._pivots and aim.part != STILL:
            self._pivot(aim)
        else:
            self._select(aim.part, self.adds)

    def uses(self, aim: Aim) -> Uses:
        if self.drag:
            return [("tool", tr("Let go to finish")), ("tool_other", tr("Cancel"))]
        if self._under:
            return [("tool", tr(_DRAGS[self._under[0].motion]))]
        if (attachment := self.attachment) is not None:
            return self.joints.uses(attachment)
        if aim.part == STILL:
            return [("tool", tr("Select nothing"))] * bool(len(self._editor.selection))
        if self._pivots:
            return [("tool", tr("Put the pivot here")), ("tool_other", tr("Reset the pivot"))]
        more = ("select_more", tr("Select more"))
        return [("tool", tr("Select")), ("tool_other", tr("Pick up")), more]

    def deeds(self) -> list[Deed]:
        modes, has_selection = list(Mode), bool(len(self._editor.selection))
        has_joints = has_selection and self.mode is Mode.JOINTS
        following = modes[(modes.index(self.mode) + 1) % len(modes)]
        aimed = [] if self.attachment is None else [partial(self.joints.turn, self.attachment)]
        return [
            *(Deed("", "turn_part", turn, shown=False) for turn in aimed),
            Deed(tr("Several"), "", self._toggle_adding, self.adds, has_selection or self.adds),
            Deed(tr("Select all"), "select_all", self._select_all, shown=has_selection),
            *(
                Deed(
                    tr(mode.value),
                    "handles" if mode is following else "",
                    partial(self._change, mode),
                    mode is self.mode,
                    has_selection,
                )
                for mode in modes
            ),
            Deed(tr("Detach"), "", self.joints.detach, shown=has_joints),
            Deed(tr("Attach"), "", self.joints.attach, shown=has_joints),
        ]

    def show(self, aim: Aim, pen: Pen) -> Overlay:
        if self.drag:
            return self.drag.show(pen)
        editor, marks = self._editor, Marks()
        if aim.part != STILL and self.is_aiming and aim.part not in editor.selection:
            marks.append((Mark.POINTED, aim.part))
        if not len(editor.selection):
            return shown(marks)
        marks.append((Mark.SELECTED, editor.selection))
        marks += [(Mark.PIVOT, editor.pivot.part)] if editor.pivot else []
        if self.mode is Mode.JOINTS:
            return shown(marks) + self.joints.show(aim, pen)
        lit = self._under and self._under[0][:3]
        quads = b"".join(
            handles.draw_handle(each, each[:3] == lit, pen) for each in self._offered(pen.eye)
        )
        if self.mode is Mode.RESIZE:
            return shown(marks, quads + self._size(pen))
        quads += draw_pivot(pen, editor.pivot_pose.position, pen.palette.bright)
        if self._pivots and aim.part != STILL:
            place = editor.design.pose(aim.part).apply(self._pivot_point(aim))
            quads += draw_pivot(pen, place, pen.palette.shield)
        return shown(marks, quads)

    @property
    def _pivots(self) -> bool:
        return self.mode is Mode.PIVOT and bool(len(self._editor.selection))

    @property
    def _lead(self) -> int:
        """The part that is resized."""
        editor = self._editor
        is_own = editor.pivot and editor.pivot.part in editor.selection
        return editor.pivot.part if editor.pivot and is_own else int(editor.selection[0])

    def _offered(self, eye: Vec) -> list[handles.Handle]:
        editor = self._editor
        if not len(editor.selection) or self.mode not in (Mode.MOVE, Mode.RESIZE):
            return []
        if self.mode is Mode.MOVE:
            return handles.moving_handles(editor.pivot_pose, eye)
        part, design = self._lead, editor.design
        size = vec(design.parts["size"][part].tolist())
        return handles.sizing_handles(self._bench.stock(part), design.pose(part), size, eye)

    def _find(self, aim: Aim) -> None:
        before, self.handles = self._under, self._offered(aim.eye)
        self._under = None if aim.away else handles.handle_under(self.handles, aim.ray)
        if self._under and not (before and before[0][:3] == self._under[0][:3]):
            self._bench.brush()
        if self.mode is Mode.JOINTS:
            self.joints.find(aim)

    def _hold(self, drag: Drag, aim: Aim) -> None:
        if "tool_other" in aim.struck or self._after is not self._bench.last_step:
            self.drag = None
            self._bench.answer(Sound.RELEASE)
        elif "tool" in aim.held:
            drag.follow(aim)
        else:
            self.drag = None
            drag.finish()

    def _select(self, part: int, adds: bool) -> None:
        bench, editor = self._bench, self._editor
        (before, when), self._clicked = self._clicked, (part, bench.clock)
        if part == STILL:
            rows = editor.selection if adds else editor.selection[:0]
        elif part == before and bench.clock - when < DOUBLE:
            rows = np.union1d(bench.construction(part), editor.selection if adds else [part])
        else:
            rows = np.setxor1d(editor.selection, [part]) if adds else np.array([part])
        editor.select(rows)
        bench.answer(Sound.SELECT, pitch=1.0 if part in rows else 0.8)

    def _select_all(self) -> None:
        editor = self._editor
        editor.select(editor.construction(self._bench.meant(self._bench.pointed)))
        self._bench.answer(Sound.SELECT, pitch=1.2)

    def _toggle_adding(self) -> None:
        self.adds ^= True
        self._bench.answer(Sound.SWITCH)

    def _change(self, mode: Mode) -> None:
        if not len(self._editor.selection):
            self._editor.select(self._bench.meant(self._bench.pointed))
        self.mode, self.drag = mode, None
        self._bench.answer(Sound.SWITCH)
        self._bench.say(tr(mode.value))

    def _pivot(self, aim: Aim | None) -> None:
        self._editor.choose_pivot(*((aim.part, self._pivot_point(aim)) if aim else (None,)))
        self.mode = Mode.MOVE
        self._bench.answer(Sound.SELECT, pitch=1.2)

    def _pivot_point(self, aim: Aim) -> Vec:
        """Snapped, it is a corner of the part's box, or the middle of an edge or a face."""
        design = self._editor.design
        point = design.pose(aim.part).inverse().apply(aim.hit.point if aim.hit else aim.eye)
        half = design.parts["size"][aim.part] / 2
        return vec((np.round(point / half) * half).tolist()) if self._bench.snaps else point

    def _size(self, pen: Pen) -> Quads:
        design, part = self._editor.design, self._lead
        text = size_text(design.parts["size"][part].tolist())
        text = text if self.handles else tr("{size}: it comes in one size").format(size=text)
        return pen.label(design.pose(part).position, text, pen.palette.bright, (3.0, 3.0))
