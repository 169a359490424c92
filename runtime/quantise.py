"""Four- and eight-bit weights: each group of a row keeps its own scale and zero point."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

GROUP = 128
_ROWS_AT_ONCE = 256


@dataclass(frozen=True)
class Quantised:
    codes: NDArray[np.uint8]
    """Rows by groups by group size."""
    zeros: NDArray[np.uint8]
    scales: NDArray[np.float16]

    def restored(self) -> NDArray[np.float32]:
        return ((self.codes.astype(np.float32) - self.zeros) * self.scales).reshape(len(self.codes), -1)


def quantise(weight: NDArray[Any], bits: int = 4) -> Quantised:
    top = 2**bits - 1
    # Eight bits are fine enough for a whole row, which is also quicker to multiply by.
    size = weight.shape[1] if bits == 8 else math.gcd(weight.shape[1], GROUP)
    parts = []
    for start in range(0, len(weight), _ROWS_AT_ONCE):
        rows = weight[start : start + _ROWS_AT_ONCE].astype(np.float32)
        groups = rows.reshape(len(rows), -1, size)
        low, high = np.minimum(groups.min(-1, keepdims=True), 0), np.maximum(groups.max(-1, keepdims=True), 0)
        scales = np.maximum((high - low) / top, 1e-6).astype(np.float16)
        zeros = np.rint(-low / scales).clip(0, top)
        codes = (np.rint(groups / scales.astype(np.float32)) + zeros).clip(0, top)
        parts.append((codes.astype(np.uint8), zeros.astype(np.uint8), scales))
    return Quantised(*(np.concatenate(column) for column in zip(*parts, strict=True)))
