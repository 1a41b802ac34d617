"""The game as a Russian reader sees it: no English left, and nothing that does not fit."""

import re
from unittest.mock import patch

from tests.app.exhibits import Exhibit
from tests.app.rig import group, level
from tests.app.ruler import Print, text_faults
from vrgame.app.plan import Pilot, Plan
from vrgame.app.session import Session
from vrgame.content.catalogues import load_translation
from vrgame.content.language import tr, use_language
from vrgame.content.level import load_level
from vrgame.content.settings import load_settings
from vrgame.frame.input import Button, FrameInput
from vrgame.ui.instruments import stores

RUSSIAN = "interface.language=ru"
SIZES = (1.0, 1.2)
NAMES = "English ABC look toml"
"""Of a language, an alphabet and a file."""


def latin(text):
    return set(re.findall(r"[A-Z]{2,}", re.sub(r"{.*?}", "", text).upper()))


def english_in(all_quads):
    """Latin words, but for those that the catalogue keeps, such as the names of keys."""
    kept = " ".join(form for forms in load_translation("ru").forms.values() for form in forms)
    shown = " ".join(line for quads in all_quads for line in Print(quads).lines)
    return sorted(latin(shown) - latin(f"{kept} {NAMES}"))


def faults_in(shown):
    faults = set()
    for quads, whole in shown:
        faults.update(text_faults(quads))
        if "".join(tr(whole).upper().split()) not in "".join(Print(quads).lines).upper().replace(
            " ", ""
        ):
            faults.add(f"{tr(whole)!r} is not all there")
    return sorted(faults)


def assert_none(faults):
    assert not faults, "\n".join(faults)


def instruments(player):
    return player.game.sortie.instruments(FrameInput(time=0.0, views=())).quads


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
    player = play(load_level("picket"), pilot=Pilot.IDLE)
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
