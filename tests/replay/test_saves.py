from pathlib import Path

import msgspec
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.app.rig import group, level
from tests.sim.outing import journey, landing, look_alike, operate, step_outside, wait, walk, walker
from vrgame.content.fields import Shelf
from vrgame.content.fleet import compile_fleet
from vrgame.content.library import find, look_again
from vrgame.errors import BadInputError
from vrgame.frame.commands import Device, Fly
from vrgame.replay.columns import Column
from vrgame.replay.saves import SAVE, Save, pack, saved_level, unpack
from vrgame.sim.world import World

PATH = Path("test.save")
SKIRMISH = level(
    'kind = "expedition"',
    group("raiders", "raider", "enemy", (0, 0, -600), "count = 3"),
    group("escort", "corvette", "friendly", (200, 0, 0)),
    '[[objective]]\ndestroy = "raiders"',
    '[[radio]]\ntext = "Later"\nwhen = { delay = 7 }',
)


def fly(world, ticks):
    for _ in range(ticks):
        world.step([Fly(0, world.tick, (0, 0, -0.3), (0.1, 0, 0), fire=True)])


@pytest.fixture(scope="module")
def packed():
    world = World(SKIRMISH.level, 5)
    fly(world, 300)
    assert len(world.snapshot().bolts)
    return pack(world, SKIRMISH, 1_800_000_000)


def opened(save):
    world = World(saved_level(PATH, save).level, save.seed)
    unpack(PATH, save, world)
    return world


def decoded(packed):
    return msgspec.msgpack.decode(packed, type=Save)


def test_a_loaded_fight_goes_on_as_the_saved_one_does(packed):
    unbroken, loaded = World(SKIRMISH.level, 5), opened(decoded(packed))
    fly(unbroken, 600)
    fly(loaded, 300)
    assert loaded.snapshot().message.text == "Later"
    assert loaded.state_hash() == unbroken.state_hash()


def test_a_save_opens_when_fields_and_tables_have_come_gone_and_changed_type(packed):
    save = decoded(packed)
    ships = save.tables["ships"]
    position = ships["position"].values()
    ships["position"] = Column("<f4", position.shape, position.astype("<f4").tobytes())
    ships["paint"] = ships.pop("boost")
    save.tables["cargo"] = save.tables.pop("controls")
    now = opened(save).snapshot().ships
    assert now["position"] == pytest.approx(position, abs=1e-3)
    assert (now["boost"] == 1).all()


def test_damage_follows_a_part_by_its_id_when_a_ship_is_given_another(home):
    def health(world):
        parts = world.fleet.assemblies[-1].parts
        rows = world.state.parts["health"][world.state.ships[-1]["first_part"] :]
        return {fitted.id: rows[n : n + 1] for n, fitted in enumerate(parts) if fitted.part.health}

    world = World(SKIRMISH.level, 5)
    for share, row in enumerate(health(world).values()):
        row *= share / 20
    before, save = health(world), decoded(pack(world, SKIRMISH, 0))
    more = 'part = [\n{ id = "new", part = "flak-turret", position = [0, 9, 0] },'
    (home / "mods/more/ships").mkdir(parents=True)
    text = find(Shelf.SHIP, "corvette").read_text().replace("part = [", more, 1)
    (home / "mods/more/ships/corvette.toml").write_text(text)
    look_again()
    compile_fleet.cache_clear()
    try:
        loaded = opened(save)
    finally:
        compile_fleet.cache_clear()
    after = health(loaded)
    assert after.pop("new") > 0 and after == before
    fly(loaded, 30)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda c: Column("<f8", c.shape, np.full(c.shape, np.nan).tobytes()), "not a number"),
        (lambda c: Column("<f8", (99, 3), bytes(99 * 24)), "99 rows"),
        (lambda c: Column("<f8", c.shape, b""), "does not fit"),
    ],
)
def test_a_table_that_cannot_be_right_is_refused(packed, spoil, cause):
    save = decoded(packed)
    save.tables["ships"]["position"] = spoil(save.tables["ships"]["position"])
    with pytest.raises(BadInputError, match=cause):
        opened(save)


def test_a_save_with_a_world_that_is_gone_is_refused(packed):
    save = decoded(packed)
    save.names.bodies["vulcan"] = 29
    with pytest.raises(BadInputError, match="'vulcan', which is no longer in 'sol'"):
        opened(save)


@given(st.floats(0, 1, exclude_max=True), st.integers(1, 255), st.booleans())
def test_a_changed_byte_or_a_short_file_never_opens_as_something_else(
    packed, tmp_path_factory, where, flip, cut
):
    path = tmp_path_factory.getbasetemp() / "spoilt.save"
    SAVE.write(path, packed)
    data = bytearray(path.read_bytes())
    at = int(where * len(data))
    data[at] ^= flip
    path.write_bytes(data[:at] if cut else data)
    try:
        assert SAVE.read(path, Save) == decoded(packed)
    except BadInputError as error:
        assert str(path) in str(error)


def test_saved_in_mid_jump_in_a_hangar_in_sped_up_time_it_goes_on_as_the_unbroken_world_does():
    start = '[player]\nship = "wayfarer"\nposition = [0, 0, -174]\nrotation = [0, 180, 0]'
    base = group("base", "carrier", "friendly", (0, 0, 0), "rotation = [0, 0, 0]")
    loaded = level('kind = "expedition"', start, base)
    world = World(loaded.level, 0)
    assert wait(world, 15, until=lambda: landing(world).resting)
    orders = map(operate, (Device.FASTER, Device.FASTER, Device.SCANNER, Device.AIRLOCK))
    wait(step_outside(world), 0.2, *orders, walk((1, 0, 0), jump=True))
    assert not walker(world).grounded and journey(world).discovery.scan
    twin = opened(decoded(pack(world, loaded, 0)))
    for each in (world, twin):
        wait(each, 4)
    assert look_alike(twin, world) and twin.state_hash() == world.state_hash()
