"""Gets the models to the game from behind the screen, and keeps it playable when they cannot come."""

import asyncio
import gc
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from textual.app import App

from game.characters.models import Loader, Models, check_can_speak, load_models, to_download, without_models
from game.engine.game import Game
from game.ui.background import off_thread
from game.ui.confirm import Interruption
from runtime.download import download_size
from runtime.errors import Cancelled, InquestError, ModelError
from runtime.progress import Progress, size_in_words
from runtime.settings import SCRIPTED
from runtime.text import clean

Result = TypeVar("Result")
_WAKING = ("Gathering the suspects", None)
_AUTHORS_LINES = "Play the author's lines"


@dataclass(frozen=True)
class ModelSource:
    load: Loader = load_models
    missing: Callable[[str, str], list[str]] = to_download
    size: Callable[[str], int] = download_size


class Supply:
    def __init__(self, app: App[Any], source: ModelSource, base_url: str | None) -> None:
        self.app, self.source, self.base_url = app, source, base_url
        self.status: tuple[str, float | None] | None = None
        self.usable = asyncio.Event()
        """Set once the game can take a question."""
        self.standing_in = False
        """Whether the author's lines are being played in place of the models that were asked for."""
        self._cancel = threading.Event()
        self._alone = threading.Lock()  # two threads that import the same heavy library can trip over each other

    def preload(self, spec: str, language: str) -> None:
        """Starts on the models that will probably be wanted. Any fault is met again, and told, by `serve`."""

        async def load() -> None:
            with suppress(InquestError, Cancelled):
                if not await self._run(partial(self.source.missing, spec, language)):
                    await self._load(spec, language)
            self.status = None

        self.app.run_worker(load(), group="models", exclusive=True)

    def serve(self, game: Game) -> None:
        self.app.run_worker(self._serve(game), group="models", exclusive=True)

    async def seat(self, open_game: Callable[[Progress, threading.Event], Game]) -> Game:
        """For a study's game, which comes with its own models and has no stand-in."""
        try:
            game = await self._loading(lambda progress: open_game(progress, self._cancel))
        finally:
            self.status = None
        self.usable.set()
        return game

    def report(self, stage: str, share: float | None) -> None:
        self.status = (stage, share) if stage else None

    def give_up(self, game: Game) -> None:
        """Turns to the author's lines, as a player may when a server is down or the wait is long."""
        self._interrupt()
        self.app.run_worker(self._stand_in(game), group="models", exclusive=True)

    def stop(self) -> None:
        self._interrupt()
        self.usable.clear()
        self.standing_in = False

    def _interrupt(self) -> None:
        self._cancel.set()
        self._cancel = threading.Event()
        self.app.workers.cancel_group(self.app, "models")
        self.status = None

    async def _serve(self, game: Game) -> None:
        try:
            check_can_speak(game.conditions.model, game.script.language)
        except InquestError as error:
            if not await self._ask(
                Interruption("The model cannot speak this case", str(error), _AUTHORS_LINES, "Quit")
            ):
                return self.app.exit()
            game.conditions = game.conditions.model_copy(update={"model": SCRIPTED})
        while True:
            try:
                return await self._provide(game)
            except InquestError as error:
                self.status = None
                if not await self._ask(
                    Interruption("The models are not ready", str(error), "Try again", _AUTHORS_LINES)
                ):
                    return await self._stand_in(game)

    async def _provide(self, game: Game) -> None:
        spec, language = game.conditions.model, game.script.language
        self.status = self.status or _WAKING
        if missing := await self._run(partial(self.source.missing, spec, language)):
            await self._stand_in(game)
            self.status = ("Finding the size of the download", None)
            size = await self._run(lambda: sum(map(self.source.size, missing)))
            self.status = None
            if not await self._ask(_offer(spec, size)):
                return
        models = await self._load(spec, language)
        await self._run(partial(game.use, models))
        if models.notice:
            self.app.notify(clean(models.notice), severity="warning", timeout=15, markup=False)
        elif self.standing_in:
            now = "understand you better" if spec == SCRIPTED else "speak in their own words"
            self.app.notify(f"The models are ready. The suspects now {now}.", timeout=10)
        self.standing_in = False
        self.usable.set()
        self.status = ("The suspects are going over their stories. You can ask already.", None)
        await self._run(partial(game.warm, self._cancel))
        self.status = None

    async def _load(self, spec: str, language: str) -> Models:
        return await self._loading(partial(self.source.load, spec, language, self.base_url))

    async def _loading(self, work: Callable[[Progress], Result]) -> Result:
        cancel = self._cancel

        def progress(stage: str, share: float | None) -> None:
            if cancel.is_set():
                raise Cancelled
            self.report(stage, share)

        def load() -> Result:
            from tqdm import tqdm

            tqdm.set_lock(threading.RLock())  # its own lock starts a process, which fails under Textual's stderr
            loaded = work(progress)
            gc.freeze()  # or the collector goes through all of torch's objects between a key and its paint
            return loaded

        self.status = self.status or _WAKING
        try:
            return await self._run(load)
        except (OSError, RuntimeError, MemoryError, ImportError) as error:  # from a native library, mostly
            raise ModelError(f"The models could not be loaded ({type(error).__name__}: {error}).") from error

    async def _stand_in(self, game: Game) -> None:
        if not self.standing_in:
            await self._run(lambda: game.use(without_models()))
            self.standing_in = True
            self.usable.set()

    async def _run(self, work: Callable[[], Result]) -> Result:
        def alone() -> Result:
            with self._alone:
                return work()

        return await off_thread(alone)

    async def _ask(self, question: Interruption) -> bool:
        while self.app.screen.is_modal:  # the player is in the middle of something
            await asyncio.sleep(0.2)
        return bool(await self.app.push_screen_wait(question))


def _offer(spec: str, size: int) -> Interruption:
    gain = "follow your meaning, not just your spelling" if spec == SCRIPTED else "speak in their own words"
    question = (
        f"A download of {size_in_words(size)} lets the suspects {gain}. "
        "It happens once, and picks up where it stopped if you quit.\n\n"
        "Either way you can start now: until it is here, they answer with the author's own lines."
    )
    return Interruption("Download the models?", question, "Download while I play", "Not now")
