"""What a warhead or a shell does when it goes off."""

from vrgame.frame.snapshot import NOBODY, SLOTS, Happening
from vrgame.maths.kernels import Row, shared
from vrgame.maths.vector import ZERO, Vec, store, vec
from vrgame.sim.events import report
from vrgame.sim.ordnance.arsenal import Arsenal
from vrgame.sim.state import State
from vrgame.sim.weapons.damage import harm, potency


@shared
def report_burst(state: State, shooter: int, point: Vec, radius: float) -> Row:
    """The shooter may be dead by now."""
    ship = state.ships[shooter % SLOTS]
    event = report(state.events, state.clock[0], Happening.BURST.value, ship, radius)
    event["ship"] = shooter
    store(event["position"], point)
    store(event["velocity"], ZERO)
    return event


@shared
def blast(
    state: State, row: int, mount: int, damage: float, shooter: int, point: Vec, normal: Vec
) -> None:
    """Harm a ship, and say so as for a bolt."""
    ship = state.ships[row]
    what = Happening.SHIELD_HIT.value if ship["shield"] > 0.0 else Happening.HULL_HIT.value
    event = report(state.events, state.clock[0], what, ship, damage)
    event["other"], event["part"] = shooter, mount
    store(event["position"], point)
    store(event["normal"], normal)
    state.systems[row]["attacker"] = shooter
    harm(state, row, mount, damage, shooter)


@shared
def shoot_at(state: State, arsenal: Arsenal, torpedo: Row, damage: float, culprit: int) -> None:
    """A torpedo that is shot down bursts harmlessly."""
    torpedo["health"] -= damage * potency(state.clock[0], culprit)
    if torpedo["health"] <= 0.0:
        radius = arsenal.armaments[torpedo["kind"]]["blast"]
        report_burst(state, torpedo["shooter"], vec(torpedo["position"]), radius)["other"] = culprit
        torpedo["life"], torpedo["target"] = 0.0, NOBODY
