"""A tab's own process: the ordinary game, drawn to a socket. The fork server imports this once, for every tab."""

import gc
import os
import signal
import socket
import sys
import threading
import time
from contextlib import suppress
from dataclasses import replace
from typing import NoReturn

import game.engine.conversation
import game.server.ui.driver
import game.ui.study  # noqa: F401  (imported here, these are shared by every tab, and ready at once)
from annotation.store import Store
from game.server.models.client import FAILED, SharedModels
from game.server.seat import LEAVING_SECONDS, Seat
from game.ui.app import InquestApp
from game.ui.background import let_finish
from runtime.errors import InquestError

_STORE_NAME = "the server's store"
_NICENESS = 5  # or a crowd of busy tabs would starve the models that they wait for
_SETTLE_SECONDS = 0.25
_EXIT_SECONDS = 3


def run(screen: socket.socket, server: socket.socket, seat: Seat) -> NoReturn:
    """Faults go to `server`, which answers only to say how many seconds the game has to wind up."""
    os.setpgid(0, 0)  # Ctrl+C is for the server, which first lets the replies in hand finish
    os.nice(_NICENESS)
    signal.signal(signal.SIGTERM, lambda *_: os._exit(0))  # until Textual takes the signal over
    os.dup2(server.fileno(), 2)
    os.environ.update(COLUMNS=str(seat.width), ROWS=str(seat.height))
    sys.__stdin__, sys.__stdout__ = screen.makefile("r"), screen.makefile("w")  # type: ignore[misc]
    threading.Thread(target=_leave_when_told, args=[server], daemon=True).start()
    try:
        store = Store(seat.db, guest=seat.guest)
    except InquestError as error:
        sys.exit(str(error))
    store.location, store.database.location = _STORE_NAME, replace(store.database.location, copy_of=_STORE_NAME)
    InquestApp(store, replace(seat.launch, load=SharedModels(seat.models, _report), report=_report)).run()


def _report(fault: str) -> None:
    if fault != FAILED:  # its cause has been reported already
        with suppress(OSError):
            os.write(2, f"{fault}\n".encode(errors="replace"))


def _leave_when_told(server: socket.socket) -> None:
    seconds = LEAVING_SECONDS
    with suppress(OSError, ValueError):  # the server was killed
        seconds = float(server.recv(32))
    deadline = time.monotonic() + seconds
    for _ in range(2):  # one move may be waiting behind another
        time.sleep(_SETTLE_SECONDS)
        let_finish(deadline - time.monotonic())
    time.sleep(_SETTLE_SECONDS)  # for the reply to be drawn
    os.kill(os.getpid(), signal.SIGTERM)  # Textual's web driver takes it as a request to quit
    time.sleep(_EXIT_SECONDS)
    os._exit(0)


gc.freeze()  # a collection would write to every shared page, and so copy it
