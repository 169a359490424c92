"""A character's machines at a glance: the graph, the distribution, its course, and the last move."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from textual.content import Content
from textual.widgets import Static

from fsm.drawing import Edge, edges, tracks
from fsm.machine import Machine
from fsm.position import Step, start
from runtime.text import one_line

BAR_CELLS = 8
NARROWEST = 24
_LEVELS = "·▁▂▃▄▅▆▇█"
_LIT, _QUIET = "bold $text-accent", "$foreground 55%"


class _Row(NamedTuple):
    label: str
    course: list[float]
    """Its probability at the start and after each turn."""
    lit: bool


class StatePanel(Static):
    """Without `spoilers` it shows only the states seen so far, by their `shown_as`, and the moves between them."""

    DEFAULT_CSS = "StatePanel { height: auto; }"

    _courses: Sequence[tuple[Machine, list[Step]]] = ()
    _spoilers = False

    def show(self, machines: Sequence[Machine], history: Sequence[Mapping[str, Step]], *, spoilers: bool) -> None:
        """`history` holds each turn's steps by machine name, oldest first."""
        self._courses = [
            (machine, [turn[machine.name] for turn in history if machine.name in turn]) for machine in machines
        ]
        self._spoilers = spoilers
        self._redraw()

    def on_resize(self) -> None:
        self._redraw()

    def _redraw(self) -> None:
        width = max(self.content_size.width, NARROWEST)
        blocks = [Content("\n").join(_lines(*course, self._spoilers, width)) for course in self._courses]
        self.update(Content("\n\n").join(blocks))


def _lines(machine: Machine, steps: list[Step], spoilers: bool, width: int) -> Iterator[Content]:
    positions = [start(machine), *(step.position for step in steps)]
    states = list(machine.state_ids)
    arrows: set[Edge] = {(step.previous, step.state) for step in steps if step.moved}
    if spoilers:
        arrows = edges(machine)
        yield Content.styled(one_line(machine.name).upper(), "bold")
    else:  # a state not yet seen, or even their number, could tell the culprit from the rest
        states = list(dict.fromkeys(id for at in positions for id, mass in at.distribution.items() if mass))
    spacing = 2 if len(states) * 2 <= width // 3 else 1
    fits = len(states) <= width // 3
    for id, margin in zip(states, tracks(states, arrows if fits else (), spacing=spacing), strict=True):
        course = [position.distribution.get(id, 0.0) for position in positions]
        yield from _state(_Row(_label(machine, id, spoilers), course, id == positions[-1].state), *margin, width)
    yield Content("")
    yield from _last_move(machine, steps, spoilers)


def _state(row: _Row, own: str, below: str, width: int) -> Iterator[Content]:
    style = _LIT if row.lit else ""
    name = Content.assemble((own, _QUIET), (f" {'◉' if row.lit else '○'} {row.label}", style))
    yield name.truncate(width, ellipsis=True)
    filled = round(row.course[-1] * BAR_CELLS)
    bar = Content.assemble(
        (f"{below}   ", _QUIET),
        ("━" * filled, style),
        ("─" * (BAR_CELLS - filled), "$foreground 25%"),
        (f"{row.course[-1]:5.0%} ", style or _QUIET),
    )
    shown = row.course[-max(1, width - bar.cell_length) :]
    course = "".join(_LEVELS[round(mass * (len(_LEVELS) - 1))] for mass in shown)
    yield (bar + Content.styled(course, "$text-accent 70%" if row.lit else _QUIET)).truncate(width)


def _last_move(machine: Machine, steps: list[Step], spoilers: bool) -> Iterator[Content]:
    ago, step = next(((ago, step) for ago, step in enumerate(reversed(steps)) if step.moved), (0, None))
    if step is None:
        yield Content.styled("No change so far.", _QUIET)
        return
    when = "at your last move" if ago == 0 else f"{ago + 1} moves ago"
    yield Content.styled(f"Changed {when}", _QUIET)
    before, after = (machine.state(id).shown_as if not spoilers else id for id in (step.previous, step.state))
    yield Content.assemble(one_line(before), (" → ", _QUIET), (one_line(after), "bold"))
    if spoilers and step.position.substate:
        yield Content(one_line(step.position.substate))
    if spoilers and step.fired:
        yield Content.assemble((one_line(step.fired.reason), "italic"), (f" {step.fired.confidence:.0%}", _QUIET))


def _label(machine: Machine, id: str, spoilers: bool) -> str:
    shown_as = machine.state(id).shown_as
    return one_line(f"{id} · {shown_as}" if spoilers else shown_as)
