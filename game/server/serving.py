"""A server from its start to its end."""

import asyncio
import resource
import signal
import socket
import sys
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from aiohttp import web

from annotation.store import Store
from annotation.studies.registry import OpenStudy, open_studies
from game.characters.models import check_can_speak, without_models
from game.server.gate import Gate
from game.server.hall import Hall
from game.server.models.host import Wanted
from game.server.models.keeper import Keeper
from game.server.options import Options
from game.server.roster import Roster
from game.server.tab import start_fork_server
from game.server.web import Site
from game.studies.freezing import frozen_models
from instructor.server.access import is_loopback, listen
from runtime.errors import InquestError
from runtime.settings import VOICE
from scripts_library.script import Script

_FILES_A_TAB = 8
_STORE_THREADS = 5  # as many as the store keeps connections


def serve(options: Options) -> None:
    """Until Ctrl+C or SIGTERM."""
    with Store(options.db) as store, TemporaryDirectory(prefix="inquest-") as folder:
        with store.database.reading() as session:
            studies = open_studies(session)
        _refuse_mismatch(options, store, studies)
        wanted = _study_models(studies.values()) or [_game_models(options)]
        listener = listen(options.host, options.port, "codes" if studies else None)
        _allow_files(options.max_tabs * _FILES_A_TAB + 256)
        start_fork_server()
        keeper = Keeper(Path(folder), options.load, wanted, options.parallel)
        hall = Hall(options, Roster(store), keeper.address, _say)
        site = Site(Gate(store, needs_code=bool(studies)), hall, keeper, options.public_url)
        what = f"the study {', '.join(studies)}, to those with a code," if studies else "the game"
        asyncio.run(_run(listener, site, hall, keeper, f"Serving {what} at {_link(options, listener)}"))


async def _run(listener: socket.socket, site: Site, hall: Hall, keeper: Keeper, greeting: str) -> None:
    stop = asyncio.Event()
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(_STORE_THREADS))
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    runner = web.AppRunner(site.application(), access_log=None, shutdown_timeout=3)
    await runner.setup()
    await web.SockSite(runner, listener).start()
    print(greeting, flush=True)
    async with asyncio.TaskGroup() as tasks:
        chores = [tasks.create_task(chore) for chore in (keeper.keep(_say, hall.report), hall.keep_roster())]
        await stop.wait()
        _say(f"Stopping, once the moves in hand are stored. Tabs open: {len(hall.connections)}.")
        await hall.empty()
        await runner.cleanup()
        for chore in chores:
            chore.cancel()


def _refuse_mismatch(options: Options, store: Store, studies: Collection[str]) -> None:
    launch = options.launch
    if studies and (launch.script or launch.conditions or launch.base_url or launch.instructor is not None):
        fix = "leave out SCRIPT, --model, --base-url and --instructor, or serve another --db."
        raise InquestError(f"A study is open in {store.location}, and it sets the cases and the models. Fix: {fix}")
    if not studies and (options.public_url or not is_loopback(options.host)):
        fix = "run `inquest study open` and `inquest study invite` first, or leave out --host and --public-url."
        raise InquestError(f"People on other machines need codes, and no study is open in {store.location}. Fix: {fix}")


def _study_models(studies: Collection[OpenStudy]) -> list[Wanted]:
    """Refuses a study that has drifted, since a volunteer's tab would, and could not tell them why."""
    wanted = []
    for study in studies:
        for language in sorted({Script.model_validate(script).language for script in study.scripts.values()}):
            for arm in study.definition.conditions:
                frozen_models(study, arm, language, lambda *_: without_models(), None)
                wanted.append(Wanted(arm.model, language, arm.server))
    return list(dict.fromkeys(wanted))


def _game_models(options: Options) -> Wanted:
    launch = options.launch
    spec, language = launch.conditions.get("model", VOICE), launch.script.language if launch.script else "en"
    check_can_speak(spec, language)
    return Wanted(spec, language, launch.base_url)


def _allow_files(count: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < count:
        resource.setrlimit(resource.RLIMIT_NOFILE, (count if hard < 0 else min(count, hard), hard))


def _link(options: Options, listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return options.public_url or f"http://{f'[{host}]' if ':' in host else host}:{port}/"


def _say(news: str) -> None:
    with suppress(OSError):  # its terminal has closed, and the moves in hand still count
        print(f"{datetime.now():%H:%M:%S} {news}", file=sys.stderr, flush=True)
