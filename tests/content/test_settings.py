import pytest

from vrgame.content.settings import Preset, Settings, load_settings, save_setting, settings_path
from vrgame.errors import BadInputError
from vrgame.folders import replacing


def write(text):
    settings_path().parent.mkdir(exist_ok=True)
    settings_path().write_bytes(text.encode())


def test_no_file_means_the_defaults():
    assert load_settings() == Settings()


def test_a_file_as_people_save_it_reads_as_a_clean_one():
    write('\ufeffFormat = 1\r\n[Graphics]\r\n  PRESET = " High "  \r\n')
    assert load_settings().graphics.preset is Preset.HIGH


def test_overrides_win_over_the_file_and_do_not_touch_it():
    write("[controls]\nauto_aim = 0.2\nfixed_guns = true\n")
    settings = load_settings(["controls.auto_aim=1", " Graphics.Preset = LOW "])
    assert (settings.controls.auto_aim, settings.controls.fixed_guns) == (1, True)
    assert settings.graphics.preset is Preset.LOW
    assert load_settings().controls.auto_aim == 0.2


@pytest.mark.parametrize(
    ("override", "cause"),
    [
        ("controls.auto_am=1", "did you mean 'auto_aim'"),
        ("control.auto_aim=1", "did you mean 'controls'"),
        ("controls.auto_aim=2", "<= 1.0, got 2"),
        ("controls.auto_aim=nan", "finite"),
        ("controls.fixed_guns=maybe", "true or false"),
        ("graphics.preset=hihg", "did you mean 'high'"),
        ("auto_aim", "section.key=value"),
    ],
)
def test_a_bad_override_is_named_with_its_cause(override, cause):
    with pytest.raises(BadInputError, match=cause) as error:
        load_settings([override])
    assert override in str(error.value)


def test_a_newer_format_is_refused():
    write("format = 2\n")
    with pytest.raises(BadInputError, match=r"settings\.toml:1: format: .*format 1, not 2"):
        load_settings()


def test_saving_one_setting_keeps_comments_and_the_others():
    write("# mine\r\n[Controls]\r\nAuto_Aim = 0.2 # gentle\r\nfixed_guns = true\r\n")
    save_setting("controls.auto_aim", 1.0)
    save_setting("comfort.flicker", False)
    settings = load_settings()
    assert (settings.controls.auto_aim, settings.controls.fixed_guns) == (1, True)
    assert not settings.comfort.flicker
    assert "# mine" in settings_path().read_text() and "# gentle" in settings_path().read_text()


def test_a_file_that_is_a_link_is_saved_where_the_link_leads(home, tmp_path):
    home.mkdir()
    (kept := tmp_path / "dotfiles.toml").write_text("[controls]\nfixed_guns = true\n")
    settings_path().symlink_to(kept)
    save_setting("controls.auto_aim", 0.35)
    assert settings_path().is_symlink()
    assert kept.read_text() == "[controls]\nfixed_guns = true\nauto_aim = 0.35\n"


def test_a_write_that_fails_half_way_leaves_the_old_file_and_no_litter(home):
    save_setting("controls.auto_aim", 0.35)
    with pytest.raises(OSError, match="full"), replacing(settings_path()) as file:
        file.write(b"[contr")
        raise OSError("the disk is full")
    assert load_settings().controls.auto_aim == 0.35
    assert list(home.iterdir()) == [settings_path()]


@pytest.mark.parametrize("damage", [b"[controls\nauto_aim = 0.2", b"\0" * 300, b"\xff\xfe["])
def test_a_damaged_file_is_kept_aside_and_named(damage, home, capsys):
    for number in (1, 2):
        write("")
        settings_path().write_bytes(damage)
        assert load_settings() == Settings()
        assert f"settings-damaged-{number}.toml" in capsys.readouterr().err
        assert (home / f"settings-damaged-{number}.toml").read_bytes() == damage
    save_setting("controls.auto_aim", 0.5)
    assert load_settings().controls.auto_aim == 0.5


def test_wrong_values_are_each_named_and_lose_no_others():
    text = """comfort = 3
        [Controls]
        auto_aim = 7
        Fixed_Guns = true
        invert_pich = true
        [graphics]
        preset = "hihg"
        vsync = false
        [grafics]
        overlay = true
    """
    write(text)
    settings = load_settings(faults=(faults := []))
    assert (settings.controls.auto_aim, settings.graphics.vsync) == (0.7, False)
    assert settings.controls.fixed_guns and not settings.graphics.overlay
    assert sorted(int(fault.split(":")[1]) for fault in faults) == [1, 3, 5, 7, 9]
    assert settings_path().read_text() == text


def test_a_file_of_nothing_but_faults_is_given_up_on(home):
    write("".join(f"key{n} = 1\n" for n in range(5000)))
    assert load_settings(faults=(faults := [])) == Settings()
    assert len(faults) == 1 and (home / "settings-damaged-1.toml").exists()


def test_quoted_text_in_an_override_keeps_its_case():
    assert load_settings(['interface.call_sign="Wren"']).interface.call_sign == "Wren"
