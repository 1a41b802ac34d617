"""A frame's `Feedback`: what is heard and felt, and what is asked of the frontend."""

from vrgame.app.display import Display
from vrgame.app.plan import Pilot
from vrgame.app.sortie import Sortie
from vrgame.content.settings import Controls, MainHand
from vrgame.frame.feedback import Feedback
from vrgame.frame.input import FrameInput
from vrgame.frame.sound import Soundscape
from vrgame.present.haptics import Haptics
from vrgame.ui.menu import Menu


class Senses:
    def __init__(self, display: Display, menu: Menu, pilot: Pilot) -> None:
        self.recentre = False
        """Ask for it at the end of this frame."""
        self._display, self._menu, self._human = display, menu, pilot is Pilot.HUMAN
        self._haptics, self._clock = Haptics(), 0.0

    def feedback(
        self, sortie: Sortie, frame: FrameInput, controls: Controls, elapsed: float
    ) -> Feedback:
        self._clock += elapsed
        audio, flying = self._display.audio, self._menu.page is None
        touches, click = sortie.answers.take()
        menu = self._menu.take_sound() or click
        moment = sortie.heard if flying and (frame.focused or not self._human) else None
        if audio:
            heard = audio.play(moment, menu, frame.head, elapsed)
        else:
            heard = Soundscape(sortie.flight(moment) if moment else None, menu)
        left = controls.hand is MainHand.LEFT
        felt = self._haptics.feel(heard.flight, self._clock, left) if heard.flight else ()
        recentre, self.recentre = self.recentre, False
        return Feedback(
            pulses=felt + touches if flying else self._menu.pulses,
            sound=heard,
            capture_mouse=flying and self._human and not sortie.fixtures.free_mouse,
            recentre=recentre,
            track_eyes=controls.eye_tracking,
            track_hands=controls.hand_tracking,
        )
