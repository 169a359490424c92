"""Fair turns at the models: first come, first served, by whole replies.

One reply takes a dozen short calls. If each queued afresh, everyone would wait for everyone else's whole reply several
times over. So the calls of one move share one place in the queue.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

HOLD_SECONDS = 0.08
"""How long the models stand idle for the next call of the reply in hand."""
KEEP_SECONDS = 60.0
"""A move that has made no call for this long is over."""
SHARE_SECONDS = 6.0
"""A move that has used this much goes to the back."""
_POLL_SECONDS = 0.1


@dataclass
class _Place:
    waiting: int = 0
    running: int = 0
    used: float = 0.0
    last_call: float = 0.0

    def wanted_within(self, seconds: float, now: float) -> bool:
        return bool(self.waiting or self.running) or now - self.last_call < seconds


class Queue:
    def __init__(self, seats: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._seats, self._clock = seats, clock
        self._places: dict[str, _Place] = {}  # in the order of service
        self._changed = threading.Condition(lock := threading.Lock())
        self._never = threading.Condition(lock)

    @contextmanager
    def turn(self, move: str, on_wait: Callable[[int], None], *, keep_place: bool = True) -> Iterator[None]:
        """`on_wait` is told again and again how many are ahead, and may raise to leave the queue.

        A move that is being served may make a second call, since it judges each sentence while the reply stays open.
        """
        with self._changed:
            place = self._place_of(move)
            place.waiting += 1
        try:
            while ahead := self._sit_or_wait(place):
                on_wait(ahead)
        finally:
            with self._changed:
                place.waiting -= 1
        began = self._clock()
        try:
            yield
        finally:
            with self._changed:
                place.running -= 1
                if not place.running:
                    place.last_call = self._clock()
                    place.used += place.last_call - began if keep_place else SHARE_SECONDS
                self._changed.notify_all()

    def _place_of(self, move: str) -> _Place:
        now = self._clock()
        self._places = {name: place for name, place in self._places.items() if place.wanted_within(KEEP_SECONDS, now)}
        place = self._places.setdefault(move, _Place())
        if place.used >= SHARE_SECONDS and not place.running:
            place.used = 0
            self._places[move] = self._places.pop(move)
        return place

    def _sit_or_wait(self, place: _Place) -> int:
        """How many are ahead, or 0 once it is seated."""
        with self._changed:
            if not place.running and (ahead := self._ahead_of(place)) >= self._seats:
                is_next = ahead == self._seats  # the rest only look now and then, so that a long queue costs little
                # The end of a call is announced, but the end of a hold has to be watched for.
                is_held = is_next and sum(bool(other.running) for other in self._places.values()) < self._seats
                (self._changed if is_next else self._never).wait(HOLD_SECONDS / 4 if is_held else _POLL_SECONDS)
            if not place.running and (ahead := self._ahead_of(place)) >= self._seats:
                return ahead
            place.running += 1
            return 0

    def _ahead_of(self, place: _Place) -> int:
        now, ahead, earlier = self._clock(), 0, True
        for other in self._places.values():
            earlier = earlier and other is not place
            ahead += bool(other.running or (earlier and other.wanted_within(HOLD_SECONDS, now)))
        return ahead
