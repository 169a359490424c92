"""The one place that imports OpenVINO, the native engine under the embedded models."""

import sys
from functools import cache

# OpenVINO reports usage to its makers on import, unless this module is missing.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]

import openvino as ov  # noqa: E402
import openvino.opset13 as ops  # noqa: E402

__all__ = ["core", "ops", "ov"]


@cache
def core() -> ov.Core:
    return ov.Core()
