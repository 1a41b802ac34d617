from types import SimpleNamespace

import pytest

from tests.sound.listening import cue, flight
from vrgame.frame.sound import Anchor, Sound
from vrgame.frame.speech import Noise
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees
from vrgame.present.speech.bearings import Bearings

ORIGIN = (5000.0, 0.0, 0.0)


def marked(*cues, after=0.0, yaw=0):
    bearings = Bearings()
    bearings.notice(flight(*cues, origin=ORIGIN).flight, 10.0)
    seat = Pose(ORIGIN, from_degrees((0, yaw, 0)))
    shown = bearings.shown(SimpleNamespace(time=10.0 + after, level_from_seat=seat))
    return {bearing.noise: pytest.approx(bearing.place, abs=1e-6) for bearing in shown}


def test_a_mark_keeps_to_its_place_as_the_ship_turns_and_then_goes():
    blast = cue(Sound.SMALL_EXPLOSION, (-200, 0, 0))
    assert marked(blast) == {Noise.EXPLOSION: (-200, 0, 0)}
    assert marked(blast, after=1, yaw=90) == {Noise.EXPLOSION: (0, 0, -200)}
    assert marked(blast, after=3) == {}


def test_far_blasts_guns_and_the_pilots_own_launch_are_not_marked_but_a_crash_is():
    far, gun = cue(Sound.SMALL_EXPLOSION, (0, 900, 0)), cue(Sound.ENEMY_GUN)
    launch, crash = (
        cue(s, (2, 0, 0), anchor=Anchor.CABIN) for s in (Sound.LAUNCH, Sound.COLLISION)
    )
    assert marked(far, gun, launch, crash, yaw=90) == {Noise.COLLISION: (2, 0, 0)}
