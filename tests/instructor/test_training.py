from random import Random

import pytest
import torch
from peft import PeftModel
from transformers import DebertaV2Config, DebertaV2ForSequenceClassification, set_seed

from instructor.training.example import CONTRADICTS, ENTAILS
from instructor.training.fit import save_adapter
from instructor.training.scene_examples import SceneExamples
from instructor.training.scenes import read_scenes
from instructor.training.train_classifier import train_classifier
from instructor.training.train_upper import train_upper
from runtime.embeddings import SpellingEmbeddings


def tiny_model():
    set_seed(0)
    sizes = {"hidden_size": 32, "pooler_hidden_size": 32, "intermediate_size": 32, "initializer_range": 0.2}
    positions = {"relative_attention": True, "position_buckets": 16, "share_att_key": True, "pos_att_type": "p2c|c2p"}
    config = DebertaV2Config(
        vocab_size=8, num_hidden_layers=2, num_attention_heads=2, num_labels=3, **sizes, **positions
    )
    return DebertaV2ForSequenceClassification(config)


@pytest.mark.parametrize("train", [train_classifier, train_upper])
def test_an_adapter_learns_and_reloads(tmp_path, train):
    rows = [([1, 2, 4], CONTRADICTS), ([1, 3, 5, 5], ENTAILS)] * 40
    save_adapter(train(tiny_model(), rows, epochs=4, batch_size=4, learning_rate=0.01), tmp_path, "tiny")
    reloaded = PeftModel.from_pretrained(tiny_model(), tmp_path).eval()
    odds = [reloaded(input_ids=torch.tensor([tokens])).logits.softmax(-1)[0] for tokens, _ in rows[:2]]
    assert odds[0][0] > 0.8 and odds[1][1] > 0.8


def test_every_scene_cites_its_own_facts_and_one_gives_pairs_for_every_judge():
    scenes = list(read_scenes().values())
    assert all(set(turn.use) <= set(scene.facts) for scene in scenes for turn in scene.talk)
    jobs = {example.pair.job for example in SceneExamples(scenes[0], SpellingEmbeddings(), Random(0))}
    assert jobs == {"support", "self", "tells", "qa", "task", "style", "secret"}
