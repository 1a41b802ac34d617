"""Keeps the last two snapshots, and builds each frame's `Scene` from them."""

from msgspec import Struct

from vrgame.content.fleet import Fleet
from vrgame.content.look import Look
from vrgame.frame.feedback import Pulse
from vrgame.frame.input import FrameInput
from vrgame.frame.moment import Moment
from vrgame.frame.scene import Scene
from vrgame.frame.snapshot import NOBODY, TICK, Happening, Snapshot, row_of
from vrgame.maths.kernels import joined
from vrgame.maths.origin import FloatingOrigin
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import quat
from vrgame.maths.vector import ZERO, add, scale, vec
from vrgame.present import haptics
from vrgame.present.cabin import Cabin
from vrgame.present.effects.director import Effects
from vrgame.present.moment import blend_ships, blend_sky
from vrgame.present.ships import ShipLayout
from vrgame.ui.echoes import Echoes
from vrgame.ui.hud import draw_hud, miniatures
from vrgame.ui.instruments.notices import alert
from vrgame.ui.palette import Palette
from vrgame.ui.quads import Quads, as_table
from vrgame.ui.situation import Aim, Miniature, survey


class Overlay(Struct, frozen=True):
    """The holograms of a frame."""

    quads: Quads = b""
    miniatures: tuple[Miniature, ...] = ()


class Presenter:
    def __init__(self, fleet: Fleet, look: Look, origin: FloatingOrigin, first: Snapshot) -> None:
        self._fleet, self._origin, self._palette = fleet, origin, Palette.of(look)
        self._before = self._latest = first
        own = first.ships[row_of(first.ships, first.player.ship)]
        self._cabin = Cabin(fleet, int(own["kind"]), look)
        self._layout = ShipLayout(fleet, look)
        self._effects = Effects(fleet, look, origin)
        self._echoes = Echoes()
        self._felt: list[Pulse] = []
        self._ship, self._velocity, self._seen = Pose(), ZERO, 0.0

    def notice(self, snapshot: Snapshot) -> None:
        """Take in the snapshot of each tick, in order."""
        self._before, self._latest = self._latest, snapshot
        self._effects.notice(snapshot)
        self._echoes.notice(snapshot)
        for what, ship, _ in snapshot.own_events():
            to_me = ship == snapshot.player.ship or what is Happening.COLLISION
            self._felt = [*haptics.strongest([*self._felt, *haptics.pulses(what, to_me)])]
            if to_me:
                self._cabin.strike(snapshot.tick * TICK, haptics.BLOWS.get(what, 0.15))

    def pulses(self) -> tuple[Pulse, ...]:
        """What has been felt since this was last asked."""
        felt, self._felt = self._felt, []
        return tuple(felt)

    def moment(self, share: float) -> Moment:
        """The world `share` of the way from the snapshot before the latest, from the seat."""
        latest = self._latest
        lag = (1 - share) * (latest.tick - self._before.tick) * TICK
        seconds = latest.tick * TICK - lag
        ships = blend_ships(self._before.ships, latest.ships, share)
        viewer = row_of(ships, latest.player.ship)
        if viewer != NOBODY:
            own = ships[viewer]
            self._ship = Pose(vec(own["position"]), quat(own["orientation"]))
            self._velocity, self._seen = vec(own["velocity"]), seconds
        # A wreck coasts on without tumbling, so that the view is never turned or jerked.
        ship, coasted = self._ship, scale(self._velocity, seconds - self._seen)
        level_from_ship = Pose(add(ship.position, coasted), ship.orientation)
        seat = level_from_ship @ self._cabin.ship_from_seat
        return Moment(seconds, lag, latest, ships, latest.parts, viewer, seat)

    def instruments(self, moment: Moment, head: Pose, aim: Aim, hint: str) -> Overlay:
        if moment.viewer == NOBODY:
            return Overlay(alert("SHIP LOST", self._palette.warning))
        now = survey(moment, self._fleet, self._palette, head, aim)
        return Overlay(draw_hud(now, self._echoes, hint), tuple(miniatures(now)))

    def scene(
        self,
        moment: Moment,
        frame: FrameInput,
        overlay: Overlay,
        flicker: float = 0.0,
        narrowing: float = 0.0,
        seated: bool = True,
    ) -> Scene:
        """Unseated, there is no cabin: `moment.level_from_seat` is a camera's pose."""
        seat = self._local_from_seat(moment)
        wrecked = moment.viewer == NOBODY
        effects = self._effects.show(moment, flicker > 0.0, frame.views)
        hulls = self._layout.ships(moment, self._origin.position, self._before.parts)
        instances = [hulls, effects.instances]
        instances += [self._layout.miniature(moment, m, seat) for m in overlay.miniatures]
        lights = [effects.lights]
        if seated:
            instances.append(self._cabin.model(seat, moment.time, wrecked))
            lights.insert(0, self._cabin.lights(seat, wrecked))
        return Scene(
            time=frame.time,
            views=frame.views,
            origin=self._origin.position,
            local_from_seat=seat,
            sky=blend_sky(self._before.sky, self._latest.sky, 1 - moment.lag / TICK),
            instances=joined(instances),
            lights=joined(lights),
            sprites=effects.sprites,
            holograms=as_table(overlay.quads),
            flicker=flicker,
            narrowing=narrowing,
        )

    def _local_from_seat(self, moment: Moment) -> Pose:
        if moment.viewer == NOBODY:
            seat = moment.level_from_seat
            return Pose(self._origin.local(seat.position), seat.orientation)
        # From the ship's local position, as its hull is: adding the seat's offset to a large
        # position in the level would round it, and the cabin would rattle against the hull.
        ship = Pose(self._origin.local(self._ship.position), self._ship.orientation)
        return ship @ self._cabin.ship_from_seat
