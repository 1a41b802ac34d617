"""The maps, tiles and stars that the sky is drawn from. Each is built once and then cached."""

import math
from collections.abc import Iterator

from vrgame.content.atmospheres import Weather
from vrgame.content.imagery.atlas import Window
from vrgame.content.imagery.billows import billows_tile
from vrgame.content.imagery.faces import (
    Face,
    face_of,
    large_maps,
    large_weather,
    portraits,
    within_reach,
)
from vrgame.content.imagery.ground import earth_chart, earth_maps
from vrgame.content.imagery.lights import chart_lights, plain_lights, world_lights
from vrgame.content.imagery.stars import star_maps
from vrgame.content.imagery.terrain import terrain_tile
from vrgame.content.imagery.weather import HEIGHT, WIDTH, weather_map
from vrgame.content.place import Place
from vrgame.content.store import Arrays
from vrgame.content.system import load_system
from vrgame.maths.globe import latitude_and_longitude, standing_at
from vrgame.maths.quaternion import rotate

CHART_SIZE = 72, 56
CHART_LEAD = math.radians(15)
"""How far along the orbit the chart is centred: four minutes of flight, at 400 km."""
CHART_STEP = 4
"""Its corner snaps to so many degrees, so that places near each other share a chart."""
CLEAR = Weather(((0.0, 0.0),))


def prepare(place: Place, roaming: bool = False) -> None:
    """Build what a level's sky needs at once. Other worlds' ground is built on the way."""
    system = load_system(place.system)
    portraits(place, roaming)
    billows_tile()
    star_maps()
    for body in within_reach(place, roaming):
        if face_of(system, body) is Face.EARTH:
            for _ in earths_maps(place):
                pass
        elif body == place.row or not roaming:
            large_maps(system, body)
        else:
            large_weather(system, body)


def earths_maps(place: Place, plain: bool = False) -> Iterator[Arrays]:
    """A few at a time, so that each can be let go before the next is read.

    A `plain` Earth does without the finer maps, and has its lights in the weather's last channel.
    """
    system = load_system(place.system)
    atmosphere, maps = system.atmospheres[system.names.index("earth")], earth_maps()
    dryness = maps["regions"][..., 2]
    yield maps
    del maps
    weather = weather_map((atmosphere and atmosphere.weather) or CLEAR, dryness)
    if plain:
        weather["weather"][..., 3] = plain_lights(WIDTH, HEIGHT)
    yield weather
    if not plain:
        yield earth_chart(chart_window(place))
        yield terrain_tile()
        yield world_lights() | chart_lights(chart_window(place))


def chart_window(place: Place) -> Window:
    place = place if place.body == "earth" else Place()
    start = standing_at(*map(math.radians, (place.latitude, place.longitude, place.heading)))
    ahead = rotate(start, (0.0, math.cos(CHART_LEAD), -math.sin(CHART_LEAD)))
    latitude, longitude = (
        round(math.degrees(angle) / CHART_STEP) * CHART_STEP
        for angle in latitude_and_longitude(ahead)
    )
    width, height = CHART_SIZE
    west = (longitude - width // 2 + 180) % 360 - 180
    return Window(west, min(90, max(height - 90, latitude + height // 2)), width, height)
