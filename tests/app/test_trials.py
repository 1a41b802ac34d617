import pytest

from tests.content.workshop.shipwright import blueprint, built
from vrgame.app.game import Game
from vrgame.app.plan import Plan
from vrgame.content.enclosures import enclose
from vrgame.content.level import load_level
from vrgame.content.skirmish import OWN_SHIP, trial_level
from vrgame.content.workshop.blueprints import save_blueprint, spell_blueprint
from vrgame.frame.input import Button
from vrgame.frame.scene import Style
from vrgame.maths.pose import Pose
from vrgame.workshop.refusal import Refused

pytestmark = pytest.mark.usefixtures("unlit")


def test_a_construction_goes_to_a_skirmish_and_the_workshop_waits_as_it_was(play, display):
    player = play(load_level("workshop"))
    game, workshop = player.game, player.game.sortie
    bench = workshop.building.bench
    with pytest.raises(Refused, match="It needs a thruster"):
        bench.fly(bench.editor.spawn(built("thruster"), Pose((3, 0, 0)))[0])
    rows = bench.editor.spawn(built(), Pose())
    bench.fly(rows[2])
    player.wait(0.1)
    assert game.sortie.session.loaded.level.built and not game.menu.page
    assert len(game.saves.entries()) == 1

    player.wait(0.5, Button.W, Button.MOUSE_LEFT)
    assert game.sortie.session.tally.shots
    assert game.interruption.save(game.sortie.session)
    later = Game(display, game.settings, load_level("first-contact"), Plan())
    later.resume()
    later.frame()
    assert later.sortie.session.world.state_hash() == game.sortie.session.world.state_hash()

    player.press(Button.ESCAPE)
    player.click("Retry")
    game.sortie.session.world.state.ships["handle"][0] = -1
    player.wait(6.5, rate=4)
    assert player.title == "Mission lost"
    player.wait(1, rate=4)
    player.click("Back to the workshop")
    assert game.sortie is workshop and not game.menu.page and not game.on_trial()
    before = len(player.latest.journey.works.design.rows)
    bench.editor.undo()
    player.wait(0.1)
    assert len(player.latest.journey.works.design.rows) == before - len(rows)
    game.saves.leave()
    assert len({entry.path.parent for entry in game.saves.entries()}) == 1


def test_a_built_ship_has_nothing_of_the_stock_cockpit_and_no_part_hides_its_instruments(
    play, scenes
):
    player = play(trial_level(enclose(OWN_SHIP, spell_blueprint(blueprint(built())))))
    fleet, scene = player.game.sortie.session.world.fleet, scenes[-1]
    cabin = scene.instances["model"][scene.instances["style"] == Style.CABIN]
    assert [fleet.model_names[model] for model in cabin] == [f"{OWN_SHIP}/seat"]
    assert len(scene.holograms) and scene.holograms["on_panel"].all()
    player.press(Button.ESCAPE)
    assert player.title == "Paused" and scenes[-1].holograms["on_panel"].all()


def test_a_workshop_that_cannot_be_saved_is_not_left_unasked(play, home):
    home.mkdir(exist_ok=True)
    (home / "saves").write_text("in the way")
    player = play(load_level("workshop"))
    workshop = player.game.sortie
    bench = workshop.building.bench
    bench.fly(bench.editor.spawn(built(), Pose())[0])
    player.wait(0.1)
    assert player.title == "Not saved" and player.game.sortie is workshop
    player.click("Leave anyway")
    assert player.game.on_trial()


def test_the_skirmish_page_offers_the_blueprints_that_fly(play, home):
    save_blueprint(blueprint(built(), "Zephyr"))
    save_blueprint(blueprint(built("battery"), "Zero"))
    save_blueprint(blueprint(built(), "Zinc")).write_text("{")
    player = play(load_level("first-contact"))
    player.game.open_main_menu()
    player.click("Skirmish")
    for _ in range(2):
        player.click("Ship", along=0.02)
    player.click("Launch")
    assert player.game.sortie.session.world.fleet.assemblies[0].ship.title == "Zephyr"
