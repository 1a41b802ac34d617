"""The game's menus."""

from functools import partial
from typing import Protocol

from vrgame.app.catalogue import FIRST_LEVEL, readable_levels
from vrgame.app.muster import Muster
from vrgame.app.options import EFFECTS, HISTOGRAM, OPTIONS, SOUND, Option, Value, device_option
from vrgame.app.session import Session
from vrgame.app.tuner import Show, Tuner
from vrgame.content.level import LoadedLevel, load_level
from vrgame.content.look import Look
from vrgame.content.settings import Settings
from vrgame.frame.snapshot import TICK_RATE, Outcome
from vrgame.modes.bindings import CONTROLLER_GUIDE, KEYBOARD_GUIDE
from vrgame.ui.menu import Menu
from vrgame.ui.page import Choice, Page, leaf

LEVELS_A_PAGE = 10


class Host(Protocol):
    """What the menus can ask of the game."""

    settings: Settings
    tracked: bool

    def launch(self, loaded: LoadedLevel) -> None: ...
    def retry(self) -> None: ...
    def leave(self) -> None: ...
    def recentre(self) -> None: ...
    def change(self, setting: str, value: Value) -> None: ...
    def wear(self, look: Look) -> None: ...
    def sound_devices(self) -> tuple[str, ...]: ...
    def quit(self) -> None: ...


class Pages:
    def __init__(self, menu: Menu, host: Host) -> None:
        self._menu, self._host = menu, host
        self._muster = Muster(menu, host.launch, self.main)

    def main(self) -> None:
        first = load_level(FIRST_LEVEL)
        choices = (
            self._launch(first, f"Fly {first.level.title}"),
            Choice(
                "Skirmish",
                self._muster.show,
                note="A battle of your choosing, from a duel to a war.",
            ),
            Choice("All levels", self._levels),
            *self._common(self.main),
            Choice("Quit", self._host.quit),
        )
        self._menu.show(Page("Perigee", choices, banner=True))

    def pause(self, title: str) -> None:
        resume = partial(self._menu.show, None)
        choices = (
            Choice("Resume", resume),
            *self._common(partial(self.pause, title)),
            Choice("Retry", self._host.retry),
            Choice("Main menu", self._host.leave),
        )
        self._menu.show(Page("Paused", choices, title, back=resume))

    def debrief(self, session: Session) -> None:
        last, tally = session.latest, session.tally
        minutes, seconds = divmod(last.tick // TICK_RATE, 60)
        won = last.outcome is Outcome.WON
        met = sum(goal.outcome is Outcome.WON for goal in last.goals)
        friends = session.report()["ships"]["alive"]["friendly"] - (tally.hull > 0)
        table = (
            ("Time", f"{minutes}:{seconds:02}"),
            ("Objectives", f"{met} of {len(last.goals)}"),
            ("Friends flying", str(friends)),
            ("Kills", str(last.player.kills)),
            ("Accuracy", f"{tally.hits / max(tally.shots, 1):.0%}"),
            ("Hull", f"{tally.hull:.0%}"),
        )
        choices = (
            Choice("Fly again" if won else "Retry", self._host.retry),
            Choice("Main menu", self._host.leave),
        )
        title = "Mission won" if won else "Mission lost"
        self._menu.show(Page(title, choices, last.verdict, table, alarming=not won, guard=0.6))

    def _common(self, back: Show) -> list[Choice]:
        choices = [
            Choice("Controls", partial(self._controls, back, self._host.tracked)),
            Choice("Options", partial(self._options, back)),
        ]
        if self._host.tracked:
            choices.append(Choice("Recentre", self._host.recentre, note="Sit as you will fly."))
        return choices

    def _launch(self, loaded: LoadedLevel, label: str) -> Choice:
        return Choice(label, partial(self._host.launch, loaded), note=loaded.level.briefing)

    def _levels(self, first: int = 0) -> None:
        levels = [self._launch(loaded, loaded.level.title) for loaded in readable_levels()]
        choices = leaf(levels, first, LEVELS_A_PAGE + 1, self._levels)
        self._menu.show(Page("Levels", (*choices, Choice("Back", self.main)), back=self.main))

    def _controls(self, back: Show, controllers: bool) -> None:
        other = "Keyboard and mouse" if controllers else "Controllers"
        choices = (
            Choice("Back", back),
            Choice(other, partial(self._controls, back, not controllers)),
        )
        table = CONTROLLER_GUIDE if controllers else KEYBOARD_GUIDE
        self._menu.show(Page("Controls", choices, table=table, back=back))

    def _options(self, back: Show) -> None:
        again = partial(self._options, back)
        choices = (
            *(self._option(option, again) for option in OPTIONS),
            Choice("Sound", partial(self._sound, again), note="Volumes, realism and the device."),
            Choice("Picture", partial(self._picture, again), note="Each effect, and the look."),
            Choice("Back", back),
        )
        self._menu.show(Page("Options", choices, back=back))

    def _sound(self, back: Show) -> None:
        again = partial(self._sound, back)
        device = device_option(self._host.sound_devices(), self._host.settings.sound.device)
        choices = (*(self._option(each, again) for each in (*SOUND, device)), Choice("Back", back))
        self._menu.show(Page("Sound", choices, back=back))

    def _picture(self, back: Show) -> None:
        again = partial(self._picture, back)
        tuner = Tuner(self._menu, self._host.wear, partial(self._option, HISTOGRAM), again)
        choices = (
            *(self._option(option, again) for option in EFFECTS),
            Choice("Tune the look", tuner.show, note="Light, colour and sky, as you watch."),
            Choice("Back", back),
        )
        self._menu.show(Page("Picture", choices, back=back))

    def _option(self, option: Option, again: Show) -> Choice:
        def step(way: int = 1) -> None:
            self._host.change(option.setting, option.following(self._host.settings, way))
            again()

        lower = partial(step, -1) if option.graded else None
        return Choice(option.label, step, option.shown(self._host.settings), option.note, lower)
