"""Claims about what the real mixer puts out."""

import math
from contextlib import closing

import numpy as np
import pytest

from vrgame.content import settings, sounds
from vrgame.content.sounds.synthesis import SAMPLE_RATE
from vrgame.frame.sound import CUE, ONCE, Anchor, Flight, Path, Room, Sound, Soundscape
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees
from vrgame.maths.vector import ZERO, sub
from vrgame.sound.acoustics import SPEED_OF_SOUND
from vrgame.sound.device import Loopback
from vrgame.sound.speaker import Speaker
from vrgame.sound.voices import VOICE_LIMIT

FRAME = 1 / 60
LEFT, RIGHT = 0, 1
AHEAD = Pose()


def cue(sound, position=(0, 0, -30), holder=ONCE, anchor=Anchor.SPACE, velocity=ZERO, gain=1.0):
    return sound, anchor, holder, position, velocity, gain, 1.0, Path.AIR, 0.0


def flight(*cues, origin=ZERO, seat=AHEAD, velocity=ZERO, room=Room.OPEN):
    return Soundscape(Flight(np.array(list(cues), CUE), origin, seat, velocity, room))


def hear(frames, head=AHEAD, clips=None, **chosen):
    device = Loopback()
    with closing(Speaker(device, clips or sounds.prepare())) as speaker:
        speaker.apply(settings.Sound(**chosen))
        heard = []
        for frame in frames:
            speaker.play(frame, head, FRAME)
            heard.append(device.render(FRAME))
    return np.concatenate(heard)


def tones(**hertz):
    """The bank with some sounds replaced by two seconds of a pure tone, which hides no click."""
    clips = dict(sounds.prepare())
    time = np.arange(2 * SAMPLE_RATE) / SAMPLE_RATE
    for name, frequency in hertz.items():
        recipe = Sound[name].recipe
        wave = np.sin(math.tau * frequency * time) * np.minimum(time * 100, 1) * 32_000
        takes = np.tile(wave.astype(np.int16), (len(clips[recipe].samples), 1))
        clips[recipe] = clips[recipe]._replace(samples=takes)
    return clips


def decibels(samples):
    return 20 * math.log10(max(float(np.std(samples)), 1e-9))


def spectrum(samples):
    """Frequencies, and the left ear's amplitude at each."""
    window = np.hanning(len(samples))
    amplitudes = np.abs(np.fft.rfft(samples[:, LEFT] * window)) * 2 / window.sum()
    return np.fft.rfftfreq(len(samples), 1 / SAMPLE_RATE), amplitudes


def strength_at(frequency, samples):
    frequencies, amplitudes = spectrum(samples)
    return amplitudes[np.abs(frequencies - frequency) < 0.05 * frequency].max()


def sharpest(samples):
    """The largest kink, as a share of the peak. A cut at a wave's crest gives about 1."""
    return np.abs(np.diff(samples, 2, axis=0)).max() / np.abs(samples).max()


def test_a_sound_is_louder_and_earlier_in_the_nearer_ear_as_the_head_turns():
    frames = [flight(cue(Sound.ENEMY_GUN, (-30, 0, 0)))] + [flight()] * 20
    for yaw, near, far in ((0, LEFT, RIGHT), (180, RIGHT, LEFT)):
        heard = hear(frames, Pose(orientation=from_degrees((0, yaw, 0))))
        assert decibels(heard[:, near]) > decibels(heard[:, far]) + 4
        likeness = np.correlate(heard[:4000, far], heard[:4000, near], "full")
        assert 0.0004 < (likeness.argmax() - 3999) / SAMPLE_RATE < 0.001
    faced = hear(frames, Pose(orientation=from_degrees((0, 90, 0))))
    assert decibels(faced[:, LEFT]) == pytest.approx(decibels(faced[:, RIGHT]), abs=1)


def test_turning_the_ship_moves_sounds_outside_it_but_not_those_aboard():
    turned = Pose(orientation=from_degrees((0, 180, 0)))
    for anchor, near, far in ((Anchor.SPACE, RIGHT, LEFT), (Anchor.CABIN, LEFT, RIGHT)):
        shot = cue(Sound.ENEMY_GUN, (-30, 0, 0), anchor=anchor)
        heard = hear([flight(shot, seat=turned)] + [flight(seat=turned)] * 20)
        assert decibels(heard[:, near]) > decibels(heard[:, far]) + 4


def test_each_doubling_of_a_long_distance_halves_a_sound():
    levels = [
        decibels(hear([flight(cue(Sound.TURRET, (0, 0, -metres)))] + [flight()] * 20))
        for metres in (800, 1600, 3200)
    ]
    assert np.diff(levels) == pytest.approx([-6, -6], abs=0.3)


@pytest.mark.parametrize(("theirs", "ours"), [(200, 0), (-200, 0), (0, -200), (-150, -150)])
def test_pitch_follows_the_closing_speed(theirs, ours):
    ship = cue(Sound.SMALL_SHIP, holder=1, velocity=(0, 0, theirs))
    heard = hear([flight(ship, velocity=(0.0, 0.0, float(ours)))] * 40, clips=tones(SMALL_SHIP=500))
    frequencies, amplitudes = spectrum(heard)
    expected = 500 * SPEED_OF_SOUND / (SPEED_OF_SOUND - (theirs - ours))
    assert frequencies[amplitudes.argmax()] == pytest.approx(expected, rel=0.01)


def test_a_rebase_cannot_be_heard():
    def frames(later_origin):
        for frame in range(60):
            origin = later_origin if frame >= 20 else ZERO
            cues = [cue(Sound.SMALL_SHIP, sub((40, 0, frame), origin), holder=1)]
            if frame == 0:
                cues.append(cue(Sound.SMALL_EXPLOSION, (-200, 0, 0), velocity=(0, 0, 50)))
            yield flight(*cues, origin=origin, seat=Pose(sub((0.0, 0.0, -2.0 * frame), origin)))

    still, rebased = hear(frames(ZERO)), hear(frames((-700.0, 300.0, 650.0)))
    assert decibels(still) > -40
    assert np.abs(still - rebased).max() < 1e-5


@pytest.mark.parametrize("sound", [Sound.ENGINE, Sound.CABIN, Sound.LARGE_SHIP])
def test_a_loop_plays_through_its_seam_without_a_click(sound):
    length = sounds.prepare()[sound.recipe].samples.shape[1]
    frames = [flight(cue(sound, holder=1, anchor=Anchor.CABIN))] * (length * 60 // SAMPLE_RATE + 30)
    heard = hear(frames)
    kinks = np.abs(np.diff(heard[:, LEFT], 2))
    assert kinks[length - 200 : length + 400].max() <= kinks[: length - 200].max()
    assert decibels(heard[length:]) == pytest.approx(decibels(heard[:length]), abs=4)


def test_a_full_mixer_fades_its_weakest_voice_for_a_warning_and_refuses_a_weaker_one():
    clips = tones(LARGE_SHIP=100, SMALL_EXPLOSION=200, OVERHEAT=300, FRIENDLY_GUN=400)
    crowd = [cue(Sound.LARGE_SHIP, holder=n, gain=0.02) for n in range(VOICE_LIMIT - 1)]
    weakest = cue(Sound.SMALL_EXPLOSION, gain=0.006)
    faint = cue(Sound.FRIENDLY_GUN, gain=0.005)
    warning = cue(Sound.OVERHEAT, anchor=Anchor.CABIN, gain=0.02)
    frames = [flight(*crowd)] * 90
    frames[0] = flight(*crowd, weakest)
    frames[5] = flight(*crowd, faint)
    frames[40] = flight(*crowd, warning)
    heard = hear(frames, clips=clips)
    before, after = heard[8 * 800 : 40 * 800], heard[50 * 800 :]
    assert strength_at(200, after) < strength_at(200, before) / 30
    assert strength_at(400, before) < strength_at(200, before) / 30
    assert strength_at(300, after) > strength_at(200, before) / 2


def test_a_stolen_voice_makes_no_click():
    clips = tones(SMALL_EXPLOSION=110, CABIN=100)
    # Thieves that are important but next to silent, so that only the theft is heard.
    thieves = [cue(Sound.CABIN, holder=n, anchor=Anchor.CABIN, gain=1) for n in range(VOICE_LIMIT)]
    clips["cabin"] = clips["cabin"]._replace(samples=clips["cabin"].samples * 0)
    for stolen_at in (10, 11, 12):
        frames = [flight(cue(Sound.SMALL_EXPLOSION))] + [flight()] * stolen_at
        heard = hear(frames + [flight(*thieves)] * 20, clips=clips)
        assert decibels(heard[-4000:]) < decibels(heard[:4000]) - 80
        assert sharpest(heard) < 0.005


def test_a_warning_is_heard_however_many_explosions_come_with_it():
    # Each is louder than the last, so that they keep taking voices after the warning has one.
    gains = 0.0005 * 1.04 ** np.arange(130)
    blasts = [cue(Sound.SMALL_EXPLOSION, anchor=Anchor.CABIN, gain=gain) for gain in gains]
    warning = cue(Sound.OVERHEAT, anchor=Anchor.CABIN, gain=0.03)
    frames = [flight(*blasts[:60], warning, *blasts[60:])] + [flight()] * 20
    heard = hear(frames, clips=tones(SMALL_EXPLOSION=100, OVERHEAT=700))
    assert strength_at(700, heard) > 0.003


def test_a_hundred_explosions_at_once_are_loud_and_stay_clear_of_the_limiter():
    blasts = [cue(Sound.SMALL_EXPLOSION, (n, 0, -20)) for n in range(100)]
    heard = np.abs(hear([flight(*blasts)] * 30))
    assert 0.25 < heard.max() < 0.8


def test_a_hail_of_one_sound_takes_few_voices_and_leaves_room_for_a_fainter_one():
    hail = [cue(Sound.SMALL_EXPLOSION, gain=0.01 * 2.1 ** (n % 3)) for n in range(3)]
    frames = [flight(*hail)] * 100 + [flight(cue(Sound.TURRET, gain=0.004))] + [flight()] * 15
    assert (
        strength_at(700, hear(frames, clips=tones(SMALL_EXPLOSION=100, TURRET=700))[-12_000:])
        > 2e-4
    )


def test_a_pause_silences_the_flight_but_not_the_menu():
    engine = cue(Sound.ENGINE, holder=1, anchor=Anchor.CABIN)
    flying = [flight(engine, cue(Sound.LARGE_EXPLOSION))] + [flight(engine)] * 29
    paused = [Soundscape()] * 30
    clicked = [Soundscape(menu=Sound.MENU_CLICK)] + [Soundscape()] * 29
    before, pause, menu, after = np.split(hear(flying + paused + clicked + flying[1:2] * 30), 4)
    assert decibels(pause[8000:]) < -120
    assert min(decibels(before[8000:]), decibels(after[8000:])) > -40
    assert decibels(menu) > -55


def test_volume_scales_everything_down_to_silence():
    full, half, off = (
        decibels(hear([Soundscape(menu=Sound.MENU_CLICK)] * 5, volume=volume))
        for volume in (1.0, 0.5, 0.0)
    )
    assert full - half == pytest.approx(12, abs=0.2)
    assert off < -120


def test_no_variant_is_played_twice_running():
    frames = ([flight(cue(Sound.OWN_GUN, anchor=Anchor.CABIN))] + [flight()] * 29) * 12
    clips = dict(sounds.prepare())
    takes = clips["own-gun"].samples
    # Each variant is marked by its own level, 6 dB below the one before.
    marked = np.array([takes[0] // 2**n for n in range(len(takes))])
    clips["own-gun"] = clips["own-gun"]._replace(samples=marked)
    levels = [decibels(shot) for shot in np.split(hear(frames, clips=clips), 12)]
    assert np.abs(np.diff(levels)).min() > 4
