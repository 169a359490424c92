"""Guessing a reply's next tokens, so that one step of the model can check several."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

MOST_GUESSES = 7
WORTH_CHECKING = 0.22
"""The least chance at which a guess repays the little that it adds to a step."""
_CHANCE_BY_MATCH = (0.0, 0.4, 0.7, 0.75)
Guess = tuple[float, int]


class Guesser:
    """A reply quotes its prompt in phrases, and fills the gaps with its speaker's habits."""

    def __init__(self, habits: Iterable[Sequence[int]] = ()) -> None:
        followers: dict[tuple[int, ...], Counter[int]] = defaultdict(Counter)
        for line in habits:
            for at in range(2, len(line)):
                for length in (1, 2):
                    followers[tuple(line[at - length : at])][line[at]] += 1
        self.usual: dict[tuple[int, ...], Guess] = {
            before: max((count / (counts.total() + 1), token) for token, count in counts.items())
            for before, counts in followers.items()
        }

    def __call__(self, tokens: Sequence[int]) -> list[int]:
        so_far, chance = list(tokens), 1.0
        while len(so_far) < len(tokens) + MOST_GUESSES:
            usual = (self.usual.get(tuple(so_far[-length:]), (0.0, 0)) for length in (1, 2))
            likelihood, token = max(_quoted(so_far), *usual)
            if (chance := chance * likelihood) < WORTH_CHECKING:
                break
            so_far.append(token)
        return so_far[len(tokens) :]


def _quoted(tokens: Sequence[int]) -> Guess:
    """What followed the latest, longest earlier match of the ending."""
    best, best_length = 0, 0
    for end in range(len(tokens) - 2, 1, -1):
        if tokens[end] == tokens[-1]:
            length = next((back for back in range(3) if tokens[end - back] != tokens[-1 - back]), 3)
            if length > best_length:
                best, best_length = tokens[end + 1], length
    return _CHANCE_BY_MATCH[best_length], best
