"""What the keys of a recipe do, and how a bad one is refused."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from vrgame.content import reading
from vrgame.content.sounds.bank import load_clip
from vrgame.content.sounds.recipe import Body, Layer, Recipe, Wave
from vrgame.content.sounds.signals import SAMPLE_RATE
from vrgame.content.sounds.sources import sources
from vrgame.content.sounds.synthesis import render
from vrgame.errors import BadInputError

HEAD = "format = 1\nseconds = 0.5\nlevel = -6\n"


def mod(home, text):
    path = home / "mods" / "mine" / "audio" / "own-gun.toml"
    path.parent.mkdir(parents=True)
    path.write_text(text)
    return path


def rendered(layer, seconds=1.0, **keys):
    text = f"format = 1\nseconds = {seconds}\nlevel = 0\nlayer = [{{ {layer} }}]"
    recipe = reading.parse(text, Recipe, "recipe", keys)
    return render(recipe, 1)[0].astype(float)


def spectrum(signal):
    return np.abs(np.fft.rfft(signal * np.hanning(len(signal)), SAMPLE_RATE)) ** 2


def part(signal, start, end):
    return signal[round(start * SAMPLE_RATE) : round(end * SAMPLE_RATE)]


def test_a_struck_body_rings_at_its_mode_for_its_decay():
    take = rendered('wave = "noise", decay = 0.002, body = { modes = [700, 700], decay = 0.9 }')
    assert spectrum(take).argmax() == 700
    fallen = 20 * np.log10(part(take, 0.1, 0.2).std() / part(take, 0.4, 0.5).std())
    assert fallen == pytest.approx(20, abs=0.5)


def test_a_resonant_cut_off_whistles_where_it_has_swept_to():
    take = rendered('wave = "noise", below = [6000, 900], resonance = 40, glide = 0.05')
    assert spectrum(part(take, 0.4, 0.8)).argmax() == pytest.approx(900, rel=0.03)


def test_a_comb_has_its_teeth_at_multiples_of_its_spacing():
    power = spectrum(rendered('wave = "noise", comb = 500'))
    assert power[1450:1550].sum() > 6 * power[1650:1750].sum()


def test_friction_slips_at_its_pitch():
    take = part(rendered('wave = "friction", pitch = 40'), 0.1, 0.6)
    kicks = np.flatnonzero(take > 0.15 * take.max())
    assert 1 + np.count_nonzero(np.diff(kicks) > 100) == pytest.approx(20, abs=1)


def test_a_passing_layer_is_loudest_abeam_and_falls_in_pitch():
    take = rendered('wave = "sine", pitch = [900, 600], abeam = 0.4, glide = 0.04')
    assert np.abs(take).argmax() / SAMPLE_RATE == pytest.approx(0.4, abs=0.01)
    assert spectrum(part(take, 0.05, 0.2)).argmax() == pytest.approx(900, rel=0.02)
    assert spectrum(part(take, 0.6, 0.8)).argmax() == pytest.approx(600, rel=0.02)


def test_a_note_late_in_a_loop_rings_on_into_its_start():
    take = rendered('wave = "sine", notes = [[0.9, 0]], hold = 0.2, decay = 0.05', loop=True)
    assert part(take, 0, 0.1).std() > 100 * part(take, 0.4, 0.8).std()


def test_a_mod_replaces_a_sound_by_name(home):
    mod(home, HEAD + 'layer = [{ wave = "sine", pitch = 1000 }]')
    (take,) = load_clip("own-gun", sources()["own-gun"]).samples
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
        ('loop = true\ndistant = { beyond = 9 }\nlayer = [{ wave = "saw" }]', "a loop cannot"),
        ('group = "engine"\nlayer = [{ wave = "saw" }]', "did you mean 'engines'"),
        ('layer = [{ wave = "saw", body = { modes = [1, 2] } }]', "missing key 'decay'"),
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
        load_clip("own-gun", sources()["own-gun"])
    assert str(refusal.value).startswith(str(path))
    assert "\n" not in str(refusal.value)


hertz = st.floats(30, 20_000)
sweeps = hertz | st.tuples(hertz, hertz)
layers = st.builds(
    Layer,
    wave=st.sampled_from(Wave),
    pitch=sweeps | st.just(1.0),
    below=sweeps,
    comb=st.none() | sweeps,
    resonance=st.floats(0.5, 40),
    wander=st.none() | st.tuples(st.floats(0.1, 500), st.floats(0, 24)),
    abeam=st.none() | st.floats(0, 16),
    glide=st.floats(0.0005, 16),
    scatter=st.floats(0, 16),
    body=st.none() | st.builds(Body, modes=st.tuples(hertz, hertz), decay=st.floats(0.0005, 16)),
    decay=st.floats(0.0005, 16),
    notes=st.tuples(st.tuples(st.floats(0, 0.049), st.floats(-36, 36))),
    flutter=st.none() | st.tuples(st.floats(0.1, 500), st.floats(0, 1)),
)


@given(layers, st.booleans())
def test_any_valid_layer_renders_to_numbers_and_the_same_each_time(layer, loop):
    recipe = Recipe(format=1, seconds=0.05, level=0, layer=(layer,), loop=loop, ring=(-6, 0.1))
    with np.errstate(invalid="raise", divide="raise", over="raise"):
        assert np.array_equal(render(recipe, 1), render(recipe, 1))
