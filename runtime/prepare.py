"""Keeps each model's native graph in the cache folder, converting it on first use."""

import hashlib
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple

from filelock import FileLock

from runtime.errors import ModelError
from runtime.settings import cache_dir

GRAPH = "graph.xml"
LAYOUT = 2  # raise it when a conversion changes


class Adapters(NamedTuple):
    merged: Path | None = None
    switched: Path | None = None
    """It stays beside the weights, and an input of the graph turns it on."""


def prepared(
    kind: Literal["chat", "classifier"], checkpoint: Path, adapters: Adapters, on_progress: Callable[[float], None]
) -> Path:
    """The graph's file. `on_progress` may raise, which stops the conversion."""
    # The small model has two graphs: one plain, and one with the voice merged in.
    variant = f"{checkpoint.resolve()}{adapters.merged.name if kind == 'chat' and adapters.merged else ''}"
    home = cache_dir() / "prepared" / f"{kind}-{_digest(variant.encode())}"
    stamps = [
        (file.name, file.stat().st_size, file.stat().st_mtime) for file in sorted(checkpoint.glob("*.safetensors"))
    ]
    learned = b"|".join(
        (adapter / "adapter_model.safetensors").read_bytes() if adapter else b"" for adapter in adapters
    )
    out = home / _digest(f"{LAYOUT}{stamps}".encode() + learned)
    if not out.exists():
        try:
            home.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(home.with_suffix(".lock")):
                if not out.exists():
                    shutil.rmtree(home, ignore_errors=True)  # outdated and half-made copies
                    (partial := home / "partial").mkdir(parents=True, exist_ok=True)
                    _convert([kind, checkpoint, partial / GRAPH, *(adapter or "" for adapter in adapters)], on_progress)
                    partial.rename(out)
        except OSError as error:
            raise ModelError(f"{home} cannot be written ({error.strerror}). Fix: set INQUEST_CACHE.") from None
    return out / GRAPH


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def _convert(arguments: list[str | Path], on_progress: Callable[[float], None]) -> None:
    on_progress(0)
    command = [sys.executable, "-P", "-m", "runtime.convert", *arguments]
    with tempfile.TemporaryFile() as log:
        with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=log) as child:
            try:
                for line in child.stdout or ():
                    on_progress(float(line))
            except BaseException:
                child.kill()
                raise
        if child.returncode:
            log.seek(0)
            cause = (log.read().decode(errors="replace").strip() or "out of memory").splitlines()[-1]
            fix = "check that 2 GB of disk and 3 GB of memory are free, or play with `--model scripted`."
            raise ModelError(f"The model in {arguments[1]} could not be prepared ({cause}). Fix: {fix}")
