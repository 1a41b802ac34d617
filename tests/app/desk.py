"""What a player at a desk does, for the tests of joysticks and bindings."""

from tests.app.rig import level
from vrgame.frontend.joysticks.hub import LOOK_EVERY

EMPTY = level()


def seated(play, *overrides, loaded=EMPTY):
    """A player whose joysticks have been found."""
    player = play(loaded, *overrides)
    player.wait(LOOK_EVERY + 0.2, rate=15)
    return player


def levers(player):
    player.wait(0)
    return player.game.sortie.piloting.seat.levers


def glide(player, joystick, axis, start, end):
    """As a hand moves an axis: through the places between."""
    for step in range(1, 5):
        joystick.axis(axis, start + (end - start) * step / 4)
        player.wait(0)


def tap(player, pad, *buttons):
    """Hold a gamepad's buttons down in turn, and let them all go."""
    for button in buttons:
        pad.set(**{button: True})
        player.wait(0)
    pad.set(**dict.fromkeys(buttons, False))
    player.wait(0)


def open_action(player, device, action=None):
    player.game.open_main_menu()
    for label in filter(None, ("Options", "Bindings", device, action)):
        player.click(label)


def fly_on(player):
    player.game.menu.show(None)
    player.wait(0)
