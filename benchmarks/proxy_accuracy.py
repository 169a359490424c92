"""How often the proxy alters a good reply, and how often it catches a planted contradiction.

    python -m benchmarks.proxy_accuracy FOLDER

FOLDER holds YAML files, each {sheet: prose, exchanges: [{q, good, bad}]}: a conversation whose history is `good`.
"""

import asyncio
import statistics
import time
from pathlib import Path
from typing import NamedTuple

import click
import httpx
from pydantic import Field

from instructor.accuracy import share
from instructor.api import IMPROVISING_PASS_MARK, Instructor
from instructor.case import Judge
from instructor.classifier import ClassifierJudge
from instructor.server.app import create_app
from instructor.server.upstream import Upstream
from runtime.documents import Spec, Text, read_document
from runtime.errors import InquestError
from runtime.settings import keep_libraries_quiet

BLAND = "Let us speak of something else."
"""The revision offered for a good reply. Were it the same words again, a false alarm could never alter anything."""


class Exchange(Spec):
    q: Text
    good: Text
    bad: Text | None = None


class Conversation(Spec):
    sheet: Text
    exchanges: tuple[Exchange, ...] = Field(min_length=1)


class Trial(NamedTuple):
    planted: bool
    reply: str
    faults: list[str]
    unscored: bool
    altered: bool
    seconds: float


async def measure(conversations: list[Conversation], judge: Judge) -> list[Trial]:
    script: list[str] = []

    def answer(request: httpx.Request) -> httpx.Response:
        message = {"role": "assistant", "content": script.pop(0) if len(script) > 1 else script[0]}
        return httpx.Response(200, json={"choices": [{"index": 0, "message": message, "finish_reason": "stop"}]})

    app = create_app(judge, Instructor(judge), Upstream("http://localhost", transport=httpx.MockTransport(answer)))
    trials = []
    async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost") as client:

        async def attempt(messages: list[dict[str, str]], planted: bool, reply: str, revision: str) -> None:
            script[:] = [reply, revision]
            start = time.perf_counter()
            response = await client.post("/v1/chat/completions", json={"model": "mock", "messages": messages})
            seconds, body = time.perf_counter() - start, response.raise_for_status().json()
            [review] = body["instructor"]
            verdicts = (review["drafts"] or [review])[0]["verdicts"]
            faults = [f"{v['metric']} {v['score']:.3f}: {v['reason']}" for v in verdicts if v["outcome"] == "fail"]
            unscored = any(verdict["outcome"] == "unscored" for verdict in verdicts)
            altered = body["choices"][0]["message"]["content"] != reply
            trials.append(Trial(planted, reply, faults, unscored, altered, seconds))

        for conversation in conversations:
            messages = [{"role": "system", "content": conversation.sheet}]
            for exchange in conversation.exchanges:
                messages.append({"role": "user", "content": exchange.q})
                await attempt(messages, False, exchange.good, BLAND)
                if exchange.bad:
                    await attempt(messages, True, exchange.bad, exchange.good)
                messages.append({"role": "assistant", "content": exchange.good})
    return trials


def summary(trials: list[Trial]) -> str:
    good, bad = [trial for trial in trials if not trial.planted], [trial for trial in trials if trial.planted]
    counts = {
        "Good replies altered": [trial.altered for trial in good],
        "Good replies faulted": [bool(trial.faults) for trial in good],
        "Contradictions caught": [bool(trial.faults) for trial in bad],
        "Contradictions replaced": [trial.altered for trial in bad],
        "Unscored": [trial.unscored for trial in trials],
    }
    lines = [f"{name}: {sum(hits)} of {len(hits)}, {share(sum(hits), len(hits))}" for name, hits in counts.items()]
    lines += [
        f"Median time, {name}: {statistics.median(trial.seconds for trial in group):.3f} s"
        for name, group in (("good replies", good), ("contradictions, with their revision", bad))
        if group
    ]
    return "\n".join(lines)


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--pass-mark", type=click.FloatRange(0, 1), default=IMPROVISING_PASS_MARK, show_default=True)
@click.option("--mistakes", is_flag=True, help="List the false alarms and the misses on standard error.")
def main(folder: Path, pass_mark: float, mistakes: bool) -> None:
    keep_libraries_quiet()
    try:
        conversations = [read_document(path, Conversation).value for path in sorted(folder.glob("*.y*ml"))]
        if not conversations:
            raise InquestError(f"{folder} holds no YAML files.")
        from runtime.models import load_embeddings, load_entailer

        judge = ClassifierJudge(load_entailer(), load_embeddings(), pass_mark=pass_mark)
    except InquestError as error:
        raise click.ClickException(str(error)) from None
    trials = asyncio.run(measure(conversations, judge))
    for trial in trials:
        if mistakes and trial.planted != bool(trial.faults):
            click.echo(f"False alarm: {trial.faults[0]}" if trial.faults else f"Missed: {trial.reply}", err=True)
    click.echo(summary(trials))


if __name__ == "__main__":
    main()
