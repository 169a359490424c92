"""Blocking work, kept off the screen's thread. Textual's own thread workers would hold up quitting."""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

Result = TypeVar("Result")
_THREAD_NAME = "inquest-background"


async def off_thread(work: Callable[[], Result]) -> Result:
    future: Future[Result] = Future()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, name=_THREAD_NAME, daemon=True).start()
    return await asyncio.wrap_future(future)


def let_finish(seconds: float) -> None:
    """Gives work that has been asked to stop a moment to store its result, or to end its child process."""
    deadline = time.monotonic() + seconds
    for thread in threading.enumerate():
        if thread.name == _THREAD_NAME:
            thread.join(max(0, deadline - time.monotonic()))
