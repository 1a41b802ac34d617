"""Scripts on a bare yard, with no level round it."""

from dataclasses import replace

import numpy as np

from tests.workshop.rig import Shop
from vrgame.content.level import load_level
from vrgame.frame.afoot import Walker
from vrgame.frame.commands import Edit, Shove
from vrgame.frame.journey import Journey
from vrgame.frame.snapshot import EVENT, Outcome, Player, Snapshot
from vrgame.scripting.scripts import Scripts
from vrgame.scripting.venue import Venue


class Lab(Shop):
    def __init__(self, design=None):
        super().__init__(design)
        self.ticks, self.sent = 0, []
        venue = Venue(load_level("workshop"), 0, 0, self._snapshot(), dict, self.editor)
        self.scripts = Scripts(venue)

    def run(self, source: str) -> "Lab":
        self.scripts.start("test", source, "main.lua")
        return self

    @property
    def fault(self) -> str | None:
        return next(iter(self.scripts.faults.values()), None)

    @property
    def page(self):
        (page,) = self.scripts.pages.values()
        return page

    def widget(self, label: str):
        widgets = *self.page.widgets, *(key for row in self.page.keys for key in row)
        return next(each for each in widgets if each.label == label)

    def tick(self, count: int = 1) -> None:
        for _ in range(count):
            for command in self.scripts.commands():
                self.sent.append(command)
                if isinstance(command, Edit | Shove):
                    self.yard.takes(command)
            self.yard.step()
            self.ticks += 1
            self.scripts.notice(self._snapshot())

    def _snapshot(self) -> Snapshot:
        works, none = replace(self.yard.works(), carrier=5), np.zeros(0, EVENT)
        journey = Journey(None, None, Walker(5, (0.0, 0.0, 4.0)), None, None, works)
        rest = (), Player(0), (), None, Outcome.RUNNING, "", None
        return Snapshot(self.ticks, none, none, none, none, *rest, journey=journey)
