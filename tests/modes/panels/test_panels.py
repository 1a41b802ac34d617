import math

import numpy as np
import pytest

from tests.app.crawl import Crawler
from tests.app.ruler import target_faults, text_faults
from tests.modes.panels.rig import Builder
from vrgame.app.mods import switch_mods
from vrgame.content.language import use_language
from vrgame.content.settings import with_mods
from vrgame.content.workshop.blueprints import blueprints, read_blueprint
from vrgame.frame.device import Device, Kind, Make
from vrgame.frame.input import Button
from vrgame.frame.scene import Figure
from vrgame.frame.works import STILL
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import facing
from vrgame.maths.vector import angle_between, length, sub
from vrgame.modes.building.bench import Subject
from vrgame.ui import widget_drawing
from vrgame.ui.page import Choice, Page
from vrgame.ui.quads import as_table
from vrgame.ui.remark import draw_remark
from vrgame.workshop.kits import progress, start_kit

PAD = Make(Kind.GAMEPAD, "Pad")


@pytest.fixture
def builder():
    return Builder()


def taken(builder, monkeypatch):
    asked = []
    monkeypatch.setattr(builder.bench, "take", lambda what, **how: asked.append(what))
    return asked


def test_the_catalogue_pictures_each_part_and_hands_over_the_one_clicked(builder, monkeypatch):
    asked = taken(builder, monkeypatch)
    builder.open(Subject.CATALOGUE)
    builder.click("Flight")
    builder.panels.gallery.finish(builder.menu.layout)
    builder.wait(0)
    quads = as_table(builder.overlay.quads)
    places = quads["form"][quads["figure"] == Figure.PICTURE, 0].astype(int)
    assert len(places) == len(builder.menu.page.grid.tiles)
    assert len({builder.overlay.pictures[place][0].tobytes() for place in places}) == len(places)
    assert builder.widget("Thruster").value.endswith(" kg") and builder.sortie.fixtures.free_mouse
    builder.click("Thruster")
    assert asked == ["thruster"] and builder.panels.subject is None


def test_a_ray_a_fingertip_the_gaze_and_a_gamepad_each_work_a_panel():
    builder = Builder(tracked=True)

    def by_ray():
        builder.press(Button.RIGHT_TRIGGER, hands=builder.hand("Brass"))

    def by_finger():
        for depth in (-0.04, 0.01):
            builder.wait(0, hands=builder.hand("Glass", depth))

    def by_gaze():
        builder.wait(1.1, head=builder.ray("Wood"))

    def by_gamepad():
        builder.press(Button.PAD_UP, Button.PAD_LEFT, Button.PAD_ACCEPT)

    chosen = []
    for way in (by_ray, by_finger, by_gaze, by_gamepad):
        builder.open(Subject.MATERIALS)
        way()
        chosen.append(builder.bench.material)
    assert chosen == ["brass", "glass", "wood", "plastic"] and not len(builder.editor.design.rows)


def test_a_drag_of_a_slider_is_one_step_and_the_next_drag_another(builder):
    motor = builder.put("motor")
    builder.open(Subject.TERMINAL, motor)
    steps, torques = len(builder.editor.history.done), [builder.part(motor)["settings"][0]]
    for drag in ((0.3, 0.5, 0.99), (0.5, 0.3)):
        for along in (0.5, *drag):
            builder.wait(0, Button.MOUSE_LEFT, mouse_ray=builder.ray("Torque", along))
        builder.wait(0)
        torques.append(builder.part(motor)["settings"][0])
    assert torques[1] == builder.bench.catalogue.stock[builder.part(motor)["stock"]].slider[0].most
    assert torques[2] < torques[0] and len(builder.editor.history.done) == steps + 2
    builder.click("Always on", "Always on")
    for _ in range(3):
        builder.editor.undo()
    builder.wait(0.25)
    assert builder.widget("Torque").value.endswith("kN·m")


def test_a_control_is_bound_by_pressing_it_and_a_clash_is_told(builder):
    motor = builder.put("motor")
    builder.open(Subject.TERMINAL, motor)
    for label, key in (("Forward", Button.K), ("Backward", Button.W)):
        builder.click(label)
        builder.press(key)
    builder.wait(0)
    assert builder.part(motor)[["plus", "minus"]].item() == (b"keyboard:k", b"keyboard:w")
    assert not builder.widget("Forward").alarming and "W is also" in builder.widget("Backward").note
    builder.click("Forward")
    for push in (0.0, -1.0, 0.0):
        builder.wait(0, joysticks=(Device(PAD, axes={"right_y": push}),))
    axis = b"gamepad:right_y.minus", b"gamepad:right_y.plus"
    assert builder.part(motor)[["plus", "minus"]].item() == axis
    builder.click("Forward", "No control", "Latch", "Always on")
    assert builder.part(motor)[["plus", "latches", "idle"]].item() == (b"", 1, 1.0)


def test_a_terminal_comes_up_beside_its_part_and_waits_for_the_pointer(builder):
    motor = builder.put("motor", (0.0, 1.6, 2.0))
    builder.wait(1.0)
    assert "Torque" in builder.labels and not builder.sortie.fixtures.free_mouse
    part = builder.bench.seat_from_yard.apply((0.0, 1.6, 2.0))
    edge = builder.panels.place_of("Torque", 0.0)
    assert math.degrees(angle_between(part, edge)) > math.degrees(math.atan(0.1 / 2))
    builder.editor.destroy([motor])
    builder.wait(0.25)
    assert not builder.labels


def test_a_terminal_is_level_with_a_far_low_part_and_closes_when_that_is_undone(builder):
    low = (0.0, 0.2, 0.0)
    motor, part = builder.put("motor", low), builder.bench.seat_from_yard.apply(low)
    builder.wait(1.0, head=Pose(orientation=facing(sub(part, builder.frame.head.position))))
    edge, eye = builder.panels.place_of("Forward", 0.0), builder.frame.head.position
    assert math.degrees(angle_between(sub(part, eye), sub(edge, eye))) < 15
    builder.open(Subject.TERMINAL, motor)
    builder.editor.undo()
    builder.wait(0)
    assert builder.panels.subject is None


def test_a_panel_in_a_headset_keeps_in_front_of_a_machine():
    builder = Builder(tracked=True)

    def distance():
        return length(sub(builder.panels.place_of("Close"), builder.frame.head.position))

    builder.open(Subject.CATALOGUE)
    free = distance()
    wall = builder.put("block", (0.0, 1.6, 3.3))
    builder.editor.resize(wall, (1.0, 1.0, 0.5))
    builder.wait(0.3, head=Pose(orientation=(0.0, 0.7071, 0.0, 0.7071)))
    assert 0.55 < free < 0.75 and distance() < 0.45


def test_the_world_panel_renames_thaws_and_destroys_and_tunes_the_yard(builder):
    block = builder.put("block", (0.0, 0.5, 0.0))
    builder.open(Subject.WORLD)
    builder.click("Block", "Name")
    feet = builder.sortie.session.latest.journey.walker.feet
    for key, letter in ((Button.M, "M"), (Button.SPACE, " "), (Button.B, "b")):
        builder.wait(0, key, typed=letter)
    builder.press(Button.ENTER)
    assert builder.sortie.session.latest.journey.walker.feet == pytest.approx(feet, abs=1e-3)
    builder.click("Unfreeze")
    assert builder.part(block)[["name", "frozen"]].item() == (b"M b", 0)
    builder.click("Destroy it", "Settings")
    builder.click("Simulation", "Accuracy", along=0.99)
    builder.click("Time of day", along=0.7)
    builder.wait(0.25)
    works = builder.bench.works
    assert not len(works.design.rows) and (works.tuning.rate, works.tuning.accuracy) == (120, 2.0)
    assert builder.widget("Time of day").value.startswith("17:3")


def test_a_kit_shows_its_stage_and_hands_out_its_parts(builder, monkeypatch):
    asked, plan = taken(builder, monkeypatch), read_blueprint(blueprints()["winch"]).design
    start_kit(builder.editor, "Winch", plan, Pose())
    builder.wait(0.1)
    page, first = builder.panels.stands[0].menu.page, progress(builder.editor)
    assert page.subtitle == f"Stage 1 of {len(first.stages)}"
    assert sum(int(tile.value[1:]) for tile in page.grid.tiles) == len(first.wanted)
    builder.open(Subject.CATALOGUE)
    builder.click(page.grid.tiles[0].label)
    assert len(first.alike(asked[0])) == int(page.grid.tiles[0].value[1:])
    builder.open(Subject.CATALOGUE)
    builder.click("Fit them all")
    builder.wait(0.25)
    assert builder.panels.stands[0].menu.page.subtitle.startswith("Stage 2")


def test_a_kit_tells_apart_two_parts_that_are_as_long(builder):
    editor, sizes = builder.editor, ((1.0, 0.25, 0.25), (1.0, 0.25, 0.5), (0.5, 0.5, 0.5))
    rows = [builder.put("block", (3.0 * n, 1.0, -4.0)) for n in range(3)]
    for row, size in zip(rows, sizes, strict=True):
        editor.resize(row, size)
    start_kit(editor, "Blocks", editor.copy(rows), Pose())
    builder.wait(0.1)
    labels = [tile.label for tile in builder.panels.stands[0].menu.page.grid.tiles]
    shown = [label.partition(", ")[2].replace("\N{MULTIPLICATION SIGN}", "x") for label in labels]
    assert shown == ["1x0.25x0.25 m", "1x0.25x0.5 m", "0.5 m"]


def test_a_name_has_no_caret_until_it_is_chosen_and_can_be_typed(builder, monkeypatch):
    written, shorten = [], widget_drawing.shorten
    monkeypatch.setattr(
        widget_drawing, "shorten", lambda text, room: written.append(text) or shorten(text, room)
    )
    builder.panels.blueprints.offer_to_save(np.array([builder.put("wheel")]), "Caretless")
    builder.wait(0.1)
    assert "Caretless" in written and "Caretless_" not in written


def test_a_mods_message_waits_for_the_catalogue_to_close(home, monkeypatch):
    monkeypatch.setattr("vrgame.scripting.scripts.SAID_TICKS", 20)
    (home / "mods/talker").mkdir(parents=True)
    (home / "mods/talker/main.lua").write_text("-- Talker\ngame.say('Hello')")
    builder = Builder()
    builder.open(Subject.CATALOGUE)
    sortie, said = builder.sortie, draw_remark("Hello", False, builder.sortie.attire.palette)
    switch_mods(sortie.session, with_mods(builder.settings, ["talker"]), sortie.building)
    for seconds in 0.1, 0.5:
        builder.wait(seconds)
        assert said not in builder.overlay.quads
    builder.open(Subject.CATALOGUE)
    assert said in builder.overlay.quads
    builder.wait(0.5)
    assert said not in builder.overlay.quads


def test_a_pinned_page_follows_the_builder_and_can_be_hidden_and_brought_back():
    builder, rung = Builder(tracked=True), []
    builder.panels.pin("bell", lambda: Page("Bell", (Choice("Ring", lambda: rung.append(1)),)))
    builder.wait(0.1)
    before = builder.place_of("Ring")
    builder.wait(0.1, head=builder.ray("Ring"))
    assert builder.place_of("Ring") == pytest.approx(before, abs=1e-3)
    for label in ("Ring", "Hide"):
        builder.press(Button.RIGHT_TRIGGER, hands=builder.hand(label))
    assert rung == [1] and not builder.labels
    builder.open(Subject.WORLD)
    for label in ("Panels", "Bell"):
        builder.press(Button.RIGHT_TRIGGER, hands=builder.hand(label))
    assert builder.panels.subject and "Ring" in builder.labels
    builder.open(Subject.WORLD)
    builder.wait(1.0, head=Pose(orientation=(0.0, 1.0, 0.0, 0.0)))
    assert builder.place_of("Ring")[2] > 0.3


class Browser(Crawler):
    """It lets each page hang where it would."""

    def __init__(self, builder):
        super().__init__(builder.menu)
        self._builder = builder

    def _look(self):
        self._builder.sortie.instruments(self._builder.frame)
        return super()._look()


def test_every_page_can_be_read_and_hit_in_a_headset_in_russian(monkeypatch):
    use_language("ru")
    builder = Builder("interface.language=ru", tracked=True)
    for name in ("take", "fly"):
        monkeypatch.setattr(builder.bench, name, lambda *_, **__: None)
    monkeypatch.setattr(builder.editor, "destroy", lambda _: None)
    monkeypatch.setattr(builder.panels.blueprints.clerk, "save", lambda *_: None)
    catalogue, faults = builder.bench.catalogue, set()
    kinds = np.unique(catalogue.jobs, return_index=True)[1]
    rows = [builder.put(catalogue.names[kind], (2.0 * kind, 1.0, -9.0)) for kind in kinds]
    start_kit(builder.editor, "", read_blueprint(blueprints()["crane"]).design, Pose())
    pages = [(Subject.TERMINAL, row) for row in rows] + [(each, STILL) for each in Subject]
    crawler = Browser(builder)
    for subject, part in pages:
        builder.panels.opened.show(None)
        builder.open(subject, part)
        builder.panels.blueprints.clerk.finish()
        for sight in crawler.crawl():
            found = text_faults(sight.quads) + target_faults(sight.layout)
            faults.update(f"{sight.layout.page.title}: {fault}" for fault in found)
    assert not faults, "\n".join(sorted(faults))
