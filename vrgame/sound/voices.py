"""Gives cues to a limited number of voices, by loudness and importance."""

import math

import numpy as np

from vrgame.frame.sound import CUE, ONCE, Anchor
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.noise import scramble, uniform
from vrgame.maths.vector import store, vec
from vrgame.sound.acoustics import Seat, carrying, distance_of, dullness, passing
from vrgame.sound.playlist import DISTANT

VOICE_LIMIT = 40
CHORUS = 4
"""The most voices out in space that may play one sound once. More would only blur it."""
SOURCES = 64
"""Those beyond the limit carry voices that are fading out."""
RESERVED = 4
"""Idle sources that only a warning may take, so that none has to cut a voice short."""
WARNING = 1000.0
"""The importance from which a sound is never refused, stolen or turned down."""
RELEASE = 0.08
"""Seconds in which a voice that is no longer wanted fades."""
INAUDIBLE = 0.001
STEAL_MARGIN = 1.25
"""How much a cue must outweigh a voice to take its place, so that two never trade it."""
FAR_MARGIN = 1.15
"""How far past `far`, either way, a loop must go to change its version."""
FILTER_MARGIN = 0.3
"""Nepers by which a loop's filter may lag before another voice takes the loop over."""
CROSS_FADE = 0.15
"""Seconds."""
DETUNE = 0.02
"""How far the pitch of a sound that has variants strays at each playing."""

VOICE = np.dtype(
    [
        *CUE.descr,  # the latest cue that it was given
        ("source", "u4"),
        ("buffer", "u4"),
        ("relieves", "u4"),  # the source whose place in the buffer it starts from, or 0
        ("busy", "?"),
        ("released", "?"),
        ("cued", "?"),  # in this frame
        ("waiting", "?"),  # to be placed and started
        ("row", "i8"),  # of the playlist
        ("age", "f8"),
        ("fade", "f8"),  # falls from 1 to 0 once it is released,
        ("release", "f8"),  # in these seconds
        ("weight", "f8"),  # its claim to stay
        ("first_weight", "f8"),
        ("eased_gain", "f8"),
        ("eased_pitch", "f8"),
        ("eased_blocked", "f8"),
        ("level", "f8"),  # its gain at the ear, before any ducking
        ("sent_gain", "f8"),  # this and the rest are as OpenAL has them
        ("sent_pitch", "f8"),
        ("dullness", "f8"),
    ],
    align=True,
)


@shared
def admit(voices: Table, playlist: Table, cue: Row, seat: Seat) -> None:
    """Renew the voice that holds a cue, or start one if the cue deserves it."""
    sound, distance = playlist[cue["sound"]], distance_of(cue, seat)
    if cue["holder"] != ONCE:
        for voice in voices:
            alike = voice["sound"] == cue["sound"] and voice["holder"] == cue["holder"]
            if alike and voice["busy"] and not voice["released"]:
                _take(voice, cue)
                _hand_over(voices, playlist, voice, distance)
                return
    gain = cue["gain"] * carrying(sound, distance) * passing(cue["blocked"])
    if gain < INAUDIBLE:
        return
    weight = gain * sound["importance"]
    spare = _make_room(voices, sound, cue, weight)
    if spare >= 0:
        row = cue["sound"] + (DISTANT if distance >= sound["far"] else 0)
        _start(voices[spare], playlist[row], row, cue, weight)


@shared
def _hand_over(voices: Table, playlist: Table, old: Row, distance: float) -> None:
    """Cross-fade a loop to another voice, if it needs its other version or a very different filter.

    OpenAL ramps a change of gain, but a large step of a filter clicks.
    """
    margin = 1 / FAR_MARGIN if old["row"] >= DISTANT else FAR_MARGIN
    row = old["sound"] + (DISTANT if distance > playlist[old["sound"]]["far"] * margin else 0)
    suited = row == old["row"] and abs(dullness(old, distance) - old["dullness"]) < FILTER_MARGIN
    if suited or old["fade"] < 1.0 or old["waiting"]:
        return
    for new in voices:
        if not new["busy"]:
            _start(new, playlist[row], row, old, old["weight"])
            new["eased_gain"], new["eased_pitch"] = old["eased_gain"], old["eased_pitch"]
            new["eased_blocked"], new["fade"] = old["eased_blocked"], 0.0
            old["released"], old["release"] = True, CROSS_FADE
            if row == old["row"]:
                new["buffer"], new["relieves"] = old["buffer"], old["source"]
            else:  # Unlike sounds add in power, so they must overlap more to keep the level.
                old["release"] *= 1.6
            return


@shared
def _make_room(voices: Table, sound: Row, cue: Row, weight: float) -> int:
    """The voice that a cue may have, or -1. A lighter one is released if that is needed."""
    sounding, alike, idle, weakest, weakest_alike, spare = 0, 0, 0, -1, -1, -1
    least, least_alike, faintest = math.inf, math.inf, math.inf
    for index in range(len(voices)):
        voice = voices[index]
        if not voice["busy"] or (voice["released"] and voice["waiting"]):
            idle, spare, faintest = idle + 1, index, -1.0
        elif voice["released"]:
            if voice["fade"] * voice["level"] < faintest:
                spare, faintest = index, voice["fade"] * voice["level"]
        else:
            sounding += 1
            if voice["weight"] < least:
                weakest, least = index, voice["weight"]
            if voice["sound"] == cue["sound"] and voice["holder"] == cue["holder"] == ONCE:
                if voice["age"] < sound["gap"] and weight < 2 * voice["first_weight"]:
                    return -1
                if voice["anchor"] == cue["anchor"] == Anchor.SPACE.value:
                    alike += 1
                    if voice["weight"] < least_alike:
                        weakest_alike, least_alike = index, voice["weight"]
    if alike >= CHORUS:
        weakest, least = weakest_alike, least_alike
    full = sounding >= VOICE_LIMIT or alike >= CHORUS
    if sound["importance"] < WARNING:
        # A voice that has not yet started gives up its source along with its place.
        freed = full and weakest >= 0 and voices[weakest]["waiting"]
        if (idle <= RESERVED and not freed) or (full and weight < least * STEAL_MARGIN):
            return -1
    if full and weakest >= 0:
        voices[weakest]["released"] = True
        if voices[weakest]["waiting"]:
            return weakest
    return spare


@shared
def _take(voice: Row, cue: Row) -> None:
    store(voice["position"], vec(cue["position"]))
    store(voice["velocity"], vec(cue["velocity"]))
    voice["gain"], voice["pitch"], voice["cued"] = cue["gain"], cue["pitch"], True
    voice["path"], voice["blocked"] = cue["path"], cue["blocked"]


@shared
def _start(voice: Row, sound: Row, row: int, cue: Row, weight: float) -> None:
    _take(voice, cue)
    voice["sound"], voice["anchor"], voice["holder"] = cue["sound"], cue["anchor"], cue["holder"]
    voice["busy"], voice["released"], voice["waiting"] = True, False, True
    voice["row"], voice["age"], voice["fade"], voice["release"] = row, 0.0, 1.0, RELEASE
    voice["first_weight"] = weight
    voice["weight"] = weight if sound["importance"] < WARNING else math.inf
    if sound["variants"] > 1:
        sound["plays"] += 1
        onward = 1 + scramble(row, sound["plays"]) % (sound["variants"] - 1)
        sound["variant"] = (sound["variant"] + onward) % sound["variants"]
        if cue["holder"] == ONCE:
            voice["pitch"] *= 1 + DETUNE * (2 * uniform(sound["plays"], row) - 1)
    voice["buffer"], voice["relieves"] = sound["buffers"][sound["variant"]], 0
    # A loop starts silent, since its first sample may be anywhere in a wave.
    voice["eased_gain"] = voice["gain"] if cue["holder"] == ONCE else 0.0
    voice["eased_pitch"], voice["eased_blocked"] = voice["pitch"], voice["blocked"]
