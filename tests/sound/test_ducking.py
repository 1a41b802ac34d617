"""Speech over the rest, in the real mixer's output."""

import numpy as np
import pytest
from msgspec import structs

from tests.sound.listening import FRAME, TIME, bank, clip, cue, flight, hear, sharpest, strength_at
from vrgame.content.sounds.recipe import Group
from vrgame.frame.sound import Anchor, Sound
from vrgame.frame.speech import Line, Speech
from vrgame.sound.ducking import EFFECTS_DEPTH


def test_speech_gently_lowers_the_engines_but_not_the_cabins_alerts():
    engine, alert = (np.sin(2 * np.pi * hertz * TIME) for hertz in (100, 200))
    clips = bank(ENGINE=clip(engine, group=Group.ENGINES), LOCKING=clip(alert, group=Group.CABIN))
    quiet = flight(*(cue(s, holder=1, anchor=Anchor.CABIN) for s in (Sound.ENGINE, Sound.LOCKING)))
    line = Line(
        "Osprey",
        "A silent line, so that only its effect is heard.",
        samples=np.zeros(48_000, np.int16),
    )
    spoken = [structs.replace(quiet, speech=Speech(line, n * FRAME)) for n in range(60)]
    heard = hear([quiet] * 60 + spoken + [quiet] * 240, clips)
    before, during, after = (heard[end - 12_000 : end] for end in (48_000, 96_000, len(heard)))
    lowered = 20 * np.log10(strength_at(100, before) / strength_at(100, during))
    assert lowered == pytest.approx(EFFECTS_DEPTH, abs=0.3)
    assert strength_at(200, during) == pytest.approx(strength_at(200, before), rel=0.01)
    assert strength_at(100, after) == pytest.approx(strength_at(100, before), rel=0.02)
    assert sharpest(heard[36_000:]) < 0.005
