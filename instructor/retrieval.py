"""Ranking passages by meaning and by the rare words that they share with a query."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from langchain_core.embeddings import Embeddings
from numpy.typing import NDArray
from rapidfuzz import fuzz, process

from instructor.figures import in_figures
from runtime.text import FUNCTION_WORDS, sentences

PASSAGE_CHARACTERS = 320
WORDS_WEIGHT = 0.35

_WORD = re.compile(r"\d+:\d+|[\u3400-\u9fff]|[^\W_]+")
_ENDING = re.compile(r"(?<=\w{3})(ing|ed|es|e|s)$")


@lru_cache(maxsize=8192)
def words_in(text: str) -> frozenset[str]:
    """Stems of the words that carry meaning."""
    return frozenset(
        _ENDING.sub("", word) for word in _WORD.findall(in_figures(text).lower()) if word not in FUNCTION_WORDS
    )


@lru_cache(maxsize=4096)
def passages(text: str) -> tuple[str, ...]:
    """A fact stays whole. Longer prose is cut into sentences, since entailment collapses on long premises."""
    if len(text) <= PASSAGE_CHARACTERS:
        return (text,) if text.strip() else ()
    return tuple(part for line in text.splitlines() for part in sentences(line))


def word_overlap(query: str, texts: Sequence[str]) -> NDArray[np.float32]:
    """For each text, the share of the query's rarity that it holds. A misspelt word counts as its nearest."""
    bags = [words_in(text) for text in texts]
    counts = Counter(word for bag in bags for word in bag)
    rarity = {}
    for word in words_in(query):
        near = (
            word not in counts
            and len(word) > 3
            and process.extractOne(word, list(counts), scorer=fuzz.ratio, score_cutoff=80)
        )
        spelt = near[0] if near else word
        if spelt in counts:
            rarity[spelt] = math.log(1 + len(bags) / counts[spelt])
    whole = max(sum(rarity.values()), math.log(1 + len(bags)))
    return np.array([sum(rarity[word] for word in bag & rarity.keys()) / whole for bag in bags], np.float32)


def relevance(query: str, texts: Sequence[str], embeddings: Embeddings) -> NDArray[np.float32]:
    vectors = np.array(embeddings.embed_documents([query, *texts]), np.float32)
    return np.asarray(vectors[1:] @ vectors[0] + WORDS_WEIGHT * word_overlap(query, texts), np.float32)
