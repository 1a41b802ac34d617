"""The music as the real mixer plays it."""

import threading
from contextlib import closing, contextmanager

import numpy as np
import pytest
import soundfile
import soxr

from vrgame.content import settings, sounds
from vrgame.content.music.mood import Mood
from vrgame.content.music.repertoire import Piece, load_piece, prepare
from vrgame.content.sounds.signals import FULL_SCALE, SAMPLE_RATE
from vrgame.frame.music import Music
from vrgame.frame.sound import Soundscape
from vrgame.maths.pose import Pose
from vrgame.sound.device import Loopback, Wiring, open_device
from vrgame.sound.music import NOTICE, MusicPlayer
from vrgame.sound.programme import Programme
from vrgame.sound.speaker import Speaker

FRAME = 0.05


@contextmanager
def listening(*names):
    """Yields a function that plays some seconds of a mood, and returns them."""
    mixer = Loopback()
    with closing(Speaker(mixer, sounds.prepare(), [load_piece(n) for n in names])) as speaker:

        def hear(mood, seconds, lowered=False, stalled=False, **chosen):
            speaker.apply(settings.Sound(**chosen))
            mixer.rewire(Wiring(mono=chosen.get("mono", False), binaural=True))
            heard = []
            for _ in range(round(seconds / FRAME)):
                if not stalled:
                    speaker.play(Soundscape(music=Music(mood, lowered)), Pose(), FRAME)
                heard.append(mixer.render(FRAME))
            return np.concatenate(heard)

        yield hear


def decibels(samples):
    return 10 * np.log10(np.mean(samples**2) + 1e-20)


def as_written(runs, count):
    """Runs of a piece's cells one after another, each with its whole tail, at half volume."""
    mix, start = np.zeros((count + 20 * SAMPLE_RATE, 2)), NOTICE
    for name, cells in runs:
        piece = load_piece(name)
        for cell in cells:
            samples = soxr.resample(piece.read(cell) / FULL_SCALE, piece.rate, SAMPLE_RATE)
            mix[round(start * SAMPLE_RATE) :][: len(samples)] += samples / 4
            start += piece.cells[cell]["seconds"]
    return mix[:count]


def mismatch(heard, runs):
    """Decibels, in the worst tenth of a second.

    The limiter delays all by a millisecond, and the resampler drifts by a few samples in a cell.
    """
    written, tenth = as_written(runs, len(heard)), SAMPLE_RATE // 10
    errors = [
        min(
            decibels(heard[at + lag :][:tenth] - written[at : at + tenth])
            for lag in range(SAMPLE_RATE // 1000 - 3, SAMPLE_RATE // 1000 + 4)
        )
        for at in range(0, len(heard) - 2 * tenth, tenth)
    ]
    return max(errors) - decibels(written)


def test_battle_comes_in_on_the_next_bar_while_the_calm_rings_out():
    with listening("apogee", "burn") as hear:
        heard = np.concatenate([hear(Mood.CALM, 4), hear(Mood.BATTLE, 8)])
    assert mismatch(heard, [("apogee", range(2)), ("burn", range(2))]) < -12
    assert mismatch(heard, [("apogee", range(3)), ("burn", range(2))]) > -3


def test_battle_gives_way_only_at_the_end_of_its_phrase():
    with listening("apogee", "burn") as hear:
        heard = np.concatenate([hear(Mood.BATTLE, 1), hear(Mood.CALM, 9)])
    # Each of its cells is two bars.
    assert mismatch(heard, [("burn", range(2)), ("apogee", range(2))]) < -12


def test_it_plays_on_through_a_long_stall_and_a_mood_that_passes_within_a_bar():
    with listening("apogee", "burn") as hear:
        parts = hear(Mood.CALM, 1), hear(Mood.BATTLE, 1), hear(Mood.CALM, 0.5)
        heard = np.concatenate([*parts, hear(Mood.CALM, 10, stalled=True)])
    assert mismatch(heard, [("apogee", range(4))]) < -12


def test_a_pause_lowers_it_and_loses_no_time():
    with listening("burn") as hear:
        through = hear(Mood.BATTLE, 7)
    with listening("burn") as hear:
        parts = hear(Mood.BATTLE, 1), hear(Mood.BATTLE, 3, lowered=True), hear(Mood.BATTLE, 3)
    paused = slice(3 * SAMPLE_RATE, 4 * SAMPLE_RATE)
    heard = np.concatenate(parts)
    assert decibels(through[paused]) - decibels(heard[paused]) == pytest.approx(8, abs=0.3)
    assert np.allclose(heard[-SAMPLE_RATE:], through[-SAMPLE_RATE:], atol=1e-5)


@pytest.mark.parametrize(
    ("chosen", "change"),
    # Past half, the music gains less than its setting says: the whole mix makes room for it.
    [({"music": 0.25}, -12), ({"music": 1.0}, 9.3), ({"volume": 0.5}, -12)],
)
def test_a_volume_applies_at_once(chosen, change):
    with listening("burn") as hear:
        usual = hear(Mood.BATTLE, 1.2)[-4800:]
    with listening("burn") as hear:
        hear(Mood.BATTLE, 1)
        changed = hear(Mood.BATTLE, 0.2, **chosen)[-4800:]
    assert decibels(changed) - decibels(usual) == pytest.approx(change, abs=0.3)


def test_in_mono_it_is_about_as_loud():
    with listening("burn") as hear:
        stereo = hear(Mood.BATTLE, 3)
    with listening("burn") as hear:
        heard = np.concatenate([hear(Mood.BATTLE, 1), hear(Mood.BATTLE, 2, mono=True)])
    assert decibels(heard[-SAMPLE_RATE:]) == pytest.approx(decibels(stereo[-SAMPLE_RATE:]), abs=4)


@pytest.mark.parametrize("key", ["music", "volume"])
def test_at_no_volume_nothing_is_read_and_it_comes_back_when_turned_up(key, monkeypatch):
    with listening("burn") as hear:
        hear(Mood.BATTLE, 1)
        with monkeypatch.context() as patch:
            patch.delattr(Piece, "read")
            assert not hear(Mood.BATTLE, 8, **{key: 0.0})[SAMPLE_RATE:].round(6).any()
        assert decibels(hear(Mood.BATTLE, 1)) > -40


def test_a_mood_resumes_at_a_section_that_has_not_been_heard_but_an_ending_at_its_top():
    programme = Programme(prepare())

    def visit(mood):
        first = place = programme.after(None, mood)
        for _ in range(3):
            programme.hear(place)
            place = programme.after(place, mood)
        return first.step

    battles = [visit(Mood.BATTLE) for _ in range(6)]
    assert battles == sorted(set(battles)) and min(np.diff(battles)) >= 4
    assert visit(Mood.VICTORY) == visit(Mood.VICTORY) == 0


def add_recording(home, seconds):
    folder = home / "mods" / "mine" / "audio" / "music"
    folder.mkdir(parents=True)
    tone = 0.3 * np.sin(2 * np.pi * 220 * np.arange(seconds * 22_050) / 22_050)
    soundfile.write(folder / "drone.flac", tone, 22_050)
    (folder / "drone.toml").write_text('format = 1\nmood = "calm"\ntempo = 120')


def test_a_mods_recording_plays_with_no_seam_and_changes_on_its_bar(home):
    add_recording(home, 16)
    with listening("drone", "burn") as hear:
        heard = np.concatenate([hear(Mood.CALM, 5), hear(Mood.BATTLE, 3)])
    steady = heard[SAMPLE_RATE // 2 : 6 * SAMPLE_RATE, 0]
    assert np.ptp([decibels(part) for part in steady.reshape(-1, 2400)]) < 0.1
    assert np.abs(np.diff(steady, 2)).max() < 0.01 * steady.max()
    assert mismatch(heard, [("drone", range(3)), ("burn", range(1))]) < -12


def test_a_piece_whose_cache_is_spoilt_is_dropped_and_rendered_again(home, capsys):
    add_recording(home, 4)
    load_piece("drone").file.write_bytes(b"spoilt")
    with listening("drone", "earthshine") as hear:
        assert decibels(hear(Mood.CALM, 2)) > -50
    assert capsys.readouterr().err.startswith("Playing without the piece 'drone'")
    assert load_piece("drone").read(0).any()


def test_on_a_real_device_cells_are_read_off_the_games_thread(monkeypatch):
    readers, read, was_read = [], Piece.read, threading.Event()

    def watched(piece, cell):
        readers.append(threading.current_thread())
        was_read.set()
        return read(piece, cell)

    monkeypatch.setattr(Piece, "read", watched)
    with (
        closing(open_device(Wiring())) as device,
        closing(MusicPlayer(device, prepare())) as player,
    ):
        player.play(Music(), 1.0, FRAME)
        assert was_read.wait(30)
    assert threading.current_thread() not in readers and not readers[0].is_alive()
