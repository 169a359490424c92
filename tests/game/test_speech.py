import pytest

from game.characters.speech import spoken_sentences, to_the_point


def spoken(raw, max_tokens=96):
    return list(spoken_sentences((letter for letter in raw), "Edith Marlow", ["Inspector Vane"], max_tokens))


@pytest.mark.parametrize(
    "raw",
    [
        "I saw Mr. Finch. He left.",
        'Edith Marlow: "I saw Mr. Finch. He left."',
        "I saw Mr. Finch. He left.\nInspector Vane: And then?",
        "I saw Mr. Finch. He left. Vane: And then? Marlow: Nothing.",
        "I saw Mr. Finch.\nHe left.\n**User:** Thanks.",
        "I saw Mr. Finch. He left.<|im_end|><|im_start|>user",
        "<think>She must lie. Or not.</think>I saw Mr. Finch. He left.",
    ],
)
def test_only_the_characters_own_words_are_spoken(raw):
    assert spoken(raw) == ["I saw Mr. Finch.", "He left."]


def test_addressing_the_player_is_not_writing_their_line():
    assert spoken("Listen, Inspector: he left at 9:45.") == ["Listen, Inspector: he left at 9:45."]


def test_a_sentence_cut_off_by_the_token_limit_is_dropped():
    assert spoken("He left at nine. After that he went", max_tokens=9) == ["He left at nine."]


@pytest.mark.parametrize(
    ("sentences", "spare", "kept"),
    [
        (["Vienna, for two years.", "Two years in Vienna."], 1, 1),
        (["No.", "It was Vienna where I studied piano.", "So there."], 0, 2),
        (["It was Vienna where I studied piano.", "How dare you!", "So there."], 1, 2),
        (["Well, let me think about that.", "Piano, two years, in Vienna."], 0, 2),
    ],
)
def test_a_reply_ends_once_its_point_is_made(sentences, spare, kept):
    spoken = to_the_point((sentence for sentence in sentences), "I studied piano in Vienna for two years.", spare=spare)
    assert list(spoken) == sentences[:kept]


@pytest.mark.parametrize(
    "raw", ["(Crisp and correct. Answer from: I took tea.) At nine.", "At nine. (calm. Say you do not know)"]
)
def test_a_note_that_a_model_repeats_is_not_spoken(raw):
    assert list(spoken_sentences((piece for piece in [raw]), "Edith", [], 96)) == ["At nine."]
