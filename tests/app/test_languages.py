"""The game as a Russian reader sees it: no English left, and nothing that does not fit."""

import re
from itertools import product
from unittest.mock import patch

import pytest

from tests.app.crawl import Sight, crawl_game, faults_of
from tests.app.exhibits import Exhibit, exhibits
from tests.app.rig import group, level
from tests.app.ruler import Print, hidden_faults, text_faults
from vrgame.app.menus.guide import Guide
from vrgame.app.plan import Pilot, Plan
from vrgame.app.session import Session
from vrgame.content.catalogues import load_translation
from vrgame.content.language import tr, use_language
from vrgame.content.level import load_level
from vrgame.content.settings import MainHand, load_settings
from vrgame.frame.device import Kind, Make
from vrgame.frame.input import Button, FrameInput, Grasp
from vrgame.maths.pose import Pose
from vrgame.modes.afoot.words import DIRECTIONS
from vrgame.modes.coach import Lesson
from vrgame.modes.cockpit.words import ON_STICK, ON_THROTTLE
from vrgame.modes.controls.devices import CONTROLLERS, KEYBOARD, ONE_CONTROLLER
from vrgame.modes.gaze.words import HINTS
from vrgame.ui.instruments import notices, stores
from vrgame.ui.situation import Aim

RUSSIAN = "interface.language=ru"
NAMES = "English ABC look toml Ctrl Shift Tab Esc Num View Share Start LB LT RB RT PS DualSense"
NAMES += " Delete"
"""Of a language, an alphabet, a file, keys, buttons and a gamepad."""


def latin(text):
    return set(re.findall(r"[A-Z]{2,}", re.sub(r"{.*?}", "", text).upper()))


def english_in(all_quads):
    """Latin words, but for those that the catalogue keeps, such as the names of keys."""
    kept = " ".join(form for forms in load_translation("ru").forms.values() for form in forms)
    shown = " ".join(line for quads in all_quads for line in Print(quads).lines)
    return sorted(latin(shown) - latin(f"{kept} {NAMES}"))


def letters(text):
    return "".join(text.upper().split())


def faults_in(shown):
    faults = set()
    for quads, whole in shown:
        faults.update(text_faults(quads))
        if letters(tr(whole)) not in letters("".join(Print(quads).lines)):
            faults.add(f"{tr(whole)!r} is not all there")
    return sorted(faults)


def assert_none(faults):
    assert not faults, "\n".join(faults)


def instruments(player):
    return player.game.sortie.instruments(FrameInput(time=0.0, views=())).quads


def test_every_menu_instrument_and_caption_is_in_russian_and_fits_at_the_largest_size(play, home):
    player = play(load_level("picket"), RUSSIAN, "interface.text_size=1.2")
    shown, sights = list(exhibits(player.game.sortie)), crawl_game(player)
    assert len(shown) > 300 and "Настройки" in {sight.layout.page.title for sight in sights}
    drawn = [each.quads for each in (*shown, *sights)]
    assert_none([*faults_in(shown), *faults_of(sights), *english_in(drawn), *hidden_faults(drawn)])


@pytest.mark.parametrize("code", ["en", "ru"])
def test_every_hint_and_guide_fits_whatever_the_player_holds(play, code):
    game = play(load_level("picket"), f"interface.language={code}", "interface.text_size=1.2").game
    presence, hints, guides = game.prompts.presence, set(), {}
    joysticks = [Make(kind, "Джойстик", 1, 6, 16, 1) for kind in (Kind.STICK, Kind.WHEEL)]
    pads = [Make(Kind.GAMEPAD, name) for name in ("", "PS5 DualSense")]
    presence.joysticks = tuple(joysticks)
    makes = KEYBOARD, CONTROLLERS, ONE_CONTROLLER, *joysticks, *pads
    for presence.in_use, presence.grasp, presence.main in product(makes, Grasp, MainHand):
        presence.hands = ("left", "right")[: 1 if presence.in_use is ONE_CONTROLLER else 2]
        hints.update(map(game.prompts.hint, Lesson))
        guide = Guide(game.prompts)
        if presence.steers_by_gaze:  # Then the device's own sheet is the next.
            guide.page().footer[0].choose()
        game.menu.show(guide.page)
        guides[game.menu.page.table] = Sight(game.menu.layout, game.menu.draw())
    presence.in_use = KEYBOARD
    presence.notice(FrameInput(time=0.0, views=(), tracked=True), MainHand.RIGHT)
    hints.add(game.prompts.hint(Lesson.THRUST))
    hints.update(map(tr, (*ON_STICK.values(), *ON_THROTTLE.values(), *HINTS.values())))
    hints.update(map(tr, DIRECTIONS.values()))
    now = game.sortie.presenter.surveyor.survey(game.sortie.moment, Pose(), Aim())
    shown = [Exhibit(notices.draw(now, hint), hint) for hint in hints - {""}]
    assert len(shown) > 50 and len(guides) > 10
    long = [each.whole for each in shown if len(Print(each.quads).lines) > 2]
    english = english_in(each.quads for each in (*shown, *guides.values())) if code == "ru" else []
    assert_none([*faults_in(shown), *faults_of(guides.values()), *long, *english])


def test_the_check_finds_text_that_missed_the_catalogue_or_does_not_fit(play):
    player = play(load_level("picket"), RUSSIAN)
    palette = player.game.sortie.attire.palette
    with patch.object(stores, "tr", str):
        stores._list.cache_clear()
        assert "POWER" in english_in([instruments(player)])
        stores._list.cache_clear()
    ink, panel = palette.plain, stores.PANEL
    wide = panel.plate((0, 0), (8, 2)) + panel.text((0, 0), "Бомбардировщик", ink)
    assert faults_in([Exhibit(wide)]) == ["'Бомбардировщик' spills off its plate"]
    part = panel.label((0, 0), "Защитить", ink)
    assert faults_in([Exhibit(part, "Protect our carriers")]) == [
        "'Защитить наши носители' is not all there"
    ]


def test_a_language_chosen_in_mid_flight_applies_at_once_and_is_kept(play):
    player = play(load_level("picket"))
    player.wait(0.5)
    assert "Destroy the" in Print(instruments(player)).lines
    player.press(Button.ESCAPE)
    for label in ("Options", "Language"):
        player.click(label)
    player.game.menu.page.widgets[0].step(1)
    player.wait(0)
    assert (player.title, player.game.menu.page.widgets[0].value) == ("Настройки", "Русский")
    assert load_settings().interface.language == "ru"
    assert "Уничтожить" in Print(instruments(player)).lines
    player.click("Назад")
    player.click("Продолжить")
    player.wait(0.25)  # The coach chooses its words four times a second.
    assert english_in([instruments(player)]) == []


def test_the_world_composes_goals_and_verdicts_alike_in_any_language():
    raider = group(
        "raider", "raider", "enemy", (0, 0, -3000), "route = [[0, 0, -3050]]\ndepart = true"
    )
    escape = level(raider, '[[objective]]\ndestroy = "raider"')

    def flown(code):
        use_language(code)
        session = Session(escape, Plan(pilot=Pilot.IDLE, seconds=60), 1000.0)
        while not (session.decided or session.time_is_up):
            session.tick()
        return session.report(), (tr(session.latest.goals[0].text), tr(session.latest.verdict))

    (report, english), (same, russian) = flown("en"), flown("ru")
    assert report == same and report["verdict"] == "Raider got away"
    assert english == ("Destroy: Raider", "Raider got away")
    assert russian == ("Уничтожить: Рейдер", "Цель ушла: Рейдер")
