"""What a runtime would tell the game of a `Body`, and the ways in which one fails."""

from enum import StrEnum, auto

from vrgame.content.headsets import load_headset
from vrgame.content.settings import Simulator
from vrgame.frame.feedback import Feedback
from vrgame.frame.input import FrameInput, Grasp, Handedness
from vrgame.frontend.controllers import Controllers, Reading
from vrgame.frontend.eyes import Optics, seat_under
from vrgame.frontend.fallback import RuntimeLostError
from vrgame.frontend.simulator.body import Body
from vrgame.maths.pose import Pose


class Fault(StrEnum):
    POSITION_LOST = auto()
    TRACKING_LOST = auto()
    TRACKING_BACK = auto()
    FOCUS_LOST = auto()
    FOCUS_BACK = auto()
    RECENTRE = auto()
    RUNTIME_GONE = auto()


class SimulatedHeadset:
    lag = 0
    """Frames before the game can be sure to have seen a change."""

    def __init__(self, chosen: Simulator) -> None:
        self._take_up(chosen)
        self.body = Body.at_rest()
        self.seat_from_room = Pose()
        self.focused, self.tracking = True, Fault.TRACKING_BACK
        self._recentring = self._gone = False
        self._head = Pose()
        self._aims: dict[Handedness, Pose] = {}
        self._controllers, self._allowed = Controllers(), Feedback()

    def apply(self, chosen: Simulator) -> None:
        if chosen != self._chosen:
            self._take_up(chosen)

    def wear(self, body: Body) -> None:
        self.body = body

    def suffer(self, fault: Fault) -> None:
        match fault:
            case Fault.FOCUS_LOST | Fault.FOCUS_BACK:
                self.focused = fault is Fault.FOCUS_BACK
            case Fault.RECENTRE:
                self._recentring = True
            case Fault.RUNTIME_GONE:
                self._gone = True
            case _:
                self.tracking = fault

    def frame(self, time: float, aspect: float, attended: bool = True) -> FrameInput:
        """`aspect` is of an eye's picture. A window that is not `attended` takes the focus too."""
        if self._gone:
            raise RuntimeLostError("simulated")
        self._locate()
        head, focused = self.seat_from_room @ self._head, self.focused and attended
        hands = self._controllers.take(self._readings() if focused else {})
        sees_eyes = focused and self.profile.eye_tracking and self._allowed.track_eyes
        return FrameInput(
            time=time,
            views=self.optics.views(head, aspect),
            head=head,
            eyes=head @ Pose(orientation=self.body.glance) if sees_eyes else None,
            tracked=True,
            hands=hands,
            held=self._controllers.held,
            pressed=self._controllers.pressed,
            focused=focused,
        )

    def take(self, feedback: Feedback) -> None:
        self._recentring |= feedback.recentre
        self._allowed = feedback

    def _take_up(self, chosen: Simulator) -> None:
        self.profile, self._chosen = load_headset(chosen.headset), chosen
        self.optics = Optics.of(self.profile)
        self.rate = chosen.rate or self.profile.rates[0]
        self._grasp = Grasp[self.profile.controllers.name]

    def _locate(self) -> None:
        """What cannot be located keeps its last pose, and recentring waits for it."""
        if self.tracking is Fault.POSITION_LOST:
            self._head = Pose(self._head.position, self.body.head.orientation)
        elif self.tracking is Fault.TRACKING_BACK:
            self._head = self.body.head
            if self._recentring:
                self.seat_from_room, self._recentring = seat_under(self._head).inverse(), False

    def _readings(self) -> dict[Handedness, Reading]:
        bare, readings = self._grasp is Grasp.BARE, {}
        for which, limb in self.body.limbs.items():
            if not limb.awake or (bare and not (limb.seen and self._allowed.track_hands)):
                self._aims.pop(which, None)
                continue
            if limb.seen:
                self._aims[which] = limb.aim
            aim = self._aims.get(which)
            seated = aim and self.seat_from_room @ aim
            readings[which] = Reading(self._grasp, seated, limb.values, limb.stick)
        return readings
