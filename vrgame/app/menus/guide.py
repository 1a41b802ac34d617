"""The Controls page: what does what on each device, from the bindings in force."""

from vrgame.content.language import tr
from vrgame.modes.controls.names import device_name
from vrgame.modes.prompts import Prompts
from vrgame.ui.page import Choice, Page


class Guide:
    """It opens on the device in use."""

    def __init__(self, prompts: Prompts) -> None:
        self._prompts, self._makes = prompts, prompts.presence.makes

    def page(self) -> Page:
        shown, following = self._makes[:2]
        turn = Choice(device_name(following), lambda: self._makes.append(self._makes.pop(0)))
        table = self._prompts.guide(shown)
        return Page(tr("Controls"), subtitle=device_name(shown), table=table, footer=(turn,))
