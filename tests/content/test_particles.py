import pytest

from vrgame.app.check import check
from vrgame.content.library import look_again
from vrgame.content.particles import load_library
from vrgame.errors import BadInputError

GLOW = '[[layer]]\nform = "glow"\nlife = [1, 2]\nradius = [1, 3]\n'


@pytest.fixture
def flak(tmp_path, monkeypatch):
    """The path of a mod's own flak."""
    monkeypatch.setenv("VRGAME_HOME", str(tmp_path))
    path = tmp_path / "mods" / "mine" / "effects" / "flak.toml"
    path.parent.mkdir(parents=True)
    path.write_text("format = 1\n" + GLOW)
    look_again()
    return path


def test_a_mod_replaces_an_effect_and_a_faulty_edit_leaves_the_last_good_one(flak):
    assert check(flak) == "effect"
    assert load_library(["flak"]).layers["radius"].tolist() == [[1, 3]]
    flak.write_text("format = 1\n" + 2 * GLOW)
    assert len(load_library(["flak"], afresh=True).layers) == 2
    flak.write_text("format = 1\n")
    with pytest.raises(BadInputError, match="missing key 'layer'"):
        load_library(["flak"], afresh=True)
    assert len(load_library(["flak"]).layers) == 2


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (GLOW + "sped = [1, 2]", r"flak.toml:6: layer\[1\].sped: unknown key .* 'speed'"),
        (GLOW + "count = 50001", r"flak.toml:6: layer\[1\].count: expected a number <= 50000"),
        (GLOW + "speed = [2, 1]", r"layer\[1\]: 'speed' is \[least, most\]"),
        (GLOW.replace("glow", "smok"), "did you mean 'smoke'"),
        (17 * GLOW, "layer: expected a list of length <= 16"),
    ],
)
def test_a_fault_is_told_with_its_place(flak, text, fault):
    flak.write_text("format = 1\n" + text)
    with pytest.raises(BadInputError, match=fault):
        check(flak)
