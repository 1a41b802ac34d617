"""Calls each of the editor's kernels once, so that none compiles in play."""

from vrgame.content.workshop.catalogue import Catalogue
from vrgame.maths.pose import Pose
from vrgame.maths.vector import UP, ZERO
from vrgame.workshop.editor import Editor
from vrgame.workshop.picking import pick, touch


def rehearse(catalogue: Catalogue) -> None:
    editor = Editor(catalogue, 0, lambda design, parts: False)
    for _ in range(2):
        editor.spawn(catalogue.names[0], Pose(), attach=True)
    pick(catalogue, editor.design, ZERO, UP, 1.0)
    touch(catalogue, editor.design, ZERO, 1.0)
