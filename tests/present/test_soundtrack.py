from dataclasses import replace

import numpy as np
import pytest
from msgspec import structs

from vrgame.content.fields import Side
from vrgame.content.level import load_level
from vrgame.frame.moment import Moment
from vrgame.frame.snapshot import EVENT, NOBODY, Boundary, Happening, Message, row_of
from vrgame.frame.sound import ONCE, Anchor, Sound
from vrgame.maths.origin import FloatingOrigin
from vrgame.maths.pose import Pose
from vrgame.present.sounds.engines import NEAREST
from vrgame.present.sounds.soundtrack import Soundtrack
from vrgame.sim.world import World

STRANGER = 12_345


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
        self.origin = FloatingOrigin(1000.0)
        self.soundtrack = Soundtrack(world.fleet, self.origin, self.now)

    def cues(self, **changes):
        now = replace(self.now, **changes)
        self.soundtrack.notice(now)
        viewer = row_of(now.ships, self.me)
        return self.soundtrack.flight(
            Moment(0.0, 0.0, now, now.ships, now.parts, viewer, Pose())
        ).cues

    def started(self, **changes):
        return [Sound(cue["sound"]) for cue in self.cues(**changes) if cue["holder"] == ONCE]

    def held(self, sound):
        cues = self.cues()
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
        (event(Happening.DEATH, size=150), [Sound.LARGE_EXPLOSION]),
        (event(Happening.DEATH, me, STRANGER), [Sound.LARGE_EXPLOSION]),
        (event(Happening.COLLISION, other=me), [Sound.COLLISION]),
        (event(Happening.ARRIVAL), [Sound.ARRIVAL]),
        (event(Happening.ARRIVAL, me), []),
        (event(Happening.DEPARTURE), [Sound.DEPARTURE]),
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


def test_engine_boost_and_jets_follow_the_thrust(cockpit):
    cockpit.own["velocity"] = cockpit.own["torque"] = (0, 0, 0)
    gains = []
    for thrust in ((0, 0, 0), (0, 0, -1), (0, 0, -2), (1, 0, 0)):
        cockpit.own["thrust"] = thrust
        gains.append([cockpit.held(s)["gain"][0] for s in (Sound.ENGINE, Sound.BOOST, Sound.JETS)])
    engine, boost, jets = np.transpose(gains).tolist()
    assert 0 < engine[0] < engine[1] < engine[2]
    assert (boost, jets) == ([0, 0, 1, 0], [0, 0, 0, 1])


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
        warned.append(cockpit.started() == [Sound.SHIELD_DOWN])
    assert warned == [False, True, False, False, False, False, False, True]


def test_overheating_a_new_target_and_a_message_each_sound_once(cockpit):
    cockpit.own["overheated"], cockpit.own["target"] = 1, STRANGER
    message = Message(1, "Lead", "Break left.")
    assert cockpit.started(message=message) == [Sound.RADIO, Sound.OVERHEAT, Sound.TARGET_LOCK]
    assert cockpit.started(message=message) == []


def test_the_boundary_warning_repeats_until_the_ship_is_back(cockpit):
    outside = structs.replace(cockpit.now.player, boundary=Boundary.WARNED)
    assert [t for t in range(300) if cockpit.started(tick=t, player=outside)] == [0, 120, 240]
    assert cockpit.started(tick=1000) == []
