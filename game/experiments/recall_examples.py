"""Training pairs for reading a player's intent, and for choosing the fact that answers them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from langchain_core.embeddings import Embeddings

from game.characters.decide import intent_pairs
from game.characters.knowledge import Known
from game.characters.memory import Memory
from game.characters.recall import Exchange, Question, shortlist
from instructor.training.example import BEARS_ON, CONTRADICTS, ENTAILS, NEUTRAL, Example
from instructor.training.probe_examples import HERE
from instructor.training.scenes import Scene
from runtime.plain_yaml import read_yaml

_HARDEST = 5
Asked = tuple[str, str, Sequence[int | str], Exchange | None]
"""The words, the act that they call for, the facts to use, and the exchange before."""


def recall_examples(scenes: dict[str, Scene], embeddings: Embeddings, random: Random) -> Iterator[Example]:
    extra: dict[str, list[Any]] = defaultdict(list)
    for path in sorted(HERE.glob("questions/*.yaml")):
        for name, questions in read_yaml(path).value.items():
            extra[name] += questions
    for intent, lines in read_yaml(HERE / "probes" / "intents.yaml").value.items():
        for line in lines:
            yield from _intent(line, intent)
            yield from _intent(line.lower().rstrip("?.!") if line != line.lower() else line.capitalize(), intent)
    for name, scene in scenes.items():
        known = [Known(str(number), text) for number, text in scene.facts.items()]
        talk = [Exchange(turn.q, turn.say, tuple(map(str, turn.use[:1]))) for turn in scene.talk]
        asked = [(turn.q, turn.do, turn.use, last) for turn, last in zip(scene.talk, [None, *talk], strict=False)]
        yield from _examples(known, [*asked, *_with_context(extra[name], talk, random)], embeddings, random)
    for path in sorted(HERE.glob("witnesses/*.yaml")):
        witness = read_yaml(path).value
        known = [Known(id, text) for id, text in witness["facts"].items()]
        known += [Known(id, text, "public") for id, text in witness["public"].items()]
        talk = [_exchange(*follows[0]) for _, _, _, *follows in witness["questions"] if follows]
        yield from _examples(known, list(_with_context(witness["questions"], talk, random)), embeddings, random)


def _exchange(question: str, reply: str, told: str) -> Exchange:
    return Exchange(question, reply, (told,))


def _with_context(written: list[Any], talk: list[Exchange], random: Random) -> Iterator[Asked]:
    """A question that stands alone is put after some unrelated exchange, as it would be in play."""
    for text, act, use, *follows in written:
        yield text, act, use, _exchange(*follows[0]) if follows else random.choice([None, *talk])


def _retold(last: Exchange, known: list[Known], random: Random) -> Exchange:
    """The written follow-ups come after short replies. In play, the last reply often holds the whole fact."""
    told = [entry.text for entry in known if entry.id in last.told]
    return replace(last, reply=told[0]) if told and random.random() < 0.5 else last


def _examples(known: list[Known], asked: list[Asked], embeddings: Embeddings, random: Random) -> Iterator[Example]:
    memory = Memory(embeddings)
    memory.hold(known)
    questions = [Question(text, known, last and _retold(last, known, random)) for text, _, _, last in asked]
    embeddings.embed_documents([text for question in questions for text in (question.text, question.in_context)])
    for question, (text, act, use, _) in zip(questions, asked, strict=True):
        # A false premise is the inquiry that sounds most like an accusation.
        if act in ("chat", "deny", "overview", "correct") or (random.random() < 0.1 and not text.startswith("Look at")):
            yield from _intent(text, act)
        if act == "chat":
            yield from _intent(text.lower(), act)
        if act not in ("deny", "overview"):
            yield from _answers(question, act, list(map(str, use)), memory, random)


def _intent(words: str, intent: str) -> Iterator[Example]:
    kind, broad = intent_pairs(words)
    yield Example(kind, {"chat": NEUTRAL, "deny": CONTRADICTS}.get(intent, ENTAILS))
    if intent not in ("chat", "deny", "correct"):
        yield Example(broad, ENTAILS if intent == "overview" else NEUTRAL)


def _answers(question: Question, act: str, use: Sequence[str], memory: Memory, random: Random) -> Iterator[Example]:
    for entry in question.known:
        if entry.id in use:
            correcting = CONTRADICTS if entry.id == use[0] else BEARS_ON
            yield Example(question.pair(entry), correcting if act == "correct" else ENTAILS)
    rivals = [entry for entry in shortlist(question, memory) if entry.id not in use]
    chosen = rivals[:1] if act == "chat" else [rivals[0], *random.sample(rivals[1:_HARDEST], 1)]
    yield from (Example(question.pair(entry), NEUTRAL) for entry in chosen)
