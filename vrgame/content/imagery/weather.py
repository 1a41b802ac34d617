"""A map of a planet's cloud: belts by latitude, fronts drawn out by the wind, and spiral storms."""

import math

import msgspec
import numpy as np
from numpy.typing import NDArray

from vrgame.content.atmospheres import Weather
from vrgame.content.imagery.fractals import Field, noise, noise_block
from vrgame.content.store import Arrays, stored
from vrgame.maths.globe import direction_of
from vrgame.maths.kernels import Table, kernel, shared
from vrgame.maths.quaternion import about, rotate
from vrgame.maths.vector import Vec, along, clamp, dot, length, lerp, perpendicular, sub, vec

WIDTH, HEIGHT = 3072, 1536
STORM = np.dtype([("centre", "f8", 3), ("radius", "f8"), ("twist", "f8")])
STORM_REACH = 3.5
"""In radii."""
TROPICS = 0.5
"""The sine of the latitude within which a storm is a hurricane."""


def weather_map(weather: Weather, dryness: NDArray[np.uint8], width: int = WIDTH) -> Arrays:
    """`weather`: how much deck, cumulus and cirrus, about a half at their edges; and how heaped."""

    def build() -> Arrays:
        latitudes = 90 - (np.arange(width // 2) + 0.5) * 360 / width
        belts = np.interp(latitudes, *np.array(sorted(weather.belts)).T)
        chart = np.empty((width // 2, width, 4), np.uint8)
        block, dry = noise_block(weather.seed), np.ascontiguousarray(dryness)
        _paint(chart, block, belts, _storms(weather), dry, weather.streak)
        return {"weather": chart}

    inputs = msgspec.json.encode((weather, width)) + dryness.tobytes()
    return stored("weather", __name__, inputs, build)


def _storms(weather: Weather) -> Table:
    storms = np.zeros(len(weather.storms), STORM)
    for row, (latitude, longitude, radius) in zip(storms, np.radians(weather.storms), strict=True):
        row["centre"], row["radius"] = direction_of(latitude, longitude), radius
        # Cyclones turn anticlockwise in the north; a hurricane is small and wound tight.
        row["twist"] = math.copysign(1.1 + 0.055 / radius, latitude)
    return storms


@kernel
def _paint(
    chart: NDArray[np.uint8],
    block: Field,
    belts: NDArray[np.float64],
    storms: Table,
    dryness: NDArray[np.uint8],
    streak: float,
) -> None:
    height, width, _ = chart.shape
    for row in range(height):
        latitude = math.pi * (0.5 - (row + 0.5) / height)
        for column in range(width):
            here = direction_of(latitude, math.tau * ((column + 0.5) / width - 0.5))
            source, front = _unwind(block, here, storms)
            source = _meander(block, source)
            deck = high = 0.0
            for octave in range(7):
                # Small forms are young: the wind has had less time to draw them out.
                age = 0.72 ** max(0, octave - 2)
                at = lerp(here, (source[0], source[1] * streak, source[2]), age)
                form = noise(block, at, 4.0 * 2.1**octave) * 0.8**octave
                deck += form
                high += form if octave % 2 == 0 else -form
            dry = dryness[row * len(dryness) // height, column * dryness.shape[1] // width] / 255
            thickness = belts[row] + 0.074 * deck + front - 0.14 * dry
            unrest = noise(block, source, 13.0)
            showers = 0.1 + thickness + 0.1 * (unrest - high) - 0.2 * dry
            cirrus = 0.45 * belts[row] + 0.55 * thickness + 0.07 * high
            heaped = 0.75 - 0.4 * abs(here[1]) + 0.22 * unrest
            for channel, share in enumerate((thickness, showers, cirrus, heaped)):
                chart[row, column, channel] = int(255 * clamp(share, 0.0, 1.0))


@shared
def _unwind(block: Field, here: Vec, storms: Table) -> tuple[Vec, float]:
    """Where the air was before the storms wound it up, and the cloud that their fronts add."""
    front = 0.0
    for storm in storms:
        centre, radius = vec(storm["centre"]), storm["radius"]
        if dot(here, centre) > 1.0 - (STORM_REACH * radius) ** 2 / 2:
            out = length(sub(here, centre)) / radius
            fade = (1.0 - (out / STORM_REACH) ** 2) ** 2
            ragged = noise(block, here, 1.7 / radius) + 0.6 * noise(block, here, 5.0 / radius)
            here = rotate(about(centre, -storm["twist"] * fade * 2.0 / (1.0 + 2.0 * out)), here)
            # Moist air on one side of a wavering line, dry on the other, winds into a comma.
            side = dot(here, perpendicular(centre)) / radius + 0.11 * ragged * min(out, 1.5)
            comma = 0.15 * side / (0.3 + 0.7 * side * side + 0.3 * out)
            bands = noise(block, here, 4.0 / radius) + 0.5 * ragged
            front += fade * (0.02 + 0.07 / (1.0 + out) + max(comma, 0.7 * comma) + 0.03 * bands)
            if abs(centre[1]) < TROPICS:
                front += 0.42 * math.exp(-1.4 * out * out) - 0.75 * math.exp(-150.0 * out * out)
    return here, front


@shared
def _meander(block: Field, at: Vec) -> Vec:
    push = noise(block, at, 3.3), noise(block, at, 4.7), noise(block, at, 6.1)
    return along(at, push, 0.035)
