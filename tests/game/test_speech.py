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


def test_padding_and_repeats_end_the_reply():
    def kept(*sentences):
        return list(to_the_point((sentence for sentence in sentences), 7))

    assert kept("Vienna, for two years.", "Two years in Vienna.") == ["Vienna, for two years."]
    assert kept("No.", "Never.", "It was Vienna, not Paris.", "So there.") == [
        "No.",
        "Never.",
        "It was Vienna, not Paris.",
    ]
