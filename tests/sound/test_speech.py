from contextlib import closing

import numpy as np
import pytest

from tests.sound.listening import NOISE, bank, clip, cue, decibels, flight, hear
from vrgame.content import settings
from vrgame.content.sounds.signals import SAMPLE_RATE
from vrgame.content.speech.repertoire import Repertoire
from vrgame.content.speech.topics import Channel
from vrgame.content.speech.treatment import loudness
from vrgame.frame.snapshot import TICK
from vrgame.frame.sound import Sound, Soundscape
from vrgame.frame.speech import Line, Speech
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees
from vrgame.sound.device import Loopback
from vrgame.sound.speaker import Speaker

AHEAD, LEFT = Pose(), Pose(orientation=from_degrees((0, 90, 0)))


class Ears:
    def __init__(self):
        self.mixer = Loopback()
        self.speaker = Speaker(self.mixer, bank(RADIO=clip(NOISE[:9600])))

    def hear(self, line, seconds, start=0.0, head=AHEAD):
        heard = []
        for tick in range(round(seconds / TICK)):
            speech = line and Speech(line, start + tick * TICK)
            self.speaker.play(Soundscape(speech=speech), head, TICK)
            heard.append(self.mixer.render(TICK))
        return np.concatenate(heard)


@pytest.fixture
def ears():
    ears = Ears()
    with closing(ears.speaker):
        yield ears


def recorded(voice, text):
    return Line(voice, text, None, *Repertoire().recording(voice, text))


def levels(heard):
    return np.array([20 * np.log10(loudness(ear)) for ear in heard.T])


def test_the_radio_turns_with_the_head_and_the_ship_stays_on_the_dashboard(ears):
    radio = levels(ears.hear(recorded("osprey", "Scratch one."), 1.5, head=LEFT))
    ship = levels(ears.hear(recorded("ship", "Shield down."), 1.5, head=LEFT))
    assert abs(radio[0] - radio[1]) < 1 and ship[1] > ship[0] + 4


def test_both_are_about_as_loud_and_obey_the_speech_volume(ears):
    lines = recorded("osprey", "Scratch one."), recorded("ship", "Shield down.")
    full = [levels(ears.hear(line, 1.5)).mean() for line in lines]
    assert full == pytest.approx([-20.5, -20.5], abs=2)
    ears.speaker.apply(settings.Sound(speech=0.5))
    assert levels(ears.hear(lines[0], 1.5)).mean() == pytest.approx(full[0] - 12, abs=0.5)


def test_a_pause_fades_a_line_without_a_click_and_it_goes_on_from_where_it_was(ears):
    time = np.arange(2 * SAMPLE_RATE) / SAMPLE_RATE
    tones = (8000 * np.sin(2 * np.pi * np.where(time < 1, 400, 800) * time)).astype(np.int16)
    line = Line("", "", None, Channel.RADIO, tones)
    before, paused = ears.hear(line, 0.8), ears.hear(None, 1)
    after = ears.hear(line, 0.6, start=0.8006)
    assert np.abs(paused[SAMPLE_RATE // 5 :]).max() < 1e-4
    steps = np.abs(np.diff(np.concatenate([before, paused, after[:4800]])[:, 0]))
    assert steps[24_000:].max() < 1.2 * steps[12_000:24_000].max()
    assert np.abs(np.fft.rfft(after[-4800:, 0])).argmax() * 10 == 800


def test_effects_sink_under_a_line_unless_speech_is_turned_off():
    engine = flight(cue(Sound.SMALL_SHIP, holder=1)).flight
    said = Speech(Line("", "", None, Channel.RADIO, np.zeros(SAMPLE_RATE, np.int16)), 0.0)

    def level(talk, **chosen):
        frames = [Soundscape(engine, speech=talk)] * 45
        return decibels(hear(frames, bank(SMALL_SHIP=clip(NOISE)), **chosen)[-9600:])

    assert level(said) < level(None) - 2
    assert level(said, speech=0.0) == pytest.approx(level(None), abs=0.3)


def test_a_line_with_no_recording_is_a_squelch_alone(ears):
    heard = np.abs(ears.hear(Line("Control", "Nobody has recorded this."), 2))
    assert heard[: SAMPLE_RATE // 2].max() > 0.02 and heard[-SAMPLE_RATE // 2 :].max() < 1e-3
