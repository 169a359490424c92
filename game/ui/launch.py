"""What the command line asked for."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from game.characters.models import Loader, load_models
from scripts_library.script import Script


@dataclass(frozen=True)
class Launch:
    script: Script | None = None
    conditions: dict[str, Any] = field(default_factory=dict)
    """Only those that were given."""
    instructor: bool | None = None
    base_url: str | None = None
    researcher: bool = False
    role: str | None = None
    code: str | None = None
    """A participant's. The study then decides everything else."""
    hosted: bool = False
    """Played in a browser, on somebody else's machine: no files, downloads, settings or palette."""
    load: Loader = load_models
    report: Callable[[str], None] | None = None
    """Takes a fault that only the researcher may see."""
