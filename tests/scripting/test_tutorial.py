"""The autopilot wins the tutorial from what it shows. benchmarks/tutorial.py has one game for each
mistake; here they all befall one."""

from msgspec.structs import replace

from tests.scripting.mishaps import MISHAPS, Lesson
from vrgame.app.verify import verify
from vrgame.content.level import LoadedLevel, load_level
from vrgame.content.settings import Settings
from vrgame.frame.snapshot import Outcome
from vrgame.replay.saves import SAVE, Save, pack, saved_level, unpack
from vrgame.sim.world import World


def test_every_mistake_is_named_and_the_autopilot_wins_after_them_all():
    lesson = Lesson()
    for mishap in MISHAPS.values():
        lesson.suffer(mishap)
    lesson.follow()
    last = lesson.session.latest
    assert last.outcome is Outcome.WON and "proving ground" in last.verdict
    praises = {each.text for each in lesson.praises}
    assert {"Fitted: Battery", "The rover is finished", "Stopped", "Mended"} <= praises


def test_its_recording_verifies_and_its_save_goes_on_from_the_same_ring(tmp_path):
    lesson, path = Lesson(record=tmp_path / "tape"), tmp_path / "game.save"
    lesson.follow("Steer to")
    SAVE.write(path, pack(lesson.session.world, lesson.session.loaded, 0))
    lesson.session.close()
    assert verify(tmp_path / "tape", Settings())["state_hash"] == lesson.session.world.state_hash()
    save = SAVE.read(path, Save)
    world = World((loaded := saved_level(path, save)).level, save.seed)
    unpack(path, save, world)
    again = Lesson(loaded, world)
    again.tick()
    assert (again.card.text, again.card.markers) == (lesson.card.text, lesson.card.markers)
    assert not again.card.mistake and len(again.editor.design.rows) == 15
    again.follow("Follow the rings", seconds=10)


def test_it_waits_for_a_player_who_is_in_the_ship():
    loaded = load_level("tutorial")
    seated = replace(loaded.level, player=replace(loaded.level.player, stand=None))
    lesson = Lesson(LoadedLevel(loaded.name, loaded.text, seated))
    lesson.tick()
    assert lesson.card.text.startswith("Go back to the rover")
