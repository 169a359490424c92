import re

from fsm.training.pairs import guard_pairs


def test_the_pairs_are_balanced_cast_and_free_of_the_synthetic_test():
    pairs = guard_pairs()
    text = " ".join(f"{pair.premise} {pair.hypothesis}" for pair, _ in pairs)
    assert 0.3 < sum(label == "entailment" for _, label in pairs) / len(pairs) < 0.5
    assert not re.search(r"\b([WXYZ]|HE|HIS|HIM)\b| \| ", text)
    assert not re.search("mario|mushroom|goomba|fire flower|tyrion|sustained fire", text, re.IGNORECASE)
