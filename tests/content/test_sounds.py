import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from vrgame.content import reading, sounds
from vrgame.content.fields import Shelf
from vrgame.content.library import files_on
from vrgame.content.sounds.recipe import Layer, Recipe, Wave
from vrgame.content.sounds.signals import FULL_SCALE, SAMPLE_RATE
from vrgame.content.sounds.synthesis import render
from vrgame.errors import BadInputError
from vrgame.frame.sound import Sound

HEAD = "format = 1\nseconds = 0.5\nlevel = -6\n"


def mod(home, text):
    path = home / "mods" / "mine" / "audio" / "own-gun.toml"
    path.parent.mkdir(parents=True)
    path.write_text(text)
    return path


def test_every_sound_has_a_recipe_and_every_recipe_a_sound():
    assert set(files_on(Shelf.SOUND)) == {sound.recipe for sound in Sound}


@pytest.mark.parametrize("sound", Sound, ids=lambda sound: sound.recipe)
def test_a_sound_is_layered_and_has_no_click_at_its_ends(sound):
    recipe = reading.read(files_on(Shelf.SOUND)[sound.recipe], Recipe)
    takes = sounds.prepare()[sound.recipe].samples.astype(float)
    assert len(recipe.layer) >= 3
    for take in takes:
        assert np.abs(take).max() == FULL_SCALE
        if recipe.loop:
            seam = np.abs(np.diff([*take[-2:], *take[:2]], 2)).max()
            assert seam < 4 * np.diff(take, 2).std()
        else:
            assert take[0] == take[-1] == 0
            assert take[-480:].std() < FULL_SCALE / 500
    assert recipe.loop or len({take.tobytes() for take in takes}) >= 2


def test_a_mod_replaces_a_sound_by_name(home):
    mod(home, HEAD + 'layer = [{ wave = "sine", pitch = 1000 }]')
    (take,) = sounds.prepare()["own-gun"].samples
    assert np.abs(np.fft.rfft(take)).argmax() * SAMPLE_RATE / len(take) == 1000


@pytest.mark.parametrize(
    ("rest", "complaint"),
    [
        ('layer = [{ wave = "sin" }]', r"layer\[1\].wave: .*did you mean 'sine'"),
        ('layer = [{ wave = "saw", pich = 3 }]', "did you mean 'pitch'"),
        ('layer = [{ wave = "saw", pitch = nan }]', "finite"),
        ('layer = [{ wave = "saw", pitch = [100, 1e9] }]', r"pitch\[2\]"),
        ('layer = [{ wave = "saw", pitch = [100, 200, 300] }]', "length"),
        ('layer = [{ wave = "saw", decay = 0 }]', "decay"),
        ('layer = [{ wave = "saw", notes = [[0.5, 0]] }]', "after the sound ends"),
        ('layer = [{ wave = "noise", above = 900, below = 300 }]', "less than 'below'"),
        ('loop = true\nlayer = [{ wave = "saw", pitch = [100, 200] }]', "cannot sweep"),
        ('variants = 1_000_000_000\nlayer = [{ wave = "saw" }]', "variants"),
        ("layer = []", "layer"),
        (
            "variants = 8\nlayer = [" + f'{{ wave = "saw", notes = {[[0, 0]] * 8} }},' * 12 + "]",
            "limit",
        ),
    ],
)
def test_a_bad_recipe_is_refused_in_one_line(home, rest, complaint):
    path = mod(home, HEAD + rest)
    with pytest.raises(BadInputError, match=complaint) as refusal:
        sounds.prepare()
    assert str(refusal.value).startswith(str(path))
    assert "\n" not in str(refusal.value)


hertz = st.floats(30, 20_000)
sweeps = hertz | st.tuples(hertz, hertz)
layers = st.builds(
    Layer,
    wave=st.sampled_from(Wave),
    pitch=sweeps,
    below=sweeps,
    decay=st.floats(0.0005, 16),
    notes=st.tuples(st.tuples(st.floats(0, 0.049), st.floats(-36, 36))),
    flutter=st.none() | st.tuples(st.floats(0.1, 500), st.floats(0, 1)),
)


@given(layers, st.booleans())
def test_any_valid_layer_renders_to_numbers_and_the_same_each_time(layer, loop):
    recipe = Recipe(format=1, seconds=0.05, level=0, layer=(layer,), loop=loop, ring=(-6, 0.1))
    with np.errstate(invalid="raise", divide="raise", over="raise"):
        assert np.array_equal(render(recipe, 1), render(recipe, 1))
