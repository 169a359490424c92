"""From a model's raw output to the sentences that the character speaks."""

import re
from collections.abc import Generator, Sequence
from contextlib import closing

from game.characters.cues import DIRECTIONS
from instructor.retrieval import words_in
from runtime.chat.reasoning import without_reasoning
from runtime.text import clean, sentences

_SHORTEST_WORDS = 6
_MOST_OF_IT = 0.55
_ROLES = ("user", "player", "human", "detective", "inspector", "investigator", "question", "Q", "玩家", "侦探")
_TEMPLATE_MARKER = re.compile(r"<\|[^|>]*\|>")
_ECHOED_NOTE = re.compile(r"\n\s*\(")
_QUOTED_NOTE = re.compile(rf"\([^()]*\. ({'|'.join(DIRECTIONS.values())})\b[^()]*\)?")
_COMPLETE = re.compile(r"[.!?…。！？][\"'”’)\]*」]*$")


def spoken_sentences(pieces: Generator[str], speaker: str, others: Sequence[str], max_tokens: int) -> Generator[str]:
    """Each sentence once the next has begun. Stops the model where it goes on to write someone else's line."""
    own_label = re.compile(
        rf"^\W*({_either([speaker, *speaker.split(), 'assistant', 'answer'])})\W?\s*[:：]\**\s*", re.I
    )
    labels = _either([*others, *(name.split()[-1] for name in others), *_ROLES])
    next_line = re.compile(rf"(^|\n|(?<=[.!?。！？\"”])\s*)\**({labels})( [A-Z]\w+)?\**\s*[:：]", re.IGNORECASE)
    raw, given = "", 0
    parts: list[str] = []
    with closing(pieces):
        for piece in pieces:
            raw += piece
            text = own_label.sub("", _QUOTED_NOTE.sub("", clean(without_reasoning(raw))).strip())
            ends = [
                found.start() for form in (next_line, _TEMPLATE_MARKER, _ECHOED_NOTE) if (found := form.search(text))
            ]
            parts = sentences(_unquoted(" ".join(text[: min(ends, default=None)].split())))
            yield from parts[given:-1]
            given = max(given, len(parts) - 1)
            if ends:
                break
    ran_out = given and len(raw) > 3 * max_tokens and not _COMPLETE.search(parts[-1])
    if not ran_out:
        yield from parts[given:]


def to_the_point(spoken: Generator[str], facts: str, *, spare: int) -> Generator[str]:
    """Ends the reply `spare` sentences after its point is made. What a small model adds later is mostly padding."""
    said: list[str] = []
    with closing(spoken):
        for sentence in spoken:
            new = words_in(sentence)
            if len(new) > 1 and new <= words_in(" ".join(said)):
                return
            yield sentence
            said.append(sentence)
            covered = len(words_in(" ".join(said)) & words_in(facts)) >= _MOST_OF_IT * len(words_in(facts))
            length = len(" ".join(said).split())
            if length >= _SHORTEST_WORDS and (covered or (len(said) > 1 and length >= len(facts.split()))):
                spare -= 1
                if spare < 0 or len(said) > 2:
                    return


def _either(words: Sequence[str]) -> str:
    return "|".join(map(re.escape, words))


def _unquoted(text: str) -> str:
    return re.sub('["“”]', "", text) if text.startswith(('"', "“")) else text
