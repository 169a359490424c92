"""A dialog that saves what was entered, however it is left."""

from contextlib import suppress
from functools import partial
from threading import Lock
from typing import Generic, TypeVar

from game.ui.frames import Dialog
from runtime.errors import InquestError

Entry = TypeVar("Entry")


class KeepingDialog(Dialog[None], Generic[Entry]):
    def __init__(self, title: str) -> None:
        super().__init__(title)
        self._saving = Lock()

    def entered(self) -> Entry:
        raise NotImplementedError

    def store(self, entry: Entry) -> None:
        raise NotImplementedError

    def on_mount(self) -> None:
        self._kept = self.entered()

    def on_unmount(self) -> None:
        with suppress(InquestError):  # on quitting, there is no screen left to say it on
            self._save(self.entered())

    def action_submit(self) -> None:
        self.inquest.attempt(partial(self._save, self.entered()), lambda _: self.leave())

    def action_close(self) -> None:
        def close(saved: bool) -> None:
            if saved:
                self.app.notify("What you entered is saved.")
            self.leave()

        self.inquest.attempt(partial(self._save, self.entered()), close)

    def _save(self, entry: Entry) -> bool:
        """Whether there was anything new."""
        with self._saving:
            if is_new := entry != self._kept:
                self.store(entry)
                self._kept = entry
        return is_new
