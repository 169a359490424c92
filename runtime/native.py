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

from runtime.quantise import GROUP  # noqa: E402

__all__ = ["HIDDEN", "compile_saved", "ops", "ov"]

HIDDEN = -1e4
"""In an attention mask."""

_SETTINGS = {
    "INFERENCE_PRECISION_HINT": "f32",  # lets the products run in int8, which is faster than bf16
    "DYNAMIC_QUANTIZATION_GROUP_SIZE": GROUP,
    "KV_CACHE_PRECISION": "u8",  # halves what each prompt cache holds
    "ENABLE_CPU_PINNING": False,  # the screen's thread and other programs share the cores
}
_mapped: list[Any] = []  # compiled models point into these for as long as they live


@cache
def _core() -> Any:
    return ov.Core()


def compile_saved(graph: Path) -> tuple[Any, Callable[[], None]]:
    """The compiled model, and a function that lets go of the file's pages once the engine has its own copy."""
    with graph.with_suffix(".bin").open("rb") as file:
        pages = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY)
    weights = ov.Tensor(np.frombuffer(pages, np.uint8), shared_memory=True)
    _mapped.append(weights)
    model = _core().read_model(graph.read_bytes(), weights)

    def release() -> None:
        if sys.platform != "win32":
            pages.madvise(mmap.MADV_DONTNEED)

    return _core().compile_model(model, "CPU", _SETTINGS), release
