import pytest

from runtime.settings import keep_libraries_quiet

keep_libraries_quiet()


@pytest.fixture(autouse=True)
def private_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("INQUEST_DATA", str(tmp_path / "data"))
