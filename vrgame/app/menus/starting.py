"""The getting-started panel of a new game in a workshop or on a map."""

from collections.abc import Callable
from functools import partial

from vrgame.app.menus.host import Host
from vrgame.content.language import marked as _
from vrgame.content.language import tr
from vrgame.modes.controls.names import device_name
from vrgame.modes.keycaps import Keycaps
from vrgame.ui.menu import Menu
from vrgame.ui.page import Choice, Page

SETTING = "interface.getting_started"
_BUILDING = {
    _("Walk"): "walk sidestep",
    _("Build"): "build",
    _("Parts"): "tool_panel",
    _("Place a part"): "tool",
    _("Unfreeze"): "freeze",
    _("Sit down"): "use",
}
_DRIVING = {
    _("Accelerate"): "drive+",
    _("Steer"): "steer",
    _("Brake"): "drive-",
    _("Get out"): "jump",
}


def starting_page(menu: Menu, host: Host, tutorial: Callable[[], object] | None) -> Page:
    """Its controls follow the device that is taken up."""
    presence, close = host.prompts.presence, partial(menu.show, None)
    keycaps, shown = Keycaps(host.prompts, host.sortie.building), presence.in_use
    table = tuple(
        (tr(what), key)
        for what, does in (_BUILDING | _DRIVING).items()
        if (key := keycaps(does, seated=what in _DRIVING))
    )

    def never_again() -> None:
        host.change(SETTING, False)
        close()

    widgets = [Choice(tr("Play"), close, note=tr(host.sortie.session.loaded.level.briefing))]
    if tutorial:
        note = tr("Five minutes on the island: finish a rover, drive it and fix it.")
        widgets.append(Choice(tr("Start the tutorial"), tutorial, note=note))
    widgets.append(Choice(tr("Don't show this again"), never_again))
    return Page(
        tr("Getting started"),
        tuple(widgets),
        device_name(shown),
        table=table,
        leave=close,
        listen=lambda _frame: presence.in_use != shown,
    )
