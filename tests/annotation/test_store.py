from datetime import UTC

import pytest
from sqlalchemy import text as sql

from annotation.consent import NOTICE_VERSION, Choices, notice
from annotation.events import Accused, Finished, InstructorSet, Noted, Rated, Searched, Surveyed
from annotation.store import Store, StoreError
from instructor.case import Case, Verdict
from instructor.loop import Draft
from tests.annotation.samples import ODD_TEXT, STARTED, save, turn


@pytest.fixture
def store(either_store):
    return either_store


def test_every_kind_of_event_comes_back_unchanged_after_reopening(store, db):
    verdict = Verdict(metric="script", outcome="fail", score=0.1, reason="She was upstairs.")
    events = [
        turn(
            drafts=(Draft(text="Outside.", verdicts=[verdict]),),
            prompts=([{"role": "user", "content": "Where?"}],),
            context=Case(metric="script", reply="Outside.", style=[{"ends_with": "sir"}]),
            steps={"composure": {"distribution": {"calm": 1.0}}},
        ),
        Rated(turn=1, rating="like", helpfulness=5, reasons=("useful",)),
        Searched(place="study", found=("bottle",)),
        InstructorSet(on=False),
        Noted(text="Hm."),
        Accused(character="finch", correct=True),
        Surveyed(character="finch", overall=4),
        Finished(),
    ]
    game = save(store, *events)
    store.close()

    with Store(db) as reopened:
        assert reopened.events(game) == [STARTED, *events]


def test_odd_text_is_kept_exactly(store):
    text = ODD_TEXT + "\ud800"
    started = STARTED.model_copy(update={"script": {"id": text, "title": text}})
    game = store.create_game(started, automated=False)
    store.append(game, 1, turn(text, reply=text, prompts=([{"role": "user", "content": text}],)))

    first, second = store.events(game)

    assert first == started
    assert second.question == second.reply == second.prompts[0][0]["content"] == text
    assert store.unfinished()[0].title.endswith("\ufffd")


def test_a_second_window_cannot_overwrite_the_first(store, db):
    game = save(store, Noted(text="first window"))

    with Store(db) as other, pytest.raises(StoreError, match="another window"):
        other.append(game, 1, Noted(text="second window"))

    assert store.events(game)[1:] == [Noted(text="first window")]


def test_the_log_has_no_gaps(store):
    with pytest.raises(StoreError):
        store.append(save(store), 2, Noted(text="too far"))


@pytest.mark.parametrize("position", [0, 2])
def test_only_a_turn_can_be_rated(store, position):
    with pytest.raises(ValueError, match="not a turn"):
        store.append(save(store, turn()), 2, Rated(turn=position, rating="like"))


def test_an_unknown_game_is_named(store):
    with pytest.raises(StoreError, match="no game lost"):
        store.events("lost")
    with pytest.raises(StoreError, match="no game lost"):
        store.append("lost", 1, Finished())


def test_an_event_from_a_newer_version_is_explained(store):
    game = save(store, Finished())
    with store.database.writing() as session:
        session.connection().execute(sql("""UPDATE event SET payload = '{"kind": "bribed"}' WHERE seq = 1"""))

    with pytest.raises(StoreError, match="newer version"):
        store.events(game)


def test_unfinished_games_are_the_players_own_with_the_last_played_first(store):
    older = save(store, turn(), turn(), automated=False)
    newer = save(store, automated=False)
    save(store, turn(), Finished(), automated=False)
    save(store, turn(), automated=True)
    store.append(older, 3, Accused(character="finch", correct=False))

    games = store.unfinished()

    assert [(game.id, game.turns, game.accused) for game in games] == [(older, 2, True), (newer, 0, False)]
    assert (games[0].script_id, games[0].title) == ("greyfell", "Death at Greyfell Hall")
    assert games[0].last_played.tzinfo == UTC


def test_a_half_done_survey_is_kept_and_can_be_resumed(store, db):
    answer = Surveyed(character="marlow", overall=4)
    game = save(store, turn(), Accused(character="finch", correct=True), answer, automated=False)
    store.close()

    with Store(db) as reopened:
        assert [saved.id for saved in reopened.unfinished()] == [game]
        assert reopened.events(game)[-1] == answer


def test_the_latest_consent_holds_and_its_history_is_kept(store):
    assert store.choices() is None
    store.choose(Choices(True, True))
    assert store.choices() == Choices(True, True)
    store.choose(Choices(False, False))
    assert store.choices() == Choices(False, False)

    with store.database.reading() as session:
        history = session.connection().execute(sql("SELECT publication, version FROM consent ORDER BY time")).all()
    assert history == [(1, NOTICE_VERSION), (0, NOTICE_VERSION)]


def test_the_notice_says_where_words_are_kept_and_sent():
    local, remote = notice("/games/inquest.db", None), notice("/games/inquest.db", "openai:gpt")

    assert "/games/inquest.db" in local
    assert "Nothing is sent" in local
    assert "openai:gpt" in remote
    assert "Nothing is sent" not in remote
