"""Light and shadow in the rooms of a ship, for a viewer who walks about."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.render.props import NIGHT, Prop, centre, lamp, looking, scene, sky, thing
from vrgame.content.settings import Preset
from vrgame.frame.indoors import confined, room_number
from vrgame.frame.scene import SPRITE, Style
from vrgame.frame.view import View
from vrgame.gpu.layout import padded
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees, rotate
from vrgame.maths.vector import unit
from vrgame.render.cascades import CASCADES, fit

each_preset = pytest.mark.parametrize("preset", [Preset.LOW, Preset.HIGH])
DOWNWARDS = looking((0, -1, 0), degrees=20)


def in_room(row, index, daylight=0.0):
    row["style"], row["number"] = Style.CABIN, room_number(index, daylight)
    return row


@each_preset
def test_a_rooms_lamp_lights_that_room_and_neither_the_next_nor_the_hull(shoot, preset):
    bulb = lamp((0, 0, 0), (30, 30, 30), 1.5, 6)
    bulb["cone"] = confined(-1.0, 2)

    def gain(floor):
        lit, dark = (scene(floor, sky=NIGHT, view=DOWNWARDS, lights=on) for on in (bulb, bulb[:0]))
        return (centre(shoot(lit, preset=preset)) - centre(shoot(dark, preset=preset))).max()

    floors = [thing(Prop.SLAB, (0, -1, 0)) for _ in range(3)]
    assert gain(in_room(floors[0], 2)) > 40
    assert gain(in_room(floors[1], 3)) == gain(floors[2]) == 0


@each_preset
def test_out_of_the_sun_a_room_is_as_bright_as_its_windows_make_it(shoot, preset):
    def shade(daylight):
        floor = in_room(thing(Prop.SLAB, (0, -1, 0)), 0, daylight)
        return centre(shoot(scene(floor, sky=sky((0, -1, 0.3)), view=DOWNWARDS), preset=preset))[1]

    assert shade(0.0) + 10 < shade(0.1) < shade(0.5) - 25


def sun_patch(shoot, preset, seat, ship=None):
    """A floor under the edge of a roof, always from one eye, which `seat` is near."""
    ship, slant = ship or Pose(), from_degrees((0, 20, 0))
    placed = [
        (ship @ Pose((0, 0, -6)), 0.1),
        (ship @ Pose((0, -1.5, 0)), 3),
        (ship @ Pose(rotate(slant, (2, 1, 0)), slant), 4),
    ]
    helm, floor, roof = (thing(Prop.SLAB, at.position, size, at.orientation) for at, size in placed)
    helm["style"] = Style.CABIN
    view = View(seat.inverse() @ DOWNWARDS.seat_from_eye, DOWNWARDS.frustum)
    things = helm, in_room(floor, 0), in_room(roof, 0)
    seen = scene(*things, sky=sky((0, 1, 0.1)), view=view, local_from_seat=ship @ seat)
    return shoot(seen, preset=preset)[..., 1]


@each_preset
def test_a_sun_patch_holds_still_as_the_viewer_walks_and_turns(shoot, preset):
    first = sun_patch(shoot, preset, Pose((0.0, 0.0, 0.0)))
    assert np.ptp(first) > 100
    for step in range(1, 4):
        seat = Pose((0.137 * step, 0.01 * step, -0.211 * step), from_degrees((-9, 37 * step, 0)))
        assert np.abs(sun_patch(shoot, preset, seat) - first).max() <= 8


def test_a_sun_patch_sweeps_the_deck_as_the_ship_rolls(shoot):
    ships = (Pose(orientation=from_degrees((0, 0, roll))) for roll in (-3, 0, 3))
    lit = [(sun_patch(shoot, Preset.HIGH, Pose(), ship) > 120).mean() for ship in ships]
    assert abs(lit[2] - lit[0]) > 0.3 and min(lit[0], lit[2]) < lit[1] < max(lit[0], lit[2])


spots = st.tuples(*[st.floats(1, 30)] * 3)


@given(walk=st.lists(spots, min_size=2, max_size=5), angles=spots)
def test_the_near_grids_keep_their_place_in_the_ship_wherever_the_viewer_goes(walk, angles):
    table, anchors, turn = np.zeros(1, padded(CASCADES)), np.zeros((4, 3)), from_degrees(angles)
    table["texels"], phases = 256, []
    for spot in walk:
        fit(table, anchors, rotate(turn, spot), turn, unit((0.3, 1.0, 0.2)), spot)
        helm = rotate(turn, np.negative(spot))
        for grid, cube in zip(table[0]["turns"][:2], table[0]["cubes"][:2], strict=True):
            phases.append(np.subtract(rotate(grid, helm), cube[:3]) / cube[3] * 128)
    assert np.abs(phases - np.round(phases)).max() < 0.01


def test_no_mote_or_spark_drifts_through_a_room(shoot):
    spark = np.zeros(1, SPRITE)
    spark["position"], spark["radius"], spark["colour"] = (0, -4, 0), 0.3, 40

    def shows(floor):
        with_it, without = (scene(floor, view=DOWNWARDS, sprites=s) for s in (spark, spark[:0]))
        return (shoot(with_it) != shoot(without)).any()

    assert shows(thing(Prop.SLAB, (0, -6, 0), 12))
    assert not shows(in_room(thing(Prop.SLAB, (0, -6, 0), 12), 0))
