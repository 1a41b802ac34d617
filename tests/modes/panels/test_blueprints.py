import pytest

from tests.modes.panels.rig import Builder
from vrgame.content.workshop.blueprints import blueprints, own_folder, read_blueprint
from vrgame.content.workshop.portraits import read_thumbnail
from vrgame.frame.input import Button
from vrgame.maths.pose import Pose
from vrgame.modes.building.bench import Subject


@pytest.fixture
def builder(home):
    return Builder()


def own():
    return {path.name: read_blueprint(path) for path in own_folder().iterdir()}


def save(builder, part, how, name=""):
    builder.open(Subject.WORLD, part)
    builder.click("Save as a blueprint")
    if name:
        builder.click("Name")
        builder.press(*[Button.BACKSPACE] * len("Machine"))
        builder.wait(0, typed=name)
        builder.press(Button.ENTER)
    builder.settle()
    builder.click(how)
    builder.settle()


def test_a_blueprint_is_saved_with_its_picture_and_replaces_another_only_if_asked(builder):
    wheel, lamp = builder.put("wheel"), builder.put("lamp", (2.0, 1.0, 0.0))
    save(builder, wheel, "Save", "../Ёж: 1")
    (first,) = own().values()
    assert first.title == "../Ёж: 1" and read_thumbnail(first.thumbnail, 64)[..., 3].mean() > 0.2
    save(builder, lamp, "Keep both", "../ёж: 1")
    assert [each.thumbnail for each in own().values()].count(first.thumbnail) == 1 < len(own())
    save(builder, wheel, "Replace it", "../Ёж: 1")
    assert [each.thumbnail for each in own().values()] == [first.thumbnail] * 2


def test_a_winch_is_saved_with_its_hook_and_by_another_process(builder, monkeypatch):
    monkeypatch.setattr("vrgame.content.workshop.errands.thumbnail", None)
    design = read_blueprint(blueprints()["winch"]).design
    rows = builder.editor.spawn(design, Pose((0.0, 0.0, -6.0)))
    save(builder, int(rows[0]), "Save")
    (saved,) = own().values()
    assert len(saved.design.rows) == len(rows) and saved.thumbnail


def test_an_example_is_handed_over_whole_and_cannot_be_deleted(builder, monkeypatch):
    asked = []
    monkeypatch.setattr(builder.bench, "take", lambda design, kit: asked.append((design, kit)))
    for how in ("Place it", "Build it as a kit"):
        builder.open(Subject.BLUEPRINTS)
        builder.settle()
        builder.click("Buggy")
        assert "Delete" not in builder.labels
        builder.click(how)
        builder.settle()
    count = len(read_blueprint(blueprints()["buggy"]).design.rows)
    assert [(len(design.rows), kit) for design, kit in asked] == [(count, ""), (count, "Buggy")]


def test_a_bad_blueprint_says_why_and_is_deleted_only_when_that_is_confirmed(builder, home):
    whole = blueprints()["winch"].read_text(encoding="utf-8")
    own_folder().mkdir(parents=True)
    (own_folder() / "cut.blueprint").write_text(whole[:999])
    (own_folder() / "odd.blueprint").write_text(whole.replace('"axle"', '"axel"'), encoding="utf-8")
    builder.open(Subject.BLUEPRINTS)
    builder.click("Yours")
    builder.settle()
    for label, why in (("Geared winch", "axel"), ("cut", "damaged")):
        builder.click(label)
        builder.settle()
        page = builder.menu.page
        assert page.alarming and why in page.subtitle and str(home) not in page.subtitle
        builder.click("Delete", "Keep it", "Back")
    assert len(list(own_folder().iterdir())) == 2
    builder.click("cut", "Delete", "Delete for good")
    builder.settle()
    assert [path.name for path in own_folder().iterdir()] == ["odd.blueprint"]
    assert "cut" not in builder.labels


def test_a_save_that_fails_says_so(builder, home):
    home.mkdir(exist_ok=True)
    own_folder().write_text("a file, where the folder should be")
    save(builder, builder.put("wheel"), "Save")
    assert builder.bench.remark.refused and builder.bench.remark.text.startswith("Not saved")
