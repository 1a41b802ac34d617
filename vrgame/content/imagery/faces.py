"""Which maps each world is drawn from: a portrait for far off, and large maps for close by."""

from enum import IntEnum

import msgspec
import numpy as np

from vrgame.content.atmospheres import Air, Weather
from vrgame.content.bodies import Character
from vrgame.content.ephemeris import STAR
from vrgame.content.imagery.fractals import Field, sampled
from vrgame.content.imagery.giant import giant_map
from vrgame.content.imagery.ground import earth_maps
from vrgame.content.imagery.weather import weather_map
from vrgame.content.place import Place
from vrgame.content.store import Arrays, stored
from vrgame.content.system import System, load_system
from vrgame.content.terrain.globes import globe_map, has_map

PORTRAIT_WIDTH = 256
LARGE_WIDTH = 2048
WEATHER_WIDTH = 1536
"""But for Earth's, which is twice that."""
SEA_GLINT = np.array([0.018, 0.018, 0.03], np.float32)
EARTHS_SEA = np.array([0.002, 0.012, 0.04], np.float32)
EARTHS_LAND, CLOUD = 1.1, 0.9
"""What the sky's shaders make of the ground's albedo, and of cloud."""
SLANT = 1.8
"""The mean air mass across a disc."""
PLAIN_ALBEDOS = {
    Character.DESERT: (0.3, 0.16, 0.08),
    Character.ICE: (0.6, 0.6, 0.6),
    Character.OCEAN: (0.2, 0.25, 0.35),
}
"""Of a world that is only ever a point of light. Any other is as dark as rock."""
ROCK = (0.15, 0.14, 0.13)

_NOT_DRY = np.zeros((1, 1), np.uint8)


class Face(IntEnum):
    """Which shader draws a world from close by."""

    EARTH = 0
    GIANT = 1
    SOLID = 2


def face_of(system: System, body: int) -> Face:
    if system.names[body] == "earth" and not system.pictures[body]:
        return Face.EARTH
    return Face.SOLID if system.bodies[body].solid else Face.GIANT


def within_reach(place: Place, roaming: bool) -> list[int]:
    """The worlds that a level may see from close by."""
    parents = load_system(place.system).table["parent"]
    worlds = range(len(parents)) if roaming else (place.row, int(parents[place.row]))
    return [body for body in worlds if body != STAR]


def portraits(place: Place, roaming: bool) -> list[Field]:
    """Every body's albedo, with its cloud and air. One that can only be a point has no features."""
    system, near = load_system(place.system), within_reach(place, roaming)
    shown = [body in near or parent in near for body, parent in enumerate(system.table["parent"])]
    return [portrait(system, body, not large) for body, large in enumerate(shown)]


def portrait(system: System, body: int, plain: bool = False) -> Field:
    atmosphere = system.atmospheres[body]
    weather = atmosphere.weather if atmosphere else None
    if plain:
        bands = [colour for _, colour in atmosphere.bands] if atmosphere else []
        albedo = PLAIN_ALBEDOS.get(system.bodies[body].character, ROCK)
        seen: Field = np.array(bands or [albedo], np.float32).mean(axis=0)
    elif face_of(system, body) is Face.EARTH:
        inputs = msgspec.json.encode(weather)
        seen = stored("portrait", __name__, inputs, lambda: _earth(weather))["albedo"]
    else:
        ground = _ground(system, body, PORTRAIT_WIDTH)["ground"] / np.float32(255)
        seen = np.asarray(ground[..., :3] ** 2.2 + SEA_GLINT * (1 - ground[..., 3:]), np.float32)
        if weather and not weather.veiled:
            seen = _clouded(seen, weather, weather_map(weather, _NOT_DRY, PORTRAIT_WIDTH))
    seen = _through(atmosphere.air, seen) if atmosphere else seen
    return np.broadcast_to(seen.astype(np.float32), (PORTRAIT_WIDTH // 2, PORTRAIT_WIDTH, 3))


def large_maps(system: System, body: int) -> Arrays:
    """`ground`, and `relief` and `weather` if it has them. Earth has maps of its own."""
    return _ground(system, body, LARGE_WIDTH) | large_weather(system, body)


def large_weather(system: System, body: int) -> Arrays:
    weather = (atmosphere := system.atmospheres[body]) and atmosphere.weather
    return weather_map(weather, _NOT_DRY, WEATHER_WIDTH) if weather else {}


def _ground(system: System, body: int, width: int) -> Arrays:
    atmosphere = system.atmospheres[body]
    if has_map(system, body):
        return globe_map(system, body, width)
    if atmosphere and atmosphere.bands:
        return giant_map(atmosphere, small=width == PORTRAIT_WIDTH)
    return {"ground": np.full((width // 2, width, 4), (190, 190, 190, 255), np.uint8)}


def _earth(weather: Weather | None) -> Arrays:
    maps = earth_maps()
    ground = sampled(maps["ground"], 4 * PORTRAIT_WIDTH)
    land = ground[..., 3:]
    seen = EARTHS_LAND * ground[..., :3] ** 2.2 * land + (EARTHS_SEA + SEA_GLINT) * (1 - land)
    if weather:
        seen = _clouded(seen, weather, weather_map(weather, maps["regions"][..., 2]))
    return {"albedo": seen.reshape(-1, 4, PORTRAIT_WIDTH, 4, 3).mean(axis=(1, 3))}


def _clouded(ground: Field, weather: Weather, chart: Arrays) -> Field:
    thickness = sampled(chart["weather"], ground.shape[1])[..., :1]
    cover = np.interp(thickness, (0.35, 0.48, 0.62, 0.75), (0.0, 0.15, 0.8, 1.0))
    return np.asarray(ground * (1 - cover) + CLOUD * np.array(weather.colour) * cover, np.float32)


def _through(air: Air, below: Field) -> Field:
    """About what `sky/glow.comp` makes of a whole disc, with the sun behind the eye."""
    gas, haze = np.array(air.scattering), air.haze + 1e-9
    once = (0.12 * gas + 0.034 * haze * np.array(air.haze_colour)) / (gas + haze)
    hidden = 1 - np.exp(-SLANT * (gas + haze))
    source = (once * (1 - 0.5 * hidden) + air.rescattered) * (0.55 + 0.5 * hidden[1] ** 2)
    return np.asarray(below * (1 - hidden**2) + np.pi * hidden * source, np.float32)
