from pathlib import Path

import msgspec
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.app.rig import group, level
from tests.sim.haulage import (
    HINGE,
    IN_THE_BAY,
    OUTSIDE,
    RAMP,
    drive_to,
    landed,
    parts_in_ship,
    rover,
    seat_in_ship,
    ship_from_yard,
    swing,
    works,
)
from tests.sim.outing import (
    feet_in_ship,
    go,
    goes_on_alike,
    journey,
    landing,
    notice,
    operate,
    put,
    wait,
    walker,
    way_out,
)
from tests.sim.voyages import navigation, near, plot
from tests.workshop.sketches import Sketch, changed
from vrgame.content.level import load_level
from vrgame.content.workshop import transplants
from vrgame.content.workshop.arranging import carried, seats_of, together
from vrgame.content.workshop.catalogue import load_catalogue
from vrgame.content.workshop.deltas import difference
from vrgame.content.workshop.design import Design
from vrgame.content.workshop.soundness import fault_in
from vrgame.content.workshop.transplants import transplanted, without
from vrgame.errors import BadInputError
from vrgame.frame.commands import Device, Edit, Errand, Fly, Sit, Steer
from vrgame.frame.navigation import Regime
from vrgame.frame.snapshot import NOBODY, Happening
from vrgame.frame.works import STILL
from vrgame.replay.saves import SAVE, Save, pack, saved_level, unpack
from vrgame.sim.landing import refusals
from vrgame.sim.weapons.damage import remove
from vrgame.sim.world import World
from vrgame.workshop.editor import Editor
from vrgame.workshop.refusal import Refused

PATH, STORED = Path("test.save"), Path(__file__).parent / "stored"
BEHIND = landed(rover("position = [0, 27]", "seated = true"))
EMPTY = landed()
LADEN = landed(rover("bay = true", "heading = 180", "seated = true"))
DOCKED = level(
    'kind = "expedition"\n[player]\nship = "wayfarer"\nhangar = "home"\nposition = [0, 0, -188]',
    group("home", "carrier", "friendly", (0, 0, 0)),
    rover("bay = true", "heading = 180", "seated = true"),
)
FLOOR, AISLE = HINGE[1], (2.0, HINGE[1], 8.2)
GET_OUT = Sit(0, 0, STILL)


def start(loaded):
    return World(loaded.level, 0)


def opened(save):
    world = World(saved_level(PATH, save).level, save.seed)
    unpack(PATH, save, world)
    return world


def reloaded(world, loaded):
    return opened(msgspec.msgpack.decode(pack(world, loaded, 0), type=Save))


def charge(world):
    gauges, catalogue = works(world).gauges, load_catalogue()
    names = np.take(catalogue.names, works(world).design.parts["stock"][gauges["part"]])
    return gauges["load"][np.char.startswith(names, "battery")].min()


def unplaced(design):
    """All that a design says, but where its parts are."""
    placeless = changed(design, position=0.0, orientation=0.0)
    return [table.tobytes() for table in transplanted(placeless, Design())[0].tables]


def all_parts(world):
    yards = world.expedition.yards
    return sum(len(each.yard.design.rows) for each in yards.premises), len(
        yards.hold.cargo.design.rows
    )


def build(world, sketch, frozen=False):
    """The sketch is in the ship's space."""
    before = works(world).design
    design = carried(sketch.design(frozen=frozen), ship_from_yard(world).inverse())
    world.step([Edit(0, 0, difference(before, together([before, design])))])


def crate(at, size=(0.5, 0.5, 0.5)):
    (sketch := Sketch()).add("block", at, size=size)
    return sketch


def in_the_open_bay(loaded=EMPTY):
    world = start(loaded)
    wait(world, 0.05, GET_OUT)
    put(world, AISLE)
    swing(world)
    return world


def test_a_rover_is_driven_in_on_the_moon_flown_to_mars_and_driven_out():
    world = start(BEHIND)
    world.step([Edit(0, 0, difference(works(world).design, painted(works(world).design)))])
    built, heights = unplaced(works(world).design), []
    swing(world)
    assert drive_to(
        world, IN_THE_BAY, watch=lambda: heights.append(seat_in_ship(world).position[1])
    )
    assert abs(np.diff(heights)).max() < 0.04 and heights[-1] > FLOOR
    swing(world)
    parked, left = parts_in_ship(world), charge(world)
    assert works(world).stowed and left < 1 and all_parts(world) == (0, len(parked))

    world.step([plot(world, "mars", Errand.LAND), *[operate(Device.FASTER)] * 4])
    assert wait(world, 60, until=lambda: navigation(world).regime is Regime.WARP)
    assert goes_on_alike(world, lambda: start(EMPTY), seconds=0.2)
    world = reloaded(world, BEHIND)
    assert wait(world, 200, until=lambda: not navigation(world).engaged)
    assert near(world) == "mars" and landing(world).resting and works(world).seat != STILL
    assert np.array_equal(parts_in_ship(world), parked)

    swing(world)
    assert abs(parts_in_ship(world) - parked).max() < 0.05 and all_parts(world) == (len(parked), 0)
    assert unplaced(works(world).design) == built and charge(world) == pytest.approx(left, abs=1e-4)
    assert drive_to(world, OUTSIDE)
    wait(world, 0.3, GET_OUT)
    assert walker(world).aboard == NOBODY and walker(world).grounded


def painted(design):
    return changed(design, [0], paint=(9, 80, 200, 255), name=b"Bluebell")


def test_in_a_carrier_it_rolls_out_and_backs_in_and_stays_aboard_when_the_carrier_is_lost():
    world = start(DOCKED)
    swing(world)
    assert drive_to(world, 23.0, pace=4) and works(world).carrier == world.state.ships[1]["handle"]
    assert drive_to(world, IN_THE_BAY, pace=4) and works(world).rides_in_bay
    parked = parts_in_ship(world)
    remove(world.state, 1, Happening.DEATH.value)
    wait(world, 0.2)
    assert works(world).stowed and works(world).seat != STILL
    assert parts_in_ship(world) == pytest.approx(parked, abs=0.01)


def test_the_ramp_does_not_shut_on_a_rover_and_opens_again_for_one_that_drives_on():
    world = start(LADEN)
    swing(world)
    wait(world, 0.3, RAMP)
    wait(world, 1.5, Steer(0, 0, throttle=1), until=lambda: notice(world))
    assert notice(world) == refusals.ACROSS_THE_RAMP
    assert drive_to(world, HINGE[2])
    lowered = journey(world).hatches.ramp
    wait(world, 0.3, RAMP)
    assert notice(world) == refusals.ACROSS_THE_RAMP and journey(world).hatches.ramp == lowered


def test_a_save_or_a_capture_at_any_moment_of_the_ramps_swing_loses_nothing():
    world = start(LADEN)
    count = len(works(world).design.rows)
    ramp = world.expedition.crewman.interior.ramp.swing
    for seconds, commands in (0.02, [RAMP]), (0.02, [RAMP]), (1, []):
        wait(world, seconds, *commands, until=lambda: ramp.value.stopped)
        loaded = reloaded(world, LADEN)
        assert sum(all_parts(loaded)) == count and works(loaded).seat == works(world).seat != STILL
        assert parts_in_ship(loaded) == pytest.approx(parts_in_ship(world), abs=1e-6)
        assert goes_on_alike(world, lambda: start(EMPTY), seconds=0.05)
    assert works(world).stowed


def test_a_stored_save_from_a_rover_in_the_bay_during_warp_still_opens():
    world = opened(SAVE.read(STORED / "cargo.save", Save))
    wait(world, 0.1)
    assert navigation(world).regime is Regime.WARP and works(world).stowed
    assert works(world).seat != STILL and charge(world) < 1


@pytest.mark.parametrize("is_open", [False, True])
def test_a_walker_gets_out_in_the_bay_bumps_into_the_rover_and_gets_in_again(is_open):
    world = start(LADEN)
    seat = works(world).seat
    wait(world, 0.3, *[RAMP] * is_open)
    wait(world, 0.3, GET_OUT)
    x, y, z = feet_in_ship(world)
    assert walker(world).room == works(world).bay and y == pytest.approx(FLOOR, abs=0.03)
    assert 1 < abs(x) < 2.8 and not go(world, (-x, y, z), patience=1)
    wait(world, 0.1, Sit(0, 0, seat))
    assert feet_in_ship(world) == pytest.approx(seat_in_ship(world).position, abs=0.01)


def test_what_is_built_in_the_bay_goes_with_the_ship_and_what_is_outside_stays():
    world = in_the_open_bay()
    build(world, crate((0, FLOOR + 0.6, 12)))
    build(world, crate((-1, FLOOR + 2, 9)), frozen=True)
    build(world, crate((0, FLOOR - 1.2, 12)), frozen=True)
    wait(world, 1)
    assert parts_in_ship(world)[0] == pytest.approx((0, FLOOR + 0.25, 12), abs=0.03)
    wait(world, 4, Fly(0, 0), RAMP, until=lambda: notice(world))
    assert notice(world) == refusals.SECURED and all_parts(world) == (1, 2)
    held = works(world).design
    assert held.parts["frozen"].tolist() == [0, 1]
    world.step([Edit(0, 0, difference(held, without(held, np.array([False, True]))))])
    world.step([Edit(0, 0, difference(held, changed(held, position=(0, 9, 0))))])
    assert works(world).design is held


def linked():
    sketch = Sketch()
    sketch.link(sketch.add("switch", (0, 1, 12)), sketch.add("lamp", (9, 1, 12)))
    return sketch


@pytest.mark.parametrize(
    ("sketch", "why"),
    [
        (lambda: crate((0, 0, 17)), refusals.ACROSS_THE_RAMP),
        (lambda: crate((-2.8, 1, 12), (1, 0.5, 0.5)), refusals.STICKS_OUT),
        (linked, refusals.TIED),
    ],
)
def test_a_ship_that_cannot_shut_its_ramp_stays_down_and_says_why(sketch, why):
    world = in_the_open_bay()
    build(world, sketch(), frozen=True)
    put(world, way_out()[0])
    wait(world, 0.05, operate(Device.SEAT))
    wait(world, 0.5, Fly(0, 0, (0, 1, 0)))
    assert notice(world) == why and landing(world).resting and journey(world).hatches.ramp > 1


def test_the_ramp_stops_over_what_stands_under_it():
    world = start(EMPTY)
    put(world, AISLE)
    wait(world, 0.05, RAMP)
    build(world, crate((0, -1.2, 19), (2, 2, 2)))
    assert wait(world, 3, until=lambda: notice(world) == refusals.UNDER_THE_RAMP)
    wait(world, 0.5)
    assert 0.5 < journey(world).hatches.ramp < 1.1 and parts_in_ship(world)[0, 2] > 18.7


def test_a_full_yard_keeps_the_ramp_shut_until_there_is_room(monkeypatch):
    world = start(landed(rover("bay = true"), rover("position = [12, 0]")))
    count, limits = all_parts(world)[0], transplants._LIMITS
    monkeypatch.setattr(transplants, "_LIMITS", (2 * count - 1, *limits[1:]))
    wait(world, 0.1, RAMP)
    assert notice(world) == refusals.YARD_FULL and not journey(world).hatches.ramp
    assert all_parts(world) == (count, count)
    monkeypatch.setattr(transplants, "_LIMITS", (2 * count, *limits[1:]))
    wait(world, 0.1, RAMP)
    assert journey(world).hatches.ramp and all_parts(world) == (2 * count, 0)


def test_no_undo_reaches_cargo_that_has_taken_the_rows_of_what_was_destroyed():
    world = start(landed("stand = [9, 0]", rover("bay = true"), rover("position = [12, 0]")))
    editor, cargo = Editor(load_catalogue(), 0, lambda *_: False), world.expedition.yards.hold.cargo
    editor.notice(works(world))
    editor.destroy(editor.design.rows)
    world.step(editor.commands(0))
    wait(world, 0.05, RAMP)
    editor.notice(works(world))
    with pytest.raises(Refused, match="nothing to undo"):
        editor.undo()
    assert unplaced(works(world).design) == unplaced(cargo.design)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.lists(st.tuples(st.booleans(), st.integers(1, 3)), min_size=1, max_size=6))
def test_constructions_that_leave_a_design_and_return_to_it_make_the_same_design(constructions):
    sketch, goes = Sketch(), []
    for index, (is_gone, parts) in enumerate(constructions):
        first = sketch.add("switch", (index, 0, 0))
        for height in range(parts):
            sketch.link(first, sketch.add("lamp", (index, height + 1, 0), on=first))
        goes += [is_gone] * (parts + 1)
    whole, goes = sketch.design(), np.array(goes)
    cargo, _ = transplanted(without(whole, ~goes), Design())
    again, _ = transplanted(cargo, without(whole, goes))
    assert not fault_in(cargo, sketch.catalogue) and len(cargo.parts) == goes.sum()
    assert not difference(whole, again)


def test_the_shipped_rover_leaves_the_way_to_the_ramp_clear():
    """The levels' one bay, in a ship that is quick to start."""
    names = "expedition", "far-shore", "field-workshop"
    ((cargo,),) = {load_level(name).level.construction for name in names}
    keys = "bay = true", f"position = {list(cargo.position)}", f"heading = {cargo.heading}"
    world = start(landed(rover(*keys, name=cargo.blueprint)))
    put(world, way_out()[-5])
    assert go(world, *way_out()[-4:-1], (0, FLOOR, 15), patience=2) and seats_of(
        works(world).design
    )


@pytest.mark.parametrize(
    ("player", "keys", "said"),
    [
        ('kind = "expedition"\n[player]\nship = "fighter"', "", "'fighter' has no cargo bay"),
        ('kind = "expedition"\n[player]\nship = "wayfarer"', "position = [2, 0]", "sticks out"),
        ('[player]\nship = "wayfarer"', "", 'needs kind = "expedition"'),
    ],
)
def test_a_level_whose_cargo_has_no_room_is_refused(player, keys, said):
    with pytest.raises(BadInputError, match=said):
        level(player, rover("bay = true", keys))
