import json
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.workshop.sketches import Sketch
from vrgame.app.check import check
from vrgame.content.library import look_again
from vrgame.content.workshop.blueprints import (
    MOST_BYTES,
    Blueprint,
    blueprints,
    own_folder,
    parse_blueprint,
    read_blueprint,
    read_cover,
    save_blueprint,
    spell_blueprint,
    write_blueprint,
)
from vrgame.content.workshop.catalogue import load_catalogue
from vrgame.content.workshop.design import MOST_PARTS
from vrgame.content.workshop.stock import Joint
from vrgame.errors import BadInputError
from vrgame.maths.quaternion import from_degrees

STORED = Path(__file__).parent / "stored"
CATALOGUE = load_catalogue()
TRIPLES = st.tuples(*[st.floats(-180, 180)] * 3)
WORDS = st.text(st.characters(codec="utf-8", exclude_characters="\0"), max_size=12)


@st.composite
def designs(draw):
    sketch, count = Sketch(), draw(st.integers(1, 6))
    for _ in range(count):
        name = draw(st.sampled_from(CATALOGUE.names))
        stock = CATALOGUE.stock[CATALOGUE.names.index(name)]
        limits = zip(stock.least or stock.size, stock.most or stock.size, strict=True)
        sketch.add(
            name,
            draw(TRIPLES),
            from_degrees(draw(TRIPLES)),
            size=tuple(draw(st.floats(*ends)) for ends in limits),
            material=draw(st.sampled_from(CATALOGUE.material_names)),
            idle=draw(st.floats(0.1, 1)),
            **{each.name: draw(st.floats(each.least, each.most)) for each in stock.slider},
        )
    for part in range(1, count):
        other = draw(st.integers(0, part - 1))
        sketch.attach(other, part, draw(st.sampled_from(Joint)), locked=draw(st.booleans()))
        if draw(st.booleans()):
            sketch.link(other, part)
    design = sketch.design(frozen=True)
    for part in design.parts:
        part["paint"] = draw(st.just(0) | st.tuples(*[st.integers(0, 255)] * 3, st.just(255)))
        part["stage"], part["latches"] = draw(st.integers(0, 99)), draw(st.booleans())
        part["name"], part["plus"] = draw(WORDS).encode(), draw(st.sampled_from(["", "keyboard:i"]))
    return design


def winder(title="Winder"):
    sketch = Sketch()
    motor = sketch.add("motor", (0, 0.15, 0), speed=90)
    sketch.add("axle", (0, 0.55, 0), on=motor, joint=Joint.ROTARY)
    return Blueprint(title, "It turns.", sketch.design(frozen=True), b"picture")


def are_equal(one, other):
    return all(map(np.array_equal, one.tables, other.tables))


@given(designs(), WORDS, st.binary(max_size=8))
def test_a_blueprint_survives_saving_and_loading(design, title, thumbnail):
    spelt = spell_blueprint(Blueprint(title, "", design, thumbnail))
    back = parse_blueprint(spelt.decode(), "test")
    assert are_equal(back.design, design) and (back.title, back.thumbnail) == (title, thumbnail)


@pytest.mark.parametrize("path", sorted(STORED.glob("*.blueprint")), ids=lambda path: path.stem)
def test_a_blueprint_of_every_format_still_opens(path):
    assert check(path) == "blueprint" and are_equal(read_blueprint(path).design, winder().design)


@pytest.mark.parametrize("title", ["../../Up", "CON", "", "Лебёдка №1", "a/b\\c:*?", "Fighter"])
def test_any_title_is_saved_under_a_new_name_in_the_blueprints_folder(title, home):
    paths = [save_blueprint(winder(title)) for _ in range(2)]
    assert sorted(own_folder().iterdir()) == sorted(paths) and len(set(paths)) == 2
    assert not {"con", "fighter"} & {path.stem for path in paths}
    assert all(read_cover(blueprints()[path.stem]).title == title for path in paths)


def test_one_that_could_not_be_read_again_does_not_replace_a_good_one(tmp_path):
    write_blueprint(path := tmp_path / "kept.blueprint", winder())
    with pytest.raises(BadInputError, match="title"):
        write_blueprint(path, winder("x" * 500))
    assert read_blueprint(path).title == "Winder"


def test_letter_case_spaces_and_windows_endings_change_nothing(tmp_path):
    text = spell_blueprint(winder()).decode().replace('"motor"', '" Motor "')
    text = text.replace('"title"', '"Title"').replace('"speed"', '"SPEED"').replace("\n", "\r\n")
    (path := tmp_path / "typed.blueprint").write_text(text, "utf-8-sig", newline="")
    assert are_equal(read_blueprint(path).design, winder().design)
    assert (read_cover(path).title, len(read_cover(path).parts)) == ("Winder", 2)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"format": 1', '"novelty": 3, "format": 2', "reads format 1, not 2"),
        ('"motor"', '"moter"', r"parts\[1\].part: .*'moter'.*'motor'"),
        ('"speed"', '"sped"', "slider 'sped'"),
        ('"speed":90', '"speed":9000000', "beyond the ends of its slider"),
        ('"id":1', '"id":0', "another part has the id 0"),
        ('"parts":[0,1]', '"parts":[0,7]', "joins a part that is not there"),
        ('"rotary"', '"welded"', "joint 'welded'"),
        ("0.55", "1e999", "parts|damaged"),
        ('"links": [', '"links": ', "is damaged"),
        ('"links": [', '"links": ' + "[" * 100_000, "is damaged"),
    ],
    ids=range(10),
)
def test_a_damaged_blueprint_is_refused_with_the_cause(old, new, said):
    text = spell_blueprint(winder()).decode()
    assert old in text
    with pytest.raises(BadInputError, match=f"^mine: .*({said})"):
        parse_blueprint(text.replace(old, new), "mine")


def test_an_oversized_blueprint_is_refused_with_the_limit(tmp_path):
    tree, path = json.loads(spell_blueprint(winder())), tmp_path / "vast.blueprint"
    path.write_text(json.dumps(tree | {"parts": tree["parts"] * MOST_PARTS}))
    with pytest.raises(BadInputError, match="16,384, and the limit is 8,192"):
        read_blueprint(path)
    path.write_bytes(b" " * (MOST_BYTES + 1))
    with pytest.raises(BadInputError, match="larger than the limit"):
        read_cover(path)


def test_a_mod_that_adds_a_part_renumbers_nothing_in_a_blueprint(home):
    text = spell_blueprint(winder()).decode()
    (parts := home / "mods" / "mine" / "workshop" / "parts").mkdir(parents=True)
    head = 'format = 1\ntitle = "A"\nabout = "A"\ncategory = "structure"\n'
    (parts / "aaa.toml").write_text(head + 'model = "crate"\nsize = [1, 1, 1]')
    look_again()
    stock = parse_blueprint(text, "test").design.parts["stock"]
    assert [load_catalogue().names[each] for each in stock] == ["motor", "axle"]
