"""Claims about what the real mixer puts out: where a sound is, and the player's settings."""

import numpy as np
import pytest

from tests.sound.listening import (
    LEFT,
    NOISE,
    RIGHT,
    bank,
    clip,
    cue,
    decibels,
    flight,
    hear,
    strength_at,
    tone,
)
from vrgame.content import sounds
from vrgame.content.settings import Headphones
from vrgame.content.sounds.recipe import Group
from vrgame.content.sounds.signals import SAMPLE_RATE
from vrgame.frame.sound import Anchor, Sound, Soundscape
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees
from vrgame.maths.vector import ZERO, sub

HISS = bank(**dict.fromkeys(("ENEMY_GUN", "SMALL_SHIP", "MENU_CLICK"), clip(NOISE)))
SHOT_AT_THE_LEFT = [flight(cue(Sound.ENEMY_GUN, (-30, 0, 0)))] + [flight()] * 10


def delay(heard, near, far):
    likeness = np.correlate(heard[:4000, far], heard[:4000, near], "full")
    return (likeness.argmax() - 3999) / SAMPLE_RATE


def test_a_sound_is_louder_and_earlier_in_the_nearer_ear_as_the_head_turns():
    for yaw, near, far in ((0, LEFT, RIGHT), (180, RIGHT, LEFT)):
        heard = hear(SHOT_AT_THE_LEFT, HISS, Pose(orientation=from_degrees((0, yaw, 0))))
        assert decibels(heard[:, near]) > decibels(heard[:, far]) + 10
        assert 0.0004 < delay(heard, near, far) < 0.001
    faced = hear(SHOT_AT_THE_LEFT, HISS, Pose(orientation=from_degrees((0, 90, 0))))
    assert decibels(faced[:, LEFT]) == pytest.approx(decibels(faced[:, RIGHT]), abs=1)
    assert abs(delay(faced, LEFT, RIGHT)) < 0.00005


def test_turning_the_ship_moves_sounds_outside_it_but_not_those_aboard():
    turned = Pose(orientation=from_degrees((0, 180, 0)))
    for anchor, near, far in ((Anchor.SPACE, RIGHT, LEFT), (Anchor.CABIN, LEFT, RIGHT)):
        shot = cue(Sound.ENEMY_GUN, (-30, 0, 0), anchor=anchor)
        heard = hear([flight(shot, seat=turned)] + [flight(seat=turned)] * 20, HISS)
        assert decibels(heard[:, near]) > decibels(heard[:, far]) + 4


def test_loudspeakers_get_the_difference_in_level_but_not_the_delay():
    frames = [flight(cue(Sound.ENEMY_GUN, (-10, 0, -30)))] + [flight()] * 10
    heard = hear(frames, HISS, headphones=Headphones.OFF)
    assert decibels(heard[:, LEFT]) > decibels(heard[:, RIGHT]) + 3
    assert delay(heard, LEFT, RIGHT) == 0 < delay(hear(frames, HISS), LEFT, RIGHT)


def test_in_mono_the_far_ear_hears_all_that_the_near_one_does():
    stereo, mono = hear(SHOT_AT_THE_LEFT, HISS), hear(SHOT_AT_THE_LEFT, HISS, mono=True)
    assert np.array_equal(mono[:, LEFT], mono[:, RIGHT])
    assert decibels(mono) == pytest.approx(decibels(stereo), abs=4)


def test_a_rebase_cannot_be_heard():
    def frames(later_origin):
        for frame in range(60):
            origin = later_origin if frame >= 20 else ZERO
            cues = [cue(Sound.SMALL_SHIP, sub((40, 0, frame), origin), holder=1)]
            if frame == 0:
                cues.append(cue(Sound.ENEMY_GUN, (-200, 0, 0), velocity=(0, 0, 50)))
            yield flight(*cues, origin=origin, seat=Pose(sub((0.0, 0.0, -2.0 * frame), origin)))

    still, rebased = hear(frames(ZERO), HISS), hear(frames((-700.0, 300.0, 650.0)), HISS)
    assert decibels(still) > -45
    assert np.abs(still - rebased).max() < 1e-5


@pytest.mark.parametrize("sound", [Sound.ENGINE, Sound.CABIN, Sound.LARGE_SHIP])
def test_a_loop_plays_through_its_seam_without_a_click(sound):
    shipped = sounds.prepare()[sound.recipe]
    length = shipped.samples.shape[1]
    frames = [flight(cue(sound, holder=1, anchor=Anchor.CABIN))] * (length * 60 // SAMPLE_RATE + 30)
    heard = hear(frames, bank(**{sound.name: shipped}))
    kinks = np.abs(np.diff(heard[:, LEFT], 2))
    assert kinks[length - 200 : length + 400].max() <= kinks[: length - 200].max()
    assert decibels(heard[length:]) == pytest.approx(decibels(heard[:length]), abs=4)


def test_a_pause_silences_the_flight_but_not_the_menu():
    engine = cue(Sound.SMALL_SHIP, holder=1, anchor=Anchor.CABIN)
    flying = [flight(engine, cue(Sound.ENEMY_GUN))] + [flight(engine)] * 29
    paused = [Soundscape()] * 30
    clicked = [Soundscape(menu=Sound.MENU_CLICK)] + [Soundscape()] * 29
    heard = hear(flying + paused + clicked + [flight(engine)] * 30, HISS)
    before, pause, menu, after = (decibels(half[8000:]) for half in np.split(heard, 4))
    assert pause < -120
    assert min(before, menu, after) > -40


def test_volume_scales_everything_down_to_silence():
    full, half, off = (
        decibels(hear([Soundscape(menu=Sound.MENU_CLICK)] * 5, HISS, volume=volume))
        for volume in (1.0, 0.5, 0.0)
    )
    assert full - half == pytest.approx(12, abs=0.2)
    assert off < -120


@pytest.mark.parametrize("lowered", Group)
def test_a_groups_volume_governs_that_group_alone(lowered):
    pitches = {group: 200 * 2**group for group in Group}
    clips = bank(**{Sound(g).name: clip(tone(pitches[g]), group=g) for g in Group})
    frames = [flight(*(cue(Sound(group)) for group in Group))] + [flight()] * 15
    full, turned = hear(frames, clips), hear(frames, clips, **{lowered.name.lower(): 0.5})
    for group, pitch in pitches.items():
        share = strength_at(pitch, turned) / strength_at(pitch, full)
        assert share == pytest.approx(0.25 if group is lowered else 1.0, rel=0.02)
