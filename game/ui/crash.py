"""What is printed after a fault of our own."""

from pathlib import Path
from traceback import extract_tb

from textual.worker import WorkerFailed

from runtime.errors import InquestError
from runtime.text import clean


def crash_report(error: BaseException, *, spoilers: bool) -> str:
    """Places in the code only: local variables and the error's own message may quote the script."""
    cause = error.error if isinstance(error, WorkerFailed) else error
    if isinstance(cause, InquestError):
        return clean(str(cause))
    frames = [
        f"  {Path(*Path(at.filename).parts[-3:])}:{at.lineno} in {at.name}" for at in extract_tb(cause.__traceback__)
    ]
    detail = clean(str(cause)) if spoilers else "details withheld, as they may spoil the case; --researcher shows them."
    opening = "Inquest hit a fault of its own. Your game is saved: run it again to continue."
    return "\n".join([opening, *frames, f"{type(cause).__name__}: {detail}"])
