"""The Controls page: what does what on each device, from the bindings in force."""

from collections import deque

from vrgame.content.language import tr
from vrgame.modes.cockpit.words import GUIDE as BY_HAND
from vrgame.modes.controls.names import device_name
from vrgame.modes.gaze.words import GUIDE as BY_GAZE
from vrgame.modes.prompts import Prompts, Rows
from vrgame.ui.page import Choice, Page


class Guide:
    """It opens on the device in use."""

    def __init__(self, prompts: Prompts) -> None:
        sheets = ((device_name(make), prompts.guide(make)) for make in prompts.presence.makes)
        self._sheets = deque(sheet for sheet in sheets if sheet[1])
        self._sheets.append((tr("Hands on the controls"), _translated(BY_HAND)))
        self._sheets.append((tr("Fly by gaze"), _translated(BY_GAZE)))
        if prompts.presence.steers_by_gaze:
            self._sheets.rotate()

    def page(self) -> Page:
        name, table = self._sheets[0]
        turn = Choice(tr("Next device"), lambda: self._sheets.rotate(-1))
        return Page(tr("Controls"), subtitle=name, table=table, footer=(turn,))


def _translated(rows: Rows) -> Rows:
    return tuple((tr(what), tr(how)) for what, how in rows)
