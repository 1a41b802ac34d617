from tests.app.rig import level
from vrgame.frame.commands import Bus
from vrgame.frame.feedback import Pulse
from vrgame.frame.input import Button, FrameInput, Handedness
from vrgame.frame.sound import Sound
from vrgame.maths.pose import Pose
from vrgame.modes.intent import Intent
from vrgame.modes.levers import Levers


def test_every_way_of_flying_adds_to_the_keys_and_is_felt_and_heard_once(play):
    player = play(level())
    seat, pulse = player.game.sortie.piloting.seat, Pulse(Handedness.LEFT, 0.5, 0.02)
    intents = [
        Intent(Levers(move=(0.25, 0.0, -0.5)), (Bus.SHIELDS,), (pulse,), Sound.SWITCH),
        Intent(Levers(move=(0.25, 0.0, 0.0), fire=True)),
    ]
    frame = FrameInput(time=0.0, views=(), held=frozenset({Button.W}))
    seat.read(frame, Pose().orientation, player.game.settings.controls, intents)
    assert seat.levers == Levers(move=(0.5, 0.0, -1.0), fire=True)
    player.wait(2 / 60)
    answered, after = player.frontend.feedback[-2:]
    assert pulse in answered.pulses
    assert pulse not in after.pulses
    assert answered.sound.flight
    assert (answered.sound.menu, after.sound.menu) == (Sound.SWITCH, None)
    assert player.latest.player.bus == Bus.SHIELDS
