"""Training pairs from the contrastive probes, the prose sheets, and openly licensed public cases."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from langchain_core.embeddings import Embeddings

from instructor.case import Case
from instructor.checks import CHECKS, evidence
from instructor.classifier import fault_pair
from instructor.pairs import qa_pair, secret_pair, self_pair, style_pair, support_pair, task_pair, tells_pair
from instructor.retrieval import passages, relevance
from instructor.training.example import COMPATIBLE, CONTRADICTS, ENTAILS, NEUTRAL, UNSUPPORTED, Example
from runtime.files import read_json_lines
from runtime.plain_yaml import read_yaml
from runtime.text import sentences

HERE = Path(__file__).parent
OPEN_SOURCES = ("citod_script", "q2", "begin")
_OPINION = re.compile(r"(?i)\b(i|my|me|you|your|we)\b")


class _Labelled(Case):
    consistent: bool


def _items(pattern: str) -> Iterator[Any]:
    for path in sorted(HERE.glob(pattern)):
        yield from read_yaml(path).value


def probe_examples(folder: str, embeddings: Embeddings) -> Iterator[Example]:
    for side, sound in (("sound", True), ("faulty", False)):
        verdict = ENTAILS if sound else NEUTRAL
        for item in _items(f"{folder}/task-*.yaml"):
            yield from (Example(task_pair(item["tasks"], q, reply), verdict) for q, reply in item[side])
        for item in _items(f"{folder}/style-*.yaml"):
            yield from (Example(style_pair(item["manner"], reply), verdict) for reply in item[side])
        for item in _items(f"{folder}/qa-*.yaml"):
            yield from (Example(qa_pair(item["q"], reply), verdict) for reply in item[side])
        for item in _items(f"{folder}/secret-*.yaml"):
            leak = NEUTRAL if sound else ENTAILS
            yield from (Example(secret_pair(q, reply, item["secret"]), leak) for q, reply in item[side])
        for item in _items(f"{folder}/fault-*.yaml"):
            fault = NEUTRAL if sound else ENTAILS
            yield from (Example(fault_pair(item["definition"], q, reply), fault) for q, reply in item[side])
        for item in _items(f"{folder}/self-*.yaml"):
            embeddings.embed_documents([item["said"][1], *(text for turn in item[side] for text in turn)])
            history = [{"speaker": "user", "text": item["said"][0]}, {"speaker": "character", "text": item["said"][1]}]
            for q, reply in item[side]:
                case = Case.model_validate({"metric": "self", "history": history, "question": q, "reply": reply})
                pairs = (check.pair for check in CHECKS["self"](case, embeddings) if check.pair)
                yield from (Example(pair, COMPATIBLE if sound else CONTRADICTS) for pair in pairs)


def draft_examples() -> Iterator[Example]:
    """Replies as the embedded model writes and garbles them: its own drafts, labelled, and imitations of them."""
    for item in _items("probes/drafts-*.yaml"):
        facts, question = [item["fact"]] if item["fact"] else [], item["q"]
        labels = {"sound": ENTAILS, "wrong": CONTRADICTS, "invents": NEUTRAL, "silent": COMPATIBLE}
        for kind, allowed in labels.items():
            for reply in item.get(kind, ()):
                yield Example(support_pair(facts, question, reply), allowed)
                if facts and kind in ("sound", "silent"):
                    yield Example(tells_pair(question, reply, facts[0]), ENTAILS if kind == "sound" else NEUTRAL)


def sheet_examples(embeddings: Embeddings, every: int = 1) -> Iterator[Example]:
    """Improvising on a sheet is no contradiction of it, nor of what was said before."""
    for path in sorted(HERE.glob("sheets/*.yaml"))[::every]:
        written = read_yaml(path).value
        known = passages(written["sheet"])
        said: list[str] = []
        lines = (
            line for turn in written["exchanges"] for line in (turn["q"], turn["swap"][1], *sentences(turn["good"]))
        )
        embeddings.embed_documents([*known, *lines])
        for turn in written["exchanges"]:
            true, false = turn["swap"]
            for number, sentence in enumerate(sentences(turn["good"])):
                question = "" if number else turn["q"]
                found = evidence(question, sentence, known, embeddings)
                yield Example(support_pair(found, question, sentence), COMPATIBLE)
                if said:  # also one line alone, or a short premise would come to mean a contradiction
                    nearest = said[int(relevance(sentence, said, embeddings).argmax())]
                    for earlier in (evidence(question, sentence, said, embeddings), [nearest]):
                        yield Example(self_pair(earlier, question, sentence), COMPATIBLE)
            said = [*said, *sentences(turn["good"])]
            question = turn["q"] if turn["good"].startswith(true) else ""
            relevant = {*evidence(question, false, known, embeddings)}
            marked = [passage for passage in known if turn.get("against") and turn["against"] in passage]
            relevant |= {*(marked or evidence("", f"{true} {false}", known, embeddings))}
            found = [passage for passage in known if passage in relevant]
            for premise in filter(None, (found, marked if marked != found else [])):
                yield Example(support_pair(premise, question, false), CONTRADICTS)
            for premise in filter(None, (found, marked)):
                yield Example(support_pair(premise, question, true), COMPATIBLE)


def public_examples(folder: Path, embeddings: Embeddings) -> Iterator[Example]:
    for source in OPEN_SOURCES:
        for _, case in read_json_lines(folder / f"{source}.train.jsonl", _Labelled):
            if source == "begin" and not case.consistent and _OPINION.search(case.reply):
                continue  # that set faults opinions, and the game does not
            sound, faulty = (COMPATIBLE, CONTRADICTS) if case.metric == "script" else (ENTAILS, UNSUPPORTED)
            pairs = [check.pair for check in CHECKS[case.metric](case, embeddings) if check.pair]
            if case.consistent or len(pairs) == 1:  # in a longer reply, the faulty sentence is not marked
                yield from (Example(pair, sound if case.consistent else faulty) for pair in pairs)
