"""Carries out the player's orders to the drive, the clock and the autopilot, or says why not."""

from vrgame.content.decks import deck_of
from vrgame.content.level import Level
from vrgame.content.phrase import Phrase
from vrgame.frame.afoot import Hatches, Walker
from vrgame.frame.commands import Command, Device, Errand, Fly, Operate, Plot
from vrgame.frame.landing import Landing
from vrgame.frame.navigation import Regime, Stage
from vrgame.frame.snapshot import NOBODY, SLOTS, TICK_RATE
from vrgame.maths.quaternion import quat, rotate
from vrgame.maths.vector import FORWARD, ZERO, dot
from vrgame.sim.flight.thrusters import has_engines
from vrgame.sim.state import PLAYER_ROW, State
from vrgame.sim.voyage import notices
from vrgame.sim.voyage.autopilot import Autopilot, neighbour_of
from vrgame.sim.voyage.obstacles import SHIP_BERTH
from vrgame.sim.voyage.pace import RATES
from vrgame.sim.voyage.regimes import CLOSE_COMPANY
from vrgame.sim.voyage.surroundings import clearance_of
from vrgame.sim.voyage.tables import News, Voyage

DEVICES = (Device.WARP, Device.AUTOPILOT, Device.FASTER, Device.SLOWER)
FIRM = 0.5
"""A stick that is moved by more than this takes the ship back from the autopilot."""
GRACE_TICKS = TICK_RATE
"""But not at once: the hand that engaged it may still be on the stick."""


class Console:
    def __init__(
        self, level: Level, voyage: Voyage, state: State, pilot: Autopilot, lines: notices.Notices
    ) -> None:
        self._voyage, self._autopilot, self._notices = voyage, pilot, lines
        self._frame, self._course, self._clock = voyage.frame[0], voyage.course[0], state.clock[0]
        self._controls, self._systems = state.controls[PLAYER_ROW], state.systems[PLAYER_ROW]
        self._turn = state.ships["orientation"][PLAYER_ROW]
        deck = deck_of(level.player.ship)
        self._locks = [n for n, door in enumerate(deck.door) if door.outer] if deck else []
        self._orders: list[Fly | Operate | Plot] = []

    def takes(self, command: Command) -> bool:
        """Orders wait for `work`, later in the same tick. The stick is only watched."""
        if isinstance(command, Fly):
            if self._course["stage"] and any(abs(n) > FIRM for n in (*command.move, *command.turn)):
                self._orders.append(command)
        elif isinstance(command, Plot) or (
            isinstance(command, Operate) and command.device in DEVICES
        ):
            self._orders.append(command)
            return True
        return False

    def work(self, landing: Landing, walker: Walker | None, hatches: Hatches) -> None:
        if not self._orders:
            return
        orders, self._orders = self._orders, []
        outside = is_outside(walker)
        for order in orders:
            refusal = None
            if isinstance(order, Fly):
                settled = self._clock["tick"] >= self._course["since"] + GRACE_TICKS
                if walker is None and settled and self._course["stage"]:
                    self._disengage()
                    self.say(notices.CANCELLED)
            elif isinstance(order, Plot):
                refusal = self._plot(order, landing, outside, hatches)
            elif order.device is Device.WARP:
                refusal = self._warp(landing, outside, hatches)
            elif order.device is not Device.AUTOPILOT:
                refusal = self._change_rate(1 if order.device is Device.FASTER else -1, landing)
            elif self._course["stage"]:
                self.let_go(notices.CANCELLED)
            else:
                refusal = self._engage(landing, outside, hatches)
            if refusal:
                self.say(refusal)

    def hear(self, news: News) -> None:
        if news is News.ARRIVED:
            rings = self._course["errand"] == Errand.RINGS
            self.let_go(notices.OVER_RINGS if rings else notices.IN_ORBIT)
        else:
            self.say(notices.NEAR_SHIP if news is News.NEAR_SHIP else notices.NEAR_STAR)

    def let_go(self, why: Phrase) -> None:
        """The autopilot takes its hands off the controls."""
        self._disengage()
        self._course["reached"] = why in notices.ARRIVALS
        self._controls["move"] = self._controls["turn"] = ZERO
        self.say(why)

    def say(self, text: Phrase) -> None:
        self._notices.post(text, int(self._clock["tick"]), int(self._course["body"]))

    def is_shut(self, hatches: Hatches) -> bool:
        doors = hatches.doors
        return hatches.ramp == 0.0 and not any(doors[n] for n in self._locks if n < len(doors))

    def _plot(
        self, order: Plot, landing: Landing, outside: bool, hatches: Hatches
    ) -> Phrase | None:
        if order.destination and (objection := self._autopilot.objection(order.destination)):
            self._notices.post(objection, int(self._clock["tick"]), order.destination.body)
            return None
        engages = order.engage and order.destination is not None
        if self._course["stage"] and not engages:
            self.let_go(notices.CANCELLED)
        self._autopilot.plot(order.destination)
        return self._engage(landing, outside, hatches) if order.engage else None

    def _engage(self, landing: Landing, outside: bool, hatches: Hatches) -> Phrase | None:
        """From the ground it waits for the hatches, which shut by themselves at a lift-off."""
        destination = self._autopilot.destination
        if destination is None:
            return notices.NO_COURSE
        if outside:
            return notices.OUTSIDE
        if not (landing.resting or self.is_shut(hatches)):
            return notices.OPEN
        if not has_engines(self._systems):
            return notices.NO_ENGINES
        if not (objection := self._autopilot.objection(destination)):
            self._autopilot.engage(int(self._clock["tick"]))
        return objection

    def _disengage(self) -> None:
        """A ship is never left in warp with nobody flying it."""
        self._course["stage"], self._frame["rate"] = Stage.IDLE, 1
        if self._frame["regime"] == Regime.WARP:
            self._drop_out()

    def _warp(self, landing: Landing, outside: bool, hatches: Hatches) -> Phrase | None:
        frame = self._frame
        if frame["regime"] == Regime.WARP and self._course["stage"]:
            self.let_go(notices.CANCELLED)
            return None
        if frame["regime"] == Regime.WARP:
            self._drop_out()
            return None
        refusals = (
            (outside, notices.OUTSIDE),
            (landing.carrier != NOBODY, notices.IN_HANGAR),
            (landing.resting or any(landing.legs), notices.GROUNDED),
            (not self.is_shut(hatches), notices.OPEN),
            (self._is_blocked(), notices.NEAR_SHIP),
        )
        refusal = next((why for applies, why in refusals if applies), None)
        if refusal is None:
            if self._course["stage"]:
                self.let_go(notices.CANCELLED)
            frame["leaving"] = frame["regime"] != Regime.ORBIT
            frame["regime"], frame["throttle"], self._course["reached"] = Regime.WARP, 1.0, False
        return refusal

    def _is_blocked(self) -> bool:
        """By a ship that is near, unless it is clear of this one and behind."""
        (offset, gap), nose = neighbour_of(self._voyage), rotate(quat(self._turn), FORWARD)
        return gap < (SHIP_BERTH if dot(nose, offset) > 0.0 else 0.0)

    def _drop_out(self) -> None:
        ceiling = self._voyage.bounds[self._frame["near"]]["ceiling"]
        is_low = ceiling > 0.0 and clearance_of(self._voyage) < ceiling
        self._frame["regime"], self._frame["rate"] = Regime.ENTRY if is_low else Regime.ORBIT, 1

    def _change_rate(self, step: int, landing: Landing) -> Phrase | None:
        frame = self._frame
        if step > 0 and frame["regime"] == Regime.ENTRY:
            return notices.ENTERING
        if step > 0 and not landing.resting and neighbour_of(self._voyage)[1] < CLOSE_COMPANY:
            return notices.NEAR_SHIP
        index = sum(rate < frame["rate"] for rate in RATES) + step
        frame["rate"] = RATES[min(max(index, 0), len(RATES) - 1)]
        return None


def is_outside(walker: Walker | None) -> bool:
    return walker is not None and walker.aboard != SLOTS + PLAYER_ROW
