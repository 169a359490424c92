"""Metric mining: its quality on labelled complaints, on public ones beside plain clustering, and its speed.

python -m benchmarks.mining quality FILE     one {"id", "text", "kinds": [...]} a line, with [] for praise or noise
python -m benchmarks.mining outside FOLDER   minibar.jsonl and ukp_feedback.jsonl
python -m benchmarks.mining speed 1000 10000
"""

import random
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click
import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from sklearn.metrics import adjusted_rand_score, normalized_mutual_info_score

from annotation.database import Database
from annotation.location import locate
from annotation.mining.complaints import Complaint
from annotation.mining.library import Entry, entries
from annotation.mining.mine import Miner
from annotation.mining.reader import ENCODERS, LensReader, Reader, reader_for
from annotation.mining.training.fit import examples, fit
from instructor.accuracy import share
from instructor.case import Case
from instructor.classifier import PASS_MARK, fault_pair
from runtime.errors import suggest
from runtime.files import read_json_lines
from runtime.models import load_chat, load_entailer
from runtime.progress import StderrProgress
from runtime.settings import CHAT_MODEL, SCRIPTED, keep_libraries_quiet

DEV = Path(__file__).parent / "data" / "dev"
ENGLISH = ENCODERS["english"]


class Labelled(Complaint):
    kinds: tuple[str, ...] = ()
    category: str = ""


def read(path: Path) -> list[Labelled]:
    return [complaint for _, complaint in read_json_lines(path, Labelled)]


def mined(complaints: Sequence[Labelled], reader: Reader, model: str | None, **options: Any) -> list[Entry]:
    """As `inquest mine` does it, in an empty store, and without the labels."""
    load = None if model == SCRIPTED else lambda: load_chat(model or CHAT_MODEL)
    with TemporaryDirectory() as folder, closing(Database(locate(f"{folder}/mining.db"))) as database:
        miner = Miner(database, reader, load, StderrProgress(), stock_wordings=model in (None, SCRIPTED))
        miner.mine(
            "file", [Complaint(id=one.id, text=one.text, dialogue=one.dialogue) for one in complaints], **options
        )
        with database.reading() as session:
            return [entry for entry in entries(session, "file") if entry.count]


def ids_of(entry: Entry) -> list[str]:
    return [example.complaint.id for example in entry.examples]


def reader_without(complaints: Sequence[Labelled], names: Sequence[str], language: str | None = None) -> Reader:
    if not names:
        return reader_for([complaint.text for complaint in complaints], language)
    texts, kinds = examples()
    for name in set(names) - (known := {kind.name for kind in kinds}):
        raise click.BadParameter(f"The lens has no kind named {name!r}: {suggest(name, sorted(known))}")
    kept = [index for index, kind in enumerate(kinds) if kind.name not in names]
    return LensReader(ENGLISH, fit(ENGLISH, ENGLISH.embed([texts[at] for at in kept]), [kinds[at] for at in kept]))


def plain_clusterer(complaints: Sequence[Labelled]) -> Callable[[int], list[list[str]]]:
    """Ward's method on the same model's ordinary sentence embeddings. It must be told how many groups to make."""
    embedded = ENGLISH.embed([complaint.text for complaint in complaints])
    tree = linkage(np.hsplit(embedded, len(ENGLISH.layers))[-1], "ward")

    def clustered(count: int) -> list[list[str]]:
        labels = fcluster(tree, count, "maxclust")
        return [[complaints[at].id for at in np.flatnonzero(labels == label)] for label in set(labels)]

    return clustered


def commonest(group: Sequence[str], kinds: dict[str, tuple[str, ...]]) -> tuple[str, int]:
    return max(Counter(kind for id in group for kind in kinds[id]).most_common(1), default=("none", 0))


def scores(groups: Sequence[Sequence[str]], kinds: dict[str, tuple[str, ...]]) -> str:
    """Purity is the share of placements whose complaint has its metric's commonest kind, so praise counts against."""
    tops = [commonest(group, kinds) for group in groups]
    every = {kind for each in kinds.values() for kind in each}
    found = {kind for (kind, size), group in zip(tops, groups, strict=True) if 2 * size > len(group)}
    caught = {(id, kind) for (kind, _), group in zip(tops, groups, strict=True) for id in group if kind in kinds[id]}
    placed = {id for group in groups for id in group}
    purity = sum(size for _, size in tops) / max(1, sum(map(len, groups)))
    recall = len(caught) / max(1, sum(map(len, kinds.values())))
    noise = [id in placed for id, each in kinds.items() if not each]
    double = [all((id, kind) in caught for kind in each) for id, each in kinds.items() if len(each) > 1]
    shares = " | ".join(f"{sum(hits)}/{len(hits)}" for hits in (double, noise))
    return f"{len(groups)} | {purity:.3f} | {recall:.3f} | {len(found)}/{len(every)} | {shares}"


def header(*columns: str) -> None:
    click.echo(f"\n| {' | '.join(columns)} |\n" + "|---" * len(columns) + "|")


@click.group(help=__doc__.replace("\n\n", "\n\n\b\n"))
def main() -> None:
    keep_libraries_quiet()


model_option = click.option("--model", help="As for `inquest mine`.")
without_option = click.option(
    "--without", multiple=True, metavar="KIND", help="Refit the English lens without this kind."
)


@main.command()
@click.argument("file", type=click.Path(exists=True, path_type=Path))
@click.option("--shuffles", default=2, show_default=True)
@click.option("--built-in", is_flag=True, help="Start from the built-in metrics.")
@click.option("--language", help="As for `inquest mine`.")
@model_option
@without_option
def quality(
    file: Path, shuffles: int, built_in: bool, language: str | None, model: str | None, without: tuple[str, ...]
) -> None:
    """Purity, kinds found, names, and whether shuffling changes the top five."""
    complaints = read(file)
    kinds = {complaint.id: complaint.kinds for complaint in complaints}
    reader = reader_without(complaints, without, language)
    found = mined(complaints, reader, model, built_in=built_in)
    header("Metric", "Definition", "Count", "Commonest kind")
    for entry in found:
        kind, size = commonest(ids_of(entry), kinds)
        click.echo(f"| {entry.metric.name} | {entry.metric.definition} | {entry.count} | {kind} ({size}) |")
    header("Method", "Metrics", "Purity", "Recall", "Kinds found", "Both faults found", "Noise counted")
    click.echo(f"| inquest mine | {scores(list(map(ids_of, found)), kinds)} |")
    click.echo(f"| plain clustering | {scores(plain_clusterer(complaints)(len(found) + 1), kinds)} |")

    def top_five(entries: Sequence[Entry]) -> list[tuple[str, set[str]]]:
        return [(entry.metric.name, set(ids_of(entry))) for entry in entries[:5]]

    orders = (random.Random(seed).sample(complaints, len(complaints)) for seed in range(shuffles))
    same = sum(top_five(mined(order, reader, model, built_in=built_in)) == top_five(found) for order in orders)
    click.echo(f"\nThe top five kept their names, order and complaints in {same} of {shuffles} shuffles.")


@main.command()
@click.argument("folder", type=click.Path(exists=True, path_type=Path))
@without_option
def outside(folder: Path, without: tuple[str, ...]) -> None:
    """Agreement with public categories. Complaints that count for no metric make one more group."""
    sets = defaultdict(list, {"ukp_feedback": read(folder / "ukp_feedback.jsonl")})
    for complaint in read(folder / "minibar.jsonl"):
        sets[f"minibar {complaint.category.partition('-')[0]}"].append(complaint)
    reader = reader_without([], without)
    header("Set", "Method", "Groups", "Placed", "Purity", "NMI", "ARI")
    for name, complaints in sets.items():
        truth = {complaint.id: (complaint.category,) for complaint in complaints}
        ours, plain = list(map(ids_of, mined(complaints, reader, SCRIPTED))), plain_clusterer(complaints)
        for method, groups in (
            ("inquest mine", ours),
            ("plain, as many groups", plain(len(ours) + 1)),
            ("plain, told the true number", plain(len(set(truth.values())))),
        ):
            label = {id: number for number, group in enumerate(groups) for id in group}
            given, true = [label.get(id, -1) for id in truth], [kind for (kind,) in truth.values()]
            whole = [[id for id in truth if label.get(id, -1) == number] for number in set(given)]
            purity = sum(commonest(group, truth)[1] for group in whole) / len(truth)
            figures = purity, normalized_mutual_info_score(true, given), adjusted_rand_score(true, given)
            row = [name, method, str(len(whole)), f"{len(label)}/{len(truth)}", *(f"{one:.2f}" for one in figures)]
            click.echo(f"| {' | '.join(row)} |")


class FaultCase(Case):
    metric: str = "mined"
    definition: str
    consistent: bool


@main.command()
@click.argument("file", type=Path)
def judge(file: Path) -> None:
    """The default judge on {definition, question, reply, consistent}, as it judges an enabled metric."""
    cases = [case for _, case in read_json_lines(file, FaultCase)]
    scored = load_entailer().score([fault_pair(case.definition, case.asked, case.reply) for case in cases])
    failed = [1 - scores.entailment < PASS_MARK for scores in scored]
    for label, consistent in (("Faults caught", False), ("Sound replies failed", True)):
        those = [fails for case, fails in zip(cases, failed, strict=True) if case.consistent == consistent]
        click.echo(f"{label}: {share(sum(those), len(those))}")


def distinct(count: int) -> list[Labelled]:
    """The game's tuning complaints, each framed in a way of its own, so that no reading is reused."""
    draw = random.Random(0)
    openings = ["On try {},", "Visit {}:", "By minute {}", "Tester {} writes:", "Day {} -", "For the record ({}),"]
    sources = islice(cycle([*read(DEV / "complaints.jsonl"), *read(DEV / "complaints-2.jsonl")]), count)
    texts = ((one, f"{draw.choice(openings).format(draw.randint(2, 99))} {one.text.rstrip('.')}") for one in sources)
    return [Labelled(id=str(at), text=f"{text} ~{at}", kinds=one.kinds) for at, (one, text) in enumerate(texts)]


@main.command()
@click.argument("counts", nargs=-1, type=click.IntRange(1), required=True)
@model_option
def speed(counts: tuple[int, ...], model: str | None) -> None:
    """Whole runs. Each model is loaded in the first run that needs it."""
    header("Complaints", "Seconds", "CPU seconds", "Metrics", "Purity", "Recall", "Kinds found", "Both", "Noise")
    for count in counts:
        complaints = distinct(count)
        began, cpu = time.perf_counter(), time.process_time()
        found = mined(complaints, reader_for([complaint.text for complaint in complaints]), model)
        times = f"{time.perf_counter() - began:.0f} | {time.process_time() - cpu:.0f}"
        figures = scores(list(map(ids_of, found)), {complaint.id: complaint.kinds for complaint in complaints})
        click.echo(f"| {count} | {times} | {figures} |")


if __name__ == "__main__":
    main()
