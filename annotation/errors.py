"""The store's faults, in words that say what to do about them."""

from sqlalchemy.exc import DBAPIError

from runtime.errors import InquestError

_ELSEWHERE = "or choose another store with --db."
_NOT_WRITABLE = ("The file or its folder is read-only, or is not yours.", f"check the permissions, {_ELSEWHERE}")
_SQLITE_FAULTS = {
    "NOTADB": ("This file is not a database.", f"move it away, {_ELSEWHERE}"),
    "CORRUPT": ("The database is damaged.", f"restore it from a backup, {_ELSEWHERE}"),
    "FULL": ("The disk is full, so this was not saved.", "free some space and try again."),
    "IOERR": ("The disk failed to read or write, and may be full.", "check the disk, free some space and try again."),
    "BUSY": ("Another program is keeping the database locked.", "close that program and try again."),
    "READONLY": _NOT_WRITABLE,
    "CANTOPEN": _NOT_WRITABLE,
    "PERM": _NOT_WRITABLE,
}


class StoreError(InquestError):
    def __init__(self, location: object, problem: str, fix: str) -> None:
        super().__init__(f"{location}: {problem} Fix: {fix}")


def explain(location: object, error: DBAPIError) -> StoreError:
    # Only the driver's own message is quoted: SQLAlchemy's adds the statement.
    unknown = (f"The database failed ({str(error.orig).strip()}).", f"check it, {_ELSEWHERE}")
    family = getattr(error.orig, "sqlite_errorname", "").removeprefix("SQLITE_").split("_")[0]
    return StoreError(location, *_SQLITE_FAULTS.get(family, unknown))
