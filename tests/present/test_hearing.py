"""What reaches the pilot of a real world, by which path, and past what."""

import numpy as np
import pytest

from tests.present.ears import ABOVE_THE_DECK, CARRIER, LEVEL, SKIDDING, Ears
from tests.sim.arena import fly, group
from vrgame.content.rules import Hearing
from vrgame.frame.commands import Launch, Store
from vrgame.frame.snapshot import NOBODY, TICK
from vrgame.frame.sound import Anchor, Path, Room, Sound
from vrgame.present.sounds.blockers import ROUND
from vrgame.present.sounds.traffic import BOLT_PEAK, FLY_BY_PEAK

FAR_OFF = group("far", "raider", (0, 3000, 0))
FRIEND = {"ship": "fighter", "side": "friendly"}


def blow_up(ears, row):
    ears.shoot(ears.ships[row]["position"] + (0, 8, 0), (0, -600, 0), damage=1e4)
    return ears.listen(0.1)


def test_a_near_explosion_is_heard_and_felt_in_a_film_but_not_in_a_vacuum():
    near = (group(name, position=(x, 0, -30), **FRIEND) for name, x in (("a", 20), ("b", -20)))
    ears = Ears(*near, FAR_OFF)
    assert blow_up(ears, 1).paths(Sound.SMALL_EXPLOSION) == {Path.AIR} and any(ears.pulses)
    ears.listen(0.5).soundtrack.hear(Hearing.REALISTIC)
    cues = np.concatenate(blow_up(ears, 2).cues)
    assert ears.ships[2]["handle"] == NOBODY
    assert Anchor.SPACE not in cues["anchor"] and not any(ears.pulses)


@pytest.mark.parametrize(
    ("mode", "path"), [(Hearing.ARCADE, Path.AIR), (Hearing.REALISTIC, Path.CONTACT)]
)
def test_the_own_hull_carries_guns_engines_and_hits_and_the_cabins_air_the_rest(mode, path):
    ears = Ears(FAR_OFF, mode=mode)
    ears.ships[0]["shield"] = 1
    ears.shoot((0, 12, 2), (0, -600, 0))
    ears.shoot((0, 32, 2), (0, -600, 0))
    ears.listen(0.3, fly(fire=True, boost=True))
    for sound in (Sound.OWN_GUN, Sound.ENGINE, Sound.IGNITION, Sound.SHIELD_HIT, Sound.HULL_HIT):
        assert ears.paths(sound) == {path}, sound
    for sound in (Sound.CABIN, Sound.CANOPY_SEAL, Sound.SHIELD_DOWN):
        assert ears.paths(sound) == {Path.AIR}, sound


def test_in_a_vacuum_a_carrier_is_heard_only_while_the_hull_lies_against_it():
    ears = Ears(CARRIER, FAR_OFF, mode=Hearing.REALISTIC, **ABOVE_THE_DECK)
    ears.listen(1.5, fly(move=SKIDDING))
    touching = [tick for tick, now in enumerate(ears.snapshots) if now.player.touches]
    assert ears.when(Sound.LARGE_SHIP) == touching and 30 < len(touching) < 80
    assert ears.paths(Sound.LARGE_SHIP, Sound.SCRAPE, Sound.COLLISION) == {Path.CONTACT}
    for move, paths in ((SKIDDING, {Path.CONTACT}), ((0, 1, 0), set())):
        ears.listen(0.3, fly(move=move)).shoot((0, 35, -100), (0, -600, 0))
        assert ears.listen(0.1).paths(Sound.SHIELD_HIT) == paths


def test_in_a_vacuum_a_missile_is_heard_to_leave_the_rail_and_no_more():
    for mode, flying in ((Hearing.ARCADE, {Path.AIR}), (Hearing.REALISTIC, set())):
        ears = Ears(FAR_OFF, mode=mode).listen(2.0, Launch(0, 0, Store.WARHEAD))
        assert len(ears.heard(Sound.LAUNCH)) == 1 and len(ears.pulses[0]) == 2
        assert ears.paths(Sound.MISSILE) == flying
        assert len(set(ears.heard(Sound.MISSILE)["holder"])) == len(flying)
        assert Sound.MISSILE not in ears.cues[-1]["sound"]


@pytest.mark.parametrize(("ship", "least"), [("carrier", 0.95), ("asteroid-medium", 0.6)])
def test_a_hull_or_a_rock_blocks_what_is_behind_it_and_not_what_is_before_or_beside(ship, least):
    places = {"behind": (0, 0, -330), "before": (0, 0, -60), "beside": (0, 250, -200)}
    between = group("between", ship, (0, 0, -200), rotation=[0, 90, 0], side="neutral")
    ears = Ears(*(group(name, position=at, **FRIEND) for name, at in places.items()), between)
    ears.listen(ROUND * TICK).listen(TICK)
    engines = np.sort(ears.heard(Sound.SMALL_SHIP, Sound.LARGE_SHIP), order="holder")
    behind, *others = engines["blocked"]
    assert behind > least and len(others) >= 2 and not any(others)


def test_a_sound_goes_behind_a_rock_by_degrees():
    ears = Ears(group("a", position=(-90, 0, -330), **FRIEND), group("r", "asteroid-medium"))
    ears.ships[2]["position"], ears.ships[1]["velocity"] = (0, 0, -200), (45, 0, 0)
    blocked = ears.listen(4.0).heard(Sound.SMALL_SHIP)["blocked"]
    assert blocked[0] == blocked[-1] == 0 and blocked.max() > 0.6
    assert len(np.unique(blocked.round(1))) > 4


def test_the_rock_that_looms_largest_blocks_among_a_thousand():
    field = group("field", "asteroid-medium", (0, 0, 1400), count=1000, spread=1200)
    ears = Ears(group("a", position=(0, 0, -200), **FRIEND), field)
    ears.ships[777]["position"] = (0, 0, -100)
    assert ears.listen(0.5).heard(Sound.SMALL_SHIP)["blocked"][-1] > 0.6


@pytest.mark.parametrize("mode", Hearing)
def test_a_fighter_flies_into_a_carriers_hangar_which_rings_only_if_it_has_air(mode):
    ears = Ears(CARRIER, mode=mode, position=[0, 6.5, -240], rotation=[0, 180, 0])
    ears.listen(2.0, fly(move=(0, 0, -0.25)))
    depths = np.array([now.ships[0]["position"][2] + 210 for now in ears.snapshots])
    assert depths[-1] > 25 and not len(ears.heard(Sound.COLLISION))
    inside = [tick for tick, room in enumerate(ears.rooms) if room is Room.HANGAR]
    assert ears.when(Sound.HANGAR) == inside
    if mode is Hearing.ARCADE:
        assert abs(depths[inside[0]]) < 4 and inside[-1] == len(depths) - 1
        assert np.flatnonzero(ears.heard(Sound.LARGE_SHIP)["blocked"]).tolist() == inside
    else:
        assert set(ears.rooms) == {Room.CABIN}


def test_the_open_deck_is_no_hangar():
    assert set(Ears(CARRIER, **ABOVE_THE_DECK).listen(0.5).rooms) == {Room.CABIN}


@pytest.mark.parametrize(("speed", "aside", "count"), [(300, 20, 1), (300, 150, 0), (30, 20, 0)])
def test_a_fly_by_peaks_as_a_near_fast_ship_passes(speed, aside, count):
    ears = Ears(group("a", position=(aside, 0, -speed), rotation=LEVEL, **FRIEND))
    ears.ships[1]["velocity"] = (0, 0, speed)
    rushes = ears.listen(2.0).heard(Sound.FLY_BY)
    assert len(rushes) == count
    for rush, tick in zip(rushes, ears.when(Sound.FLY_BY), strict=True):
        peak = FLY_BY_PEAK / rush["pitch"]
        assert (tick + 1) * TICK + peak == pytest.approx(1.0, abs=2 * TICK)
        assert rush["position"] + peak * rush["velocity"] == pytest.approx((aside, 0, -2), abs=2)


@pytest.mark.parametrize(("aside", "count"), [(12, 1), (60, 0), (0, 0)])
def test_only_a_bolt_that_just_misses_is_heard_to_pass(aside, count):
    ears = Ears(FAR_OFF)
    ears.shoot((aside, 0, -500), (0, 0, 1000))
    ticks = ears.listen(1.0).when(Sound.BOLT_PASS)
    assert [(tick + 1) * TICK + BOLT_PEAK for tick in ticks] == pytest.approx(
        [0.5] * count, abs=TICK
    )


def test_bolts_chip_a_rock_some_fly_off_it_and_at_last_it_breaks():
    ears = Ears(group("rock", "asteroid-small", (0, 0, -150))).listen(3.0, fly(fire=True))
    hits, ricochets = len(ears.heard(Sound.ROCK_HIT)), len(ears.heard(Sound.RICOCHET))
    assert 0 < ricochets < hits and not len(ears.heard(Sound.HULL_HIT, Sound.HIT_TICK))
    ears.ships[1]["hull"] = 1
    assert len(ears.listen(3.0).heard(Sound.ROCK_BREAK, Sound.SMALL_EXPLOSION)) == 1
    assert ears.when(Sound.ROCK_BREAK)


@pytest.mark.parametrize(("along", "sound"), [(-2.2, Sound.CANOPY_HIT), (3, Sound.HULL_HIT)])
def test_a_bolt_on_the_canopy_strikes_glass(along, sound):
    ears = Ears(FAR_OFF)
    ears.ships[0]["shield"] = 0
    ears.world.state.systems[0]["hit_at"] = 0
    ears.shoot((0, 12, along), (0, -600, 0))
    assert ears.listen(0.1).heard(Sound.CANOPY_HIT, Sound.HULL_HIT)["sound"].tolist() == [sound]
