import os

import pytest

from runtime.settings import keep_libraries_quiet

keep_libraries_quiet()
os.environ.setdefault("OMP_NUM_THREADS", "1")  # each of pytest's workers has one core


@pytest.fixture(autouse=True)
def private_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("INQUEST_DATA", str(tmp_path / "data"))
