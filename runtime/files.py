"""Reading the text and JSON Lines files that users bring, and writing results whole or not at all."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO, TypeVar

from pydantic import BaseModel, ValidationError

from runtime.errors import FileError

MEGABYTE = 1024 * 1024
MAX_LINES_FILE_BYTES = 256 * MEGABYTE

Record = TypeVar("Record", bound=BaseModel)


def read_text(path: Path, limit: int = MAX_LINES_FILE_BYTES) -> str:
    try:
        if path.stat().st_size > limit:
            raise FileError(path, None, f"The file is over the limit of {limit // MEGABYTE} MB.", fix="split it.")
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise FileError(path, line, "This is not UTF-8 text.", fix="save the file as UTF-8.") from None
    except OSError as error:
        raise FileError(path, None, f"It cannot be read ({error.strerror}).", fix="check the path.") from None


def read_json_lines(path: Path, kind: type[Record]) -> list[tuple[int, Record]]:
    """Each record with its line number. The whole file is checked before any of it is acted on."""
    records = []
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if not line.strip():
            continue
        try:
            records.append((number, kind.model_validate(json.loads(line))))
        except ValidationError as error:
            raise FileError(path, number, describe(error), fix="correct that line.") from None
        except (ValueError, RecursionError) as error:
            cause = getattr(error, "msg", "nested too deeply, or too long a number")
            fix = "write one JSON object on each line, with straight double quotes."
            raise FileError(path, number, f"This is not JSON ({cause}).", fix=fix) from None
    return records


def describe(error: ValidationError) -> str:
    faults = (
        (".".join(map(str, fault["loc"])), fault["msg"].removeprefix("Value error, ").rstrip("."))
        for fault in error.errors()
    )
    return " ".join(f"{where}: {what}." if where else f"{what}." for where, what in faults)


@contextmanager
def writing(path: Path, encoding: str = "utf-8") -> Iterator[TextIO]:
    """A file that takes its final name only once it is complete."""
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with partial.open("w", encoding=encoding, newline="") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        fix = "free some disk space, or choose another path."
        raise FileError(path, None, f"It cannot be written ({error.strerror}).", fix=fix) from None
