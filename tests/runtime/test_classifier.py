import numpy as np
import pytest
import torch
from peft import PeftModel
from transformers import AutoModelForSequenceClassification

from runtime import settings
from runtime.download import local_folder
from runtime.entailment import Pair
from runtime.models import load_entailer


@pytest.mark.real_model
def test_the_native_graph_agrees_with_transformers():
    long = "The rain fell on the roof all night. " * 25  # far enough for the logarithmic position buckets
    pairs = [
        Pair("support", f"{lead}Thomas found the body.", f"A: {reply}")
        for lead in ("", long)
        for reply in ("It was Thomas who found him.", "I found the body myself.", "Cook owns a parrot, I believe.")
    ]
    conduct = [Pair("style", "Gruff.", reply) for reply in ("Wasn't there.", "Oh, how simply marvellous, darling!")]
    conduct += [Pair("fault", "it speaks in rhyme", "A: I saw the cat upon the mat, and that was that.")]
    entailer = load_entailer()
    base = AutoModelForSequenceClassification.from_pretrained(local_folder(settings.ENTAILMENT_MODEL))
    reference = PeftModel.from_pretrained(base, settings.ADAPTERS / "judge").eval()

    @torch.inference_mode()
    def scores(model, pairs):
        rows = (torch.tensor([entailer.tokenizer.encode(*pair.texts()).ids]) for pair in pairs)
        return [model(input_ids=row).logits[0].softmax(-1).tolist() for row in rows]

    shared = scores(reference, pairs)
    stacked = PeftModel.from_pretrained(reference.merge_and_unload(), settings.ADAPTERS / "conduct").eval()
    expected = np.array([*shared, *scores(stacked, conduct)])
    assert np.abs(np.array(entailer.score([*pairs, *conduct])) - expected).max() < 0.15
    assert expected[:3].argmax(-1).tolist() == [1, 0, 2]
