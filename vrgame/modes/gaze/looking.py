"""One way of operating the ship: the side panels, the helm and the head, as one `Intent`."""

from collections.abc import Callable

from msgspec import structs

from vrgame.content.language import tr
from vrgame.content.settings import Controls
from vrgame.frame.feedback import Pulse
from vrgame.frame.input import Button, FrameInput
from vrgame.frame.sound import Sound
from vrgame.maths.vector import ZERO, Vec
from vrgame.modes.gaze.engagement import Engagement, Share
from vrgame.modes.gaze.gunnery import Gunnery, is_watching_target, should_fire
from vrgame.modes.gaze.helm import Helm, Pace
from vrgame.modes.gaze.pages import Pages
from vrgame.modes.gaze.panels import Panels
from vrgame.modes.gaze.steering import Steering, is_on_dashboard
from vrgame.modes.gaze.wishes import Wishes
from vrgame.modes.gaze.words import HINTS
from vrgame.modes.intent import Intent
from vrgame.modes.levers import Levers
from vrgame.ui.board import Board
from vrgame.ui.page import Choice, Page
from vrgame.ui.palette import Palette
from vrgame.ui.perches import helm_sheet
from vrgame.ui.quads import Quads
from vrgame.ui.situation import Situation

HELM_WIDTH, OFFER_WIDTH = 44.0, 22.0
DOWN = -0.25
"""A look that points no lower than this is not on the helm."""

_STILL = Levers()


class Looking:
    def __init__(self, palette: Palette, lit: Callable[[], bool], explores: bool = False) -> None:
        """`lit` says whether the headlights are on."""
        self.wishes, self.engagement = Wishes(), Engagement()
        self.helm = Helm(self.wishes, self._seen)
        self._pages = Pages(self.wishes, self.helm, self._seen, lit, explores)
        self._steering, self._gunnery = Steering(), Gunnery()
        self._now: Situation
        self._levers, self._clock, self._share = _STILL, 0.0, Share.NOTHING
        self._taken: frozenset[Button] = frozenset()
        self._glance: Vec | None = None
        """The middle of a flat screen's view."""
        self._hang(palette)

    def wear(self, palette: Palette) -> None:
        if palette != self._helm.menu.palette:
            self._hang(palette)

    def _hang(self, palette: Palette) -> None:
        self.panels = Panels(self._pages.builds, palette)
        self._helm = Board(helm_sheet(HELM_WIDTH), self.helm.page, palette)
        self._offer = Board(helm_sheet(OFFER_WIDTH), self._offer_page, palette)
        self.below: Board | None = None
        """The helm, the offer of gaze flight, or neither."""

    def read(
        self,
        frame: FrameInput,
        now: Situation,
        seat: Levers,
        controls: Controls,
        elapsed: float,
        distracted: bool = False,
    ) -> tuple[Intent | None, FrameInput]:
        """`now` is what the instruments last showed, and `seat` the levers as they then were.

        A gaze that is `distracted` by some other hologram does not steer.
        """
        self._now, self._clock, look = now, self._clock + elapsed, frame.gaze.forward
        self._glance = None if frame.tracked else look
        self.engagement.follow(frame, seat, self._levers, controls.gaze_flight, elapsed)
        sound = self.panels.follow(frame.gaze, look, now, elapsed)
        if sound is Sound.HOLOGRAM_OFF:
            self._pages.forget()
        sound = self._take_share() or sound
        if not (self.panels.awake or self.below or self._taken or self.helm.busy or sound):
            self._levers = _STILL
            return None, frame

        board = self._attend(frame, look)
        self._taken &= frame.held
        pulses: tuple[Pulse, ...] = ()
        if board:
            # A flat view stays wherever it is left, so there only a click chooses.
            dwells = frame.tracked and controls.gaze_dwell
            self._taken |= board.operate(frame, self._clock, dwells)
            sound, pulses = board.menu.take_sound() or sound, board.menu.pulses
        reading = bool(board or self.panels.noticed or distracted)
        journey = now.moment.snapshot.journey
        if journey and journey.navigation.engaged:
            # A turn of the head, or a speed that was chosen before, would take the ship back.
            reading, self._levers = True, _STILL
            self.helm.pace = self.helm.pace and Pace.STOP
        else:
            self._levers = self.helm.work(now, elapsed)
        if self._share is not Share.NOTHING:
            self._fly(frame.head.forward, look, reading, controls, elapsed)
        if taken := self._taken:
            frame = structs.replace(frame, held=frame.held - taken, pressed=frame.pressed - taken)
        words = HINTS if self._share is Share.EVERYTHING else None
        return Intent(self._levers, self.wishes.take_presses(), pulses, sound, words), frame

    def draw(self) -> Quads:
        if self._glance:
            return self.panels.draw_flat(self._glance)
        return self.panels.draw() + self.below.menu.draw() if self.below else self.panels.draw()

    def _seen(self) -> Situation:
        return self._now

    def _offer_page(self) -> Page:
        return Page("", keys=((Choice(tr("Fly by gaze"), self.engagement.accept),),))

    def _take_share(self) -> Sound | None:
        """Show what suits the engagement, and start or stop the ship with it."""
        share, sound = self.engagement.share, None
        if share is not self._share:
            self._share, self.helm.pace = share, Pace.FOLLOW if share is Share.EVERYTHING else None
            self._steering.let_go()
            sound = Sound.HOLOGRAM_OFF if share is Share.NOTHING else Sound.HOLOGRAM_ON
        offer = self._offer if self.engagement.offered else None
        below = offer if share is Share.NOTHING else self._helm
        if below and below is not self.below:
            below.show()
        self.below = below
        return sound

    def _attend(self, frame: FrameInput, look: Vec) -> Board | None:
        """Keep what is shown true, and return the board that is looked at."""
        attended = None
        if self.panels.awake:
            side = self.panels.boards[self.panels.awake]
            side.keep_true(self._clock)
            if self.panels.noticed:
                attended = side
            else:
                side.ignore(self._clock)
        if below := self.below:
            below.keep_true(self._clock)
            under = not attended and look[1] < DOWN and below.is_under(frame.gaze)
            if under and not is_watching_target(self._now, look):
                attended = below
            else:
                below.ignore(self._clock)
        return attended

    def _fly(self, head: Vec, look: Vec, reading: bool, controls: Controls, elapsed: float) -> None:
        if reading or (is_on_dashboard(look) and not is_watching_target(self._now, look)):
            self._steering.let_go()
            return
        if (ship := self._gunnery.rests_on(self._now, head, elapsed)) is not None:
            self.wishes.select(ship)
        if self._share is Share.EVERYTHING:
            turn = self._steering.turn(head, elapsed, controls.fixed_guns)
            fire = should_fire(self._now, head, controls.fixed_guns)
            self._levers += Levers(ZERO, turn, fire=fire)
