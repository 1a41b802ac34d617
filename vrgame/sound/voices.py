"""Gives cues to a limited number of voices, and steers each voice's OpenAL source.

OpenAL's space is the seat's. The listener is the head within it, so the mixer never meets a large
number or the floating origin.
"""

import math

import numpy as np
from numpy.typing import NDArray

from vrgame.content.sounds.bank import TRAITS
from vrgame.content.sounds.recipe import MAX_VARIANTS
from vrgame.frame.sound import CUE, ONCE, Anchor
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.noise import scramble, uniform
from vrgame.maths.quaternion import Quat, rotate, unrotate
from vrgame.maths.vector import FORWARD, UP, ZERO, Vec, add, along, length, scale, store, sub, vec
from vrgame.sound import openal

VOICE_LIMIT = 28
CHORUS = 4
"""The most voices out in space that may have one sound. More would only blur it."""
SOURCES = 40
"""Those beyond the limit carry voices that are fading out."""
RELEASE = 0.08
"""Seconds in which a voice that is no longer wanted fades."""
INAUDIBLE = 0.001
STEAL_MARGIN = 1.25
"""How much a cue must outweigh a voice to take its place, so that two never trade it."""
DYING = 5.0
"""A sound that plays once is taken to fall by this power of e over its length."""
SPEED_OF_SOUND = 900.0
"""Metres a second. Air's would turn two fighters passing head on into a shriek."""
FASTEST_HEARD = 450.0
DETUNE = 0.02
"""How far the pitch of a sound that has variants strays at each playing."""

VOICE = np.dtype(
    [
        *CUE.descr,  # the latest cue that it was given
        ("source", "u4"),
        ("busy", "?"),
        ("released", "?"),
        ("cued", "?"),  # in this frame
        ("waiting", "?"),  # to be placed and started
        ("age", "f8"),
        ("fade", "f8"),  # falls from 1 to 0 once it is released
        ("eased_gain", "f8"),
        ("eased_pitch", "f8"),
        ("weight", "f8"),  # its claim to stay
        ("first_weight", "f8"),
    ],
    align=True,
)

PLAYLIST = np.dtype(
    [
        *TRAITS.descr,
        ("buffers", "u4", MAX_VARIANTS),
        ("variant", "i8"),  # the one played last
        ("plays", "i8"),
    ]
)
"""A row for each `Sound`."""

Seat = tuple[Vec, Quat, Vec]
"""The seat's local position, orientation and velocity."""


@direct_kernel
def listen(position: Vec, orientation: Quat, gain: float, axes: NDArray[np.float32]) -> None:
    """Put the listener at the head. `axes` is room for six numbers."""
    forward, up = rotate(orientation, FORWARD), rotate(orientation, UP)
    for i in range(3):
        axes[i], axes[3 + i] = forward[i], up[i]
    openal.listener_fv(openal.ORIENTATION, axes.ctypes.data)
    openal.listener_3f(openal.POSITION, position[0], position[1], position[2])
    openal.listener_f(openal.GAIN, gain)


@direct_kernel
def advance(
    voices: Table,
    sounds: Table,
    cues: Table,
    position: Vec,
    orientation: Quat,
    velocity: Vec,
    shift: Vec,
    seconds: float,
    flying: bool,
    answer: NDArray[np.int32],
) -> None:
    """Play one frame. `shift` is a rebase's; `answer` is room for OpenAL to write a number."""
    seat = position, orientation, velocity
    # Or each change to a source would send the mixer a whole copy of it.
    openal.defer_updates()
    for voice in voices:
        if voice["busy"] and voice["holder"] == ONCE:
            openal.get_source_i(voice["source"], openal.SOURCE_STATE, answer.ctypes.data)
            voice["busy"] = answer[0] == openal.PLAYING
        if voice["busy"]:
            _carry(voice, shift, seconds)
    for cue in cues:
        _admit(voices, sounds[cue["sound"]], cue, seat)
    for voice in voices:
        if voice["busy"]:
            dropped = voice["holder"] != ONCE and not voice["cued"]
            if dropped or not (flying or voice["anchor"] == Anchor.MENU.value):
                voice["released"] = True
            _steer(voice, sounds[voice["sound"]], seat, seconds)
    openal.process_updates()


@shared
def _carry(voice: Row, shift: Vec, seconds: float) -> None:
    voice["age"] += seconds
    voice["cued"] = False
    if voice["anchor"] == Anchor.SPACE.value:
        moved = along(vec(voice["position"]), vec(voice["velocity"]), seconds)
        store(voice["position"], add(moved, shift))


@shared
def _admit(voices: Table, sound: Row, cue: Row, seat: Seat) -> None:
    """Renew the voice that holds a cue, or start one if the cue deserves it."""
    gain = cue["gain"] * _carrying(sound, cue["anchor"], vec(cue["position"]), seat)
    weight = gain * sound["importance"]
    sounding, alike, weakest, weakest_alike, spare = 0, 0, 0, 0, 0
    least, least_alike, faintest = math.inf, math.inf, math.inf
    for index in range(len(voices)):
        voice = voices[index]
        if not voice["busy"] or voice["released"]:
            heard = voice["busy"] and not voice["waiting"]
            left = voice["fade"] * voice["weight"] if heard else -1.0
            if left < faintest:
                spare, faintest = index, left
            continue
        if voice["sound"] == cue["sound"] and voice["holder"] == cue["holder"]:
            if cue["holder"] != ONCE:
                _take(voice, cue)
                return
            if voice["age"] < sound["gap"] and weight < 2 * voice["first_weight"]:
                return
            if voice["anchor"] == cue["anchor"] == Anchor.SPACE.value:
                alike += 1
                if voice["weight"] < least_alike:
                    weakest_alike, least_alike = index, voice["weight"]
        sounding += 1
        if voice["weight"] < least:
            weakest, least = index, voice["weight"]
    full = sounding >= VOICE_LIMIT or alike >= CHORUS
    if alike >= CHORUS:
        weakest, least = weakest_alike, least_alike
    if gain < INAUDIBLE or (full and weight < least * STEAL_MARGIN):
        return
    if full:
        voices[weakest]["released"] = True
    _start(voices[spare], sound, cue, weight)


@shared
def _carrying(sound: Row, anchor: int, position: Vec, seat: Seat) -> float:
    """The sound's gain where the seat is."""
    distance = length(sub(position, seat[0])) if anchor == Anchor.SPACE.value else 0.0
    return float(sound["gain"] / math.hypot(1.0, math.sqrt(3.0) * distance / sound["reach"]))


@shared
def _take(voice: Row, cue: Row) -> None:
    store(voice["position"], vec(cue["position"]))
    store(voice["velocity"], vec(cue["velocity"]))
    voice["gain"], voice["pitch"], voice["cued"] = cue["gain"], cue["pitch"], True


@shared
def _start(voice: Row, sound: Row, cue: Row, weight: float) -> None:
    _take(voice, cue)
    voice["sound"], voice["anchor"], voice["holder"] = cue["sound"], cue["anchor"], cue["holder"]
    voice["busy"], voice["released"], voice["waiting"] = True, False, True
    voice["age"], voice["fade"] = 0.0, 1.0
    voice["weight"] = voice["first_weight"] = weight
    if sound["variants"] > 1:
        sound["plays"] += 1
        onward = 1 + scramble(cue["sound"], sound["plays"]) % (sound["variants"] - 1)
        sound["variant"] = (sound["variant"] + onward) % sound["variants"]
        voice["pitch"] *= 1 + DETUNE * (2 * uniform(sound["plays"], cue["sound"]) - 1)
    held = cue["holder"] != ONCE
    voice["eased_gain"], voice["eased_pitch"] = 0.0 if held else voice["gain"], voice["pitch"]
    openal.source_stop(voice["source"])
    openal.source_i(voice["source"], openal.BUFFER, sound["buffers"][sound["variant"]])
    openal.source_i(voice["source"], openal.LOOPING, 1 if held else 0)
    openal.source_f(voice["source"], openal.SOURCE_RADIUS, sound["radius"])


@shared
def _steer(voice: Row, sound: Row, seat: Seat, seconds: float) -> None:
    source = voice["source"]
    # The mixer has had a whole frame at no gain before a voice is stopped.
    if voice["released"] and (voice["fade"] == 0.0 or voice["waiting"]):
        voice["busy"] = False
        openal.source_stop(source)
        return
    if voice["released"]:
        voice["fade"] = max(voice["fade"] - seconds / RELEASE, 0.0)
    # A loop starts silent, since its first sample may be anywhere in a wave.
    share = 0.0 if voice["waiting"] else 1 - math.exp(-seconds / sound["ease"])
    voice["eased_gain"] += (voice["gain"] - voice["eased_gain"]) * share
    voice["eased_pitch"] += (voice["pitch"] - voice["eased_pitch"]) * share
    carrying = _carrying(sound, voice["anchor"], vec(voice["position"]), seat)
    left = math.exp(-DYING * voice["age"] / sound["seconds"]) if voice["holder"] == ONCE else 1.0
    voice["weight"] = voice["gain"] * carrying * left * sound["importance"]

    # What plays once keeps its pitch, and in the cabin its place too.
    renewed, outside = voice["waiting"] or voice["cued"], voice["anchor"] == Anchor.SPACE.value
    position, velocity = _from_seat(voice, seat)
    if renewed or outside:
        openal.source_3f(source, openal.POSITION, position[0], position[1], position[2])
    if voice["waiting"] or outside:
        openal.source_3f(source, openal.VELOCITY, velocity[0], velocity[1], velocity[2])
    if renewed or outside or voice["released"]:
        openal.source_f(source, openal.GAIN, voice["eased_gain"] * carrying * voice["fade"])
    if voice["waiting"] or voice["holder"] != ONCE:
        openal.source_f(source, openal.PITCH, voice["eased_pitch"])
    if voice["waiting"]:
        voice["waiting"] = False
        openal.source_play(source)


@shared
def _from_seat(voice: Row, seat: Seat) -> tuple[Vec, Vec]:
    """A voice's position and velocity in the seat's space."""
    if voice["anchor"] != Anchor.SPACE.value:
        return vec(voice["position"]), ZERO
    position, orientation, velocity = seat
    moving = sub(vec(voice["velocity"]), velocity)
    moving = scale(moving, FASTEST_HEARD / max(length(moving), FASTEST_HEARD))
    offset = sub(vec(voice["position"]), position)
    return unrotate(orientation, offset), unrotate(orientation, moving)
