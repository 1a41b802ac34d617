"""A race's part of the menus."""

from functools import partial

from vrgame.app.menus.host import Host
from vrgame.content.language import tr
from vrgame.frame.racing import Stage
from vrgame.ui.menu import Menu
from vrgame.ui.page import Choice, Page


def recovery_words(host: Host) -> tuple[str, str]:
    """The label and the note of what `Recover` would now do."""
    journey = host.sortie.session.latest.journey
    if journey and journey.racing and journey.racing.stage is Stage.LAP:
        return tr("Back to the last gate"), tr("The clock runs on.")
    return tr("Right my rover"), tr("Stands it on its wheels, on dry ground nearby.")


def restart_choices(menu: Menu, host: Host, label: str) -> list[Choice]:
    """For a player who sits in a rover, where there is a race."""
    sortie = host.sortie
    journey, meeting = sortie.session.latest.journey, sortie.meeting
    riding = sortie.riding
    if not (meeting and journey and journey.racing and riding and sortie.activity is riding):
        return []

    def line_up() -> None:
        riding.thaw()
        meeting.trackside.line_up()
        menu.show(None)

    return [Choice(label, line_up, note=tr("From the grid, in this rover."))]


def results_page(menu: Menu, host: Host, rows: tuple[tuple[str, str], ...], *more: Choice) -> Page:
    on = Choice(tr("Keep driving"), partial(menu.show, None))
    choices = on, *restart_choices(menu, host, tr("Race again")), *more
    title = tr(host.sortie.session.loaded.level.title)
    return Page(tr("Race finished"), choices, title, table=rows, guard=0.6)
