from itertools import chain

import numpy as np
import pytest
import soundfile

from vrgame import folders
from vrgame.app.check import check
from vrgame.content.sounds.signals import FULL_SCALE, SAMPLE_RATE
from vrgame.content.speech.lines import FOLDER, SHIP, load_timing
from vrgame.content.speech.recordings import recordings_in
from vrgame.content.speech.repertoire import Repertoire
from vrgame.content.speech.studio import lines_of, speak
from vrgame.content.speech.topics import WARNINGS, Topic
from vrgame.content.speech.treatment import loudness
from vrgame.errors import BadInputError

WING = ("kestrel", "osprey", "wren")
LEVEL = """format = 1
title = "Mine"
[[radio]]
text = "Привет, Lead!"
"""


@pytest.fixture
def mod(home):
    (home / "mods" / "mine" / FOLDER).mkdir(parents=True)
    return home / "mods" / "mine"


def hum(*_, seconds=0.5, rate=16_000):
    return 0.1 * np.sin(np.arange(round(seconds * rate), dtype=np.float32) * (6000 / rate))


def test_three_voices_have_over_eighty_lines_and_each_can_speak_of_everything():
    repertoire = Repertoire()
    texts = [text for name in WING for text in chain(*repertoire.voices[name].lines.values())]
    assert len(set(texts)) == len(texts) >= 80
    assert len({repertoire.voices[name].model for name in WING}) == 3
    for topic in Topic:
        assert all(
            repertoire.texts(name, topic) for name in ([SHIP] if topic in WARNINGS else WING)
        )


def test_every_line_of_the_game_and_its_levels_has_a_recording_at_one_loudness():
    repertoire = Repertoire()
    for voice, text in lines_of(folders.SHIPPED, repertoire.voices):
        samples = repertoire.recording(voice, text)[1]
        assert samples is not None, f"run `vrgame speak` for {voice}: {text}"
        assert 20 * np.log10(loudness(samples / FULL_SCALE)) == pytest.approx(-17.1, abs=0.1)
        assert samples[0] == samples[-1] == 0


def test_the_recordings_are_small_labelled_as_synthetic_and_none_is_outdated_or_unused(mod):
    paths = [
        p for each in recordings_in([folders.SHIPPED / FOLDER]).values() for p in each.values()
    ]
    assert len(paths) == len(lines_of(folders.SHIPPED, Repertoire().voices))
    assert sum(path.stat().st_size for path in paths) < 3e6
    assert b"Synthetic speech" in paths[0].read_bytes()
    assert list(speak(mod, hum)) == []


def test_the_radio_is_narrower_than_the_ship():
    def outside_the_band(voice, text):
        power = np.abs(np.fft.rfft(Repertoire().recording(voice, text)[1])) ** 2
        hertz = np.linspace(0, SAMPLE_RATE / 2, len(power))
        return power[(hertz < 200) | (hertz > 6000)].sum() / power.sum()

    assert (
        outside_the_band("osprey", "Scratch one.") < 0.002 < outside_the_band(SHIP, "Shield down.")
    )


@pytest.mark.parametrize("ending", ["wav", "FLAC", "ogg"])
def test_a_mod_replaces_a_line_with_a_recording_at_any_rate(mod, ending):
    path = mod / FOLDER / "Ship" / f"Shield down.{ending}"
    path.parent.mkdir()
    soundfile.write(path, hum(seconds=3, rate=11_025), 11_025)
    assert check(path) == "speech"
    samples = Repertoire().recording(SHIP, "Shield down.")[1]
    assert len(samples) / SAMPLE_RATE == pytest.approx(3, abs=0.1)


def test_a_mod_adds_lines_and_changes_one_rule(mod):
    (mod / FOLDER / "wren.toml").write_text('format = 1\nlines.lull = ["Anyone there?"]')
    (mod / FOLDER / "timing.toml").write_text("situations.missile.gap = 1")
    repertoire, missile = Repertoire(), load_timing().situations["missile"]
    *own, added = repertoire.texts("wren", Topic.LULL)
    assert own and added == "Anyone there?" and repertoire.texts("wren", Topic.VICTORY)
    assert (missile.gap, missile.urgent) == (1, True)


def test_speak_makes_only_what_is_missing_or_outdated_and_removes_only_its_own(mod):
    def done():
        return [(line.split()[0], line.rpartition("control")[2][1:]) for line in speak(mod, hum)]

    (mod / "levels").mkdir()
    (mod / "levels" / "mine.toml").write_text(LEVEL, "utf-8")
    assert done() == [("Made", "привет-lead.ogg")] and done() == []
    (mod / FOLDER / "control.toml").write_text('format = 1\nrespell = [["Lead", "Leed"]]')
    assert done() == [("Made", "привет-lead.ogg")]
    soundfile.write(mod / FOLDER / "control" / "my-own-voice.wav", hum(), 16_000)
    (mod / "levels" / "mine.toml").unlink()
    assert done() == [("Removed", "привет-lead.ogg")]


@pytest.mark.parametrize(
    ("name", "text", "fault"),
    [
        ("wren.toml", 'format = 1\n[lines]\nlul = ["Hm."]', "wren.toml:3: lines.lul: .*'lull'"),
        ("wren.toml", "format = 1\npitch = 40", "wren.toml:2: pitch: expected"),
        ("timing.toml", "quiet = -1", "timing.toml:1: quiet: expected"),
        ("wren/hm.wav", "not sound", "hm.wav: cannot be read"),
    ],
)
def test_a_faulty_file_is_named_in_one_line_by_check_and_by_the_game(mod, name, text, fault):
    path = mod / FOLDER / name
    path.parent.mkdir(exist_ok=True)
    path.write_text(text)
    for read in (lambda: check(path), lambda: (load_timing(), Repertoire())):
        with pytest.raises(BadInputError, match=fault):
            read()
