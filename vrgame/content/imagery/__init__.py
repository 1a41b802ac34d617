"""The maps, tiles and stars that the sky is drawn from. Each is built once and then cached."""

import math
from collections.abc import Iterator

from vrgame.content.atmospheres import load_atmosphere
from vrgame.content.imagery.atlas import Window
from vrgame.content.imagery.billows import billows_tile
from vrgame.content.imagery.giant import giant_maps
from vrgame.content.imagery.ground import earth_chart, earth_maps
from vrgame.content.imagery.lights import chart_lights, plain_lights, world_lights
from vrgame.content.imagery.shine import shine_of
from vrgame.content.imagery.stars import star_maps
from vrgame.content.imagery.terrain import terrain_tile
from vrgame.content.imagery.weather import HEIGHT, WIDTH, weather_map
from vrgame.content.place import Place
from vrgame.content.store import Arrays
from vrgame.maths.globe import latitude_and_longitude, standing_at
from vrgame.maths.quaternion import rotate

CHART_SIZE = 72, 56
CHART_LEAD = math.radians(15)
"""How far along the orbit the chart is centred: four minutes of flight, at 400 km."""
CHART_STEP = 4
"""Its corner snaps to so many degrees, so that places near each other share a chart."""


def prepare(place: Place) -> None:
    """Build whatever the sky of a place needs and the cache lacks."""
    for _ in planet_maps(place):
        pass
    star_maps()
    shine_of(load_atmosphere(place.body))


def planet_maps(place: Place, plain: bool = False) -> Iterator[Arrays]:
    """A few at a time, so that each can be let go before the next is read.

    A `plain` planet does without the finer maps, and has its lights in the weather's last channel.
    """
    planet = load_atmosphere(place.body)
    maps = giant_maps(planet) if planet.bands else earth_maps()
    dryness = maps["regions"][..., 2]
    yield maps
    del maps
    weather = weather_map(planet.weather, dryness)
    if plain and not planet.bands:
        weather["weather"][..., 3] = plain_lights(WIDTH, HEIGHT)
    yield weather
    yield billows_tile()
    if not plain and not planet.bands:
        yield earth_chart(chart_window(place))
        yield terrain_tile()
        yield world_lights() | chart_lights(chart_window(place))


def chart_window(place: Place) -> Window:
    start = standing_at(*map(math.radians, (place.latitude, place.longitude, place.heading)))
    ahead = rotate(start, (0.0, math.cos(CHART_LEAD), -math.sin(CHART_LEAD)))
    latitude, longitude = (
        round(math.degrees(angle) / CHART_STEP) * CHART_STEP
        for angle in latitude_and_longitude(ahead)
    )
    width, height = CHART_SIZE
    west = (longitude - width // 2 + 180) % 360 - 180
    return Window(west, min(90, max(height - 90, latitude + height // 2)), width, height)
