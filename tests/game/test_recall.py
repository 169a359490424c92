import pytest

from game.characters.knowledge import Known
from game.characters.memory import Memory
from game.characters.models import without_models
from game.characters.recall import Exchange, Question, shortlist
from game.characters.spelling import respell
from runtime.embeddings import SpellingEmbeddings
from tests.game.table import new_game

FACTS = [
    Known("tea", "I took tea to Lord Ashby."),
    Known("linen", "From half past nine until eleven I counted linen."),
    Known("bed", "I went to bed.", at="23:30"),
]


def remembering(entries):
    memory = Memory(SpellingEmbeddings())
    memory.hold(entries)
    return memory


@pytest.mark.parametrize(("text", "wanted"), [("Where were you at ten?", "linen"), ("And at 11.30pm?", "bed")])
def test_a_time_finds_the_fact_that_covers_it(text, wanted):
    question = Question(text, FACTS)
    best = next(iter(shortlist(question, remembering(FACTS))))
    assert best.id == wanted and question.pair(best).premise.startswith("(at that time)")


def test_a_follow_up_is_read_with_the_last_exchange_and_a_fresh_question_is_not():
    last = Exchange("Who had tea?", "Lord Ashby.", ("tea",))
    follow_up, fresh = (
        Question(text, FACTS, last).pair(FACTS[1]) for text in ("And then?", "Who counts the clean linen?")
    )
    assert follow_up.premise.startswith("(next)") and "Lord Ashby" in follow_up.hypothesis
    assert "Ashby" not in fresh.hypothesis


def test_what_is_no_longer_held_cannot_be_recalled():
    memory = remembering(FACTS)
    memory.hold(FACTS[1:])
    assert {entry.id for entry in memory.search("tea", ["fact"])} == {"linen", "bed"}


def test_typos_are_mended_but_real_words_and_strangers_names_are_not():
    known = ["Ashby was alive and drinking wine."]
    assert (
        respell("wehn was ashbi alvie? didnt his wife see Corvo", known)
        == "when was Ashby alive? didnt his wife see Corvo"
    )


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("wher is the bel", "where is the bell"),
        ("were did you lok it last nite", "where did you lock it last night"),
        ("were you there", "were you there"),
        ("was the mould wet", "was the mould wet"),
    ],
)
def test_a_typo_is_mended_without_changing_the_question(typed, meant):
    assert respell(typed, ["I locked the bell away, as anyone would."]) == meant


def test_play_with_no_models_matches_by_words(store):
    game = new_game(store)
    game.use(without_models())
    lines = ("Hello!", "Did you take him tea?", "And then?", "Is the piano tuned?", "You killed him.")
    assert [(t.act, *t.told) for t in (game.ask("marlow", line) for line in lines)] == [
        ("chat",),
        ("answer", "tea"),
        ("answer", "body"),
        ("unknown",),
        ("deny",),
    ]
