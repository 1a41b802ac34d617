"""Gives each hand to the control that it takes, and hands on what is left of the frame."""

from msgspec import structs

from vrgame.content.cockpit import Knob
from vrgame.content.settings import Controls, MainHand
from vrgame.frame.commands import Aid
from vrgame.frame.handling import Click, Handling
from vrgame.frame.input import Button, FrameInput, Hand, Handedness
from vrgame.frame.snapshot import Player
from vrgame.frame.sound import Sound
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import IDENTITY
from vrgame.maths.vector import ZERO, Vec
from vrgame.modes.cockpit.answers import Answers, Feel
from vrgame.modes.cockpit.arm import Arm, Handle, handle_by, is_at_dial
from vrgame.modes.cockpit.stick import Wrist, softened, turn_for
from vrgame.modes.cockpit.switchboard import DIAL, DialGrip, is_heeded, under_look, work
from vrgame.modes.cockpit.throttle import Throttle, slide_for
from vrgame.modes.cockpit.words import WORDS
from vrgame.modes.intent import Intent
from vrgame.modes.levers import Levers

TAKE, LEAVE = Feel(Sound.GRIP, 0.5, 0.04), Feel(Sound.RELEASE, 0.2, 0.02)
THUMB_SLACK = 0.15
OVERRULED = 0.3
"""So much thrust from anything else sends a throttle that nobody holds back to zero."""


class Cockpit:
    def __init__(self, fitted: bool) -> None:
        """Unless it is `fitted` with controls, there is nothing to work."""
        self._fitted, self.handling = fitted, Handling()
        self.clicks: tuple[Click, ...] = ()
        """Of the frame that was last read."""
        self._arms = Arm(Handedness.LEFT), Arm(Handedness.RIGHT)
        self._wrist, self._throttle = Wrist(IDENTITY), Throttle()
        self._spent: frozenset[Button] = frozenset()
        """Those that have worked a control, and mean nothing else until they are let go."""
        self._aided = self._busy = False
        self._asked = 0.0
        """The throttle's share in how the ship was last flown."""

    def let_go(self, controls: Controls) -> None:
        """Of everything. The throttle stays, as it does in flight."""
        for arm in self._arms:
            arm.drop()
        self._throttle.set(self._throttle.ahead)
        self._asked = 0.0
        self.handling = Handling(_side(controls), controls.stabilisers, slide=self.handling.slide)

    def read(
        self, frame: FrameInput, controls: Controls, player: Player, flown: Levers
    ) -> tuple[Intent | None, FrameInput]:
        """`flown` is the sum of all that flew the ship in the last frame."""
        side, throttle = _side(controls), self._throttle
        heeded = is_heeded(frame.head) or bool(frame.eyes and is_heeded(frame.eyes))
        if not (self._fitted and (frame.hands or heeded or self._busy)):
            self.handling = Handling(
                side, controls.stabilisers, controls.tilt_rolls, _slide(player, flown)
            )
            return None, frame

        answers, near, pushed, cursor = Answers(), 0, 0, None
        self._spent &= frame.held - frame.pressed
        self._yield_throttle(player, flown, frame)
        hands = {hand.which: hand for hand in frame.hands}
        for arm in self._arms:
            if (hand := hands.get(arm.which)) and hand.seat_from_grip:
                self._hold(arm, hand, hand.seat_from_grip, frame, controls, player, answers)
                near |= self._feel_about(arm, hand, frame, heeded, side, player, answers)
                pushed |= arm.finger.pushing << (arm.finger.near or 0)
            else:
                self._release(arm, side, answers)
        if heeded and not frame.tracked and (met := under_look(frame.head)):
            near, cursor = near | 1 << met[0], met[1]
            if Button.MOUSE_LEFT in frame.pressed:
                work(*met, None, player.bus, answers)
                self._spent |= {Button.MOUSE_LEFT}
            pushed |= (Button.MOUSE_LEFT in self._spent) << met[0]

        stick, lever = self._on(Handle.STICK), self._on(Handle.THROTTLE)
        levers, tilt = self._fly(stick, lever, hands, frame, controls, answers)
        own = lever or throttle.ahead
        self.handling = Handling(
            side,
            controls.stabilisers,
            controls.tilt_rolls,
            slide_for(throttle.ahead, levers.boost) if own else _slide(player, flown),
            stick.which if stick else None,
            lever.which if lever else None,
            tilt,
            near,
            pushed,
            (self._arms[0].finger.pointing, self._arms[1].finger.pointing),
            heeded,
            cursor,
        )
        self.clicks, self._asked = answers.clicks, throttle.ahead
        self._busy = bool(frame.hands or throttle.ahead or self._spent or self.clicks)
        words = WORDS.get((stick is not None, lever is not None))
        intent = Intent(levers, answers.presses, answers.pulses, words=words)
        return intent, self._left_of(frame, stick, lever)

    def _on(self, handle: Handle) -> Arm | None:
        left, right = self._arms
        return left if left.handle is handle else right if right.handle is handle else None

    def _yield_throttle(self, player: Player, flown: Levers, frame: FrameInput) -> None:
        """To the ship, when it begins to hold a speed, and to whatever else asks for thrust."""
        aided, lever = player.matching or player.throttle is not None, self._on(Handle.THROTTLE)
        overruled = not lever and abs(flown.move[2] + self._asked) > OVERRULED
        if overruled or (aided and not self._aided):
            grips = [h.seat_from_grip for h in frame.hands if lever and h.which is lever.which]
            self._throttle.set(0.0, -grips[0].position[2] if grips and grips[0] else 0.0)
        self._aided = aided

    def _hold(
        self,
        arm: Arm,
        hand: Hand,
        grip: Pose,
        frame: FrameInput,
        controls: Controls,
        player: Player,
        answers: Answers,
    ) -> None:
        """Take hold, keep it or let go."""
        side, squeezed = _side(controls), arm.grip in frame.pressed
        if arm.handle:
            if squeezed if controls.grip_toggle else arm.grip not in frame.held:
                self._spent |= frame.held & {arm.trigger} | frame.pressed & {arm.grip}
                self._release(arm, side, answers)
        elif arm.dial:
            if arm.grip in self._spent or arm.trigger in self._spent:
                arm.dial.follow(grip.orientation, answers)
            else:
                arm.drop()
        elif squeezed or arm.trigger in frame.pressed:
            if arm.finger.near is not None and is_at_dial(hand, grip):
                arm.drop()
                arm.dial = DialGrip(arm.which, grip.orientation, player.bus)
                self._spent |= frame.pressed & {arm.grip, arm.trigger}
                answers.give(arm.which, TAKE, DIAL)
            elif squeezed:
                self._squeeze(arm, grip, len(frame.hands) == 2, controls, player, answers)

    def _squeeze(
        self, arm: Arm, grip: Pose, pair: bool, controls: Controls, player: Player, answers: Answers
    ) -> None:
        side = _side(controls)
        handle, pointing = handle_by(grip, side), arm.finger.near is not None
        # A lone controller needs its grip for thrust.
        if not handle and not pointing and pair and controls.grip_anywhere:
            is_main = (arm.which is Handedness.RIGHT) == (side > 0)
            handle = Handle.STICK if is_main else Handle.THROTTLE
        if handle or pointing:
            self._spent |= {arm.grip}
        if not handle or self._on(handle):
            return
        arm.drop()
        arm.handle, press = handle, None
        if handle is Handle.STICK:
            self._wrist = Wrist(grip.orientation)
        else:
            # The hand takes over a speed that the ship was holding.
            press = None if player.throttle is None else Aid.HOLD_THROTTLE
            self._throttle.set(player.throttle or self._throttle.ahead, -grip.position[2])
        answers.give(arm.which, TAKE, handle.place(side), press)

    def _release(self, arm: Arm, side: float, answers: Answers) -> None:
        if arm.handle:
            answers.give(arm.which, LEAVE, arm.handle.place(side))
        if arm.handle is Handle.THROTTLE:
            self._throttle.set(self._throttle.ahead)
        arm.drop()

    def _feel_about(
        self,
        arm: Arm,
        hand: Hand,
        frame: FrameInput,
        heeded: bool,
        side: float,
        player: Player,
        answers: Answers,
    ) -> int:
        """Press what a free finger meets, and give the bits of what the hand is near."""
        if arm.handle or arm.dial:
            return bool(arm.dial) << Knob.POWER
        if hand.fingertip and arm.trigger not in frame.held and max(map(abs, hand.stick)) < 0.5:
            arm.finger.move(hand.fingertip, heeded, player.bus, answers)
        else:
            arm.finger.lift()
        near = 0 if arm.finger.near is None else 1 << arm.finger.near
        if hand.seat_from_grip and (handle := handle_by(hand.seat_from_grip, side)):
            near |= 1 << len(Knob) + (handle is Handle.THROTTLE)
        return near

    def _fly(
        self,
        stick: Arm | None,
        lever: Arm | None,
        hands: dict[Handedness, Hand],
        frame: FrameInput,
        controls: Controls,
        answers: Answers,
    ) -> tuple[Levers, Vec]:
        """The levers, and the tilt of the stick."""
        throttle, tilt, turn, slip = self._throttle, ZERO, ZERO, (0.0, 0.0)
        fire = boost = False
        if stick and (grip := hands[stick.which].seat_from_grip):
            tilt = self._wrist.tilt(grip.orientation)
            turn = turn_for(tilt, controls.stabilisers, controls.tilt_rolls)
            fire = stick.trigger in frame.held or stick.trigger in frame.pressed
        if lever and (grip := hands[lever.which].seat_from_grip):
            if feel := throttle.follow(-grip.position[2]):
                answers.give(lever.which, feel, Handle.THROTTLE.place(_side(controls)))
            slip = softened(*hands[lever.which].stick, THUMB_SLACK, 1.0)
            boost = throttle.boost or lever.trigger in frame.held
        return Levers((*slip, -throttle.ahead), turn, boost, fire), tilt

    def _left_of(self, frame: FrameInput, stick: Arm | None, lever: Arm | None) -> FrameInput:
        holding = [arm for arm in (stick, lever) if arm]
        if not (holding or self._spent):
            return frame
        used, hands = self._spent.union([arm.trigger for arm in holding]), []
        for hand in frame.hands:
            if lever and hand.which is lever.which:
                hands.append(structs.replace(hand, fingertip=None, stick=(0.0, 0.0)))
            elif stick and hand.which is stick.which:
                hands.append(structs.replace(hand, fingertip=None))
            else:
                hands.append(hand)
        return structs.replace(
            frame, hands=tuple(hands), held=frame.held - used, pressed=frame.pressed - used
        )


def _side(controls: Controls) -> float:
    return 1.0 if controls.hand is MainHand.RIGHT else -1.0


def _slide(player: Player, flown: Levers) -> float | None:
    """Where the throttle is to stand while something else flies the ship."""
    if player.matching and not flown.boost:
        return None
    return slide_for(-flown.move[2] if player.throttle is None else player.throttle, flown.boost)
