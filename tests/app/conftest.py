from contextlib import closing

import pytest

from tests.app.rig import LOW, Player, Scripted
from vrgame.app.display import Display
from vrgame.app.game import Game
from vrgame.app.plan import Plan
from vrgame.content.settings import Settings, load_settings
from vrgame.frontend.joysticks.hub import Hub
from vrgame.frontend.joysticks.sdl import Sdl


@pytest.fixture(scope="module")
def display():
    with closing(Display(Scripted(), Settings(graphics=LOW))) as display:
        display.renderer.load = lambda *_: iter(())  # `Scripted` has no surface to draw on.
        yield display


@pytest.fixture
def lit(display, monkeypatch):
    """For a test that looks into the renderer, or draws with it: it loads each level."""
    monkeypatch.delitem(vars(display.renderer), "load", raising=False)
    display.forget_level()


@pytest.fixture
def play(display):
    """Starts a level, and gives its `Player`."""

    def start(loaded, *overrides, edits=None, **plan):
        display.closing, display.frontend.given = False, {}
        settings = load_settings(["graphics.preset=low", *overrides])
        game = Game(display, settings, loaded, Plan(**plan), edits)
        display.frontend.feedback.clear()
        return Player(game, display.frontend)

    return start


@pytest.fixture
def scenes(display, monkeypatch):
    shown, show = [], display.show
    monkeypatch.setattr(display, "show", lambda *both: (shown.append(both[0]), show(*both)))
    return shown


@pytest.fixture(scope="module")
def sdl():
    with closing(Sdl()) as sdl:
        yield sdl


@pytest.fixture
def plug(display, sdl):
    """Keeps a virtual joystick plugged into the display until the test ends."""
    display.joysticks, plugged = Hub(sdl), []

    def keep(joystick):
        plugged.append(joystick)
        return joystick

    yield keep
    for joystick in plugged:
        joystick.unplug()
    sdl.pump(0.0)
    display.joysticks = None


@pytest.fixture
def unlit(display, monkeypatch):
    """For a test that needs no level to be made ready."""
    monkeypatch.setattr(display, "load", lambda _: None)
