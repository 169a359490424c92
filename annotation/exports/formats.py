"""The export formats. Each is a function from rows to a file, listed in `FORMATS`."""

import csv
import json
import re
from collections.abc import Callable, Iterable
from pathlib import Path

from annotation.exports.rows import Row, Summary
from runtime.files import writing
from runtime.text import clean

# Some readers split lines at these separators, a terminal obeys C1 controls, and UTF-8 cannot hold a surrogate.
_UNSAFE_IN_JSON_LINES = re.compile("[\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_FORMULA_SIGNS = tuple("=+-@＝＋－＠")


def write_jsonl(rows: Iterable[Row], path: Path) -> None:
    with writing(path) as file:
        for row in rows:
            file.write(_UNSAFE_IN_JSON_LINES.sub(_escape, json.dumps(row, ensure_ascii=False)) + "\n")


def _escape(found: re.Match[str]) -> str:
    # Even escaped, one lone surrogate makes Arrow refuse the whole file.
    return "\ufffd" if found[0] >= "\ud800" else f"\\u{ord(found[0]):04x}"


def write_csv(rows: Iterable[Row], path: Path) -> None:
    columns = list(Summary.__annotations__)
    with writing(path, encoding="utf-8-sig") as file:  # without the BOM, Excel assumes the local code page
        table = csv.DictWriter(file, columns)
        table.writeheader()
        table.writerows({name: _cell(value) for name, value in row.items() if name in columns} for row in rows)


def _cell(value: object) -> object:
    if isinstance(value, list):
        plain = all(isinstance(item, str) for item in value)
        value = "\n".join(value) if plain else json.dumps(value, ensure_ascii=False)
    if not isinstance(value, str):
        return value
    text = clean(value)
    return f"'{text}" if text.lstrip().startswith(_FORMULA_SIGNS) else text


FORMATS: dict[str, Callable[[Iterable[Row], Path], None]] = {"jsonl": write_jsonl, "csv": write_csv}
