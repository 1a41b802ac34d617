"""The pages on which the look is tuned while it is seen."""

from collections.abc import Callable
from functools import partial

from vrgame.content.look import Look, load_look, read_look, tuned_path
from vrgame.content.tuning import Figure, figures, save_tuning
from vrgame.errors import BadInputError
from vrgame.ui.menu import Menu
from vrgame.ui.page import ROWS, Choice, Page, leaf

Show = Callable[[], None]


class Tuner:
    def __init__(
        self,
        menu: Menu,
        wear: Callable[[Look], None],
        histogram: Callable[[Show], Choice],
        back: Show,
    ) -> None:
        self._menu, self._wear, self._histogram, self._back = menu, wear, histogram, back
        self._first, self._said = 0, ""

    def show(self, first: int | None = None) -> None:
        self._first = self._first if first is None else first
        sections = [Choice(name, partial(self._section, name, 0)) for name in figures()]
        always = (
            self._histogram(self.show),
            Choice("Save", partial(self._try, self._save), note="Keeps the changes for good."),
            Choice("Undo", partial(self._try, self._undo), note="Goes back to what was saved."),
            Choice("Back", self._back),
        )
        choices = leaf(sections, self._first, 2 * ROWS - len(always), self.show)
        said, self._said = self._said, ""
        self._menu.show(Page("The look", (*choices, *always), said, back=self._back))

    def _section(self, name: str, first: int) -> None:
        """One column, which leaves the windscreen clear."""

        def nudge(figure: Figure, direction: int) -> None:
            self._wear(figure.nudged(load_look(), direction))
            self._section(name, first)

        rows = [
            Choice(
                figure.label,
                partial(nudge, figure, 1),
                f"{figure.value(load_look()):g}",
                figure.note,
                lower=partial(nudge, figure, -1),
            )
            for figure in figures()[name]
        ]
        choices = leaf(rows, first, ROWS - 1, partial(self._section, name))
        self._menu.show(Page(name, (*choices, Choice("Back", self.show)), back=self.show))

    def _try(self, action: Callable[[], str]) -> None:
        try:
            self._said = action()
        except (BadInputError, OSError) as error:
            self._said = f"That failed. {error}"
        self.show()

    def _save(self) -> str:
        save_tuning(load_look(), read_look())
        return f"Saved in {tuned_path().name}, beside the settings."

    def _undo(self) -> str:
        self._wear(read_look())
        return "As it was saved."
