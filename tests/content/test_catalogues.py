import copy
import pickle
from importlib.resources import files

import freetype
import pytest

from vrgame.app.check import check
from vrgame.content.catalogues import languages, load_translation, own_name
from vrgame.content.font import CHARACTERS
from vrgame.content.language import marked, tr, tr_count, tr_figures, use_language
from vrgame.content.phrase import Phrase
from vrgame.content.settings import load_settings, settings_path
from vrgame.errors import BadInputError

QUIT = 'msgid "Quit"\nmsgstr "Beenden"\n'
SHIPS = (
    'msgid "{count} ship"\nmsgid_plural "{count} ships"\nmsgstr[0] "{count}"\nmsgstr[1] "{count}"\n'
)


def plurals(rule):
    return f'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural={rule};\\n"\n\n'


@pytest.fixture
def catalogue(home):
    def write(code, text):
        path = home / "mods" / "words" / "languages" / f"{code}.po"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return write


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", "1 ship|2 ships|5 ships|11 ships|21 ships|1,002 ships"),
        ("ru", "1 корабль|2 корабля|5 кораблей|11 кораблей|21 корабль|1\xa0002 корабля"),
    ],
)
def test_a_count_takes_the_form_that_its_language_gives_it(code, expected):
    use_language(code)
    counts = (tr_count("{count:,} ship", "{count:,} ships", n) for n in (1, 2, 5, 11, 21, 1002))
    assert "|".join(counts) == expected


def test_only_the_marks_inside_a_number_are_changed():
    use_language("ru")
    assert tr_figures("1.5, 2. And 1,000.25") == "1,5, 2. And 1\xa0000,25"


def test_a_context_tells_two_meanings_apart():
    use_language("ru")
    assert (tr("Launch"), tr("Launch", "sound")) == ("Старт", "Пуск")
    assert tr(marked("Launch", "sound")) == "Пуск"


def test_a_phrase_is_english_to_all_but_the_translator_even_when_copied():
    phrase = Phrase("{group} got away").filled(group="Frigate")
    assert repr(phrase) == repr("Frigate got away") and tr(phrase) == "Frigate got away"
    use_language("ru")
    for each in (phrase, copy.deepcopy(phrase), pickle.loads(pickle.dumps(phrase))):
        assert tr(each) == "Цель ушла: Фрегат"
    assert tr(Phrase("{group} got away").filled(group="{odd}")) == "Цель ушла: {odd}"


def test_an_unknown_language_is_refused_with_the_nearest_and_in_the_file_is_ignored(home):
    assert load_settings(["interface.language=RU"]).interface.language == "ru"
    with pytest.raises(BadInputError, match="unknown language 'rus'; did you mean 'ru'"):
        load_settings(["interface.language=rus"])
    home.mkdir()
    settings_path().write_text('[interface]\nlanguage = "de"\ncall_sign = "Ace"\n')
    faults = []
    interface = load_settings(faults=faults).interface
    assert (interface.language, interface.call_sign, len(faults)) == ("en", "Ace", 1)


def test_a_mod_adds_a_language_which_has_its_own_name_and_falls_back_to_english(catalogue):
    assert check(catalogue("de", "\ufeff" + QUIT.replace("\n", "\r\n"))) == "catalogue"
    catalogue("de_AT", QUIT + '\n#, fuzzy\nmsgid "Back"\nmsgstr "Rücken"\n')
    catalogue("ja", "")
    catalogue("pirate", "")
    names = ["English", "Русский", "Deutsch", "Deutsch (Österreich)", "ja", "pirate"]
    assert list(map(own_name, languages())) == names
    use_language(load_settings(["interface.language=de_AT"]).interface.language)
    assert (tr("Quit"), tr("Back")) == ("Beenden", "Back")
    assert tr_count("{count} ship", "{count} ships", 2) == "2 ships"


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (QUIT + "\nmsgstring oops\n", ":4: expected a keyword"),
        (QUIT.removesuffix('"\n'), ":2: expected a keyword"),
        ('msgid "Back"\n\n' + QUIT, ":1: missing msgstr"),
        ('msgid "Quit"\nmsgstr "Выход"\n'.encode("cp1251"), "not UTF-8"),
        ("#" * 600_000, "larger than the limit"),
        ('\nmsgid "Fly {level}"\nmsgstr "{name}"\n', ":2: 'Fly {level}': expected {level}"),
        ('msgid "Quit"\nmsgstr "終了"\n', "the font has no"),
        (plurals("n") + SHIPS, "Plural-Forms"),
        (plurals("1 / 0") + SHIPS, "Plural-Forms"),
        (plurals("0").replace("=2", "=2000") + SHIPS, "nplurals must be from 1 to 9"),
        (plurals("many") + SHIPS, "Plural-Forms"),
        (plurals("n != 1") + SHIPS, "Plural-Forms: expected 'nplurals=3"),
    ],
    ids=lambda value: value[:20],
)
def test_a_faulty_catalogue_is_named_in_a_line_and_the_rest_hold(catalogue, capsys, text, fault):
    path = catalogue("ru", text)
    use_language("ru")
    (line,) = load_translation("ru").faults
    assert capsys.readouterr().err == f"{line}\n"
    assert line.startswith(str(path)) and fault in line and "\n" not in line
    assert tr("Quit") == "Выход"


def test_the_typeface_has_every_character_that_the_game_promises():
    with (files("fontpkg_play") / "files" / "Play-Bold.ttf").open("rb") as file:
        face = freetype.Face(file)
    assert set("Ёё№«»—\u2013…łőșґ") < set(CHARACTERS)
    assert [each for each in f"{CHARACTERS}→" if not face.get_char_index(ord(each))] == ["→"]
