"""Moves every voice on by a frame, and tells its OpenAL source what has changed.

OpenAL's space is the seat's. The listener is the head within it, so the mixer never meets a large
number or the floating origin.
"""

import math

import numpy as np
from numpy.typing import NDArray

from vrgame.content.sounds.recipe import Group
from vrgame.frame.sound import ONCE, Anchor
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import Quat, rotate
from vrgame.maths.vector import FORWARD, UP, Vec, add, along, store, vec
from vrgame.sound import openal
from vrgame.sound.acoustics import Seat, carrying, distance_of, dullness, from_seat, passing
from vrgame.sound.playlist import STAGES
from vrgame.sound.riding import RIDERS, ride
from vrgame.sound.voices import CROSS_FADE, WARNING, admit

SHADOWING = 0.12
"""Seconds in which a voice follows a change in what lies between it and the ear."""
UNHEARD_CHANGE = 0.002
"""The share by which a gain may be out of date."""
PITCH_STEP = 0.0002
FILTER_STEP = 0.005
"""Nepers. A filter moves by this much in a frame or not at all, as a larger step would tick."""

DESK = np.dtype(
    [
        *RIDERS.descr,
        ("volumes", "f8", len(Group)),  # as factors
        ("master", "f8"),
        ("filter", "u4"),  # a source copies it, so one serves them all
        ("room", "u4"),  # the effect slot
        ("axes", "f4", 6),  # this and the next are room for OpenAL to read and write
        ("answer", "i4", 1),
    ],
    align=True,
)
"""One row, of what all voices share."""


@direct_kernel
def advance(
    desks: Table,
    voices: Table,
    playlist: Table,
    cues: Table,
    head_position: Vec,
    head_orientation: Quat,
    position: Vec,
    orientation: Quat,
    velocity: Vec,
    shift: Vec,
    seconds: float,
    ducked: float,
    flying: bool,
) -> None:
    """Play one frame. `shift` is a rebase's; `ducked` is the gain of what makes way for speech."""
    desk, seat = desks[0], (position, orientation, velocity)
    # Or each change to a source would send the mixer a whole copy of it.
    openal.defer_updates()
    _listen(head_position, head_orientation, desk["master"], desk["axes"])
    for voice in voices:
        if voice["busy"]:
            _carry(voice, shift, seconds, desk["answer"])
    for cue in cues:
        admit(voices, playlist, cue, seat)
    aboard = outside = 0.0
    for voice in voices:
        if voice["busy"]:
            _fade(voice, seconds, flying)
        if voice["busy"]:
            sound = playlist[voice["row"]]
            peak = _ease(voice, sound, seat, seconds) * desk["volumes"][sound["group"]]
            if _gives_way(sound) and voice["anchor"] == Anchor.SPACE.value:
                outside += peak**2
            elif _gives_way(sound):
                aboard += peak**2
    if flying:  # Or a battle would come back from a pause louder than it was.
        ride(desk, aboard, outside, seconds)
    for voice in voices:
        if voice["busy"]:
            _steer(voice, playlist[voice["row"]], desk, seat, ducked)
    openal.process_updates()


@shared
def _gives_way(sound: Row) -> bool:
    """To speech, and to louder sounds. What the cabin has to tell the pilot does not."""
    return bool(sound["importance"] < WARNING and sound["group"] != Group.CABIN.value)


@shared
def _listen(position: Vec, orientation: Quat, gain: float, axes: NDArray[np.float32]) -> None:
    forward, up = rotate(orientation, FORWARD), rotate(orientation, UP)
    for i in range(3):
        axes[i], axes[3 + i] = forward[i], up[i]
    openal.listener_fv(openal.ORIENTATION, axes.ctypes.data)
    openal.listener_3f(openal.POSITION, position[0], position[1], position[2])
    openal.listener_f(openal.GAIN, gain)


@shared
def _carry(voice: Row, shift: Vec, seconds: float, answer: NDArray[np.int32]) -> None:
    if voice["holder"] == ONCE:
        openal.get_source_i(voice["source"], openal.SOURCE_STATE, answer.ctypes.data)
        voice["busy"] = answer[0] == openal.PLAYING
    voice["age"] += seconds
    voice["cued"] = False
    if voice["anchor"] == Anchor.SPACE.value:
        moved = along(vec(voice["position"]), vec(voice["velocity"]), seconds)
        store(voice["position"], add(moved, shift))


@shared
def _fade(voice: Row, seconds: float, flying: bool) -> None:
    dropped = voice["holder"] != ONCE and not voice["cued"] and not voice["released"]
    if dropped or not (flying or voice["anchor"] == Anchor.MENU.value):
        voice["released"] = True
    # The mixer has had a whole frame at no gain before a voice is stopped.
    if voice["released"] and (voice["fade"] == 0.0 or voice["waiting"]):
        voice["busy"] = False
        openal.source_stop(voice["source"])
    elif voice["released"]:
        voice["fade"] = max(voice["fade"] - seconds / voice["release"], 0.0)
    elif not voice["waiting"]:  # OpenAL does not ramp up to the gain that a source starts with.
        voice["fade"] = min(voice["fade"] + seconds / CROSS_FADE, 1.0)


@shared
def _ease(voice: Row, sound: Row, seat: Seat, seconds: float) -> float:
    """Returns the highest peak that the voice has yet to play."""
    distance = distance_of(voice, seat)
    if not voice["waiting"]:
        share = 1 - math.exp(-seconds / sound["ease"])
        voice["eased_gain"] += (voice["gain"] - voice["eased_gain"]) * share
        voice["eased_pitch"] += (voice["pitch"] - voice["eased_pitch"]) * share
        share = 1 - math.exp(-seconds / SHADOWING)
        voice["eased_blocked"] += (voice["blocked"] - voice["eased_blocked"]) * share
    carried = carrying(sound, distance) * passing(voice["eased_blocked"])
    played = voice["age"] * voice["pitch"] / sound["seconds"] if voice["holder"] == ONCE else 0.0
    ahead = sound["peak_ahead"][min(int(played * STAGES), STAGES - 1)]
    voice["level"] = voice["eased_gain"] * carried
    if sound["importance"] < WARNING:
        left = ahead / max(sound["peak_ahead"][0], 1e-9) if voice["holder"] == ONCE else 1.0
        voice["weight"] = voice["gain"] * carried * left * sound["importance"]
    return float(voice["level"] * voice["fade"] * ahead)


@shared
def _steer(voice: Row, sound: Row, desk: Row, seat: Seat, ducked: float) -> None:
    source, fresh = voice["source"], voice["waiting"]
    if fresh:
        openal.source_stop(source)
        openal.source_i(source, openal.BUFFER, voice["buffer"])
        openal.source_i(source, openal.LOOPING, 0 if voice["holder"] == ONCE else 1)
        openal.source_f(source, openal.SOURCE_RADIUS, sound["radius"])
    if fresh and voice["relieves"]:
        openal.get_source_i(voice["relieves"], openal.SAMPLE_OFFSET, desk["answer"].ctypes.data)
        openal.source_i(source, openal.SAMPLE_OFFSET, desk["answer"][0])

    outside = voice["anchor"] == Anchor.SPACE.value
    position, velocity = from_seat(voice, seat)
    if outside or voice["cued"]:
        openal.source_3f(source, openal.POSITION, position[0], position[1], position[2])
    if outside or fresh:
        openal.source_3f(source, openal.VELOCITY, velocity[0], velocity[1], velocity[2])

    gain = voice["level"] * voice["fade"] * desk["volumes"][sound["group"]]
    if _gives_way(sound):
        gain *= desk["all"] * (desk["outside"] if outside else 1.0) * ducked
    if fresh or abs(gain - voice["sent_gain"]) > UNHEARD_CHANGE * gain:
        voice["sent_gain"] = gain
        openal.source_f(source, openal.GAIN, gain)
    if fresh or abs(voice["eased_pitch"] - voice["sent_pitch"]) > PITCH_STEP:
        voice["sent_pitch"] = voice["eased_pitch"]
        openal.source_f(source, openal.PITCH, voice["eased_pitch"])
    lag = dullness(voice, distance_of(voice, seat)) - voice["dullness"]
    if fresh or (abs(lag) > FILTER_STEP and not voice["released"]):
        voice["dullness"] += lag if fresh else math.copysign(FILTER_STEP, lag)
        room = 0 if voice["anchor"] == Anchor.MENU.value else desk["room"]
        openal.filter_f(
            desk["filter"], openal.LOWPASS_GAINHF, math.exp(-max(voice["dullness"], 0.0))
        )
        openal.source_i(source, openal.DIRECT_FILTER, desk["filter"])
        openal.source_3i(source, openal.AUXILIARY_SEND_FILTER, room, 0, desk["filter"])

    if fresh:
        voice["waiting"] = False
        openal.source_play(source)
