"""Every menu and instrument, measured against the rules for reading in a headset."""

from itertools import product

import numpy as np
import pytest

from tests.app.crawl import crawl_game, faults_of
from tests.app.ruler import Print, text_faults
from vrgame.app.plan import Pilot
from vrgame.content.level import load_level
from vrgame.content.look import load_look
from vrgame.content.speech.repertoire import Repertoire
from vrgame.content.speech.topics import WARNINGS, Topic
from vrgame.frame.input import Button, FrameInput
from vrgame.frame.speech import Bearing, Captions, Line, Noise
from vrgame.ui.instruments import captions
from vrgame.ui.palette import Palette
from vrgame.ui.quads import as_table

SIZES = (1.0, 1.2)


def assert_readable(quads):
    assert Print(quads).lines != [""]
    assert text_faults(quads) == []


@pytest.mark.parametrize("size", SIZES)
def test_every_menu_is_readable_whole_and_within_easy_reach(play, size):
    sights = crawl_game(play(load_level("picket"), f"interface.text_size={size}"))
    assert len({sight.layout.page.title for sight in sights}) > 30
    assert faults_of(sights) == []


@pytest.mark.parametrize("seconds", [2, 15, 120])
def test_the_instruments_are_readable_and_whole(play, seconds):
    sortie = play(load_level("first-contact"), pilot=Pilot.AUTO).game.sortie
    sortie.skip_to(seconds)
    assert_readable(sortie.instruments(FrameInput(time=0.0, views=())).quads)


def test_every_caption_is_readable_whole_and_a_remark_takes_one_row():
    repertoire, palette = Repertoire(), Palette.of(load_look())
    for voice, topic in product(repertoire.voices, Topic):
        for text in repertoire.texts(voice, topic):
            line = Line(voice, text, topic)
            said = Captions(warning=line) if topic in WARNINGS else Captions(line)
            quads = captions.draw(said, None, palette)
            assert_readable(quads)
            assert np.ptp(as_table(quads)["centre"][:, 1]) < 0.02, text


def test_the_directions_of_sounds_are_readable():
    bearings = tuple(Bearing(noise, (1.0, 0.0, 0.0), 1.0) for noise in Noise)
    assert_readable(captions.draw(Captions(bearings=bearings), None, Palette.of(load_look())))


def test_turning_narrows_only_a_tracked_view_and_only_if_wanted(play):
    def narrowing(tracked, *overrides):
        player = play(load_level("picket"), *overrides)
        player.wait(2, Button.LEFT, tracked=tracked)
        sortie, frame = player.game.sortie, FrameInput(time=0.0, views=(), tracked=tracked)
        overlay, comfort = sortie.instruments(frame), player.game.settings.comfort
        return sortie.scene(frame, overlay, comfort, 0.0, flying=True).narrowing

    assert narrowing(True) > 0.3
    assert narrowing(False) == narrowing(True, "comfort.narrow_view=false") == 0
