"""The shipped ships: their budgets, their collision shapes and the view from the seat."""

import numpy as np
import pytest

from vrgame.content.fields import Shelf
from vrgame.content.fleet import assemble, compile_fleet
from vrgame.content.library import files_on
from vrgame.content.mesh import Pattern, Tint
from vrgame.content.modelling.book import Book
from vrgame.content.modelling.solids import Bench
from vrgame.content.models import load_model
from vrgame.maths.quaternion import rotate

BUDGETS = {
    "interceptor": 5_000,
    "fighter": 8_000,
    "raider": 4_000,
    "bomber": 6_000,
    "corvette": 12_000,
    "frigate": 20_000,
    "freighter": 10_000,
    "carrier": 40_000,
    "cruiser": 42_000,
}
ROCKS = {"asteroid-small": 15, "asteroid-medium": 45, "asteroid-large": 130}
CAPITALS = ["corvette", "frigate", "carrier", "cruiser"]
EMITTERS = [((0, -0.47, -0.72), 0.07), ((0.4, -0.45, -0.66), 0.055), ((-0.4, -0.45, -0.66), 0.055)]
HOLOGRAM_RADIUS = 0.13
EYES = [(0, 0, 0), (0.032, 0, 0), (-0.032, 0, 0)]
COCKPITS = ["cockpit", "interceptor-cockpit", "bomber-cockpit"]
each_ship = pytest.mark.parametrize("ship", BUDGETS)
each_cockpit = pytest.mark.parametrize("cockpit", COCKPITS)


def corners(name):
    model = load_model(name)
    return model.vertices["position"][model.solid].reshape(-1, 3, 3).astype(float)


def placed(fitted):
    pose = fitted.ship_from_part
    turn = np.array([rotate(pose.orientation, axis) for axis in np.eye(3)])
    return corners(fitted.part.model) @ turn + pose.position


def outside(ship, keep=lambda part: True):
    parts = assemble(ship).parts
    return np.concatenate([placed(f) for f in parts if f.part.model and keep(f.part)])


def seat_of(ship):
    return np.array(next(f for f in assemble(ship).parts if f.part.seat).ship_from_part.position)


def cockpit_of(ship):
    return next(f.part.seat.interior for f in assemble(ship).parts if f.part.seat)


def from_the_seat(ship):
    """All that its pilot may see, in the seat's space; the cockpit's triangles come first."""
    rest = outside(ship, lambda part: not part.seat) - seat_of(ship)
    return np.concatenate([corners(cockpit_of(ship)), rest])


def cast(triangles, start, paths):
    """For each path from `start`: how far along it the first triangle is (or inf), and which."""
    a, b, c = (triangles - start).transpose(1, 0, 2)
    walls = np.cross(a, b), np.cross(b, c), np.cross(c, a)
    depth, found = np.linalg.det(triangles - start), []
    for path in np.array(paths, float):
        sides = np.array([wall @ path for wall in walls])
        hits = np.flatnonzero((sides * depth >= 0).all(axis=0) & (depth != 0))
        shares = np.append(depth[hits] / sides[:, hits].sum(axis=0), np.inf)
        found.append((shares.min(), np.append(hits, -1)[shares.argmin()]))
    return np.array(found)[:, 0], np.array(found)[:, 1].astype(int)


def directions(count):
    points = np.random.default_rng(0).normal(size=(count, 3))
    return points / np.linalg.norm(points, axis=1, keepdims=True)


def grid(xs, ys, z):
    return np.array([(x, y, z) for x in np.linspace(*xs, 13) for y in np.linspace(*ys, 13)])


def enter_pieces(fleet, start, paths):
    """For each path from `start`: how far along it the first piece is (or inf), and its mount."""
    entries = []
    for piece in fleet.tables.pieces:
        planes = fleet.tables.planes[piece["first_plane"] :][: piece["planes"]]
        rate = paths @ planes[:, :3].T + 1e-15
        share = (planes[:, 3] - planes[:, :3] @ start) / rate
        enter = np.where(rate < 0, share, 0).max(axis=1)
        leave = np.where(rate > 0, share, np.inf).min(axis=1)
        entries.append(np.where(enter <= leave, enter, np.inf))
    return np.min(entries, axis=0), fleet.tables.pieces["mount"][np.argmin(entries, axis=0)]


@pytest.mark.parametrize("name", [*COCKPITS, "cruiser-fore", *BUDGETS, *ROCKS])
def test_every_solid_of_a_model_is_closed_and_faces_outwards(name):
    for shell in Bench(Book(files_on(Shelf.MODEL)[name])).solids:
        edges = np.stack([shell.faces, np.roll(shell.faces, 1, axis=1)], axis=2).reshape(-1, 2)
        assert sorted(edges.tolist()) == sorted(edges[:, ::-1].tolist())
        assert np.linalg.det(shell.points[shell.faces] - shell.points[0]).sum() > 0


@each_ship
def test_a_whole_ship_keeps_to_its_triangle_budget(ship):
    turrets = [f.part.turret for f in assemble(ship).parts if f.part.turret]
    moving = sum(len(corners(turret.head)) + len(corners(turret.barrel)) for turret in turrets)
    assert len(outside(ship)) + moving <= BUDGETS[ship]


@pytest.mark.parametrize("ship", [*BUDGETS, *ROCKS])
def test_bolts_hit_what_they_seem_to_hit(ship):
    fleet, triangles = compile_fleet((ship,)), outside(ship)
    radius, rng = fleet.tables.kinds[0]["radius"], np.random.default_rng(1)
    seen, felt = [], []
    for start in directions(14) * radius * 3:
        paths = rng.uniform(triangles.min(axis=(0, 1)), triangles.max(axis=(0, 1)), (60, 3)) - start
        reach = np.linalg.norm(paths, axis=1)
        seen += list(cast(triangles, start, paths)[0] * reach)
        felt += list(enter_pieces(fleet, start, paths)[0] * reach)
    seen, felt = np.array(seen), np.array(felt)
    both, either = np.isfinite(seen + felt), np.isfinite(np.minimum(seen, felt))
    assert both.sum() > 0.85 * either.sum()
    assert (
        np.percentile(abs(seen[both] - felt[both]), 75)
        < (0.07 if ship in ROCKS else 0.025) * radius
    )


@pytest.mark.parametrize("ship", ["bomber", *CAPITALS])
def test_a_part_with_health_can_be_hit_from_many_sides(ship):
    fleet = compile_fleet((ship,))
    for index in np.flatnonzero(fleet.tables.mounts["health"]):
        centre = fleet.tables.mounts[index]["centre"]
        struck = [enter_pieces(fleet, centre + way, -way[None])[1] for way in directions(50) * 900]
        assert np.mean(np.array(struck) == index) > 0.25, fleet.assemblies[0].parts[index].id


def test_the_carriers_deck_is_where_it_looks_and_its_hangar_is_open():
    fleet, above = compile_fleet(("carrier",)), np.array([0.0, 400.0, 0.0])
    paths = np.array([(x, 26, z) for x, z, _ in grid((-24, 24), (-195, 175), 0)]) - above
    seen, felt = cast(outside("carrier"), above, paths)[0], enter_pieces(fleet, above, paths)[0]
    assert abs(seen - felt).max() * 400 < 0.3
    assert enter_pieces(fleet, np.array([0, 6, -300]), np.array([[0, 0, 1]]))[0] > 150


@pytest.mark.parametrize("ship", CAPITALS)
@pytest.mark.parametrize("way", [(1, 0, 0), (0, 1, 0), (0, -1, 0)])
def test_a_capital_shows_lights_of_its_sides_colour_from_afar(ship, way):
    model, triangles = load_model(ship), corners(ship)
    first = model.vertices[model.solid[::3]]
    lit = (first["colour"][:, 3] == Tint.TRIM) & (first["finish"][:, 2] > 0)
    start = np.multiply(way, 2000.0)
    lamps = triangles[lit]
    spans = np.cross(lamps[:, 1] - lamps[:, 0], lamps[:, 2] - lamps[:, 0]) @ way / 2
    facing = spans > 0.1
    seen = cast(triangles, start, lamps[facing].mean(axis=1) - start)[0] > 1 - 1e-6
    assert spans[facing][seen].sum() > 0.25 * np.ptp(triangles[..., 2]), "a stripe 0.25 m wide"


@each_ship
def test_thrusters_push_all_six_ways_from_nozzles_with_nothing_behind_them(ship):
    triangles, pushes = outside(ship), set()
    for fitted in (f for f in assemble(ship).parts if f.part.thruster):
        pose, radius = fitted.ship_from_part, fitted.part.thruster.radius
        inward = np.array(pose.forward) * radius + radius * 1e-3
        to_nozzle, to_obstacle = cast(triangles, pose.position, [inward, -inward])[0]
        assert to_nozzle < 1.5 and to_obstacle > 4, fitted.id
        pushes.add(tuple(np.round(pose.forward)))
    assert len(pushes) == 6


@pytest.mark.parametrize(("rock", "length"), ROCKS.items())
def test_an_asteroid_is_its_size_and_cheap_to_hit(rock, length):
    assert np.ptp(outside(rock), axis=(0, 1)).max() == pytest.approx(length, rel=0.15)
    assert len(compile_fleet((rock,)).tables.planes) < 220


@pytest.mark.parametrize("ship", CAPITALS)
def test_a_hulls_sections_look_like_the_hull_until_they_part(ship):
    fleet = compile_fleet((ship,))
    kind = fleet.tables.kinds[0]
    names = [fleet.model_names[i] for i in kind["section_model"][: kind["sections"]]]
    whole, broken = corners(ship), np.concatenate([corners(name) for name in names])
    paths = np.random.default_rng(2).uniform(
        whole.min(axis=(0, 1)), whole.max(axis=(0, 1)), (400, 3)
    )
    start = np.array([2.0, 1.5, 0.2]) * kind["radius"]
    before, after = cast(whole, start, paths - start)[0], cast(broken, start, paths - start)[0]
    hit = np.isfinite(before)
    assert len(names) >= 3
    assert np.isclose(before[hit], after[hit], atol=1e-3).mean() > 0.9, "all but the seams"
    for name, centre, radius in zip(
        names, kind["section_centre"], kind["section_radius"], strict=False
    ):
        assert np.linalg.norm(corners(name) - centre, axis=2).max() == pytest.approx(radius)
        assert (load_model(name).vertices["finish"][:, 3] == Pattern.EMBERS).any()


def test_a_cruisers_parts_stay_on_the_sections_that_bore_them():
    fleet = compile_fleet(("cruiser",))
    ids = [fitted.id for fitted in fleet.assemblies[0].parts]
    on = dict(zip(ids, fleet.tables.mounts["section"], strict=True))
    assert [on[id] for id in ("side-fore", "battery-b", "battery-d", "engine-upper")] == [
        0,
        1,
        2,
        3,
    ]


@pytest.mark.parametrize("ship", ["interceptor", "fighter", "bomber"])
def test_no_flyable_ship_blocks_its_pilots_aim(ship):
    side, top, bottom = np.tan(np.radians([24, 22, 8]))
    assert np.isinf(cast(from_the_seat(ship), 0, grid((-side, side), (-bottom, top), -1))[0]).all()


def test_each_flyable_ship_has_a_cockpit_of_its_own():
    assert [cockpit_of(ship) for ship in ("fighter", "interceptor", "bomber")] == COCKPITS


@each_cockpit
def test_a_cockpit_fits_its_budget_and_the_finest_shadow_cascade(cockpit):
    model = load_model(cockpit)
    assert len(model.solid) + len(model.glass) <= 3 * 30_000
    assert np.linalg.norm(model.vertices["position"], axis=1).max() <= 1.45


@each_cockpit
def test_nothing_of_a_cockpit_is_in_the_view_ahead(cockpit):
    side, top, bottom = np.tan(np.radians([24, 22, 21]))
    assert np.isinf(cast(corners(cockpit), 0, grid((-side, side), (-bottom, top), -1))[0]).all()


@each_cockpit
@pytest.mark.parametrize("eye", EYES)
def test_both_eyes_see_all_of_the_menu_and_of_each_hologram(cockpit, eye):
    balls = [np.add(top, (0, HOLOGRAM_RADIUS, 0)) + directions(150) * 0.129 for top, _ in EMITTERS]
    points = np.concatenate([grid((-0.36, 0.36), (-0.29, 0.22), -0.8), *balls])
    assert cast(corners(cockpit), eye, points - eye)[0].min() > 1


@each_cockpit
@pytest.mark.parametrize(("top", "radius"), EMITTERS)
def test_each_emitters_face_is_where_its_hologram_expects(cockpit, top, radius):
    paths = [(x * radius, -0.1, 0) for x in (-0.95, 0.01, 0.5, 0.95)]
    drops = cast(corners(cockpit), np.add(top, (0, 0.1, 0.001)), paths)[0] * 0.1
    assert drops == pytest.approx(0.1, abs=0.004)


@pytest.mark.parametrize("ship", ["interceptor", "fighter", "raider", "bomber"])
def test_no_hull_pokes_into_the_cockpit(ship):
    paths, inside = directions(400), len(corners(cockpit_of(ship)))
    shares, which = cast(from_the_seat(ship), 0, paths)
    hull = (paths * shares[:, None])[which >= inside]
    within = (abs(hull[:, 0]) < 0.4) & (abs(hull[:, 2] + 0.15) < 0.95)
    assert not within.any()
    assert (which[paths[:, 1] < -0.75] < inside).all()
    assert np.isfinite(shares[paths[:, 1] < -0.75]).all(), "the floor has no holes"


@pytest.mark.parametrize("engine", ["engine", "engine-mirror"])
def test_the_pilot_sees_each_engine_glow(engine):
    fitted = next(f for f in assemble("fighter").parts if f.id == engine)
    model = load_model(fitted.part.model)
    glowing = placed(fitted)[model.vertices["colour"][model.solid[::3], 3] == Tint.GLOW]
    paths = grid((2.0, 3.4), (-1.2, 0.0), 2.3) * (np.sign(fitted.ship_from_part.position[0]), 1, 1)
    to_glow = cast(glowing - seat_of("fighter"), 0, paths)[0]
    seen = np.isfinite(to_glow) & (to_glow <= cast(from_the_seat("fighter"), 0, paths)[0])
    assert seen.mean() > 0.08, "of the 20 degrees or so that the nacelle spans each way"


@pytest.mark.parametrize("part", ["gun", "side-fore", "side-aft"])
@pytest.mark.parametrize("side", ["", "-mirror"])
def test_the_pilot_sees_the_muzzles_and_the_side_thrusters_plumes(part, side):
    fitted = next(f for f in assemble("fighter").parts if f.id == part + side)
    beyond = (0, 0, -0.4) if fitted.part.gun else (0, 0, 0.6)
    point = fitted.ship_from_part.apply(beyond) - seat_of("fighter")
    assert cast(from_the_seat("fighter"), 0, [point])[0] > 1
