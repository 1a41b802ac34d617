"""What is in the builder's hand, and its ghost where it would be put down."""

from itertools import product
from typing import NamedTuple

import numpy as np

from vrgame.content.workshop.design import MOST_PARTS, Design
from vrgame.content.workshop.gearing import gears_of, pairs_among
from vrgame.content.workshop.stock import Joint
from vrgame.frame.building import Ghosts, Mark, Markup
from vrgame.frame.sound import Sound
from vrgame.frame.works import STILL
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import about, multiply, quat, rotate, unrotate
from vrgame.maths.vector import UP, Vec, along, clamp, vec
from vrgame.modes.building import words
from vrgame.modes.building.aim import NEAREST, REACH, Aim
from vrgame.modes.building.bench import Bench
from vrgame.modes.building.signs import draw_ratio
from vrgame.present.presenter import Overlay
from vrgame.ui.building.pen import Pen
from vrgame.ui.building.signs import draw_joint
from vrgame.workshop import copies
from vrgame.workshop.attaching import anchors
from vrgame.workshop.berths import berth_at
from vrgame.workshop.contacts import contacts
from vrgame.workshop.draft import NONE, Draft, marked, taken
from vrgame.workshop.held import Held
from vrgame.workshop.snapping import snap, snap_near
from vrgame.workshop.turns import QUARTER

STIR = 0.004
"""Metres that the pointer must move for a place to be sought again."""
FORESEEN, MOST_JOINTS = 8, 6
"""Of a piece with no more parts than the first, so many of the attachments to come are shown."""
NOTCHES = 0.06
"""The least seconds between the ticks of a ghost that is swept along."""
LEVEL, SOUNDINGS, CLEARANCE = 1 - 1e-9, 4, 0.03
"""A floor that is less level is sounded so many times each way, and cleared by so many metres."""
ARM, ROOM = 0.5, 1.5
"""A thing in the air is first held this far off, and so many times its size more."""


class _Foreseen(NamedTuple):
    joints: list[tuple[Vec, Vec, Joint]]
    """Each one's place, axis and type."""
    meshes: list[Table]
    """Pairs of `PART` rows."""
    related: Table


class Carry:
    def __init__(
        self,
        bench: Bench,
        piece: Design,
        handle: int | None = None,
        source: Table = NONE,
        grip: Pose | None = None,
    ) -> None:
        """`source` are the parts that it is, if they are being moved. A hand whose `grip` has
        closed on them carries them as they lie in it."""
        self._bench, self._editor = bench, bench.editor
        if handle is None:
            handle = int(piece.rows[piece.parts["position"][piece.rows, 1].argmin()])
        self.held, self.source = Held(bench.catalogue, piece, handle), source
        self.pose = Pose()
        self.repeats = len(piece.rows) == 1
        """Another like it is in the hand once it is put down."""
        self.among = ~marked(MOST_PARTS, source) if len(source) else None
        self._ghost = taken(piece.parts, piece.rows)
        self._grip_from_piece = grip and grip.inverse()
        self._ray_from_piece: Pose | None = None
        self._distance = ARM + ROOM * float(np.ptp(self.held.corners, axis=0).max())
        self._hovers = False
        """Its distance has been chosen, so it no longer goes to whatever is pointed at."""
        self._sought: object = None
        self._ticked, self._after = 0.0, bench.last_step
        self._foreseen: _Foreseen | None = None

    def kept(self) -> "Carry | None":
        """What is in the hand now. After an undo, parts that were being moved may be gone."""
        return None if len(self.source) and self._after is not self._bench.last_step else self

    def next(self) -> "Carry | None":
        """What is in the hand once this is put down."""
        return self if self.repeats and not len(self.source) else None

    def turn(self, quarters: int = 1) -> None:
        self.held = self.held.turned(quarters)
        self._bench.answer(Sound.DETENT)

    def tip(self) -> None:
        self.held = self.held.tipped()
        self._bench.answer(Sound.DETENT, pitch=0.85)

    def follow(self, aim: Aim) -> None:
        bench = self._bench
        if aim.reach != 1 and not bench.snaps:
            start = self._distance
            if aim.hit and (aim.hit.distance < start or not self._hovers):
                start = aim.hit.distance
            self._distance, self._hovers = clamp(start * aim.reach, NEAREST, REACH), True
        if berth := self._berth(aim):
            self._sought = None
            self._move(berth, True)
        elif aim.grip and self._grip_from_piece:
            free = aim.grip @ self._grip_from_piece
            near = (
                snap_near(self.held, self._editor.design, free, self.among) if bench.snaps else None
            )
            self._move(near or free, near is not None)
        elif not (aim.hit and bench.snaps):
            self._sought = None
            self._move(self._free(aim), False)
        else:
            spot = tuple([round(each / STIR) for each in aim.hit.point])
            runs = aim.part != STILL and not bench.is_frozen(aim.part) and bench.clock
            sought = spot, aim.part, self.held, self._editor.revision, runs
            if sought != self._sought:
                self._sought = sought
                pose = snap(self.held, self._editor.design, aim.hit, among=self.among)
                is_rough = aim.part == STILL and aim.hit.normal[1] < LEVEL
                self._move(self._clear_of_ground(pose) if is_rough else pose, True)
            elif not self._foreseen and not len(self.source) and len(self._ghost) <= FORESEEN:
                self._foreseen = self._foresee()

    def put_down(self) -> None:
        editor, joints = self._editor, np.count_nonzero(self._editor.design.attachments["state"])
        joints += np.count_nonzero(self.held.piece.attachments["state"]) * (not len(self.source))
        if len(self.source):
            editor.move(self.source, self.pose, attach=True)
        else:
            editor.spawn(self.held.piece, self.pose, attach=True)
        is_joined = np.count_nonzero(editor.design.attachments["state"]) > joints
        self._foreseen = None
        self._bench.answer(Sound.ATTACH if is_joined else Sound.PLACE)

    def show(self, aim: Aim, pen: Pen) -> Overlay:
        if aim.away:
            return Overlay(markup=Markup(((Mark.SELECTED, self.source),)))
        ghosts, quads = (Ghosts(self._ghost, Mark.POINTED, self.pose),), b""
        related: Table = NONE if aim.part == STILL else np.array([aim.part])
        if foreseen := self._foreseen:
            related, ink = foreseen.related, pen.palette.shield
            for place, axis, joint in foreseen.joints:
                quads += draw_joint(pen, place, axis, joint, False, ink)
                quads += pen.label(place, words.joint_text(joint), ink, (2.4, 0)) if joint else b""
            for pair in foreseen.meshes:
                quads += draw_ratio(self._bench.catalogue, pair[0], pair[1], pen)
        marks = (Mark.RELATED, related), (Mark.HIDDEN, self.source)
        return Overlay(quads, markup=Markup(marks, ghosts))

    def _berth(self, aim: Aim) -> Pose | None:
        """In a script's ghost of this part, if it is brought to one."""
        bench, part = self._bench, self._ghost
        if bench.berths is None or len(part) != 1:
            return None
        ghosts = bench.berths[bench.berths["stock"] == part["stock"][0]]
        is_in_hand = aim.grip and self._grip_from_piece
        ray, reach = (aim.grip, 0.0) if aim.grip and is_in_hand else (aim.ray, REACH)
        found = berth_at(bench.catalogue, ghosts, ray.position, ray.forward, reach)
        if found is None:
            return None
        return Design(ghosts).pose(found) @ Design(part).pose(0).inverse()

    def _move(self, pose: Pose, is_placed: bool) -> None:
        bench = self._bench
        if pose != self.pose:
            self._foreseen = None
            if is_placed and bench.clock - self._ticked > NOTCHES:
                self._ticked = bench.clock
                bench.brush()
        self.pose = pose

    def _clear_of_ground(self, pose: Pose) -> Pose:
        """Over the highest of the bumps under it, so that it can be unfrozen."""
        corners = np.array(rotate(pose.orientation, self.held.corners.T)).T + pose.position
        low, high = corners.min(axis=0), corners.max(axis=0)
        xs, _, zs = np.linspace(low, high, SOUNDINGS).T.tolist()
        gap = min(self._bench.gap((x, float(low[1]), z)) for x, z in product(xs, zs))
        return Pose(along(pose.position, UP, CLEARANCE - gap), pose.orientation)

    def _free(self, aim: Aim) -> Pose:
        """Against what is pointed at, or else in the air. It turns with a tracked hand."""
        held, handle = self.held, self.held.piece.pose(self.held.handle)
        turn = multiply(about(UP, held.quarters * QUARTER), held.attitude)
        if aim.grip and not self._bench.snaps:
            self._ray_from_piece = self._ray_from_piece or aim.ray.inverse()
            turn = multiply((aim.ray @ self._ray_from_piece).orientation, turn)
        place = aim.at(self._distance)
        if aim.hit and (aim.hit.distance < self._distance or not self._hovers):
            inward = rotate(handle.orientation, unrotate(turn, aim.hit.normal))
            depth = float(((handle.position - held.corners) @ inward).max())
            place = along(aim.hit.point, aim.hit.normal, depth)
        return Pose(place, turn) @ handle.inverse()

    def _foresee(self) -> _Foreseen:
        catalogue, draft = self._bench.catalogue, Draft(self._editor.design)
        rows = copies.insert(draft, self.held.piece, self.pose)
        design = draft.design
        made = contacts(catalogue, design, rows)
        shown = np.argsort(made["joint"] == Joint.FIXED, kind="stable")[:MOST_JOINTS]
        places, turns = anchors(design, made, shown)
        joints = [
            (vec(place), rotate(quat(turn), UP), Joint(joint))
            for place, turn, joint in zip(places, turns, made["joint"][shown].tolist(), strict=True)
        ]
        pairs = np.zeros((0, 2), np.int32)
        if self.held.stock.gear:
            gears = gears_of(catalogue, design.parts)
            pairs = gears["part"][pairs_among(gears)]
            pairs = pairs[np.isin(pairs, rows).sum(axis=1) == 1]
        related = np.setdiff1d(np.concatenate([made["parts"], pairs]), rows)
        return _Foreseen(joints, [taken(design.parts, pair) for pair in pairs], related)
