import pytest


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """Each test has an empty data folder, and a plain English terminal of 80 columns."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("BURGUNDY_LANG", "en")
    monkeypatch.setenv("COLUMNS", "80")
    for variable in ("NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(variable, raising=False)
