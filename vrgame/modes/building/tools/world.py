"""The world tool points at whole constructions. The rest of it is its panel."""

from vrgame.content.language import marked as _
from vrgame.content.language import tr
from vrgame.frame.building import Mark
from vrgame.frame.sound import Sound
from vrgame.frame.works import STILL
from vrgame.modes.building.aim import Aim
from vrgame.modes.building.bench import Subject
from vrgame.modes.building.tools.tool import Handtool, Marks, Uses, shown
from vrgame.present.presenter import Overlay
from vrgame.ui.building.pen import Pen


class World(Handtool):
    panel = Subject.WORLD, _("World", "tool")

    def work(self, aim: Aim) -> None:
        if "tool" in aim.struck:
            self.bench.ask(Subject.WORLD, aim.part)
        elif "tool_other" in aim.struck:
            self.editor.select([] if aim.part == STILL else self.bench.construction(aim.part))
            self.bench.answer(Sound.SELECT)

    def uses(self, aim: Aim) -> Uses:
        if aim.part == STILL:
            return [("tool", tr("Open the panel")), ("tool_other", tr("Select nothing"))]
        return [("tool", tr("Name, save or fly it")), ("tool_other", tr("Select it all"))]

    def show(self, aim: Aim, pen: Pen) -> Overlay:
        marks: Marks = [(Mark.ELIGIBLE, self.bench.eligible())]
        if aim.part != STILL:
            marks.append((Mark.POINTED, self.bench.construction(aim.part)))
        return shown([*marks, (Mark.SELECTED, self.editor.selection)])
