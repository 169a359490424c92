"""The versions of all that shapes a reply, in words that are the same on every laptop."""

import hashlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from annotation.studies.definition import Arm
from game.engine.versions import versions
from instructor.enabled import enabled
from runtime import settings
from runtime.chat.specs import checkpoint_of, is_embedded, is_remote
from runtime.download import local_folder
from runtime.errors import ModelError
from runtime.models import embeddings_name
from runtime.trained.shelf import switched_on

_ROOT = Path(__file__).parents[2]
_CODE = {
    "version of the prompts": ("game/characters",),
    "version of the judges": ("instructor", "instructor/trained", "runtime/trained"),
    "version of the game's rules": ("game/engine", "fsm"),
}
_MODEL_FILES = (".safetensors", ".json", ".jinja", ".model", ".txt", ".bin")
_SAMPLES, _SAMPLE_BYTES = 64, 65_536


def current_versions(arm: Arm, language: str) -> dict[str, str]:
    """For that condition's games in that language. Its models must be on this machine."""
    adapters = {f"{name} adapter": found for name, found in versions().items() if name != "inquest"}
    models = {
        f"model {arm.model}": _revision(arm.model),
        f"memory model for {language!r}": _revision(embeddings_name(language)),
    }
    if settings.is_english(language):
        models["entailment model"] = _revision(settings.ENTAILMENT_MODEL)
    return models | adapters | _code_versions() | _switched_on_here()


def _switched_on_here() -> dict[str, str]:
    """What the data folder adds to the judges."""
    mined = enabled()
    wordings = [f"{name} {metric.definition} {metric.instruction}".encode() for name, metric in mined.items()]
    trained = sorted(f"{job} ({language}) {card.version}" for (job, language), card in switched_on().items())
    return {
        "list of enabled mined metrics": f"{', '.join(mined)} ({_digest(wordings)})" if mined else "none",
        "list of trained adapters in use": ", ".join(trained) or "none",
    }


def _revision(spec: str) -> str:
    if spec == settings.SCRIPTED:
        return spec
    if is_remote(spec):
        return "whatever its server has under that name"
    path = Path(spec).expanduser()
    if path.is_dir():
        files = sorted(file for file in path.iterdir() if file.suffix in _MODEL_FILES)
        return _digest(sample for file in files for sample in _samples(file))
    if path.is_file():
        return _digest(_samples(path))
    if is_embedded(spec) and (folder := local_folder(checkpoint_of(spec))):
        return f"{spec}@{folder.name}"  # the folder is named after the Hub's commit
    raise ModelError(
        f"The model {spec} is not on this machine. Fix: check its name, and run `inquest study preflight`."
    )


def _samples(file: Path) -> list[bytes]:
    """Spread through a file of weights, since reading gigabytes would hold up every game. A small one is read whole."""
    size = file.stat().st_size
    samples = [f"{size}".encode()]
    with file.open("rb") as opened:
        for start in range(0, size, max(_SAMPLE_BYTES, size // _SAMPLES)):
            opened.seek(start)
            samples.append(opened.read(_SAMPLE_BYTES))
    return samples


@cache
def _code_versions() -> dict[str, str]:
    """Prompts and judges are code, so their source is their version. As text, so that line endings do not count."""
    return {
        name: _digest(
            file.read_text("utf-8").encode() for folder in folders for file in sorted((_ROOT / folder).glob("*.py"))
        )
        for name, folders in _CODE.items()
    }


def _digest(parts: Iterable[bytes]) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:12]
