"""The terminal that comes up by itself beside a part that is pointed at."""

from vrgame.content.language import tr
from vrgame.frame.works import STILL
from vrgame.maths.pose import Pose
from vrgame.maths.vector import length
from vrgame.modes.building.bench import Bench
from vrgame.modes.building.panels.doings import doing
from vrgame.modes.building.panels.stand import Stand
from vrgame.modes.building.panels.terminal import WORKED, Terminal
from vrgame.ui.quads import Quads
from vrgame.ui.workshop.hanging import Mark
from vrgame.ui.workshop.tags import draw_tag

GRACE = 1.0
"""Seconds that a pointer has to cross from the part to its terminal."""
STRAYED = 0.6
"""Metres that the head may move before it closes."""
STALE = 0.2


def mark_of(bench: Bench, part: int) -> Mark:
    design = bench.editor.design
    return Mark(design.pose(part).position, length(design.parts["size"][part].tolist()) / 2)


class Glance:
    """A part with nothing to set gets only a tag, which is in no pointer's way."""

    def __init__(self, bench: Bench, stand: Stand) -> None:
        self._bench, self.stand = bench, stand
        self.rested = STILL
        """The part that the pointer rests on."""
        self._terminal: Terminal | None = None
        self._lines: tuple[str, ...] = ()
        self._seen = self._read = 0.0

    def close(self) -> None:
        self._terminal, self._lines = None, ()
        self.stand.show(None)

    def update(self, head: Pose) -> None:
        bench, stand, shown, now = self._bench, self.stand, self._terminal, self._bench.clock
        held = stand.keyed or stand.pointed
        if shown and (held or shown.part == self.rested):
            self._seen = now
        if shown and not stand.keyed and not self._lasts(shown, head):
            self.close()
        part, known = self.rested, self._terminal.part if self._terminal else STILL
        if not held and part not in (STILL, known) and part in bench.editor.design.rows:
            self._open(Terminal(bench, stand.menu, part))
        if not (shown := self._terminal) or now - self._read < STALE:
            return
        self._read = now
        if stand.menu.page:
            stand.mark = mark_of(bench, shown.part) if shown.stands else None
        else:
            state = doing(bench.works, shown.part, shown.stock)[0]
            facts = (f"{name}: {value}" for name, value in shown.facts())
            self._lines = tr(shown.stock.title), *facts, state

    def draw(self, head: Pose) -> Quads:
        if not (self._lines and self._terminal):
            return b""
        return draw_tag(self._bench.spot, head.position, self._lines, self.stand.menu.palette)

    def _lasts(self, shown: Terminal, head: Pose) -> bool:
        if not shown.stands:
            return False
        if not self.stand.menu.page:
            return self.rested == shown.part
        return self._bench.clock - self._seen < GRACE and self.stand.distance(head) < STRAYED

    def _open(self, terminal: Terminal) -> None:
        self._terminal, self._lines, self._seen, self._read = terminal, (), self._bench.clock, -1.0
        has_settings = terminal.stock.slider or terminal.stock.job in WORKED
        self.stand.show(
            terminal.page if has_settings else None, False, mark_of(self._bench, terminal.part)
        )
