"""Turns a prose profile into a machine. The model notes what each sentence says, and code assembles and checks."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import yaml
from langchain_core.language_models import BaseChatModel

from fsm.check import reachable
from fsm.grounding import as_guard, is_occupation, names_as_left, read_notes, without_source
from fsm.interview import MANNER, NAME, TRIGGER, ask, changes_of
from fsm.machine import ANY, UNACTIVATED, Machine
from runtime.errors import InquestError, ModelError
from runtime.text import one_line, sentences

MAX_PROFILE_CHARACTERS = 8000
FADES_AFTER = 6
_AT_REST = re.compile(r"(?:calm|sooth|settl|relax|normal|restor|reviv|recover|reassur)\w*(?: down| again)?")


class Change(NamedTuple):
    guard: str
    state: str
    sentence: str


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
    profile = one_line(profile)
    name = character or ask(model, NAME, profile, partial(_name, profile=profile))
    if not name:
        raise ModelError("The model could not tell who the profile is about. Fix: pass --character.")

    traits: list[str] = []
    changes: dict[str, Change] = {}

    def note_change(event: str, state: str, sentence: str, remark: str = "") -> None:
        guard = as_guard(event, name, profile)
        if guard not in changes:
            changes[guard] = Change(guard, state, sentence)
            report(f"{state}: {guard}{remark}")

    for sentence in sentences(profile):
        question = without_source(sentence, [*traits, *(change.state for change in changes.values())])
        notes = ask(model, changes_of(aspect), question, partial(read_notes, sentence=sentence, name=name))
        if not notes:
            report(f"Nothing taken from: {sentence}")
        for state, event in notes or ():
            if event:
                note_change(event, state, sentence)
            elif not (aspect == "personality" and is_occupation(sentence, state)):
                traits.append(state)

    neutral = "calm" if aspect == "personality" else UNACTIVATED
    initial = next(iter(traits), neutral) if changes else neutral
    if len(changes) < 2:  # too few events to make a machine of, so the traits become states
        for trait in [trait for trait in dict.fromkeys(traits) if trait != initial][: max_states - 1]:
            if event := ask(model, TRIGGER, trait, _event):
                note_change(event, trait, "", " (a guess: the profile names no event)")

    found = [
        change._replace(state=initial) if _AT_REST.fullmatch(change.state) else change for change in changes.values()
    ]
    states = list(dict.fromkeys([initial, *(change.state for change in found)]))
    if len(states) < 2:
        raise ModelError("The model found no change of state. Fix: say what changes them, or choose another --model.")
    if left_out := states[max_states:]:
        report(f"Left out, to keep within --max-states: {', '.join(left_out)}.")
    states = states[:max_states]
    outline = {"name": aspect, "character": name, "states": _described(states, aspect, model), "initial": initial}
    return _connected(outline, [_move(change, states) for change in found if change.state in states])


def _move(change: Change, states: list[str]) -> dict[str, Any]:
    left = [state for state in states if state != change.state and names_as_left(change.sentence, state)]
    return {"from": left or [ANY], "to": change.state, "when": change.guard}


def _connected(outline: dict[str, Any], moves: list[dict[str, Any]]) -> Machine:
    """Opens a way into each stranded state, and a way out of each that should not last."""
    for move in moves:
        if move["to"] not in reachable(Machine.model_validate(outline | {"transitions": moves})):
            move["from"] = [ANY]
    machine = Machine.model_validate(outline | {"transitions": moves})
    if fading := [state for state in machine.state_ids if state != machine.initial and _fades(machine, state)]:
        moves = [*moves, {"from": fading, "to": machine.initial, "after": FADES_AFTER}]
    return Machine.model_validate(outline | {"transitions": moves})


def _fades(machine: Machine, state: str) -> bool:
    """A mood passes unless the profile says what ends it. A role lasts. Anything else passes if it is a dead end."""
    exits = [move for move in machine.transitions if move.leaves(state) and move.to != state]
    if machine.name == "personality":
        return not any(state in move.sources and move.to == machine.initial for move in exits)
    return machine.name != "identity" and not exits


def _described(states: list[str], aspect: str, model: BaseChatModel) -> list[dict[str, str]]:
    described: list[dict[str, str]] = []
    for state in states:
        if state != UNACTIVATED:
            taken = [other.get("shown_as") for other in described]
            question = f"{state} towards people" if aspect == "personality" else state  # or "cold" would shiver
            described.append({"id": state} | (ask(model, MANNER, question, partial(_manner, taken=taken)) or {}))
    return described


def as_yaml(machine: Machine) -> str:
    data: dict[str, Any] = {"format": machine.format} | machine.model_dump(mode="json", exclude_defaults=True)
    return yaml.safe_dump(data, sort_keys=False, allow_unicode=True, width=120)


def _first_line(reply: str) -> str:
    return one_line(reply.strip().partition("\n")[0])


def _name(reply: str, profile: str) -> str | None:
    """As the profile spells it, since the model writes "Dr. Roy" for "Dr Roy"."""
    words = re.findall(r"\w+", _first_line(reply))
    spelt = re.search(r"\W+".join(words), profile) if 0 < len(words) <= 5 else None
    return spelt[0] if spelt else None


def _event(reply: str) -> str | None:
    event = next(iter(sentences(_first_line(reply))), "")
    return event if 2 <= len(event.split()) <= 20 else None


def _manner(reply: str, taken: list[str | None]) -> dict[str, str] | None:
    """A player tells states apart only by their looks, so no two may share one."""
    match = re.search(r"looks: (\w.{,80}?)\.?\s+speaks: (\w[^.\n]*)", reply.lower())
    if not match or one_line(match[1]) in taken:
        return None
    return {"shown_as": one_line(match[1]), "acts": one_line(match[2])}
