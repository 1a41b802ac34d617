"""Finds every page of a menu by using every widget, so that no test needs a list of pages."""

from collections import deque
from copy import copy
from functools import partial
from typing import NamedTuple
from unittest.mock import patch

from tests.app.ruler import reach_faults, target_faults, text_faults
from vrgame.content.settings import changed
from vrgame.frame.input import Button
from vrgame.ui.layout import Layout
from vrgame.ui.menu_drawing import draw_page
from vrgame.ui.page import Choice, Entry, Slider, Stepper
from vrgame.ui.quads import Quads

MOST_STEPS = 12
"""Of one stepper, if it has not come round by then."""
_ENDINGS = ("launch", "retry", "leave", "quit", "recentre", "wear")


class Sight(NamedTuple):
    """One leaf of a page, with the focus on one widget."""

    layout: Layout
    quads: Quads

    def faults(self, ahead=True):
        """`ahead` is false for a panel that is meant to be at the pilot's side."""
        layout, point = self.layout, self.layout.sheet.panel.point
        ends = [
            (slot.widget.label, point((slot.spot[0] + side * slot.width / 2, slot.spot[1])))
            for slot in (layout.slots if ahead else ())
            for side in (-1, 1)
        ]
        found = text_faults(self.quads) + target_faults(layout) + reach_faults(ends)
        return [f"{layout.page.title}: {fault}" for fault in found]


def faults_of(sights, ahead=True):
    return sorted({fault for sight in sights for fault in sight.faults(ahead)})


def crawl_game(player):
    """All that the pause, the debrief and the main menu lead to, with and without a headset."""
    game, settings, sights = player.game, player.game.settings, []
    crawler = Crawler(game.menu)
    game.menu.show(None)
    player.press(Button.ESCAPE)
    pause = game.menu._visits[0].build
    starts = (
        partial(game.menu.show, pause),
        partial(game.menu.show, partial(game._pages.debrief, game.sortie.session)),
        game.open_main_menu,
    )

    def change(setting, value):
        game.settings = changed(game.settings, setting, value)

    with patch.multiple(game, change=change, **dict.fromkeys(_ENDINGS, lambda *_: None)):
        for game.tracked in (True, False):
            crawler.used.clear()
            for start in starts:
                game.settings = settings
                start()
                sights += crawler.crawl()
    game.settings = settings
    return sights


class Crawler:
    def __init__(self, menu):
        self._menu = menu
        self.used, self._shown = set(), set()

    def crawl(self):
        """From the page that is open. Gives a sight of each text that has not been in one yet."""
        sights, waiting = [], deque()

        def arrive():
            self._menu.refresh()
            if page := self._menu.page:
                sights.extend(self._look())
                visits, keys = self._menu._visits[:], [key for row in page.keys for key in row]
                keys += page.grid.tiles if page.grid else ()
                for widget in (*page.widgets, *page.footer, *page.tabs, *keys):
                    name = page.title, widget.label, type(widget)
                    if name not in self.used and len(widget.label) > 1:
                        self.used.add(name)
                        # A page's own widgets come before a tab changes what the page holds.
                        put = waiting.append if widget in page.tabs else waiting.appendleft
                        put((visits, widget))

        arrive()
        while waiting:
            visits, widget = waiting.popleft()
            self._menu._visits = list(map(copy, visits))
            for _ in self._use(widget):
                arrive()
        return sights

    def _use(self, widget):
        """Yields after each use."""
        match widget:
            case Choice():
                yield widget.choose()
            case Entry():
                yield self._menu._use(widget, 1)
            case Slider():
                yield from map(widget.slide, (0, widget.last, widget.notch))
            case Stepper():
                first, label = widget.value, widget.label
                for _ in range(MOST_STEPS):
                    yield widget.step(1)
                    widgets = self._menu.page.widgets if self._menu.page else ()
                    widget = next((each for each in widgets if each.label == label), None)
                    if not isinstance(widget, Stepper) or widget.value == first:
                        return

    def _look(self):
        menu = self._menu
        visit = menu._visits[-1]
        for leaf in range(leaves := menu.layout.leaves):
            if leaves > 1:
                visit.leaf = leaf
                menu.refresh()
            layout, page = menu.layout, menu.page
            texts = {(page.title, page.subtitle, page.table)}
            texts |= {(slot.widget.label, slot.widget.value, slot.width) for slot in layout.slots}
            notes = {
                (s.widget.note, layout.foot, layout.width): n for n, s in enumerate(layout.slots)
            }
            focuses = [focus for note, focus in notes.items() if note not in self._shown]
            if focuses or not texts <= self._shown:
                self._shown |= texts | notes.keys()
                for focus in focuses or [0]:
                    yield Sight(layout, draw_page(layout, focus, menu.palette))
