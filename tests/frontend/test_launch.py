import pytest

from tests.frontend.probe import probing
from vrgame.app import doctor
from vrgame.content.settings import Graphics
from vrgame.errors import UnavailableError
from vrgame.frontend.interface import Mode
from vrgame.frontend.launch import has_display, open_frontend


def without_a_runtime(desktop, folder, manifest=None):
    path = folder / "runtime.json"
    if manifest:
        path.write_text(manifest)
    return desktop.environment() | {"XR_RUNTIME_JSON": str(path)}


@pytest.mark.window
@pytest.mark.parametrize(
    ("manifest", "cause"),
    [
        (None, "is not a file"),
        ('{"file_format_version": "1.0.0", "runtime": {"library_path": "./gone.so"}}', "loads"),
    ],
)
def test_with_no_runtime_auto_plays_flat_and_says_why_in_one_line(
    desktop, tmp_path, manifest, cause
):
    with probing(Mode.AUTO, without_a_runtime(desktop, tmp_path, manifest), tmp_path) as probe:
        probe.step()
        assert (probe.last.mode, probe.finish()) == (Mode.FLAT, 0)
    (line,) = probe.said.splitlines()
    assert line.startswith("Playing flat: XR_RUNTIME_JSON") and cause in line


@pytest.mark.window
def test_with_no_runtime_vr_exits_with_the_cause_and_the_cure(desktop, tmp_path):
    with probing(Mode.VR, without_a_runtime(desktop, tmp_path), tmp_path) as probe:
        assert probe.finish() == 1
    (line,) = probe.said.splitlines()
    assert line.endswith("is not a file; correct or unset it")


@pytest.mark.window
def test_a_screen_that_does_not_exist_is_one_line(desktop, tmp_path):
    environment = desktop.environment() | {"DISPLAY": f"{desktop.name}.7"}
    with probing(Mode.FLAT, environment, tmp_path) as probe:
        assert probe.finish() == 1
    (line,) = probe.said.splitlines()
    assert line.startswith("the display cannot be opened")


@pytest.mark.window
def test_with_no_display_no_window_opens_and_the_doctor_says_so(monkeypatch, tmp_path, capsys):
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("XR_RUNTIME_JSON", str(tmp_path / "none.json"))
    assert not has_display()
    with pytest.raises(UnavailableError, match="no display"):
        open_frontend(Mode.FLAT, Graphics())
    assert doctor.report() == 0
    lines = dict(line.split(maxsplit=1) for line in capsys.readouterr().out.splitlines())
    assert "OpenGL 4." in lines["OpenGL"]
    assert lines["Display"].startswith("missing: there is no display; start")
    assert lines["OpenXR"].startswith("missing: XR_RUNTIME_JSON")
