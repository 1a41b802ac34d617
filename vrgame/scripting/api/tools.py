"""`tools` and `history`."""

from vrgame.content.language import tr
from vrgame.frame.works import STILL
from vrgame.maths.vector import ZERO
from vrgame.scripting.requests import Ids, Point, Whole, Words, listed, require_known
from vrgame.scripting.values import Rotation, Vector
from vrgame.scripting.venue import Desk
from vrgame.workshop.focus import Tool

_TOOLS = {tool.name.lower(): tool for tool in Tool}


class Tools:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def current(self) -> object:
        return self._desk.editor.tool.name.lower()

    def choose(self, tool: Words) -> None:
        self._desk.editing().choose_tool(_TOOLS[require_known("tool", tool, _TOOLS)])

    def hand(self) -> object:
        has_tools, part, panel = self._desk.venue.player.handful()
        return {"tools": has_tools, "part": part or None, "panel": panel or None}

    def selection(self) -> object:
        return self._desk.editor.selection.tolist()

    def select(self, parts: Ids) -> None:
        self._desk.editing().select(listed(parts))

    def pivot(self) -> object:
        editor = self._desk.editor
        if not (editor.pivot or len(editor.selection)):
            return False
        (part, point), pose = editor.pivot or (int(editor.selection[0]), ZERO), editor.pivot_pose
        place = {"position": Vector(*pose.position), "rotation": Rotation(*pose.orientation)}
        return {"part": part, "point": Vector(*point), **place}

    def set_pivot(self, part: Whole | None = None, point: Point = ZERO) -> None:
        self._desk.editing().choose_pivot(part, point)

    def pointed(self) -> object:
        part = int(self._desk.venue.pointed())
        return part != STILL and part


class History:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def list(self) -> object:
        history = self._desk.editor.history
        steps = [*history.done, *reversed(history.undone)]
        self._desk.charge(len(steps))
        return {"steps": [tr(step.title) for step in steps], "done": len(history.done)}

    def clear(self) -> None:
        self._desk.editing().forget()

    def undo(self) -> object:
        return tr(self._desk.editing().undo())

    def redo(self) -> object:
        return tr(self._desk.editing().redo())
