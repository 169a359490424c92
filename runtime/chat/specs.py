"""What kind of chat model a `--model` value names."""

import os
import re

from runtime.settings import SCRIPTED, VOICE, VOICE_BASE


def is_remote(spec: str) -> bool:
    return bool(re.match(r"[A-Za-z][\w-]+:", spec)) and not os.path.exists(spec)  # noqa: PTH110 (never raises)


def is_embedded(spec: str) -> bool:
    """A Hub model or a folder."""
    return spec != SCRIPTED and not is_remote(spec) and not spec.lower().endswith(".gguf")


def checkpoint_of(spec: str) -> str:
    """The Hub model or folder that an embedded model is made from."""
    return VOICE_BASE if spec == VOICE else spec
