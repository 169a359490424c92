import subprocess
import sys

import psutil
import pytest

from annotation.releases import record_release
from annotation.store import Store
from annotation.studies.withdrawal import erase_local_player
from runtime.files import writing
from tests.game.table import harbour

DIE_WHILE_WRITING = """
import os, pathlib, sys
from runtime.files import writing

sys.platform = sys.argv[2]
with writing(pathlib.Path(sys.argv[1])) as file:
    print("their words", file=file, flush=True)
    os._exit(9)
"""
PLATFORMS = pytest.mark.parametrize("platform", [sys.platform, "darwin"], ids=["here", "with no O_TMPFILE"])


@PLATFORMS
def test_a_killed_writer_leaves_nothing(tmp_path, platform):
    assert subprocess.run([sys.executable, "-c", DIE_WHILE_WRITING, tmp_path / "out.csv", platform]).returncode == 9
    assert list(tmp_path.iterdir()) == []


@PLATFORMS
def test_a_finished_file_replaces_the_last_and_has_the_usual_permissions(tmp_path, monkeypatch, platform):
    (path := tmp_path / "out.csv").write_text("the last one")
    mode = path.stat().st_mode

    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        with writing(path, "utf-8-sig") as file:
            file.write("好\r\n")

    assert (list(tmp_path.iterdir()), path.stat().st_mode) == ([path], mode)
    assert path.read_bytes() == "好\r\n".encode("utf-8-sig")


@pytest.mark.parametrize(("out", "hidden"), [("out.csv", ".out.csv"), ("out", "out/.train.jsonl")])
def test_a_withdrawal_removes_an_export_that_was_killed_as_it_took_its_name(tmp_path, out, hidden):
    left = tmp_path / f"{hidden}.{max(psutil.pids()) + 100_000}.partial"
    left.parent.mkdir(exist_ok=True)
    left.write_text("their words")

    with Store() as store:
        record_release(store, "export", tmp_path / out, [harbour(store).id])
        erase_local_player(store)

    assert not left.exists()
