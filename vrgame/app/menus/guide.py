"""The Controls page: what does what on each device, from the bindings in force."""

from collections import deque
from functools import partial

from vrgame.content.language import tr
from vrgame.modes.afoot.words import GUIDE as WALKING_BY_GAZE
from vrgame.modes.cockpit.words import GUIDE as BY_HAND
from vrgame.modes.controls.names import device_name
from vrgame.modes.driving.words import AT_THE_WHEEL
from vrgame.modes.driving.words import BY_GAZE as DRIVING_BY_GAZE
from vrgame.modes.gaze.words import GUIDE as BY_GAZE
from vrgame.modes.prompts import Prompts, Rows
from vrgame.ui.page import Choice, Page


class Guide:
    """It opens on the device in use and on what the player is doing."""

    def __init__(self, prompts: Prompts, exploring: bool = False, riding: bool = False) -> None:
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
        self._driving = {
            **{device_name(make): prompts.driving_guide(make) for make in prompts.presence.makes},
            tr("Hands on the controls"): _translated(AT_THE_WHEEL),
            tr("Fly by gaze"): _translated(DRIVING_BY_GAZE),
        }
        self._topic = tr("Driving") if riding else tr("Expedition") if exploring else tr("Flying")

    def page(self) -> Page:
        name, flying = self._sheets[0]
        topics = {
            tr("Flying"): flying,
            tr("Expedition"): self._expedition.get(name, ()),
            tr("Driving"): self._driving.get(name, ()),
        }
        shown = self._topic if topics.get(self._topic) else tr("Flying")
        others = (
            Choice(topic, partial(setattr, self, "_topic", topic))
            for topic, rows in topics.items()
            if rows and topic != shown
        )
        turn = Choice(tr("Next device"), lambda: self._sheets.rotate(-1))
        return Page(tr("Controls"), subtitle=name, table=topics[shown], footer=(turn, *others))


def _translated(rows: Rows) -> Rows:
    return tuple((tr(what), tr(how)) for what, how in rows)
