"""The Controls page: what does what on each device, from the bindings in force."""

from collections import deque
from functools import partial

from vrgame.content.language import tr
from vrgame.modes.afoot.words import GUIDE as WALKING_BY_GAZE
from vrgame.modes.cockpit.words import GUIDE as BY_HAND
from vrgame.modes.controls.names import device_name
from vrgame.modes.gaze.words import GUIDE as BY_GAZE
from vrgame.modes.prompts import Prompts, Rows
from vrgame.ui.page import Choice, Page


class Guide:
    """It opens on the device in use and, if `exploring`, on what an expedition adds."""

    def __init__(self, prompts: Prompts, exploring: bool = False) -> None:
        sheets = ((device_name(make), prompts.guide(make)) for make in prompts.presence.makes)
        self._sheets = deque(sheet for sheet in sheets if sheet[1])
        self._sheets.append((tr("Hands on the controls"), _translated(BY_HAND)))
        self._sheets.append((tr("Fly by gaze"), _translated(BY_GAZE)))
        if prompts.presence.steers_by_gaze:
            self._sheets.rotate()
        self._expedition = {
            **{
                device_name(make): prompts.expedition_guide(make) for make in prompts.presence.makes
            },
            tr("Fly by gaze"): _translated(WALKING_BY_GAZE),
        }
        self._exploring = exploring

    def page(self) -> Page:
        name, table = self._sheets[0]
        turn = Choice(tr("Next device"), lambda: self._sheets.rotate(-1))
        if not (more := self._expedition.get(name)):
            return Page(tr("Controls"), subtitle=name, table=table, footer=(turn,))
        flip = partial(setattr, self, "_exploring", not self._exploring)
        other = Choice(tr("Flying") if self._exploring else tr("Expedition"), flip)
        table = more if self._exploring else table
        return Page(tr("Controls"), subtitle=name, table=table, footer=(turn, other))


def _translated(rows: Rows) -> Rows:
    return tuple((tr(what), tr(how)) for what, how in rows)
