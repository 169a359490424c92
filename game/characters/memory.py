"""One character's private FAISS memory: what they may say, what they said, and what they heard."""

from collections.abc import Collection, Sequence
from itertools import count

import faiss
import numpy as np
from langchain_core.embeddings import Embeddings

from game.characters.knowledge import Known
from instructor.retrieval import WORDS_WEIGHT, word_overlap

_IMPORTANCE = {"fact": 0.06, "public": 0.0, "said": 0.0, "heard": 0.0, "hearsay": 0.0}
_RECENCY = 0.04
_NEIGHBOURS = 64


class Memory:
    def __init__(self, embeddings: Embeddings) -> None:
        self.embeddings = embeddings
        self.index = faiss.IndexIDMap(faiss.IndexFlatIP(len(embeddings.embed_query("size"))))
        self.keys: dict[Known, int] = {}
        self.fresh_keys = count()

    def hold(self, entries: Sequence[Known]) -> None:
        """Makes these the whole memory, so a cover story goes when its secret is told."""
        if gone := self.keys.keys() - set(entries):
            self.index.remove_ids(np.array([self.keys.pop(entry) for entry in gone], np.int64))
        if new := [entry for entry in dict.fromkeys(entries) if entry not in self.keys]:
            vectors = np.array(self.embeddings.embed_documents([entry.text for entry in new]), np.float32)
            self.keys |= zip(new, self.fresh_keys, strict=False)
            self.index.add_with_ids(vectors, np.array([self.keys[entry] for entry in new], np.int64))

    def search(self, query: str, kinds: Collection[str]) -> dict[Known, float]:
        """The nearest entries of those kinds, scored by relevance, importance and recency, best first."""
        wanted = {key: entry for entry, key in self.keys.items() if entry.kind in kinds}
        if not wanted:
            return {}
        only = faiss.IDSelectorBatch(np.fromiter(wanted, np.int64))
        vector = np.array([self.embeddings.embed_query(query)], np.float32)
        similarities, keys = self.index.search(
            vector, min(_NEIGHBOURS, len(wanted)), params=faiss.SearchParameters(sel=only)
        )
        found = [wanted[key] for key in keys[0]]
        scores = similarities[0] + WORDS_WEIGHT * word_overlap(query, [entry.text for entry in found])
        for n, entry in enumerate(found):
            scores[n] += _IMPORTANCE[entry.kind]
            if entry.kind in ("said", "heard"):
                scores[n] += _RECENCY * keys[0][n] / max(1, *wanted)
        return {found[n]: float(scores[n]) for n in (-scores).argsort(kind="stable")}
