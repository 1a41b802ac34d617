import math
from pathlib import Path

import msgspec
import numpy as np
import pytest

from tests.app.rig import group, level
from tests.sim.outing import journey, operate, wait, walk, walker
from tests.workshop.sketches import ALONG_X, Sketch
from vrgame.content.level import load_level
from vrgame.content.library import look_again
from vrgame.content.workshop.blueprints import Blueprint, save_blueprint
from vrgame.content.workshop.catalogue import load_catalogue
from vrgame.content.workshop.deltas import difference
from vrgame.content.workshop.stock import Joint
from vrgame.errors import BadInputError
from vrgame.frame.commands import Device, Edit, SetHour, Shove, Sit
from vrgame.frame.encoding import decode_snapshot, encode_snapshot
from vrgame.frame.works import STILL
from vrgame.replay.saves import SAVE, Save, pack, saved_level, unpack
from vrgame.sim.world import World

PATH = Path("test.save")
STORED = Path(__file__).parent / "stored"
HANGAR = load_level("workshop")
MOON = '[place]\nbody = "moon"\naltitude = 0\nlatitude = 8\nlongitude = 31'
FIELD = level('kind = "workshop"', MOON, "[player]\nlanded = true\nstand = [-12, 0]")
EVERYWHERE = pytest.mark.parametrize("loaded", [HANGAR, FIELD], ids=["hangar", "moon"])


def works(world):
    return journey(world).works


def feet(world):
    here = world.expedition.yards.here
    return here.grounds.yard_from_floor.apply(world.expedition.crewman.feet)


def build(world, design):
    world.step([Edit(0, 0, difference(works(world).design, design))])


def mill(x=0.0, height=0.3):
    """A slab with a wheel that a motor turns."""
    sketch = Sketch()
    slab = sketch.add("plate", (x, height, -3), size=(2, 0.1, 2))
    sketch.add("battery", (x + 0.6, height + 0.15, -3), on=slab)
    motor = sketch.add("motor", (x, height + 0.2, -3), on=slab, idle=1, speed=60)
    sketch.add("wheel", (x, height + 0.5, -3), on=motor, joint=Joint.ROTARY)
    return sketch.design()


def opened(packed):
    save = msgspec.msgpack.decode(packed, type=Save)
    world = World(saved_level(PATH, save).level, save.seed)
    unpack(PATH, save, world)
    return world


def running(loaded):
    world = World(loaded.level, 0)
    x, y, _ = feet(world)
    build(world, mill(x, y + 0.8))
    wait(world, 2.5)
    return world


def is_turning(world):
    return np.linalg.norm(works(world).bodies["spin"], axis=1).max() == pytest.approx(6.3, abs=0.3)


@EVERYWHERE
def test_what_is_built_falls_to_the_floor_and_runs_there(loaded):
    world = running(loaded)
    gap = world.expedition.yards.here.grounds.gap(works(world).pose(0).position)
    assert 0.0 < gap < 0.25 and is_turning(world)
    shown = decode_snapshot(encode_snapshot(world.snapshot())).journey.works
    assert np.array_equal(shown.live.parts, works(world).live.parts)


@EVERYWHERE
def test_a_machine_runs_on_from_a_save_and_exactly_from_a_capture(loaded):
    world = running(loaded)
    saved, twin, before = opened(pack(world, loaded, 0)), World(loaded.level, 0), works(world)
    twin.restore(world.capture())
    assert all(map(np.array_equal, works(saved).design.tables, before.design.tables))
    assert np.allclose(works(saved).live.parts["position"], before.live.parts["position"])
    for each in (world, saved, twin):
        wait(each, 0.5)
    assert twin.state_hash() == world.state_hash() and is_turning(saved)


@pytest.mark.parametrize("way", [(1, 0.3, 0), (0, 0.3, -1), (0, 1, 0)])
def test_what_is_hurled_at_a_hangars_wall_mouth_or_roof_stays_inside(way):
    world, sketch = World(HANGAR.level, 0), Sketch()
    sketch.add("block", (0, 6, 0), size=(0.2, 0.2, 0.2))
    build(world, sketch.design())
    wait(world, 0.1)
    world.step([Shove(0, 0, 0, (0.0, 0.0, 0.0), tuple(1e6 * each for each in way))])
    places = []
    wait(world, 1.5, until=lambda: places.append(works(world).pose(0).position))
    assert 0.9 < (np.abs(places) / (20, 20, 32)).max() < 1.0


def test_a_stored_save_with_a_yard_still_opens():
    save = SAVE.read(path := STORED / "1.save", Save)
    unpack(path, save, world := World(saved_level(path, save).level, save.seed))
    wait(world, 0.5)
    names = [load_catalogue().names[each] for each in works(world).design.parts["stock"]]
    assert names == ["plate", "battery", "motor", "wheel"] and is_turning(world)


def test_a_save_outlasts_a_new_part_and_names_one_that_is_gone(home):
    packed = pack(running(HANGAR), HANGAR, 0)
    (parts := home / "mods" / "mine" / "workshop" / "parts").mkdir(parents=True)
    head = 'format = 1\ntitle = "A"\nabout = "A"\ncategory = "structure"\n'
    (parts / "aaa.toml").write_text(head + 'model = "crate"\nsize = [1, 1, 1]')
    look_again()
    wait(world := opened(packed), 0.3)
    assert is_turning(world)
    (sketch := Sketch()).add("aaa", (0, 1, 0))
    build(world, sketch.design(frozen=True))
    packed = pack(world, HANGAR, 0)
    (parts / "aaa.toml").unlink()
    look_again()
    with pytest.raises(BadInputError, match="the part 'aaa', which is gone"):
        opened(packed)


@pytest.mark.parametrize("frozen", [True, False])
def test_a_walker_passes_through_a_frozen_wall_and_not_through_a_loose_one(frozen):
    world, sketch = World(HANGAR.level, 0), Sketch()
    sketch.add("block", (0, 1.001, 1), size=(2, 2, 2))
    build(world, sketch.design(frozen=frozen))
    wait(world, 1.5, walk((0, 0, -1)))
    assert feet(world)[2] < -1 if frozen else feet(world)[2] == pytest.approx(2.3, abs=0.05)


def test_a_rider_goes_with_the_seat_and_gets_out_on_to_free_floor():
    world, sketch = World(HANGAR.level, 0), Sketch()
    deck = sketch.add("plate", (0, 1, 1), size=(2, 0.1, 2))
    seat = sketch.add("seat", (0, 1.6, 1), on=deck)
    sketch.add("block", (-2, 1.6, 1), size=(2, 1.2, 2), on=deck)
    far = sketch.add("seat", (0, 1, -9))
    build(world, sketch.design())
    world.step([Sit(0, 0, far)])
    assert works(world).seat == STILL
    wait(world, 1.5, Sit(0, 0, seat), walk((1, 0, 0)), operate(Device.SEAT))
    assert feet(world) == pytest.approx(works(world).pose(seat).position)
    wait(world, 0.3, Sit(0, 0, STILL))
    x, y, z = feet(world)
    assert walker(world).grounded and y < 0.2 and 0.8 < math.hypot(x, z - 1) < 2.1 and x > -0.8


def test_a_yard_waits_for_its_builder_and_takes_no_edit_from_the_seat():
    world = running(FIELD)
    design = works(world).design
    wait(world, 0.1, operate(Device.SEAT), operate(Device.SEAT))
    assert walker(world) is None
    build(world, mill(5.0))
    assert works(world).design is design
    world.state.ships["position"][0] += (4000, 500, 0)
    world.expedition.undercarriage._down = False
    wait(world, 0.1)
    assert works(world) is None
    world.state.ships["position"][0] -= (4000, 0, 0)
    wait(world, 0.1)
    assert works(world).design is design and is_turning(world)


@EVERYWHERE
def test_the_time_of_day_is_set_at_once_and_moves_nothing(loaded):
    world = World(loaded.level, 0)
    wait(world, 0.5)
    before = feet(world)
    for hour in (3.0, 12.0, 18.5):
        wait(world, 0.1, SetHour(0, 0, hour), SetHour(0, 0, math.nan))
        sky = world.snapshot().sky
        assert sky.hour_at(world.expedition.navigator.ship) == pytest.approx(hour, abs=0.15)
        assert feet(world) == pytest.approx(before) and journey(world).landing.resting


def test_a_level_stands_its_blueprints_on_the_floor(home):
    sketch = Sketch()
    sketch.add("beam", (0, 7, 0), ALONG_X)
    save_blueprint(Blueprint("Bar", "", sketch.design()))
    bars = (f'[[construction]]\nblueprint = "bar"\nposition = [{x}, -3]' for x in (-2, 2))
    world = World(level(HANGAR.text.split("\n", 2)[2], *bars, "frozen = false").level, 0)
    parts = works(world).design.parts
    assert parts["position"] == pytest.approx(np.array([(-2, 0.055, -3), (2, 0.055, -3)]))
    assert parts["frozen"].tolist() == [1, 0]


@pytest.mark.parametrize(
    ("player", "said"),
    [
        ("stand = [0, 0]", "to be 'landed' or in a 'hangar'"),
        ('hangar = "tug"', "'corvette' has no hangar"),
        ('hangar = "tig"', "group 'tig'"),
    ],
)
def test_a_start_that_has_no_floor_is_refused(player, said):
    tug = group("tug", "corvette", "friendly", (0, 0, 0))
    with pytest.raises(BadInputError, match=said):
        level('kind = "workshop"', f"[player]\n{player}", tug)
