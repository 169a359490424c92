"""`inquest serve` and `inquest watch`."""

import json
import os
import sys
import time
from dataclasses import asdict
from urllib.parse import urlsplit

import click

from annotation.cli import db_option, require_store
from runtime.errors import InquestError
from runtime.settings import VOICE

REFRESH_SECONDS = 2


def _web_address(_context: click.Context, _option: click.Parameter, url: str | None) -> str | None:
    try:
        if url is None or (urlsplit(url).scheme in ("http", "https") and urlsplit(url).hostname):
            return url
    except ValueError:
        pass
    raise click.BadParameter("write it like https://study.example.org/")


@click.command("serve")
@click.argument("script", required=False)
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes a free one.")
@click.option("--host", default="127.0.0.1", show_default=True, help="Any but loopback needs an open study.")
@click.option("--public-url", metavar="URL", callback=_web_address, help="The address that volunteers are given.")
@click.option("--max-tabs", type=click.IntRange(1), default=50, show_default=True, help="Others wait for a seat.")
@click.option(
    "--idle-minutes", type=click.FloatRange(0, 10_000, min_open=True), default=30, help="Then a tab closes. [30]"
)
@click.option("--parallel", type=click.IntRange(1), default=8, help="Replies asked of an outside server at once. [8]")
@click.option("--model", metavar="SPEC", help=f"With no study: as for `play`. [{VOICE}]")
@click.option("--base-url", metavar="URL", help="With no study: where a provider's server is.")
@click.option("--instructor", type=click.Choice(["on", "off"], case_sensitive=False), help="With no study. [on]")
@db_option
def serve_command(
    script: str | None,
    port: int,
    host: str,
    public_url: str | None,
    max_tabs: int,
    idle_minutes: float,
    parallel: int,
    model: str | None,
    base_url: str | None,
    instructor: str | None,
    db: str | None,
) -> None:
    """Serve the open study to browsers, or else the ordinary game to this machine's."""
    if os.name != "posix":
        raise InquestError("Serving needs Linux or macOS. Fix: run it under WSL.")
    from game.server.options import Options
    from game.server.serving import serve
    from game.ui.launch import Launch
    from scripts_library.library import load_script

    launch = Launch(
        script=load_script(script) if script else None,
        conditions={"model": model} if model else {},
        instructor=None if instructor is None else instructor == "on",
        base_url=base_url,
        hosted=True,
    )
    serve(Options(host, port, public_url, db, launch, max_tabs, idle_minutes * 60, parallel))


@click.command("watch")
@click.option("--once", is_flag=True, help="Print it once. That is the default when the output is not a terminal.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@db_option
def watch_command(once: bool, as_json: bool, db: str | None) -> None:
    """Follow the volunteers: who is playing, their progress, ratings and waits, and any faults."""
    from rich.console import Console
    from rich.live import Live

    from annotation.store import Store, StoreError
    from game.server.watch import Watcher
    from game.server.watch_view import drawn, unreachable

    require_store(db)
    with Store(db) as store:
        watcher, console = Watcher(store), Console()
        if as_json:
            return click.echo(json.dumps(asdict(watcher.look()), ensure_ascii=False, default=str))
        if once or not sys.stdout.isatty():
            return console.print(drawn(watcher.look()))
        with Live(console=console, screen=True, auto_refresh=False) as live:
            try:
                while True:
                    try:
                        live.update(drawn(watcher.look(), console.height), refresh=True)
                    except StoreError as error:
                        live.update(unreachable(error), refresh=True)
                    time.sleep(REFRESH_SECONDS)
            except KeyboardInterrupt:
                return None
