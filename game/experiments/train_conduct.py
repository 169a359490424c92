"""Rebuilds the conduct adapter, on top of the shared one: `python -m game.experiments.train_conduct`."""

from pathlib import Path
from random import Random

import click
from peft import PeftModel
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from game.experiments.train_judge import encode
from instructor.training.example import Example
from instructor.training.fit import save_adapter
from instructor.training.probe_examples import probe_examples, sheet_examples
from instructor.training.scene_examples import SceneExamples
from instructor.training.scenes import read_scenes
from instructor.training.train_upper import train_upper
from runtime.download import fetch
from runtime.entailment import CONDUCT_JOBS
from runtime.models import load_embeddings
from runtime.settings import ADAPTERS, ENTAILMENT_MODEL

REMINDERS = {"probes": 700, "scenes": 700, "sheets": 150}
"""How many pairs of each source that the shared adapter has learned are shown again, so that they are not unlearned."""


def gather() -> list[Example]:
    embeddings, random = load_embeddings(), Random(0)
    scenes = random.sample(list(read_scenes().values()), 24)
    learned = {
        "probes": probe_examples("probes", embeddings),
        "scenes": (example for scene in scenes for example in SceneExamples(scene, embeddings, random)),
        "sheets": sheet_examples(embeddings, every=10),
    }
    examples = list(probe_examples("conduct", embeddings))
    for source, found in learned.items():
        relevant = [example for example in found if example.pair.job in CONDUCT_JOBS]
        examples += random.sample(relevant, min(len(relevant), REMINDERS[source]))
    return examples


@click.command()
@click.option("--epochs", default=2, show_default=True)
@click.option("--out", type=Path, default=ADAPTERS / "conduct")
def main(epochs: int, out: Path) -> None:
    folder = fetch(ENTAILMENT_MODEL, lambda done, total: None)
    rows = encode(gather(), AutoTokenizer.from_pretrained(folder))
    shared = PeftModel.from_pretrained(AutoModelForSequenceClassification.from_pretrained(folder), ADAPTERS / "judge")
    model = train_upper(shared.merge_and_unload(), rows, epochs=epochs, batch_size=16, learning_rate=8e-4)
    save_adapter(model, out, ENTAILMENT_MODEL)


if __name__ == "__main__":
    main()
