"""Plays cues through the real mixer, and measures what comes out."""

import math
from contextlib import closing

import numpy as np

from vrgame.content import settings
from vrgame.content.sounds.bank import TRAITS, Clip
from vrgame.content.sounds.signals import SAMPLE_RATE
from vrgame.frame.sound import CUE, ONCE, Anchor, Flight, Path, Room, Sound, Soundscape
from vrgame.maths.pose import Pose
from vrgame.maths.vector import ZERO
from vrgame.sound.device import Loopback
from vrgame.sound.outlet import Outlet
from vrgame.sound.speaker import Speaker

FRAME = 1 / 60
SAMPLES_A_FRAME = 800
LEFT, RIGHT = 0, 1
AHEAD = Pose()
TIME = np.arange(2 * SAMPLE_RATE) / SAMPLE_RATE
NOISE = np.random.default_rng(0).normal(0, 0.2, len(TIME)).clip(-1, 1)
PLAIN = {"gain": 0.2, "reach": 100.0, "importance": 1.0, "ease": 0.05, "far": np.inf}


def tone(hertz):
    """A pure tone hides no click."""
    return np.sin(math.tau * hertz * TIME) * np.minimum(TIME * 100, 1)


def clip(*takes, distant=(), **traits):
    row = np.zeros(1, TRAITS)[0]
    for name, value in (PLAIN | traits).items():
        row[name] = value
    return Clip(*((np.array(each) * 32_000).astype(np.int16) for each in (takes, distant)), row)


def bank(**clips):
    """All silent but these, so that no change to a recipe can upset a test of the mixer."""
    silent = clip(np.zeros(100))
    return {sound.recipe: clips.get(sound.name, silent) for sound in Sound}


def cue(sound, position=(0, 0, -30), holder=ONCE, anchor=Anchor.SPACE, gain=1.0, **more):
    velocity, path = more.get("velocity", ZERO), more.get("path", Path.AIR)
    return sound, anchor, holder, position, velocity, gain, 1.0, path, more.get("blocked", 0.0)


def flight(*cues, origin=ZERO, seat=AHEAD, velocity=ZERO, room=Room.OPEN):
    return Soundscape(Flight(np.array(list(cues), CUE), origin, seat, velocity, room))


def hear(frames, clips, head=AHEAD, **chosen):
    device, heard = Loopback(), []
    chosen = settings.Sound(**chosen)
    with closing(Outlet(lambda _: device, lambda _: Speaker(device, clips), chosen, True)) as out:
        for frame in frames:
            out.play(frame, head, FRAME)
            heard.append(device.render(FRAME))
    return np.concatenate(heard)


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


def bands(samples, *centres):
    """Decibels in the half octave round each frequency."""
    frequencies, amplitudes = spectrum(samples)
    inside = [(frequencies > each / 1.2) & (frequencies < each * 1.2) for each in centres]
    return np.array([10 * np.log10(np.sum(amplitudes[band] ** 2) + 1e-20) for band in inside])


def sharpest(samples):
    """The largest kink, as a share of the peak. A cut at a wave's crest gives about 1."""
    return np.abs(np.diff(samples, 2, axis=0)).max() / np.abs(samples).max()
