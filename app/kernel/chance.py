"""The one source of chance: a keyed hash of a counter, the same on every Python and not guessable from its results."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

from app.kernel.records import Record

T = TypeVar("T")

SEED_BYTES = 16


def seed_from(text: int | str) -> bytes:
    """The seed that a number or a word stands for, when somebody wants a game that can be repeated."""
    return blake2b(str(text).encode(), digest_size=SEED_BYTES).digest()


class Chance(Record):
    seed: bytes
    counter: int = 0

    def below(self, limit: int) -> int:
        digest = blake2b(self.counter.to_bytes(8, "big"), key=self.seed, digest_size=16).digest()
        self.counter += 1
        # With 128 bits the remainder favours no result measurably.
        return int.from_bytes(digest, "big") % limit

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def roll(self, faces: Sequence[T]) -> T:
        """Apart from `pick`, so that a test can load the dice and leave the decks alone."""
        return self.pick(faces)

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
