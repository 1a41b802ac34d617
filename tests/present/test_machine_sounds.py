"""What constructions, and the tools that make them, sound like."""

from dataclasses import replace

import numpy as np
import pytest

from tests.present.yards import body, gauges, part, works
from tests.sim.outing import in_orbit
from vrgame.content.rules import Hearing
from vrgame.frame.afoot import Walker
from vrgame.frame.journey import Journey
from vrgame.frame.moment import Moment
from vrgame.frame.snapshot import NOBODY, TICK_RATE
from vrgame.frame.sound import ONCE, Path, Sound
from vrgame.frame.works import KNOCK, MESH, WHEEL
from vrgame.maths.origin import FloatingOrigin
from vrgame.maths.pose import Pose
from vrgame.maths.vector import ZERO
from vrgame.present.haptics import Haptics
from vrgame.present.headlights import Headlights
from vrgame.present.sounds.soundtrack import Soundtrack

NEAR = (1.0, 0.0, 0.0)


@pytest.fixture(scope="module")
def hear():
    """Gives the cues of one sound, in a vacuum, to one who is at a yard's origin."""
    world = in_orbit()
    first = world.snapshot()

    def listen(sound, yard, mode=Hearing.ARCADE, ticks=1, click=False, **walker):
        yard = replace(yard, bodies=body(), carrier=first.player.ship)
        start = replace(first, journey=Journey(walker=Walker(NOBODY, ZERO, **walker), works=yard))
        track = Soundtrack(world.fleet, FloatingOrigin(1e9), start, Headlights([1.0] * 64, start))
        track.hear(mode)
        ear, cues = Pose(tuple(first.ships["position"][0].tolist())), []
        for tick in range(1, ticks + 1):
            track.notice(now := replace(start, tick=tick))
            if click:
                track.click(sound, NEAR, 1.0)
            listen.last = track.flight(
                Moment(0.0, 0.0, now, now.ships, now.parts, 0, ear, afoot=True)
            )
            cues.append(listen.last.cues[listen.last.cues["sound"] == sound].copy())
        return np.concatenate(cues)

    return listen


def running(name, rate, load=0.0, at=NEAR):
    return works(part(name, at), gauges=gauges((0, 1, rate, load)))


@pytest.mark.parametrize(
    ("name", "sound", "rate"),
    [("motor", Sound.MOTOR, 12), ("servo", Sound.SERVO, 2), ("piston", Sound.PISTON, 0.2)],
)
def test_a_drive_rises_with_its_speed_is_silent_at_rest_and_hums_when_stalled(
    hear, name, sound, rate
):
    (slow,), (fast,) = (hear(sound, running(name, each)) for each in (rate, -8 * rate))
    assert fast["pitch"] > 2 * slow["pitch"] and slow["holder"] != ONCE
    assert not len(hear(sound, running(name, 0)))
    assert 0 < hear(sound, running(name, 0, 1))["gain"][0] < slow["gain"]


def test_of_a_hundred_motors_the_two_nearest_are_heard(hear):
    motors = (part("motor", (100.0 - n, 0, 0)) for n in range(100))
    yard = works(*motors, gauges=gauges(*((n, 1, 20, 0) for n in range(100))))
    assert sorted(np.linalg.norm(hear(Sound.MOTOR, yard)["position"], axis=1).round()) == [1, 2]


def test_gears_whirr_by_their_teeth_and_clatter_only_as_they_slip(hear):
    def meshed(rate, slipping):
        meshes = np.array([((0, 1), rate, slipping)], MESH)
        return works(part("gear-16", NEAR), part("gear-16"), meshes=meshes)

    (slow,), (fast,) = (hear(Sound.GEARS, meshed(rate, 0)) for rate in (30, 270))
    assert fast["pitch"] == pytest.approx(3 * slow["pitch"])
    assert not len(hear(Sound.GEARS, meshed(0, 0))) and not len(
        hear(Sound.GEAR_SLIP, meshed(30, 0))
    )
    assert len(hear(Sound.GEAR_SLIP, meshed(30, 1))) == 1


@pytest.mark.parametrize(
    ("material", "sound"),
    [
        ("steel", Sound.KNOCK_METAL),
        ("wood", Sound.KNOCK_WOOD),
        ("rubber", Sound.KNOCK_SOFT),
        ("glass", Sound.KNOCK_GLASS),
    ],
)
def test_a_knock_rings_as_its_material_and_a_hard_one_near_by_is_felt(hear, material, sound):
    def knock(speed):
        knocks = np.array([(0, speed, NEAR)], KNOCK)
        (cue,) = hear(sound, works(part("block", material=material), knocks=knocks))
        return cue["gain"], Haptics().feel(hear.last, 0.0)

    (soft, unfelt), (hard, felt) = knock(0.4), knock(5)
    assert hard > 4 * soft and felt and not unfelt


def test_a_gun_is_heard_once_a_shot(hear):
    assert len(hear(Sound.FRIENDLY_GUN, running("gun", 4.01), ticks=TICK_RATE)) == 4


def test_in_a_vacuum_a_machine_is_heard_only_through_the_boots_or_the_seat(hear):
    def paths(yard, **walker):
        return hear(Sound.MOTOR, yard, Hearing.REALISTIC, **walker)["path"].tolist()

    assert paths(running("motor", 20)) == [Path.CONTACT]
    assert paths(running("motor", 20), grounded=False) == []
    apart = works(part("motor", NEAR), part("seat"), gauges=gauges((0, 1, 20, 0)), seat=1)
    assert paths(apart) == [] and paths(replace(apart, seat=0), grounded=False) == [Path.CONTACT]


def test_a_tool_is_heard_in_the_helmet_from_where_it_acts(hear):
    (cue,) = hear(Sound.ATTACH, works(), Hearing.REALISTIC, click=True, grounded=False)
    assert cue["path"] == Path.AIR and tuple(cue["position"]) == NEAR and cue["gain"] == 1


def test_a_wheel_that_skids_near_by_is_heard_and_felt(hear):
    wheel = np.zeros(1, WHEEL)
    wheel["point"], wheel["load"], wheel["slip"] = NEAR, 1000, 10
    yard = works(part("road-wheel", NEAR), body_of=[0], wheels=wheel)
    assert len(hear(Sound.SKID, yard)) == 1
    assert Haptics().feel(hear.last, 0.0)
