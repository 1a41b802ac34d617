"""Reports the knocks that contact has given in a tick, and deals their damage."""

from vrgame.content.hulls import strike
from vrgame.frame.snapshot import NOBODY, Happening, row_of
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, shared
from vrgame.maths.vector import ZERO, Vec, along, dot, length, scale, store, unit, vec
from vrgame.sim.contact.bounces import RESTITUTION, yielding
from vrgame.sim.events import report
from vrgame.sim.state import State
from vrgame.sim.weapons.damage import harm

FELT = 2.0
"""The least change of velocity in one tick, in m/s, that counts as a collision."""
FATAL = 220.0
"""The change that takes all of a ship's shield and hull. Harm goes with its square, as energy
does, so a scrape costs little."""


@direct_kernel
def feel_knocks(state: State) -> None:
    # All are reported first, so that a ship killed here is still named in the other's event.
    first = state.clock[0]["events"]
    for row in state.living[: state.clock[0]["living"]]:
        change = vec(state.systems[row]["knock"])
        if dot(change, change) >= FELT**2:
            _report(state, row, change)
        else:
            store(state.systems[row]["knock"], ZERO)
    for index in range(first, state.clock[0]["events"]):
        event = state.events[index]
        row = row_of(state.ships, event["ship"])
        if row != NOBODY:
            kind, knock = state.fleet.kinds[event["kind"]], vec(state.systems[row]["knock"])
            store(state.systems[row]["knock"], ZERO)
            harm(state, row, NOBODY, damage_of(kind, length(knock)), event["other"])


@shared
def damage_of(kind: Row, change: float) -> float:
    """What a change of velocity does to a class of ship."""
    return float((change / FATAL) ** 2 * (kind["hull"] + kind["shield"]))


@shared
def _report(state: State, row: int, knock: Vec) -> None:
    ship, by = state.ships[row], state.systems[row]["knocked_by"]
    closing = length(knock) / (1.0 + RESTITUTION) / yielding(state, row, by)
    event = report(state.events, state.clock[0], Happening.COLLISION.value, ship, closing)
    centre, towards = vec(ship["position"]), unit(scale(knock, -1.0))
    depth = strike(state.fleet, state.ships[by], state.parts, centre, towards)[0]
    depth = min(depth, state.fleet.kinds[ship["kind"]]["radius"])
    event["other"] = state.ships[by]["handle"]
    store(event["position"], along(centre, towards, depth))
    store(event["normal"], unit(knock))
