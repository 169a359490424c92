"""The independent scorer: an entailment model that has no part in play, with no adapter of ours."""

from collections.abc import Callable, Sequence

from runtime.download import fetch
from runtime.errors import ModelError
from runtime.progress import Progress, size_in_words

BATCH = 8
LONGEST_TOKENS = 384

Scorer = Callable[[Sequence[tuple[str, str]]], list[float]]
"""For each premise and hypothesis, the probability of a contradiction."""


def load_scorer(name: str, progress: Progress) -> Scorer:
    folder = fetch(name, lambda done, total: progress(f"Downloading {name} ({size_in_words(total)})", done / total))

    import torch
    from transformers import AutoConfig, AutoModelForSequenceClassification, AutoTokenizer

    fix = "Fix: give --scorer a model trained for natural language inference."
    try:
        labels = {label.lower(): int(index) for index, label in AutoConfig.from_pretrained(folder).id2label.items()}
        if "contradiction" not in labels:
            raise ModelError(f"{name} has no label named 'contradiction'. {fix}")
        # A reply that spells "</s>" stays text. BART refuses a batch whose rows hold different numbers of that token.
        tokenizer = AutoTokenizer.from_pretrained(folder, split_special_tokens=True)
        device = "cuda" if torch.cuda.is_available() else "cpu"
        model = AutoModelForSequenceClassification.from_pretrained(folder, dtype=torch.float32).to(device).eval()
    except (OSError, ValueError) as error:
        raise ModelError(f"{name} cannot be loaded as a classifier. {fix}") from error

    def score(pairs: Sequence[tuple[str, str]]) -> list[float]:
        waiting = sorted(dict.fromkeys(pairs), key=lambda pair: len("".join(pair)))  # like lengths need less padding
        scores: dict[tuple[str, str], float] = {}
        for start in range(0, len(waiting), BATCH):
            batch = waiting[start : start + BATCH]
            texts = map(list, zip(*batch, strict=True))
            tokens = tokenizer(*texts, padding=True, truncation=True, max_length=LONGEST_TOKENS, return_tensors="pt")
            with torch.inference_mode():
                shares = model(**tokens.to(device)).logits.softmax(-1)[:, labels["contradiction"]]
            scores.update(zip(batch, shares.tolist(), strict=True))
            progress(f"Scoring {len(waiting)} pairs with {name}", len(scores) / len(waiting))
        return [scores[pair] for pair in pairs]

    return score
