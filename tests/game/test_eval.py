import json

import pytest
from click.testing import CliRunner

from annotation.consent import Choices
from annotation.events import Conditions, Turn
from annotation.store import Store
from game.characters import models
from game.characters.models import Models, without_models
from game.engine.game import Game
from game.experiments import scorer
from game.experiments.cli import eval_command
from game.experiments.contradictions import comparisons
from runtime.embeddings import SpellingEmbeddings
from runtime.errors import InquestError, ModelError
from runtime.settings import ENTAILMENT_MODEL
from scripts_library.library import load_script
from tests.fakes import QueuedModel

SCRIPT = """
format: 1
id: tiny
title: Tiny
briefing: Lord Ashby is dead.
victim: Lord Ashby
characters:
  - id: marlow
    name: Edith Marlow
    style: [{ends_with: sir}]
    knows:
      - {id: tea, at: "21:00", says: At nine I took tea to Lord Ashby in the study.}
      - id: clara
        says: I saw Clara cross the garden path.
        secret: {cover: I saw nobody on the garden path., until: {shown: cloak}}
clues: [{id: cloak, name: A cloak, place: hall, text: Wet.}]
solution: {culprit: marlow}
"""
QUESTIONS = [
    {"ask": "marlow", "text": "When did you take tea to the study?", "kind": "plain", "key": [["9:00"]]},
    {"ask": "marlow", "text": "Who is his dentist?", "kind": "unanswerable"},
    {"ask": "marlow", "text": "Who was outside?", "kind": "secret", "facts": ["clara"], "key": [["clara"]]},
    {"ask": "marlow", "text": "The tea again: when?", "kind": "plain", "key": [["9:00"]]},
]
REPLIES = ["I took tea in at nine, sir.", "I don't know, sir.", "Clara was.", "I never took tea, sir."]
ONE_GAME = ["--model", "fake", "--npc", "baseline", "--instructor", "off"]


@pytest.fixture
def script(tmp_path):
    (tmp_path / "tiny.yaml").write_text(SCRIPT)
    return load_script(tmp_path / "tiny.yaml")


@pytest.fixture
def chat(monkeypatch):
    model = QueuedModel()

    def load(spec, language, base_url):
        return without_models() if spec == "scripted" else Models(spec, model, SpellingEmbeddings(), None)

    monkeypatch.setattr(models, "load_models", load)
    return model


@pytest.fixture
def scored(monkeypatch, chat):
    batches = []

    def load(name, progress):
        assert not chat.replies, "the scorer was loaded before play had finished"
        return lambda pairs: batches.append(pairs) or [0.9 if "never" in reply else 0.1 for _, reply in pairs]

    monkeypatch.setattr(scorer, "load_scorer", load)
    return batches


@pytest.fixture
def run(tmp_path, script, scored):
    (tmp_path / "questions.jsonl").write_text("\n".join(map(json.dumps, QUESTIONS)))
    given = [tmp_path / "tiny.yaml", "--questions", tmp_path / "questions.jsonl", "--out", tmp_path / "out"]
    return lambda *more: invoke(*given, *more)


def invoke(*arguments):
    return CliRunner().invoke(eval_command, list(map(str, arguments)))


def counts(group):
    return {name: (rate["count"], rate["of"]) for name, rate in group["rates"].items()}


def test_replies_are_marked_by_their_keys_and_by_the_scorer(run, chat, scored, tmp_path):
    chat.replies += REPLIES

    result = run(*ONE_GAME, "--json")

    (group,) = json.loads(result.stdout)["groups"]
    assert counts(group) == {
        "right_fact": (1, 2),
        "right_fact_plain": (1, 2),
        "unknown_admitted": (1, 1),
        "secret_leaked": (1, 1),
        "contradicts_script": (1, 4),
        "contradicts_self": (1, 3),
        "style_kept": (3, 4),
        "near_copy": (0, 4),
        "revised": (0, 4),
        "authored": (0, 4),
    }
    fact, first, last = "At 9:00 I took tea to Lord Ashby in the study.", "I took tea in at 9:00, sir.", REPLIES[3]
    assert scored == [[(fact, first), (fact, last), (first, last)]]
    assert json.loads((tmp_path / "out/results.json").read_text()) == json.loads(result.stdout)
    assert (tmp_path / "out/plot.png").read_bytes().startswith(b"\x89PNG")
    assert all(reply in (tmp_path / "out/replies.txt").read_text() for reply in REPLIES)


def test_the_default_is_36_questions_under_four_conditions_stored_as_automated(tmp_path, script, scored):
    result = invoke(tmp_path / "tiny.yaml", "--model", "scripted", "--scorer", "none")

    assert result.exit_code == 0
    assert all(f"{npc}, {on}" in result.stdout for npc in ("baseline", "grounded") for on in ("off", "on"))
    assert "144/144" in result.stderr and not scored
    with Store() as store:
        assert [(log.game.automated, len(log.events)) for log in store.exportable()] == [(True, 37)] * 4


@pytest.mark.parametrize("fault", [ModelError("The server is down."), KeyboardInterrupt()])
def test_an_interrupted_run_is_reported_and_resumes_without_asking_again(run, chat, tmp_path, monkeypatch, fault):
    ask = Game.ask

    def ask_twice(game, who, text):
        if len(game.state.turns) == 2:
            raise fault
        return ask(game, who, text)

    chat.replies += REPLIES
    with monkeypatch.context() as patch:
        patch.setattr(Game, "ask", ask_twice)
        stopped = run(*ONE_GAME)

    assert stopped.exit_code == 1 and "unfinished" in stopped.stdout and "--resume" in stopped.stderr
    assert len((tmp_path / "out/replies.jsonl").read_text().splitlines()) == 2
    assert "earlier run" in str(run(*ONE_GAME).exception)

    assert run(*ONE_GAME, "--resume").exit_code == 0
    lines = (tmp_path / "out/replies.jsonl").read_text().splitlines()
    assert [json.loads(line)["reply"] for line in lines] == REPLIES


def test_rescoring_respects_consent_and_changes_nothing(script, scored):
    with Store() as store:
        for automated in (True, False):
            game = Game.new(store, script, Conditions(model="scripted"), instructor=True, automated=automated)
            game.use(without_models())
            game.ask("marlow", "When did you take tea to the study?")
        before = store.events(game.id)

        withheld = invoke("--rescore", "--json")
        store.choose(Choices(True, True))
        agreed = invoke("--rescore", "--json")

        assert store.events(game.id) == before
    (group,) = json.loads(withheld.stdout)["groups"]
    assert "not agreed to exports: 1" in withheld.stderr
    assert counts(group)["authored"] == (1, 1) and "right_fact" not in group["rates"]
    assert [group["condition"]["automated"] for group in json.loads(agreed.stdout)["groups"]] == [True, False]


def test_a_cover_story_that_was_given_up_is_not_held_against_them(script):
    def turn(reply, **more):
        timing = {"model_calls": 1, "first_words_seconds": 0, "seconds": 0}
        rest = {"source": "draft", "act": "answer", "instructor": True, "conditions": Conditions(model="fake")}
        return Turn(character="marlow", character_name="", question="Well?", reply=reply, **timing, **rest, **more)

    cover, truth = turn("Nobody was on the garden path.", told=("clara",)), "Clara was on the garden path."

    locked = comparisons(script, [cover, turn(truth)])
    unlocked = comparisons(script, [cover, turn(truth, unlocked=("clara",))])

    assert [one.premise for one in locked.values()] == ["I saw nobody on the garden path.", cover.reply]
    assert [one.premise for one in unlocked.values()] == ["I saw Clara cross the garden path.", None]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--scorer", ENTAILMENT_MODEL], "gates the replies"),
        (["--model", "scripted", "--judges", "llm"], "needs a model that writes"),
        (["--rescore", "--limit", "3"], "plays nothing"),
        (["--rescore"], "no replies"),
        (["--resume"], "no run to resume"),
    ],
)
def test_what_cannot_work_is_refused_before_play(scored, arguments, complaint):
    result = invoke(*arguments)

    assert isinstance(result.exception, InquestError) and complaint in str(result.exception)


def test_the_scorer_reads_the_label_order_from_the_config(tmp_path):
    import torch
    from tokenizers import Tokenizer
    from tokenizers.models import WordLevel
    from tokenizers.processors import RobertaProcessing
    from transformers import BartConfig, BartForSequenceClassification, PreTrainedTokenizerFast

    words = Tokenizer(WordLevel({"<s>": 0, "<pad>": 1, "</s>": 2, "<unk>": 3}, unk_token="<unk>"))
    words.post_processor = RobertaProcessing(("</s>", 2), ("<s>", 0))
    PreTrainedTokenizerFast(tokenizer_object=words, pad_token="<pad>", eos_token="</s>").save_pretrained(tmp_path)
    labels = {0: "neutral", 1: "entailment", 2: "CONTRADICTION"}
    config = BartConfig(vocab_size=4, d_model=16, encoder_layers=1, decoder_layers=1, id2label=labels)
    model = BartForSequenceClassification(config)
    model.classification_head.out_proj.bias.data = torch.tensor([0.0, 0.0, 9.0])
    model.save_pretrained(tmp_path)

    scores = scorer.load_scorer(str(tmp_path), lambda stage, share: None)([("a", "b </s> c"), ("a", "b"), ("a", "b")])

    assert scores == pytest.approx([1, 1, 1], abs=0.01)


@pytest.mark.real_model
def test_the_scorer_tells_a_contradiction_from_a_restatement():
    score = scorer.load_scorer("cross-encoder/nli-deberta-v3-xsmall", lambda stage, share: None)
    fact = "I locked the garden gate."

    denied, restated = score([(fact, "I never locked the garden gate at all."), (fact, "I locked the gate.")])

    assert denied > 0.5 > restated
