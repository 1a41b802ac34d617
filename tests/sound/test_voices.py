"""The voice limit, in the real mixer's output."""

import numpy as np

from tests.sound.listening import (
    NOISE,
    SAMPLES_A_FRAME,
    bands,
    bank,
    clip,
    cue,
    decibels,
    flight,
    hear,
    sharpest,
    strength_at,
    tone,
)
from vrgame.content import sounds
from vrgame.frame.sound import Anchor, Sound
from vrgame.sound.voices import CHORUS, SOURCES, VOICE_LIMIT, WARNING

BLAST, ALARM, GUN = Sound.SMALL_EXPLOSION, Sound.OVERHEAT, Sound.TURRET
# `CABIN` is silent in this bank, so a crowd of it takes voices and only the theft is heard.
TONES = bank(
    SMALL_EXPLOSION=clip(tone(110)),
    OVERHEAT=clip(tone(300), importance=WARNING),
    TURRET=clip(tone(700)),
)


def crowd(count, gain=1.0, first=0):
    return [cue(Sound.CABIN, holder=first + n, gain=gain) for n in range(count)]


def test_a_full_mixer_fades_its_weakest_voice_for_a_warning_and_refuses_a_weaker_one():
    held = crowd(VOICE_LIMIT - 1)
    frames = [flight(*held)] * 90
    frames[0] = flight(*held, cue(BLAST, gain=0.3))
    frames[5] = flight(*held, cue(GUN, gain=0.25))
    frames[40] = flight(*held, cue(ALARM, gain=0.3))
    heard = hear(frames, TONES)
    before, after = heard[8 * SAMPLES_A_FRAME : 40 * SAMPLES_A_FRAME], heard[50 * SAMPLES_A_FRAME :]
    assert strength_at(110, after) < strength_at(110, before) / 30
    assert strength_at(700, before) < strength_at(110, before) / 30
    assert strength_at(300, after) > strength_at(110, before) / 2


def test_a_stolen_voice_makes_no_click():
    for stolen_at in (10, 11, 12):
        frames = [flight(cue(BLAST, gain=0.5))] + [flight()] * stolen_at
        heard = hear(frames + [flight(*crowd(VOICE_LIMIT))] * 20, TONES)
        assert decibels(heard[-4000:]) < decibels(heard[:4000]) - 80
        assert sharpest(heard) < 0.005


def test_a_fading_voice_is_not_cut_short_when_the_sources_run_out():
    waves = [flight(*crowd(SOURCES, 2.0**n, 100 * n)) for n in range(12)]
    heard = hear([flight(cue(BLAST, gain=0.5))] + [flight()] * 10 + waves, TONES)
    assert decibels(heard[-2000:]) < decibels(heard[:4000]) - 80
    assert decibels(heard[13 * SAMPLES_A_FRAME :][:SAMPLES_A_FRAME]) > decibels(heard[:4000]) - 12
    assert sharpest(heard) < 0.005


def test_a_faint_warning_plays_whole_however_much_comes_before_and_after_it():
    warning = cue(ALARM, anchor=Anchor.CABIN, gain=0.03)
    # Each frame's crowd outweighs the last, so that voices are stolen all the time.
    crowds = [crowd(SOURCES, 1.5**n, 100 * n) for n in range(40)]
    frames = [flight(*each, *[warning] * (n == 10)) for n, each in enumerate(crowds)]
    alone = hear([flight()] * 10 + [flight(warning)] + [flight()] * 29, TONES)
    assert decibels(alone) > -60
    assert np.abs(hear(frames, TONES) - alone).max() < 1e-6


def test_a_hundred_explosions_at_once_are_loud_and_stay_clear_of_the_limiter():
    kinds = Sound.SMALL_EXPLOSION, Sound.MEDIUM_EXPLOSION, Sound.LARGE_EXPLOSION, Sound.FLAK
    blasts = [cue(kinds[n % 4], (n, 0, -20)) for n in range(100)]
    assert 0.25 < np.abs(hear([flight(*blasts)] * 30, sounds.prepare())).max() < 0.9


def test_something_very_loud_pushes_the_rest_down_and_they_come_back():
    clips = bank(TURRET=clip(tone(700)), SMALL_EXPLOSION=clip(tone(110)[:12_000], gain=1.0))
    hum = cue(GUN, holder=1)
    frames = (
        [flight(hum)] * 30
        + [flight(hum, *[cue(BLAST, anchor=Anchor.CABIN)] * 3)]
        + [flight(hum)] * 149
    )
    heard = hear(frames, clips)
    before, during, after = (strength_at(700, heard[at:][:8000]) for at in (14000, 26000, 136000))
    assert during < before / 2 < 0.95 * before < after


def test_a_lasting_din_outside_sinks_below_what_is_aboard():
    clips = bank(TURRET=clip(tone(700)), SMALL_EXPLOSION=clip(NOISE, gain=0.45))
    frame = flight(cue(GUN, holder=1, anchor=Anchor.CABIN), cue(BLAST, (0, 0, -1), holder=1))
    heard = hear([frame] * 240, clips)
    first, last = heard[8000:16000], heard[-8000:]
    assert bands(last, 3000) < bands(first, 3000) - 4
    assert strength_at(700, last) > 0.95 * strength_at(700, first)


def test_a_hail_of_one_sound_takes_few_voices():
    def loudness(count):
        frames = [flight(*[cue(BLAST, gain=0.1)] * count)] + [flight()] * 10
        return decibels(hear(frames, TONES))

    assert loudness(1) + 6 < loudness(CHORUS) == loudness(30)


def test_no_variant_is_played_twice_running():
    # Each variant is marked by its own level, 6 dB below the one before.
    clips = bank(OWN_GUN=clip(*(NOISE[:2400] / 2**n for n in range(4))))
    frames = ([flight(cue(Sound.OWN_GUN, anchor=Anchor.CABIN))] + [flight()] * 5) * 12
    levels = [decibels(shot) for shot in np.split(hear(frames, clips), 12)]
    assert np.abs(np.diff(levels)).min() > 4
