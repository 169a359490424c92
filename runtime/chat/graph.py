"""Builds the OpenVINO graph of a Llama-family checkpoint, one tensor at a time.

Stock converters hold several full copies of the model, which an 8 GB laptop cannot spare.
"""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from runtime.native import ops, ov
from runtime.quantise import EIGHT_BITS_A_ROW, FOUR_BITS
from runtime.weights import Checkpoint, Node, join_heads, matrix, split_heads

SMALL_WIDTH = 1024
"""A model no wider than this keeps eight bits: four would harm it, and be no quicker."""


def can_build(config: Mapping[str, Any]) -> bool:
    unusual = ("rope_scaling", "rope_parameters", "attention_bias", "mlp_bias", "quantization_config")
    return config.get("model_type") == "llama" and not any(config.get(key) for key in unusual)


class DecoderBuilder:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self.checkpoint, self.config = checkpoint, checkpoint.config
        self.head_size = self.config.get("head_dim") or self.config["hidden_size"] // self.config["num_attention_heads"]
        self.rounding = FOUR_BITS if self.config["hidden_size"] > SMALL_WIDTH else EIGHT_BITS_A_ROW
        self.inputs = {
            name: ops.parameter(shape, kind, name=name)
            for name, shape, kind in (
                ("tokens", [1, -1], np.int32),
                ("positions", [1, 1, -1, 1], np.float32),
                ("mask", [1, 1, -1, -1], np.float32),
                ("wanted", [-1], np.int32),
                ("voice", [], np.float32),
                ("beam", [-1], np.int32),
            )
        }
        speeds = self.config["rope_theta"] ** -(np.arange(0, self.head_size, 2) / self.head_size)
        angles = ops.multiply(self.inputs["positions"], np.tile(speeds, 2).astype(np.float32))
        self.cos, self.sin = ops.cos(angles), ops.sin(angles)
        self.cache_writes: list[Node] = []

    def build(self, on_progress: Callable[[float], None]) -> ov.Model:
        x = ops.gather(
            matrix(self.checkpoint.read("model.embed_tokens.weight"), EIGHT_BITS_A_ROW), self.inputs["tokens"], 0
        )
        layers = self.config["num_hidden_layers"]
        for layer in range(layers):
            at = f"model.layers.{layer}"
            x = ops.add(x, self.attend(self.norm(x, f"{at}.input_layernorm"), f"{at}.self_attn"))
            h = self.norm(x, f"{at}.post_attention_layernorm")
            h = ops.multiply(ops.swish(self.project(h, f"{at}.mlp.gate_proj")), self.project(h, f"{at}.mlp.up_proj"))
            x = ops.add(x, self.project(h, f"{at}.mlp.down_proj"))
            on_progress((layer + 1) / (layers + 1))
        x = self.norm(ops.gather(x, self.inputs["wanted"], 1), "model.norm")
        head = self.checkpoint.read(
            ("lm_head" if "lm_head.weight" in self.checkpoint.shards else "model.embed_tokens") + ".weight"
        )
        logits = ops.matmul(x, matrix(head, EIGHT_BITS_A_ROW), False, True)
        return ov.Model([ops.result(logits)], self.cache_writes, list(self.inputs.values()))

    def norm(self, x: Node, name: str) -> Node:
        mean_square = ops.reduce_mean(ops.power(x, np.float32(2)), [-1], True)
        root = ops.sqrt(ops.add(mean_square, np.float32(self.config["rms_norm_eps"])))
        gain = self.checkpoint.read(f"{name}.weight").astype(np.float32)
        return ops.multiply(gain, ops.multiply(x, ops.power(root, np.float32(-1))))

    def project(self, x: Node, name: str) -> Node:
        return self.checkpoint.project(x, name, self.rounding, self.inputs["voice"])

    def attend(self, x: Node, name: str) -> Node:
        query, key, value = (split_heads(self.project(x, f"{name}.{part}_proj"), self.head_size) for part in "qkv")
        keys, values = self.cached(self.rotate(key), f"{name}.keys"), self.cached(value, f"{name}.values")
        attended = ops.scaled_dot_product_attention(self.rotate(query), keys, values, self.inputs["mask"])
        width = self.config["num_attention_heads"] * self.head_size
        return self.project(join_heads(attended, width), f"{name}.o_proj")

    def rotate(self, x: Node) -> Node:
        half = self.head_size // 2
        front, back = ops.slice(x, [0], [half], [1], [3]), ops.slice(x, [half], [2**31 - 1], [1], [3])
        turned = ops.concat([ops.multiply(back, np.float32(-1)), front], -1)
        return ops.add(ops.multiply(x, self.cos), ops.multiply(turned, self.sin))

    def cached(self, new: Node, name: str) -> Node:
        """Appends to the request's own cache. The engine does so in place only for this exact pattern."""
        heads, shared = self.config["num_attention_heads"], self.config["num_key_value_heads"]
        info = ov.op.util.VariableInfo()
        info.data_shape, info.data_type = ov.PartialShape([-1, shared, -1, self.head_size]), ov.Type.f32
        info.variable_id = name
        variable = ov.op.util.Variable(info)
        past = ops.read_value(ops.constant(np.zeros((1, shared, 0, self.head_size), np.float32)), variable)
        whole = ops.concat([ops.gather(past, self.inputs["beam"], 0), new], 2)
        self.cache_writes.append(ops.assign(whole, variable))
        if heads == shared:
            return whole
        repeated = ops.multiply(ops.unsqueeze(whole, 2), np.ones((1, 1, heads // shared, 1, 1), np.float32))
        return ops.reshape(repeated, [0, heads, -1, self.head_size], True)
