"""Runs what a frame will need before the flight, so that nothing is compiled in it."""

import numpy as np

from vrgame.content.particles import Effect, Form, Layer, compile_library
from vrgame.frame.building import Mark
from vrgame.frame.built import BUILT
from vrgame.frame.emissions import EMISSION, Emissions
from vrgame.frame.scene import HIDDEN, INSTANCE, LIGHT, SPRITE, Scene, Style
from vrgame.frame.sky import Sky
from vrgame.frame.view import View
from vrgame.gpu import tape
from vrgame.gpu.drawing import COMMAND
from vrgame.gpu.layout import padded
from vrgame.maths.frustum import Frustum
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import IDENTITY
from vrgame.maths.vector import ZERO
from vrgame.render import sieve
from vrgame.render.beams import BEAM, find_beams
from vrgame.render.births import BATCH, CENSUS, TURN, gather
from vrgame.render.cascades import CASCADES, CASTER, aim_cascades, cull_casters
from vrgame.render.culling import PLACED, Viewer, cull
from vrgame.render.daylight import ASTRONOMICAL_UNIT
from vrgame.render.draws import PICK, Draws
from vrgame.render.heavens import outlook
from vrgame.render.lamps import choose_lights
from vrgame.render.meshes import Meshes, tabulate
from vrgame.render.probe import cull_for_probe
from vrgame.render.uniforms import FRAME, GIVEN, write_frame

SLIVER = np.array([((-1, -1), 0), ((-0.9, -1), 0), ((-1, -0.9), 0)], HIDDEN)
"""A mask to rehearse with."""
_SKY = Sky((0.0, ASTRONOMICAL_UNIT, 0.0), IDENTITY, Pose((0.0, -1e8, -1e8)))
_REACHES = (4.0, 4.0, 0.005)
"""In metres, of a hull, a miniature and a speck."""


def rehearsal(meshes: Meshes, views: int) -> Scene:
    """A scene that gives every pass a little to draw: the lightest model that has glass."""
    whole = meshes.levels[meshes.models["first_level"]]
    sizes = whole["solid"] + np.where(whole["glass"] > 0, 0, whole["solid"].sum())
    models = np.argsort(sizes)[:1]
    instances = np.zeros(3 * len(models), INSTANCE)
    instances["model"] = np.repeat(models, 3)
    instances["style"] = np.tile((Style.SOLID, Style.MINIATURE, Style.SOLID), len(models))
    instances["position"], instances["orientation"] = (0.0, 0.0, -8.0), IDENTITY
    instances["scale"] = np.tile(_REACHES, len(models))
    instances["scale"] /= np.maximum(meshes.models["reach"][instances["model"]], 1e-3)
    sprites = np.zeros(1, SPRITE)
    sprites["position"], sprites["radius"] = (0.0, 0.0, -4.0), 1.0
    lights = np.array([((0, 0, -1), 9, (1, 1, 1), 1, (0, 0, -1), 0.9)], LIGHT)
    view = View(Pose(), Frustum(-1.0, 1.0, -1.0, 1.0))
    return Scene(
        time=0.0,
        views=(view,) * views,
        sky=_SKY,
        instances=instances,
        built=_parts(instances[:1]),
        lights=lights,
        sprites=sprites,
        emissions=_one_particle(),
    )


def _parts(like: Table) -> Table:
    """A work floor, a marked part and one of glass."""
    built = np.zeros(3 * len(like), BUILT)
    for name in ("model", "position", "orientation"):
        built[name] = like[name]
    built["scale"], built["ratio"], built["mark"] = 1.0, 1.0, Mark.POINTED
    built["glow"][:1], built["finish"][2:] = 1.0, 1.0
    return built


def _one_particle() -> Emissions:
    log = np.zeros(1, EMISSION)
    log["position"], log["size"] = (0.0, 0.0, -8.0), 1.0
    effect = Effect(1, (Layer(Form.GLOW, (1.0, 1.0), (1.0, 1.0)),))
    return Emissions(*compile_library([effect]), log, np.ones(1, np.int64))


def warm_up() -> None:
    """Compile each of the renderer's kernels. It needs no GL context."""
    instances, meshes, lights = np.zeros(0, INSTANCE), tabulate([])[0], np.zeros(0, LIGHT)
    frame, fitted = np.zeros(1, padded(FRAME)), np.zeros(1, padded(CASCADES))
    placed, casters, commands = (np.zeros(1, padded(row)) for row in (PLACED, CASTER, COMMAND))
    choose_lights(lights, ZERO, np.zeros(1, padded(LIGHT)), np.zeros(1))
    scratch = np.zeros(0, PICK), np.zeros(0, np.int64)
    cull(instances, meshes, Viewer(ZERO, frame, True, 1.0), Draws(placed, commands, *scratch))
    sieve.warm_up(instances, meshes, frame)
    given = np.zeros(2, GIVEN)
    write_frame(frame, frame, given)
    outlook.warm_up(frame, given)
    aim_cascades(fitted, fitted, np.zeros((4, 3)), given, frame, instances, meshes.models)
    batches, turn = (np.zeros(1, padded(row)) for row in (BATCH, TURN))
    gather(_one_particle(), np.zeros(1, CENSUS), batches, turn, given, True)
    tape.warm_up()
    find_beams(lights, given, np.zeros(1, padded(BEAM)))
    lists = placed, commands, *scratch
    cull_for_probe(instances, *meshes, given, frame, True, True, *lists)
    cull_casters(instances, meshes, fitted, ZERO, Draws(casters, commands, *scratch))
