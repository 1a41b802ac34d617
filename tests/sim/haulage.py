"""A rover in the Wayfarer's bay, or behind its ramp, and a driver who keeps to the centre line."""

import math

import numpy as np

from tests.app.rig import level
from tests.sim.outing import journey, operate, wait
from vrgame.content.decks import deck_of
from vrgame.frame.commands import Device, Steer
from vrgame.frame.snapshot import TICK_RATE
from vrgame.maths.pose import Pose
from vrgame.maths.vector import clamp, dot

HINGE = deck_of("wayfarer").ramp.hinge
IN_THE_BAY, OUTSIDE = 11.0, 27.0
"""Of the seat, along the ship."""
RAMP = operate(Device.RAMP)


def landed(*sections, body="moon", latitude=8, longitude=31):
    place = (
        f'[place]\nbody = "{body}"\naltitude = 0\nlatitude = {latitude}\nlongitude = {longitude}'
    )
    return level(
        'kind = "expedition"', place, '[player]\nship = "wayfarer"\nlanded = true', *sections
    )


def rover(*keys, name="buggy"):
    return "\n".join([f'[[construction]]\nblueprint = "{name}"\nfrozen = false', *keys])


def works(world):
    return journey(world).works


def ship_from_yard(world):
    if works(world).stowed:
        return Pose()
    return world.expedition.undercarriage.floor_from_ship.inverse() @ works(world).floor_from_yard


def seat_in_ship(world):
    return ship_from_yard(world) @ works(world).pose(works(world).seat)


def parts_in_ship(world):
    live = works(world).live
    return np.transpose(ship_from_yard(world).apply(live.parts["position"][live.rows].T))


def swing(world):
    """Work the ramp, and wait for it."""
    ramp = world.expedition.crewman.interior.ramp
    return wait(world, 4, RAMP, until=lambda: ramp.swing.value.stopped)


def drive_to(world, goal, pace=2.5, watch=lambda: None):
    """Forwards or backwards, and then park. It says whether it got there."""
    for _ in range(20 * TICK_RATE):
        now, seat = works(world), seat_in_ship(world)
        velocity = now.bodies["velocity"][now.body_of[now.seat]].tolist()
        speed, left = dot(velocity, now.pose(now.seat).forward), goal - seat.position[2]
        if abs(left) < 0.5 and abs(speed) < 0.6:
            wait(world, 0.7, Steer(0, 0, parking=True))
            return True
        (across, _, along), way = seat.forward, math.copysign(1.0, left * seat.forward[2])
        push = clamp(0.4 * (way * min(pace, 0.5 + 0.7 * abs(left)) - speed), -1.0, 1.0)
        astray = (seat.position[0] + 4 * way * across) * math.copysign(1.0, along)
        levers = {"throttle": push} if push * way > 0 else {"brake": abs(push)}
        world.step([Steer(0, 0, steering=clamp(0.5 * astray, -1.0, 1.0), **levers)])
        watch()
    return False
