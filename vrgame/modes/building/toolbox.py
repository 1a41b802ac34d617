"""The six tools, and all that can be done whichever is in hand."""

from functools import partial

from vrgame.content.language import tr
from vrgame.content.phrase import Phrase
from vrgame.content.workshop.stock import Job
from vrgame.frame.sound import Sound
from vrgame.frame.works import STILL
from vrgame.modes.bindings import ACTIONS
from vrgame.modes.building import words
from vrgame.modes.building.bench import Bench, Subject
from vrgame.modes.building.switches import Switches
from vrgame.modes.building.tools.builder import Builder
from vrgame.modes.building.tools.coating import Materials, Painter
from vrgame.modes.building.tools.grabber import Grabber
from vrgame.modes.building.tools.linker import Linker
from vrgame.modes.building.tools.tool import Deed, Handtool
from vrgame.modes.building.tools.world import World
from vrgame.workshop.focus import Tool
from vrgame.workshop.refusal import Refused

_NEEDS = {
    **dict.fromkeys(("turn_part", "tip_part"), Phrase("Take a part, or pick one up")),
    **dict.fromkeys(
        ("duplicate", "destroy", "handles", "select_all", "snap"),
        Phrase("That needs the builder, empty-handed"),
    ),
}
"""Why an action does nothing when no deed has it."""


class Toolbox:
    def __init__(self, bench: Bench) -> None:
        self._bench, self._editor = bench, bench.editor
        self.builder, self.switches = Builder(bench), Switches(bench)
        others = Materials(bench), Painter(bench), Linker(bench), Grabber(bench), World(bench)
        self.tools: tuple[Handtool, ...] = self.builder, *others
        """In the order of `Tool`."""
        self._last: Handtool = self.builder

    @property
    def tool(self) -> Handtool:
        """An undo or a mod may have changed it, and the one before then lets go."""
        if (tool := self.tools[self._editor.tool]) is not self._last:
            self._last.drop()
            self._last = tool
        return tool

    def choices(self) -> list[Deed]:
        now = self._editor.tool
        return [
            Deed(tr(ACTIONS[name].label), name, partial(self._choose, each), each is now)
            for each in Tool
            for name in [each.name.lower()]
        ]

    def deeds(self) -> list[Deed]:
        bench, tool, history = self._bench, self.tool, self._editor.history
        subject, title = tool.panel or self.builder.panel
        part, free = bench.subject, tool.is_empty
        is_frozen = part == STILL or bench.is_frozen(part)
        freeze = tr("Unfreeze") if is_frozen else tr("Freeze")
        return [
            Deed(tr(title), "tool_panel", partial(bench.ask, subject)),
            Deed(tr("Undo"), "undo", self._undo, enabled=bool(history.done)),
            Deed(tr("Redo"), "redo", self._redo, enabled=bool(history.undone)),
            Deed(freeze, "freeze", self._freeze, enabled=part != STILL),
            Deed(tr("Terminal"), "terminal", self._terminal, enabled=part != STILL),
            *tool.deeds(),
            Deed(tr("Sit down"), "", self._sit, shown=free and bench.job(part) is Job.SEAT),
        ]

    def act(self, action: str, deeds: list[Deed]) -> None:
        if way := {"next_tool": 1, "previous_tool": -1}.get(action):
            self._choose(Tool((self._editor.tool + way) % len(Tool)))
        elif deed := next((each for each in deeds if each.action == action), None):
            deed.do()
        elif action in _NEEDS:
            raise Refused(_NEEDS[action])

    def _choose(self, tool: Tool) -> None:
        self.tool.drop()
        self._editor.choose_tool(tool)
        self._bench.answer(Sound.SWITCH, pitch=0.85 + 0.06 * tool)

    def _undo(self) -> None:
        self._bench.say(tr("Undone: {step}").format(step=tr(self._editor.undo())))
        self._bench.answer(Sound.UNDO)

    def _redo(self) -> None:
        self._bench.say(tr("Redone: {step}").format(step=tr(self._editor.redo())))
        self._bench.answer(Sound.REDO)

    def _freeze(self) -> None:
        bench = self._bench
        parts = bench.meant(bench.pointed)
        if bench.is_frozen(bench.subject):
            self._editor.unfreeze(parts)
            bench.answer(Sound.UNFREEZE)
        else:
            self._editor.freeze(parts)
            bench.answer(Sound.FREEZE)

    def _terminal(self) -> None:
        bench = self._bench
        if bench.subject == STILL:
            raise Refused(words.SELECT_FIRST)
        bench.ask(Subject.TERMINAL, bench.subject)

    def _sit(self) -> None:
        self.switches.sit(self._bench.subject)
