"""The rows of a system's bodies, with all that never changes filled in."""

import math

import numpy as np

from vrgame.content.atmospheres import Atmosphere
from vrgame.content.imagery.shine import Shine
from vrgame.content.system import System
from vrgame.gpu.layout import padded
from vrgame.maths.kernels import Row, Table
from vrgame.render.heavens.rows import FAR, GLOBE, SEEN
from vrgame.render.heavens.seat import HORIZON, Horizons

NO_AIR = 1e-4
"""The scale height, in radii, that keeps the shaders' sums finite where there is none."""
PALE, MOST_LIFT = 0.5, 2.2
"""From far off, a world that is darker than the first is brightened, by up to the second."""


def seen_rows(system: System, shines: list[Shine]) -> Table:
    rows = np.zeros(len(shines), SEEN)
    rows["radius"], rows["airy"] = system.table["radius"], system.table["air_density"] > 0
    rows["albedo"] = [shine.overall for shine in shines]
    rows["lift"] = np.clip(np.sqrt(PALE / (rows["albedo"].max(axis=1) + 1e-3)), 1.0, MOST_LIFT)
    rows["lift"][system.table["air_density"] > 0.1] = 1.0
    return rows


def horizons_of(system: System, shines: list[Shine]) -> Horizons:
    airs = np.zeros(len(shines), HORIZON)
    for row, body, atmosphere in zip(airs, system.bodies, system.atmospheres, strict=True):
        if atmosphere:
            air = atmosphere.air
            # Haze that lies low is left behind by all but the last of a setting sun.
            depth = np.add(air.scattering, air.haze * air.haze_height**4)
            row["scale_height"] = air.scale_height
            row["limb_depth"] = depth * math.sqrt(math.tau * body.radius / air.scale_height)
    return Horizons(airs, np.array([shine.albedos for shine in shines], np.float32))


def ringed(system: System) -> list[int]:
    """In the order of their profiles."""
    return [index for index, body in enumerate(system.bodies) if body.rings]


def far_rows(system: System, seen: Table) -> Table:
    rows = _rows(system, FAR)
    rows["albedo"], rows["airless"] = seen["albedo"], ~seen["airy"]
    return rows


def globe_rows(system: System, seen: Table) -> Table:
    rows = _rows(system, GLOBE)
    rows["scale_height"] = rows["haze_height"] = NO_AIR
    rows["cumulus"], rows["moon"], rows["below"] = system.table["solid"], (0, 1, 0), seen["albedo"]
    for row, body, atmosphere in zip(rows, system.bodies, system.atmospheres, strict=True):
        if atmosphere:
            _fill_air(row, atmosphere, body.radius)
    return rows


def _rows(system: System, dtype: np.dtype[np.void]) -> Table:
    rows, with_rings = np.zeros(len(system.bodies), padded(dtype)), ringed(system)
    rows["layer"] = np.arange(len(rows))
    rows["rings"] = system.table["rings"] / system.table["radius"][:, None]
    rows["ring_row"][with_rings] = np.arange(len(with_rings))
    return rows


def _fill_air(row: Row, atmosphere: Atmosphere, radius: float) -> None:
    air, weather = atmosphere.air, atmosphere.weather
    row["gas"], row["scale_height"] = air.scattering, air.scale_height / radius
    row["haze_height"] = air.haze_height * row["scale_height"]
    for name in ("haze", "haze_colour", "aureole", "rescattered", "absorbed", "ozone", "airglow"):
        row[name] = getattr(air, name)
    if weather:
        row["cloud_colour"] = weather.colour
        row["cloudy"], row["mottled"] = not weather.veiled, weather.veiled
