"""The pages that a menu starts from: the main one, the pause and the debrief."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from msgspec import structs

from vrgame.app.activities.walking import Walking
from vrgame.app.catalogue import (
    EXPEDITION,
    FIRST_LEVEL,
    ROVERS,
    TUTORIAL,
    WORKSHOP,
    readable_levels,
)
from vrgame.app.menus.faults import without_home
from vrgame.app.menus.guide import Guide
from vrgame.app.menus.host import Host
from vrgame.app.menus.mods import mods_choice
from vrgame.app.menus.muster import Muster, count_ships
from vrgame.app.menus.preferences import Preferences
from vrgame.app.menus.racing import recovery_words, restart_choices, results_page
from vrgame.app.menus.saves import SavePages
from vrgame.app.menus.starting import starting_page
from vrgame.app.menus.welcome import recentre
from vrgame.app.session import Session
from vrgame.content.fields import Shelf
from vrgame.content.language import tr
from vrgame.content.level import Kind, LoadedLevel, load_level
from vrgame.content.library import find
from vrgame.content.reading import read_text
from vrgame.errors import BadInputError
from vrgame.frame.journey import Journey
from vrgame.frame.snapshot import TICK_RATE, Outcome
from vrgame.ui.menu import Menu
from vrgame.ui.page import Choice, Page
from vrgame.ui.quantities import clock_text

TITLE = "Perigee"
MOST_NOTICES = 2


class Pages:
    def __init__(self, menu: Menu, host: Host) -> None:
        self._menu, self._host = menu, host
        self._muster, self._preferences = Muster(host), Preferences(menu, host)
        self.saves = SavePages(menu, host)
        self._known: dict[str, LoadedLevel] = {}
        with suppress(BadInputError):  # Another level can still be played.
            self.first_level()

    def first_level(self) -> LoadedLevel:
        """While its file is being edited and is faulty, the last good version."""
        try:
            return self._level(FIRST_LEVEL)
        except BadInputError:
            if FIRST_LEVEL not in self._known:
                raise
        return self._known[FIRST_LEVEL]

    def main(self) -> Page:
        first = self.first_level()
        skirmish = tr("A battle of your choosing, from a duel to a war.")
        workshop = tr("Build machines that work, and ships of your own to fly.")
        rovers = tr("A tutorial, a desert and an island to drive in, and a race.")
        widgets = (
            *self._interrupted(),
            *self.saves.offers(tr("Continue")),
            self._launch(first, tr("Fly {level}").format(level=tr(first.level.title))),
            *self._expedition(),
            Choice(tr("Workshop"), self._open_workshops, note=workshop),
            Choice(tr("Rovers"), self._open_rovers, note=rovers),
            self._menu.link(tr("Skirmish"), self._muster.page, skirmish),
            Choice(tr("All levels"), lambda: self._open_levels(tr("Levels"), readable_levels())),
            *self._common(),
            Choice(tr("Quit"), self._host.quit),
        )
        return Page(TITLE, widgets, banner=True)

    def pause(self, title: str, saved: bool = False) -> Page:
        resume, explores = partial(self._menu.show, None), self._host.saves.possible
        is_expedition = self._host.sortie.session.loaded.level.kind is Kind.EXPEDITION
        afresh = tr("New expedition") if is_expedition else tr("Start afresh")
        widgets = (
            Choice(tr("Resume"), resume),
            *restart_choices(self._menu, self._host, tr("Restart the race")),
            *self._way_back(),
            *self._workshop(),
            *([*self.saves.saving(), *self.saves.listing()] if explores else []),
            *self._common(),
            self.saves.leaving(afresh if explores else tr("Retry"), self._host.retry),
            self.saves.leaving(tr("Main menu"), self._host.leave),
        )
        kept = tr("The headset was lost. Fly on here, or start the game again to resume in it.")
        return Page(tr("Paused"), widgets, kept if saved else tr(title), leave=resume)

    def starting(self) -> Page:
        offered = [partial(self._host.launch, each) for each in self._levels([TUTORIAL])]
        return starting_page(self._menu, self._host, next(iter(offered), None))

    def options(self) -> Page:
        """As the panel in the ship opens them, with no page to go back to."""
        page, close = self._preferences.page(), partial(self._menu.show, None)
        return structs.replace(page, footer=(*page.footer, Choice(tr("Close"), close)), leave=close)

    def debrief(self, session: Session) -> Page:
        last, tally = session.latest, session.tally
        won = last.outcome is Outcome.WON
        if last.journey:
            return self._homecoming(session, last.journey)
        met = sum(goal.outcome is Outcome.WON for goal in last.goals)
        friends = session.report()["ships"]["alive"]["friendly"] - (tally.hull > 0)
        call_sign = self._host.settings.interface.call_sign
        table = (
            *([(tr("Pilot"), call_sign)] if call_sign else []),
            (tr("Time"), clock_text(last.tick // TICK_RATE)),
            (tr("Objectives"), tr("{met} of {all}").format(met=met, all=len(last.goals))),
            (tr("Friends flying"), count_ships(friends)),
            (tr("Kills"), str(last.player.kills)),
            (tr("Accuracy"), f"{tally.hits / max(tally.shots, 1):.0%}"),
            (tr("Hull"), f"{tally.hull:.0%}"),
        )
        widgets = (
            *self._workshop(),
            *self._onward(session),
            Choice(tr("Fly again") if won else tr("Retry"), self._host.retry),
            Choice(tr("Main menu"), self._host.leave),
        )
        title = tr("Mission won") if won else tr("Mission lost")
        return Page(title, widgets, tr(last.verdict), table=table, alarming=not won, guard=0.6)

    def faults(self, faults: Sequence[str]) -> Page:
        """Of the player's files, for one who sees no terminal."""
        told = " ".join(without_home(fault)[:200] for fault in faults[:MOST_NOTICES])
        return Page(tr("Your settings"), subtitle=told, alarming=True)

    def unresumable(self) -> Page:
        def discard() -> None:
            self._host.interruption.discard()
            self._menu.back()

        why = tr(
            "Its file is damaged, or the game or its mods have changed since. The file is kept, "
            "and works again with the release and the mods that saved it."
        )
        choices = (Choice(tr("Discard the flight"), discard),)
        return Page(tr("Cannot resume"), choices, why, alarming=True)

    def _homecoming(self, session: Session, journey: Journey) -> Page:
        last = session.latest
        table = (
            (tr("Time"), clock_text(last.tick // TICK_RATE)),
            (tr("Worlds found"), str(len(journey.discovery.bodies))),
            (tr("Hull"), f"{session.tally.hull:.0%}"),
        )[: 1 if session.loaded.level.kind is Kind.WORKSHOP else None]
        leave = self.saves.leaving(tr("Main menu"), self._host.leave)
        if last.outcome is Outcome.WON and session.world.player_flies:
            if (meeting := self._host.sortie.meeting) and (laps := meeting.results()):
                return results_page(self._menu, self._host, laps, *self._onward(session), leave)
            on = Choice(tr("Keep exploring"), partial(self._menu.show, None))
            ways = *self._onward(session), on, leave
            return Page(tr("Mission won"), ways, tr(last.verdict), table=table, guard=0.6)
        again = *self.saves.offers(tr("Load the last save")), Choice(tr("Retry"), self._host.retry)
        why = tr(last.verdict) if session.world.player_flies else tr("Your ship was destroyed")
        return Page(tr("Mission lost"), (*again, leave), why, table=table, alarming=True, guard=0.6)

    def _expedition(self) -> list[Choice]:
        return [self._launch(each, tr("New expedition")) for each in self._levels([EXPEDITION])]

    def _onward(self, session: Session) -> list[Choice]:
        names = session.loaded.level.next if session.latest.outcome is Outcome.WON else ()
        return [
            structs.replace(
                self.saves.leaving(tr(each.level.title), partial(self._host.launch, each)),
                note=tr(each.level.briefing),
            )
            for each in self._levels(names)
        ]

    def _levels(self, names: Sequence[str]) -> list[LoadedLevel]:
        levels = []
        for name in names:
            with suppress(BadInputError):  # `All levels` says what is wrong with it.
                levels.append(self._level(name))
        return levels

    def _way_back(self) -> list[Choice]:
        doing, riding = self._host.sortie.activity, self._host.sortie.riding

        def after(ask: Callable[[], None]) -> None:
            ask()
            self._menu.show(None)

        rights = []
        if riding and riding.has_rover:
            label, note = recovery_words(self._host)
            rights = [Choice(label, partial(after, riding.recover), note=note)]
        if riding and doing is riding:
            return [*rights, Choice(tr("Get out of the seat"), partial(after, riding.get_out))]
        if not (isinstance(doing, Walking) and doing.is_ashore):
            return []
        fetch = partial(after, doing.fetch)
        return [
            *rights,
            Choice(tr("Back to the ship"), fetch, note=tr("If you are lost or stuck.")),
        ]

    def _workshop(self) -> list[Choice]:
        back = Choice(tr("Back to the workshop"), self._host.end_trial)
        return [back] if self._host.on_trial() else []

    def _interrupted(self) -> list[Choice]:
        note = tr("Return to the flight in which the headset was lost.")
        resume = Choice(tr("Resume the flight"), self._host.resume, note=note)
        return [resume] if self._host.interruption.path.is_file() else []

    def _common(self) -> list[Choice]:
        def guide() -> None:
            sortie = self._host.sortie
            explores, rides = sortie.session.loaded.level.explores, sortie.activity is sortie.riding
            self._menu.open(Guide(self._host.prompts, explores, rides).page)

        choices = [
            Choice(tr("Controls"), guide),
            self._menu.link(tr("Options"), self._preferences.page),
            mods_choice(self._menu, self._host),
        ]
        if self._host.tracked:
            choices.append(recentre(self._host))
        return choices

    def _launch(self, loaded: LoadedLevel, label: str) -> Choice:
        return Choice(label, partial(self._host.launch, loaded), note=tr(loaded.level.briefing))

    def _level(self, name: str) -> LoadedLevel:
        """It is parsed again only if its file has changed."""
        known, path = self._known.get(name), find(Shelf.LEVEL, name)
        if not (known and known.path == path and known.text == read_text(path)):
            self._known[name] = load_level(name)
        return self._known[name]

    def _open_workshops(self) -> None:
        workshops = [each for each in readable_levels() if each.level.kind is Kind.WORKSHOP]
        workshops = [each for each in workshops if each.name not in ROVERS]
        workshops.sort(key=lambda each: each.name != WORKSHOP)
        self._open_levels(tr("Workshop"), workshops)

    def _open_rovers(self) -> None:
        self._open_levels(tr("Rovers"), self._levels(ROVERS))

    def _open_levels(self, title: str, levels: list[LoadedLevel]) -> None:
        choices = tuple(self._launch(each, tr(each.level.title)) for each in levels)
        self._menu.open(lambda: Page(title, choices))
