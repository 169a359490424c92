"""Rebuilds the classifier's adapter: `python -m game.experiments.train_judge`."""

from pathlib import Path
from random import Random
from typing import Any

import click
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from fsm.training.pairs import guard_pairs
from game.experiments.recall_examples import recall_examples
from instructor.training.example import CONTRADICTS, ENTAILS, NEUTRAL, Example
from instructor.training.fit import save_adapter
from instructor.training.probe_examples import draft_examples, probe_examples, public_examples, sheet_examples
from instructor.training.scene_examples import SceneExamples
from instructor.training.scenes import read_scenes
from instructor.training.train_classifier import Row, train_classifier
from runtime.models import load_embeddings
from runtime.settings import ADAPTERS, ENTAILMENT_MODEL

LONGEST_TOKENS = 224


def gather(public: Path | None) -> list[Example]:
    embeddings, random, scenes = load_embeddings(), Random(0), read_scenes()
    labels = {"contradiction": CONTRADICTS, "entailment": ENTAILS, "neutral": NEUTRAL}
    return [
        *(example for scene in scenes.values() for example in SceneExamples(scene, embeddings, random)),
        *recall_examples(scenes, embeddings, random),
        *[*probe_examples("probes", embeddings)] * 2,
        *[*draft_examples()] * 2,  # few, and the nearest to what the judge will meet
        *sheet_examples(embeddings),
        *(public_examples(public, embeddings) if public else ()),
        *(Example(pair, labels[label]) for pair, label in guard_pairs()),
    ]


def encode(examples: list[Example], tokenizer: Any) -> list[Row]:
    """A pair that does not fit is left out, never cut."""
    premises, hypotheses = zip(*(example.pair.texts() for example in examples), strict=True)
    rows = zip(tokenizer(list(premises), list(hypotheses)).input_ids, examples, strict=True)
    fitting: list[Row] = [(tokens, example.allowed) for tokens, example in rows if len(tokens) <= LONGEST_TOKENS]
    click.echo(f"{len(fitting)} pairs; {len(examples) - len(fitting)} more were too long.", err=True)
    return fitting


@click.command()
@click.option("--public", type=Path, help="A folder with citod_script, q2 and begin as NAME.train.jsonl.")
@click.option("--epochs", default=3, show_default=True)
@click.option("--out", type=Path, default=ADAPTERS / "judge")
def main(public: Path | None, epochs: int, out: Path) -> None:
    rows = encode(gather(public), AutoTokenizer.from_pretrained(ENTAILMENT_MODEL))
    base = AutoModelForSequenceClassification.from_pretrained(ENTAILMENT_MODEL)
    model = train_classifier(base, rows, epochs=epochs, batch_size=128, learning_rate=7e-4)
    save_adapter(model, out, ENTAILMENT_MODEL)


if __name__ == "__main__":
    main()
