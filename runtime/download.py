"""Fetching a model from the Hub. Unlike the Hub client's own downloads, these resume after the process dies."""

import errno
import hashlib
import json
import os
import re
import shutil
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event
from typing import NamedTuple

from runtime.errors import Cancelled, ModelError
from runtime.hub_files import in_hub_cache, is_wanted
from runtime.proxies import proxy_explained
from runtime.settings import cache_dir

RETRY_SECONDS = (0.5, 2.0)
_MEANWHILE = "or play without a language model, with --model scripted."
_HUB_ID = re.compile(r"(\w[\w.-]{0,95}/)?\w[\w.-]{0,95}", re.ASCII)


class _File(NamedTuple):
    name: str
    size: int
    sha256: str | None


class _Plan(NamedTuple):
    """One revision's files. It is saved first, so that a resumed download never mixes two revisions."""

    folder: Path
    """Named after the revision."""
    files: list[_File]

    def total(self) -> int:
        return sum(file.size for file in self.files)

    def done(self) -> int:
        return sum(file.size if self.has(file) else min(_size(self.partial(file)), file.size) for file in self.files)

    def has(self, file: _File) -> bool:
        return (self.folder / file.name).is_file() and _size(self.folder / file.name) == file.size

    def partial(self, file: _File) -> Path:
        return self.folder / f"{file.name}.partial"


def local_folder(name_or_path: str | Path) -> Path | None:
    """Where the whole model already lies, if anywhere. Never uses the network."""
    name = str(name_or_path)
    if os.path.isdir(folder := os.path.expanduser(name)):  # noqa: PTH111, PTH112 (these never raise)
        return Path(folder)
    if not _HUB_ID.fullmatch(name):
        return None
    plan = _saved_plan(name)
    return plan.folder if plan and all(map(plan.has, plan.files)) else in_hub_cache(name)


def download_size(name: str) -> int:
    """The bytes still to fetch."""
    if local_folder(name):
        return 0
    with _explained(name):
        plan = _saved_plan(name) or _ask_hub(name)
    return plan.total() - plan.done()


def fetch(name: str, on_progress: Callable[[int, int], None], cancel: Event | None = None) -> Path:
    """The model's folder. `on_progress` gets the bytes done and the total."""
    if folder := local_folder(name):
        return folder
    cancel = cancel or Event()
    with _explained(name), _locked(name, on_progress, cancel):
        plan = _saved_plan(name) or _save(name, _ask_hub(name))
        needed, free = plan.total() - plan.done(), shutil.disk_usage(_home(name)).free
        if needed > free:
            raise _disk_full(name, f"needs {needed / 1e6:,.0f} MB more, and {free / 1e6:,.0f} MB is free")
        on_progress(plan.done(), plan.total())
        for file in plan.files:
            if not plan.has(file):
                _download(name, plan, file, on_progress, cancel)
                _accept(name, plan, file)
        return plan.folder


def _home(name: str) -> Path:
    return cache_dir() / "downloads" / name.replace("/", "--")


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def _saved_plan(name: str) -> _Plan | None:
    try:
        revision, files = json.loads((_home(name) / "plan.json").read_bytes())
    except (OSError, ValueError):  # absent, or cut short by a kill
        return None
    return _Plan(_home(name) / revision, [_File(*file) for file in files])


def _save(name: str, plan: _Plan) -> _Plan:
    (_home(name) / "plan.json").write_text(json.dumps([plan.folder.name, plan.files]), "utf-8")
    return plan


def _ask_hub(name: str) -> _Plan:
    from huggingface_hub import HfApi, constants, get_hf_file_metadata, hf_hub_url

    info = HfApi(constants.ENDPOINT).model_info(name, timeout=constants.HF_HUB_ETAG_TIMEOUT)
    listed = (sibling.rfilename for sibling in info.siblings or ())
    names = list(filter(is_wanted, listed))
    if not (info.sha and info.sha.isalnum() and any(re.fullmatch(r"model[^/]*\.safetensors", file) for file in names)):
        raise ModelError(f"{name} has no safetensors weights. Fix: choose another model, or a GGUF file by its path.")

    def describe(file: str) -> _File:
        found = get_hf_file_metadata(hf_hub_url(name, file, revision=info.sha))
        if found.size is None:
            raise ModelError(f"The Hub gives no size for {name}'s {file}. Fix: check HF_ENDPOINT, {_MEANWHILE}")
        return _File(file, found.size, found.etag if re.fullmatch("[0-9a-f]{64}", found.etag or "") else None)

    with ThreadPoolExecutor(8) as pool:
        return _Plan(_home(name) / info.sha, sorted(pool.map(describe, names), key=lambda file: file.size))


@contextmanager
def _locked(name: str, on_progress: Callable[[int, int], None], cancel: Event) -> Iterator[None]:
    """While another process downloads, shows its progress."""
    from filelock import FileLock, Timeout

    _home(name).mkdir(parents=True, exist_ok=True)
    lock = FileLock(_home(name) / "lock")
    while not lock.is_locked:
        if cancel.is_set():
            raise Cancelled
        with suppress(Timeout):
            lock.acquire(timeout=0.2)
        if not lock.is_locked and (plan := _saved_plan(name)):
            on_progress(plan.done(), plan.total())
    try:
        yield
    finally:
        lock.release()


def _download(name: str, plan: _Plan, file: _File, on_progress: Callable[[int, int], None], cancel: Event) -> None:
    """The client's `http_get` is not used: it holds back 10 MB at a time, too coarse to cancel on a slow line."""
    from huggingface_hub import constants, get_session, hf_hub_url, hf_raise_for_status
    from huggingface_hub.utils import build_hf_headers, httpx  # type: ignore[attr-defined]

    url, partial = hf_hub_url(name, file.name, revision=plan.folder.name), plan.partial(file)
    partial.parent.mkdir(parents=True, exist_ok=True)
    others, total = plan.done() - min(_size(partial), file.size), plan.total()
    pauses, furthest = list(RETRY_SECONDS), _size(partial)
    with partial.open("ab") as out:
        while (start := out.seek(0, os.SEEK_END)) < file.size:
            if cancel.is_set():
                raise Cancelled
            headers = build_hf_headers() | {"Accept-Encoding": "identity"}
            headers |= {"Range": f"bytes={start}-"} if start else {}
            try:
                with get_session().stream(
                    "GET", url, headers=headers, timeout=constants.HF_HUB_DOWNLOAD_TIMEOUT
                ) as got:
                    hf_raise_for_status(got)
                    if got.status_code != 206:  # the whole file is coming
                        out.seek(out.truncate(0))
                    for chunk in got.iter_bytes():
                        out.write(chunk)
                        on_progress(others + min(out.tell(), file.size), total)
                        if cancel.is_set():
                            raise Cancelled
                        if out.tell() > file.size:
                            break
                return
            except httpx.HTTPError as error:
                if out.tell() > furthest:
                    pauses, furthest = list(RETRY_SECONDS), out.tell()
                if not pauses or _status(error) in (401, 403, 404):
                    raise
                cancel.wait(pauses.pop(0))


def _accept(name: str, plan: _Plan, file: _File) -> None:
    partial = plan.partial(file)
    with partial.open("r+b") as stream:
        sound = _size(partial) == file.size
        sound = sound and (not file.sha256 or hashlib.file_digest(stream, "sha256").hexdigest() == file.sha256)
        os.fsync(stream.fileno())
    if not sound:
        partial.unlink()
        raise ModelError(f"{name}'s {file.name} arrived damaged, and was removed. Fix: try again, {_MEANWHILE}")
    partial.replace(plan.folder / file.name)


def _status(error: Exception) -> int | None:
    return getattr(getattr(error, "response", None), "status_code", None)


def _disk_full(name: str, problem: str) -> ModelError:
    fix = f"free some disk space, set INQUEST_CACHE to a folder on another disk, {_MEANWHILE}"
    return ModelError(f"{name} cannot be saved in {cache_dir()}: it {problem}. Fix: {fix}")


@contextmanager
def _explained(name: str) -> Iterator[None]:
    from huggingface_hub.errors import HFValidationError, OfflineModeIsEnabled
    from huggingface_hub.utils import httpx  # type: ignore[attr-defined]

    unknown = f"{name} is neither a folder nor a model on the Hub. Fix: check the name, {_MEANWHILE}"
    if not _HUB_ID.fullmatch(name):
        raise ModelError(unknown)
    try:
        with proxy_explained():
            yield
    except HFValidationError:
        raise ModelError(unknown) from None
    except OfflineModeIsEnabled:
        raise ModelError(f"{name} is not downloaded, and HF_HUB_OFFLINE is set. Fix: unset it, {_MEANWHILE}") from None
    except (httpx.HTTPError, json.JSONDecodeError) as error:  # a Wi-Fi login page is not JSON
        status = _status(error)
        if status == 404:
            (_home(name) / "plan.json").unlink(missing_ok=True)  # its revision may have been withdrawn
            raise ModelError(unknown) from None
        if status in (401, 403):
            fix = "check the name, accept its terms on the Hub and set HF_TOKEN if it is gated"
            raise ModelError(f"The Hub refused {name} (HTTP {status}). Fix: {fix}, {_MEANWHILE}") from None
        if status == 429:
            fix = "wait five minutes or set HF_TOKEN, and try again (the download resumes)"
            raise ModelError(f"The Hub is rate-limiting {name} (HTTP 429). Fix: {fix}, {_MEANWHILE}") from None
        cause = f"answered HTTP {status}" if status else "could not be reached"
        fix = "check the network and try again (the download resumes)"
        raise ModelError(f"{name} is not downloaded, and the Hub {cause}. Fix: {fix}, {_MEANWHILE}") from None
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise _disk_full(name, "has filled the disk") from None
        fix = f"set INQUEST_CACHE to a folder that you can write to, {_MEANWHILE}"
        raise ModelError(f"{name} cannot be saved in {cache_dir()} ({error.strerror}). Fix: {fix}") from None
