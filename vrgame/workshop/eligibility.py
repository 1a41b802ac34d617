"""What each tool can act on, for it to highlight."""

import numpy as np

from vrgame.maths.kernels import Table
from vrgame.workshop.editor import Editor
from vrgame.workshop.focus import Tool
from vrgame.workshop.settings import LINKABLE


def eligible(editor: Editor, tool: Tool, source: int | None = None) -> Table:
    """Rows of parts. For the linker: where a link can start or, from `source`, where it can end."""
    design = editor.design
    rows = design.rows
    if tool is Tool.GRABBER:
        return np.compress(design.parts["frozen"][rows] == 0, rows)
    if tool is Tool.LINKER:
        jobs = editor.catalogue.jobs[design.parts["stock"]]
        allowed = list(LINKABLE) if source is None else LINKABLE.get(jobs[source], ())
        return rows[np.isin(jobs[rows], allowed)]
    return rows
