"""The pilot's own ship, heard and felt in a real world."""

import numpy as np
import pytest

from tests.present.ears import ABOVE_THE_DECK, CARRIER, LEVEL, SKIDDING, Ears
from tests.sim.arena import fly, group
from vrgame.frame.commands import Aid, Pick, Target, Toggle
from vrgame.frame.input import Handedness
from vrgame.frame.sound import Room, Sound

FAR_OFF = group("far", "raider", (0, 0, -3000))
LAYERS = Sound.ENGINE, Sound.TURBINE, Sound.THRUST, Sound.BOOST, Sound.JETS
AHEAD = (0, 0, -1)


def layers(ears, field="gain"):
    return np.array([ears.heard(sound)[field][-1] for sound in LAYERS])


def test_the_engines_layers_follow_thrust_speed_boost_and_jets():
    ears = Ears(FAR_OFF)
    rest = layers(ears.listen(0.2))
    burning = layers(ears.listen(0.2, fly(move=AHEAD)))
    cruising = layers(ears.listen(6.0))
    boosting = layers(ears.listen(0.2, fly(boost=True)))
    turning = layers(Ears(FAR_OFF).listen(0.1, fly(turn=(0, 1, 0))))
    sounding = [(gains > 0.01).tolist() for gains in (rest, burning, cruising, boosting, turning)]
    assert sounding == [
        [True, True, False, False, False],
        [True, True, True, False, False],
        [True, True, False, False, False],
        [True, True, True, True, False],
        [True, True, False, False, True],
    ]
    assert (rest[:2] < cruising[:2]).all() and (cruising[:2] < boosting[:2]).all()


def test_each_boost_ignites_once_is_felt_and_burns_until_it_is_let_go():
    ears = Ears(FAR_OFF)
    for _ in range(2):
        assert ears.listen(1.0, fly(boost=True)).when(Sound.IGNITION) == [0]
        assert [len(pulses) for pulses in ears.pulses] == [2] + [0] * 59
        assert ears.heard(Sound.BOOST)["gain"].all()
        assert not ears.listen(0.5, fly(move=AHEAD)).heard(Sound.BOOST)["gain"].any()


def test_a_larger_ships_engines_are_deeper():
    ships = "fighter", "bomber", "corvette"
    pitches = [layers(Ears(FAR_OFF, ship=ship).listen(0.1), "pitch") for ship in ships]
    assert (np.diff(pitches, axis=0) < -0.05).all()


@pytest.mark.parametrize(
    ("ship", "room", "complaint"),
    [("fighter", Room.CABIN, Sound.CANOPY_CREAK), ("gunship", Room.BRIDGE, Sound.HULL_GROAN)],
)
def test_a_hard_turn_strains_the_frame_now_and_then_and_straight_flight_never(
    ship, room, complaint
):
    ears, either = Ears(FAR_OFF, ship=ship), (Sound.CANOPY_CREAK, Sound.HULL_GROAN)
    assert not len(ears.listen(4.0, fly(move=AHEAD)).heard(*either))
    heard = ears.listen(12.0, fly(move=AHEAD, turn=(0, 1, 0))).heard(*either)["sound"]
    assert set(heard) == {complaint} and 2 <= len(heard) <= 3
    assert set(ears.rooms) == {room}
    assert bool(ears.when(Sound.DECKS)) == (room is Room.BRIDGE)


def test_from_a_corvettes_bridge_far_blows_and_its_own_turrets_come_through_the_decks():
    ears = Ears(group("a", "raider", (0, 300, -400)), ship="corvette")
    ears.shoot((4, 12, 14), (0, -600, 0))
    ears.shoot((8, 12, -27), (0, -600, 0), damage=60)
    near, far = np.sort(ears.listen(2.0).heard(Sound.HULL_HIT), order="blocked")
    assert near["blocked"] < 0.1 < 0.5 < far["blocked"] and far["gain"] < 0.75 * near["gain"]
    assert len(ears.when(Sound.HULL_GROAN)) == 1
    turrets = ears.heard(Sound.TURRET)["blocked"]
    assert len(turrets) > 2 and turrets.all()


def test_a_scrape_lasts_as_long_as_the_contact_and_follows_its_speed_in_ear_and_hand():
    ears, levels = Ears(CARRIER, **ABOVE_THE_DECK), []
    assert ears.listen(1.2, fly(move=SKIDDING)).when(Sound.COLLISION)
    for ahead in (-0.2, -0.05):
        ears.listen(1.0, fly(move=(0, -0.3, ahead)))
        assert len(ears.when(Sound.SCRAPE)) == 60 and all(ears.pulses[20:])
        (touch,), scrape = ears.snapshots[-1].player.touches, ears.heard(Sound.SCRAPE)[-1]
        assert touch.sliding == pytest.approx(-ears.ships[0]["velocity"][2], abs=0.5)
        assert touch.position[1] == pytest.approx(26, abs=0.1) and scrape["position"][1] < -1.5
        levels.append((scrape["gain"], scrape["pitch"], ears.pulses[-1][0].strength))
    assert (np.diff(levels, axis=0) < -0.1).all()
    assert ears.listen(1.0, fly(move=(0, -0.3, 0))).heard(Sound.SCRAPE)["gain"][-1] < 0.05
    ears.listen(0.5, fly(move=(0, 1, -0.2)))
    touching = [tick for tick, now in enumerate(ears.snapshots) if now.player.touches]
    assert ears.when(Sound.SCRAPE) == touching and len(touching) < 8 and not ears.pulses[-1]


def test_a_rock_crashes_and_scrapes_like_rock():
    rock = group("rock", "asteroid-large", (0, 0, 0), rotation=LEVEL)
    ears = Ears(rock, position=[10, 80, 20]).listen(3.5, fly(move=(0, -0.25, -0.03)))
    assert ears.when(Sound.ROCK_COLLISION) and len(ears.when(Sound.ROCK_SCRAPE)) > 30
    assert not len(ears.heard(Sound.COLLISION, Sound.SCRAPE))


def test_a_scrape_does_not_cut_short_the_jolt_of_the_crash():
    ears = Ears(CARRIER, **ABOVE_THE_DECK).listen(1.0, fly(move=(0, -0.3, -0.02)))
    crash = ears.when(Sound.COLLISION)[0]
    assert ears.when(Sound.SCRAPE)[0] <= crash + 1
    assert ears.pulses[crash] and not any(ears.pulses[crash + 1 : crash + 4])


@pytest.mark.parametrize("ship", ["fighter", "gunship"])
def test_the_guns_are_felt_in_the_trigger_hand_alone(ship):
    ears = Ears(FAR_OFF, ship=ship).listen(0.5, fly(fire=True))
    assert {pulse.hand for pulses in ears.pulses for pulse in pulses} == {Handedness.RIGHT}


def test_the_canopy_seals_once_and_every_toggle_clicks_higher_on_than_off():
    ears = Ears(FAR_OFF)
    assert ears.listen(0.2, Target(0, 0, Pick.NEAREST_ENEMY)).when(Sound.CANOPY_SEAL) == [0]
    assert not ears.when(Sound.SWITCH)
    for aid in (*Aid, None):
        pitches = []
        for _ in range(2):
            if aid is None:
                ears.headlights.switch()
            ears.listen(0.1, *([] if aid is None else [Toggle(0, 0, aid)]))
            pitches += ears.heard(Sound.SWITCH, Sound.CANOPY_SEAL)["pitch"].tolist()
        on, off = pitches
        assert on > off, aid
