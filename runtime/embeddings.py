"""Texts as unit vectors."""

import re
import zlib
from collections import OrderedDict
from pathlib import Path
from threading import Lock

import numpy as np
from langchain_core.embeddings import Embeddings

from runtime.text import FUNCTION_WORDS

_REMEMBERED = 8192


class SentenceEmbeddings(Embeddings):
    """A sentence-transformer that remembers recent texts, since each turn ranks the same facts again."""

    def __init__(self, folder: Path) -> None:
        from sentence_transformers import SentenceTransformer

        self.model = SentenceTransformer(str(folder), device="cpu", local_files_only=True)
        self.known: OrderedDict[str, np.ndarray] = OrderedDict()
        self.lock = Lock()

    def embed_documents(self, texts: list[str]) -> list[list[float]]:
        with self.lock:
            if new := [text for text in dict.fromkeys(texts) if text not in self.known]:
                vectors = self.model.encode(new, normalize_embeddings=True, show_progress_bar=False)
                self.known.update(zip(new, vectors, strict=True))
            for text in texts:
                self.known.move_to_end(text)
            found = [self.known[text].tolist() for text in texts]
            while len(self.known) > _REMEMBERED:
                self.known.popitem(last=False)
            return found

    def embed_query(self, text: str) -> list[float]:
        return self.embed_documents([text])[0]


class SpellingEmbeddings(Embeddings):
    """Hashed pieces of words, for play before any model has been downloaded."""

    SIZE = 1024

    def embed_documents(self, texts: list[str]) -> list[list[float]]:
        return [self.embed_query(text) for text in texts]

    def embed_query(self, text: str) -> list[float]:
        vector = np.zeros(self.SIZE)
        for word in set(re.findall(r"[\u3400-\u9fff]|[^\W\u3400-\u9fff]{2,}", text.lower())) - FUNCTION_WORDS:
            for start in range(max(1, len(word) - 3)):
                vector[zlib.crc32(word[start : start + 4].encode()) % self.SIZE] = 1
        return list((vector / max(1, float(np.linalg.norm(vector)))).tolist())
