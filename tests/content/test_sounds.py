"""The game's own sounds, measured as they are rendered."""

from functools import cache
from itertools import combinations

import numpy as np
import pytest

from vrgame.content.sounds.bank import load_clip
from vrgame.content.sounds.signals import FULL_SCALE, SAMPLE_RATE
from vrgame.content.sounds.sources import shipped
from vrgame.frame.sound import Sound

BLASTS = "flak rock-break small-explosion medium-explosion large-explosion"
GUNS = "friendly-gun enemy-gun turret heavy-gun"
BEDS = "engine turbine thrust boost jets cabin decks hangar small-ship large-ship missile scrape"
BEDS += " rock-scrape hydraulics warp entry wind core scan motor servo piston gears gear-slip"
BEDS += " roll-road roll-metal roll-rock roll-sand roll-grass roll-ice roll-water skid slide"
BEDS += " hub-motor brakes slipstream spring-charge"
LOOPS = f"{BEDS} locking incoming suit"


def each(names):
    return pytest.mark.parametrize("name", names.split())


every_sound = each(" ".join(sound.recipe for sound in Sound))


@cache
def clip(name):
    return load_clip(name, shipped()[name])


def takes(name):
    return clip(name).samples.astype(np.float32)


def share(signal, low, high):
    """Of its energy, between two frequencies."""
    power = np.abs(np.fft.rfft(signal)) ** 2
    hertz = np.fft.rfftfreq(len(signal), 1 / SAMPLE_RATE)
    return power[(hertz >= low) & (hertz < high)].sum() / power.sum()


def levels(signal, seconds):
    """Decibels in each stretch of that length."""
    span = round(seconds * SAMPLE_RATE)
    stretches = signal[: len(signal) // span * span].reshape(-1, span)
    return 10 * np.log10(np.square(stretches, dtype=float).mean(axis=1) + 1e-6)


def time_to(signal, part):
    """Seconds until that part of its energy has sounded."""
    energy = np.cumsum(np.square(signal, dtype=float))
    return np.searchsorted(energy, part * energy[-1]) / SAMPLE_RATE


def test_every_sound_has_a_recipe_and_every_recipe_a_sound():
    assert set(shipped()) == {sound.recipe for sound in Sound}


@every_sound
def test_a_sound_has_no_click_at_its_ends(name):
    for take in [*takes(name), *clip(name).distant.astype(float)]:
        assert np.abs(take).max() == FULL_SCALE
        if name in LOOPS.split():
            seam = np.abs(np.diff([*take[-2:], *take[:2]], 2)).max()
            assert seam < 4 * np.diff(take, 2).std()
        else:
            assert take[0] == take[-1] == 0
            assert take[-480:].std() < FULL_SCALE / 500


@every_sound
def test_no_sound_is_a_bare_tone(name):
    """A beep fills one third of an octave; a beep with an overtone and a click, a few."""
    edges = 40 * 2 ** (np.arange(27) / 3)
    for take in takes(name)[:2]:
        hertz = np.fft.rfftfreq(len(take), 1 / SAMPLE_RATE)
        thirds, _ = np.histogram(hertz, edges, weights=np.abs(np.fft.rfft(take)) ** 2)
        assert thirds.max() < 0.7 * thirds.sum()
        assert np.count_nonzero(thirds > thirds.max() / 100) >= 7


@every_sound
def test_a_laptop_can_play_every_sound(name):
    assert all(share(take, 150, 8000) > 0.35 for take in takes(name))


@each(
    "own-gun hull-hit shield-hit canopy-hit collision rock-collision scrape rock-scrape "
    "engine thrust boost ignition launch decks hull-groan"
)
def test_what_comes_through_the_hull_has_body(name):
    assert all(share(take, 60, 400) > 0.2 for take in takes(name))


@each(f"own-gun {GUNS} {BLASTS}")
def test_a_gun_or_a_blast_has_four_variants_that_differ(name):
    assert len(takes(name)) >= 4
    for one, other in combinations(takes(name), 2):
        assert abs(np.corrcoef(one, other)[0, 1]) < 0.6
        stretch = len(one) / SAMPLE_RATE / 40
        assert np.std(levels(one, stretch)[:30] - levels(other, stretch)[:30]) > 1


@each(f"own-gun {GUNS} {BLASTS}")
def test_a_gun_or_a_blast_has_an_attack_a_body_and_a_tail(name):
    for take in takes(name):
        attack, loud = take[: SAMPLE_RATE // 100], levels(take, 0.01)
        assert loud[0] > loud.max() - 6
        body = take[len(attack) : round(time_to(take, 0.9) * SAMPLE_RATE)]
        assert len(body) > 4 * len(attack)
        assert share(attack, 3000, 20_000) > 1.5 * share(body, 3000, 20_000)
        tail = np.flatnonzero(loud > loud.max() - 50)[-1] / 100
        assert tail > 2.5 * time_to(take, 0.9)


@each(f"{GUNS} {BLASTS} launch arrival departure")
def test_a_distant_version_is_duller_softer_and_longer(name):
    assert np.isfinite(clip(name).traits["far"])
    for near, far in zip(takes(name), clip(name).distant.astype(np.float32), strict=True):
        assert share(far, 2000, 20_000) < share(near, 2000, 20_000) / 4
        assert levels(far, 0.005)[0] < levels(far, 0.005).max() - 15
        assert time_to(far, 0.9) > 1.1 * time_to(near, 0.9)


@each(BEDS)
def test_a_loop_is_long_and_has_no_landmark(name):
    (take,) = takes(name)
    loud = levels(take, 0.25)
    assert len(take) >= 5 * SAMPLE_RATE
    assert np.abs(loud - np.median(loud)).max() < 5


@pytest.mark.parametrize(("name", "abeam"), [("fly-by", 0.35), ("bolt-pass", 0.08)])
def test_a_pass_peaks_when_its_cue_expects(name, abeam):
    assert all(time_to(take, 0.5) == pytest.approx(abeam, rel=0.15) for take in takes(name))


@each(" ".join(s.recipe for s in Sound if s >= Sound.STEP_METAL and s.recipe not in LOOPS.split()))
def test_what_an_expedition_plays_once_has_four_variants(name):
    assert len({take.tobytes() for take in takes(name)}) >= 4
