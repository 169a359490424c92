"""Turns a checkpoint and its adapter into a native graph. It runs as a child process, which gives its memory back."""

import shutil
import sys
from pathlib import Path

from runtime.chat.graph import DecoderBuilder
from runtime.classifier_graph import ClassifierBuilder
from runtime.native import ov
from runtime.weights import Checkpoint


def convert(kind: str, folder: Path, graph: Path, adapter: Path | None = None) -> None:
    builder = DecoderBuilder if kind == "chat" else ClassifierBuilder
    model = builder(Checkpoint(folder, adapter)).build(lambda share: print(share, flush=True))
    ov.save_model(model, graph, compress_to_fp16=False)
    if kind == "classifier":
        shutil.copyfile(folder / "tokenizer.json", graph.with_name("tokenizer.json"))


if __name__ == "__main__":
    convert(sys.argv[1], *map(Path, sys.argv[2:]))
