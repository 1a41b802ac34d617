"""The guns that a pilot fires, and their heat."""

from vrgame.content.hulls import is_fitted
from vrgame.frame.snapshot import TICK, TICK_RATE
from vrgame.maths.direct import direct_kernel
from vrgame.maths.extremes import greater
from vrgame.maths.kernels import shared
from vrgame.maths.quaternion import quat, rotate
from vrgame.maths.vector import Vec, add, sub, unit, vec
from vrgame.sim.state import PLAYER_ROW, State, is_flying
from vrgame.sim.weapons.aiming import lay_guns
from vrgame.sim.weapons.bolts import launch
from vrgame.sim.weapons.damage import recharge

COOLED = 0.45
"""The heat at which overheated guns fire again."""


@direct_kernel
def fire_guns(state: State) -> None:
    """Also recharges the shields."""
    tick = state.clock[0]["tick"]
    for row in state.living[: state.clock[0]["living"]]:
        ship, systems = state.ships[row], state.systems[row]
        kind = state.fleet.kinds[ship["kind"]]
        if not is_flying(ship):
            continue
        recharge(ship, systems, kind, tick)
        if kind["fire_rate"] > 0.0:
            ship["heat"] = greater(ship["heat"] - kind["cooling"] * TICK, 0.0)
            ship["overheated"] = ship["overheated"] != 0 and ship["heat"] > COOLED
            loaded = (systems["next_shot"] <= tick) & (ship["overheated"] == 0)
            firing = loaded & (state.controls[row]["fire"] != 0)
            # Only the player has a sight that shows where the guns point between shots.
            if firing or row == PLAYER_ROW:
                crossing = lay_guns(state, row)
                if firing:
                    _fire(state, row, crossing)


@shared
def _fire(state: State, row: int, crossing: Vec) -> None:
    """The guns take turns, evenly spaced."""
    fleet, ship, systems = state.fleet, state.ships[row], state.systems[row]
    kind, tick = fleet.kinds[ship["kind"]], state.clock[0]["tick"]
    orientation = quat(ship["orientation"])
    for gun in state.guns[systems["first_gun"] : systems["guns_end"]]:
        mount = fleet.mounts[kind["first_mount"] + gun["mount"]]
        ready = max(gun["ready"], systems["next_shot"]) <= tick
        if ready and is_fitted(fleet, ship, state.parts, gun["mount"]):
            muzzle = vec(mount["position"])
            direction = rotate(orientation, unit(sub(crossing, muzzle)))
            muzzle = add(vec(ship["position"]), rotate(orientation, muzzle))
            launch(state, gun, muzzle, direction)
            systems["next_shot"] = tick + int(TICK_RATE / kind["fire_rate"])
            ship["heat"] = min(ship["heat"] + mount["heat"], 1.0)
            ship["overheated"] = ship["heat"] == 1.0
