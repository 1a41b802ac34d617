"""What an expedition sounds like, from the seat and on foot."""

from dataclasses import replace

import numpy as np
import pytest

from tests.sim.outing import in_orbit
from vrgame.content.decks import deck_of
from vrgame.content.footing import Footing
from vrgame.content.rules import Hearing
from vrgame.frame.afoot import Hatches, Walker
from vrgame.frame.discovery import Discovery, News, Tidings
from vrgame.frame.journey import Journey
from vrgame.frame.landing import Landing
from vrgame.frame.moment import Moment
from vrgame.frame.navigation import Navigation, Regime
from vrgame.frame.snapshot import NOBODY
from vrgame.frame.sound import Path, Room, Sound
from vrgame.maths.origin import FloatingOrigin
from vrgame.maths.pose import Pose
from vrgame.maths.vector import add
from vrgame.present.haptics import Haptics
from vrgame.present.headlights import Headlights
from vrgame.present.sounds.footsteps import STEPS
from vrgame.present.sounds.soundtrack import Soundtrack

DECK = deck_of("wayfarer")
ROOMS = {room.name: n for n, room in enumerate(DECK.room)}
SHUT = Hatches((0.0,) * len(DECK.door))


@pytest.fixture(scope="module")
def hear():
    """Gives the cues of a run of journeys, one a tick, and leaves the last `Flight` in `.last`."""
    world = in_orbit()
    first = world.snapshot()

    def listen(*journeys, mode=Hearing.ARCADE):
        start = replace(first, tick=1, journey=journeys[0])
        track = Soundtrack(world.fleet, FloatingOrigin(1e9), start, Headlights([1.0] * 64, start))
        track.hear(mode)
        cues = []
        for journey in journeys:
            now, walker = replace(start, journey=journey), journey.walker
            track.notice(now)
            seat = Pose(add(walker.feet, (0, walker.eye, 0))) if walker else Pose((0, 1.5, -16))
            moment = Moment(0.0, 0.0, now, now.ships, now.parts, 0, seat, afoot=bool(walker))
            listen.last = track.flight(moment)
            cues.append(listen.last.cues.copy())
        return np.concatenate(cues)

    return listen


def of(cues, sound):
    return cues[cues["sound"] == sound]


def aboard(room, **more):
    x, _, z = DECK.room[ROOMS[room]].at
    return Journey(walker=Walker(0, (x + 1.0, 0.0, z), room=ROOMS[room], **more), hatches=SHUT)


def outside(air, **more):
    walker = Walker(NOBODY, (0.0, -2.0, 25.0), footing=Footing.SAND, **more)
    return Journey(Navigation(Regime.SURFACE, air=air), Landing(1.0, resting=True), walker, SHUT)


@pytest.mark.parametrize("footing", Footing)
def test_each_footing_has_its_own_step_which_is_quicker_and_louder_at_a_run(hear, footing):
    walk, run = (
        of(hear(*[aboard("bay", velocity=(0, 0, speed), footing=footing)] * 120), STEPS[footing])
        for speed in (1.8, 6.5)
    )
    assert 3 <= len(walk) < len(run) - 2
    assert run["gain"].min() > 1.5 * walk["gain"].max()


def test_a_landing_is_louder_from_higher_softer_on_sand_and_is_felt(hear):
    def thump(speed, footing):
        falling, down = aboard("bay", grounded=False), aboard("bay", landed=speed, footing=footing)
        cues = hear(falling, down)
        assert len(of(cues, STEPS[footing])) == 1
        return of(cues, Sound.LANDING)["gain"].item()

    assert thump(3, Footing.SAND) < thump(3, Footing.METAL) < thump(6, Footing.METAL)
    assert Haptics().feel(hear.last, 0.0)


def test_in_a_vacuum_one_hears_only_one_s_own_steps_and_suit_and_in_air_the_wind_and_ship(hear):
    cues = hear(*[outside(0.0, velocity=(0, 0, 4))] * 60, mode=Hearing.REALISTIC)
    assert set(cues[cues["gain"] > 0]["sound"]) == {Sound.STEP_SAND, Sound.SUIT}
    assert set(of(cues, Sound.STEP_SAND)["path"]) == {Path.CONTACT}
    assert hear.last.room is Room.OPEN
    thin, thick = (
        hear(*[outside(air, velocity=(0, 0, 4))] * 60, mode=Hearing.REALISTIC)
        for air in (0.02, 1.2)
    )
    for sound in (Sound.STEP_SAND, Sound.WIND, Sound.ENGINE):
        assert set(of(thin, sound)["path"]) == {Path.AIR}
    assert of(thin, Sound.WIND)["gain"].max() < of(thick, Sound.WIND)["gain"].max() / 2


def test_the_core_hums_from_its_room_and_the_hold_rings(hear):
    near, far = (of(hear(aboard(room)), Sound.CORE)[0] for room in ("engine", "cockpit"))
    assert near["gain"] > 8 * far["gain"] and near["blocked"] < 0.1 < far["blocked"]
    assert far["position"][2] > 15 and hear.last.room is Room.DECK
    assert of(hear(aboard("bay")), Sound.CORE)[0]["position"][2] < -5
    assert hear.last.room is Room.HOLD


def test_a_door_sounds_once_each_way(hear):
    shares = 0, 0.3, 0.7, 1, 1, 0.6, 0.2, 0, 0
    cues = hear(*(Journey(hatches=Hatches((share, *SHUT.doors[1:]))) for share in shares))
    assert len(of(cues, Sound.DOOR_OPEN)) == len(of(cues, Sound.DOOR_SHUT)) == 1


def test_a_voyage_is_heard_from_the_spin_up_to_the_find(hear):
    warps = (Journey(Navigation(Regime.WARP, warp=share)) for share in (0, 0.5, 1, 1, 0.5, 0))
    entry = Journey(Navigation(Regime.ENTRY, heat=0.8, air=0.01))
    gear = (Journey(landing=Landing(share)) for share in (0.3, 0.7, 1, 1))
    down = Landing(1.0)
    cues = hear(
        *(*warps, entry, *gear, Journey(landing=Landing(1.0, touchdown=2.0))),
        Journey(landing=down, discovery=Discovery(scan=0.5)),
        *[Journey(landing=down, discovery=Discovery(news=News(1, Tidings.FOUND, 3)))] * 2,
    )
    for once in (Sound.WARP_START, Sound.WARP_DROP, Sound.TOUCHDOWN, Sound.DISCOVERY, Sound.ENTRY):
        assert len(of(cues, once)) == 1
    assert [len(of(cues, s)) for s in (Sound.WARP, Sound.HYDRAULICS, Sound.SCAN)] == [4, 3, 1]
