import pytest

from game.characters.closings import closings_for, freshest, with_closing, without_closing
from game.characters.cues import Act
from instructor.style import StyleRule
from instructor.third_person import FIRST_PERSON
from runtime.embeddings import SpellingEmbeddings
from runtime.models import load_embeddings


def lines(manner, mood="calm", act=Act.ANSWER, embeddings=None, **rule):
    return closings_for([StyleRule(manner=manner, **rule)], mood, act, embeddings or SpellingEmbeddings())


def test_manner_mood_and_act_each_change_the_closings():
    kinds = [lines("Curt."), lines("Pompous."), lines("Curt.", "furious"), lines("Curt.", act=Act.UNKNOWN)]
    assert all(kinds) and len(set().union(*kinds)) == sum(map(len, kinds))
    assert lines("Curt.", act=Act.CHAT) == []


@pytest.mark.real_model
def test_manners_and_moods_are_matched_by_meaning():
    real = load_embeddings()
    assert lines("A shrinking violet, easily scared.", "sobbing", embeddings=real) == lines("Nervous.", "tearful")


def test_one_who_never_says_i_gets_no_closing_with_it():
    kept = lines("Nervous.", self_reference="this old cook")
    assert 0 < len(kept) < len(lines("Nervous.")) and not any(map(FIRST_PERSON.search, kept))


def test_no_closing_comes_again_until_all_have_been_heard():
    closings, replies = ["Keep up.", "Is that all?", "How dull."], []
    for seed in range(6):
        replies.append(f"At ten. {freshest(closings, replies, seed)[:-1]}, guv.")
    assert len(set(replies[:3])) == 3 and replies[3:] == replies[:3]


def test_only_a_short_reply_gets_a_closing():
    assert with_closing("In Vienna.", "Do keep up.") == "In Vienna. Do keep up."
    assert with_closing(long := "I studied " + "and studied " * 10 + "there.", "Do keep up.") == long


def test_a_closing_is_taken_off_a_reply():
    assert without_closing(f"At ten. {lines('Curt.')[0]}") == "At ten."
    assert without_closing("At ten. I left.") == "At ten. I left."
