"""Every menu and instrument, measured against the rules for reading in a headset."""

import math
from itertools import product

import numpy as np
import pytest

from vrgame.app.plan import Pilot
from vrgame.content.font import load_font
from vrgame.content.level import load_level
from vrgame.content.look import load_look
from vrgame.content.speech.repertoire import Repertoire
from vrgame.content.speech.topics import WARNINGS, Topic
from vrgame.frame.input import Button, FrameInput
from vrgame.frame.scene import Figure
from vrgame.frame.speech import Bearing, Captions, Line, Noise
from vrgame.ui.instruments import captions
from vrgame.ui.palette import Palette
from vrgame.ui.quads import as_table

FONT = load_font()
HALF_HEIGHTS = {np.float32(g.rectangle).tobytes(): g.half_height for g in FONT.glyphs.values()}
ELLIPSIS = np.float32(FONT.glyph("…").rectangle).tobytes()


def assert_readable(quads):
    glyphs = (table := as_table(quads))[table["figure"] == Figure.GLYPH]
    assert len(glyphs) > 10
    for glyph in glyphs:
        assert glyph["form"].tobytes() != ELLIPSIS, "some text was cut short"
        centre = glyph["centre"].astype(float)
        capital = glyph["up"] / HALF_HEIGHTS[glyph["form"].tobytes()]
        distance = np.linalg.norm(centre)
        assert distance >= 0.5
        assert math.degrees(np.linalg.norm(np.cross(centre, capital)) / distance**2) >= 1


def test_every_menu_is_readable_whole_and_within_easy_reach(play):
    player = play(load_level("first-contact"))
    player.wait(0, tracked=True)
    player.game.open_main_menu()
    steps = [
        *["Skirmish", "Place", "Place", "Back", "All levels", "Back"],
        *["Controls", "Controllers", "Back", "Options", "Sound", "Comfort", "Language"],
        *["Call sign", "Back", "Graphics", "Picture", "Back", "Tune the look", "bloom"],
        *["Back"] * 3,
    ]
    for label in [*steps, "Fly First Contact", None]:
        if player.title is None:
            player.press(Button.ESCAPE, tracked=True)
        for each in player.labels:
            assert_readable(player.game.menu.draw())
            player.press(Button.DOWN)
            x, y, z = player.game.menu.place_of(each)
            assert abs(math.degrees(math.atan2(x, -z))) < 45
            assert -35 < math.degrees(math.atan2(y, math.hypot(x, z))) < 0
        if label:
            player.click(label if label in player.labels else "Keyboard and mouse")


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
            assert_readable(2 * quads)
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
