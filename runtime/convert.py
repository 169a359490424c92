"""Turns a checkpoint and its adapter into a native graph. It runs as a child process, which gives its memory back."""

import json
import shutil
import sys
from pathlib import Path

from safetensors.numpy import load_file

from runtime.native import ov

GRAPH = "graph.xml"


def convert_chat(checkpoint: Path, out: Path, adapter: Path | None) -> None:
    from runtime.chat.graph import build_decoder

    lora = {}
    if adapter:
        config = json.loads((adapter / "adapter_config.json").read_text("utf-8"))
        for name, weight in load_file(adapter / "adapter_model.safetensors").items():
            scale = config["lora_alpha"] / config["r"] if "lora_B" in name else 1
            lora[name.removeprefix("base_model.model.")] = weight * scale
    model = build_decoder(checkpoint, lora, lambda share: print(share, flush=True))
    ov.save_model(model, out / GRAPH, compress_to_fp16=False)


def convert_classifier(checkpoint: Path, out: Path, adapter: Path | None) -> None:
    import torch
    from peft import PeftModel
    from transformers import AutoModelForSequenceClassification

    model = AutoModelForSequenceClassification.from_pretrained(checkpoint, dtype=torch.float32)
    print(0.3, flush=True)
    if adapter:
        model = PeftModel.from_pretrained(model, adapter).merge_and_unload()
    example = {name: torch.ones((2, 16), dtype=torch.int64) for name in ("input_ids", "attention_mask")}
    graph = ov.convert_model(model.eval(), example_input=example)
    print(0.8, flush=True)
    ov.save_model(graph, out / GRAPH)
    shutil.copyfile(checkpoint / "tokenizer.json", out / "tokenizer.json")


if __name__ == "__main__":
    kind, checkpoint, out, *adapter = sys.argv[1:]
    convert = {"chat": convert_chat, "classifier": convert_classifier}[kind]
    convert(Path(checkpoint), Path(out), Path(adapter[0]) if adapter else None)
