"""What paths, obstacles, distance and motion do to the real mixer's output."""

import numpy as np
import pytest

from tests.sound.listening import (
    NOISE,
    bands,
    bank,
    clip,
    cue,
    decibels,
    flight,
    hear,
    sharpest,
    spectrum,
    strength_at,
    tone,
)
from vrgame.frame.sound import Path, Sound
from vrgame.sound.acoustics import SPEED_OF_SOUND

SHIP = Sound.SMALL_SHIP
HUM = bank(SMALL_SHIP=clip(tone(110)))


def once(clips, metres=30, **how):
    return hear([flight(cue(SHIP, (0, 0, -metres), **how))] + [flight()] * 20, clips)


def loss(*centres, **how):
    """Decibels at each frequency, against the same noise close by and in the clear."""
    clips = bank(SMALL_SHIP=clip(NOISE))
    return bands(once(clips), *centres) - bands(once(clips, **how), *centres)


def test_contact_keeps_the_thud_and_takes_the_rest():
    thud, middle, high = loss(100, 1000, 4000, path=Path.CONTACT)
    assert thud < 1
    assert middle > 17
    assert high > 40


def test_an_obstacle_lowers_a_sound_and_takes_more_of_its_highs():
    half, whole = (loss(200, 4000, blocked=share) for share in (0.5, 1.0))
    assert 2 < half[0] < whole[0] < 10
    assert half[1] > half[0] + 8
    assert whole[1] > half[1] + 15


def test_each_doubling_of_a_long_distance_halves_a_sound_and_dulls_it_further():
    lows, highs = np.transpose([loss(200, 6000, metres=metres) for metres in (800, 1600, 3200)])
    assert np.diff(lows) == pytest.approx([6, 6], abs=0.3)
    assert (np.diff(highs - lows, prepend=0) > 3).all()


@pytest.mark.parametrize("change", [{"blocked": 1.0}, {"path": Path.CONTACT}])
def test_a_loop_is_dulled_and_cleared_again_with_no_click_and_no_gap(change):
    clear, dulled = flight(cue(SHIP, holder=1)), flight(cue(SHIP, holder=1, **change))
    frames = [clear] * 30 + [dulled] * 40 + [clear] * 40
    hum = hear(frames, HUM)[16_000:]
    assert sharpest(hum) < 0.005
    assert min(map(decibels, np.split(hum, 45))) > decibels(hum[:8000]) - 9
    hiss = hear(frames, bank(SMALL_SHIP=clip(NOISE)))
    before, during, after = (bands(hiss[at : at + 8000], 4000) for at in (16_000, 48_000, 80_000))
    assert during < before - 25
    assert after == pytest.approx(before, abs=2)


def test_a_far_sound_is_its_distant_version_at_the_same_loudness():
    clips = bank(SMALL_SHIP=clip(tone(400), distant=[0.4 * tone(350)], far=1000))
    near, far = once(clips, 990), once(clips, 1010)
    assert strength_at(400, near) > 100 * strength_at(350, near)
    assert strength_at(350, far) > 100 * strength_at(400, far)
    assert decibels(far) == pytest.approx(decibels(near), abs=1)


def test_a_loop_that_draws_away_fades_into_its_distant_version():
    clips = bank(SMALL_SHIP=clip(tone(400), distant=[0.4 * tone(350)], far=1000))
    heard = hear([flight(cue(SHIP, (0, 0, -990 - 3 * n), holder=1)) for n in range(90)], clips)
    assert strength_at(400, heard[:24_000]) > 100 * strength_at(350, heard[:24_000])
    assert strength_at(350, heard[-12_000:]) > 100 * strength_at(400, heard[-12_000:])
    assert sharpest(heard[12_000:]) < 0.01
    assert np.ptp([decibels(part) for part in np.split(heard[12_000:], 25)]) < 5


@pytest.mark.parametrize(("theirs", "ours"), [(200, 0), (-200, 0), (0, -200), (-150, -150)])
def test_pitch_follows_the_closing_speed(theirs, ours):
    ship = cue(SHIP, holder=1, velocity=(0, 0, theirs))
    frames = [flight(ship, velocity=(0.0, 0.0, float(ours)))] * 40
    frequencies, amplitudes = spectrum(hear(frames, bank(SMALL_SHIP=clip(tone(500)))))
    expected = 500 * SPEED_OF_SOUND / (SPEED_OF_SOUND - (theirs - ours))
    assert frequencies[amplitudes.argmax()] == pytest.approx(expected, rel=0.01)
