"""What the whole game shows of its sound, with no device to play it."""

import pytest

from tests.app.rig import group, level
from vrgame.frame.input import FrameInput
from vrgame.frame.speech import Noise
from vrgame.ui.instruments.directions import NAMES
from vrgame.ui.quads import as_table


def quads(player):
    return len(as_table(player.game.sortie.instruments(FrameInput(time=0.0, views=())).quads))


def added_by(player, setting):
    """How many more quads are drawn with the setting on than off."""
    counts = []
    for value in (False, True):
        player.game.change(setting, value)
        player.wait(0)
        counts.append(quads(player))
    return counts[1] - counts[0]


@pytest.mark.parametrize(("text", "optional"), [("Wren is down.", True), ("Unrecorded.", False)])
def test_only_a_line_that_can_be_heard_loses_its_caption_to_the_setting(play, text, optional):
    player = play(level(f'[[radio]]\ntext = "{text}"'))
    assert player.game.sortie.talk.captions(True).radio.text == text
    assert (added_by(player, "sound.captions") > len(text)) is optional


@pytest.mark.parametrize(("mode", "marked"), [("arcade", True), ("realistic", False)])
def test_an_arrival_is_marked_only_where_it_could_be_heard(play, mode, marked):
    late = group("late", "freighter", "neutral", (-900, 0, 900), "when = { delay = 0.25 }")
    player = play(level(late), "sound.directions=true", f"sound.mode={mode}")
    player.wait(0.6)
    assert (added_by(player, "sound.directions") > len(NAMES[Noise.ARRIVAL])) is marked
