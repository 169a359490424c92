"""Turns a prose profile into a machine. The model answers small questions, and code assembles and checks."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

import yaml
from langchain_core.language_models import BaseChatModel

from fsm.check import reachable
from fsm.interview import LOOK, NAME, SOURCE, STATES, TRIGGER, VOICE, Interview
from fsm.machine import RESERVED, Machine
from fsm.names import names_of
from runtime.errors import InquestError, ModelError
from runtime.text import one_line, sentences

ASPECTS = {"personality": "moods", "identity": "roles or allegiances", "ability": "conditions of strength or skill"}
MAX_PROFILE_CHARACTERS = 8000
_ANYWHERE = "any"


def check_profile(profile: str) -> None:
    if not profile.strip():
        raise InquestError("The profile is empty. Fix: describe the character, and what changes them.")
    if len(profile) > MAX_PROFILE_CHARACTERS:
        raise InquestError(
            f"The profile is over the limit of {MAX_PROFILE_CHARACTERS:,} characters. Fix: codify one part at a time."
        )


def codify(
    profile: str,
    model: BaseChatModel,
    *,
    character: str | None = None,
    aspect: str = "personality",
    max_states: int = 6,
    report: Callable[[str], None] = lambda message: None,
) -> Machine:
    """Every state of the result can be reached."""
    check_profile(profile)
    interview = Interview(model, profile)
    name = character or interview.ask(NAME, partial(_name, profile=interview.profile))
    if not name:
        raise ModelError("The model could not tell who the profile is about. Fix: pass --character.")
    ask = partial(interview.ask, name=name)
    listed = (ask(STATES, _states, aspect=ASPECTS.get(aspect, f"states of {aspect}")) or [])[:max_states]

    triggers: dict[str, str] = {}
    for state in listed:
        if trigger := ask(TRIGGER, partial(_trigger, name=name, taken=list(triggers.values())), state=state):
            triggers[state] = trigger
        report(f"{state}: {trigger or 'no event leads to it'}")
    states = [state for state in listed if state in triggers or state == listed[0]]
    if len(states) < 2:
        raise ModelError("The model found no change of state. Fix: say what changes them, or choose another --model.")

    def source_among(choices: list[str], state: str) -> str:
        return ask(SOURCE, partial(_choice, choices=choices), state=state, choices=", ".join(choices)) or _ANYWHERE

    sources = {state: source_among([other for other in states if other != state], state) for state in states[1:]}
    looks = {state: ask(LOOK, _phrase, state=state) for state in states}
    voices = {state: ask(VOICE, _phrase, state=state) for state in states}
    while True:
        special = {state: source for state, source in sources.items() if source != _ANYWHERE}
        described = [
            {"id": id, "shown_as": looks[id], "acts": voices[id]}
            | ({} if id in special else {"entered_when": triggers.get(id)})
            for id in states
        ]
        moves = [{"from": source, "to": id, "when": triggers[id]} for id, source in special.items()]
        machine = Machine.model_validate(
            {"name": aspect, "character": name, "states": described, "initial": states[0], "transitions": moves}
        )
        reached = reachable(machine)
        stranded = next((state for state in states if state not in reached), None)
        if stranded is None:
            return machine
        report(f"{stranded} cannot be reached; asking again.")
        sources[stranded] = source_among([state for state in states if state in reached], stranded)


def as_yaml(machine: Machine) -> str:
    data: dict[str, Any] = {"format": machine.format} | machine.model_dump(mode="json", exclude_defaults=True)
    return yaml.safe_dump(data, sort_keys=False, allow_unicode=True, width=120)


def _first_line(reply: str) -> str:
    return one_line(reply.strip().partition("\n")[0])


def _name(reply: str, profile: str) -> str | None:
    name = _first_line(reply).rstrip(".")
    return name if name in profile and len(name.split()) <= 5 else None


def _states(reply: str) -> list[str] | None:
    items = re.split(r"[,;\n]|\b(?:and|or)\b", re.sub(r"^[^,\d-]*:", "", reply))
    words = [one_line(re.split(r"[:(]| - ", item)[0]).strip("-•.) 0123456789").lower() for item in items]
    states = [word for word in dict.fromkeys(words) if 0 < len(word.split()) <= 3]
    states = [state for state in states if state not in (*RESERVED, _ANYWHERE)]
    return states if len(states) >= 2 else None


def _trigger(reply: str, name: str, taken: list[str]) -> str | None:
    """A guard must state the event alone: no action would entail "She is angry when she is cheated"."""
    sentence = next(iter(sentences(_first_line(reply))), "")
    if opening := re.match(r"(?:when|whenever|if) ([^,]+)", sentence, re.IGNORECASE):
        sentence = opening[1]
    event = re.split(r"\b(?:when|whenever|if|because) (?!of\b)", sentence)[-1].strip(" .")
    event = re.sub(r"^(?:he|she)\b|\b(?:him|her)$", lambda _: name, event, flags=re.IGNORECASE)
    guard = names_of((name,)).respell(f"{event[:1].upper()}{event[1:]}.")
    return guard if 2 <= len(guard.split()) <= 20 and guard not in taken else None


def _choice(reply: str, choices: list[str]) -> str | None:
    options = "|".join(map(re.escape, sorted([*choices, _ANYWHERE], key=len, reverse=True)))
    chosen = re.search(rf"\b({options})\b", reply.lower())
    return chosen[1] if chosen else None


def _phrase(reply: str) -> str | None:
    phrase = _first_line(reply).rstrip(".")
    return phrase[:1].lower() + phrase[1:] if 0 < len(phrase.split()) <= 10 else None
