"""Reading a checkpoint a tensor at a time, and placing quantised matrices in a graph."""

import json
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401  (teaches numpy the bfloat16 of the checkpoints)
import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from safetensors.numpy import load_file

from runtime.native import ops, ov
from runtime.quantise import Rounding, quantise

Node = Any


class Adapter:
    def __init__(self, folder: Path | None) -> None:
        self.learned: dict[str, NDArray[np.float32]] = {}
        if folder:
            settings = json.loads((folder / "adapter_config.json").read_bytes())
            for name, weight in load_file(folder / "adapter_model.safetensors").items():
                scale = settings["lora_alpha"] / settings["r"] if "lora_B" in name else 1
                self.learned[name.removeprefix("base_model.model.")] = weight.astype(np.float32) * scale

    def lora(self, module: str) -> tuple[NDArray[np.float32], NDArray[np.float32]] | None:
        """Down, then up, already scaled."""
        if f"{module}.lora_A.weight" not in self.learned:
            return None
        return self.learned[f"{module}.lora_A.weight"], self.learned[f"{module}.lora_B.weight"]


class Checkpoint:
    """One adapter is merged into the weights. The other stays beside them, for an input of the graph to switch on."""

    def __init__(self, folder: Path, merged: Path | None, switched: Path | None) -> None:
        self.config = json.loads((folder / "config.json").read_bytes())
        self.shards: dict[str, Path] = {}
        for shard in folder.glob("*.safetensors"):
            with safe_open(shard, "numpy") as file:
                self.shards |= dict.fromkeys(file.keys(), shard)
        self.merged, self.switched = Adapter(merged), Adapter(switched)

    def read(self, name: str) -> NDArray[Any]:
        if name in self.merged.learned:  # the adapter retrained the whole tensor
            return self.merged.learned[name]
        # Reopened each time, so that pages already converted stop counting as this process's memory.
        with safe_open(self.shards[name], "numpy") as file:
            tensor = np.asarray(file.get_tensor(name))
        lora = self.merged.lora(name.removesuffix(".weight"))
        return np.asarray(tensor + lora[1] @ lora[0]) if lora else tensor

    def project(self, x: Node, module: str, rounding: Rounding, switch: Node) -> Node:
        y = ops.matmul(x, matrix(self.read(f"{module}.weight"), rounding), False, True)
        if not (lora := self.switched.lora(module)):
            return y
        down, up = lora
        return ops.add(y, ops.matmul(ops.multiply(ops.matmul(x, down, False, True), switch), up, False, True))


def matrix(weight: NDArray[Any], rounding: Rounding) -> Node:
    """The pattern that the engine recognises, and multiplies by without ever unpacking."""
    packed, constant = quantise(weight, rounding), _four_bit if rounding.bits == 4 else ops.constant
    kept = np.s_[:] if rounding.grouped else np.s_[:, 0]
    codes, zeros = (ops.convert(constant(part[kept]), ov.Type.f16) for part in (packed.codes, packed.zeros))
    groups = ops.multiply(ops.subtract(codes, zeros), ops.constant(packed.scales[kept]))
    return ops.convert(ops.reshape(groups, list(weight.shape), False) if rounding.grouped else groups, ov.Type.f32)


def split_heads(x: Node, head_size: int) -> Node:
    return ops.transpose(ops.reshape(x, [0, 0, -1, head_size], True), [0, 2, 1, 3])


def join_heads(x: Node, width: int) -> Node:
    return ops.reshape(ops.transpose(x, [0, 2, 1, 3]), [0, 0, width], True)


def _four_bit(codes: NDArray[np.uint8]) -> Node:
    tensor = ov.Tensor(ov.Type.u4, list(codes.shape))
    flat = codes.reshape(-1)
    tensor.data[:] = flat[::2] | flat[1::2] << 4
    return ops.constant(tensor)
