from dataclasses import replace

import numpy as np
import pytest
from msgspec import structs

from vrgame.content.fields import Side
from vrgame.content.level import load_level
from vrgame.frame.commands import Bus, Duty
from vrgame.frame.moment import Moment
from vrgame.frame.snapshot import (
    EVENT,
    NOBODY,
    ORDNANCE,
    SLOTS,
    TICK,
    Boundary,
    Happening,
    Munition,
    row_of,
)
from vrgame.frame.sound import ONCE, Anchor, Sound
from vrgame.maths.origin import FloatingOrigin
from vrgame.maths.pose import Pose
from vrgame.present.demise import CHAIN_GAP, chain_links
from vrgame.present.headlights import Headlights
from vrgame.present.sounds.soundtrack import Soundtrack
from vrgame.present.sounds.traffic import NEAREST
from vrgame.sim.world import World

STRANGER = 7 * SLOTS + 1
"""A ship that is gone."""


class Cockpit:
    """A real level's snapshot, to be altered and listened to."""

    def __init__(self):
        world = World(load_level("first-contact").level, 0)
        first = world.snapshot()
        self.now = replace(first, ships=first.ships.copy(), events=first.events[:0], message=None)
        self.me = first.player.ship
        self.row = row_of(first.ships, self.me)
        self.own = self.now.ships[self.row]
        self.own["position"], self.own["orientation"] = (0, 0, 0), (0, 0, 0, 1)
        self.own["target"] = NOBODY
        self.kinds = world.fleet.tables.kinds
        self.origin = FloatingOrigin(1000.0)
        self.soundtrack = Soundtrack(
            world.fleet, self.origin, self.now, Headlights([1.0] * 64, first)
        )
        self.cues()

    def cues(self, **changes):
        now = replace(self.now, **changes)
        self.soundtrack.notice(now)
        viewer = row_of(now.ships, self.me)
        return self.soundtrack.flight(
            Moment(0.0, 0.0, now, now.ships, now.parts, viewer, Pose())
        ).cues.copy()

    def started(self, **changes):
        return [Sound(cue["sound"]) for cue in self.cues(**changes) if cue["holder"] == ONCE]

    def held(self, sound, **changes):
        cues = self.cues(**changes)
        return cues[cues["sound"] == sound]

    def event(self, what, ship=STRANGER, other=NOBODY, **fields):
        events = np.zeros(1, EVENT)
        fields = {"kind": self.own["kind"], "size": 8, "part": NOBODY, **fields}
        for name, value in {"what": what, "ship": ship, "other": other, **fields}.items():
            events[name] = value
        return events


@pytest.fixture
def cockpit():
    return Cockpit()


def test_each_event_has_its_sound(cockpit):
    me, event = cockpit.me, cockpit.event
    for events, expected in [
        (event(Happening.SHOT, me), [Sound.OWN_GUN]),
        (event(Happening.SHOT, side=Side.FRIENDLY), [Sound.FRIENDLY_GUN]),
        (event(Happening.SHOT, side=Side.ENEMY), [Sound.ENEMY_GUN]),
        (event(Happening.SHOT, size=40), [Sound.TURRET]),
        (event(Happening.SHIELD_HIT, me, STRANGER), [Sound.SHIELD_HIT]),
        (event(Happening.HULL_HIT, other=me), [Sound.HULL_HIT, Sound.HIT_TICK]),
        (event(Happening.PART_LOST, other=me), [Sound.SMALL_EXPLOSION, Sound.KILL]),
        (event(Happening.DEATH), [Sound.SMALL_EXPLOSION]),
        (event(Happening.DEATH, size=12), [Sound.MEDIUM_EXPLOSION]),
        (event(Happening.BURST, size=45), [Sound.MEDIUM_EXPLOSION]),
        (event(Happening.DEATH, size=150), [Sound.LARGE_EXPLOSION]),
        (event(Happening.DEATH, me, STRANGER), [Sound.LARGE_EXPLOSION]),
        (event(Happening.COLLISION, other=me), [Sound.COLLISION]),
        (event(Happening.ARRIVAL), [Sound.ARRIVAL]),
        (event(Happening.ARRIVAL, me), []),
        (event(Happening.DEPARTURE), [Sound.DEPARTURE]),
        (event(Happening.SHOT, size=150), [Sound.HEAVY_GUN]),
        (event(Happening.LAUNCH, me, size=Munition.MISSILE), [Sound.LAUNCH]),
        (event(Happening.LAUNCH, size=Munition.DECOY), [Sound.DECOY]),
        (event(Happening.BURST, part=3), [Sound.FLAK]),
        (event(Happening.BURST, me), [Sound.SMALL_EXPLOSION]),
        (event(Happening.BURST, other=me), [Sound.SMALL_EXPLOSION, Sound.KILL]),
    ]:
        assert cockpit.started(events=events) == expected


def test_a_hit_on_the_own_ship_comes_from_the_side_that_was_struck(cockpit):
    cockpit.own["orientation"] = (0, 1, 0, 0)
    hit = cockpit.cues(events=cockpit.event(Happening.HULL_HIT, cockpit.me, position=(4, 0, 0)))[0]
    assert hit["anchor"] == Anchor.CABIN
    assert hit["position"][0] == pytest.approx(-4)


def test_a_cue_is_local_to_the_origin_even_if_that_moved_after_its_tick(cockpit):
    death = cockpit.event(Happening.DEATH, position=(5000, 0, 30))
    cockpit.soundtrack.notice(replace(cockpit.now, events=death))
    cockpit.origin.follow((4900.0, 0.0, 0.0))
    assert cockpit.cues()[0]["position"].tolist() == [100, 0, 30]


def test_a_thousand_events_in_a_tick_all_get_their_cues(cockpit):
    events = np.repeat(cockpit.event(Happening.HULL_HIT, other=cockpit.me), 1000)
    assert len(cockpit.started(events=events)) == 2000


def test_only_the_nearest_ships_engines_are_heard(cockpit):
    ships = cockpit.now.ships
    others = [row for row in range(len(ships)) if row != cockpit.row]
    for place, row in enumerate(reversed(others)):
        ships[row]["handle"], ships[row]["kind"] = row, cockpit.own["kind"]
        ships[row]["position"] = (50 + 20 * (place // 2), 0, 0)
    assert set(cockpit.held(Sound.SMALL_SHIP)["holder"]) == set(others[-NEAREST:])


def test_a_wreck_has_no_engine(cockpit):
    cockpit.own["handle"] = NOBODY
    assert Anchor.CABIN not in cockpit.cues()["anchor"]


def test_the_shield_warning_does_not_nag(cockpit):
    warned = []
    for shield in (100, 0, 0, 3, 0, 60, 10, 0):
        cockpit.own["shield"] = shield
        warned.append(cockpit.started())
    down, up = [Sound.SHIELD_DOWN], [Sound.SHIELD_UP]
    assert warned == [[], down, [], [], [], up, [], down]


def test_overheating_and_a_new_target_each_sound_once(cockpit):
    cockpit.own["overheated"], cockpit.own["target"] = 1, STRANGER
    assert cockpit.started() == [Sound.OVERHEAT, Sound.TARGET_LOCK]
    assert cockpit.started() == []


def test_the_boundary_warning_repeats_until_the_ship_is_back(cockpit):
    outside = structs.replace(cockpit.now.player, boundary=Boundary.WARNED)
    assert [t for t in range(300) if cockpit.started(tick=t, player=outside)] == [0, 120, 240]
    assert cockpit.started(tick=1000) == []


def test_of_a_thousand_strangers_shots_only_the_nearest_is_cued(cockpit):
    events = np.repeat(cockpit.event(Happening.SHOT, side=Side.ENEMY), 1000)
    events["position"][:, 0] = np.abs(np.arange(1000) - 400) + 25
    (shot,) = cockpit.held(Sound.ENEMY_GUN, events=events)
    assert shot["position"][0] == 25


def test_a_great_ships_blasts_are_heard_one_by_one_until_it_breaks(cockpit):
    kind = cockpit.kinds["radius"].argmax()
    radius = cockpit.kinds["radius"][kind]
    cockpit.cues(events=cockpit.event(Happening.DEATH, kind=kind, size=radius), tick=0)
    heard = [(t * TICK, sound) for t in range(1, 400) for sound in cockpit.started(tick=t)]
    times, sounds = zip(*heard, strict=True)
    assert times == pytest.approx(CHAIN_GAP * np.arange(1, chain_links(radius) + 1))
    assert set(sounds[:-1]) == {Sound.MEDIUM_EXPLOSION} and sounds[-1] is Sound.LARGE_EXPLOSION


def test_the_seeker_rises_with_the_lock_and_chimes_once_it_has_it(cockpit):
    players = [structs.replace(cockpit.now.player, lock=lock) for lock in (0.0, 0.2, 0.9, 1.0)]
    idle, early, late = (cockpit.held(Sound.LOCKING, player=p)["pitch"] for p in players[:3])
    assert len(idle) == 0 and early[0] < late[0]
    assert [cockpit.started(player=players[3]) for _ in range(2)] == [[Sound.LOCKED], []]
    assert len(cockpit.held(Sound.LOCKING, player=players[3])) == 0


def test_only_a_missile_homing_on_the_pilot_is_warned_of_and_more_urgently_when_near(cockpit):
    ordnance, pitches = np.zeros(1, ORDNANCE), []
    for target, metres in ((STRANGER, 200), (cockpit.me, 1400), (cockpit.me, 200)):
        ordnance["target"], ordnance["position"] = target, (0, 0, metres)
        pitches += cockpit.held(Sound.INCOMING, ordnance=ordnance)["pitch"].tolist()
    far, near = pitches
    assert near > 1.3 * far


@pytest.mark.parametrize(
    ("field", "choices", "sound"), [("bus", Bus, Sound.POWER_SHIFT), ("duty", Duty, Sound.ORDER)]
)
def test_each_bus_and_each_order_sounds_once_at_its_own_pitch(cockpit, field, choices, sound):
    pitches = []
    for choice in reversed(choices):
        player = structs.replace(cockpit.now.player, **{field: choice})
        for _ in range(2):
            pitches += cockpit.held(sound, player=player)["pitch"].tolist()
    assert len(pitches) == len(set(pitches)) == len(choices)
