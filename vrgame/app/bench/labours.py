"""What a builder does to the large construction, inside the frames that are timed."""

from collections.abc import Callable, Iterator
from itertools import cycle

import numpy as np

from vrgame.app.bench.constructions import bare_step, mills
from vrgame.app.laps import PROCESS_CLOCK
from vrgame.app.sortie import Sortie
from vrgame.app.tally import Report
from vrgame.content.workshop.stock import Joint
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees
from vrgame.workshop.editor import Editor

AHEAD = Pose((0.0, 0.002, -3.0))
SPELL = 45
"""Frames from one edit to the next, in which all that follows from it is done."""
PAIRS = 300
"""Of the yard's ticks and Rapier's bare steps, timed by turns."""

Deed = tuple[str, Callable[[], object]]


class Labour:
    def __init__(self, sortie: Sortie, edits: bool) -> None:
        assert sortie.building and sortie.session.world.expedition
        self._yards, editor = sortie.session.world.expedition.yards, sortie.building.bench.editor
        rows = editor.spawn(mills(editor.catalogue), AHEAD)
        editor.unfreeze(rows)
        self._deeds = cycle([*_deeds(editor, rows)]) if edits else None
        self._done: list[str] = []
        self._frames = 0

    def work(self) -> None:
        """At the start of each frame."""
        if self._deeds and self._frames % SPELL == 0:
            name, deed = next(self._deeds)
            self._done.append(name)
            deed()
        self._frames += 1

    def report(self, frames: Table) -> Report:
        """Given the milliseconds of each."""
        worst: dict[str, list[float]] = {}
        for index, name in enumerate(self._done):
            worst.setdefault(name, []).append(frames[index * SPELL :][:SPELL].max())
        if worst:
            return {
                "edits_ms": {name: round(float(np.median(ms)), 2) for name, ms in worst.items()}
            }
        return {"construction": self._against_rapier()}

    def _against_rapier(self) -> Report:
        yard = self._yards.yard
        assert yard
        bare, spent = bare_step(yard), np.zeros((PAIRS, 3))
        for marks in spent:
            marks[0] = PROCESS_CLOCK()
            yard.step()
            works = yard.works()
            marks[1] = PROCESS_CLOCK()
            bare()
            marks[2] = PROCESS_CLOCK()
        tick, rapier = (1000 * np.median(np.diff(spent), axis=0)).tolist()
        return {
            "parts": len(works.design.rows),
            "joints": int((works.design.attachments["joint"] != Joint.FIXED).sum()),
            "tick_ms": round(tick, 3),
            "bare_step_ms": round(rapier, 3),
            "ratio": round(tick / rapier, 2),
        }


def _deeds(editor: Editor, rows: Table) -> Iterator[Deed]:
    """Each is done to every part that it can be, undone, redone and undone again."""
    joints, turn = np.flatnonzero(editor.design.attachments["joint"]), from_degrees((0, 15, 0))
    deeds: dict[str, Callable[[], object]] = {
        "select": lambda: editor.select(rows),
        "freeze": lambda: editor.freeze(rows),
        "paint": lambda: editor.paint(rows, (200, 60, 20)),
        "material": lambda: editor.set_material(rows, "wood"),
        "add a part": lambda: editor.spawn("beam", Pose((0.0, 0.55, 1.5)), attach=True),
        "resize": lambda: editor.resize(int(rows[1]), (0.1, 0.9, 0.1)),
        "move": lambda: editor.move(rows, Pose((0.5, 0.5, 0.0)), attach=True),
        "turn": lambda: editor.turn(rows, turn, AHEAD.position),
        "detach": lambda: editor.detach(rows[::2]),
        "lock": lambda: editor.lock_attachments(joints),
        "duplicate": lambda: editor.duplicate(rows, Pose((0.0, 0.0, -11.0)), attach=True),
        "destroy": lambda: editor.destroy(rows),
    }
    for name, deed in deeds.items():
        yield name, deed
        yield f"undo {name}", editor.undo
        yield f"redo {name}", editor.redo
        yield f"undo {name}", editor.undo
