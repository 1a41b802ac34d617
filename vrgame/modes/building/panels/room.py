"""How much room there is for a panel."""

from vrgame.frame.moment import Moment
from vrgame.maths.pose import Pose
from vrgame.modes.afoot.ground import Ground
from vrgame.modes.building.bench import Bench
from vrgame.present.gait import space_of
from vrgame.workshop.picking import pick

ENOUGH = 1.0
"""Metres."""


class Room:
    def __init__(self, bench: Bench, ground: Ground) -> None:
        self._bench, self._ground = bench, ground
        self.moment: Moment | None = None

    def along(self, ray: Pose) -> float:
        """From a ray's start in the yard to the first wall or part, frozen or not."""
        bench, moment = self._bench, self.moment
        hit = pick(bench.catalogue, bench.editor.design, ray.position, ray.forward, ENOUGH)
        free = hit.distance if hit else ENOUGH
        if not (moment and moment.snapshot.journey and (walker := moment.snapshot.journey.walker)):
            return free
        walker_from_seat = space_of(moment.ships, walker.aboard).inverse() @ moment.level_from_seat
        ray = walker_from_seat @ bench.seat_from_yard @ ray
        return free * self._ground.clear(ray.position, ray.apply((0.0, 0.0, -free)), 0.02)
