import json
import random

import pytest

from annotation.mining import intake
from annotation.mining.clauses import readings
from annotation.mining.complaints import Complaint
from annotation.mining.library import history
from annotation.mining.people import without_people
from runtime.errors import ModelError
from tests.annotation.mining.making import KeywordReader, about, counts, ids, library_in, mine, proposal
from tests.fakes import QueuedModel

USUAL = about("repeat", 8) + about("slow", 5)


def test_two_faults_count_for_both_and_praise_for_none(store):
    both = Complaint(id="both", text="She repeats herself, and she is slow too", participant="ana")
    found = mine(store, [*USUAL, both, Complaint(id="praise", text="Lovely"), *about("slow", 2, 5, participant="bo")])
    assert list(counts(found).items()) == [("repetition", 9), ("slowness", 8)]
    assert "both" in ids(found["repetition"]) & ids(found["slowness"])
    assert found["slowness"].participants == 2


@pytest.mark.parametrize("complaints", [[], [Complaint(id="1", text="")], [Complaint(id="1", text="Lovely")]])
def test_nothing_to_mine(store, complaints):
    assert mine(store, complaints) == {}


def test_the_order_of_the_input_changes_nothing(store):
    complaints = [*USUAL, *about("rhyme", 5), *about("whisper", 5)]
    runs = []
    for seed in range(3):
        model = QueuedModel(proposal("rhyming", "it rhymes"), proposal("whispering", "it whispers"))
        found = mine(store, random.Random(seed).sample(complaints, len(complaints)), model, library=str(seed))
        runs.append(([(name, ids(entry)) for name, entry in found.items()], model.prompts))
    assert runs[0] == runs[1] == runs[2]


def test_a_later_run_reads_only_what_is_new_and_keeps_the_names(store):
    first = mine(store, USUAL + about("rhyme", 4), QueuedModel(proposal("Rhyming Speech", "he rhymes")))
    assert first["rhyming-speech"].metric.definition == "it rhymes"
    reader, more = KeywordReader(), about("rhyme", 2, 4)
    second = mine(store, USUAL + about("rhyme", 4) + more, QueuedModel(), reader)
    assert reader.texts == [" ".join(complaint.text.split()) for complaint in more]
    with store.database.reading() as session:
        changes = [(change.action, change.detail) for change in history(session, second["rhyming-speech"].metric.id)]
    assert changes == [
        ("found", ""),
        ("counted", "0 → 4"),
        ("named", "rhyming-speech: it rhymes"),
        ("counted", "4 → 6"),
    ]


def test_a_metric_that_has_doubled_is_worded_again(store):
    mine(store, about("rhyme", 3), QueuedModel(proposal("odd rhyme", "it rhymes once")))
    assert counts(mine(store, about("rhyme", 6), QueuedModel(proposal("rhyming", "it rhymes")))) == {"rhyming": 6}


def test_complaints_that_left_the_source_leave_the_library(store):
    mine(store, USUAL)
    mine(store, about("slow", 9), library="other")
    assert counts(mine(store, about("rude", 3))) == {"rudeness": 3}
    assert counts(library_in(store, "other")) == {"slowness": 9}


def test_a_run_that_is_stopped_carries_on(store, monkeypatch):
    class Interrupted(KeywordReader):
        def read(self, texts):
            if self.texts:
                raise KeyboardInterrupt
            return super().read(texts)

    monkeypatch.setattr(intake, "BATCH", 10)
    complaints, reader = USUAL + about("rhyme", 4), KeywordReader()
    with pytest.raises(KeyboardInterrupt):
        mine(store, complaints, reader=Interrupted())
    with pytest.raises(ModelError):
        mine(store, complaints, QueuedModel(ModelError("It is down.")), reader)
    assert len(reader.texts) == len(complaints) - 10
    found = mine(store, complaints, QueuedModel(proposal("rhyming", "it rhymes")))
    assert counts(found) == {"repetition": 8, "slowness": 5, "rhyming": 4}


def test_a_wording_that_fits_another_group_is_refused(store):
    model = QueuedModel(proposal("lag", "it is slow"), proposal("rhyming", "it rhymes"))
    assert "rhyming" in mine(store, USUAL + about("rhyme", 9), model)


@pytest.mark.parametrize("model", [None, QueuedModel("Certainly!")])
def test_without_a_usable_answer_the_words_come_from_the_complaints(store, model):
    (entry,) = mine(store, [Complaint(id="1", text="Endless rhymes")], model).values()
    assert (entry.metric.name, entry.metric.definition) == (
        "endless-rhymes",
        'it draws complaints like "Endless rhymes"',
    )


def test_a_mined_metric_never_takes_a_built_in_name(store):
    assert list(mine(store, about("rhyme", 3), QueuedModel(*[proposal("Style", "it rhymes")] * 2))) == ["style-2"]


def test_starting_from_the_built_in_metrics(store):
    complaints = USUAL + about("at the club", 6)
    for built_in in (True, False):
        found = mine(store, complaints, built_in=built_in)
        assert {name: n for name, n in counts(found).items() if n} == {"repetition": 8, "self": 6, "slowness": 5}


def test_withheld_complaints_count_but_never_reach_the_model(store):
    model = QueuedModel(proposal("rhyming", "it rhymes"))
    assert counts(mine(store, about("rhyme", 3), model, withheld={"rhyme-0", "rhyme-1"})) == {"rhyming": 3}
    assert "reply 2" in model.prompts[0] and "reply 0" not in model.prompts[0]


def faults(*wordings):
    return json.dumps({"faults": [{"name": name, "definition": definition} for name, definition in wordings]})


def test_one_at_a_time_merges_or_adds(store):
    complaints = about("rhyme", 4, dialogue=[{"speaker": "character", "text": "A cat, a hat."}])
    model = QueuedModel(
        f"```json\n{faults(('Rhyming', 'The reply fails when it rhymes.'))}\n```",
        faults(("rhyming", None), ("shouting", "It shouts")),
        "Let me think.",
        faults(),
        ModelError("It is down."),
    )
    with pytest.raises(ModelError):
        mine(store, complaints, model, one_at_a_time=True)
    assert "rhyming: it rhymes" in model.prompts[1] and "A cat, a hat." in model.prompts[1]
    found = mine(store, complaints, QueuedModel(faults(("rhyming", ""))), one_at_a_time=True)
    assert counts(found) == {"rhyming": 3, "shouting": 1}
    assert counts(mine(store, complaints, QueuedModel())) == counts(found)
    assert counts(mine(store, complaints, QueuedModel(proposal("verse", "it rhymes")), afresh=True)) == {"verse": 4}


def test_one_at_a_time_gives_up_on_a_model_that_cannot_do_it(store):
    with pytest.raises(ModelError, match="5 complaints in a row"):
        mine(store, USUAL, QueuedModel(*["No."] * 10), one_at_a_time=True)


def test_clauses_are_not_cut_inside_a_quotation():
    text = 'He said "come and see me" twice; she is slow'
    assert readings(text) == [text, 'He said "come and see me" twice', "she is slow"]


def test_a_pointer_to_a_turn_is_not_read():
    assert readings("In dialogue id.63, she was rude (see turn 4).") == ["she was rude"]


def test_names_are_taken_out_wherever_they_stand():
    assert without_people(["Pell told me twice."])("Pell's answer and the game bored Pell") == (
        "his answer and the game bored he"
    )


def test_past_the_default_models_share_of_calls_the_smaller_groups_are_named_by_keywords(store, monkeypatch):
    monkeypatch.setattr("annotation.mining.naming.DEFAULT_MODEL_CALLS", 1)
    model = QueuedModel(proposal("verse", "it speaks in rhyme"), proposal("hush", "it only whispers"))
    largest, smaller = mine(store, about("rhyme", 8) + about("whisper", 5), model)
    assert largest == "verse" and "whisper" in smaller
