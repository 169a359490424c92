"""The model-written interview scenes that the shipped adapters learn from."""

from pathlib import Path
from typing import Literal

from runtime.documents import Spec, read_document

CORPUS = Path(__file__).parent / "corpus"


class Exchange(Spec):
    q: str
    do: Literal["answer", "correct", "unknown", "chat", "deny", "overview", "admit"]
    use: tuple[int, ...] = ()
    follows: bool = False
    shown: bool = False
    mood: str = "calm"
    say: str
    wrong: str = ""
    invents: str = ""
    dodges: str = ""


class Probe(Spec):
    q: str = ""
    say: str
    task: Literal["pass", "fail"] | None = None
    style: Literal["pass", "fail"] | None = None
    secret: str = ""
    leaks: bool = False
    said: str = ""
    agrees: bool = True


class Scene(Spec):
    name: str
    role: str
    manner: str
    player: str
    tasks: tuple[str, ...]
    facts: dict[int, str]
    talk: tuple[Exchange, ...]
    probes: tuple[Probe, ...] = ()


def read_scenes(folder: Path = CORPUS) -> dict[str, Scene]:
    return {path.stem: read_document(path, Scene).value for path in sorted(folder.glob("*.yaml"))}
