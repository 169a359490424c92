"""Marked replies as a table, and as the files of an output folder."""

import json
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel

from game.experiments.marks import Summary, figures, summarise
from game.experiments.plot import draw
from game.experiments.records import Condition, Record
from runtime.files import writing
from runtime.text import one_line

ALL_SCRIPTS = "all scripts"


class Group(Summary):
    script: str
    condition: Condition
    compared: dict[str, int]
    """For each contradiction mark, the replies that had something related to be compared with."""


class Results(BaseModel):
    complete: bool
    scorer: str | None
    groups: list[Group]


def gather(records: Sequence[Record], scorer: str | None, *, complete: bool) -> Results:
    """By script and condition, and last by condition alone where there are several scripts."""
    grouped: dict[tuple[str, Condition], list[Record]] = defaultdict(list)
    for one in records:
        grouped[one.script, one.condition].append(one)
    if len({one.script for one in records}) > 1:
        for one in records:
            grouped[ALL_SCRIPTS, one.condition].append(one)
    groups = []
    for (script, condition), members in grouped.items():
        related = [name for one in members for name, compared in one.compared.items() if compared.premise]
        counts = {name: related.count(name) for name in dict.fromkeys(related)}
        groups.append(Group(**dict(summarise(members)), script=script, condition=condition, compared=counts))
    return Results(complete=complete, scorer=scorer, groups=groups)


def table(results: Results) -> str:
    blocks: dict[str, list[Group]] = defaultdict(list)
    for group in results.groups:
        blocks[one_line(f"{group.script}, {group.condition.model}")].append(group)
    note = "Shares have 95% intervals. "
    note += f"Contradictions are scored by {results.scorer}." if results.scorer else "Contradictions were not scored."
    note += "" if results.complete else " The run is unfinished."
    return "\n\n".join([*(f"{title}\n{_block(groups)}" for title, groups in blocks.items()), note])


def save(out: Path, records: Sequence[Record], results: Results) -> None:
    with writing(out / "replies.jsonl") as file:
        file.writelines(f"{json.dumps(one.model_dump(mode='json'))}\n" for one in records)
    with writing(out / "replies.txt") as file:
        for before, one in zip([None, *records], records, strict=False):
            if before is None or (before.game, before.condition) != (one.game, one.condition):
                file.write(one_line(f"== {one.script}, {one.condition.model}, {one.condition.label()}") + "\n\n")
            file.write(_for_reading(one))
    with writing(out / "results.json") as file:
        file.write(f"{results.model_dump_json(indent=2)}\n")
    shown = [group for group in results.groups if group.script == results.groups[-1].script]
    bars = {f"{Path(group.condition.model).name}: {group.condition.label()}": group for group in shown}
    if len(bars) < len(shown):
        bars = {f"{group.condition.model}: {group.condition.label()}": group for group in shown}
    with writing(out / "plot.png") as file:
        draw(shown[0].script, bars, file.buffer)


def _block(groups: Sequence[Group]) -> str:
    columns = [dict(figures(group)) for group in groups]
    rows = [["characters, instructor", *(group.condition.label() for group in groups)]]
    rows += [[label, *(column[label] for column in columns)] for label in columns[0]]
    rows = [row for row in rows if set(row[1:]) != {"n/a"}]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _for_reading(one: Record) -> str:
    good = ("right_fact", "unknown_admitted", "style_kept")
    marks = [name for name, value in one.marks.items() if value and not name.startswith("right_fact_")]
    marks += [f"NOT {name}" for name in good if one.marks.get(name) is False]
    lines = [f"To {one.character}{f' ({one.keyed.kind})' if one.keyed else ''}: {one.question}", f"> {one.reply}"]
    lines += [f"[{', '.join(marks)}]"] if marks else []
    lines += [f"{name}: {compared.premise}" for name, compared in one.compared.items() if one.marks.get(name)]
    return "\n".join(map(one_line, lines)) + "\n\n"
