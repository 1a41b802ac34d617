"""The world tool's panel: the constructions, the time of day and how finely machines are run."""

from functools import partial

from msgspec import structs

from vrgame.content.language import tr
from vrgame.frame.commands import ACCURACIES, RATES, Command, SetHour, Tune, Tuning
from vrgame.modes.building.bench import Bench
from vrgame.modes.building.panels.constructions import Constructions
from vrgame.modes.seated import SENDER
from vrgame.ui.page import Choice, Page, Widget
from vrgame.ui.quantities import clock_text
from vrgame.ui.workshop.measures import measure, slider

HOURS = tuple(half / 2 for half in range(48))


class WorldPages:
    def __init__(self, bench: Bench, constructions: Constructions) -> None:
        self._bench, self._constructions, self._settings = bench, constructions, False
        self.hour = 0.0
        """Of the local day."""
        self._asked_hour: float | None = None
        self._asked_tuning: Tuning | None = None
        self._sent = False

    def page(self, *footer: Choice) -> Page:
        tabs = tuple(
            Choice(title, partial(setattr, self, "_settings", which), lit=which == self._settings)
            for which, title in ((False, tr("Machines")), (True, tr("Settings")))
        )
        widgets = self._sliders() if self._settings else self._constructions.widgets()
        subtitle = "" if widgets else tr("Nothing has been built here yet.")
        return Page(tr("World", "tool"), widgets, subtitle, tabs=tabs, footer=footer, narrow=True)

    def commands(self, tick: int, dragging: bool) -> list[Command]:
        """A slider takes effect when it is let go: each hour on the way would flash the sun."""
        if self._sent:
            self._asked_hour, self._asked_tuning, self._sent = None, None, False
        if dragging:
            return []
        asked: list[Command] = []
        if self._asked_hour is not None:
            asked.append(SetHour(SENDER, tick, self._asked_hour))
        if self._asked_tuning:
            asked.append(Tune(SENDER, tick, self._asked_tuning))
        self._sent = bool(asked)
        return asked

    @property
    def _tuning(self) -> Tuning:
        return self._asked_tuning or self._bench.works.tuning

    def _sliders(self) -> tuple[Widget, ...]:
        hour = self.hour if self._asked_hour is None else self._asked_hour
        rate, accuracy = self._tuning.rate, self._tuning.accuracy
        return (
            slider(
                tr("Time of day"),
                HOURS,
                hour,
                clock_text(round(60 * hour) % (24 * 60)),
                self._set_hour,
                tr("The clock moves on to that hour."),
            ),
            slider(
                tr("Simulation"),
                RATES,
                rate,
                tr("{figure} Hz").format(figure=rate),
                partial(self._tune, "rate"),
                tr("More steps a second suit fast, small parts. Joints stay as stiff."),
            ),
            slider(
                tr("Accuracy"),
                ACCURACIES,
                accuracy,
                f"\N{MULTIPLICATION SIGN}{measure(accuracy)}",
                partial(self._tune, "accuracy"),
                tr("Higher makes joints stiffer, and takes more of the processor."),
            ),
        )

    def _set_hour(self, hour: float) -> None:
        self._asked_hour, self._sent = hour, False

    def _tune(self, name: str, value: float) -> None:
        self._asked_tuning, self._sent = structs.replace(self._tuning, **{name: value}), False
