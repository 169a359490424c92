"""The line that ends a short reply of the default voice. A model of that size would make nonsense of its own."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from random import Random

from langchain_core.embeddings import Embeddings

from game.characters.cues import Act
from instructor.retrieval import relevance
from instructor.style import StyleRule, manner_of
from instructor.third_person import FIRST_PERSON
from runtime.plain_yaml import read_yaml

_MOODS = {
    "calm": ("calm and composed", "level and steady", "brisk and easy"),
    "guarded": ("wary and guarded", "uneasy, defensive", "tense, careful"),
    "angry": ("angry, furious", "icy, hostile", "sharp, offended", "surly, defiant"),
    "shaken": ("frightened, nervous", "tearful, miserable", "ashamed, subdued", "cornered, shaken"),
    "warm": ("warm and confiding", "friendly, grateful", "gentle and candid", "relieved"),
}
_NO_ROOM_WORDS = 22
_BY_ACT = {Act.UNKNOWN: "unknown", Act.DENY: "deny", Act.ADMIT: "admit"}


@cache
def _manners() -> dict[str, dict[str, list[str]]]:
    return dict(read_yaml(Path(__file__).with_suffix(".yaml")).value)


def _nearest(description: str, kinds: Mapping[str, Sequence[str]], embeddings: Embeddings) -> str:
    examples = [(kind, example) for kind in kinds for example in kinds[kind]]
    return examples[relevance(description, [example for _, example in examples], embeddings).argmax()][0]


def closings_for(style: Sequence[StyleRule], mood: str, act: Act, embeddings: Embeddings) -> list[str]:
    """They depend on nothing that the character knows, so they give nothing away."""
    if act in (Act.CHAT, Act.OVERVIEW, Act.ASK):
        return []
    likenesses = {name: lines["like"] for name, lines in _manners().items()}
    manner = _manners()[_nearest(manner_of(style) or "Plain and polite.", likenesses, embeddings)]
    lines = manner[_BY_ACT.get(act) or _nearest(mood, _MOODS, embeddings)]
    calls_self_by_name = any(rule.self_reference for rule in style)
    return [line for line in lines if not (calls_self_by_name and FIRST_PERSON.search(line))]


def freshest(closings: Sequence[str], replies: Sequence[str], seed: int) -> str:
    """One that has not been heard, or else the one heard longest ago. A required ending may follow it in a reply."""
    heard = "\n".join(replies)
    shuffled = Random(seed).sample(closings, len(closings))
    return min(shuffled, key=lambda line: heard.rfind(line.rstrip(".!?")), default="")


def with_closing(reply: str, closing: str) -> str:
    return f"{reply} {closing}" if closing and len(reply.split()) < _NO_ROOM_WORDS else reply


def without_closing(reply: str) -> str:
    every = (line for manner in _manners().values() for lines in manner.values() for line in lines)
    return reply.removesuffix(next(filter(reply.endswith, every), "")).strip()
