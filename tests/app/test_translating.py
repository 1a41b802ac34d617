"""The game's catalogues are complete, and `vrgame translate` keeps them and a mod's so."""

import shutil

import pytest

from tests.app.rig import group, level
from vrgame.app.translating.sources import Source, code_texts, game_texts
from vrgame.app.translating.upkeep import shortcomings, translate, update
from vrgame.content.catalogues import SHIPPED, key_of, read_catalogue
from vrgame.content.language import tr, use_language
from vrgame.errors import BadInputError

CATALOGUES = sorted(SHIPPED.glob("*.po"))
TEXTS = [
    Source(("", "Fly {level}"), "menu.py"),
    Source(("", "{count} ship"), "menu.py", "{count} ships"),
]
GOOD = r"""msgid ""
msgstr ""
"Plural-Forms: nplurals=3; plural=n == 1 ? 0 : n < 5 ? 1 : 2;\n"

#: menu.py
#, python-brace-format
msgid "Fly {level}"
msgstr "Вылет № 1 — «{level}», ещё"

#: menu.py
#, python-brace-format
msgid "{count} ship"
msgid_plural "{count} ships"
msgstr[0] "{count} корабль"
msgstr[1] "{count} корабля"
msgstr[2] "{count} кораблей"
"""


@pytest.fixture(scope="module")
def texts():
    return game_texts()


@pytest.fixture
def mod(home):
    folder = home / "mods" / "convoy"
    (folder / "levels").mkdir(parents=True)
    ships = group("ore-barge", "freighter", "neutral", (0, 0, -900))
    (folder / "levels" / "convoy.toml").write_text(level(ships).text)
    return folder


@pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.stem)
def test_a_shipped_catalogue_has_every_text_translated_and_no_other(path, texts):
    left = list(shortcomings(path, texts))
    assert not left, "\n".join(["see docs/languages.md", *left])
    copied = [m.id for m in read_catalogue(path) if m.id == m.string and len(m.id.split()) > 2]
    assert not copied


def test_texts_are_found_in_code_levels_ships_parts_speech_and_the_look(texts):
    some = {"NO TARGET", "Protect the Meridian", "Kestrel", "Gunship", "Flak turret", "Warp in"}
    some |= {"Scratch one.", "{group} got away", "how unevenly it lies", "Cloud shadow", "bloom"}
    assert some <= {text.key[1] for text in texts}


def test_a_context_and_a_plural_are_read_from_the_call():
    code = 'tr("A", "x"), _("B", context="y"), tr_count("C", "Cs", n), tr(name), print("D")'
    found = [(text.key, text.plural) for text in code_texts(code, "")]
    assert found == [(("x", "A"), ""), (("y", "B"), ""), (("", "C"), "Cs")]


@pytest.mark.parametrize(
    ("good", "bad", "fault"),
    [
        ('"Вылет № 1 — «{level}», ещё"', '""', "not translated"),
        ('#, python-brace-format\nmsgid "Fly', '#, fuzzy\nmsgid "Fly', "fuzzy"),
        ("«{level}»", "{уровень}", "expected {level}"),
        ("«{level}»", "{level:d}", "expected {level}"),
        ("«{level}»", "{level", "expected {level}"),
        ("{count} корабля", "два корабля", "expected {count}"),
        ('msgstr[2] "{count} кораблей"\n', "", "a plural form is missing"),
        ("№", "→", "the font has no '→' (U+2192)"),
        ('кораблей"\n', 'кораблей"\n\nmsgid "Gone"\nmsgstr "Нет"\n', "obsolete"),
        ('кораблей"\n', 'кораблей"\n\n#~ msgid "Gone"\n#~ msgstr "Нет"\n', "obsolete"),
        ('msgid "Fly {level}"\nmsgstr "Вылет № 1 — «{level}», ещё"', "", "not in the catalogue"),
    ],
)
def test_the_check_names_each_kind_of_fault(tmp_path, good, bad, fault):
    path = tmp_path / "ru.po"
    path.write_text(GOOD, encoding="utf-8")
    assert list(shortcomings(path, TEXTS)) == []
    path.write_text(GOOD.replace(good, bad), encoding="utf-8")
    (line,) = shortcomings(path, TEXTS)
    assert line.startswith(str(path)) and fault in line


def test_updating_depends_on_neither_order_nor_date_and_loses_no_translation(tmp_path):
    path = tmp_path / "ru.po"
    path.write_text(GOOD, encoding="utf-8")
    update(path, TEXTS[:1])
    assert '#~ msgstr[2] "{count} кораблей"' in path.read_text(encoding="utf-8")
    update(path, TEXTS[::-1])
    assert path.read_text(encoding="utf-8") == GOOD
    update(path, [text._replace(plural="") for text in TEXTS])
    assert "# was: {count} кораблей" in path.read_text(encoding="utf-8")


def test_a_mod_is_asked_only_for_its_own_texts_and_the_game_shows_them(mod):
    path = mod / "languages" / "ru.po"
    assert list(translate(mod, "RU"))[-1] == f"{path}: 2 to mend"
    filled = path.read_text().replace('barge"\nmsgstr ""', 'barge"\nmsgstr "Рудовоз"')
    filled = filled.replace('Test"\nmsgstr ""', 'Test"\nmsgstr "Проба"')
    path.write_text(f'{filled}\nmsgid "Quit"\nmsgstr "Прочь"\n', encoding="utf-8")
    assert list(translate(mod, None)) == [f"{path}: complete"]
    use_language("ru")
    assert list(map(tr, ("Ore barge", "Quit", "Back"))) == ["Рудовоз", "Прочь", "Назад"]


def test_a_new_language_starts_with_every_text_and_its_own_plurals(mod, texts):
    list(translate(mod, "pl"))
    catalogue = read_catalogue(mod / "languages" / "pl.po")
    assert catalogue.num_plurals == 3
    assert {text.key for text in texts} < set(map(key_of, catalogue))


def test_a_bad_folder_or_code_is_refused_in_a_line(mod):
    with pytest.raises(BadInputError, match="start one with --language"):
        list(translate(mod, None))
    with pytest.raises(BadInputError, match="expected a code"):
        list(translate(mod, "Deutsch!"))
    shutil.rmtree(mod)
    with pytest.raises(BadInputError, match="is not a folder"):
        list(translate(mod, "de"))
