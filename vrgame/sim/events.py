"""Writes down what happens in a tick."""

from vrgame.frame.snapshot import NOBODY
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.noise import scramble
from vrgame.maths.quaternion import quat
from vrgame.maths.vector import UP, store, vec


@shared
def report(events: Table, clock: Row, what: int, ship: Row, size: float) -> Row:
    """Add an event at a ship's centre, and return it so that the caller can say more."""
    event = events[clock["events"]]
    event["seed"] = scramble(scramble(clock["seed"], clock["tick"]), clock["events"])
    clock["events"] += 1
    event["what"], event["tick"], event["size"] = what, clock["tick"], size
    event["ship"], event["kind"], event["side"] = ship["handle"], ship["kind"], ship["side"]
    event["other"] = event["part"] = NOBODY
    store(event["position"], vec(ship["position"]))
    store(event["velocity"], vec(ship["velocity"]))
    store(event["orientation"], quat(ship["orientation"]))
    store(event["normal"], UP)
    return event
