"""A machine as a picture: for a terminal, or in Mermaid."""

import re
from collections.abc import Iterable, Iterator, Sequence

from fsm.machine import ANY, Machine, Transition
from runtime.text import one_line

Edge = tuple[str, str]


def edges(machine: Machine) -> set[Edge]:
    targets = [(source, move.to) for move in machine.transitions for source in machine.state_ids if move.leaves(source)]
    targets += [(source, state.id) for state in machine.states if state.entered_when for source in machine.state_ids]
    return {(source, target) for source, target in targets if source != target}


def tracks(states: Sequence[str], arrows: Iterable[Edge], *, spacing: int = 2) -> list[tuple[str, str]]:
    """The graph, as a margin beside the list of states: each one's own line, and the line below it.

    One track leads into each state, and a dot marks every state that can take that track.
    """
    row_of = {state: row for row, state in enumerate(states)}
    stops: dict[int, set[int]] = {}
    for source, target in arrows:
        stops.setdefault(row_of[target], {row_of[target]}).add(row_of[source])
    lanes = sorted(stops.items())
    margin = []
    for row in range(len(states)):
        own, below, fill = "", "", " "
        for end, rows in lanes:
            top, bottom = min(rows), max(rows)
            if row == end:
                mark, fill = "╭" if row == top else "╰" if row == bottom else "├", "─"
            else:
                mark = "•" if row in rows else "│" if top < row < bottom else fill
            own += mark.ljust(spacing, fill)
            below += ("│" if top <= row < bottom else "").ljust(spacing)
        margin.append((own + ("▶" if row in stops else " "), below + " "))
    return margin


def as_text(machine: Machine) -> str:
    lines = [" · ".join(filter(None, [machine.character, machine.name])), ""]
    for id, (own, below) in zip(machine.state_ids, tracks(machine.state_ids, edges(machine)), strict=True):
        lines.append(f"{own} {one_line(id)}{' (initial)' if id == machine.initial else ''}")
        lines += [f"{below}   from {', '.join(sources)}: {guard}" for sources, guard in _ways_into(machine, id)]
        lines.append(below.rstrip())
    return "\n".join(lines).rstrip()


def as_mermaid(machine: Machine) -> str:
    node = {id: f"s{index}" for index, id in enumerate(machine.state_ids)}
    lines = [f'state "{_escaped(id)}" as {name}' for id, name in node.items()]
    lines.append(f"[*] --> {node[machine.initial]}")
    arrows = [
        f"{node.get(source, 'any')} --> {name}: {_escaped(guard)}"
        for id, name in node.items()
        for sources, guard in _ways_into(machine, id)
        for source in sources
    ]
    if any(arrow.startswith("any ") for arrow in arrows):
        lines.append('state "any state" as any')
    return "\n    ".join(["stateDiagram-v2", *lines, *arrows])


def _ways_into(machine: Machine, id: str) -> Iterator[tuple[Sequence[str], str]]:
    yield from ((move.sources, _conditions(move)) for move in machine.transitions if move.to == id)
    if default := machine.state(id).entered_when:
        yield [ANY], f"{one_line(default)} (default)"


def _conditions(move: Transition) -> str:
    notes = [
        move.role,
        *(f"fact {fact}" for fact in move.facts),
        f"after {move.after}" if move.after else None,
        f"{move.times} times" if move.times > 1 else None,
        f"cooldown {move.cooldown}" if move.cooldown else None,
    ]
    noted = ", ".join(filter(None, notes))
    return one_line(f"{move.when} ({noted})" if move.when and noted else move.when or noted)


def _escaped(text: str) -> str:
    return re.sub(r"[^\w .,'()!?-]", lambda match: f"#{ord(match[0])};", one_line(text))
