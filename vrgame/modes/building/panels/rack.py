"""`Panels`: opens the workshop's panels, passes them the player's input and draws them."""

from collections.abc import Sequence
from functools import partial

from msgspec import structs

from vrgame.content.language import tr
from vrgame.content.settings import MainHand
from vrgame.content.workshop import portraits
from vrgame.frame.commands import Command
from vrgame.frame.input import Button, FrameInput
from vrgame.frame.snapshot import Snapshot
from vrgame.frame.works import STILL
from vrgame.maths.vector import Vec
from vrgame.modes.afoot.ground import Ground
from vrgame.modes.building.bench import Bench, Subject
from vrgame.modes.building.panels import tools
from vrgame.modes.building.panels.blueprints import BlueprintPages
from vrgame.modes.building.panels.catalogue import CataloguePages
from vrgame.modes.building.panels.closing import closable
from vrgame.modes.building.panels.constructions import Constructions
from vrgame.modes.building.panels.finder import Finder
from vrgame.modes.building.panels.glance import Glance, mark_of
from vrgame.modes.building.panels.kit import KitPages
from vrgame.modes.building.panels.pins import Pins
from vrgame.modes.building.panels.room import Room
from vrgame.modes.building.panels.stand import Stand
from vrgame.modes.building.panels.terminal import Terminal
from vrgame.modes.building.panels.world import WorldPages
from vrgame.modes.controls.devices import KEYBOARD
from vrgame.modes.fixtures import Here
from vrgame.modes.intent import Intent
from vrgame.present.presenter import Overlay
from vrgame.ui.navigation import NAVIGATING
from vrgame.ui.page import Build, Choice
from vrgame.ui.palette import Palette
from vrgame.ui.workshop.gallery import Gallery
from vrgame.ui.workshop.hanging import USUAL_VIEW, Viewer

STRAYED = 1.5
"""Metres that a builder may walk from an open panel before it closes."""
KIT = "/kit"
"""Among the pinned pages. No mod's folder can have that name."""


class Panels:
    stops: Sequence[Vec] = ()

    def __init__(self, bench: Bench, ground: Ground, palette: Palette) -> None:
        portraits.warm_up()
        self._bench, self.gallery = bench, Gallery(bench.catalogue)
        self._room = room = Room(bench, ground)
        self.opened = Stand(palette, room.along)
        self._glance = Glance(bench, Stand(palette, room.along))
        self._pins, self._finder = Pins(Stand(palette, room.along, True)), Finder(bench)
        self.pin, self.unpin, menu = self._pins.pin, self._pins.unpin, self.opened.menu
        self._catalogue, self.blueprints = CataloguePages(bench, menu), BlueprintPages(bench, menu)
        self._constructions = Constructions(bench, menu, self.blueprints, self._finder.find)
        self._world, self._kit = WorldPages(bench, self._constructions), KitPages(bench, menu)
        self._subject, self._yard = Subject.CATALOGUE, bench.works.yard
        self._revision, self._editing, self._tracked = bench.editor.revision, False, False
        self._terminal: Terminal | None = None
        self._lingering, self._closing = frozenset[Button](), False

    @property
    def subject(self) -> Subject | None:
        return self._subject if self.opened.menu.page else None

    @property
    def attended(self) -> bool:
        return any(stand.pointed for stand in self.stands)

    @property
    def frees_mouse(self) -> bool:
        return any(stand.keyed for stand in self.stands)

    @property
    def covers(self) -> bool:
        """Until the key that closed it has been let go, which would otherwise jump."""
        return self.frees_mouse or self._closing

    @property
    def listens(self) -> bool:
        """A name is being typed or a control chosen, so no key may do anything else."""
        return any(stand.listens for stand in self.stands)

    @property
    def beside(self) -> bool:
        """One that was not asked for hangs on the side of the main hand."""
        return bool(self.stands) and not self.subject

    @property
    def glanced(self) -> bool:
        """That one is a part's terminal."""
        return self._glance.stand.menu.page is not None

    def open(self, subject: Subject, part: int = STILL) -> None:
        """Or close it, if it is open."""
        stand, known = self.opened, part in self._bench.editor.design.rows
        if self.subject is subject or (subject is Subject.TERMINAL and not known):
            stand.show(None)
            return
        self._glance.close()
        self._yard = self._bench.works.yard
        self._subject, build = subject, self._first_page(subject, part)
        mark = mark_of(self._bench, part) if subject is Subject.TERMINAL else None
        stand.show(closable(stand.menu, build), True, mark)
        if subject is Subject.WORLD and known:
            stand.menu.open(partial(self._constructions.page, part))

    def glance(self, part: int) -> None:
        self._glance.rested = part

    def dismiss(self) -> bool:
        """A page at a time."""
        if stand := next((stand for stand in self.stands if stand.keyed), None):
            stand.menu.back()
            stand.menu.click()
        return stand is not None

    def place_of(self, label: str, along: float = 0.5) -> Vec:
        """Where a widget is in the seat's space, `along` its width from the left."""
        stand = next(each for each in self.stands if label in each.labels)
        return self._bench.seat_from_yard.apply(stand.place_of(label, along))

    def read(self, frame: FrameInput, here: Here) -> tuple[Intent | None, FrameInput]:
        bench, viewer = self._bench, self._viewer(frame)
        self._keep_true(viewer, here)
        keys, keyed, listens = self._keys(), self.frees_mouse, self.listens
        dwells = here.controls.gaze_dwell and not bench.prompts.presence.joystick_works_menus
        taken, revision = frozenset[Button](), bench.editor.revision
        stands = [each for each in self.stands if each.keyed] or self.stands
        for stand in stands:
            stand.operate(_without(frame, taken), bench.seat_from_yard, keys, bench.clock, dwells)
            taken |= stand.taken
        # A drag is one step of the history, and so is a key that repeats.
        self._editing |= bench.editor.revision != revision
        if self._editing and not (self._dragging or (keyed and frame.held & keys)):
            self._editing = False
            bench.editor.settle()
        menus = [each.menu for each in (self.opened, self._glance.stand, self._pins.stand)]
        sounds = [sound for menu in menus if (sound := menu.take_sound()) is not None]
        pulses = sum((stand.menu.pulses for stand in stands), ())
        taken |= frame.held | frame.pressed if listens else keys if keyed else frozenset()
        # What went down on a panel is the panel's until it is let go, even if that has closed.
        self._lingering = (self._lingering | (taken & frame.pressed)) & frame.held
        self._closing = (keyed or self._closing) and bool(self._lingering & NAVIGATING)
        taken = taken if keyed else taken & frame.pressed
        left = _without(frame, taken | self._lingering)
        if keyed or self._closing:
            left = structs.replace(left, joysticks=(), typed="", mouse_motion=(0.0, 0.0))
        if keyed or self.attended:
            left = structs.replace(left, scroll=0.0)
        return Intent(pulses=pulses, sound=sounds[0] if sounds else None), left

    def commands(self, latest: Snapshot) -> list[Command]:
        return self._world.commands(latest.tick, self._dragging)

    def draw(self, frame: FrameInput, here: Here) -> Overlay:
        bench, viewer, self._room.moment = self._bench, self._viewer(frame), here.moment
        for stand in self.stands:
            stand.keep_true(viewer, here.palette, bench.clock)
        quads = self._finder.draw(frame.head, here.palette) + self._glance.draw(frame.head)
        for stand in reversed(self.stands):
            quads += stand.draw(self.gallery, bench.seat_from_yard)
        return Overlay(quads, pictures=self.gallery.album)

    @property
    def stands(self) -> list[Stand]:
        """Those that are up, the foremost first. In a headset, they take turns at one place."""
        if self.opened.menu.page:
            return [self.opened]
        up = [each for each in (self._glance.stand, self._pins.stand) if each.menu.page]
        return up[:1] if self._tracked else up

    @property
    def _dragging(self) -> bool:
        return any(stand.menu.dragging for stand in self.stands)

    def _first_page(self, subject: Subject, part: int) -> Build:
        bench, menu = self._bench, self.opened.menu
        library = Choice(tr("Blueprints"), lambda: menu.open(self.blueprints.begin()))
        match subject:
            case Subject.CATALOGUE if bench.editor.focus.kit:
                parts = menu.link(tr("All parts"), partial(self._catalogue.page, library))
                return lambda: structs.replace(self._kit.page(), footer=(parts,))
            case Subject.CATALOGUE:
                return partial(self._catalogue.page, library)
            case Subject.TERMINAL:
                self._terminal = Terminal(bench, menu, part)
                return self._terminal.page
            case Subject.MATERIALS:
                return partial(tools.materials_page, bench, menu)
            case Subject.PALETTE:
                return partial(tools.palette_page, bench, menu)
            case Subject.GRABBER:
                return partial(tools.grabber_page, bench)
            case Subject.WORLD:
                pinned = menu.link(tr("Panels"), partial(self._pins.index, menu))
                return partial(self._world.page, library, *[pinned] * bool(self._pins.builds))
        return self.blueprints.begin()

    def _keep_true(self, viewer: Viewer, here: Here) -> None:
        bench, opened, moment = self._bench, self.opened, here.moment
        self._room.moment = moment
        self._tracked = self._catalogue.tracked = viewer.tracked
        if self.blueprints.clerk.attend() or bench.editor.revision != self._revision:
            self._revision = bench.editor.revision
            opened.menu.refresh()  # After an undo, no button may act on rows that are gone.
        if self.subject is Subject.TERMINAL and self._terminal and not self._terminal.stands:
            opened.show(None)
        if bench.works.yard != self._yard:
            self._yard = bench.works.yard
            self._glance.close()
            opened.show(None)
        if self.subject is Subject.WORLD:
            self._world.hour = moment.snapshot.sky.hour_at(moment.level_from_seat.position)
        side = -1 if viewer.tracked and here.controls.hand is MainHand.LEFT else 1
        opened.side = self._pins.stand.side = side
        self._glance.stand.side = -1 if self._pins.shown and not viewer.tracked else side
        if not self.subject:
            self._glance.update(viewer.head)
        if self.subject and opened.distance(viewer.head) > STRAYED:
            opened.show(None)
        if bench.editor.focus.kit:
            self.pin(KIT, self._kit.page)
        else:
            self.unpin(KIT)
        work = self._kit.place() if self._pins.shown == KIT else None
        self._pins.trail(viewer.head, work, here.elapsed)
        for stand in self.stands:
            stand.keep_true(viewer, here.palette, bench.clock)

    def _viewer(self, frame: FrameInput) -> Viewer:
        view = frame.views[0].frustum if frame.views else USUAL_VIEW
        yard_from_seat, pointing = self._bench.seat_from_yard.inverse(), self._bench.hand
        rays = [
            yard_from_seat @ each.seat_from_aim for each in frame.hands if each.which is pointing
        ]
        return Viewer(yard_from_seat @ frame.head, frame.tracked, view, tuple(rays))

    def _keys(self) -> frozenset[Button]:
        """Those that move a panel's focus, but for any that opens one, and so must close it."""
        if not self.frees_mouse:
            return NAVIGATING
        layout = self._bench.prompts.layouts.of(KEYBOARD)
        routes = (route for name in ("tool_panel", "terminal") for route in layout[name].routes)
        return NAVIGATING - {source.control for route in routes for source in route.sources}


def _without(frame: FrameInput, buttons: frozenset[Button]) -> FrameInput:
    if not buttons:
        return frame
    return structs.replace(frame, held=frame.held - buttons, pressed=frame.pressed - buttons)
