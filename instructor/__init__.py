"""Judges for a character's replies, and the loop that corrects them."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from instructor.api import Instructor

__all__ = ["Instructor"]


def __getattr__(name: str) -> Any:
    if name != "Instructor":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from instructor.api import Instructor

    return Instructor
