"""Turns a checkpoint and its adapters into a native graph. It runs as a child process, which gives its memory back."""

import shutil
import sys
from pathlib import Path

from runtime.chat.graph import DecoderBuilder
from runtime.classifier_graph import ClassifierBuilder
from runtime.native import ov
from runtime.weights import Checkpoint


def convert(kind: str, folder: Path, graph: Path, merged: Path | None, switched: Path | None) -> None:
    builder = DecoderBuilder if kind == "chat" else ClassifierBuilder
    model = builder(Checkpoint(folder, merged, switched)).build(lambda share: print(share, flush=True))
    ov.save_model(model, graph, compress_to_fp16=False)
    if kind == "classifier":
        shutil.copyfile(folder / "tokenizer.json", graph.with_name("tokenizer.json"))


if __name__ == "__main__":
    kind, folder, graph, *adapters = sys.argv[1:]
    convert(kind, Path(folder), Path(graph), *(Path(adapter) if adapter else None for adapter in adapters))
