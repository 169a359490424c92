"""Labelled pairs for the guard job, built by the code that builds them in play."""

import re
from collections.abc import Iterator
from random import Random
from typing import Literal

from fsm.actions import SOMEONE, Action, cast_of, passages
from fsm.discriminators import Question, agent_guard
from fsm.training.contrasts import contrasts
from fsm.training.corpus import Entry, entries, idle_actions
from runtime.entailment import Pair

Label = Literal["entailment", "neutral", "contradiction"]
Example = tuple[str, str, bool]
"""An action and a guard in the corpus's notation, and whether the guard holds."""

_WOMEN = (
    "Agnes Thorne, Mira, Lady Octavia Brandt, Priya Nair, Wren, Doctor Helen Okafor, Yuki Tanaka, Sister Bernadette, "
    "Nora Quill, Zelda Voss, Captain Ines Duarte, Tamsin, Mrs Pell, Lucia Ferraro, Brienna, Mei Lin, Olga Petrova"
)
_MEN = (
    "Tobias Crake, Kofi, Colonel Rupert Haig, Jasper, Doctor Emil Sandor, Hiro Sato, Father Dominic, Bram Oakes, Pip, "
    "Lord Edmund Farrow, Diego Reyes, Garrick, Mr Tulliver, Omar Haddad, Rex, Professor Alban Roake, Sven Lindqvist"
)
_UNNAMED = ("the knight", "the innkeeper", "the robot", "the pilot", "the witness", "the hero", "the clerk")
_ACTORS = (SOMEONE, SOMEONE, "The inspector", "The detective", "The player", "Inspector Rook", "Sergeant Amis", "Dana")
_OPENINGS = ("Look. ", "Well. ", "Right then. ", "X. ", "Listen, X. ", "One more thing. ", "Hmm. ")
_PLACEHOLDER = re.compile(r"\b([WXYZ]|HE|HIS)\b|\bHIM")
_DENIAL = re.compile(r"\b(not|never|nobody|no|refuses|fails)\b|n't", re.IGNORECASE)


def guard_pairs(seed: int = 0) -> list[tuple[Pair, Label]]:
    random = Random(seed)
    corpus, idle = entries(), idle_actions()
    examples = [
        *(example for entry in corpus for example in _own(entry, idle, random)),
        *(example for entry in corpus for example in _crossed(entry, corpus, random)),
        *_idle(idle, corpus, random),
        *contrasts(random),
    ]
    pairs: dict[Pair, Label] = {}
    for action, guard, holds in examples:
        if pair := _pair(action, guard, random):
            pairs[pair] = "entailment" if holds else "contradiction" if _DENIAL.search(action) else "neutral"
    return random.sample(list(pairs.items()), len(pairs))


def _own(entry: Entry, idle: list[str], random: Random) -> Iterator[Example]:
    questions = [line[1:] for line in idle if line.startswith(">") and line.endswith("?") and "Y" not in line]
    for actions, holds in ((entry.fires, True), (entry.quiet, False)):
        for action in actions:
            yield from ((action, guard, holds) for guard in random.sample(entry.wordings, 2))
            if holds and action.startswith(">"):
                question, opening = random.choice(questions), random.choice(_OPENINGS)
                ended = action if action[-1] in ".?!" else f"{action}."
                longer = [f"{ended} {question}", f">{question} {action[1:]}", f">{opening}{action[1:]}"]
                yield random.choice(longer), random.choice(entry.wordings), True
    for guard in entry.wordings:
        yield guard, guard, True
        yield guard.replace(SOMEONE, "Z"), guard, True
    narrated = [action for action in entry.fires if not action.startswith(">") and re.search(r"\bX\b", action)]
    if all(re.search(r"\bX\b", guard) for guard in entry.wordings):
        guard = random.choice(entry.wordings)
        yield guard.replace("X", "W"), guard, False
        yield re.sub(r"\bX\b", "W", random.choice(narrated)), random.choice(entry.wordings), False
        if entry.routing == "active" and guard.startswith("X "):
            yield random.choice([guard[2:-1], f"HE {guard[2:]}", f"Then {guard}"]), guard, True
    if entry.routing != "unrouted" and narrated:
        for action in random.sample(narrated, min(2, len(narrated))):
            yield action, agent_guard("X"), entry.routing == "active"


def _crossed(entry: Entry, corpus: list[Entry], random: Random) -> Iterator[Example]:
    """An action against guards that cannot overlap its own, and against its own joined to another by "or"."""
    apart = [other for other in corpus if not other.tags & entry.tags]
    near = [other for other in apart if (other.domain, other.routing) == (entry.domain, entry.routing)] or apart
    for action in [*entry.fires, *(line for line in entry.fires if line.startswith(">") or random.random() < 0.4)]:
        other = _weighted(near if random.random() < 0.75 else apart, random)
        guard = random.choice(other.wordings)
        if not _shares_a_word(action, guard) and not _may_mention(action, other):
            yield action, guard, False
    for _ in range(max(1, len(entry.fires) // 4)):
        action, first, second = random.choice(entry.fires), random.choice(near), random.choice(near)
        if either := _either(random.sample([entry.wordings[0], first.wordings[0]], 2)):
            yield action, either, True
        if either := _either([first.wordings[0], second.wordings[0]]):
            yield action, either, False


def _idle(idle: list[str], corpus: list[Entry], random: Random) -> Iterator[Example]:
    interrogation = [entry for entry in corpus if entry.domain == "interrogation" and entry.routing == "passive"]
    for action in idle:
        for pool in (interrogation,) * (6 if action.startswith(">") else 1) + (corpus,):
            entry = _weighted(pool, random)
            if "question" not in entry.tags and not _may_mention(action, entry):
                yield action, random.choice(entry.wordings), False


def _weighted(pool: list[Entry], random: Random) -> Entry:
    """The guards with the most examples are those that games lean on."""
    return random.choices(pool, [len(entry.fires) ** 2 for entry in pool])[0]


def _either(guards: list[str]) -> str | None:
    (subject, first), (other_subject, second) = (guard.split(" ", 1) for guard in guards)
    return f"{subject} {first[:-1]} or {second}" if subject == other_subject and subject in ("X", SOMEONE) else None


def _may_mention(action: str, entry: Entry) -> bool:
    return "person" in entry.tags and re.search(r"\bY\b", action) is not None


def _shares_a_word(action: str, guard: str) -> bool:
    stems = [{word[:5] for word in re.findall("[a-z]{5,}", text.lower())} - {"someo"} for text in (action, guard)]
    return bool(stems[0] & stems[1])


def _pair(action: str, guard: str, random: Random) -> Pair | None:
    """Casts the parts, then narrates as stepping does. None if stepping would split the action."""
    is_woman = random.random() < 0.5
    named = random.choice((_WOMEN if is_woman else _MEN).split(", "))
    character = random.choice(_UNNAMED) if random.random() < 0.1 else named
    others = random.sample([name for name in f"{_WOMEN}, {_MEN}".split(", ") if name != character], 2)
    actor = random.choice(_ACTORS)
    cast = dict(zip("XYWZ", (character, *others, actor), strict=True))
    cast |= zip(("HE", "HIM", "HIS"), ("she", "her", "her") if is_woman else ("he", "him", "his"), strict=True)
    if random.random() < 0.12 and (actor.startswith("The ") or (actor == SOMEONE and action.startswith(">"))):
        guard = re.sub(f"^{SOMEONE}", "Z" if actor != SOMEONE else random.choice(_ACTORS[2:5]), guard)

    text = _cast(action.removeprefix(">"), cast)
    if action.startswith(">"):
        typed = text.lower().rstrip(".?!").replace("'", "") if random.random() < 0.2 else text
        # Some terse lines are left as `fsm run` would take them, which may be as narration.
        bare = random.random() < 0.12
        told = Action.from_line(typed, others=tuple(others)) if bare else Action(typed, actor, others=tuple(others))
    else:
        told = Action(text, others=tuple(others))
    parts = passages(told, character)
    if len(parts) != 1:
        return None
    return Question(parts[0].narration, cast_of(told, character).respell(_cast(guard, cast))).pair()


def _cast(text: str, cast: dict[str, str]) -> str:
    def part(match: re.Match[str]) -> str:
        name = cast[match[0]]
        if match.start() == 0:
            return name[0].upper() + name[1:]
        return name.lower() if name == SOMEONE or name.startswith("The ") else name

    return _PLACEHOLDER.sub(part, text)
