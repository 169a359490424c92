from contextlib import closing
from sqlite3 import connect

import pytest
from sqlalchemy import text

from annotation.consent import Choices
from annotation.events import Rated
from annotation.labelling.cases import case_of
from annotation.labelling.items import NewItem, add_items
from annotation.labelling.labels import add_labels, held_labels, labelled_cases
from annotation.store import Store
from annotation.tables import Consent
from runtime.errors import InquestError
from runtime.settings import data_dir
from tests.annotation.labelling.making import CONTEXT, judged, model, person, revised, stored
from tests.annotation.samples import ODD_TEXT, turn


def settled(store, purpose="training"):
    return [(each.resolved.outcome, each.resolved.basis) for each in labelled_cases(store, purpose)]


def test_adjudication_outranks_people_who_outrank_models(store):
    [item] = stored(store, judged())
    assert settled(store) == []

    add_labels(store, [model(item, "pass"), model(item, "pass", "other")])
    assert settled(store) == [("pass", "models")]
    add_labels(store, [person(item, "fail")])
    assert settled(store) == [("fail", "people")]
    add_labels(store, [person(item, "pass", "ben")])
    assert settled(store) == []
    add_labels(store, [person(item, "pass", "cy", adjudicated=True)])
    assert settled(store) == [("pass", "adjudicated")]


def test_a_person_who_cannot_tell_keeps_a_models_label_out(store):
    [item] = stored(store, judged())
    add_labels(store, [model(item, "pass"), person(item, "unscored")])

    assert settled(store) == []


def test_a_label_can_be_changed_changed_back_and_taken_back(store):
    [item] = stored(store, judged())

    assert [add_labels(store, [person(item, outcome)]) for outcome in ("pass", "pass", "fail", "pass")] == [1, 0, 1, 1]
    assert settled(store) == [("pass", "people")]
    add_labels(store, [person(item, None)])
    with store.database.reading() as session:
        assert list(held_labels(session, "analysis")) == []


def test_candidates_are_added_once_and_come_back_whole(store):
    candidate = NewItem(CONTEXT.on("qa", "Fine weather, sir."), "greyfell", "tiny-model", "where")
    [item, again] = add_items(store, [candidate, candidate])
    assert add_items(store, [candidate]) == [item] == [again]
    add_labels(store, [model(item, "fail", metric="qa", reason="It is about the weather.", score=0.1)])

    [found] = labelled_cases(store, "training", ["qa"])

    assert (found.case, found.script_id, found.source, found.group) == (
        candidate.case,
        "greyfell",
        "tiny-model",
        "where",
    )
    assert (found.resolved.reason, found.game_id) == ("It is about the weather.", None)
    assert list(labelled_cases(store, "training", ["script"])) == []


def test_an_unknown_item_stops_the_whole_batch(store):
    [item] = stored(store, judged())

    with pytest.raises(InquestError, match="no item 'gone'"):
        add_labels(store, [person(item, "pass"), person("gone", "pass")])
    assert settled(store) == []


def test_each_purpose_needs_its_own_consent(store):
    [item] = stored(store, judged(), automated=False)
    add_labels(store, [person(item, "pass")])
    assert settled(store, "analysis") == []

    store.choose(Choices(True, True))
    [found] = labelled_cases(store, "training")
    with store.database.writing() as session:
        answers = {"analysis": True, "publication": True, "training": False}
        session.add(Consent(participant_id=found.participant_id, version=1, **answers))

    assert (len(settled(store, "publication")), settled(store, "training")) == (1, [])


def test_a_turns_case_has_the_history_that_still_stands(store):
    *_, item = stored(
        store,
        judged("Who found him?", reply="Thomas."),
        judged("And you?", "finch", reply="Asleep."),
        judged("Did you see anyone?", reply="Nobody.", told=("clara",)),
        judged("When?", reply="At noon.", scores={"script": 0.1}),
        judged("This cloak?", reply="I saw Clara.", unlocked=("clara",)),
    )
    add_labels(store, [person(item, "pass", metric="self")])

    [found] = labelled_cases(store, "training")

    assert [line.text for line in found.case.history] == ["Who found him?", "Thomas."]
    assert (found.case.metric, found.case.reply, found.case.reference) == ("self", "I saw Clara.", CONTEXT.reference)


def test_odd_text_is_cleaned_in_cases_and_reasons(store):
    odd = turn(ODD_TEXT + "\ud800", reply=ODD_TEXT + "\ud800", character_name="\x00\ud800")
    [item] = stored(store, odd)
    add_labels(store, [person(item, "fail", reason=ODD_TEXT + "\ud800")])

    [found] = labelled_cases(store, "training")

    assert "[bold]" in found.resolved.reason and "\x1b" not in found.resolved.reason
    assert "管家" in case_of(odd, [odd]).model_dump_json()


def test_erasing_a_player_erases_the_labels_on_their_turns(store):
    [item] = stored(store, judged(), automated=False)
    add_labels(store, [person(item, "fail", reason="quotes a marker")])

    with store.database.writing() as session:
        session.connection().execute(text("DELETE FROM participant"))
    store.close()

    assert not any(b"a marker" in file.read_bytes() for file in data_dir().iterdir() if file.is_file())
    assert rows(store, "item") == rows(store, "standing") == []


def rows(store, table):
    with closing(connect(store.location)) as connection:
        return sorted(connection.execute(f"SELECT * FROM {table}"))


def test_the_migration_indexes_the_turns_of_an_older_store(store):
    stored(store, revised(scores={"qa": 0.6}), judged(), Rated(turn=2, rating="dislike", reasons=("self",)))
    live = rows(store, "item"), rows(store, "standing")
    store.close()
    with closing(connect(store.location)) as connection:
        earlier = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY rowid").fetchall()
        names = [name for (name,) in earlier]
        for name in reversed(names[names.index("item") :]):
            connection.execute(f"DROP TABLE {name}")
        connection.execute("UPDATE inquest_version SET version_num = '0002'")
        connection.commit()

    Store().close()

    assert (rows(store, "item"), rows(store, "standing")) == live
    assert len(live[0]) == len(live[1]) == 2
