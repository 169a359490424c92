"""Builds the OpenVINO graph of a DeBERTa-v3 classifier, with 8-bit weights.

A traced graph scores every token against all 512 relative positions. This one takes only those that occur,
and in the last layer works out only the first token, which is all that the head reads.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from runtime.native import ops, ov
from runtime.quantise import EIGHT_BITS
from runtime.weights import Checkpoint, Node, join_heads, matrix, split_heads

_SPAN = 256  # DeBERTa-v3 has this many position buckets on either side
_LONGEST = 512


def position_inputs(length: int) -> dict[str, NDArray[np.int32]]:
    """The position buckets that a sequence uses, and where each pair of tokens finds its two scores among them."""
    rows, columns = np.indices((length, length))
    distance, near = np.abs(rows - columns), _SPAN // 2
    far = np.ceil(np.log(np.maximum(distance, near) / near) / np.log((_LONGEST - 1) / near) * (near - 1)) + near
    bucket = np.where(distance <= near, distance, far) * np.sign(rows - columns) + _SPAN
    bucket = bucket.clip(0, 2 * _SPAN - 1)
    used, offset = np.arange(bucket.min(), bucket.max() + 1), bucket - bucket.min()
    found = {"buckets": used, "by_query": rows * len(used) + offset, "by_key": columns * len(used) + offset}
    return {name: array.astype(np.int32) for name, array in found.items()}


class ClassifierBuilder:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self.checkpoint, self.config = checkpoint, checkpoint.config
        self.width = self.config["hidden_size"]
        self.head_size = self.width // self.config["num_attention_heads"]
        self.inputs = {
            name: ops.parameter(shape, kind, name=name)
            for name, shape, kind in (
                ("tokens", [-1, -1], np.int32),
                ("mask", [-1, 1, 1, -1], np.float32),
                ("conduct", [-1, 1, 1], np.float32),
                ("buckets", [-1], np.int32),
                ("by_query", [-1, -1], np.int32),
                ("by_key", [-1, -1], np.int32),
            )
        }
        table = checkpoint.read("deberta.encoder.rel_embeddings.weight")
        gain, bias = (checkpoint.read(f"deberta.encoder.LayerNorm.{part}") for part in ("weight", "bias"))
        spread = np.sqrt(table.var(-1, keepdims=True) + self.config["layer_norm_eps"])
        self.positions = (table - table.mean(-1, keepdims=True)) / spread * gain + bias

    def build(self, on_progress: Callable[[float], None]) -> ov.Model:
        words = matrix(self.checkpoint.read("deberta.embeddings.word_embeddings.weight"), EIGHT_BITS)
        x = self.norm(ops.gather(words, self.inputs["tokens"], 0), "deberta.embeddings")
        layers = self.config["num_hidden_layers"]
        for layer in range(layers):
            at = f"deberta.encoder.layer.{layer}"
            attended = self.attend(x, f"{at}.attention.self")
            if layer == layers - 1:
                x, attended = (ops.slice(node, [0], [1], [1], [1]) for node in (x, attended))
            x = self.norm(ops.add(x, self.dense(attended, f"{at}.attention.output.dense")), f"{at}.attention.output")
            wide = ops.gelu(self.dense(x, f"{at}.intermediate.dense"), "erf")
            x = self.norm(ops.add(x, self.dense(wide, f"{at}.output.dense")), f"{at}.output")
            on_progress((layer + 1) / (layers + 1))
        pooled = ops.gelu(self.dense(x, "pooler.dense"), "erf")
        weight, bias = self.parts("classifier")
        logits = ops.add(ops.matmul(pooled, weight, False, True), bias)
        return ov.Model([ops.softmax(ops.squeeze(logits, [1]), -1)], list(self.inputs.values()))

    def parts(self, module: str) -> tuple[NDArray[Any], NDArray[Any]]:
        return self.checkpoint.read(f"{module}.weight"), self.checkpoint.read(f"{module}.bias")

    def dense(self, x: Node, module: str) -> Node:
        bias = self.checkpoint.read(f"{module}.bias")[None, None]
        return ops.add(self.checkpoint.project(x, module, EIGHT_BITS, self.inputs["conduct"]), bias)

    def norm(self, x: Node, module: str) -> Node:
        gain, bias = (self.checkpoint.read(f"{module}.LayerNorm.{part}")[None, None] for part in ("weight", "bias"))
        return ops.add(ops.multiply(ops.mvn(x, [-1], True, self.config["layer_norm_eps"], "inside_sqrt"), gain), bias)

    def attend(self, x: Node, module: str) -> Node:
        query, key, value = (
            split_heads(self.dense(x, f"{module}.{part}_proj"), self.head_size) for part in ("query", "key", "value")
        )
        by_position = ops.add(
            self.against_positions(query, f"{module}.key_proj", "by_query"),
            self.against_positions(key, f"{module}.query_proj", "by_key"),
        )
        scores = ops.add(ops.matmul(query, key, False, True), by_position)
        scores = ops.add(ops.multiply(scores, np.float32((3 * self.head_size) ** -0.5)), self.inputs["mask"])
        return join_heads(ops.matmul(ops.softmax(scores, -1), value, False, False), self.width)

    def against_positions(self, tokens: Node, module: str, lookup: str) -> Node:
        weight, bias = self.parts(module)
        table = (self.positions @ weight.T + bias).reshape(1, 2 * _SPAN, -1, self.head_size).transpose(0, 2, 1, 3)
        used = ops.gather(np.ascontiguousarray(table, np.float32), self.inputs["buckets"], 2)
        scores = ops.reshape(ops.matmul(tokens, used, False, True), [0, 0, -1], True)
        return ops.gather(scores, self.inputs[lookup], 2)
