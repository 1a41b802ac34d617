import pytest
from hypothesis import settings

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test reads or writes the real user's settings or mods."""
    folder = tmp_path / "home"
    monkeypatch.setenv("VRGAME_HOME", str(folder))
    return folder
