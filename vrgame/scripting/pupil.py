"""`Pupil`: the autopilot under a script's guidance. It reads which controls an instruction names,
sees its marks, ghosts and markers, and answers with a player's own edits and commands."""

import math
from collections.abc import Sequence
from contextlib import suppress

from vrgame.content.workshop.design import Design
from vrgame.frame.commands import Command, Pace, Recover, Sit, Steer, Walk
from vrgame.frame.guidance import Guidance, Marker
from vrgame.frame.snapshot import TICK_RATE
from vrgame.frame.works import STILL, Works
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import unrotate
from vrgame.maths.vector import Vec, sub
from vrgame.scripting.venue import Venue
from vrgame.sim.chauffeur.chauffeur import Chauffeur
from vrgame.sim.explorer import Leg
from vrgame.workshop.editor import Editor
from vrgame.workshop.refusal import Refused

READING, CROUCHING = TICK_RATE, TICK_RATE
"""Ticks for which it looks at an instruction before it acts, and holds the springs down."""
REACH = 2.8
"""Metres from what it works on."""
TOP_SPEED = 10.0


class Pupil:
    def __init__(self, venue: Venue) -> None:
        self._venue = venue
        self._seen: object = None
        self._since, self._leg = 0, Leg()
        self._drive: tuple[Sequence[Marker], Chauffeur] | None = None

    def commands(self, guidance: Guidance) -> list[Command] | None:
        """For the next tick. None if there is nothing in it for one on foot in a yard to do."""
        venue = self._venue
        works, space, editor = venue.works, venue.yard_from_walker, venue.editor
        if not (works and space and editor and venue.can_build):
            return None
        if (seen := (guidance.text, guidance.parts, guidance.done)) != self._seen:
            self._seen, self._since, self._leg = seen, venue.latest.tick, Leg()
        if works.seat != STILL:
            return self._seated(guidance, works)
        self._drive, place = None, guidance.place_in(editor.design)
        near = guidance.markers[0].radius / 2 if guidance.markers else REACH
        if place and (walk := self._towards(place, near, space)):
            return [walk]
        commands: list[Command] = [Walk(*self._now)]
        if self._has_waited(READING):
            with suppress(Refused):
                commands += self._by_hand(guidance, editor)
        return commands

    @property
    def _now(self) -> tuple[int, int]:
        return self._venue.sender, self._venue.latest.tick

    def _has_waited(self, ticks: int) -> bool:
        """True once, and again each time that as long has passed."""
        if is_due := self._venue.latest.tick - self._since >= ticks:
            self._since = self._venue.latest.tick
        return is_due

    def _towards(self, place: Vec, near: float, yard_from_walker: Pose) -> Walk | None:
        journey = self._venue.latest.journey
        assert journey and journey.walker
        x, _, z = sub(place, yard_from_walker.apply(journey.walker.feet))
        if math.hypot(x, z) < near:
            return None
        way = unrotate(yard_from_walker.orientation, self._leg.steer((x, 0.0, z)))
        return Walk(*self._now, way, Pace.RUN)

    def _by_hand(self, guidance: Guidance, editor: Editor) -> list[Command]:
        design, actions = editor.design, guidance.actions
        parts, ghosts = guidance.parts_in(design)[:1], guidance.ghosts_in(design)
        if ghosts is not None and parts:
            by = Design(ghosts).pose(0) @ design.pose(parts[0]).inverse()
            editor.move(parts, by, attach=True)
        elif ghosts is not None:
            kind = editor.catalogue.names[ghosts["stock"][0]]
            editor.spawn(kind, Design(ghosts).pose(0), attach=True)
        elif "undo" in actions:
            editor.undo()
        elif parts and "destroy" in actions:
            editor.destroy(parts)
        elif parts and "freeze" in actions:
            (editor.unfreeze if design.parts["frozen"][parts[0]] else editor.freeze)(parts)
        elif parts and "use" in actions:
            editor.unfreeze(parts)
            return [Sit(*self._now, parts[0])]
        return []

    def _seated(self, guidance: Guidance, works: Works) -> list[Command]:
        actions, now = guidance.actions, self._now
        if guidance.markers:
            return self._chauffeur(guidance.markers, works).commands(works, now[1])
        self._drive = None
        if "hop" in actions:
            is_crouching = (now[1] - self._since) // CROUCHING % 3 == 1
            return [Steer(*now, brake=1.0, jump=is_crouching)]
        commands: list[Command] = [Steer(*now, brake=1.0)]
        if self._has_waited(READING):
            commands += [Recover(*now)] if "recover" in actions else []
            commands += [Sit(*now, STILL)] if {"jump", "stand_up"} & {*actions} else []
        return commands

    def _chauffeur(self, markers: Sequence[Marker], works: Works) -> Chauffeur:
        """As far as the first that it must stop at."""
        if not (self._drive and self._drive[0] == markers):
            last = next((n for n, each in enumerate(markers) if each.stop), len(markers))
            places = works.pose(works.seat).position, *(e.position for e in markers[: last + 1])
            self._drive = markers, Chauffeur([(x, z) for x, _, z in places], top=TOP_SPEED)
        return self._drive[1]
