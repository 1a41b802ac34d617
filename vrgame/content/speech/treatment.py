"""Makes a dry recording sound as if it came over the radio, or from the ship, at one loudness."""

import numpy as np
from numpy.typing import NDArray

from vrgame.content.sounds.signals import FULL_SCALE, SAMPLE_RATE
from vrgame.content.speech.topics import Channel

Signal = NDArray[np.float32]

LOUDNESS = 0.14
"""The RMS of a line while it sounds: -17 dBFS."""
CREST = 4.5
"""Peaks are rounded off towards this multiple of it."""
RADIO_BAND, CABIN_BAND = (280.0, 4800.0), (170.0, 7500.0)
PRESENCE = 2000.0
"""Hz above which a headset's microphone favours the voice, by 6 dB."""
DRIVE = 0.35
"""Into the transmitter's saturation, for a voice whose RMS is 1."""
QUIETEST = 0.25
"""The level under which the radio raises a sound no further."""
HISS = 0.02
"""Of the carrier, against the voice."""
KEY, TAIL = 0.11, 0.13
"""Seconds of squelch as the channel opens and as it closes."""
PANEL = ((0.0, 1.0), (0.0061, 0.3), (0.0122, 0.14), (0.0183, 0.06))
"""The seconds and gains of the even echoes that give the ship's voice its ring of metal."""
_BLOCK = 1 << 13
_FRAME = SAMPLE_RATE // 50


def treat(dry: NDArray[np.int16], channel: Channel) -> NDArray[np.int16]:
    heard = (_radio if channel is Channel.RADIO else _cabin)(dry.astype(np.float32))
    edge = np.linspace(0, 1, _FRAME // 4)
    heard[: len(edge)] *= edge
    heard[-len(edge) :] *= edge[::-1]
    heard = LOUDNESS * _even(np.tanh(heard / CREST))
    return np.asarray(np.round(heard.clip(-1, 1) * FULL_SCALE), np.int16)


def loudness(signal: Signal) -> float:
    """The RMS of the fiftieths of a second that are within 20 dB of the loudest."""
    power = _powers(signal)
    return float(np.sqrt(power[power >= power.max() / 100].mean()))


def _radio(dry: Signal) -> Signal:
    key, tail = round(KEY * SAMPLE_RATE), round(TAIL * SAMPLE_RATE)
    voice = _compressed(_even(_band(np.pad(dry, (key, tail)), RADIO_BAND, PRESENCE)))
    squelch = np.full(len(voice), HISS, np.float32)
    squelch[:key] += 0.9 * np.exp(np.linspace(0, -10, key))
    squelch[-tail:] += 0.55 * np.interp(np.arange(tail) / tail, (0.2, 0.25, 0.7, 1), (0, 1, 0.6, 0))
    noise = np.random.default_rng(len(dry)).standard_normal(len(voice), np.float32)
    return _even(_band(np.tanh(DRIVE * voice) / DRIVE + 2 * squelch * noise, RADIO_BAND))


def _cabin(dry: Signal) -> Signal:
    padded = np.pad(dry, (0, 2 * _FRAME))
    echoes = [gain * np.roll(padded, round(delay * SAMPLE_RATE)) for delay, gain in PANEL]
    return _even(_band(np.sum(echoes, axis=0), CABIN_BAND))


def _compressed(voice: Signal) -> Signal:
    """Two to one, so that the quiet end of a sentence carries over a battle."""
    power = np.convolve(_powers(voice), (0.25, 0.5, 0.25), "same")
    middles = (np.arange(len(power)) + 0.5) * _FRAME
    gain = np.interp(np.arange(len(voice)), middles, np.maximum(power, QUIETEST**2) ** -0.25)
    return _even(voice * gain.astype(np.float32))


def _powers(signal: Signal) -> Signal:
    frames = signal[: len(signal) // _FRAME * _FRAME].reshape(-1, _FRAME)
    return np.asarray(np.square(frames).mean(axis=1))


def _even(signal: Signal) -> Signal:
    return signal / np.float32(max(loudness(signal), 1e-3))


def _band(signal: Signal, band: tuple[float, float], presence: float = np.inf) -> Signal:
    size = (len(signal) // _BLOCK + 2) * _BLOCK
    hertz = np.fft.rfftfreq(size, 1 / SAMPLE_RATE).astype(np.float32) + 1
    low, high, lift = (band[0] / hertz) ** 2, (hertz / band[1]) ** 2, (hertz / presence) ** 2
    gain = (1 + lift / (1 + lift)) / ((1 + low * low) * (1 + np.square(high * high)))
    return np.asarray(np.fft.irfft(np.fft.rfft(signal, size) * gain)[: len(signal)], np.float32)
