"""The pages on which the look is tuned while it is seen."""

from collections.abc import Callable
from functools import partial

from vrgame.app.menus.host import Host
from vrgame.app.menus.options import HISTOGRAM
from vrgame.content.language import tr, tr_figures
from vrgame.content.look import load_look, read_look, tuned_path
from vrgame.content.tuning import SECTION, Figure, figures, save_tuning
from vrgame.errors import BadInputError
from vrgame.ui.menu import Menu
from vrgame.ui.page import Choice, Page, Stepper


class Tuner:
    def __init__(self, menu: Menu, host: Host) -> None:
        self._menu, self._host = menu, host
        self._said = ""

    def page(self) -> Page:
        names = sorted(figures(), key=lambda name: tr(name, SECTION).casefold())
        sections = [
            self._menu.link(tr(name, SECTION), partial(self._section, name)) for name in names
        ]
        footer = (
            Choice(
                tr("Save"), partial(self._try, self._save), note=tr("Keeps the changes for good.")
            ),
            Choice(
                tr("Undo"), partial(self._try, self._undo), note=tr("Goes back to what was saved.")
            ),
        )
        said, self._said = self._said, ""
        return Page(tr("The look"), (HISTOGRAM.widget(self._host), *sections), said, footer=footer)

    def _section(self, name: str) -> Page:
        def nudge(figure: Figure, way: int) -> None:
            self._host.wear(figure.nudged(load_look(), way))

        steppers = (
            Stepper(
                tr(each.label),
                partial(nudge, each),
                tr_figures(f"{each.value(load_look()):g}"),
                tr(each.note),
            )
            for each in figures()[name]
        )
        return Page(tr(name, SECTION), tuple(steppers), narrow=True)

    def _try(self, action: Callable[[], str]) -> None:
        try:
            self._said = action()
        except (BadInputError, OSError) as error:
            self._said = tr("That failed. {cause}").format(cause=error)

    def _save(self) -> str:
        save_tuning(load_look(), read_look())
        return tr("Saved in {file}, beside the settings.").format(file=tuned_path().name)

    def _undo(self) -> str:
        self._host.wear(read_look())
        return tr("As it was saved.")
