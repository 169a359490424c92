"""The model-written examples in guards/ and idle.yaml.

Each guard has its wordings, actions that fire it and near misses that do not, all split by " | ".
X is the character, with HE, HIM and HIS. Z acts or speaks, and Y and W are bystanders.
An action that opens with ">" is a line typed to X. Guards that share a tag may hold of the same action.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from runtime.plain_yaml import read_yaml

FOLDER = Path(__file__).parent
_TEXTS = ("guard", "fires", "quiet")
_POINTS = ("north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest")
_JOURNEYS = (
    "X heads {}.",
    "X rides {} for a day.",
    "X sets off to the {}.",
    "X takes the road {}.",
    "X turns {}ward and marches on.",
    "X makes HIS way {} across the moor.",
    "X steers the boat {}.",
)
_NO_JOURNEYS = ("X looks {}.", "X does not go {}.", "X plans to go {} next year.", "A wind blows from the {}.")


class Entry(NamedTuple):
    domain: str
    routing: str
    """One of "active", "passive", or "unrouted" for conditions and events."""
    tags: frozenset[str]
    wordings: list[str]
    fires: list[str]
    quiet: list[str]


def entries() -> list[Entry]:
    written = [
        Entry(path.stem, routing, frozenset(item["tags"].split()), *(item[key].split(" | ") for key in _TEXTS))
        for path in sorted((FOLDER / "guards").glob("*.yaml"))
        for routing, items in read_yaml(path).value.items()
        for item in items
    ]
    return [*written, *_compass()]


def idle_actions() -> list[str]:
    return [action for block in read_yaml(FOLDER / "idle.yaml").value for action in block.split(" | ")]


def _compass() -> Iterator[Entry]:
    """Untrained, the model takes "northeast" for "north", so each point's neighbours are its near misses."""
    for index, point in enumerate(_POINTS):
        rivals = [_POINTS[(index + turn) % 8] for turn in (-1, 1, -1, 1, 4, 2)]
        fires = [journey.format(point) for journey in _JOURNEYS]
        if len(point) > len("north"):
            fires.append(f"X walks {point[:5]}-{point[5:]}.")
        quiet = [_JOURNEYS[(index + n) % len(_JOURNEYS)].format(rival) for n, rival in enumerate(rivals)]
        quiet += [text.format(point) for text in _NO_JOURNEYS[index % 2 :: 2]]
        wordings = [f"X {verb} {point}." for verb in ("goes", "moves", "journeys")]
        yield Entry("compass", "active", frozenset({point, "leave"}), wordings, fires, quiet)
