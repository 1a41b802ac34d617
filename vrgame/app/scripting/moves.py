"""Where a step of a script leaves the wearer."""

from collections.abc import Callable

from msgspec.structs import replace

from vrgame.app.scripting.script import EyesMove, HandMove, Press, Step, Target
from vrgame.frame.input import Handedness
from vrgame.frontend.controllers import AIM_FROM_GRIP, Control
from vrgame.frontend.simulator.body import Body, Limb, fingertip_at, fist_at, turned_to
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees
from vrgame.maths.vector import Vec

Finder = Callable[[Target], Vec]
"""Gives a target's place in the room."""


def hand_moves(step: Step) -> dict[Handedness, HandMove]:
    moves = {Handedness.LEFT: step.left, Handedness.RIGHT: step.right}
    return {which: move for which, move in moves.items() if move}


def moved(body: Body, step: Step, find: Finder) -> Body:
    head, glance = body.head, body.glance
    if step.head:
        head = _turned(Pose(step.head.position or head.position, head.orientation), step.head, find)
    if step.eyes:
        seen = _turned(
            Pose(orientation=glance), step.eyes, lambda at: head.inverse().apply(find(at))
        )
        glance = seen.orientation
    limbs = dict(body.limbs)
    for which, move in hand_moves(step).items():
        limbs[which] = _worked(_placed(limbs[which], which, move, find), move)
    return Body(limbs, head, glance)


def tapping(body: Body, step: Step) -> Body:
    limbs = dict(body.limbs)
    for which, move in hand_moves(step).items():
        if move.tap:
            values = {**limbs[which].values, Control(move.tap): 1.0}
            limbs[which] = replace(limbs[which], values=values)
    return replace(body, limbs=limbs)


def _turned(pose: Pose, move: EyesMove, find: Finder) -> Pose:
    if move.look_at is not None:
        return turned_to(pose, find(move.look_at))
    return Pose(pose.position, from_degrees(move.rotation)) if move.rotation else pose


def _placed(limb: Limb, which: Handedness, move: HandMove, find: Finder) -> Limb:
    fist = move.position or limb.aim.apply(AIM_FROM_GRIP.position)
    turn = from_degrees(move.rotation) if move.rotation else limb.aim.orientation
    if move.point_at is not None:
        target = find(move.point_at)
        # The ray starts ahead of the fist, so it is aimed again from there.
        aim = turned_to(fist_at(fist, turned_to(Pose(fist), target).orientation), target)
        return replace(limb, aim=aim, pointing=True)
    if move.touch is not None:
        return replace(limb, aim=fingertip_at(find(move.touch), turn, which), pointing=False)
    if move.position or move.rotation:
        return replace(limb, aim=fist_at(fist, turn), pointing=False)
    return limb


def _worked(limb: Limb, move: HandMove) -> Limb:
    given = {Control(press): getattr(move, press) for press in Press}
    return replace(
        limb,
        awake=limb.awake if move.awake is None else move.awake,
        seen=limb.seen if move.seen is None else move.seen,
        values={**limb.values, **{c: float(v) for c, v in given.items() if v is not None}},
        stick=move.stick or limb.stick,
    )
