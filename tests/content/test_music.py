"""The scores: their notation, their faults, and the music that is made from them."""

import re
from functools import cache
from itertools import pairwise

import numpy as np
import pytest
import soundfile

from vrgame import folders
from vrgame.app.audition import write_sounds
from vrgame.app.check import check
from vrgame.content import reading
from vrgame.content.fields import Shelf
from vrgame.content.library import files_on, find
from vrgame.content.music.harmony import hertz, lead, read_chord, read_pitch, spell
from vrgame.content.music.instrument import load_instrument
from vrgame.content.music.mood import Mood
from vrgame.content.music.notation import read_chords, read_line
from vrgame.content.music.repertoire import load_piece, prepare
from vrgame.content.music.score import Score
from vrgame.content.music.timbre import RATE, Timbre
from vrgame.errors import BadInputError

PIECES = sorted(path.stem for path in (folders.SHIPPED / "audio" / "music").glob("*.toml"))
SKETCH = """
format = 1
mood = "calm"
tempo = 120

[pattern]
call = "D4:1 A4:3"

[[section]]
name = "a"
chords = "Dm | Bb C"
play.horns = "@call | F4:2 G4"
"""


@cache
def score_of(name):
    return reading.read(find(Shelf.MUSIC, name), Score)


def mod_file(home, name, text):
    path = home / "mods" / "mine" / "audio" / "music" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def test_twelve_minutes_are_written_out_and_every_mood_has_some():
    seconds, passages = 0, set()
    for score in map(score_of, PIECES):
        for arranged in score.arrange():
            passage = repr((arranged.chords, sorted(p.notes for p in arranged.parts.values())))
            seconds += len(arranged.chords) * score.bar * (passage not in passages)
            passages.add(passage)
    assert seconds >= 12 * 60
    assert sum(piece.cells["seconds"].sum() for piece in prepare()) == pytest.approx(seconds)
    moods = [score_of(name).mood for name in PIECES]
    assert set(moods) == set(Mood) and min(map(moods.count, (Mood.CALM, Mood.BATTLE))) >= 2


@pytest.mark.parametrize("name", PIECES)
def test_a_note_that_is_held_from_a_downbeat_belongs_to_its_chord(name):
    score, strays = score_of(name), []
    for section, arranged in zip(score.section, score.arrange(), strict=True):
        for instrument, part in arranged.parts.items():
            for note in part.notes if part.instrument.tone else ():
                bar, beat = divmod(note.beat, score.beats)
                chord = arranged.chords[int(bar)][0]
                fits = note.pitch % 12 in {*chord.pitch_classes, chord.bass}
                if beat == 0 and note.beats >= 1 and not fits:
                    strays.append((section.name, bar + 1, instrument, spell(note.pitch)))
    assert not strays


@pytest.mark.parametrize("name", PIECES)
def test_a_piece_is_as_loud_as_its_mood_does_not_clip_and_leaves_room_for_speech(name):
    piece = load_piece(name)
    samples = piece.whole()
    expected = -18 if piece.mood in (Mood.BATTLE, Mood.VICTORY) else -20.5
    assert 20 * np.log10(samples.std()) == pytest.approx(expected, abs=1.3)
    assert np.abs(samples).max() < 0.98
    frames = samples[: len(samples) // 2000 * 2000, 0].reshape(-1, 2000)
    power = (np.abs(np.fft.rfft(frames[::4] * np.hanning(2000))) ** 2).sum(axis=0)
    frequencies = np.fft.rfftfreq(2000, 1 / RATE)
    assert power[(frequencies > 1000) & (frequencies < 4000)].sum() < 0.12 * power.sum()


@pytest.mark.parametrize("name", ["adrift", "burn"])
def test_every_cell_starts_and_ends_in_silence_so_any_may_follow_any(name):
    piece = load_piece(name)
    for cell in range(len(piece.cells)):
        assert np.abs(piece.read(cell)[[0, -1]]).max() <= 2


@pytest.mark.parametrize("name", ["horns", "violins", "piano", "bells", "pulse"])
def test_an_instrument_is_in_tune(name):
    instrument = load_instrument(name)
    pitch = read_pitch(instrument.home) + 7
    note = Timbre(instrument, np.random.default_rng(0)).note(pitch, 2.0, 0.5)
    strongest = np.abs(np.fft.rfft(note.sum(axis=0), 8 * RATE)).argmax() / 8
    assert abs(1200 * np.log2(strongest / hertz(pitch))) < 15


def test_voices_move_by_small_steps_and_sound_the_whole_chord():
    voicings = [()]
    for chord in map(read_chord, ["Dm", "Bb", "F", "C7", "Gm", "Asus4", "A", "Dm"]):
        voicings.append(lead(voicings[-1], chord, 60))
        assert {pitch % 12 for pitch in voicings[-1]} == chord.pitch_classes
    assert max(np.abs(np.subtract(*pair)).max() for pair in pairwise(voicings[1:])) <= 4


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("D3:1.5 E3:.5 F3 r:1 G3:1/2 |", "0 D3, 1.5 E3, 2 F3, 3.5 G3"),
        ("b:4", "0 D3, 4 Bb2, 6 E3"),
        ("1:2 10", "0 D3, 2 F4, 4 Bb2, 6 E4"),
        ("@rise | @rise-2", "0 D3, 2 A3, 4 C3, 6 G3"),
        ("| X.....o.", "4 C#3, 7 C#3"),
    ],
)
def test_a_line_is_read_against_its_chords(line, expected):
    chords, cellos = read_chords("Dm | Bb C/E"), load_instrument("cellos")
    notes = read_line(line, {"rise": "D3:2 A3"}, chords, 4, cellos)
    assert ", ".join(f"{note.beat:g} {spell(note.pitch)}" for note in notes) == expected


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("F4:2 G4", "F4:2 G4:1", "section[1].play.horns: bar 2: has 3 beats, not 4"),
        ("F4:2 G4", "F4:2 H4", "bar 2: 'H4' is no note"),
        ("F4:2 G4", "F4:2 G7", "bar 2: G7 is outside the instrument's range, F2 to F#5"),
        ("F4:2 G4", "F4:4 | G4", "its 3 bars do not go into the section's 2"),
        ("F4:2 G4", "F4:0 G4:4", "bar 2: a note must last"),
        ("@call |", "@cal |", "unknown pattern 'cal'; did you mean 'call'?"),
        ("@call |", "@call*99 |", "a line may have 64 bars at most"),
        ("Bb C", "Bb Cmaj", "section[1].chords: bar 2: unknown kind of chord 'maj'"),
        ("Bb C", "", "bar 2: needs from 1 to 32 chords"),
        ("horns", "horn", "unknown instrument 'horn'; did you mean 'horns'?"),
        ('name = "a"', 'name = "a"\ndynamics = "loud"', "unknown dynamic 'loud'"),
        ("tempo = 120", 'tempo = 120\nform = ["b"]', "form[1]: no section is named 'b'"),
        ("tempo = 120", "tempo = 1", "tempo: expected a number >= 40"),
    ],
)
def test_a_fault_is_told_in_one_line_with_its_place(home, right, wrong, cause):
    path = mod_file(home, "sketch.toml", SKETCH.replace(right, wrong))
    with pytest.raises(BadInputError, match=rf"^{re.escape(str(path))}:\d+: .*{re.escape(cause)}"):
        check(path)


def test_a_recording_and_its_tempo_each_need_the_other(home):
    header = mod_file(home, "song.toml", SKETCH.partition("[pattern]")[0])
    with pytest.raises(BadInputError, match=r"needs a \[\[section\]\], or song\.wav"):
        check(header)
    soundfile.write(recording := header.with_suffix(".wav"), np.zeros(8000), 8000)
    assert check(header) == check(recording) == "music"
    header.unlink()
    with pytest.raises(BadInputError, match=r"needs song\.toml beside it"):
        check(recording)
    with pytest.raises(BadInputError, match=r"needs song\.toml beside it"):
        prepare()


def test_a_mod_replaces_a_piece_and_adds_one_whose_form_repeats_a_section(home):
    mod_file(home, "burn.toml", SKETCH)
    mod_file(home, "round.toml", SKETCH.replace("tempo", 'form = ["a", "a"]\ntempo'))
    assert sorted(files_on(Shelf.MUSIC)) == sorted([*PIECES, "round"])
    assert [load_piece(name).cells["seconds"].sum() for name in ("burn", "round")] == [4, 8]


def test_editing_an_instrument_renders_again_only_the_pieces_that_use_it(home):
    instrument = "format = 1\nmodes = [[{}, 0, 1]]"
    mod_file(home, "instruments/gong.toml", instrument.format(1))
    mod_file(home, "sketch.toml", SKETCH.replace("horns", "gong"))
    before = [load_piece(name).file for name in ("sketch", "adrift")]
    assert check(mod_file(home, "instruments/gong.toml", instrument.format(2))) == "instrument"
    assert load_piece("sketch").file != before[0] and load_piece("adrift").file == before[1]


def test_a_piece_is_written_out_with_its_last_tail(home, tmp_path):
    mod_file(home, "sketch.toml", SKETCH)
    assert write_sounds(("music/sketch",), tmp_path / "out", pictures=True) == 1
    written = soundfile.info(tmp_path / "out" / "music" / "sketch.wav")
    assert written.channels == 2 and 5 < written.duration < 7
