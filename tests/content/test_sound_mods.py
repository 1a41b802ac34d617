"""Mods that replace a sound with recordings."""

import numpy as np
import pytest
import soundfile
from PIL import Image

from vrgame.app.audition import write_sounds
from vrgame.app.check import check
from vrgame.content.sounds.bank import load_clip
from vrgame.content.sounds.signals import SAMPLE_RATE, loudest
from vrgame.content.sounds.sources import shipped, sources
from vrgame.errors import BadInputError

RECIPE = 'format = 1\nseconds = 0.2\nlevel = -20\nreach = 7\nlayer = [{ wave = "noise" }]'


@pytest.fixture(autouse=True)
def folder(home):
    (home / "mods" / "mine" / "audio").mkdir(parents=True)
    return home / "mods" / "mine" / "audio"


def record(path, hertz=1000, rate=44_100, seconds=0.5, peak=0.5, channels=1):
    path.parent.mkdir(parents=True, exist_ok=True)
    tone = peak * np.sin(2 * np.pi * hertz * np.arange(round(seconds * rate)) / rate)
    soundfile.write(path, np.tile(tone[:, None], channels), rate)
    return path


def clip(name):
    return load_clip(name, sources()[name])


def pitches(takes):
    return np.abs(np.fft.rfft(takes, SAMPLE_RATE)).argmax(axis=1).tolist()


@pytest.mark.parametrize(
    ("file", "rate", "channels"),
    [
        ("own-gun.wav", 8000, 1),
        ("Own-Gun.OGG", 22_050, 2),
        ("own_gun.flac", 44_100, 2),
        ("OWN GUN.WAV", 96_000, 1),
    ],
)
def test_a_recording_keeps_its_pitch_and_length_and_the_old_traits(folder, file, rate, channels):
    assert check(record(folder / file, rate=rate, channels=channels)) == "sound"
    mine, own = clip("own-gun"), load_clip("own-gun", shipped()["own-gun"])
    assert pitches(mine.samples) == [1000]
    assert mine.samples.shape == (1, SAMPLE_RATE // 2)
    assert mine.traits["importance"] == own.traits["importance"]


@pytest.mark.parametrize("peak", [0.01, 1.0])
def test_a_recording_is_as_loud_as_the_sound_that_it_replaces(folder, peak):
    def loudness(each):
        return each.traits["gain"] * np.mean([loudest(t.astype(float), 0.1) for t in each.samples])

    before = loudness(clip("own-gun"))
    record(folder / "own-gun.wav", peak=peak)
    assert loudness(clip("own-gun")) == pytest.approx(before, rel=0.01)


def test_numbered_files_are_variants_and_a_distant_version_is_made_from_them(folder):
    record(folder / "turret.wav", 300)
    record(folder / "turret-2.flac", 400, seconds=0.3)
    assert pitches(clip("turret").samples) == [300, 400]
    assert pitches(clip("turret").distant) == pytest.approx([300, 400], abs=10)
    record(folder / "turret-far.ogg", 200)
    assert pitches(clip("turret").distant) == [200, 200]


def test_a_recorded_loop_is_spliced_so_that_it_has_no_seam(folder):
    record(folder / "jets.wav", 100.5)
    (take,) = clip("jets").samples.astype(float)
    assert abs(take[0] - take[-1]) <= np.abs(np.diff(take)).max() < 1000


def test_the_later_mod_wins_and_takes_its_traits_from_the_earlier(folder, home):
    (folder / "turret.toml").write_text(RECIPE)
    record(home / "mods" / "yours" / "audio" / "turret.wav", 500)
    record(home / "mods" / "early" / "audio" / "turret.wav", 700)
    assert pitches(clip("turret").samples) == [500]
    assert clip("turret").traits["reach"] == 7


def test_an_edit_renders_only_that_sound_again(folder, tmp_path, monkeypatch):
    monkeypatch.setenv("VRGAME_CACHE", str(tmp_path / "cache"))
    for name in ("turret", "flak"):
        (folder / f"{name}.toml").write_text(RECIPE)
        clip(name)
    (folder / "flak.toml").write_text(RECIPE.replace("7", "8"))
    assert [clip(name).traits["reach"] for name in ("turret", "flak")] == [7, 8]
    built = sorted(path.name.split("-")[1] for path in (tmp_path / "cache" / "built").iterdir())
    assert built == ["flak", "flak", "turret"]


def test_what_the_command_writes_can_be_put_back_as_a_mod(folder):
    own = clip("turret")
    assert write_sounds(("Turret",), folder, pictures=False) == 2 * len(own.samples)
    assert len(sources()["turret"].near) == len(own.samples)
    assert np.corrcoef(clip("turret").distant[1], own.distant[1])[0, 1] > 0.999
    with pytest.raises(BadInputError, match="did you mean 'turret'"):
        write_sounds(("turet",), folder, pictures=False)


def test_a_spectrogram_shows_a_tone_at_its_place_on_a_logarithmic_scale(folder, tmp_path):
    rows = []
    for hertz in (200, 800, 3200):
        record(folder / "switch.wav", hertz, seconds=hertz / 4000 + 0.5)
        write_sounds(("switch",), tmp_path, pictures=True)
        with Image.open(tmp_path / "switch.png") as picture:
            rows.append(int(np.asarray(picture, int)[:, 500].sum(axis=1).argmax()))
    assert rows[0] - rows[1] == pytest.approx(rows[1] - rows[2], abs=4)
    assert rows[0] - rows[1] > 50
    assert (tmp_path / "sheet.jpg").exists()


@pytest.mark.parametrize(
    ("files", "keys", "complaint"),
    [
        ("turet.wav", {}, "unknown sound 'turet'; did you mean 'turret'"),
        ("turret.ogg turret.wav", {}, r"turret\.ogg is the same sound"),
        ("turret-1.wav turret.wav", {}, r"turret-1\.wav is the same sound"),
        ("turret.toml turret.wav", {}, r"turret\.toml is the same sound"),
        (" ".join(f"turret-{n}.wav" for n in range(1, 10)), {}, "limit of 8 variants"),
        ("turret.wav", {"seconds": 31, "rate": 8000}, "the limit is 30 s"),
        ("turret.wav", {"seconds": 0.002}, "shorter than"),
        ("turret.wav", {"seconds": 0}, "holds no sound"),
        ("turret.mp3", {}, "save it as WAV, Ogg or FLAC"),
        ("switch-far.wav", {}, "no distant version"),
        ("jets.wav jets-2.wav", {}, "is a loop"),
    ],
)
def test_a_bad_recording_is_refused_in_one_line_that_names_it(folder, files, keys, complaint):
    for path in (folder / file for file in files.split()):
        path.write_text(RECIPE) if path.suffix in (".toml", ".mp3") else record(path, **keys)
    for read in (check, lambda path: clip(path.stem.split("-")[0])):
        with pytest.raises(BadInputError, match=complaint) as refusal:
            read(path)
        assert str(refusal.value).startswith(str(path))
        assert "\n" not in str(refusal.value)


@pytest.mark.parametrize("file", ["turret.wav", "turret.ogg", "turret.flac"])
@pytest.mark.parametrize("kept", [0, 0.001, 0.6])
def test_a_file_that_was_cut_short_plays_what_is_left_or_is_refused(folder, file, kept):
    path = record(folder / file)
    path.write_bytes(path.read_bytes()[: round(kept * path.stat().st_size)])
    if file == "turret.wav" and kept > 0.5:
        assert pitches(clip("turret").samples) == [1000]
    else:
        with pytest.raises(BadInputError, match=f"{file}: (cannot be read|holds no sound)"):
            clip("turret")
