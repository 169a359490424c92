"""The one place that imports OpenVINO, the native engine under the embedded models."""

import mmap
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

# OpenVINO reports usage to its makers on import, unless this module is missing.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]

import openvino as ov  # noqa: E402
import openvino.opset13 as ops  # noqa: E402

__all__ = ["compile_saved", "ops", "ov"]

_mapped: list[Any] = []  # compiled models point into these for as long as they live


@cache
def _core() -> Any:
    return ov.Core()


def compile_saved(graph: Path, settings: dict[str, Any]) -> tuple[Any, Callable[[], None]]:
    """The compiled model, and a function that lets go of the file's pages once the engine has its own copy."""
    with graph.with_suffix(".bin").open("rb") as file:
        pages = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY)
    weights = ov.Tensor(np.frombuffer(pages, np.uint8), shared_memory=True)
    _mapped.append(weights)
    model = _core().read_model(graph.read_bytes(), weights)

    def release() -> None:
        if sys.platform != "win32":
            pages.madvise(mmap.MADV_DONTNEED)

    # Unpinned, so that the screen's thread and other programs can share the cores.
    return _core().compile_model(model, "CPU", {"ENABLE_CPU_PINNING": False} | settings), release
