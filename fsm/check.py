"""What is wrong with a machine, and which of its states can be reached."""

from collections.abc import Iterator, Set
from pathlib import Path

from fsm.machine import ANY, RESERVED, Machine
from runtime.documents import Location, Problem, read_document
from runtime.errors import suggest


def load_machine(path: Path, *, strict: bool = False) -> Machine:
    """Only `strict` refuses a state that cannot be reached, since such a machine still runs."""
    document = read_document(path, Machine)
    document.refuse(problems(document.value) if strict else _faults(document.value))
    return document.value


def problems(machine: Machine) -> Iterator[Problem]:
    """Locations are relative to the machine."""
    if faults := list(_faults(machine)):
        yield from faults
        return
    reached = reachable(machine)
    for index, state in enumerate(machine.states):
        if state.id not in reached and state.id not in RESERVED:
            text = f"The state {state.id!r} cannot be reached from {machine.initial!r}."
            yield Problem(("states", index), text, "add a transition to it, give it `entered_when`, or set `initial`.")


def reachable(machine: Machine, facts: Set[str] | None = None, use_model_guards: bool = True) -> set[str]:
    """The states that some run can enter, given the engine facts that can ever hold (None for any)."""
    usable = [
        move
        for move in machine.transitions
        if (use_model_guards or not move.when) and (facts is None or all(fact in facts for fact in move.facts))
    ]
    reached = {machine.initial} | {state.id for state in machine.states if state.entered_when and use_model_guards}
    frontier = list(reached)
    while frontier:
        state = frontier.pop()
        found = {move.to for move in usable if move.leaves(state)} - reached
        reached |= found
        frontier += found
    return reached


def _faults(machine: Machine) -> Iterator[Problem]:
    seen: set[str] = set()
    for index, state in enumerate(machine.states):
        if state.id == ANY:
            yield Problem(("states", index), 'A state cannot be named "*", which means any state.', "rename it.")
        elif state.id.casefold() in seen:
            yield Problem(("states", index), f"The state {state.id!r} is listed twice.", "keep one.")
        seen.add(state.id.casefold())

    references: list[tuple[Location, str]] = [(("initial",), machine.initial)]
    for index, move in enumerate(machine.transitions):
        references += [(("transitions", index, "from"), source) for source in move.sources if source != ANY]
        references.append((("transitions", index, "to"), move.to))
        if not (move.when or move.facts or move.after):
            yield Problem(("transitions", index), "This transition has no guard.", "add `when`, `fact` or `after`.")
    declared = [state.id for state in machine.states]
    for location, name in references:
        if name not in declared and name not in RESERVED:
            yield Problem(location, f"No state is named {name!r}.", suggest(name, declared))
