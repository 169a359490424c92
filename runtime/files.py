"""Reading the text and JSON Lines files that users bring, and writing results whole or not at all."""

import glob
import json
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO, TypeVar, cast

from pydantic import BaseModel, ValidationError

from runtime.errors import FileError

MEGABYTE = 1024 * 1024
MAX_FILE_BYTES = 256 * MEGABYTE
MAX_LINES = 1_000_000
MAX_RECORD_CHARACTERS = 8_000_000
MAX_RECORD_DEPTH = 100
MAX_RECORD_VALUES = 100_000
MOST_FAULTS_DESCRIBED = 10

TOO_DEEP = f"nested past the limit of {MAX_RECORD_DEPTH} levels"
_NOT_A_RECORD = {"`": "a Markdown fence", "[": "a list", "#": "a comment", "/": "a comment"}

Record = TypeVar("Record", bound=BaseModel)


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    too_large = FileError(path, None, f"The file is over the limit of {limit // MEGABYTE} MB.", fix="split it.")
    try:
        if path.stat().st_size > limit:
            raise too_large
        with path.open("rb") as file:
            data = bytearray()
            while block := file.read(MEGABYTE):
                data += block
                if len(data) > limit:  # a pipe does not tell its size
                    raise too_large
        text = data.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise FileError(path, line, "This is not UTF-8 text.", fix="save the file as UTF-8.") from None
    except OSError as error:
        raise FileError(path, None, f"It cannot be read ({error.strerror}).", fix="check the path.") from None
    if text.count("\n") > MAX_LINES:
        raise FileError(path, None, f"The file is over the limit of {MAX_LINES:,} lines.", fix="split it.")
    return text


def read_lines(path: Path) -> list[str]:
    lines = read_text(path).split("\n")
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_RECORD_CHARACTERS:
            problem = f"This line is over the limit of {MAX_RECORD_CHARACTERS:,} characters."
            raise FileError(path, number, problem, fix="write one record on each line.")
    return lines


def read_json_lines(path: Path, kind: type[Record]) -> list[tuple[int, Record]]:
    """Each record with its line number. The whole file is checked before any of it is acted on."""
    records = []
    for number, line in enumerate(read_lines(path), 1):
        if not (line := line.removeprefix("\ufeff").strip()):  # files that were joined keep their marks
            continue
        try:
            fields = json.loads(line)
            if problem := excess(fields):
                raise FileError(path, number, f"This record is {problem}.", fix="make it smaller.")
            records.append((number, kind.model_validate(fields)))
        except ValidationError as error:
            raise FileError(path, number, describe(error), fix="correct that line.") from None
        except RecursionError:
            raise FileError(path, number, f"This record is {TOO_DEEP}.", fix="make it smaller.") from None
        except ValueError as error:
            cause = _NOT_A_RECORD.get(line[0]) or getattr(error, "msg", "too long a number")
            fix = "write one JSON object on each line, with straight double quotes."
            raise FileError(path, number, f"This is not JSON ({cause}).", fix=fix) from None
    return records


def excess(record: object) -> str | None:
    """The limit that some parsed JSON is past, if any. Validating it could cost a kilobyte for each value."""
    level, values = [record], 0
    for _ in range(MAX_RECORD_DEPTH + 1):
        inside = [one.values() if isinstance(one, dict) else one for one in level if isinstance(one, dict | list)]
        if not inside:
            return None
        if (values := values + sum(map(len, inside))) > MAX_RECORD_VALUES:
            return f"over the limit of {MAX_RECORD_VALUES:,} values"
        level = [value for group in inside for value in group]
    return TOO_DEEP


def describe(error: ValidationError) -> str:
    faults = (
        (".".join(map(str, fault["loc"])), fault["msg"].removeprefix("Value error, ").rstrip("."))
        for fault in error.errors(include_url=False)[:MOST_FAULTS_DESCRIBED]
    )
    more = error.error_count() - MOST_FAULTS_DESCRIBED
    described = " ".join(f"{where}: {what}." if where else f"{what}." for where, what in faults)
    return f"{described} There are {more:,} more faults." if more > 0 else described


@contextmanager
def writing(path: Path, encoding: str = "utf-8") -> Iterator[TextIO]:
    """A file that has no name until it is complete, so that a kill leaves no half of it behind."""
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        remove_abandoned(path)
        try:
            with _nameless(path.parent, encoding) as file:
                yield file
                file.flush()
                _name(file, partial)  # a link cannot replace a file, as a rename can
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        fix = "free some disk space, or choose another path."
        raise FileError(path, None, f"It cannot be written ({error.strerror}).", fix=fix) from None


def remove_abandoned(path: Path) -> None:
    """What a writer left, if killed as it named that file or one in that folder. It may hold a participant's words."""
    for partial in (*path.parent.glob(f".{glob.escape(path.name)}.*.partial"), *path.glob(".*.*.partial")):
        import psutil

        with suppress(ValueError, OverflowError, OSError):  # not ours
            if not psutil.pid_exists(int(partial.name.split(".")[-2])):
                partial.unlink()


def _nameless(folder: Path, encoding: str) -> TextIO:
    if sys.platform == "linux":
        with suppress(OSError):  # not every file system can. Unlike tempfile's, this one can be linked later.
            return os.fdopen(os.open(folder, os.O_TMPFILE | os.O_RDWR, 0o666), "w+", encoding=encoding, newline="")
    return cast("TextIO", tempfile.TemporaryFile("w+", encoding=encoding, newline="", dir=folder))


def _name(file: TextIO, path: Path) -> None:
    if sys.platform == "linux":
        os.fsync(file.fileno())
        with suppress(OSError):
            # Only when given a descriptor does Python call linkat, which follows the link in /proc.
            os.link(f"/proc/self/fd/{file.fileno()}", path, src_dir_fd=file.fileno())
            return
    file.seek(0)
    with path.open("wb") as copy:
        shutil.copyfileobj(file.buffer, copy)
        copy.flush()
        os.fsync(copy.fileno())
