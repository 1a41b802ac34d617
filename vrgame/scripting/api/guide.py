"""`guide`: an instruction in the world, with the marks, ghosts and markers that go with it."""

from typing import Annotated

from msgspec import Meta

from vrgame.content.workshop.design import Design
from vrgame.frame.guidance import Guidance, Marker, Praise
from vrgame.frame.works import STILL
from vrgame.maths.kernels import joined
from vrgame.maths.quaternion import IDENTITY
from vrgame.scripting.api.parts import pose_of
from vrgame.scripting.faults import printable
from vrgame.scripting.requests import Options, Point, Turn, Whole, Words, listed, require_known
from vrgame.scripting.venue import Desk
from vrgame.workshop.draft import existing

MOST_STEPS, MOST_GHOSTS, MOST_MARKERS, MOST_PARTS = 24, 16, 8, 64
Steps = Annotated[int, Meta(ge=0, le=MOST_STEPS)]


class Ghost(Options, frozen=True):
    kind: Words
    position: Point
    rotation: Turn = IDENTITY


class Spot(Options, frozen=True):
    position: Point
    radius: Annotated[float, Meta(ge=0.1, le=10_000)] = 2.0
    stop: bool = False


class Instruction(Options, frozen=True):
    text: Annotated[str, Meta(min_length=1, max_length=200)]
    title: Words = ""
    done: Steps = 0
    total: Steps = 0
    mistake: bool = False
    at: Point | None = None
    parts: Whole | Annotated[list[Whole], Meta(max_length=MOST_PARTS)] | None = None
    ghosts: Annotated[tuple[Ghost, ...], Meta(max_length=MOST_GHOSTS)] = ()
    on: Whole | None = None
    markers: Annotated[tuple[Spot, ...], Meta(max_length=MOST_MARKERS)] = ()


class Guide:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._shown: Instruction | None = None

    def show(self, instruction: Instruction | None = None) -> None:
        if instruction != self._shown:
            self._desk.guidance = self._guidance(instruction) if instruction else None
            self._shown = instruction

    def praise(self, text: Words) -> None:
        self._desk.charge(500)
        self._desk.praise = Praise(printable(text), self._desk.venue.latest.tick)

    def control(self, action: Words) -> object:
        player = self._desk.venue.player
        self._desk.charge(100)
        return player.control(require_known("action", action, player.actions)) or False

    def _guidance(self, given: Instruction) -> Guidance:
        desk, parts = self._desk, () if given.parts is None else tuple(listed(given.parts))
        desk.charge(300 + 100 * len(given.ghosts))
        if named := [*parts, *([] if given.on is None else [given.on])]:
            existing(desk.editor.design, named)
        guidance = Guidance(
            *(printable(given.text), printable(given.title), given.done, given.total),
            *(given.mistake, given.at, parts, self._ghosts(given.ghosts)),
            on=STILL if given.on is None else given.on,
            markers=tuple(Marker(each.position, each.radius, each.stop) for each in given.markers),
        )
        for action in guidance.actions:
            require_known("action", action, desk.venue.player.actions)
        return guidance

    def _ghosts(self, ghosts: tuple[Ghost, ...]) -> Design | None:
        if not ghosts:
            return None
        catalogue = self._desk.editor.catalogue
        kinds = (require_known("part", each.kind, catalogue.names) for each in ghosts)
        poses = (pose_of(each.position, each.rotation) for each in ghosts)
        return Design(joined(list(map(catalogue.new_part, kinds, poses))))
