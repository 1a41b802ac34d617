"""Draws a sound: its waveform over its spectrogram, whose frequency axis is logarithmic."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from vrgame.content.sounds.signals import FULL_SCALE, SAMPLE_RATE, Signal

LOWEST, HIGHEST = 25, 20_000
RANGE = 70
"""Decibels from the brightest colour to black."""
WINDOWS = ((4096, 0), (2048, 150), (1024, 500), (256, 2500))
"""Samples in a window, and the Hz from which it is used: long for pitch, short for attacks."""
COLOURS = ((0, 0, 6), (40, 12, 84), (140, 36, 108), (226, 84, 52), (252, 176, 24), (255, 255, 220))
MARKS = {50: "50", 150: "150", 400: "400", 1000: "1k", 3000: "3k", 10_000: "10k"}
LEFT, TOP, BOTTOM = 26, 14, 13
"""Pixels of margin."""
INK = (200, 205, 215)


def draw(samples: NDArray[Any], title: str, size: tuple[int, int] = (1000, 500)) -> Image.Image:
    """`samples` are 16-bit, at the mixer's rate: mono, or rows of left and right."""
    signal = samples.reshape(len(samples), -1).mean(axis=1, dtype=np.float32) / FULL_SCALE
    width, high = size[0] - LEFT - 4, size[1] - TOP - BOTTOM
    wave, seconds = high // 5, len(signal) / SAMPLE_RATE
    picture = Image.new("RGB", size, (14, 15, 20))
    picture.paste(_coloured(_power(signal, width, high - wave)), (LEFT, TOP + wave))
    pen = ImageDraw.Draw(picture)
    pen.text((LEFT, 1), f"{title}   {seconds:.2f} s", INK)
    starts = np.arange(width) * len(signal) // width
    spans = zip(*(f.reduceat(signal, starts) for f in (np.maximum, np.minimum)), strict=True)
    for x, span in enumerate(spans):
        pen.line([(LEFT + x, TOP + wave * (1 - float(y)) / 2) for y in span], (110, 200, 235))
    for hertz, label in MARKS.items():
        y = TOP + high - (high - wave) * math.log(hertz / LOWEST, HIGHEST / LOWEST)
        pen.text((LEFT - 3, y), label, INK, anchor="rm")
    steps = (unit * 10.0**power for power in range(-2, 6) for unit in (1, 2, 5))
    step = next(step for step in steps if width * step / seconds > 45)
    for time in np.arange(0, 0.97 * seconds, step):
        pen.text((LEFT + width * time / seconds, TOP + high), f"|{time:g}", INK)
    return picture


def contact_sheet(pictures: list[Image.Image], across: int) -> Image.Image:
    width, height = pictures[0].size
    sheet = Image.new("RGB", (width * across, height * math.ceil(len(pictures) / across)))
    for index, picture in enumerate(pictures):
        sheet.paste(picture, (index % across * width, index // across * height))
    return sheet


def _power(signal: Signal, width: int, height: int) -> NDArray[np.float64]:
    """By the octave, so that pink noise, which the ear hears as even, is drawn even."""
    edges = np.geomspace(LOWEST, HIGHEST, height + 1)
    centres = (2 * np.arange(width) + 1) * len(signal) // (2 * width)
    power = np.zeros((width, height))
    for length, lowest in WINDOWS:
        windows = np.lib.stride_tricks.sliding_window_view(np.pad(signal, length // 2), length)
        spectra = np.fft.rfft(windows[centres] * np.hanning(length), 2 * length)
        totals = np.cumsum(np.abs(spectra) ** 2 / length**2, axis=1)
        bins = np.fft.rfftfreq(2 * length, 1 / SAMPLE_RATE) + SAMPLE_RATE / (4 * length)
        bands = np.diff([np.interp(edges, bins, total) for total in totals])
        power = np.where(edges[:-1] >= lowest, bands, power)
    return power.T[::-1]


def _coloured(power: NDArray[np.float64]) -> Image.Image:
    power = np.maximum(power, 1e-20)
    shares = 1 + 10 * np.log10(power / max(power.max(), 1e-12)) / RANGE
    stops = np.linspace(0, 1, len(COLOURS))
    channels = [np.interp(shares, stops, channel) for channel in zip(*COLOURS, strict=True)]
    return Image.fromarray(np.stack(channels, axis=-1).astype(np.uint8))
