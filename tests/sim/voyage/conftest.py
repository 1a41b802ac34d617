import pytest


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """These write no mods, so they share one home, and lay out the worlds only once."""
    monkeypatch.setenv("VRGAME_HOME", str(tmp_path_factory.getbasetemp() / "voyages"))
