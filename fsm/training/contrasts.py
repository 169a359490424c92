"""The same thing in another event. Without these, a guard fires on any action that is about its noun."""

from collections.abc import Iterator
from random import Random

_EVENTS = (
    ("gets", "picks up", "obtains", "collects"),
    ("is hit by", "is struck by", "takes a blow from"),
    ("loses", "mislays"),
    ("throws", "hurls"),
    ("is chased by", "is pursued by"),
    ("hides behind", "ducks behind"),
    ("sells", "finds a buyer for"),
    ("destroys", "smashes"),
)
_THINGS = (
    ("a barrel", "a cask"), ("a red shell", "a turtle"), ("a golem", "a clay statue"), ("a drone", "a flying robot"),
    ("a giant acorn", "a nut"), ("a slime", "a blob of jelly"), ("a wisp", "a lantern"), ("a boulder", "a rock"),
    ("a kobold", "a lizard"), ("a magic bean", "a vine"), ("a snowball", "a yeti"), ("a mimic", "a chest"),
)  # fmt: skip
_COUNT = 300


def contrasts(random: Random) -> Iterator[tuple[str, str, bool]]:
    for _ in range(_COUNT):
        event, other = random.sample(_EVENTS, 2)
        thing, kindred = random.sample(random.choice(_THINGS), 2)
        action = f"X {random.choice(event)} {thing}."
        yield action, f"X {random.choice(other)} {random.choice((thing, kindred))}.", False
        if random.random() < 0.5:
            yield action, f"X {random.choice(event)} {thing}.", True
