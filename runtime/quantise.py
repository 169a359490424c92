"""Four- and eight-bit weights: each group of a row keeps its own scale and zero point."""

import math
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

GROUP = 128
_ROWS_AT_ONCE = 256


class Rounding(NamedTuple):
    bits: int
    grouped: bool = True


FOUR_BITS, EIGHT_BITS = Rounding(4), Rounding(8)
EIGHT_BITS_A_ROW = Rounding(8, grouped=False)
"""Coarser, but quicker to multiply a few tokens by."""


@dataclass(frozen=True)
class Quantised:
    codes: NDArray[np.uint8]
    """Rows by groups by group size."""
    zeros: NDArray[np.uint8]
    scales: NDArray[np.float16]

    def restored(self) -> NDArray[np.float32]:
        return ((self.codes.astype(np.float32) - self.zeros) * self.scales).reshape(len(self.codes), -1)


def quantise(weight: NDArray[Any], rounding: Rounding = FOUR_BITS) -> Quantised:
    top = 2**rounding.bits - 1
    size = math.gcd(weight.shape[1], GROUP) if rounding.grouped else weight.shape[1]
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
