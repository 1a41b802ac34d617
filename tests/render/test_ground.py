import math
from concurrent.futures import wait
from contextlib import closing, contextmanager
from dataclasses import replace

import numpy as np
import pytest

from tests.render.props import BARE, CANTED, MODELS, Prop, lamp, looking, luminance, scene, thing
from vrgame.content.place import Place
from vrgame.content.settings import Preset
from vrgame.content.system import load_system
from vrgame.content.terrain.relief import FOOTSTEP, clearance, height, relief_of
from vrgame.content.terrain.rocks import rocks_near
from vrgame.frame.sky import Sky
from vrgame.gpu import device
from vrgame.gpu.canvas import Canvas
from vrgame.gpu.textures import Format, Kind, Texture
from vrgame.maths.frustum import NEAR
from vrgame.maths.globe import standing_at
from vrgame.maths.kernels import compiled_count
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import IDENTITY, conjugate, rotate
from vrgame.maths.vector import UP, scale, unit
from vrgame.render import quality
from vrgame.render.renderer import Renderer
from vrgame.render.terrain.quadtree import State

SIDE = 96
AHEAD, DOWN = looking(degrees=110), looking((0.0, -1.0, -1e-6), degrees=100)
CUBE_CORNER, CUBE_EDGE = (math.degrees(math.asin(3**-0.5)), 45.0), (10.0, -135.0)
TYCHO = (-43.3, -11.2)


class Site:
    """A level whose origin is on the ground, with +Y up."""

    def __init__(self, body, latitude, longitude, heading=0.0, sun=(0.5, 0.7, 0.3)):
        system = load_system("sol")
        self.relief = relief_of(system, row := system.names.index(body))
        turn = standing_at(*map(math.radians, (latitude, longitude, heading)))
        below = self.relief.radius + height(self.relief, rotate(turn, UP), FOOTSTEP)
        level_from_body = Pose((0.0, -below, 0.0), conjugate(turn))
        self.sky = Sky(scale(unit(sun), 1.5e11), IDENTITY, level_from_body, row)
        self.in_body = level_from_body.inverse().apply

    def scene(self, seat, view, *things, **rest):
        return scene(*things, view=view, sky=self.sky, origin=seat, **rest)

    def over(self, x, z, altitude):
        return x, altitude - clearance(self.relief, self.in_body((x, 0.0, z))), z


class Camera:
    def __init__(self, renderer, canvas, depth):
        self.renderer, self._canvas, self._depth = renderer, canvas, depth
        self.landscape, self._time = renderer._stage.landscape, 0.0

    def depths(self, shown, cut=True):
        """Metres ahead, top row first. Each frame comes 1/60 s and all ordered tiles later."""
        wait(self.landscape.streamer.jobs)
        self._time += 1 / 60
        surface = replace(self._canvas.surface, depth=self._depth.name)
        self.renderer.draw(replace(shown, cut=cut, time=self._time), surface)
        with np.errstate(divide="ignore"):
            return NEAR / self._depth.read_depth()[:, ::-1].squeeze().astype(float)

    def picture(self, shown):
        self.depths(shown)
        return luminance(self._canvas.read()[0])

    @property
    def tiles(self):
        return int((self.landscape.streamer.tree.nodes["state"] == State.READY).sum())


@contextmanager
def camera_of(renderer, views=1):
    with (
        closing(Canvas(SIDE, SIDE, views)) as canvas,
        closing(Texture(Format.DEPTH32F, SIDE, SIDE, views, kind=Kind.LAYERS)) as depth,
    ):
        yield Camera(renderer, canvas, depth)


@pytest.fixture(scope="module")
def camera(gl):
    with closing(Renderer(Preset.LOW, BARE)) as renderer:
        list(renderer.load(MODELS, Place(body="moon"), roaming=True))
        with camera_of(renderer) as made:
            yield made


def holes(depths):
    """Pixels of nothing that have ground on every side, or reach the bottom of the picture."""
    ground = np.isfinite(depths)
    over = np.maximum.accumulate(ground, axis=0)
    return int((~ground & over & np.roll(over, 3, 0))[3:].sum() + (~ground[-1]).sum())


def points_of(depths, view, seat):
    edges, steps = view.frustum, (np.arange(SIDE) + 0.5) / SIDE
    for row, column in np.ndindex(SIDE // 4, SIDE // 4):
        x = edges.left + (edges.right - edges.left) * steps[4 * column]
        y = edges.up + (edges.down - edges.up) * steps[4 * row]
        yield np.add(
            seat, view.seat_from_eye.apply(scale((x, y, -1.0), depths[4 * row, 4 * column]))
        )


@pytest.mark.parametrize(
    ("body", "spot"),
    [("moon", CUBE_CORNER), ("mars", CUBE_EDGE), ("mimas", (90.0, 0.0)), ("earth", (46.0, 8.0))],
)
def test_nothing_shows_through_the_ground_from_any_height(camera, body, spot):
    dice = np.random.default_rng(len(body))
    for altitude in 2.0 * 10 ** np.linspace(0, 3.8, 4):
        site = Site(body, *spot, dice.uniform(0, 360))
        seat = site.over(*dice.uniform(-altitude, altitude, 2), altitude)
        assert holes(camera.depths(site.scene(seat, AHEAD))) == 0
        assert np.isfinite(camera.depths(site.scene(seat, DOWN))).all()


def test_ground_that_is_outrun_is_coarser_but_whole(camera):
    site = Site("moon", *CUBE_CORNER)
    camera.depths(site.scene(site.over(0, 900, 20), AHEAD))
    for z in np.linspace(900, -900, 12):
        assert holes(camera.depths(site.scene(site.over(0, z, 20), AHEAD), cut=False)) == 0


def test_a_pool_that_is_too_small_gives_coarser_ground_and_no_holes(gl, monkeypatch):
    low = quality.QUALITIES[Preset.LOW]
    cramped = replace(low, tiling=replace(low.tiling, slots=200))
    monkeypatch.setitem(quality.QUALITIES, Preset.LOW, cramped)
    with closing(Renderer(Preset.LOW, BARE)) as renderer:
        list(renderer.load(MODELS, Place(body="moon", altitude=2)))
        with camera_of(renderer, views=2) as camera:
            site = Site("moon", *TYCHO)
            for depths in camera.depths(site.scene((0.0, 3000.0, 0.0), None, views=CANTED)):
                assert holes(depths) == 0
            assert camera.tiles == 200


def test_tiles_that_are_left_behind_give_up_their_slots(camera):
    site, counts = Site("moon", *TYCHO), []
    for x in np.linspace(0, 6000, 4):
        camera.depths(site.scene(site.over(x, 0, 300), DOWN))
        counts.append(camera.tiles)
    assert max(counts) < 1.3 * min(counts)


@pytest.mark.parametrize(("body", "spot"), [("earth", (46.0, 8.0)), ("moon", TYCHO)])
def test_the_ground_underfoot_is_drawn_where_it_is_stood_on_and_so_are_rocks(camera, body, spot):
    site, seat = Site(body, *spot), (0.0, 3.0, 0.0)
    depths = camera.depths(site.scene(seat, DOWN))
    rocks = rocks_near(site.relief, site.in_body(seat), 30.0, 0.0)
    errors = []
    for point in map(site.in_body, points_of(depths, DOWN, seat)):
        if (np.linalg.norm(rocks["position"] - point, axis=1) > 1.4 * rocks["radius"]).all():
            errors.append(clearance(site.relief, point))
    assert len(errors) > 400 and np.abs(errors).max() < 0.05

    rock = max(rocks, key=lambda each: each["radius"])
    above = np.add(site.sky.level_from_body.apply(rock["position"]), (0.0, 5.0, 0.0))
    middle = camera.depths(site.scene(tuple(above), DOWN))[SIDE // 2, SIDE // 2]
    assert 0.3 < (5.0 - middle) / rock["radius"] < 1.3


def test_a_step_of_a_millimetre_moves_the_ground_of_earth_by_a_millimetre(camera):
    site = Site("earth", 46.0, 8.0)
    below = [camera.depths(site.scene((0.0, 2 + mm / 1000, 0.0), DOWN))[48, 48] for mm in range(8)]
    assert np.diff(below) == pytest.approx(0.001, abs=0.0002)


def watched_from(eye, seat):
    """Detail goes by the seat, so an eye that stays behind sees only the ground's own changes."""
    pose = Pose(tuple(np.subtract(eye, seat)), DOWN.seat_from_eye.orientation)
    return type(DOWN)(pose, DOWN.frustum)


def test_no_frame_of_a_descent_changes_the_ground_by_much(camera):
    site, eye = Site("moon", *TYCHO), (0.0, 3000.0, 0.0)
    seats = [(0.0, 9000 * math.exp(-frame / 120), 0.0) for frame in range(90)]
    films = [
        camera.depths(site.scene(seat, watched_from(eye, seat)), cut=seat is seats[0])
        for seat in seats
    ]
    assert np.abs(np.diff(films, axis=0)).max() < 0.1 * np.abs(films[-1] - films[0]).max()


def test_tiles_that_come_late_grow_in_gradually(camera):
    site, eye, low = Site("moon", *TYCHO), (0.0, 3000.0, 0.0), (0.0, 5000.0, 0.0)
    films = [camera.depths(site.scene((0.0, 12_000.0, 0.0), watched_from(eye, (0, 12_000, 0))))]
    films += [camera.depths(site.scene(low, watched_from(eye, low)), cut=False) for _ in range(110)]
    whole = np.abs(films[-1] - films[0]).max()
    assert np.abs(np.diff(films, axis=0)).max() < 0.2 * whole
    assert (
        np.abs(camera.depths(site.scene(low, watched_from(eye, low))) - films[-1]).max()
        < whole / 20
    )


def test_the_ground_takes_the_globes_place_with_little_change(camera):
    site = Site("moon", 0.0, 20.0)
    pictures, shares = [], []
    for altitude in np.geomspace(400e3, 180e3, 7):
        pictures.append(camera.picture(site.scene((0.0, altitude, 0.0), DOWN)).mean())
        shares.append(camera.landscape.share)
    assert shares[0] == 0 < shares[3] < shares[-1] == 1
    assert max(pictures) < 1.25 * min(pictures)


def test_a_crater_wall_shades_its_floor_from_a_low_sun(camera):
    def floor(degrees):
        sun = (math.cos(math.radians(degrees)), math.sin(math.radians(degrees)), 0.0)
        site = Site("moon", *TYCHO, sun=sun)
        return camera.picture(site.scene(site.over(26_000, 0, 3000), DOWN))

    # Slopes that face the sun would be lit, were there no skyline.
    assert np.percentile(floor(4), 99) < 0.25 * np.percentile(floor(25), 50)


def test_a_ship_shades_the_ground_and_a_lamp_lights_it(camera):
    day, night, seat = (
        Site("moon", 0, 20, sun=UP),
        Site("moon", 0, 20, sun=(0, -1, 0)),
        (0.0, 3.0, 0.0),
    )
    roofed = day.scene(seat, DOWN, thing(Prop.SLAB, (0, 4, 0), 30))
    assert camera.picture(roofed).mean() < 0.3 * camera.picture(day.scene(seat, DOWN)).mean()
    lit = night.scene(seat, DOWN, lights=lamp((0, 0, 0), (80, 80, 80), 3, 30))
    assert camera.picture(lit).mean() > 3 * camera.picture(night.scene(seat, DOWN)).mean()


def test_streaming_compiles_nothing_and_makes_the_same_calls_as_empty_space(camera):
    site, compiled = Site("moon", *TYCHO), compiled_count()

    def calls(altitude):
        camera.depths(site.scene((0.0, 1.5 * altitude, 0.0), AHEAD))
        for _ in range(4):
            with device.counted_calls() as counted:
                camera.depths(site.scene((0.0, altitude, 0.0), AHEAD), cut=False)
        del counted["glClientWaitSync"]
        return counted

    assert calls(900.0) == calls(1e7) and compiled_count() == compiled


def test_a_battle_in_orbit_has_no_ground_to_pay_for(renderers):
    assert renderers(Preset.LOW)._stage.landscape is None
