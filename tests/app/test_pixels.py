"""Steadiness and depth, measured in pictures from the seat."""

import math
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from tests.app.arms import RIGHT, pointing
from tests.app.rig import group, level
from tests.render.props import BARE
from vrgame.app.plan import Pilot, Plan
from vrgame.app.session import Session
from vrgame.app.sortie import Sortie
from vrgame.app.views import HEADS
from vrgame.content.fleet import compile_fleet
from vrgame.content.level import load_level
from vrgame.content.likeness import drawn_models
from vrgame.content.models import load_model
from vrgame.content.settings import Controls, Preset
from vrgame.frame.input import Button, FrameInput
from vrgame.frame.scene import Style
from vrgame.frame.snapshot import TICK
from vrgame.frame.view import View
from vrgame.frontend.eyes import EYE_SPACING, flat_views
from vrgame.gpu.canvas import Canvas
from vrgame.maths.frustum import Frustum
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees, rotate
from vrgame.present.gloves import POINTING
from vrgame.present.presenter import Overlay
from vrgame.render.renderer import Renderer
from vrgame.ui.echoes import Echoes
from vrgame.ui.instruments import brackets, crosshair
from vrgame.ui.situation import Aim

HEAD = Pose(orientation=from_degrees((-10, 0, 0)))
FLAT = FrameInput(time=0.0, views=flat_views(HEAD, 70, 16 / 9), head=HEAD)


@pytest.fixture
def camera(gl):
    """Given a level, gives a function that draws a scene of it as signed bytes."""
    with closing(Renderer(Preset.MEDIUM, BARE)) as renderer:

        def draw(scene, size=(320, 180)):
            with closing(Canvas(*size, len(scene.views))) as canvas:
                renderer.draw(scene, canvas.surface)
                return canvas.read()[..., :3].astype(int)

        def load(loaded):
            models = drawn_models(compile_fleet(loaded.level.ship_names))
            for _ in renderer.load(models, loaded.level.place):
                pass
            return draw

        yield load


def test_a_rebase_changes_nothing_in_the_thick_of_a_fight(camera):
    loaded = load_level("first-contact")
    draw, pictures, rebases = camera(loaded), [], []
    for chunk_size in (100_000, 25):
        sortie = Sortie(Session(loaded, Plan(pilot=Pilot.AUTO), chunk_size))
        while not sortie.session.latest.player.kills:
            sortie.tick()
        origin = sortie.session.tally.origin
        killed, before = sortie.session.latest.tick * TICK, origin.rebases
        sortie.skip_to(killed + 0.6)
        scene = sortie.presenter.scene(sortie.moment, FLAT, sortie.instruments(FLAT))
        assert len(scene.sprites) > 50, "the fireball and the bolts must span the rebases"
        pictures.append(draw(scene))
        rebases.append(origin.rebases - before)
    assert rebases[0] == 0 and rebases[1] >= 1
    difference = np.abs(pictures[0] - pictures[1])
    assert (difference > 2).mean() < 1e-4 and difference.mean() < 0.02


def test_a_glove_is_seen_to_point_at_its_fingertip(camera):
    draw, sortie = camera(loaded := level()), Sortie(Session(loaded, Plan(), 1000.0))
    bare = FrameInput(time=0.0, views=flat_views(Pose(), 70, 16 / 9))
    raised = FrameInput(
        time=0.0,
        views=bare.views,
        hands=(pointing(RIGHT, (0, 0, -0.3), (60, 0, 0), curls=POINTING),),
    )
    without, gloved = (
        draw(replace(sortie.presenter.scene(sortie.moment, frame, Overlay()), cut=True))[0]
        for frame in (bare, raised)
    )
    changed = np.abs(gloved - without).max(axis=2)[:, 140:180] > 12
    assert changed[100:150].any(axis=1).all()
    assert np.flatnonzero(changed.sum(axis=1) > 2)[0] == pytest.approx(90, abs=4)


DASHBOARD = View(HEAD, Frustum(-0.467, 0.467, -0.7, -0.272))
"""The foot of the flat view: 240 by 110 of its 640 by 360 pixels."""


def cockpit_tremor(camera, loaded):
    """The most that any pixel of the cabin or the hull changes between frames at full speed."""
    draw, sortie = camera(loaded), Sortie(Session(loaded, Plan(), 1000.0))
    ahead = FrameInput(time=0.0, views=FLAT.views, held=frozenset({Button.W, Button.D}))
    for _ in range(24):
        sortie.fly(ahead, 0.25, Controls())
    sky, pictures = sortie.session.latest.sky, []
    for _ in range(5):
        sortie.fly(ahead, 1 / 90, Controls())
        scene = sortie.presenter.scene(sortie.moment, FLAT, Overlay(), shake=0.0)
        assert Style.CABIN in scene.instances["style"]
        # Only the ship, under a sun that is held still.
        bare = {"sprites": scene.sprites[:0], "far_sprites": 0, "emissions": None}
        still = replace(scene, sky=sky, views=(DASHBOARD,), lights=scene.lights[:0], **bare)
        pictures.append(draw(still, (240, 110))[0])
    assert pictures[0].std() > 10
    return max((np.abs(picture - pictures[0]) > 3).mean() for picture in pictures)


def test_the_cockpit_is_as_steady_at_30_au_as_at_earth(camera):
    far = level('[place]\nbody = "neptune"\naltitude = 4e6\n[player]\nposition = [9e5, 0, 9e5]')
    sun = Session(far, Plan(), 1000.0).latest.sky.sun
    assert math.dist(sun, (0, 0, 0)) / 1.496e11 == pytest.approx(30, abs=0.5)
    assert cockpit_tremor(camera, level()) < 1e-3
    assert cockpit_tremor(camera, far) < 1e-3


# Narrow and lopsided, so that a pixel is small and no frustum is centred.
EYES = (
    View(Pose((-EYE_SPACING / 2, 0.0, 0.0)), Frustum(-0.042, 0.038, -0.04, 0.04)),
    View(Pose((EYE_SPACING / 2, 0.0, 0.0)), Frustum(-0.038, 0.042, -0.04, 0.04)),
)
PIXELS = 480


def vergence(pictures):
    """The angle between the two eyes' lines of sight to the middle of what is lit."""
    bearings = []
    for picture, view in zip(pictures, EYES, strict=True):
        light = (np.clip(picture.max(axis=-1) - 2, 0, None) ** 2.2).sum(axis=0)
        assert light.sum() > 0
        middle = (light * (np.arange(PIXELS) + 0.5)).sum() / light.sum() / PIXELS
        bearings.append(view.frustum.left + 0.08 * middle)
    return bearings[0] - bearings[1]


@pytest.mark.parametrize("metres", [5, 500])
@pytest.mark.parametrize("mark", ["crosshair", "bracket"])
def test_a_mark_has_the_disparity_of_its_target(camera, metres, mark):
    loaded = level(group("target", "raider", "neutral", (0, 0, -900), "rotation = [0, 180, 0]"))
    draw, sortie = camera(loaded), Sortie(Session(loaded, Plan(), 1000.0))
    frame = FrameInput(time=0.0, views=EYES, tracked=True)
    seat, ships = sortie.moment.level_from_seat, sortie.moment.ships
    target = ships[ships["group"] == 0][0]
    row = int(np.flatnonzero(ships["handle"] == target["handle"])[0])

    def scene_with_target_at(distance, quads=None):
        ships[row]["position"] = seat.apply((0, 0, -distance))
        now = sortie.presenter.surveyor.survey(sortie.moment, Pose(), Aim())
        overlay = Overlay(quads(now) if quads else b"")
        return sortie.presenter.scene(sortie.moment, frame, overlay)

    if mark == "crosshair":
        # Its target is the surface that it is on, so find that among the triangles that are drawn.
        nose = 40 - surface_distance(scene_with_target_at(40))
        scene = scene_with_target_at(metres + nose, lambda now: crosshair.draw(now, Echoes()))
    else:
        scene = scene_with_target_at(metres, brackets.draw)
    marks_alone = replace(scene, fade=1.0, instances=scene.instances[:0])
    seen = vergence(draw(marks_alone, (PIXELS, PIXELS)))
    assert seen == pytest.approx(EYE_SPACING / metres, rel=0.06, abs=3e-5)


def surface_distance(scene):
    """To the drawn triangle that is straight ahead of the seat."""
    nearest = math.inf
    names = compile_fleet(("fighter", "raider")).model_names
    for instance in scene.instances[scene.instances["position"][:, 2] < -20]:
        model = load_model(names[instance["model"]])
        turn = np.array([rotate(instance["orientation"], axis) for axis in np.eye(3)])
        points = model.vertices["position"] @ turn + instance["position"]
        points -= scene.local_from_seat.position
        a, b, c = np.moveaxis(points[model.solid.reshape(-1, 3)], 1, 0)
        sides = [p[:, 0] * q[:, 1] - p[:, 1] * q[:, 0] for p, q in ((b, c), (c, a), (a, b))]
        over = (np.min(sides, axis=0) >= 0) & (np.sum(sides, axis=0) > 0)
        depth = -(sides[0] * a[:, 2] + sides[1] * b[:, 2] + sides[2] * c[:, 2])[over]
        nearest = min([nearest, *(depth / np.sum(sides, axis=0)[over])])
    return nearest


def test_looking_back_the_engines_brighten_under_thrust(camera):
    draw, orange = camera(level()), []
    looking = FrameInput(time=0.0, views=flat_views(HEADS["behind"], 70, 16 / 9))
    for held in (frozenset(), frozenset({Button.W})):
        sortie = Sortie(Session(level(), Plan(), 1000.0))
        sortie.fly(FrameInput(time=0.0, views=(), held=held), 0.25, Controls())
        scene = sortie.presenter.scene(sortie.moment, looking, Overlay())
        picture = draw(replace(scene, sky=None))[0]
        orange.append(((picture[..., 0] > 150) & (picture[..., 0] > picture[..., 2] + 50)).sum())
    assert orange[1] > 3 * orange[0] + 100


def test_the_cabin_hides_the_bracket_of_a_ship_that_it_hides(camera):
    loaded = level(group("below", "raider", "enemy", (0, -2500, -4000)))
    draw, sortie = camera(loaded), Sortie(Session(loaded, Plan(), 1000.0))
    now = sortie.presenter.surveyor.survey(sortie.moment, HEAD, Aim())
    scene = sortie.presenter.scene(sortie.moment, FLAT, Overlay(brackets.draw(now)))
    dark = replace(scene, fade=1.0)
    assert draw(dark).max() < 10
    assert draw(replace(dark, instances=scene.instances[:0])).max() > 100
