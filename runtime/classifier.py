"""The entailment classifier on the native engine."""

from collections.abc import Sequence
from pathlib import Path
from threading import Lock

import numpy as np
from tokenizers import Tokenizer

from runtime.classifier_graph import position_inputs
from runtime.entailment import CONDUCT_JOBS, Entailment, Pair
from runtime.native import HIDDEN, compile_saved
from runtime.text import clean

MAX_TOKENS = 512
_BATCH_TOKENS = 1024
_PADDING_TOLERATED = 12  # tokens; past this, another call is cheaper


class NativeEntailer:
    def __init__(self, graph: Path) -> None:
        self.tokenizer = Tokenizer.from_file(str(graph.with_name("tokenizer.json")))
        self.tokenizer.encode_special_tokens = True  # a typed "[SEP]" stays text
        self.tokenizer.no_padding()
        self.tokenizer.enable_truncation(MAX_TOKENS, strategy="longest_first")
        model, release_file = compile_saved(graph)
        self.request = model.create_infer_request()
        self.lock = Lock()
        self.score([Pair("guard", "Ready.", "Ready.")])
        release_file()

    def score(self, pairs: Sequence[Pair]) -> list[Entailment]:
        rows = [self.tokenizer.encode(clean(first), clean(second)).ids for first, second in map(Pair.texts, pairs)]
        batches: list[list[int]] = []
        for index in sorted(range(len(rows)), key=lambda index: -len(rows[index])):
            batch = [*batches[-1], index] if batches else []
            padded = len(batch) * len(rows[batch[0]]) if batch else 0
            if batch and padded <= _BATCH_TOKENS and len(rows[batch[0]]) - len(rows[index]) <= _PADDING_TOLERATED:
                batches[-1] = batch
            else:
                batches.append([index])
        scores: dict[int, Entailment] = {}
        for batch in batches:
            conduct = [pairs[index].job in CONDUCT_JOBS for index in batch]
            scores |= zip(batch, self._run([rows[index] for index in batch], conduct), strict=True)
        return [scores[index] for index in range(len(rows))]

    def _run(self, rows: list[list[int]], conduct: list[bool]) -> list[Entailment]:
        tokens = np.zeros((len(rows), len(rows[0])), np.int32)
        mask = np.full(tokens.shape, HIDDEN, np.float32)
        for number, row in enumerate(rows):
            tokens[number, : len(row)], mask[number, : len(row)] = row, 0
        switch = np.array(conduct, np.float32)[:, None, None]
        inputs = {"tokens": tokens, "mask": mask[:, None, None], "conduct": switch} | position_inputs(len(rows[0]))
        with self.lock:
            return [Entailment(*row) for row in self.request.infer(inputs)[0].tolist()]
